from random import Random

import pytest

from solrace.engine import DRAW, IllegalMove, parse_move
from solrace.engine.cards import FACE_DOWN, names_of
from solrace.games import GAMES
from solrace.race.board import Board
from solrace.race.settings import Settings
from tests.games.moves import EVERY_MOVE, with_unseen_shuffled
from tests.support.positions import klondike

BY_ONES, BY_THREES = GAMES["klondike"], GAMES["klondike-3"]


def board_of(position, *moves, game="klondike", undo="free"):
    board = Board(Settings(game=game, undo=undo), position)
    for move in moves:
        board.play(move)
    return board


def test_the_opening_shows_seven_cards():
    seen = BY_ONES.deal(10**19).visible()
    assert [column[:-1] for column in seen["tableau"]] == [["??"] * count for count in range(7)]
    assert "??" not in [column[-1] for column in seen["tableau"]]
    assert (seen["down"], seen["stock"], seen["redeals_left"]) == (list(range(7)), 24, -1)


def test_an_uncovered_card_turns_up_and_undo_turns_it_down():
    board = board_of(klondike("5H 9C | 8D 7S", "9S"), "t0>t1x2")
    assert (names_of(board.shown), board.position.visible()["tableau"][0]) == (["9C"], ["??", "9C"])
    board.play("undo")
    assert board.position.visible()["tableau"][0] == ["??", "??", "8D", "7S"]


@pytest.mark.parametrize(("game", "draws", "first"), [("klondike", 4, "AC"), ("klondike-3", 2, "AC 2C 3C")])
def test_the_stock_turns_for_ever(game, draws, first):
    board = board_of(klondike(stock="AC 2C 3C 4C", stock_seen=False), game=game)
    for move in (["draw"] * draws + ["redeal"]) * 5 + ["draw"]:
        board.play(move)
    assert (names_of(board.shown), board.position.redeals_left) == (first.split(), -1)


def test_strict_undo_stops_only_at_a_move_that_shows_a_new_card():
    start = klondike("5H | AC", "AS", stock="9H", stock_seen=False)
    board, undoable = board_of(start, undo="strict"), []
    for move in ["t1>f", "draw", "redeal", "draw", "t0>f", "redeal"]:
        board.play(move)
        undoable.append(board.undoable())
    assert undoable == [1, 0, 1, 2, 0, 1]
    board.play("undo")
    with pytest.raises(IllegalMove, match="showed a new card"):
        board.play("undo")


@pytest.mark.parametrize(
    ("start", "move", "reason"),
    [
        (klondike("6S", "7C"), "t0>t1", "A 6♠ needs a red 7."),
        (klondike("9H", "TD"), "t0>t1", "A 9♥ needs a black 10."),
        (klondike("KC", "AH"), "t0>t1", "A K♣ needs an empty column."),
        (klondike("QC", ""), "t0>t1", "Only a king can go to an empty column."),
        (
            klondike("9C | 8D", "TH"),
            "t0>t1x2",
            "Face-down cards stay where they are until they are uncovered.",
        ),
        (klondike(), "t0>t7", "This game has no such column."),
        (klondike(), "t7>t0", "This game has no such column."),
        (klondike(), "c0>t0", "This game has no cells."),
    ],
)
def test_an_illegal_move_says_why(start, move, reason):
    with pytest.raises(IllegalMove) as refusal:
        BY_ONES.play(start, parse_move(move))
    assert str(refusal.value) == reason


def all_that_a_player_learns(game, position):
    refusals = []
    for move in EVERY_MOVE:
        try:
            game.play(position, move)
        except IllegalMove as why:
            refusals.append((move, str(why)))
    return position.visible(), refusals, game.legal_moves(position), game.is_stuck(position)


@pytest.mark.parametrize("game", [BY_ONES, BY_THREES], ids=["by ones", "by threes"])
def test_nothing_that_a_player_is_told_depends_on_an_unseen_card(game):
    random = Random(1)
    for number in range(1, 5):
        position = game.deal(number)
        for count in range(120):
            if count % 15 == 0:
                other = with_unseen_shuffled(position, random)
                assert other != position or sum(card >= FACE_DOWN for card in b"".join(other.tableau)) < 3
                assert all_that_a_player_learns(game, other) == all_that_a_player_learns(game, position)
            position = game.play(position, random.choice(game.legal_moves(position)))


@pytest.mark.parametrize(
    ("game", "start", "stuck"),
    [
        (BY_ONES, klondike("AS | 9H", stock="5C", stock_seen=False), False),
        (BY_ONES, klondike("AS | 9H", stock="5C"), True),
        (BY_ONES, klondike("AS | 9H", "JD", waste="TC 5C"), False),  # after a redeal the 10 takes the 9
        (BY_ONES, klondike("AS | 9H", "JD", home=(10, 0, 0, 0)), False),  # the 10 comes back
        (BY_ONES, klondike("AS | 9H 8C", "9D"), True),  # the 8 can go to and fro for ever
        (BY_ONES, klondike("AS | KH", ""), False),
        (BY_THREES, klondike(stock="AC 5C 7C"), True),  # the ace never comes to the top
        (BY_THREES, klondike("8H", stock="5C AC 7C"), False),
        (BY_THREES, klondike("8H", stock="AC 5C 7C"), True),
    ],
)
def test_stuck(game, start, stuck):
    assert game.is_stuck(start) == stuck


def test_a_board_is_stuck_however_many_useless_cards_could_be_laid_out():
    start = klondike("AS | KH", "AC | KS", "AH | 7H", "AD | 7S", stock="QC QD JH JS TC TD 6C 6D 5H 5S 5C 4D")
    assert BY_ONES.is_stuck(start)
    assert BY_ONES.is_stuck(BY_ONES.play(start, DRAW))
