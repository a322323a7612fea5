"""Points by place, rounds, a final and a champion. Each function that changes a room returns a new one."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from solrace.race.errors import require
from solrace.race.room import Race, Racer, Room, Seat
from solrace.race.standings import Standing
from solrace.race.tallies import Line, Night, Series

MOST_LINES = 128
MOST_NIGHTS = 26
_NIGHT_BYTES_KEPT = 24_000
"""A room is saved whole at every change, so its past must stay small even if every name is the longest."""


def placed(lines: Sequence[Line]) -> list[tuple[int, Line]]:
    """Best first: finalists by the final, the rest by points and then wins. Exact ties share a place."""

    def merit(line: Line) -> tuple[bool, int, int, int]:
        return line.final_place is None, line.final_place or 0, -line.points, -line.wins

    order = sorted(lines, key=merit)
    merits = [merit(line) for line in order]
    return [(merits.index(own) + 1, line) for own, line in zip(merits, order, strict=True)]


def points_for(standing: Standing, standings: Sequence[Standing]) -> int:
    return sum(other.place > standing.place for other in standings) + (standing.status == "finished")


def entrants(room: Room) -> list[Seat]:
    """Who is dealt into the next race. In a final, all who tie for its last place are in it."""
    willing = [seat for seat in room.seats if not seat.sitting_out]
    if room.series.stage != "final":
        return willing
    lines = lines_of([seat.racer for seat in willing], room.series.lines)
    order = placed(list(lines.values()))
    finalists = [line for place, line in order if place <= room.series.finalists]
    return [seat for seat in willing if lines.get(seat.id) in finalists] or willing


def lines_of(racers: Sequence[Racer], lines: Sequence[Line]) -> dict[str, Line]:
    """By seat, or else by profile. Two seats of one profile, as in a family's browser, keep a line each."""
    ids = {racer.id for racer in racers}
    found = {line.player: line for line in lines if line.player in ids}
    spare = [line for line in lines if line.profile and line.player not in ids]
    for racer in sorted(racers, key=lambda racer: all(line.name != racer.name for line in spare)):
        own = [line for line in spare if line.profile == racer.profile and racer.id not in found]
        if own:
            found[racer.id] = max(own, key=lambda line: line.name == racer.name)
            spare.remove(found[racer.id])
    return found


def score(room: Room, race: Race, standings: Sequence[Standing], winners: Collection[str]) -> Room:
    """Adds a finished race. Whoever was removed during it gets no line."""
    series = room.series
    racers = [racer for racer in race.racers if racer.kind != "ghost" and racer.id not in room.removed]
    if series.stage == "final":
        places = {standing.player: standing.place for standing in standings}
        lines = _with_race(series.lines, racers, {}, ())
        lines = tuple(replace(line, final_place=places.get(line.player)) for line in lines)
        return replace(room, series=replace(series, lines=lines, final_played=True))

    points = {standing.player: points_for(standing, standings) for standing in standings}
    lines = _with_race(series.lines, racers, points, winners)
    series = replace(
        series, lines=lines, played=series.played + 1, began_at=series.began_at or race.starts_at
    )
    if club := room.club:
        members = [racer for racer in racers if racer.profile]
        room = replace(room, club=replace(club, season=_with_race(club.season, members, points, winners)))
    return replace(room, series=series)


def _with_race(
    lines: Sequence[Line], racers: Sequence[Racer], points: dict[str, int], winners: Collection[str]
) -> tuple[Line, ...]:
    before = [replace(line, was=place, gained=0) for place, line in placed(lines)]
    known, after = lines_of(racers, before), []
    for racer in racers:
        line = known.get(racer.id) or Line(racer.id, racer.name, bot=racer.kind == "bot")
        line = replace(line, player=racer.id, name=racer.name, profile=racer.profile)
        gained, won = points.get(racer.id, 0), racer.id in winners
        after.append(replace(line, points=line.points + gained, gained=gained, wins=line.wins + won))
    absent = [line for line in before if line not in known.values()]
    return tuple([*after, *absent][:MOST_LINES])


def choose(room: Room, *, on: bool, rounds: int, finalists: int) -> Room:
    """Turning it on starts from nothing. Changing the rounds or the final keeps the points so far."""
    require(not room.under_way, "Change the series between races.")
    require(rounds or not finalists, "A final needs a set number of rounds before it.")
    require(finalists != 1, "A final needs at least two racers.")
    if room.series.final_played or on != room.series.chosen:
        room = begin_anew(room)
    return replace(room, series=replace(room.series, chosen=on, rounds=rounds * on, finalists=finalists * on))


def begin_anew(room: Room) -> Room:
    """The same kind of series, from nothing. A kept room remembers the old one as a night."""
    old, club = room.series, room.club
    if club and old.lines:
        table = tuple(
            (place, line.name, line.points, line.wins, line.profile) for place, line in placed(old.lines)
        )
        nights = [Night(club.nights[0].number + 1 if club.nights else 1, old.began_at, table), *club.nights]
        while len(nights) > MOST_NIGHTS or (len(nights) > 1 and _size(nights) > _NIGHT_BYTES_KEPT):
            nights.pop()
        club = replace(club, nights=tuple(nights))
    return replace(room, club=club, series=Series(old.chosen, old.rounds, old.finalists))


def _size(nights: Sequence[Night]) -> int:
    return sum(len(name.encode()) + 32 for night in nights for _, name, *_ in night.table)


def without(room: Room, players: Collection[str], profile: str | None, *, past_too: bool) -> Room:
    """Takes these seats and this profile out of the table, and with `past_too` out of a kept room's past."""

    def rest(lines: Sequence[Line]) -> tuple[Line, ...]:
        return tuple(
            line for line in lines if not (line.player in players or (profile and line.profile == profile))
        )

    club = room.club
    if club and past_too:
        nights = tuple(
            replace(night, table=tuple(row for row in night.table if not profile or row[-1] != profile))
            for night in club.nights
        )
        club = replace(club, season=rest(club.season), nights=nights)
    return replace(room, club=club, series=replace(room.series, lines=rest(room.series.lines)))
