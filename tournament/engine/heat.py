"""A heat: legs of many line-ups, played at once on one thread through one process for each bot.

Each leg comes out as it would alone. One that may not have done so is thrown away, to be played
again by processes that have not seen its cards.
"""

import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from bscore.tournament.engine.executor import RefereedLeg, add_remedies
from bscore.tournament.engine.isolation.pool import ProcessPool
from bscore.tournament.engine.isolation.process import BotTraits
from bscore.tournament.engine.isolation.shared import RemotePlayer, SharedProcess
from bscore.tournament.model import native
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.errors import NoRoom
from bscore.tournament.model.leg import LegResult, LegSpec
from bscore.tournament.model.native import BotFailure, Event

#: A leg's result; or None if it is to be played again; or the reason to play it again on its own.
LegOutcome = LegResult | NoRoom | None

#: A heat grows by one part in so many at a time, and sees how long its messages then take.
_GROWTH = 6


class _HeatLeg(RefereedLeg):
    def __init__(self, heat: native.Heat, spec: LegSpec) -> None:
        super().__init__(heat, spec)
        self.players = {number: RemotePlayer() for number in spec.entrants}
        #: By player, its present process and its slot there.
        self.places: dict[int, tuple[SharedProcess, int]] = {}
        self.protections: dict[str, bool] = {}
        #: Wall time, in starting and ending its players.
        self.overhead = 0.0
        #: A player in this process cannot be taken back to its start.
        self.can_be_replayed = len(spec.entrants) == len(spec.players)


