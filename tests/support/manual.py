"""The recipes in docs/deploy.md, so that tests follow what a reader would."""

import re

from tests.support.processes import ROOT


def recipe(words):
    """The one block of code that holds these words."""
    blocks = re.findall(
        r"^```\w*\n(.*?)^```", (ROOT / "docs/deploy.md").read_text(), re.DOTALL | re.MULTILINE
    )
    (block,) = (block for block in blocks if words in block)
    return block
