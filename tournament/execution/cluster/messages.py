"""What the organiser and a worker send each other.

None of it is pickled, because pickles of paths differ between systems and Python versions.
"""

import json
from pathlib import Path

import msgspec
from msgspec import Struct

from bscore.tournament.execution.isolation.conditions import Conditions
from bscore.tournament.execution.slots import Terms
from bscore.tournament.schedule.match import Match, Slot
from bscore.tournament.storage.records import StoredLeg

#: An entrant's digest, and its files by their relative paths.
Files = tuple[str, dict[str, bytes]]


class Briefing(Struct):
    """Sent once for a run. Its terms have no seed."""

    terms: Terms
    conditions: Conditions

    def encode(self) -> bytes:
        """As JSON, which unlike MessagePack can hold a path that is not valid Unicode."""
        return json.dumps(msgspec.to_builtins(self, enc_hook=str)).encode()

    @classmethod
    def decode(cls, data: bytes) -> "Briefing":
        return msgspec.convert(json.loads(data), cls, dec_hook=lambda _type, path: Path(path))


class Order(Struct, array_like=True):
    """One leg to play."""

    match: Match
    tables: tuple[int, int]
    seed: str

    @classmethod
    def of(cls, slot: Slot, seed: str) -> "Order":
        return cls(slot.match, (slot.tables.start, slot.tables.stop), seed)

    @property
    def slot(self) -> Slot:
        return Slot(self.match, range(*self.tables))


class Delivered(Struct, tag=True):
    summary: StoredLeg
    recordings: list[bytes]
    #: Wall time: of the leg, and of each of its players.
    seconds: float
    seconds_by_player: list[float]


class Declined(Struct, tag=True):
    """A leg that would not come out on this worker as it would on the organiser's machine."""

    reason: str


Replies = list[Delivered | Declined]
