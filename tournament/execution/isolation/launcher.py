"""How a process is started, watched and ended, whatever the platform."""

import os
import site
import socket
import sys
from pathlib import Path
from typing import NamedTuple, Protocol

import bscore


class Usage(NamedTuple):
    alive: bool
    #: Seconds, all threads together.
    cpu: float
    #: The share of the present moment that it is waiting by its own choice, and not for a core.
    idle: float
    #: Bytes in use, where no limit of the system's holds them down; else 0.
    memory: int


class Ending(NamedTuple):
    #: The exit code, or minus the signal.
    code: int
    #: Bytes, as the memory limit counts them.
    peak_memory: int


class Child(Protocol):
    #: Our ends of the pipes for its answers and its questions, if it does not play over its link.
    pipes: tuple[int, int] | None

    def usage(self) -> Usage: ...

    def cpu(self) -> float:
        """`usage().cpu`, at less cost."""

    def end(self) -> Ending:
        """Kill it, if it is still alive, and wait for it."""


class Launcher(Protocol):
    """Starts processes for one thread."""

    #: A private folder that goes when the launcher does.
    workspace: Path

    def launch(self, link: socket.socket, output: int, preload: tuple[str, ...]) -> Child:
        """Start a host that talks over `link` and prints to the descriptor `output`."""

    def close(self) -> None: ...


def host_command(module: str, *arguments: str) -> list[str]:
    """Runs `main` of a module of `bscore.tournament.host`, with the packages that we have."""
    packages = [str(Path(bscore.__file__).parent.parent)]
    if site.ENABLE_USER_SITE:
        packages.append(site.getusersitepackages())
    code = (
        f"import sys; sys.path += [path for path in {packages!a} if path not in sys.path];"
        "sys.stdout.reconfigure(errors='backslashreplace');"
        f"from bscore.tournament.host.{module} import main; main(*sys.argv[1:])"
    )
    # Not -I, which would ignore the fixed hash seed. Unbuffered, because a kill flushes nothing.
    return [sys.executable, "-s", "-P", "-u", "-X", "utf8", "-c", code, *arguments]


def host_environment() -> dict[str, str]:
    """Nothing of the organiser's but what Python and its numerical libraries need to start."""
    needed = ("LD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT", "OPENBLAS_CORETYPE")
    one_thread = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
    return {
        **{name: os.environ[name] for name in needed if name in os.environ},
        **dict.fromkeys(one_thread, "1"),
        "PYTHONHASHSEED": "0",
        # Each further arena would take 64 MiB of the memory limit.
        "MALLOC_ARENA_MAX": "1",
    }
