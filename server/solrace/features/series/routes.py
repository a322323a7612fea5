"""`/series/ID.csv` and `/series/ID.json`. Like the room's spectators, they need only its id."""

import csv
import io
from http import HTTPStatus

from solrace.features.series.messages import Nights, PastNight
from solrace.protocol import series_views
from solrace.protocol.outgoing import TableLine
from solrace.race.identifiers import is_room_id
from solrace.race.room import Room
from solrace.service.sessions.registry import Registry
from solrace.service.transport import limits
from solrace.service.transport.replies import Content, json_of
from solrace.store.rooms import RoomStore

_COLUMNS = ("place", "name", "points", "wins")
_TABLES_IN_A_ROOM = 4


class SeriesRoutes:
    def __init__(self, rooms: RoomStore, rates: limits.Limits) -> None:
        self._rooms = rooms
        self._rates = rates

    def register(self, registry: Registry) -> None:
        registry.route(r"/series/([^/]*)\.csv", self._csv)
        registry.route(r"/series/([^/]*)\.json", self._nights)

    async def _csv(self, address: str, series: str) -> Content:
        room = await self._room(address, series.partition("-")[0])
        table = _tables_of(room).get(series) if room else None
        if table is None:
            return _gone()
        return Content(as_csv(table), "text/csv; charset=utf-8", file_name="solitaire-race-series.csv")

    async def _nights(self, address: str, series: str) -> Content:
        room = await self._room(address, series)
        return json_of(Nights(nights=_nights_of(room))) if room else _gone()

    async def _room(self, address: str, room_id: str) -> Room | None:
        self._rates.spend(limits.TABLES, address, _TABLES_IN_A_ROOM)
        room = await self._rooms.peek(room_id) if is_room_id(room_id) else None
        return room if room and room.terms.rematch else None


def as_csv(table: list[TableLine]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_COLUMNS)
    writer.writerows((line["place"], _as_text(line["name"]), line["points"], line["wins"]) for line in table)
    return text.getvalue().encode("utf-8-sig")  # without that mark, Excel takes it for a local code page


def _as_text(name: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, even in quotes, unless it has this mark."""
    return f"'{name}" if name[0] in "=+-@＝＋－＠" else name


def _tables_of(room: Room) -> dict[str, list[TableLine]]:
    tonight = series_views.table(room, room.series.lines)
    return {
        room.id: series_views.table(room, room.club.season) if room.club else tonight,
        f"{room.id}-tonight": tonight,
        **{night["series"]: night["table"] for night in _nights_of(room)},
    }


def _nights_of(room: Room) -> list[PastNight]:
    return [
        PastNight(
            series=f"{room.id}-{night.number}",
            began_at=night.began_at,
            table=[
                TableLine(place=place, name=name, points=points, wins=wins)
                for place, name, points, wins, _ in night.table
            ],
        )
        for night in (room.club.nights if room.club else ())
    ]


def _gone() -> Content:
    return json_of({"message": "There is no such series. Its room may have closed."}, HTTPStatus.NOT_FOUND)
