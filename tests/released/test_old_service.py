"""A program that builds a server from the released service and store runs as it did then."""

import subprocess
import sys
from pathlib import Path

PROGRAM = Path(__file__).with_name("old_service.py")


def test_it_serves_a_race_and_prints_what_the_released_commit_printed(tmp_path):
    done = subprocess.run([sys.executable, PROGRAM, tmp_path], capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == PROGRAM.with_suffix(".txt").read_text(encoding="utf-8")
