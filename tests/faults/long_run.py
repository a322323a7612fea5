"""Plays races across two servers through many faults, and then checks that nothing was lost."""

import argparse
import asyncio
import secrets
import shutil
import sys
import tempfile
import time
from pathlib import Path

from tests.faults.rig import Rig
from tests.faults.run import Run


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=200, help="how many (default: 200)")
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="default: a random one")
    parser.add_argument("--redis", choices=["redis", "valkey"], default="valkey", help="default: valkey")
    options = parser.parse_args()
    if options.redis == "redis" and not shutil.which("redis-server"):
        parser.error("redis-server is not on PATH. Install it, or use --redis valkey.")

    folder, began = Path(tempfile.mkdtemp(prefix="solrace-faults-")), time.monotonic()
    print(
        f"Seed {options.seed}, on {options.redis}. If the run fails, its logs stay in {folder}.", flush=True
    )
    with Rig(folder, kind=options.redis) as rig:
        run = Run(rig, options.seed, rooms=6)

        def tell(fault):
            print(f"{run.survived.total():>4}/{options.faults} {fault.__name__}", flush=True)

        asyncio.run(run.play_through(run.shuffled_faults(options.faults), tell))

    print(f"\n{run.survived.total()} faults in {time.monotonic() - began:.0f} s")
    for name, count in [*sorted(run.survived.items()), ("races", len(run.races)), *sorted(run.tally.items())]:
        print(f"{count:>9,} {name}")
    if problems := run.problems():
        sys.exit("\n".join([f"{len(problems)} problems:", *problems[:50]]))
    print(
        "Every acknowledged move is stored once, boards and spectators agree, and each race has one result."
    )
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
