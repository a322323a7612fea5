"""The share of plain shuffles that the solver wins within each CPU time, and its memory at the cap."""

import resource
import sys
from itertools import islice
from statistics import median

from solrace.solver import solve
from tests.bench.solver_tools import Timed, games, heading, numbers, parser_for, row, share


def main(arguments=None):
    parser = parser_for(__doc__, deals=200)
    parser.add_argument("--seconds", type=float, nargs="+", default=[0.5, 2, 10], help="the CPU times")
    options = parser.parse_args(arguments)
    within = [f"Won in {seconds:g} s" for seconds in options.seconds]
    heading("Game", *within, "Unwinnable", "Unknown", "Median s", "Median moves", "Longest step, ms")
    for game in games(options):
        runs = [
            Timed(solve(game.rules, game.deal(number), seconds=max(options.seconds)))
            for number in islice(numbers(options), options.deals)
        ]
        won = [run for run in runs if run.result.result == "won"]
        row(
            game.rules.title,
            *(share(run in won and run.seconds <= seconds for run in runs) for seconds in options.seconds),
            *(share(run.result.result == result for run in runs) for result in ("unwinnable", "unknown")),
            f"{median(run.seconds for run in runs):.2f}",
            round(median(len(run.result.moves) for run in won)) if won else "–",
            round(1000 * max(run.longest_step for run in runs)),
        )
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"\nPeak memory of the process: {peak / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
