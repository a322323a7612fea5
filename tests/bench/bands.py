"""What a proven deal costs in each band, and how often players who can't see the stock win one."""

from random import Random
from statistics import mean
from typing import get_args

from solrace.engine import CARD_COUNT, deal
from solrace.solver import Band, Strength, finish, plan_run
from solrace.solver.bands import first_proven
from solrace.solver.greedy import greedy_home
from tests.bench.solver_tools import Timed, games, heading, numbers, parser_for, row, share


def main(arguments=None):
    options = parser_for(__doc__, deals=100).parse_args(arguments)
    strengths = get_args(Strength)
    heading("Game", "Band", "CPU s a deal", "Greedy", *map(str.capitalize, strengths))
    for rules in games(options):
        for band in get_args(Band):
            candidates = numbers(options)
            found = [Timed(first_proven(rules.game, band, candidates)) for _ in range(options.deals)]
            openings = list(enumerate(deal(rules, run.result.number) for run in found))
            row(
                rules.title,
                band,
                f"{mean(run.seconds for run in found):.2f}",
                share(greedy_home(rules, opening, Random(seed)) == CARD_COUNT for seed, opening in openings),
                *(
                    share(wins(rules, opening, strength, seed) for seed, opening in openings)
                    for strength in strengths
                ),
            )


def wins(rules, opening, strength, seed):
    return finish(plan_run(rules, opening, strength, goal=CARD_COUNT, seed=seed)).gives_up_at is None


if __name__ == "__main__":
    main()
