"""A log entry as text: `player move home status at`."""

from typing import cast

from solrace.race.board import Status
from solrace.race.runs import Entry


def untimed(player: str, move: str, home: int, status: Status) -> str:
    """Redis adds the time."""
    return f"{player} {move} {home} {status}"


def write_entry(entry: Entry) -> str:
    player, move, home, status, at = entry
    return f"{untimed(player, move, home, status)} {at}"


def read_entry(text: str) -> Entry:
    player, move, home, status, at, *_ = text.split()  # a newer server may add words
    return Entry(player, move, int(home), cast(Status, status), int(at))
