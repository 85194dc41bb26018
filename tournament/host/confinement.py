"""How a template, and then each bot's process, confines itself on Linux."""

import contextlib
import os
import resource
import sys
from pathlib import Path

from bscore.tournament.host.messages import Charter, Setup
from bscore.tournament.model import native

assert sys.platform == "linux"

_MOST_DESCRIPTORS = 256

#: A file of Python's and one of ours, which stand for all that a bot may have to import.
_NEEDED = (os.__file__, __file__)

#: The addresses that a bot may reserve beyond its memory limit. The runner enforces the limit
#: itself. This only holds a runaway while the runner is suspended.
_SPARE_ADDRESSES = 16 * 1024**3


def confine_family(charter: Charter) -> None:
    """Do once, in the template, all that is the same for every bot."""
    limits = charter["limits"]
    _limit(resource.RLIMIT_AS, int(limits["memory_limit"]) + _SPARE_ADDRESSES)
    _limit(resource.RLIMIT_FSIZE, int(limits["file_limit"]))
    _limit(resource.RLIMIT_NOFILE, _MOST_DESCRIPTORS)
    _limit(resource.RLIMIT_CORE, 0)
    with contextlib.suppress(OSError):  # If the machine runs out of memory, bots go first.
        Path("/proc/self/oom_score_adj").write_text("1000")
    if charter["preload"]:
        # A bot names these modules, so their import must reach nothing that is private.
        readable = [*charter["readable"], charter["shelf"], "/proc"]
        writable = [charter["workspace"], os.devnull]
        native.linux.restrict_files(charter["listable"], readable, writable)
    native.linux.restrict_family()


def confine(charter: Charter, setup: Setup) -> dict[str, bool]:
    """Returns which protections hold."""
    # The system counts all of a user's threads together. Leave the runner some of them.
    tasks, _ = resource.getrlimit(resource.RLIMIT_NPROC)
    if tasks != resource.RLIM_INFINITY:
        _limit(resource.RLIMIT_NPROC, tasks - min(tasks // 4, 256))
    native.linux.drop_privileges([*_NEEDED, setup["folder"]])
    is_scratch_hidden = not os.path.exists(setup["scratch"] + "/../.")  # noqa: PTH110
    files = is_scratch_hidden & native.linux.restrict_files(
        charter["listable"],
        [*charter["readable"], setup["folder"], "/proc/self/maps"],
        [setup["scratch"], os.devnull],
    )
    syscalls = native.linux.restrict_syscalls()
    # Without Landlock, /proc is open, and other processes' memory with it.
    return {"files": files, "network": syscalls, "processes": syscalls and files, "memory": True}


def _limit(kind: int, value: int) -> None:
    _, ceiling = resource.getrlimit(kind)
    value = min(value, sys.maxsize if ceiling == resource.RLIM_INFINITY else ceiling)
    resource.setrlimit(kind, (value, value))
