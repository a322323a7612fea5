"""The one error that reaches a client."""

from typing import Literal

ErrorCode = Literal[
    "bad_message",
    "bad_name",
    "no_such_room",
    "room_full",
    "bad_token",
    "not_allowed",
    "illegal_move",
    "out_of_order",
    "rate_limited",
    "unavailable",
]


class Refusal(Exception):
    """A request that changed nothing, with the reason in a player's words."""

    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(message)
        self.code: ErrorCode = code
        self.message = message


def require(allowed: object, otherwise: str) -> None:
    if not allowed:
        raise Refusal("not_allowed", otherwise)


def no_such_room() -> Refusal:
    return Refusal("no_such_room", "There is no such room. Check the code, or ask for a new link.")
