"""A stop at a screen: it must pass axe and fit. With SOLRACE_PICTURES=FOLDER it is also photographed."""

import os
from pathlib import Path

from tests.browser.coached import axe_finds
from tests.browser.test_screens import FIND_OVERSIZED


async def look(person, name):
    if folder := os.environ.get("SOLRACE_PICTURES"):
        await person.page.screenshot(path=Path(folder, f"{name}.png"), full_page=True, animations="disabled")
    faults = await axe_finds(person) + await person.page.evaluate(FIND_OVERSIZED)
    assert not faults, f"{name}: {faults}"
