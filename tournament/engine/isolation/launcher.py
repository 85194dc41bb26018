"""How a process is started, watched and ended, whatever the platform."""

import json
import os
import site
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

import msgspec

import bscore
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.limits import Limits
from bscore.tournament.worker.messages import Ends, Places, worker_path

Answer = TypeVar("Answer")

#: Seconds for bscore's own part of a start, on a machine however busy.
START_TIMEOUT = 120

#: A heat has one core, so libraries are told to use one thread.
_THREAD_COUNTS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "NUMBA_NUM_THREADS",
    "LOKY_MAX_CPU_COUNT",
)

_FIXED = {
    "PYTHONHASHSEED": "0",
    # Each further arena would reserve 64 MiB, and keep memory that the others could use.
    "MALLOC_ARENA_MAX": "1",
    # Else JAX fails, or warns, as it looks for a TPU in the closed files of PCI devices.
    "JAX_PLATFORMS": "cpu",
    "PYTHONWARNINGS": "ignore:cloud_tpu_init failed",
    # Else joblib warns that it cannot start processes.
    "JOBLIB_MULTIPROCESSING": "0",
    # Else onnxruntime warns that it cannot keep an identifier for its telemetry.
    "ORT_DISABLE_TELEMETRY": "1",
    # For `getpass.getuser`, with which libraries name their caches.
    "USERNAME": "bot",
}
#: What a bot can do without each protection.
_WITHOUT = {
    "files": "read and write your files",
    "network": "use the network",
    "processes": "start, signal or inspect processes",
    "memory": "overrun their memory limit while the runner is held up",
}


@dataclass(frozen=True)
class SandboxConfig:
    """What a bot's process runs under."""

    limits: Limits
    #: Paths that no bot may read, even where they lie among the installed packages.
    hidden: tuple[str, ...]
    #: None requires it of all but the house bots.
    require_sandbox: bool | None
    #: The heats that this machine plays at once.
    jobs: int
    #: The most processes that one leg has.
    seats: int = 4

    def must_confine(self, bot: Entrant) -> bool:
        return not bot.is_house if self.require_sandbox is None else self.require_sandbox


def describe_missing(protections: Mapping[str, bool]) -> str | None:
    """What bots can do for want of these protections; None if they all hold."""
    gaps = ", ".join(_WITHOUT[name] for name, holds in protections.items() if not holds)
    needed = "that takes Linux 5.13 or later with Landlock, and files that need no root to read"
    return f"this system cannot fully confine bots ({needed}): they can {gaps}" if gaps else None


class Usage(NamedTuple):
    alive: bool
    #: Seconds, all threads together.
    cpu: float
    #: The share of the present moment that it is waiting by its own choice, and not for a core.
    idle: float
    #: Bytes in use, not merely reserved.
    memory: int
    threads: int = 1


class Ending(NamedTuple):
    #: The exit code, or minus the signal.
    code: int
    #: Bytes, where the launcher knows better than the samples of `Usage` do.
    peak_memory: int = 0


class SpawnRequest(NamedTuple):
    """What a launcher may prepare for, before a process is told which bot it runs."""

    sandbox: SandboxConfig
    #: Whether the bot is likely to import NumPy.
    with_numpy: bool
    #: Of its files, for a launcher that passes them.
    descriptors: tuple[int, ...]


class Child(Protocol):
    #: Our ends of its channel, which stay open until it is ended.
    ends: Ends
    #: Its id, if it was forked by a fork server; else 0.
    pid: int

    def usage(self) -> Usage: ...

    def cpu(self) -> float:
        """`usage().cpu`, which a launcher may have a cheaper way to read."""

    def pause(self) -> None: ...

    def resume(self) -> None:
        """It is to work for the calling thread now."""

    def end(self) -> Ending:
        """Kill it, if it is still alive, and wait for it."""


class Launcher(Protocol):
    """Starts processes for any number of threads."""

    #: A private folder that goes when the launcher does.
    workspace: Path
    #: The paths at which a process finds the descriptors that it needs. None if none is passed.
    passed_at: Places | None

    def prepare(self, request: SpawnRequest, /) -> None:
        """Begin what such a launch would wait for."""

    def launch(self, output: int, request: SpawnRequest, /) -> Child:
        """Start a worker that prints to the descriptor `output`."""

    def machine_memory(self) -> int: ...

    def close(self) -> None: ...


def worker_command(module: str, *arguments: str) -> list[str]:
    """Runs `main` of a module of `bscore.tournament.worker`."""
    code = (
        "sys.stdout.reconfigure(errors='backslashreplace');"
        f"from bscore.tournament.worker.{module} import main; main(*sys.argv[1:])"
    )
    return [*python_command(code), *arguments]


def python_command(code: str) -> list[str]:
    """Runs code, with `sys` imported, in an interpreter that has the packages that we have."""
    packages = [worker_path(Path(bscore.__file__).parent.parent)]
    if site.ENABLE_USER_SITE:
        packages.append(worker_path(site.getusersitepackages()))
    code = f"import sys; sys.path += [path for path in {packages!a} if path not in sys.path];{code}"
    # Not -I, which would ignore the fixed hash seed. Unbuffered, because a kill flushes nothing.
    return [sys.executable, "-s", "-P", "-u", "-X", "utf8", "-c", code]


def ask_python(code: str, answer: type[Answer], question: object = None) -> Answer:
    """Runs code as a bot's process would be run. It reads JSON, and prints it as its last line."""
    ran = subprocess.run(
        python_command(code),
        input=json.dumps(question).encode(),
        env=worker_environment(),
        capture_output=True,
        check=False,
    )
    try:
        return msgspec.convert(json.loads(ran.stdout.splitlines()[-1]), answer)
    except (ValueError, IndexError):
        reason = ran.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise TournamentError(f"cannot start Python for the bots: {reason}") from None


def worker_environment() -> dict[str, str]:
    """Nothing of the organiser's but what Python and its numerical libraries need to start."""
    needed = ("LD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT", "OPENBLAS_CORETYPE")
    environment = {name: os.environ[name] for name in needed if name in os.environ}
    if (folders := os.environ.get("PYTHONPATH")) and not sys.flags.ignore_environment:
        absolute = (str(Path(folder).absolute()) for folder in folders.split(os.pathsep))
        environment["PYTHONPATH"] = os.pathsep.join(absolute)
    return environment | dict.fromkeys(_THREAD_COUNTS, "1") | _FIXED
