"""The moves worth trying. Whatever is left out here is proven never to be needed (docs/solver.md)."""

from solrace.engine import Rules
from solrace.engine.cards import KING, card_of, rank_of
from solrace.engine.play import run_length
from solrace.solver.costs import Costs
from solrace.solver.memo import Memo
from solrace.solver.piles import (
    BYTE,
    COLUMNS,
    FOUNDATIONS,
    REDEALS,
    SIZE,
    TARGET,
    THEN_HOME,
    TO_HOME,
    WASTE,
    Piles,
    apply,
    raised,
)

Choice = tuple[int, int]
"""What a move adds to the cost, and its code."""


def _next_cards(heights: bytes, indexes: range) -> frozenset[int]:
    return frozenset(card_of(index // 2, heights[index] + 1) for index in indexes if heights[index] < KING)


WANTED = Memo(lambda heights: _next_cards(heights, range(8)))
_SAFE = Memo(lambda heights: _next_cards(heights, range(1, 8, 2)))
_WORTH_TAKING_BACK = Memo(
    lambda heights: [
        card_of(suit, heights[suit * 2])
        for suit in range(4)
        if heights[suit * 2] >= heights[suit * 2 + 1] + 2
    ]
)
_RUN = Memo(lambda column: column[len(column) - run_length(column) :])
PARENT = [-1 if rank_of(card) == KING else card + 1 for card in range(52)]
"""The card that each card builds on."""


def settle(rules: Rules, piles: Piles) -> list[int]:
    """Makes the moves that can never do harm, and returns their codes."""
    made: list[int] = []
    sources = range(COLUMNS) if piles[REDEALS][0] else (*range(COLUMNS), *range(WASTE, len(piles)))
    while True:
        safe = _SAFE[piles[FOUNDATIONS]]
        for source in sources:
            pile = piles[source]
            if pile and pile[-1] in safe:
                code = source + TO_HOME
                break
        else:
            code = _join(piles) if rules.runs else 0
            if not code:
                return made
        apply(rules, piles, code)
        made.append(code)


def _join(piles: Piles) -> int:
    """A move of a whole column onto its parent, or 0."""
    columns = piles[:COLUMNS]
    for source, column in enumerate(columns):
        if column and column[0] - column[-1] == len(column) - 1 and _RUN[column] == column:
            parent = PARENT[column[0]]
            for target, other in enumerate(columns):
                if other and other[-1] == parent:
                    return source + target * TARGET + len(column) * SIZE
    return 0


def choices(rules: Rules, costs: Costs, piles: Piles) -> list[Choice]:
    """For a settled position; turning the stock is not among them."""
    # Where each card could be put: by the card that it would lie on.
    hosts: dict[int, tuple[int, ...]] = {}
    empty: tuple[int, ...] = ()
    for index in range(COLUMNS):
        column = piles[index]
        if not column:
            empty = (index,)
        elif column[-1] not in hosts:
            hosts[column[-1]] = (index,)
        elif not rules.runs:
            hosts[column[-1]] += (index,)
    found = (_run_choices if rules.runs else _card_choices)(costs, piles, hosts, empty)

    column_cost, home_cost, heights = costs.column, costs.foundations, piles[FOUNDATIONS]
    wanted = WANTED[heights]
    for source in range(WASTE, len(piles)):
        if not (waste := piles[source]):
            continue
        card = waste[-1]
        targets = hosts.get(PARENT[card], ())
        targets = (targets or empty) if rules.runs else targets + empty
        if not targets and card not in wanted:
            continue
        last = costs.last_waste
        lift = -costs.stock_card if piles[REDEALS][0] else last[waste[:-1]] - last[waste]
        if card in wanted:
            found.append((lift + home_cost[raised(heights, card)] - home_cost[heights], source + TO_HOME))
        for target in targets:
            drop = column_cost[piles[target] + BYTE[card]] - column_cost[piles[target]]
            found.append((lift + drop, source + target * TARGET + SIZE))

    if rules.take_back:
        for card in _WORTH_TAKING_BACK[heights]:
            for target in hosts.get(PARENT[card], empty):
                drop = column_cost[piles[target] + BYTE[card]] - column_cost[piles[target]]
                found.append((drop, FOUNDATIONS + target * TARGET + card // 13 * SIZE))
    return found


def _run_choices(
    costs: Costs, piles: Piles, hosts: dict[int, tuple[int, ...]], empty: tuple[int, ...]
) -> list[Choice]:
    """Moves from columns where runs move as one. A run is split only to send a card home from within it."""
    found = []
    column_cost, home_cost, heights = costs.column, costs.foundations, piles[FOUNDATIONS]
    wanted = WANTED[heights]
    for source in range(COLUMNS):
        if not (column := piles[source]):
            continue
        run = _RUN[column]
        size = len(run)
        if size < len(column):
            for target in hosts.get(PARENT[run[0]], empty):
                lift = column_cost[column[:-size]] - column_cost[column]
                drop = column_cost[piles[target] + run] - column_cost[piles[target]]
                found.append((lift + drop, source + target * TARGET + size * SIZE))
        for card in run:
            if card not in wanted:
                continue
            above = card - run[-1]
            change = column_cost[column[: -above - 1]] - column_cost[column]
            change += home_cost[raised(heights, card)] - home_cost[heights]
            if not above:
                found.append((change, source + TO_HOME))
                continue
            for target in hosts.get(card, empty):
                drop = column_cost[piles[target] + run[-above:]] - column_cost[piles[target]]
                found.append((change + drop, source + target * TARGET + above * SIZE + THEN_HOME))
    return found


def _card_choices(
    costs: Costs, piles: Piles, hosts: dict[int, tuple[int, ...]], empty: tuple[int, ...]
) -> list[Choice]:
    """Moves from columns where cards move singly, and as a short cut, whole runs by way of empty columns."""
    found = []
    column_cost, home_cost, heights = costs.column, costs.foundations, piles[FOUNDATIONS]
    wanted = WANTED[heights]
    spare = piles[:COLUMNS].count(b"") if empty else 0
    for source in range(COLUMNS):
        if not (column := piles[source]):
            continue
        card = column[-1]
        targets = hosts.get(PARENT[card], ())
        if empty and len(column) > 1:
            targets += empty
        if targets or card in wanted:
            lift = column_cost[column[:-1]] - column_cost[column]
            if card in wanted:
                found.append((lift + home_cost[raised(heights, card)] - home_cost[heights], source + TO_HOME))
            for target in targets:
                drop = column_cost[piles[target] + BYTE[card]] - column_cost[piles[target]]
                found.append((lift + drop, source + target * TARGET + SIZE))
        if spare and 1 < (size := len(run := _RUN[column])) <= 1 << spare:
            targets = hosts.get(PARENT[run[0]], ())
            if size < len(column) and size <= 1 << spare - 1:
                targets += empty
            for target in targets:
                lift = column_cost[column[:-size]] - column_cost[column]
                drop = column_cost[piles[target] + run] - column_cost[piles[target]]
                found.append((lift + drop, source + target * TARGET + size * SIZE))
    return found
