"""What the worker can be asked to do. Each job pauses often, so that a more urgent one can go first."""

import time
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from solrace import solver
from solrace.engine import Position
from solrace.games import GameName
from solrace.protocol.outgoing import TurningPointMessage, WinnableMessage
from solrace.race.board import Board
from solrace.race.record import Record, RecordedRacer
from solrace.race.room import Deal, Race, Racer
from solrace.race.runs import Entry, board_after, checked_entries, surviving_seqs
from solrace.solver import Steps

ANALYSIS_CPU_SECONDS = 10

M = TypeVar("M")


class Finding(NamedTuple, Generic[M]):
    message: M
    final: bool
    """False if a busy worker cut it short, so that asking again might tell more."""


def find_deal(game: GameName, band: solver.Band) -> Steps[Deal]:
    found = yield from solver.find_deal(game, band)
    return Deal(str(found.number), " ".join(found.moves))


def script_bot(race: Race, bot: Racer) -> Steps[list[Entry]]:
    assert bot.strength
    settings = race.settings
    opening = settings.solitaire.deal(int(race.deal.number))
    # Fixed for the race, so that two servers planning one bot agree.
    seed = race.starts_at * 100 + race.racers.index(bot)
    run = yield from solver.plan_run(settings.rules, opening, bot.strength, goal=settings.goal, seed=seed)
    return list(checked_entries(bot.id, Board(settings, opening), run.moves, run.gives_up_at))


def script_ghost(record: Record, recorded: RecordedRacer, player: str) -> Steps[list[Entry]]:
    entries = []
    board = Board(record.settings, _opening(record))
    for entry in checked_entries(player, board, recorded.moves, recorded.resigned_at):
        entries.append(entry)
        if len(entries) % 100 == 0:
            yield len(entries) / (len(recorded.moves) + 1)
    return entries


def script_recorded_ghost(text: str, recorded_as: str, player: str) -> Steps[list[Entry]]:
    record = _parse(text)
    return script_ghost(record, _racer(record, recorded_as), player)


def analyse(text: str, question: str, player: str, count: int, give_up_at: float) -> Steps[Finding[Any]]:
    """Answers a question about a racer's first `count` moves."""
    record = _parse(text)
    moves = [move for _, move in _racer(record, player).moves[:count]]
    return (winnable if question == "winnable" else turning_point)(record, moves, give_up_at)


def winnable(record: Record, moves: list[str], give_up_at: float) -> Steps[Finding[WinnableMessage]]:
    settings = record.settings
    position = board_after(settings, _opening(record), moves).position
    answer: WinnableMessage = {"type": "winnable", "id": 0, "result": "unknown", "moves": []}
    if record.solution and position == _opening(record):
        return Finding({**answer, "result": "won", "moves": _as_far_as_goal(record)}, True)
    search = solver.solve(settings.rules, position, seconds=ANALYSIS_CPU_SECONDS, goal=settings.goal)
    try:
        while time.time() < give_up_at:
            yield next(search)
    except StopIteration as ended:
        return Finding({**answer, "result": ended.value.result, "moves": ended.value.moves}, True)
    return Finding(answer, False)


def turning_point(record: Record, moves: list[str], give_up_at: float) -> Steps[Finding[TurningPointMessage]]:
    settings = record.settings
    seqs = [0, *surviving_seqs(moves)]
    board = Board(settings, _opening(record))
    positions = [board.position]
    for seq in seqs[1:]:
        board.play(moves[seq - 1])
        positions.append(board.position)
    found = yield from solver.turning_point(
        settings.rules,
        positions,
        seconds=ANALYSIS_CPU_SECONDS,
        goal=settings.goal,
        opening_line=_as_far_as_goal(record) or None,
        out_of_time=lambda: time.time() >= give_up_at,
    )
    won, lost = found.last_winnable, found.first_lost
    exact = won is not None and lost == won + 1
    answer: TurningPointMessage = {
        "type": "turning_point",
        "id": 0,
        "last_winnable": None if won is None else seqs[won],
        "first_lost": None if lost is None else seqs[lost],
        "exact": exact,
        "moves": list(found.moves),
    }
    return Finding(answer, exact or time.time() < give_up_at)


@lru_cache(maxsize=1)  # a race's ghosts come one after another
def _parse(text: str) -> Record:
    """Records come as text, because parsing a long one would hold up the server."""
    return Record.model_validate_json(text)


def _racer(record: Record, player: str) -> RecordedRacer:
    return next(racer for racer in record.racers if racer.id == player)


def _opening(record: Record) -> Position:
    return record.settings.solitaire.deal(int(record.deal))


def _as_far_as_goal(record: Record) -> list[str]:
    line, board = record.solution or [], Board(record.settings, _opening(record))
    for move in line:
        if board.position.home >= record.settings.goal:
            break
        board.play(move)
    return line[: board.seq]
