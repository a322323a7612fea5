"""A record's JSON, packed to about a quarter of its size. Release 0.1.0 stored the JSON as it was.

Most of what zlib cannot squeeze is the moves' times. So they are taken out, and stored as the steps between
them: all the high bytes first, which are nearly always 0.
"""

import re
import struct
import zlib
from itertools import accumulate, chain, pairwise

_FORMAT = b"\x01"
_HEADER = struct.Struct("!cII")
"""The format, the length of the JSON, and the number of times."""
HEADER_BYTES = _HEADER.size

_TIME = re.compile(rb'\[(0|[1-9][0-9]{0,8}),"')
_GAP = b"\0"
"""Stands where a time was. JSON never holds this byte."""
_STEP_BYTES = 4


def pack(text: str) -> bytes:
    whole = text.encode()
    pieces = _TIME.split(whole)
    times = [0, *map(int, pieces[1::2])]
    count = len(times) - 1
    steps = struct.pack(f"!{count}i", *(time - before for before, time in pairwise(times)))
    columns = [steps[byte::_STEP_BYTES] for byte in range(_STEP_BYTES)]
    # A block for each part, so that each gets the codes that suit it.
    squeezer = zlib.compressobj()
    blocks = (
        squeezer.compress(part) + squeezer.flush(zlib.Z_BLOCK) for part in (*columns, _GAP.join(pieces[::2]))
    )
    return _HEADER.pack(_FORMAT, len(whole), count) + b"".join(blocks) + squeezer.flush()


def unpack(stored: bytes) -> str:
    """Raises ValueError if it is damaged."""
    if not stored.startswith(_FORMAT):
        return stored.decode()
    try:
        _, _, count = _HEADER.unpack_from(stored)
        parts = zlib.decompress(stored[HEADER_BYTES:])
    except (struct.error, zlib.error):
        raise ValueError("not a packed record") from None
    first, *rest = parts[count * _STEP_BYTES :].split(_GAP)
    if len(rest) != count:
        raise ValueError("not a packed record")
    steps = bytearray(count * _STEP_BYTES)
    for byte in range(_STEP_BYTES):
        steps[byte::_STEP_BYTES] = parts[byte * count : (byte + 1) * count]
    times = (b'[%d,"' % time for time in accumulate(struct.unpack(f"!{count}i", steps)))
    return (first + b"".join(chain.from_iterable(zip(times, rest, strict=True)))).decode()


def unpacked_size(header: bytes) -> int | None:
    """From the start of a stored record. None if it is not packed."""
    return (
        int(_HEADER.unpack(header)[1]) if header.startswith(_FORMAT) and len(header) == HEADER_BYTES else None
    )
