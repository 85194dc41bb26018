"""Legs folded into whole-number sums per match, which no order of addition can change."""

import functools
from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Bools = NDArray[np.bool_]


@dataclass(frozen=True)
class LegSums:
    """A leg's games and wins, table by table. Games that nobody won were drawn."""

    bots: tuple[str, ...]
    games: NDArray[np.int64]  # shape (tables,)
    wins: NDArray[np.int64]  # shape (tables, bots)
    #: Each bot's wins in each repeat: an uncounted leg with the same tables and other deals.
    repeats: Sequence[Sequence[int]] = ()

    @classmethod
    def of(
        cls,
        bots: Sequence[str],
        games: list[int],
        wins: list[list[int]],
        repeats: Sequence[Sequence[int]] = (),
    ) -> Self:
        return cls(tuple(bots), np.array(games, np.int64), np.array(wins, np.int64), repeats)


@dataclass(frozen=True)
class LineUpTable:
    """Who sat in each match."""

    bots: int
    lineups: Ints  # (matches, seats), each row ascending

    @property
    def seats(self) -> int:
        return int(self.lineups.shape[1])

    @property
    def copies(self) -> Floats:
        """The seats that a bot fills, at the first of them, and 0 at the rest."""
        return self.pooled(np.ones(self.lineups.shape))

    def pooled(self, values: Floats) -> Floats:
        """Values for each seat, with those of a bot's copies added up at the first of them."""
        pooled = values.copy()
        for seat in range(self.seats - 1, 0, -1):
            copy = self.lineups[:, seat] == self.lineups[:, seat - 1]
            pooled[copy, seat - 1] += pooled[copy, seat]
            pooled[copy, seat] = 0
        return pooled

    def per_bot(self, values: Ints | Floats) -> Floats:
        """Total, for each bot, values that broadcast to (matches, seats)."""
        return _total(self.lineups, values, self.bots)

    def per_pair(self, values: Ints | Floats) -> Floats:
        """Total, for each pair of bots, values that broadcast to (matches, seats, seats)."""
        cells = self.lineups[:, :, None] * self.bots + self.lineups[:, None, :]
        return _total(cells, values, self.bots**2).reshape(self.bots, self.bots)


@dataclass(frozen=True)
class Tally(LineUpTable):
    """One row for each match.

    A game, a table or a leg has an outcome: the vector (games, wins of each bot in the line-up).
    `by_table` and `by_leg` sum the outer products of those vectors, which is all that is needed
    to tell how much a match's tables, or its legs, differ. The wins of a bot's copies are pooled.
    """

    totals: Ints  # (matches, 1 + seats)
    by_table: Ints  # (matches, 1 + seats, 1 + seats)
    #: These two take in the repeats as well.
    with_repeats: Ints  # (matches, 1 + seats)
    by_leg: Ints  # (matches, 1 + seats, 1 + seats)
    #: The sum of the squares of the games of the legs that count.
    counted_squares: Ints  # (matches,)

    @classmethod
    def of(cls, names: Sequence[str], legs: Iterable[LegSums]) -> Self:
        """Read the legs once. All have the same number of bots, and `names` has them all."""
        numbers = {name: number for number, name in enumerate(names)}
        starts: dict[tuple[int, ...], int] = {}
        store = array("q")  # An array for each match would take more room than its numbers do.
        for leg in legs:
            if not leg.games.any():
                continue
            seated = [numbers[name] for name in leg.bots]
            lineup = sorted(seated)
            sums = _sums(leg, _to_columns(*map(lineup.index, seated)))
            start = starts.setdefault(tuple(lineup), len(store))
            if start == len(store):
                store.frombytes(sums.tobytes())
            else:
                np.frombuffer(store, np.int64, sums.size, start * store.itemsize)[:] += sums

        seats = len(next(iter(starts))) if starts else 2
        lineups = np.array(list(starts), np.int64).reshape(-1, seats)
        del starts
        order = np.lexsort(lineups.T)
        width = 1 + seats
        rows = np.frombuffer(store, np.int64).reshape(-1, 3 + 2 * width, width)[order]
        return cls(
            bots=len(names),
            lineups=lineups[order],
            totals=rows[:, 0],
            with_repeats=rows[:, 1],
            counted_squares=rows[:, 2, 0],
            by_table=rows[:, 3 : 3 + width],
            by_leg=rows[:, 3 + width :],
        )

    @property
    def games(self) -> Ints:
        return self.totals[:, 0]

    @property
    def wins(self) -> Ints:
        return self.totals[:, 1:]

    @property
    def by_game(self) -> Ints:
        """As `by_table`, had each game been a table of its own."""
        sums = np.zeros_like(self.by_table)
        seats = np.arange(1, 1 + self.seats)
        sums[:, 0, 0] = self.games
        sums[:, 0, 1:] = sums[:, 1:, 0] = sums[:, seats, seats] = self.wins
        return sums


@functools.cache
def _to_columns(*columns: int) -> Ints:
    """The matrix that adds each column of another to the one that is given for it."""
    return np.eye(len(columns), dtype=np.int64)[list(columns)]


def _sums(leg: LegSums, to_columns: Ints) -> Ints:
    tables = np.concatenate((leg.games[:, None], leg.wins @ to_columns), axis=1)
    total = with_repeats = tables.sum(axis=0)
    by_leg = total[:, None] * total
    for wins in leg.repeats:
        repeat = np.append(total[0], wins @ to_columns)
        with_repeats = with_repeats + repeat
        by_leg += repeat[:, None] * repeat
    return np.concatenate((total, with_repeats, total**2, tables.T @ tables, by_leg), axis=None)


def _total(cells: Ints, values: Ints | Floats, size: int) -> Floats:
    weights = np.broadcast_to(values, cells.shape).ravel()
    return np.bincount(cells.ravel(), weights, size).astype(np.float64, copy=False)
