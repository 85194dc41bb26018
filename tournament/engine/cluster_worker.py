"""What a Dask worker is sent, and how it plays that: with a `LocalExecutor`, as anywhere.

No message is pickled, because pickles of paths differ between systems and Python versions.
"""

import functools
import hashlib
import json
import re
import shutil
import tempfile
import threading
import time
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, Self

import distributed
import msgspec
from msgspec import Struct, msgpack

from bscore.tournament.engine.isolation.health import missing_packages
from bscore.tournament.engine.isolation.launcher import SandboxConfig
from bscore.tournament.engine.local import LocalExecutor
from bscore.tournament.entrants.files import write_files
from bscore.tournament.model.bots import Entrant, Rejection
from bscore.tournament.model.errors import SandboxMissing, TournamentError
from bscore.tournament.model.games import GAMES, Rules, RuleValues, game_of
from bscore.tournament.model.leg import LegResult, LegSpec, Seating
from bscore.tournament.schedule import TableRange
from bscore.tournament.store.records import native_build

#: An entrant's digest, and its files by their relative paths.
Files = tuple[str, dict[str, bytes]]
#: For each leg its result, or else why it would not come out here as on the organiser's machine.
Replies = list[LegResult | str]

#: Seconds without a leg after which a run's organiser is taken to have gone.
_ABANDONED = 600
_MISSING_MODULE = re.compile(r"No module named '(\w+)")
_OTHER_FIELDS = {field.name for field in fields(LegSpec)} - {"rules", "players", "seatings"}


class _SentLeg(Struct, array_like=True):
    """A `LegSpec`, with its players by name."""

    game: str
    rules: RuleValues
    players: list[str]
    seatings: TableRange | list[Seating]
    #: The other fields.
    rest: dict[str, Any]


class TaskMessage(Struct):
    """It holds the seed of each of its legs, and never that of the run."""

    sandbox: SandboxConfig
    entrants: dict[str, Entrant]
    legs: list[_SentLeg]

    @classmethod
    def of(cls, legs: Iterable[LegSpec], sandbox: SandboxConfig) -> Self:
        entrants: dict[str, Entrant] = {}
        sent = []
        for leg in legs:
            game, bots = game_of(leg.rules), leg.entrants.values()
            entrants |= {bot.name: bot for bot in bots}
            rest = {name: getattr(leg, name) for name in _OTHER_FIELDS}
            seatings = leg.seatings if isinstance(leg.seatings, TableRange) else list(leg.seatings)
            names = [bot.name for bot in bots]
            sent.append(_SentLeg(game.name, game.arguments(leg.rules), names, seatings, rest))
        return cls(
            sandbox, {name: replace(bot, origin=None) for name, bot in entrants.items()}, sent
        )

    def encode(self) -> bytes:
        """As JSON, which unlike MessagePack can hold a path that is not valid Unicode."""
        return json.dumps(msgspec.to_builtins(self, enc_hook=str)).encode()

    @classmethod
    def decode(cls, data: bytes) -> Self:
        return msgspec.convert(json.loads(data), cls, dec_hook=lambda _type, path: Path(path))


def decode_replies(data: bytes) -> Replies:
    return msgpack.decode(data, type=Replies, dec_hook=lambda _type, recordings: recordings)


class _Run:
    """One run's executor and entrants on this worker, kept from task to task."""

    def __init__(self, sandbox: SandboxConfig) -> None:
        worker = distributed.get_worker()
        self.snapshot_dir = Path(tempfile.mkdtemp(dir=worker.local_directory)).resolve()
        hidden = (*sandbox.hidden, str(self.snapshot_dir.parent))
        self.executor = LocalExecutor(replace(sandbox, hidden=hidden, jobs=worker.state.nthreads))
        self.tasks = 0
        self.last_used = time.monotonic()
        self._name = f"the worker {worker.name}"
        self._screened: dict[str, Entrant | Rejection] = {}

    def play(self, message: TaskMessage) -> Replies:
        try:
            legs = [self._leg(sent, message.entrants) for sent in message.legs]
            results = iter(
                self.executor.play_heat([leg for leg in legs if isinstance(leg, LegSpec)])
            )
        except SandboxMissing:
            return [f"{self._name} has no sandbox"] * len(message.legs)
        return [leg if isinstance(leg, str) else self._vouch_for(next(results)) for leg in legs]

    def is_abandoned(self) -> bool:
        return not self.tasks and time.monotonic() - self.last_used > _ABANDONED

    def _leg(self, sent: _SentLeg, entrants: Mapping[str, Entrant]) -> LegSpec | str:
        rules, players = GAMES[sent.game].rules(**sent.rules), []
        for bot in (self._screen(entrants[name], rules) for name in sent.players):
            if isinstance(bot, Rejection):
                return f"{self._name} cannot load {bot.name}: {bot.reason}"
            players.append(bot)
        return LegSpec(rules, players, sent.seatings, **sent.rest)

    def _vouch_for(self, result: LegResult) -> LegResult | str:
        if module := _module_that_was_missed(result):
            return f"{self._name} lacks {module}, which a bot imports as it plays"
        return result

    def _screen(self, bot: Entrant, rules: Rules) -> Entrant | Rejection:
        if bot.name not in self._screened:
            if missing := missing_packages(bot.packages):
                return Rejection(bot.name, f"{missing[0]} is not installed there")
            copy = replace(bot, snapshot_dir=self.snapshot_dir)
            [self._screened[bot.name]] = self.executor.screen([copy], rules)
        return self._screened[bot.name]


_runs: dict[str, _Run] = {}
_lock = threading.Lock()


def play(build: str, name: str, data: bytes, *files: Files) -> bytes:
    """One task of the named run. Nothing is decoded until the builds are known to match."""
    check_build(build)
    message = TaskMessage.decode(data)
    for stale in [other for other, run in _runs.copy().items() if run.is_abandoned()]:
        leave(stale)
    with _lock:
        run = _runs[name] = _runs.get(name) or _Run(message.sandbox)
        for digest, contents in files:
            if not (run.snapshot_dir / digest).exists():
                write_files(contents, run.snapshot_dir / digest)
        run.tasks += 1
    try:
        return msgpack.encode(run.play(message), enc_hook=list)
    finally:
        with _lock:
            run.tasks -= 1
            run.last_used = time.monotonic()


def check_build(build: str) -> None:
    if build != whole_build():
        raise TournamentError(
            f"part of the cluster has bscore {whole_build()}, but this is {build}: "
            "install the same commit everywhere"
        )


def hold(value: object) -> object:
    """As a task, a value can be sent again when the workers that held it are lost."""
    return value


def leave(name: str) -> None:
    """Stop a run's legs on this worker, and remove its processes and files."""
    if run := _runs.pop(name, None):
        run.executor.close()
        shutil.rmtree(run.snapshot_dir, ignore_errors=True)


def _module_that_was_missed(result: LegResult) -> str | None:
    """A module that a bot failed to import, and that this worker really lacks."""
    faults = (fault for part in result.players for fault in part.first_faults)
    named = (name for fault in faults for name in _MISSING_MODULE.findall(fault.summary))
    return next(iter(missing_packages(list(named))), None)


def whole_build() -> str:
    """Tells apart builds of bscore that have one version number, the harness included."""
    return f"{native_build()}.{_harness_hash()}"


@functools.cache
def _harness_hash() -> str:
    harness = Path(__file__).parents[1]
    digest = hashlib.blake2b(digest_size=6)
    for file in sorted(harness.rglob("*.py"), key=Path.as_posix):
        digest.update(file.read_bytes().replace(b"\r", b""))
    return digest.hexdigest()
