"""A bot's process as several legs share it: which it may take, and what each has used of it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from bscore.tournament.engine.isolation.process import (
    NOWHERE,
    Answer,
    BotProcess,
    BotTraits,
    Machine,
)
from bscore.tournament.engine.isolation.watchdog import Watchdog
from bscore.tournament.model import native
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.games import game_of
from bscore.tournament.model.hooks import Scope
from bscore.tournament.model.leg import LegSpec, PlayerResult
from bscore.tournament.model.native import BotFailure
from bscore.tournament.worker import messages
from bscore.tournament.worker.messages import Width

#: A process takes no further leg beside those that it has, once it has so many or so many bytes.
_MOST_LEGS, _LARGE = 128, 128 * 1024**2
#: If its packages take longer to import, a process may play any number of games with a line-up.
_SLOW_IMPORT = 0.5


@dataclass(eq=False)
class RemotePlayer:
    """An entrant in one leg, over all the processes that it has there."""

    #: Only what its processes used, and not what the referee counts.
    used: PlayerResult = field(default_factory=PlayerResult)
    loaded_too_long: bool = False


@dataclass
class _Slot:
    player: RemotePlayer
    watchdog: Watchdog
    #: The seconds for which the process had been waited for, before this leg.
    waited: float
    has_overlapped: bool


class SharedProcess(BotProcess):
    """Each of its legs has a slot, which is a small number."""

    def __init__(self, entrant: Entrant, traits: BotTraits, machine: Machine) -> None:
        self._slots: dict[int, _Slot] = {}
        #: The seeds of all its legs so far, and the tables that it has had with each line-up.
        self._seeds: set[str] = set()
        self._tables = Counter[tuple[str, ...]]()
        self._legs_opened, self._first_import = 0, 0.0
        self._is_marked = False
        #: How much it had printed when its last order was done, and the questions it has begun.
        self._printed = self._begun = 0
        super().__init__(entrant, traits, machine)

    @property
    def has_legs(self) -> bool:
        return bool(self._slots)

    @property
    def is_alone(self) -> bool:
        """Whether it has only ever had one leg, so that its faults are that leg's beyond doubt."""
        return self._legs_opened <= 1

    @property
    def has_room(self) -> bool:
        """Whether it can take a leg beside those that it has."""
        is_unreadable = self.traits.prints and not self._is_marked
        is_full = len(self._slots) >= _MOST_LEGS or self.memory > _LARGE
        return self.traits.width is Width.MANY and not (is_unreadable or is_full)

    def admits(self, leg: LegSpec) -> bool:
        """It never sees a deal twice, whatever it may have hidden from one leg for the next."""
        needs_fresh = self.traits.width is Width.FRESH or leg.watched
        return not (
            self.has_stopped or needs_fresh or leg.seed in self._seeds or self.is_spent_for(leg)
        )

    def is_spent_for(self, leg: LegSpec) -> bool:
        """Whether the leg would let it learn more of that line-up than one full leg could."""
        tables = self._tables[leg.line_up] + len(leg.seatings)
        return tables > native.MAX_TABLES and self.traits.packages_seconds <= _SLOW_IMPORT

    def open(
        self,
        player: RemotePlayer,
        leg: LegSpec,
        number: int,
        on_tick: Callable[[], None],
        *,
        screening: bool = False,
    ) -> tuple[int, messages.Opened]:
        """Load the bot as that player of the leg. Returns its slot, or else stops and raises."""
        self._note_output()
        if not self._slots:
            self._is_marked = screening or (self.traits.prints and self.traits.width is Width.MANY)
            self._is_marked &= not leg.watched
        self._legs_opened += 1
        self._seeds.add(leg.seed)
        self._tables[leg.line_up] += len(leg.seatings)
        watchdog = Watchdog(
            self._limits,
            self._child.cpu(),
            earlier_import=self._first_import,
            earlier_warm_ups=self._scratch_dir.progress().warm_up_cpu,
            excuses_warm_ups=not player.loaded_too_long,
        )
        slot = next(free for free in range(_MOST_LEGS + 1) if free not in self._slots)
        for other in self._slots.values():
            other.has_overlapped = True
        self._slots[slot] = _Slot(player, watchdog, self.worker.usage()[1], bool(self._slots))
        self._capture.open(slot, max(0, self._limits.output_limit - len(player.used.output)))
        game, began = game_of(leg.rules), self._child.cpu()
        order = messages.Open(
            open=slot,
            folder=self._folder,
            game=game.name,
            rules=game.arguments(leg.rules),
            seed=leg.globals_seed(number),
            marked=self._is_marked,
            screening=screening,
        )
        opened = self._order_for(slot, order, messages.Opened, watchdog, on_tick)
        if "hooks" not in opened:
            kind = "memory" if opened.get("out_of_memory") else "crash"
            raise self.fail(BotFailure(kind, opened.get("failure", "")))
        if self.is_alone:
            self._first_import = watchdog.load_seconds
        else:
            self.traits.packages_seconds = self._first_import - (self._child.cpu() - began)
        return slot, opened

    def look(self, slot: int) -> Scope:
        """The scope of the bot's state, from all that screening has seen in this process."""
        self._note_output()
        watchdog = Watchdog(self._limits, self._child.cpu())
        return self._order_for(slot, messages.Look(look=slot), Scope, watchdog, lambda: None)

    def close(self, slot: int, on_tick: Callable[[], None]) -> bool:
        """End a leg. Says whether it has gone as it would have alone, as far as can be told."""
        has_overlapped = self._slots[slot].has_overlapped
        self.check(is_due=not has_overlapped and not self.is_alone)
        if self.traits.width is Width.FRESH and not has_overlapped and not self.has_stopped:
            self.stop()
            del self._slots[slot]
            return True
        if self.has_stopped:
            del self._slots[slot]
            return self.is_alone
        self._note_output()
        self._record(slot, self._child.cpu())
        del self._slots[slot]
        try:
            watchdog = Watchdog(self._limits, self._child.cpu())
            width = self._order_for(NOWHERE, messages.Close(close=slot), Width, watchdog, on_tick)
            width = min(width, self._scratch_dir.width(self._child.pid))
        except BotFailure:
            width = Width.FRESH
        self.traits.width = min(self.traits.width, width)
        is_sound = not has_overlapped or (width is Width.MANY and not self._capture.has_strays)
        if not is_sound:
            self.stop()
        return is_sound

    def check(self, *, awaited: bool = False, is_due: bool = False) -> None:
        """Stop it if it has broken a limit.

        Unless it is `awaited`, it is sampled only once it has worked for part of a tick. A process
        that does no work cannot come nearer to a limit.
        """
        if self.has_stopped:
            return
        answered, waited = self.worker.usage()
        work = max(self._child.cpu() - self._sampled[0], waited - self._sampled[1])
        if not (awaited or is_due or work > self._machine.tick / 2):
            return
        usage, pending = self._sample(), self.worker.pending
        self._note_output()
        if pending and not usage.alive:
            self.fail(None)
            return
        # The bot can write its progress too, so believe no more than could be true.
        claim = self._scratch_dir.progress()
        self._begun = min(max(self._begun, claim.begun, answered + 1), answered + pending)
        progress = claim._replace(begun=self._begun, rows=min(claim.rows, pending))
        violation = None
        for number, slot in self._slots.items():
            its_own, _ = self.worker.usage(number)
            others = (self._begun if slot.has_overlapped else answered) - its_own
            verdict = slot.watchdog.judge_play(usage, progress, busy=pending > 0, others=others)
            violation = violation or verdict
        if violation := violation or self._judge_resources(usage):
            self.fail(BotFailure(*violation, self._begun - answered - 1 if pending else None))
        elif self._capture.has_strays:
            self.stop()

    def stop(self) -> None:
        try:
            if self._slots and not self.has_stopped:
                cpu = 0.0
                if self._ending is None:
                    cpu = self._child.cpu()
                    self._note_usage(self._child.usage())
                    self._end()
                self._capture.visit()
                for slot in self._slots:
                    self._record(slot, cpu)
        finally:
            super().stop()

    def _order_for(
        self,
        slot: int,
        order: messages.Order,
        expected: type[Answer],
        watchdog: Watchdog,
        on_tick: Callable[[], None],
    ) -> Answer:
        """What it prints meanwhile is that slot's."""
        self._capture.expect(slot)
        answer = self._order(order, expected, watchdog, on_tick, always_samples=self.is_alone)
        if not self._is_marked:
            self._capture.expect(next(iter(self._slots)) if len(self._slots) == 1 else None)
        self._printed = self._capture.size
        return answer

    def _note_output(self) -> None:
        self._capture.visit()
        self.traits.prints |= self._capture.size > self._printed and bool(self._slots)

    def _record(self, number: int, cpu: float) -> None:
        """Add what a leg has used of this process to its player's account."""
        slot = self._slots[number]
        used, watchdog = slot.player.used, slot.watchdog
        watchdog.note_warm_ups(self._scratch_dir.progress())
        meanwhile = self.worker.usage()[1] - slot.waited
        seconds = self.worker.usage(number)[1] if slot.has_overlapped else meanwhile
        used.play_seconds += seconds
        used.cpu += watchdog.deciding_cpu(cpu) * (seconds / meanwhile if meanwhile else 1)
        used.load_seconds = max(used.load_seconds, watchdog.load_seconds)
        used.peak_memory = max(used.peak_memory, self._peak_memory)
        used.imports = sorted({*used.imports, *self.imports()})
        used.written = sorted({*used.written, *self._scratch_dir.written()})
        used.output += self._tidy(self._capture.take_text(number))
        slot.player.loaded_too_long |= watchdog.loaded_too_long
