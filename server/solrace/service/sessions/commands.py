"""What each message from a seat does to the room."""

from typing import assert_never

from solrace.protocol import incoming
from solrace.race import phases, seating
from solrace.race.identifiers import fingerprint
from solrace.race.room import Room
from solrace.race.text import clean_chat


def apply(room: Room, command: incoming.SeatCommand, player: str, address: str, now: int) -> Room:
    if command.once is None:
        return _apply(room, command, player, address, now)
    if seating.has_done(room, player, command.once):
        return room
    return seating.note_done(_apply(room, command, player, address, now), player, command.once)


def _apply(room: Room, command: incoming.SeatCommand, player: str, address: str, now: int) -> Room:
    match command:
        case incoming.Start():
            return phases.ask_to_start(room, player, fingerprint(address))
        case incoming.CallOff():
            return phases.call_off(room, player, command.race)
        case incoming.HandOver():
            return seating.hand_over(room, player, command.player)
        case incoming.Resign():
            return phases.resign(room, player, command.race)
        case incoming.CallTime():
            return phases.call_time(room, player, command.race, now)
        case incoming.Rematch():
            return phases.rematch(room, player, command.race, same_deal=command.same_deal)
        case incoming.Configure():
            return phases.configure(room, player, command.settings)
        case incoming.Ready():
            return seating.with_seat(room, player, ready=command.ready)
        case incoming.Lock():
            return seating.lock(room, player, command.locked)
        case incoming.Remove():
            return seating.remove(room, player, command.player)
        case incoming.AddBot():
            return seating.add_bot(room, player, command.strength)
        case incoming.Chat():
            return seating.remark(room, player, clean_chat(command.text), reaction=False)
        case incoming.React():
            return seating.remark(room, player, command.reaction, reaction=True)
        case _:
            assert_never(command)
