"""Klondike's moves, for the search. Turning the stock until a card shows, and playing it, is one step."""

from solrace.engine import Position
from solrace.engine.cards import KING, face_up, foundation_tops
from solrace.engine.stock import drawn_that_matters, reachable
from solrace.solver.search.memo import Memo
from solrace.solver.search.one_deck.ordering import with_fewest_draws
from solrace.solver.search.one_deck.table import (
    BYTE,
    DRAWN,
    FIRST_COLUMN,
    FOUNDATIONS,
    RESERVE,
    SAFE,
    SEPARATOR,
    TOP_RUN,
    WANTED,
    Choice,
    Piles,
    Step,
    Table,
    targets_in,
    with_height,
)

_WORTH_TAKING_BACK = Memo(
    lambda heights: [
        card for card in foundation_tops(heights) if card not in SAFE[with_height(heights, card, -1)]
    ]
)
_KINGS = range(KING - 1, 4 * KING, KING)


class KlondikeTable(Table):
    def piles_of(self, position: Position) -> Piles:
        waste = position.waste[0]
        return [position.foundations, waste + face_up(position.stock), BYTE[len(waste)], *position.tableau]

    def choices(self, piles: Piles) -> list[Choice]:
        (hosts, empty), wanted = targets_in(piles), WANTED[piles[FOUNDATIONS]]
        if empty:
            hosts.update(dict.fromkeys(_KINGS, (empty,)))
        found: list[Choice] = []
        for source in range(FIRST_COLUMN, len(piles)):
            if not (column := piles[source]):
                continue
            run = TOP_RUN[column]
            if run[0] in hosts and not (column[0] == run[0] and run[0] in _KINGS):
                found += [((run[0], source, target),) for target in hosts[run[0]]]
            for index, card in enumerate(run, 1):
                if card not in wanted:
                    continue
                home = card, source, FOUNDATIONS
                if index == len(run):
                    found.append((home,))
                else:  # a run is split only to send a card home from within it
                    found += [((run[index], source, target), home) for target in hosts.get(run[index], ())]
        for card in self.in_reach(piles):
            if card in wanted:
                found.append(((card, RESERVE, FOUNDATIONS),))
            if card in hosts:
                found += [((card, RESERVE, target),) for target in hosts[card]]
        for card in _WORTH_TAKING_BACK[piles[FOUNDATIONS]]:
            found += [((card, FOUNDATIONS, target),) for target in hosts.get(card, ())]
        return found

    def in_reach(self, piles: Piles) -> list[int]:
        """The cards that turning the stock can bring up, the soonest first."""
        cards = piles[RESERVE]
        return [cards[index] for index in reachable(len(cards), piles[DRAWN][0], self.rules.draw)]

    def effort(self, piles: Piles, choice: Choice) -> int:
        card, source, _ = choice[0]
        if source != RESERVE:
            return super().effort(piles, choice)
        cards = piles[RESERVE]
        turns = reachable(len(cards), piles[DRAWN][0], self.rules.draw)[cards.index(card)]
        return self.weights.move + self.weights.turn * turns

    def in_natural_order(self, piles: Piles, steps: list[Step]) -> list[Step]:
        return with_fewest_draws(piles, steps) if self.rules.draw == 1 else steps

    def pack(self, piles: Piles) -> bytes:
        drawn = drawn_that_matters(len(piles[RESERVE]), piles[DRAWN][0], self.rules.draw)
        return SEPARATOR.join([*piles[:DRAWN], BYTE[drawn], *sorted(piles[FIRST_COLUMN:])])

    def safe_in_reserve(self, piles: Piles) -> int | None:
        # By threes, taking a card out changes which of the others come up.
        safe = SAFE[piles[FOUNDATIONS]]
        if self.rules.draw > 1 or safe.isdisjoint(piles[RESERVE]):
            return None
        return next((card for card in self.in_reach(piles) if card in safe), None)

    def stage(self, piles: Piles) -> int:
        return len(piles[RESERVE])
