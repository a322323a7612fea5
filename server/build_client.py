"""Builds the web client into the wheel, so that running it never needs Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildClient(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # the Makefile builds it, and only when it has changed
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("Building solrace from source needs Node 20 or newer: install it, and retry.")
        client = Path(self.root, "web-client")
        if not (client / "node_modules").is_dir():
            subprocess.run([npm, "ci"], cwd=client, check=True)
        subprocess.run([npm, "run", "build"], cwd=client, check=True)
