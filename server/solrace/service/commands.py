"""What each message from a seat does to the room."""

from typing import assert_never

from solrace.protocol import incoming as said
from solrace.race import phases, seating
from solrace.race.identifiers import fingerprint
from solrace.race.room import Room
from solrace.race.text import clean_chat


def apply(room: Room, command: said.SeatCommand, player: str, address: str, now: int) -> Room:
    if command.once is None:
        return _apply(room, command, player, address, now)
    if seating.has_done(room, player, command.once):
        return room
    return seating.note_done(_apply(room, command, player, address, now), player, command.once)


def _apply(room: Room, command: said.SeatCommand, player: str, address: str, now: int) -> Room:
    match command:
        case said.Start():
            return phases.ask_to_start(room, player, fingerprint(address))
        case said.CallOff():
            return phases.call_off(room, player, command.race)
        case said.HandOver():
            return seating.hand_over(room, player, command.player)
        case said.Resign():
            return phases.resign(room, player, command.race)
        case said.CallTime():
            return phases.call_time(room, player, command.race, now)
        case said.Rematch():
            return phases.rematch(room, player, command.race, same_deal=command.same_deal)
        case said.Configure():
            return phases.configure(room, player, command.settings)
        case said.Ready():
            return seating.with_seat(room, player, ready=command.ready)
        case said.Lock():
            return seating.lock(room, player, command.locked)
        case said.Remove():
            return seating.remove(room, player, command.player)
        case said.AddBot():
            return seating.add_bot(room, player, command.strength)
        case said.Chat():
            return seating.remark(room, player, clean_chat(command.text), reaction=False)
        case said.React():
            return seating.remark(room, player, command.reaction, reaction=True)
        case _:
            assert_never(command)
