"""A program written against the released engine and solver gives the results that it gave then."""

import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def test_it_prints_what_the_released_commit_printed():
    done = subprocess.run([sys.executable, HERE / "old_program.py"], capture_output=True, encoding="utf-8")
    assert done.stderr == ""
    assert done.stdout == (HERE / "old_program.txt").read_text(encoding="utf-8")
