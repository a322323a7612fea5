"""Each bot's win rate, pace and planning time on plain shuffles."""

from itertools import islice
from statistics import mean, median
from typing import get_args

from solrace.solver import Strength, plan_run
from tests.bench.solver_tools import Timed, games, heading, numbers, parser_for, row, share


def main(arguments=None):
    options = parser_for(__doc__, deals=200).parse_args(arguments)
    heading("Game", "Bot", "Wins", "Minutes to win", "Minutes to give up", "Mean CPU s", "Most CPU s")
    for game in games(options):
        for strength in get_args(Strength):
            timed = [
                Timed(plan_run(game.rules, game.deal(number), strength, goal=game.card_count, seed=number))
                for number in islice(numbers(options), options.deals)
            ]
            runs = [each.result for each in timed]
            row(
                game.rules.title,
                strength,
                share(run.gives_up_at is None for run in runs),
                minutes([run.moves[-1][0] for run in runs if run.gives_up_at is None]),
                minutes([run.gives_up_at for run in runs if run.gives_up_at is not None]),
                f"{mean(each.seconds for each in timed):.2f}",
                f"{max(each.seconds for each in timed):.2f}",
            )


def minutes(times):
    """The median, and the range."""
    if not times:
        return "–"
    return f"{median(times) / 60_000:.1f} ({min(times) / 60_000:.1f}–{max(times) / 60_000:.1f})"


if __name__ == "__main__":
    main()
