"""Turns a room's series and season into messages."""

from collections.abc import Sequence

from solrace.protocol import outgoing as out
from solrace.race import seating, series
from solrace.race.room import Room
from solrace.race.tallies import Line


def add_to_room(message: out.RoomMessage, room: Room) -> None:
    if room.terms.rematch:
        message["series"] = room.id
    if (own := room.series).chosen:
        message["format"] = {
            "rounds": own.rounds,
            "finalists": own.finalists,
            "played": own.played,
            "stage": own.stage,
        }
        if own.stage == "final":
            message["format"]["entrants"] = [seat.id for seat in series.entrants(room)]
    if room.club:
        owners = [seat.id for seat in room.seats if seating.is_owner(room, seat.id)]
        message["kept"] = {
            "name": room.club.name,
            "owner": room.host if room.host in owners else next(iter(owners), None),
        }


def tables(room: Room) -> out.SeriesMessage | None:
    """None for an ordinary room, which shows no points."""
    if not (room.series.chosen or room.club):
        return None
    message: out.SeriesMessage = {"type": "series", "table": table(room, room.series.lines)}
    if room.club:
        message["season"] = table(room, room.club.season)
    return message


def table(room: Room, lines: Sequence[Line]) -> list[out.TableLine]:
    seated = series.lines_of([seat.racer for seat in room.seats], lines)
    seats = {line.player: player for player, line in seated.items()}
    return [
        {
            "place": place,
            "name": line.name,
            "points": line.points,
            "wins": line.wins,
            "player": seats.get(line.player, line.player),
            "bot": line.bot,
            "gained": line.gained,
            "moved": line.was - place if line.was else 0,
            "finalist": line.final_place is not None,
        }
        for place, line in series.placed(lines)
    ]