class Heat:
    def __init__(self, pool: ProcessPool) -> None:
        self._pool = pool
        self._referees = native.Heat(pool.machine.tick)
        self._legs: dict[int, _HeatLeg] = {}
        self._processes: dict[SharedProcess, None] = {}
        self._by_bot: dict[BotTraits, list[SharedProcess]] = {}
        self._outcomes: deque[tuple[LegSpec, LegOutcome]] = deque()
        #: The finished games of its unfinished legs, as of the last tick or end of a leg.
        self.games = 0

    def __len__(self) -> int:
        return len(self._legs)

    def admits(self, leg: LegSpec) -> bool:
        """Whether the leg can join those that it has."""
        if not self._legs:
            return True
        other = next(iter(self._legs.values()))
        if not other.can_be_replayed or len(leg.entrants) < len(leg.players):
            return False
        held = [self._by_bot.get(self._pool.traits_of(bot), []) for bot in leg.entrants.values()]
        if not all(process.has_room for processes in held for process in processes):
            return False
        more = held.count([])
        return not more or self._pool.fits_in_a_heat(self._processes, more)

    def play(
        self, take: Callable[["Heat"], LegSpec | None]
    ) -> Iterator[tuple[LegSpec, LegOutcome]]:
        """Play the legs that `take` gives it, until it has none and is given none."""
        wants_legs = True
        while True:
            match event := self._referees.run(wants_legs):
                case Event.Room():
                    wants_legs = self._grow(take)
                    if not (self._legs or wants_legs):
                        return
                case Event.Tick():
                    self._check(event.awaited)
                    wants_legs = True
                case Event.Failed():
                    leg = self._legs[event.leg]
                    process, _ = leg.places[event.player]
                    if self._fail(leg, process, process.fail(event.failure)):
                        self._start_players(leg)
                case Event.Spill():
                    self._legs[event.leg].spill()
                case Event.Ended():
                    self._remove(self._legs[event.leg], has_ended=True)
                    wants_legs = True
            while self._outcomes:
                yield self._outcomes.popleft()

    def close(self) -> None:
        """Stop the processes of any legs that are unfinished."""
        for process in list(self._processes):
            process.stop()
            self._give_back(process)

    def _grow(self, take: Callable[["Heat"], LegSpec | None]) -> bool:
        """Says whether there was a leg to take."""
        for taken in range(1 + len(self._legs) // _GROWTH):
            if (spec := take(self)) is None:
                return taken > 0
            leg = _HeatLeg(self._referees, spec)
            self._legs[leg.number] = leg
            self._start_players(leg)
        return True

    def _start_players(self, leg: _HeatLeg) -> None:
        began = time.monotonic()
        try:
            while (number := leg.next_entrant()) is not None:
                process = self._process_for(leg.spec.entrants[number], leg.spec)
                leg.protections = leg.protections or process.protections
                try:
                    on_tick = partial(self._check, None, process)
                    slot, opened = process.open(leg.players[number], leg.spec, number, on_tick)
                except BotFailure as failure:
                    if not self._fail(leg, process, failure):
                        return
                    self._pool.machine.health.examine(process.entrant, failure.message)
                else:
                    leg.places[number] = process, slot
                    leg.start(process.worker, process.entrant.name, slot, opened["hooks"])
        except NoRoom as no_room:
            self._remove(leg, no_room=no_room)
        leg.overhead += time.monotonic() - began

    def _process_for(self, bot: Entrant, leg: LegSpec) -> SharedProcess:
        held = self._by_bot.get(traits := self._pool.traits_of(bot), [])
        process = next((each for each in held if each.has_room and each.admits(leg)), None)
        if process is None:
            can_wait = len(self._legs) == 1
            process = self._pool.take(bot, leg, partial(self._check, None) if can_wait else None)
            self._processes[process] = None
            self._by_bot.setdefault(traits, []).append(process)
        return process

    def _fail(self, leg: _HeatLeg, process: SharedProcess, failure: BotFailure) -> bool:
        """The process that a leg was waiting for has stopped. Says whether the leg goes on."""
        goes_on = process.is_alone or not leg.can_be_replayed
        doomed = [leg] * (not goes_on)
        for other in self._legs.values():
            for number in [n for n, (its, _) in other.places.items() if its is process]:
                del other.places[number]
                doomed += [other] * (other is not leg)
        self._give_back(process)
        for other in doomed:
            self._remove(other)
        if goes_on:
            self._referees.fail(leg.number, failure)
        return goes_on

    def _remove(
        self, leg: _HeatLeg, *, has_ended: bool = False, no_room: NoRoom | None = None
    ) -> None:
        began, counted = time.monotonic(), self._legs.pop(leg.number).finish()
        self.games = self._referees.games()
        try:
            for number, part in enumerate(counted.players if has_ended else ()):
                if part.first_faults and number in leg.players:
                    messages = "\n".join(fault.message for fault in part.first_faults)
                    self._pool.machine.health.examine(leg.spec.entrants[number], messages)
        except NoRoom as error:
            no_room = error
        is_sound = has_ended
        for process, slot in leg.places.values():
            is_sound &= process.close(slot, partial(self._check, None, process))
            if not process.has_legs:
                self._give_back(process)
        if no_room and not leg.can_be_replayed:
            raise no_room
        if no_room or not (is_sound or (has_ended and not leg.can_be_replayed)):
            self._outcomes.append((leg.spec, no_room))
            return
        seconds = counted.seconds + leg.overhead + time.monotonic() - began
        for number, player in leg.players.items():
            counted.players[number].take_usage(player.used)
            seconds += player.used.play_seconds
        add_remedies(leg.spec, counted)
        self._outcomes.append(
            (leg.spec, replace(counted, protections=leg.protections, seconds=seconds))
        )

    def _give_back(self, process: SharedProcess) -> None:
        del self._processes[process]
        self._by_bot[process.traits].remove(process)
        self._pool.give_back(process)

    def _check(self, awaited: tuple[int, int] | None, loading: SharedProcess | None = None) -> None:
        """Hold its processes to the limits, apart from one that is being given an order."""
        place = self._legs[awaited[0]].places.get(awaited[1]) if awaited else None
        for process in self._processes:
            if process is not loading:
                process.check(awaited=place is not None and process is place[0])
        self.games = self._referees.games()
