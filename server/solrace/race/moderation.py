"""What a host can do about a rude guest. Each function returns a new room."""

from dataclasses import replace

from solrace.race import series
from solrace.race.errors import require
from solrace.race.room import Room
from solrace.race.seating import is_owner, leave, require_host, require_owner

_BARRED_KEPT = 200
_REMOVED_KEPT = 64
_MOST_KEY_HOLDERS = 8


def remove(room: Room, player: str, other: str) -> Room:
    """A person's remarks and points go with them, and so do the other seats of their profile.

    Only a kept room's owner takes them out of its season and its earlier nights too.
    """
    require_host(room, player, "remove a player")
    require(other != player, "To go yourself, leave the room.")
    seat, host = room.seat(other), room.seat(player)
    said_something = any(remark.player == other for remark in room.remarks)
    require(seat or said_something, "That player is not in this room.")
    assert host
    if seat and not seat.is_person:
        require(not room.under_way, "Bots and ghosts stay until the race is over.")
        return leave(room, other)

    # Someone who has left is known by what they said.
    speakers = (remark.profile for remark in room.remarks if remark.player == other)
    profile = seat.racer.profile if seat else next(speakers)
    if profile == host.racer.profile:  # a family shares a browser
        profile = None
    require(not (room.club and profile == room.club.owner), "The owner of a kept room can’t be removed.")
    gone = {other, *(seat.id for seat in room.seats if profile and seat.racer.profile == profile)}
    gone |= {remark.player for remark in room.remarks if profile and remark.profile == profile}
    if {*gone, profile} & set(room.presenter_key_holders):
        room = _without_presenter_key(room)
    for each in gone:
        room = leave(room, each)
    return replace(
        series.without(room, gone, profile, past_too=is_owner(room, player)),
        remarks=tuple(remark for remark in room.remarks if remark.player not in gone),
        remarks_made=room.last_remark,
        removed=(*room.removed, *sorted(gone))[-_REMOVED_KEPT:],
        barred=(*room.barred, *filter(None, [profile]))[-_BARRED_KEPT:],
    )


def pardon(room: Room, player: str) -> Room:
    require_host(room, player, "let removed players back in")
    require_owner(room, player, "let removed players back in")
    return replace(room, barred=())


def replace_code(room: Room, player: str, code: str) -> Room:
    require_host(room, player, "replace the invite code")
    require_owner(room, player, "replace its invite code")
    if set(room.presenter_key_holders) - {_key_holder(room, player)}:  # it would tell them the new code
        room = _without_presenter_key(room)
    return replace(room, code=code)


def give_presenter_key(room: Room, player: str, new_key: str) -> Room:
    require_host(room, player, "get the link for a big screen")
    require_owner(room, player, "get the link for a big screen")
    holders = {*room.presenter_key_holders, _key_holder(room, player)}
    if len(holders) > _MOST_KEY_HOLDERS:
        return give_presenter_key(_without_presenter_key(room), player, new_key)
    return replace(
        room, presenter_key=room.presenter_key or new_key, presenter_key_holders=tuple(sorted(holders))
    )


def _key_holder(room: Room, player: str) -> str:
    return next(seat.racer.profile or seat.id for seat in room.seats if seat.id == player)


def _without_presenter_key(room: Room) -> Room:
    return replace(room, presenter_key="", presenter_key_holders=())


def allow_chat(room: Room, player: str, on: bool) -> Room:
    require_host(room, player, "turn chat on or off")
    return replace(room, chat_off=not on)
