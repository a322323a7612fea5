"""FreeCell's moves, for the search."""

from solrace.engine import Position
from solrace.solver.search.one_deck.table import (
    BYTE,
    FIRST_COLUMN,
    FOUNDATIONS,
    RESERVE,
    SAFE,
    SEPARATOR,
    TOP_RUN,
    WANTED,
    Choice,
    Piles,
    Table,
    targets_in,
)


class FreeCellTable(Table):
    def piles_of(self, position: Position) -> Piles:
        return [position.foundations, b"".join(position.waste), BYTE[0], *position.tableau]

    def choices(self, piles: Piles) -> list[Choice]:
        (hosts, empty), wanted = targets_in(piles), WANTED[piles[FOUNDATIONS]]
        free = self.rules.cells - len(piles[RESERVE])
        longest = (free + 1) << piles[FIRST_COLUMN:].count(b"")
        found: list[Choice] = []
        for card in piles[RESERVE]:
            if card in wanted:
                found.append(((card, RESERVE, FOUNDATIONS),))
            for target in hosts.get(card, (empty,) if empty else ()):
                found.append(((card, RESERVE, target),))
        for source in range(FIRST_COLUMN, len(piles)):
            if not (column := piles[source]):
                continue
            run, top = TOP_RUN[column], column[-1]
            if top in wanted:
                found.append(((top, source, FOUNDATIONS),))
            for card in run[-longest:]:
                if card in hosts:
                    found += [((card, source, target),) for target in hosts[card]]
            if free:
                found.append(((top, source, RESERVE),))
            if empty and len(column) > 1:
                found.append(((top, source, empty),))
                if 1 < len(run) <= longest // 2 and run != column:
                    found.append(((run[0], source, empty),))
        return found

    def pack(self, piles: Piles) -> bytes:
        cells = bytes(sorted(piles[RESERVE]))
        return SEPARATOR.join([piles[FOUNDATIONS], cells, BYTE[0], *sorted(piles[FIRST_COLUMN:])])

    def safe_in_reserve(self, piles: Piles) -> int | None:
        safe = SAFE[piles[FOUNDATIONS]]
        return None if safe.isdisjoint(piles[RESERVE]) else min(safe.intersection(piles[RESERVE]))

    def stage(self, piles: Piles) -> int:
        return 0
