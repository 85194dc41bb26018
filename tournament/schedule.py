"""Who meets whom, and in which seats. None of it depends on the seed or on --jobs."""

import functools
import itertools
import random
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from math import comb, gcd
from typing import NamedTuple

from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.leg import Seating
from bscore.tournament.model.native import MAX_TABLES
from bscore.tournament.model.seeds import derive

#: Shares of a budget: the most that a plan spends, and the least that balance may leave it at.
_MOST_SPENT, _LEAST_SPENT = 1.05, 0.85
#: Moves of the search for a balanced sample, for each line-up that it varies.
_SEARCH_EFFORT = 400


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

    @classmethod
    def of_at_least(cls, games: int, bots: tuple[str, ...], games_per_table: int) -> "Match":
        """The shortest balanced match with so many games."""
        unit = balanced_games(len(bots))
        return cls(bots, unit * ceil(games, unit), games_per_table)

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

    def table_ranges(self, most: int = MAX_TABLES) -> Iterator["TableRange"]:
        """The tables of each leg."""
        for first in range(0, self.tables, most):
            yield TableRange(self, first, min(first + most, self.tables))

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


@dataclass(frozen=True)
class TableRange(Collection[Seating]):
    """The tables of one leg of a match. Their seatings are worked out only when they are read."""

    match: Match
    start: int
    stop: int

    @property
    def games(self) -> int:
        return self.match.games_before(self.stop) - self.match.games_before(self.start)

    def __iter__(self) -> Iterator[Seating]:
        return map(self.match.seating, range(self.start, self.stop))

    def __contains__(self, seating: object) -> bool:
        return any(seating == own for own in self)

    def __len__(self) -> int:
        return self.stop - self.start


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


class Schedule(ABC):
    matches: int
    games: int
    legs: int
    #: The fewest and the most games that a pair of opponents shares.
    shared: tuple[int, int]

    @abstractmethod
    def each_match(self) -> Iterator[Match]:
        """The matches in order, without ever holding them all."""

    def __iter__(self) -> Iterator[TableRange]:
        """The tables of each leg."""
        return (tables for match in self.each_match() for tables in match.table_ranges())


