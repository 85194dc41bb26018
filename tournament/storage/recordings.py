"""A leg's recorded games as the store keeps them, and their ids."""

import struct
import zlib
from collections.abc import Iterator

from bscore.tournament.model.leg import Leg, LegResult

#: Before each recorded game: its table, its number, the bot at each seat, and its length.
_HEADER = struct.Struct("<BI8sI")

#: The part of a leg's key that a game's id begins with.
_ID_LENGTH = 12


def pack_games(leg: Leg, result: LegResult) -> bytes:
    compressor = zlib.compressobj(level=3)  # The default would take longer than the games did.
    chunks = [
        compressor.compress(
            _HEADER.pack(table, game, bytes(leg.tables[table].seating), len(record)) + record
        )
        for table, game, record in result.recordings
    ]
    return b"".join([*chunks, compressor.flush()])


def unpack_games(packed: bytes) -> Iterator[tuple[int, int, bytes, bytes]]:
    """Each game's table, number, seating (padded to eight) and record."""
    data, offset = zlib.decompress(packed), 0
    while offset < len(data):
        table, game, seating, length = _HEADER.unpack_from(data, offset)
        offset += _HEADER.size + length
        yield table, game, seating, data[offset - length : offset]


def game_id(key: str, table: int, game: int) -> str:
    return f"{key[:_ID_LENGTH]}-{table}-{game}"
