"""What the solver's benchmarks share: their deals, a CPU clock and a table."""

import argparse
from collections.abc import Iterator
from itertools import count
from random import Random
from time import process_time

from solrace.games import GAMES


def parser_for(description, *, deals):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--deals", type=int, default=deals, help="for each row (default: %(default)s)")
    parser.add_argument("--game", choices=GAMES, help="only this game")
    parser.add_argument("--seed", type=int, default=1, help="picks the deals (default: %(default)s)")
    return parser


def games(options):
    return [game for game in GAMES.values() if options.game in (None, game.rules.game)]


def numbers(options) -> Iterator[int]:
    """20-digit deal numbers, like fresh ones. The weights were tuned on others: those just above 10^19."""
    random = Random(options.seed)
    return (random.randrange(2 * 10**19, 10**20) for _ in count())


class Timed:
    """Runs steps to their end."""

    def __init__(self, steps):
        started = paused = process_time()
        self.longest_step = 0.0
        running = True
        while running:
            try:
                next(steps)
            except StopIteration as end:
                self.result, running = end.value, False
            now = process_time()
            self.longest_step, paused = max(self.longest_step, now - paused), now
        self.seconds = paused - started


def share(flags):
    flags = list(flags)
    return f"{sum(flags) / len(flags):.1%}".replace(".0%", "%")


def heading(*cells):
    row(*cells)
    print("|" + "---|" * len(cells))


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