@dataclass(frozen=True)
class Length:
    """How much to play: `rounds` games for each pair, as far as a `budget` of games allows."""

    rounds: int | None
    games_per_table: int
    budget: int | None = None

    def affords(self, games: int) -> int | None:
        """How many times the budget pays for so many games. It must pay for them once."""
        if self.budget is None:
            return None
        if times := int(self.budget * _MOST_SPENT) // games:
            return times
        raise UsageError(f"--games {self.budget:,} is too few: this field needs {games:,} or more")

    def match(self, seats: int, matches: int, meetings: int) -> Match:
        """One of so many equal matches, still unnamed, if each pair is in `meetings` of them."""
        blank = Match(("",) * seats, 0, self.games_per_table)
        if self.rounds and meetings:
            unit = balanced_games(seats)
            games = unit * ceil(self.rounds, unit * meetings)
            if self.budget is None or games * matches <= self.budget:
                return blank._replace(games=games)
        # Every bot opens equally often. Who sits after whom is balanced as far as games allow.
        assert self.budget
        openings = self.affords(seats * matches) or 1
        for rows in range(len(circles(seats)), 0, -1):
            games = seats * rows * (openings // rows)
            if games * matches >= _LEAST_SPENT * self.budget or openings % rows == 0:
                break
        return blank._replace(games=games, rows=rows)


class RoundRobin(Schedule):
    def __init__(
        self,
        bots: Sequence[str],
        seats: int,
        rounds: int | None,
        games_per_table: int,
        budget: int | None = None,
    ) -> None:
        self._bots = sorted(bots)
        length = Length(rounds, games_per_table, budget)
        # The least that is fair: every bot plays in as many matches, and opens once in each.
        fewest_matches = 1 if len(bots) == seats else len(bots)
        laps = length.affords(seats * fewest_matches)
        self._line_ups = line_ups = _LineUps(len(bots), seats, laps and laps * fewest_matches)
        repeats = line_ups.repeats()
        counted = sum(times * matches for times, matches in repeats.items())
        self._match = length.match(seats, counted, line_ups.fewest)
        self.shared = self._match.games * line_ups.fewest, self._match.games * line_ups.most
        self.matches, self.games = repeats.total(), counted * self._match.games
        self.legs = sum(matches * self._longer(times).legs for times, matches in repeats.items())

    def each_match(self) -> Iterator[Match]:
        for line_up, times in self._line_ups:
            yield self._longer(times)._replace(bots=tuple(self._bots[bot] for bot in line_up))

    def _longer(self, times: int) -> Match:
        return self._match._replace(games=times * self._match.games)


class Gauntlet(Schedule):
    """A match for each entrant and baseline, in which copies of the baseline fill the table.

    Then the baselines meet in the same way, so that they are rated too.
    """

    def __init__(
        self,
        entrants: Sequence[str],
        baselines: Sequence[str],
        seats: int,
        length: Length,
        *,
        baselines_meet: bool = True,
    ) -> None:
        self._entrants, self._baselines, self._seats = sorted(entrants), sorted(baselines), seats
        pairs = itertools.combinations if seats == 2 else itertools.permutations
        self._meetings = list(pairs(self._baselines, 2)) if baselines_meet else []
        self.matches = len(entrants) * len(baselines) + len(self._meetings)
        self._match = length.match(seats, self.matches, meetings=1)
        self.games, self.legs = self.matches * self._match.games, self.matches * self._match.legs
        self.shared = self._match.games, self._match.games

    def each_match(self) -> Iterator[Match]:
        pairs = itertools.product(self._entrants, self._baselines)
        for lone, baseline in itertools.chain(pairs, self._meetings):
            bots = sorted([lone, *[baseline] * (self._seats - 1)])
            yield self._match._replace(bots=tuple(bots))


class _LineUps:
    """All line-ups of `seats` from `bots`, or a balanced sample of at most `most` of them.

    A big field gets a sample even without that limit.

    The sample is a cyclic design: a few base line-ups, each shifted round the field. A pair then
    meets as often as its distance occurs in the bases, so the search evens out the distances.
    """

    def __init__(self, bots: int, seats: int, most: int | None = None) -> None:
        self._bots, self._seats = bots, seats
        self._sample: Counter[tuple[int, ...]] | None = None
        #: The fewest and the most line-ups that a pair shares, counting repeats.
        self.fewest = self.most = comb(bots - 2, seats - 2)
        # `bots - 1` bases are enough for every distance to occur equally often.
        size = comb(bots, seats)
        if size > 2 * bots * (bots - 1) or (most and size > most):
            count = min(bots - 1, (most or size) // bots)
            bases, meetings = _balanced_bases(bots, seats, count)
            self._sample = Counter(
                tuple(sorted((bot + shift) % bots for bot in base))
                for base in bases
                for shift in range(bots)
            )
            self.fewest, self.most = min(meetings), max(meetings)

    def __iter__(self) -> Iterator[tuple[tuple[int, ...], int]]:
        """Each line-up in order, with the number of times that it counts."""
        if self._sample is not None:
            return iter(sorted(self._sample.items()))
        return ((bots, 1) for bots in itertools.combinations(range(self._bots), self._seats))

    def repeats(self) -> Counter[int]:
        """How many line-ups count once, twice and so on."""
        if self._sample is not None:
            return Counter(self._sample.values())
        return Counter({1: comb(self._bots, self._seats)})


def _balanced_bases(bots: int, seats: int, bases_wanted: int) -> tuple[list[list[int]], list[int]]:
    """The bases, and how often each distance occurs in them."""
    generator = random.Random(bots * 100 + seats)

    def draw(below: int) -> int:
        return int(generator.random() * below)  # Only `random()` is the same in every Python.

    def count(bot: int, others: list[int], step: int) -> int:
        """Add or remove a bot's meetings, and return the change in the sum of their squares."""
        change = 0
        for other in others:
            for distance in ((bot - other) % bots, (other - bot) % bots):
                change += 2 * step * meetings[distance] + 1
                meetings[distance] += step
        return change

    meetings = [0] * bots
    bases: list[list[int]] = [[] for _ in range(bases_wanted)]
    each, spare = divmod(bases_wanted * seats * (seats - 1), bots - 1)
    excess = -(bots - 1) * each**2 - spare * (2 * each + 1)
    for base in bases:
        while len(base) < seats:
            if (bot := draw(bots)) not in base:
                excess += count(bot, base, 1)
                base.append(bot)
    for _ in range(_SEARCH_EFFORT * max(len(bases), 100)):
        if excess == 0:
            break
        base, new = bases[draw(len(bases))], draw(bots)
        if new not in base:
            old = base.pop(draw(seats))
            change = count(old, base, -1) + count(new, base, 1)
            if change > 0:
                count(new, base, -1)
                count(old, base, 1)
            base.append(old if change > 0 else new)
            excess += min(change, 0)
    if gcd(bots, *(distance for distance, times in enumerate(meetings) if times)) > 1:
        # The field would fall into groups that never meet, so seat two neighbours together.
        base = bases[0]
        count(base.pop(), base, -1)
        count(neighbour := (base[0] + 1) % bots, base, 1)
        base.append(neighbour)
    return bases, meetings[1:]
