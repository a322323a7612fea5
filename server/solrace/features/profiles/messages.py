"""What is said about a connection's own profile."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from solrace.protocol.incoming import Message


class Hello(Message):
    type: Literal["hello"]
    name: str | None = None
    key: str | None = None
    program: bool = False


class ProfileMessage(TypedDict):
    type: Literal["profile"]
    id: str
    name: str
    key: NotRequired[str]


Incoming = Hello
Outgoing = ProfileMessage
