"""The one way to play: give an `Executor` legs, and take their results."""

import functools
import operator
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

import msgspec

from bscore.tournament.entrants.remedies import with_remedy
from bscore.tournament.model import native
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.games import Rules
from bscore.tournament.model.leg import AnyBot, LegResult, LegSpec, PlayerResult, leg_seed
from bscore.tournament.schedule import Match, TableRange
from bscore.tournament.store.records import RecordingSpool

Outcome = TypeVar("Outcome")
#: Yields a leg to play, is sent its result, and so on until it returns.
Adaptive = Generator[LegSpec, LegResult, Outcome]
Heartbeat = Callable[[], None]

#: The most seconds between heartbeats.
HEARTBEAT_EVERY = 0.2


def do_nothing(*_arguments: object) -> None:
    pass


class Executor(ABC):
    """`LocalExecutor`, `InProcessExecutor` or `DaskExecutor`."""

    @abstractmethod
    def play(
        self, legs: Iterable[LegSpec], *, count: int = 0, heartbeat: Heartbeat = do_nothing
    ) -> Iterator[tuple[LegSpec, LegResult]]:
        """Yield each leg with its result as it ends, and call `heartbeat` meanwhile.

        It takes legs as it has room for them, and asks for more after each result, even if there
        were none the last time. `count` is how many there will be, if that is known and all of
        them are wanted. It can then take them far ahead, and group them better.
        """

    @abstractmethod
    def width(self) -> int:
        """The heats that it can play at once."""

    def games_in_play(self) -> int:
        """The finished games of unfinished legs, as far as it can tell."""
        return 0

    def seconds_by_bot(self) -> Mapping[str, float]:
        """The wall time spent so far in waiting for each entrant to load and to decide."""
        return {}

    def play_one(self, leg: LegSpec) -> LegResult:
        [(_, result)] = self.play([leg])
        return result

    def play_in_order(
        self, legs: Iterable[LegSpec], heartbeat: Heartbeat = do_nothing
    ) -> Iterator[LegResult]:
        """The results in the order of the legs, so that what is made of them ignores `--jobs`."""
        taken: deque[LegSpec] = deque()
        early: dict[LegSpec, LegResult] = {}

        def noted() -> Iterator[LegSpec]:
            for leg in legs:
                taken.append(leg)
                yield leg

        for leg, result in self.play(noted(), heartbeat=heartbeat):
            early[leg] = result
            while taken and taken[0] in early:
                yield early.pop(taken.popleft())

    def play_adaptively(
        self,
        tasks: Sequence[Adaptive[Outcome]],
        on_finish: Callable[[int], None] = do_nothing,
        *,
        together: bool = False,
    ) -> list[Outcome]:
        """What each task returns. `on_finish` is told how many have.

        Unless they are played `together`, only a few tasks are under way at once.
        """
        outcomes: dict[Adaptive[Outcome], Outcome] = {}
        askers: dict[LegSpec, Adaptive[Outcome]] = {}
        waiting = _LegQueue()

        def advance(task: Adaptive[Outcome], result: LegResult | None) -> None:
            try:
                leg = task.send(result) if result else next(task)
            except StopIteration as end:
                outcomes[task] = end.value
                on_finish(len(outcomes))
            else:
                askers[leg] = task
                waiting.legs.append(leg)

        for task in reversed(tasks):
            advance(task, None)
        for leg, result in self.play(waiting, count=len(tasks) * together):
            advance(askers.pop(leg), result)
        return [outcomes[task] for task in tasks]


class _LegQueue(Iterator[LegSpec]):
    """The newest leg comes first, so a task that has begun goes on before another begins."""

    def __init__(self) -> None:
        self.legs: list[LegSpec] = []

    def __next__(self) -> LegSpec:
        if not self.legs:
            raise StopIteration
        return self.legs.pop()


def play_match(
    executor: Executor,
    rules: Rules,
    match: Match,
    players: Callable[[object], Sequence[AnyBot]],
    identity: tuple[object, ...],
    *,
    record: int = 0,
    until_fault: bool = False,
    in_turn: bool = False,
    most_tables: int = native.MAX_TABLES,
    frozen: bool = False,
    heartbeat: Heartbeat = do_nothing,
) -> Iterator[LegResult]:
    """The result of each leg of a match, which together record about `record` games.

    A leg's identity is the match's, and then the number of its first table. `players` is given
    that, and makes the leg's bots. `in_turn` waits for each leg's end before it makes the next's.
    """

    def leg_at(tables: TableRange) -> LegSpec:
        own, share = (*identity, tables.start), record * tables.games // match.games
        return LegSpec(
            rules, players(own), tables, leg_seed(own), share, until_fault, frozen=frozen
        )

    legs = map(leg_at, match.table_ranges(most_tables))
    for at_once in ([leg] for leg in legs) if in_turn else [legs]:
        yield from executor.play_in_order(at_once, heartbeat)


def total_of(results: Iterable[LegResult]) -> LegResult:
    return functools.reduce(operator.add, results)


# What the executors share.


class RefereedLeg:
    """A leg among the Rust referees of a heat. Nothing else hands them one."""

    def __init__(self, heat: native.Heat, spec: LegSpec) -> None:
        self._heat, self.spec = heat, spec
        self._spool = RecordingSpool(tables := spec.seeded_tables())
        self.number = heat.add(spec.rules, tables, spec.record, spec.until_fault, spec.watched)

    def next_entrant(self) -> int | None:
        """The entrant that must start before play can go on. Loaded bots are started on the way."""
        while (player := self._heat.to_start(self.number)) is not None:
            if isinstance(bot := self.spec.players[player], Entrant):
                return player
            self.start(native.Worker.local(self.spec.rules, bot), "", 0, bot.hooks)
        return None

    def start(self, worker: native.Worker, name: str, slot: int, hooks: Sequence[str]) -> None:
        """Only an entrant has a `name`."""
        if self.spec.frozen and name:
            hooks = [hook for hook in hooks if hook != "observe"]
        self._heat.start(self.number, worker, name.encode(errors="replace"), slot, hooks)

    def spill(self) -> None:
        self._spool.add(self._heat.take_recordings(self.number))

    def finish(self) -> LegResult:
        """Take it out of the heat. The result has only what the referee knows."""
        played = self._heat.remove(self.number, self.spec.rules)
        self._spool.add(played["recordings"])
        parts = msgspec.convert(played["tallies"], list[PlayerResult])
        return LegResult(played["winners"], played["capped"], parts, played["seconds"], self._spool)


def add_remedies(leg: LegSpec, result: LegResult) -> None:
    """Only the machine that has the files that lie beside the bots can."""
    for player, bot in leg.entrants.items():
        faults = result.players[player].first_faults
        faults[:] = (replace(fault, message=with_remedy(bot, fault.message)) for fault in faults)
