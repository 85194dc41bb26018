"""How a bot's process confines itself on Linux."""

import functools
import os
import resource
import sys
from pathlib import Path

from bscore.tournament.host.messages import Setup
from bscore.tournament.model import native

_MOST_DESCRIPTORS = 256

#: Besides Python itself: shared libraries, and the few facts that numerical packages look up.
_SYSTEM = (
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/nix/store",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/usr/share/zoneinfo",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/sys/devices/system/cpu",
)


def confine(setup: Setup) -> dict[str, bool]:
    _limit(resource.RLIMIT_AS, int(setup["limits"]["memory_limit"]))
    _limit(resource.RLIMIT_FSIZE, int(setup["limits"]["file_limit"]))
    _limit(resource.RLIMIT_NOFILE, _MOST_DESCRIPTORS)
    _limit(resource.RLIMIT_CORE, 0)
    roots = public_paths()
    readable = [path for root in roots for path in _without(root, setup["hidden"])]
    files = native.linux.restrict_files(
        [root for root in roots if root not in readable and root not in setup["hidden"]],
        [*readable, setup["folder"], "/proc/self/maps"],
        [setup["scratch"], os.devnull],
    )
    syscalls = native.linux.restrict_syscalls()
    return {"files": files, "network": syscalls, "processes": syscalls, "memory": True}


@functools.cache
def public_paths() -> list[str]:
    """Python, the installed packages and the system's libraries."""
    libraries = (f"{prefix}/lib" for prefix in (sys.prefix, sys.base_prefix))
    # In an editable install the harness is a link to a folder outside the package.
    paths = {*sys.path, *libraries, str(Path(__file__).parents[1]), *_SYSTEM}
    return sorted({str(Path(path).resolve()) for path in paths if path and Path(path).exists()})


def _without(root: str, hidden: list[str]) -> list[str]:
    """Paths that cover `root` but none of the hidden paths in it. Landlock can only allow."""
    if root in hidden:
        return []
    inside = [path for path in hidden if path.startswith(root + os.sep)]
    if not inside:
        return [root]
    children = (child for child in Path(root).iterdir() if not child.is_symlink())
    return [path for child in children for path in _without(str(child), inside)]


def _limit(kind: int, value: int) -> None:
    _, ceiling = resource.getrlimit(kind)
    value = value if ceiling == resource.RLIM_INFINITY else min(value, ceiling)
    resource.setrlimit(kind, (value, value))
