"""Kept rooms. Each function returns a new room."""

from dataclasses import replace

from solrace.race import series
from solrace.race.days import DAY_MS
from solrace.race.errors import require
from solrace.race.room import Room
from solrace.race.seating import require_host, require_owner
from solrace.race.tallies import Club

KEPT_MS = 365 * DAY_MS


def keep(room: Room, player: str, profile: str, name: str) -> Room:
    """Renames a room that is kept already. Tonight's points so far begin the season."""
    require_host(room, player, "keep the room")
    require_owner(room, player, "rename it")
    seat = room.seat(player)
    require(
        seat and seat.racer.profile == profile, "Only a seat that belongs to your profile can keep a room."
    )
    require(not room.challenge, "A challenge’s room can’t be kept.")
    season = tuple(replace(line, final_place=None) for line in room.series.lines if line.profile)
    return replace(room, club=replace(room.club or Club(profile, name, season), name=name), absent_host=None)


def let_go(room: Room, player: str) -> Room:
    require_owner(room, player, "stop keeping it")
    return replace(room, club=None)


def new_season(room: Room, player: str) -> Room:
    require(room.club, "Only a kept room has seasons.")
    require_owner(room, player, "start a new season")
    require(not room.under_way, "Start a new season between races.")
    room = series.begin_anew(room)
    return replace(room, club=room.club and replace(room.club, season=()))


def forget(room: Room, profile: str) -> Room:
    """For a profile that was deleted or banned. Its own room becomes an ordinary one."""
    room = series.without(room, (), profile, past_too=True)
    return replace(room, club=None) if room.club and room.club.owner == profile else room


def is_in_use(room: Room) -> bool:
    return bool(room.seats or room.race or room.remarks or room.series.lines)


def end_night(room: Room) -> Room:
    """Where an ordinary room would close, a kept one is cleared for next time."""
    room = series.begin_anew(room)
    return replace(
        room,
        phase="lobby",
        race_number=room.race_number + (room.phase != "lobby"),
        settings=room.settings.model_copy(update={"deal": None}),
        seats=(),
        host="",
        absent_host=None,
        locked=False,
        finding_for=None,
        race=None,
        result=None,
        previous=None,
        remarks=(),
        remarks_made=0,
        removed=(),
    )
