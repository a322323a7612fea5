"""What the routes for replays and challenges say."""

from typing_extensions import TypedDict

from solrace.protocol.outgoing import RoomSettings
from solrace.race.board import Status
from solrace.race.fair_play import Unranked


class Ghost(TypedDict):
    name: str
    home: int
    status: Status
    time_ms: int


class FirstAttempt(Ghost):
    unranked: Unranked | None


class ChallengePreview(TypedDict):
    """The reply to `challenge/ID.json`. It holds no card and no deal number."""

    settings: RoomSettings
    ghosts: list[Ghost]
    attempts: list[FirstAttempt]


ROUTES = {"challenge": ChallengePreview}
