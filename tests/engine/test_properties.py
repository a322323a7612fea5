from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from solrace.engine import HOME, IllegalMove, Move, deal, legal_moves, parse_move, play, rules_for
from solrace.race.board import Board
from solrace.race.settings import Settings
from tests.support.lines import WINS

EVERY_MOVE = [Move("draw"), Move("redeal")] + [
    Move(source, pile, target, size)
    for source, piles, sizes in (("t", 10, 14), ("w", 4, 2), ("f", 52, 1))
    for pile in range(piles)
    for target in (HOME, *range(10))
    for size in range(1, sizes + 1)
]
DECKS = sorted([rank + suit for rank in "A23456789TJQK" for suit in "CSHD"] * 2)


@st.composite
def games(draw):
    """Part of a winning line, which reaches empty columns and long runs, and then random play."""
    win = draw(st.sampled_from(WINS))
    chosen = Settings(game=win["game"], supermove=draw(st.booleans()))
    rules = chosen.rules
    positions = [deal(rules, int(win["number"]))]
    moves = win["moves"][: draw(st.integers(0, len(win["moves"])))]
    for move in moves:
        positions.append(play(rules_for(rules.game), positions[-1], parse_move(move)))
    for choice in draw(st.lists(st.integers(0, 1000), max_size=40)):
        if legal := legal_moves(rules, positions[-1]):
            moves.append(str(legal[choice % len(legal)]))
            positions.append(play(rules, positions[-1], parse_move(moves[-1])))
    return chosen, moves, positions


@given(games())
def test_no_card_is_made_or_lost(game):
    for position in game[2][::5]:
        seen = position.to_json()
        piles = [*seen["tableau"], *seen["foundations"], *seen["waste"], seen["stock"]]
        assert sorted(card for pile in piles for card in pile) == DECKS


@given(games())
def test_a_move_is_accepted_exactly_when_it_is_listed(game):
    rules, position = game[0].rules, game[2][-1]
    accepted = []
    for move in EVERY_MOVE:
        with suppress(IllegalMove):
            play(rules, position, move)
            accepted.append(move)
    assert sorted(accepted) == sorted(legal_moves(rules, position))


@settings(max_examples=30)
@given(games())
def test_undo_restores_every_earlier_position(game):
    chosen, moves, positions = game
    board = Board(chosen, positions[0])
    for move in moves:
        board.play(move)
    for earlier in reversed(positions[:-1]):
        board.play("undo")
        assert board.position == earlier
    assert (board.seq, board.undoable()) == (2 * len(moves), 0)


def test_notation_reads_back():
    assert [parse_move(str(move)) for move in EVERY_MOVE] == EVERY_MOVE
