"""Which bots share a table, so that every pair meets about equally often."""

import itertools
import random
from collections import Counter
from collections.abc import Iterator
from math import comb, gcd

#: Moves of the search for a balanced sample, for each line-up that it varies.
_SEARCH_EFFORT = 400


class LineUps:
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
