"""The legs that are waiting, grouped so that a heat gets many line-ups of few bots."""

import threading
from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from itertools import islice

from bscore.tournament.engine.heat import Heat
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.leg import LegSpec

#: The field is cut into groups of so many bots. Two groups have about a heat's worth of matches.
_GROUP = 16
#: The blocks, beyond two for each job, among which a heat looks for its next leg.
_BLOCKS_IN_VIEW = 32


@dataclass
class _Block:
    """The legs whose players come from the same groups, or that have one bot in common."""

    legs: deque[LegSpec] = field(default_factory=deque)
    heats: set[Heat] = field(default_factory=set)


class Backlog:
    def __init__(self, jobs: int, keeps_apart: Callable[[Entrant], bool] = lambda _: False) -> None:
        """The legs of a bot that it `keeps_apart` make a block of their own."""
        self._jobs, self._keeps_apart = jobs, keeps_apart
        self._lock = threading.Lock()
        #: Each bot's group, by its name, in the order that they were first seen.
        self._groups: dict[str, int] = {}
        self._blocks: dict[Hashable, _Block] = {}
        #: The legs that are waiting, and those too that heats have taken and not finished.
        self.waiting = self.unfinished = 0
        self.is_paused = False

    @property
    def lookahead(self) -> int:
        """The legs of a round-robin that it must hold for its oldest blocks to be whole."""
        return max(2 * _GROUP * len(self._groups), self._jobs * 2 * _GROUP**2)

    def add(self, leg: LegSpec) -> None:
        bots, groups = leg.entrants.values(), self._groups
        with self._lock:
            in_groups = sorted(groups.setdefault(bot.name, len(groups) // _GROUP) for bot in bots)
            key = next((bot.name for bot in bots if self._keeps_apart(bot)), (*in_groups,))
            if key not in self._blocks:
                self._blocks[key] = _Block()
            self._blocks[key].legs.append(leg)
            self.waiting += 1

    def take(self, heat: Heat) -> LegSpec | None:
        """The heat's next leg: from its own blocks or a new one, or another's if it is idle."""
        with self._lock:
            # With more than its share, it would still be playing when the others had finished.
            if self.is_paused or (len(heat) and len(heat) * self._jobs >= self.unfinished):
                return None
            blocks = list(islice(self._blocks.items(), _BLOCKS_IN_VIEW + 2 * self._jobs))
            own = (each for each in blocks if heat in each[1].heats)
            new = (each for each in blocks if not each[1].heats)
            for some in (own, new):
                for key, block in some:
                    if heat.admits(block.legs[0]):
                        block.heats.add(heat)
                        return self._pop(key)
            if len(heat) or not blocks:
                return None
            key, block = max(blocks, key=lambda each: len(each[1].legs) / len(each[1].heats))
            block.heats.add(heat)
            return self._pop(key)

    def take_oldest(self, most: int) -> list[LegSpec]:
        with self._lock:
            return [self._pop(next(iter(self._blocks))) for _ in range(min(most, self.waiting))]

    def _pop(self, key: Hashable) -> LegSpec:
        legs = self._blocks[key].legs
        if len(legs) == 1:
            del self._blocks[key]
        self.waiting -= 1
        return legs.popleft()
