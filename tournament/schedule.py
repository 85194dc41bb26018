"""Cuts a tournament into matches, tables and legs. None of it depends on the seed or --jobs."""

import functools
from collections.abc import Iterator, Sequence
from math import gcd
from typing import NamedTuple

from bscore.tournament.lineups import LineUps
from bscore.tournament.native import MAX_TABLES
from bscore.tournament.seeds import derive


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

    @property
    def tables(self) -> int:
        block = len(circles(len(self.bots)))
        return block * _ceil(self.games // block, self.games_per_table)

    def games_before(self, table: int) -> int:
        block = len(circles(len(self.bots)))
        blocks, tables = divmod(table, block)
        each = min(blocks * self.games_per_table, self.games // block)
        return each * block + tables * min(self.games_per_table, self.games // block - each)

    def seating(self, table: int) -> Seating:
        seats = len(self.bots)
        block, row = divmod(table, len(circles(seats)))
        circle: Sequence[int] = circles(seats)[row]
        if seats > 4:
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


class Schedule:
    """Iterating gives each leg's slot, without ever holding them all."""

    def __init__(self, bots: Sequence[str], seats: int, rounds: int, games_per_table: int) -> None:
        self._bots = sorted(bots)
        self._games_per_table = games_per_table
        self._line_ups = LineUps(len(bots), seats)
        # Heads-up the count is exact; at larger tables each bot opens equally in every circle.
        unit = 1 if seats == 2 else seats * len(circles(seats))
        self._games = unit * _ceil(rounds, unit * self._line_ups.fewest)
        #: The fewest and the most games that a pair shares.
        self.shared = self._games * self._line_ups.fewest, self._games * self._line_ups.most

        self.matches = self.games = self.legs = 0
        for repeats, matches in self._line_ups.repeats().items():
            match = self._match(range(seats), repeats)
            self.matches += matches
            self.games += matches * match.games
            self.legs += matches * _ceil(match.tables, MAX_TABLES)

    def __iter__(self) -> Iterator[Slot]:
        for line_up, repeats in self._line_ups:
            match = self._match(line_up, repeats)
            for first in range(0, match.tables, MAX_TABLES):
                yield Slot(match, range(first, min(first + MAX_TABLES, match.tables)))

    def _match(self, line_up: Sequence[int], repeats: int) -> Match:
        bots = tuple(self._bots[bot] for bot in line_up)
        return Match(bots, repeats * self._games, self._games_per_table)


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


def _ceil(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)
