"""What a proven deal costs in each band, and how often players who can't see the stock win one."""

from random import Random
from statistics import mean
from typing import get_args

from solrace.solver import Band, Strength, finish, plan_run
from solrace.solver.grading.bands import first_proven
from solrace.solver.grading.greedy import greedy_home
from tests.bench.solver_tools import Timed, games, heading, numbers, parser_for, row, share


def main(arguments=None):
    options = parser_for(__doc__, deals=100).parse_args(arguments)
    strengths = get_args(Strength)
    heading("Game", "Band", "CPU s a deal", "Greedy", *map(str.capitalize, strengths))
    for game in games(options):
        for band in get_args(Band):
            candidates = numbers(options)
            found = [Timed(first_proven(game.rules.game, band, candidates)) for _ in range(options.deals)]
            openings = list(enumerate(game.deal(run.result.number) for run in found))
            row(
                game.rules.title,
                band,
                f"{mean(run.seconds for run in found):.2f}",
                share(
                    greedy_home(game.rules, opening, Random(seed)) == game.card_count
                    for seed, opening in openings
                ),
                *(
                    share(wins(game, opening, strength, seed) for seed, opening in openings)
                    for strength in strengths
                ),
            )


def wins(game, opening, strength, seed):
    return (
        finish(plan_run(game.rules, opening, strength, goal=game.card_count, seed=seed)).gives_up_at is None
    )


if __name__ == "__main__":
    main()
