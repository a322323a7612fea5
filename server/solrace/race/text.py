"""Names and chat: any script or emoji, but nothing that hides or turns the text around it."""

import unicodedata
from collections.abc import Iterable
from itertools import count

import regex

from solrace.race.errors import ErrorCode, Refusal

NAME_LENGTH = 24
CHAT_LENGTH = 200
# The longest emoji has ten code points. More than that is a tower of accents.
_CODE_POINTS_IN_A_CHARACTER = 10

_CHARACTER = regex.compile(r"\X")
_FORBIDDEN = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]")
_INVISIBLE = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800\ufff9-\ufffc\U0001d159]")
# Joiners, variation selectors and flag tags shape the visible character before them.
_SHAPING = regex.compile(r"[\u200c\u200d\u180b-\u180f\p{Variation_Selector}\U000e0020-\U000e007f]")
_VISIBLE = regex.compile(r"[^\p{M}\p{Z}\p{Cf}]")


def clean_name(raw: str) -> str:
    return _clean(raw, "A name", NAME_LENGTH, "bad_name")


def clean_chat(raw: str) -> str:
    return _clean(raw, "A message", CHAT_LENGTH, "bad_message")


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """`name`, with a number after it if it reads like one that is taken."""
    readings = {_reading(other) for other in taken}
    candidate, numbers = name, count(2)
    while _reading(candidate) in readings:
        suffix = f" {next(numbers)}"
        candidate = "".join(_CHARACTER.findall(name)[: NAME_LENGTH - len(suffix)]).rstrip() + suffix
    return candidate


def _reading(name: str) -> str:
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).casefold()


def _clean(raw: str, what: str, longest: int, code: ErrorCode) -> str:
    if _FORBIDDEN.search(" ".join(raw.split())):
        raise Refusal(code, f"{what} can't hold control characters, or ones that reverse text.")
    shown = _INVISIBLE.sub(lambda found: found[0] if _SHAPING.match(found[0]) else "", raw)
    words = (word for word in shown.split() if _VISIBLE.search(word))
    text = unicodedata.normalize("NFC", " ".join(words))
    characters = _CHARACTER.findall(text)
    if not characters:
        raise Refusal(code, f"{what} needs at least one visible character.")
    if len(characters) > longest:
        raise Refusal(code, f"{what} can have at most {longest} characters.")
    if any(len(character) > _CODE_POINTS_IN_A_CHARACTER for character in characters):
        raise Refusal(code, f"{what} can't have that many marks on one character.")
    return text
