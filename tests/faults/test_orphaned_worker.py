"""A server is killed while its worker is busy."""

import pickle
import subprocess
import sys

from solrace.worker import jobs
from tests.support.waiting import PATIENCE


def test_a_worker_with_nobody_to_report_to_ends_quietly():
    pipe = subprocess.PIPE
    command = [sys.executable, "-m", "solrace.worker"]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as worker:
        worker.stdout.close()
        worker.stdin.write(pickle.dumps((0, 0, jobs.find_deal, ("inquisitor", "easy"))))
        worker.stdin.flush()
        assert (worker.wait(PATIENCE), worker.stderr.read()) == (0, b"")
