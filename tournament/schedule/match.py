"""Cuts a match into tables and legs. None of it depends on the seed or on --jobs."""

import functools
from collections.abc import Iterator, Sequence
from math import gcd
from typing import NamedTuple

from bscore.tournament.model.native import MAX_TABLES
from bscore.tournament.model.seeds import derive


class Seating(NamedTuple):
    """One table of a match."""

    #: The bot at each seat, by its place in the line-up.
    order: tuple[int, ...]
    games: int
    #: The seat that opens the first game.
    opener: int


class Match(NamedTuple):
    """All the games of one line-up.

    Its tables come in blocks, one table for each of the circles that balance who sits after whom.
    Every block is full but the last, so a longer match begins as a shorter one does.
    """

    bots: tuple[str, ...]
    games: int
    games_per_table: int
    #: The circles in a block, where a short match cannot play them all.
    rows: int | None = None

    @property
    def block(self) -> int:
        return self.rows or len(circles(len(self.bots)))

    @property
    def tables(self) -> int:
        block = self.block
        return block * ceil(self.games // block, self.games_per_table)

    def games_before(self, table: int) -> int:
        block = self.block
        blocks, tables = divmod(table, block)
        each = min(blocks * self.games_per_table, self.games // block)
        return each * block + tables * min(self.games_per_table, self.games // block - each)

    @property
    def legs(self) -> int:
        return ceil(self.tables, MAX_TABLES)

    def slots(self) -> Iterator["Slot"]:
        for first in range(0, self.tables, MAX_TABLES):
            yield Slot(self, range(first, min(first + MAX_TABLES, self.tables)))

    def seating(self, table: int) -> Seating:
        seats = len(self.bots)
        block, row = divmod(table, self.block)
        circle: Sequence[int] = circles(seats)[row]
        if seats > 4 or self.block < len(circles(seats)):
            # Not every circle is played, so even out who sits two and three places on as well,
            # by renumbering the bots whenever each has opened equally often.
            era = block // (seats // gcd(seats, self.games_per_table))
            numbers = sorted(range(seats), key=lambda bot: derive(self.bots, era, bot))
            circle = [numbers[bot] for bot in circle]
        turn = (block + row) % seats
        return Seating(
            order=(*circle[turn:], *circle[:turn]),
            games=self.games_before(table + 1) - self.games_before(table),
            opener=(block * self.games_per_table - turn) % seats,
        )


class Slot(NamedTuple):
    """The place of one leg in its match."""

    match: Match
    tables: range

    @property
    def games(self) -> int:
        return self.match.games_before(self.tables.stop) - self.match.games_before(
            self.tables.start
        )

    def seatings(self) -> list[Seating]:
        return [self.match.seating(table) for table in self.tables]


def balanced_games(seats: int) -> int:
    """A match is fair if its games are a multiple of this. Heads-up, any count will do."""
    return 1 if seats == 2 else seats * len(circles(seats))


@functools.cache
def circles(seats: int) -> list[tuple[int, ...]]:
    """Seatings round a table in which each bot sits right after each other equally often.

    The last bot stays put, and the rest form a Williams design: a zigzag, shifted through every
    start, and for an odd number also mirrored.
    """
    others = seats - 1
    zigzag = [(step + 1) // 2 if step % 2 else -step // 2 for step in range(others)]
    rows = [[(bot + shift) % others for bot in zigzag] for shift in range(others)]
    if others % 2 and others > 1:
        rows += [row[::-1] for row in rows]
    return [(*row, others) for row in rows]


def ceil(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)
