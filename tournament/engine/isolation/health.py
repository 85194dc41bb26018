"""The machine's own shortcomings, which must never be put down to a bot.

A bot can raise any error that it likes, so its word is never enough: each is checked from here.
"""

import contextlib
import errno
import importlib.util
import logging
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from bscore.tournament.engine.isolation.launcher import SandboxConfig
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.errors import NoRoom, TournamentError
from bscore.tournament.model.units import show_size

#: The descriptors that the runner holds: in all, for each job, and for each bot's process.
_OWN_DESCRIPTORS, _JOB_DESCRIPTORS, _PROCESS_DESCRIPTORS = 96, 10, 10
#: The most that macOS grants, although it reports no ceiling.
_MACOS_DESCRIPTORS = 10_240
_NEARLY_FULL = 1024**2
log = logging.getLogger("bscore")


def missing_packages(names: Iterable[str]) -> list[str]:
    """Those of these top-level packages that are not installed here. None is imported."""

    def is_installed(name: str) -> bool:
        return name in sys.modules or importlib.util.find_spec(name) is not None

    return [name for name in names if not (name.isidentifier() and is_installed(name))]


def capacity(sandbox: SandboxConfig, processes: int) -> tuple[int, int]:
    """How many jobs fit, and how many of so many `processes` for each.

    The limit on open files is raised as far as they need, if that is allowed.
    """
    if sys.platform == "win32":
        return sandbox.jobs, processes
    import resource

    def descriptors(processes: int) -> int:
        return _JOB_DESCRIPTORS + _PROCESS_DESCRIPTORS * processes

    # Twice over, for whatever else this process has open.
    wanted = 2 * (_OWN_DESCRIPTORS + sandbox.jobs * descriptors(processes))
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    soft = wanted if soft == resource.RLIM_INFINITY else soft
    wanted = min(wanted, _MACOS_DESCRIPTORS if hard == resource.RLIM_INFINITY else hard)
    if soft < wanted:
        with contextlib.suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
    spare = soft - _OWN_DESCRIPTORS
    jobs = max(1, min(sandbox.jobs, spare // descriptors(sandbox.seats)))
    if jobs < sandbox.jobs:
        log.warning(
            "using --jobs %d, not %d, because only %d files may be open at once (ulimit -n)",
            *(jobs, sandbox.jobs, soft),
        )
    processes = min(processes, (spare // jobs - _JOB_DESCRIPTORS) // _PROCESS_DESCRIPTORS)
    if (tasks := resource.getrlimit(resource.RLIMIT_NPROC)[0]) != resource.RLIM_INFINITY:
        processes = min(processes, tasks // 8 // jobs)
    return jobs, max(processes, sandbox.seats)


class Health:
    """Decides whether a fault may be the machine's, and stops the run if so."""

    def __init__(self, sandbox: SandboxConfig, workspace: Path) -> None:
        self._workspace = workspace
        # Twice what the bots may keep, since a bot is stopped only after it has passed its limit.
        self._room = 2 * sandbox.jobs * sandbox.seats * sandbox.limits.scratch_allowed
        self._kills = _out_of_memory_kills()

    def examine(self, bot: Entrant, message: str) -> None:
        """Raise a `TournamentError` if the machine may have caused the fault with this message."""
        importlib.invalidate_caches()
        if missing := missing_packages(bot.packages):
            raise TournamentError(
                f"{bot.name} needs {', '.join(missing)}, which this machine does not have"
            )
        try:
            os.close(os.open(os.devnull, os.O_RDONLY))
            free = shutil.disk_usage(self._workspace).free
        except OSError as error:
            raise cannot_start(error) from None
        if free < (self._room if os.strerror(errno.ENOSPC) in message else _NEARLY_FULL):
            raise NoRoom(
                f"{tempfile.gettempdir()} is too full for the bots' scratch files: it has "
                f"{show_size(free)} free. Make room, or set TMPDIR to another folder"
            )

    def examine_kill(self, bot: Entrant) -> None:
        """The same for a process that was killed outright, and not by the runner."""
        if _out_of_memory_kills() > self._kills:
            raise TournamentError(
                f"the machine ran out of memory and killed {bot.name}: "
                "lower --jobs or --memory-limit"
            )


def cannot_start(error: OSError | RuntimeError) -> TournamentError:
    number = getattr(error, "errno", errno.EAGAIN)
    remedy = {
        errno.EMFILE: " (lower --jobs, or raise ulimit -n)",
        errno.EAGAIN: " (lower --jobs, or raise ulimit -u)",
        errno.ENOSPC: " (make room for temporary files, or set TMPDIR to another folder)",
    }.get(number or 0, "")
    reason = getattr(error, "strerror", None) or error
    kind = NoRoom if number == errno.ENOSPC else TournamentError
    return kind(f"cannot start a bot's process: {reason}{remedy}")


def _out_of_memory_kills() -> int:
    """The processes that Linux has killed for want of memory since it started."""
    try:
        return int(Path("/proc/vmstat").read_text().partition("\noom_kill ")[2].split()[0])
    except (OSError, IndexError):
        return 0
