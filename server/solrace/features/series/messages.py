"""What is said about kept rooms, their past, and presenting."""

from typing import Literal

from typing_extensions import TypedDict

from solrace.games import GameName
from solrace.protocol.incoming import FromSeat, Message, Request
from solrace.protocol.outgoing import TableLine


class Keep(FromSeat):
    type: Literal["keep"]
    name: str


class LetGo(FromSeat):
    type: Literal["let_go"]


class NewSeason(FromSeat):
    type: Literal["new_season"]


class MyRooms(Request):
    type: Literal["my_rooms"]


class AskToPresent(Request):
    type: Literal["ask_to_present"]


class Present(Message):
    type: Literal["present"]
    room: str
    key: str


class KeptRoom(TypedDict):
    room: str
    code: str
    name: str
    game: GameName
    owned: bool
    online: int


class MyRoomsMessage(TypedDict):
    type: Literal["my_rooms"]
    rooms: list[KeptRoom]


class PresenterKeyMessage(TypedDict):
    type: Literal["presenter_key"]
    key: str


class PastNight(TypedDict):
    series: str
    began_at: int
    table: list[TableLine]


class Nights(TypedDict):
    """The reply to `series/ID.json`."""

    nights: list[PastNight]


Incoming = Keep | LetGo | NewSeason | MyRooms | AskToPresent | Present
Outgoing = MyRoomsMessage | PresenterKeyMessage
ROUTES = {"nights": Nights}
