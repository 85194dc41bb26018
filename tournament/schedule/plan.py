"""What every kind of schedule offers."""

from collections.abc import Iterator
from typing import Protocol

from bscore.tournament.schedule.match import Slot


class Schedule(Protocol):
    matches: int
    games: int
    legs: int
    #: The fewest and the most games that two bots who meet share.
    shared: tuple[int, int]

    def __iter__(self) -> Iterator[Slot]:
        """Each leg's slot, a match at a time, without ever holding them all."""
