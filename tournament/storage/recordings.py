"""A leg's recorded games as the store keeps them, and their ids."""

import struct
import tempfile
import weakref
import zlib
from collections.abc import Iterable, Iterator
from typing import IO

from bscore.tournament.model.leg import Leg

#: Before each recorded game: its table, its number, the bot at each seat, and its length.
_HEADER = struct.Struct("<BI8sI")

#: The part of a leg's key that a game's id begins with.
_ID_LENGTH = 12


def pack_games(leg: Leg, recordings: Iterable[tuple[int, int, bytes]]) -> bytes:
    games = (
        _HEADER.pack(table, game, bytes(leg.tables[table].seating), len(record)) + record
        for table, game, record in recordings
    )
    return zlib.compress(b"".join(games), level=3)  # The default would outlast the games.


def unpack_games(parts: Iterable[bytes]) -> Iterator[tuple[int, int, bytes, bytes]]:
    """Each game's table, number, seating (padded to eight) and record."""
    for data in map(zlib.decompress, parts):
        offset = 0
        while offset < len(data):
            table, game, seating, length = _HEADER.unpack_from(data, offset)
            offset += _HEADER.size + length
            yield table, game, seating, data[offset - length : offset]


class Spool:
    """A leg's packed parts. All but the last wait on disk, so that a long leg takes no memory."""

    def __init__(self, leg: Leg) -> None:
        self._leg = leg
        self.clear()

    def clear(self) -> None:
        self._file: IO[bytes] | None = None
        self._lengths: list[int] = []
        self._last: bytes | None = None

    def take(self, recordings: list[tuple[int, int, bytes]]) -> None:
        if self._last is not None:
            if self._file is None:
                self._file = tempfile.TemporaryFile()  # noqa: SIM115
                weakref.finalize(self, self._file.close)
            self._lengths.append(self._file.write(self._last))
        self._last = pack_games(self._leg, recordings)

    def __iter__(self) -> Iterator[bytes]:
        if self._file is not None:
            self._file.seek(0)
            yield from map(self._file.read, self._lengths)
        if self._last is not None:
            yield self._last


def leg_id(key: str) -> str:
    return key[:_ID_LENGTH]


def game_id(key: str, table: int, game: int) -> str:
    return f"{leg_id(key)}-{table}-{game}"
