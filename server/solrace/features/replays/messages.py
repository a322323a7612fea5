"""What the routes for replays and challenges say."""

from typing_extensions import TypedDict

from solrace.protocol.outgoing import RoomSettings
from solrace.race.board import Status


class Ghost(TypedDict):
    name: str
    home: int
    status: Status
    time_ms: int


class ChallengePreview(TypedDict):
    """The reply to `challenge/ID.json`. It holds no card and no deal number."""

    settings: RoomSettings
    ghosts: list[Ghost]


ROUTES = {"challenge": ChallengePreview}
