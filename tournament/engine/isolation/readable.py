"""The files that every bot may read, on Linux: Python, its packages and the system's libraries.

Landlock can only allow, so a folder with something hidden in it is allowed piece by piece.
"""

import mimetypes
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

import bscore
from bscore.tournament.engine.isolation.launcher import ask_python
from bscore.tournament.entrants.source import may_be_bot
from bscore.tournament.model.errors import UsageError
from bscore.tournament.store.database import STORE_FILE

#: Besides Python itself: shared libraries, and the few facts that common packages look up.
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
    # Only links to the devices, which stay closed. onnxruntime looks here for a GPU.
    "/sys/bus/pci/devices",
    "/sys/class/drm",
    "/sys/class/accel",
    *mimetypes.knownfiles,
)

#: Folders that hold installed packages and nothing else, wherever they lie.
_SITES = ("site-packages", "dist-packages")

#: What installers put beside a package.
_COMPANIONS = (".dist-info", ".egg-info", ".libs")

#: How far below a project's folder to look for packages that have no `__init__.py`.
_NAMESPACE_DEPTH = 2


class ReadablePaths(NamedTuple):
    #: Where a bot's process looks for modules.
    path: list[Path]
    #: The folders that it may only list, and the paths that it may read.
    listable: list[Path]
    readable: list[Path]


def readable_paths(hidden: Iterable[str]) -> ReadablePaths:
    """What is left to bots when these paths are hidden, and the folders of runs too."""
    secrets = _Secrets(map(Path, hidden))
    path = [root for root in _import_path() if not secrets.covers(root.resolve())]
    whole = _installation(path)
    projects = {root.resolve() for root in path if root.exists()}
    projects = {root for root in projects if not any(map(root.is_relative_to, whole))}
    # In an editable install, these two are links to folders outside the package.
    linked = {(Path(bscore.__file__).parent / name).resolve() for name in ("tournament", "house")}
    parts = [part for project in projects for part in _importable(project, secrets)]
    secrets.find_runs([*parts, *linked])
    readable = {path for root in (*whole, *linked, *parts) for path in secrets.without(root)}
    listable = {*whole, *linked, *projects}
    return ReadablePaths(path, _outermost(listable - readable), _outermost(readable))


def refuse_if_readable(run: Path) -> None:
    """Python's own folders are too large to search for runs, so none may be put there."""
    resolved = run.resolve()
    for root in _installation(map(Path, sys.path)):
        if resolved.is_relative_to(root):
            raise UsageError(
                f"{run} lies in {root}, where the bots of any other run could read its seed: "
                "keep runs elsewhere"
            )


class _Secrets:
    """The hidden paths, indexed by the folders above them."""

    def __init__(self, hidden: Iterable[Path]) -> None:
        self._hidden: set[Path] = set()
        #: The names of the hidden paths in each folder that has one somewhere below it.
        self._stems: dict[Path, set[str]] = {}
        for path in hidden:
            self._add(path)

    def covers(self, root: Path) -> bool:
        """Whether all of a folder on the import path is hidden, and not only the bots in it."""
        return root in self._hidden and root not in self._stems

    def hides(self, path: Path) -> bool:
        """Whether it is hidden, or named like a backup or a compiled copy of something that is."""
        stems = self._stems.get(path.parent)
        is_copy = bool(stems and (path.name == "__pycache__" or _stem(path) in stems))
        return path in self._hidden or is_copy

    def is_field(self, folder: Path) -> bool:
        return folder in self._hidden

    def without(self, root: Path) -> Iterator[Path]:
        """Paths that cover `root` but nothing hidden in it."""
        if root in self._stems:
            for child in _children(root):
                if not self.hides(child):
                    yield from self.without(child)
        elif root not in self._hidden:
            yield root

    def find_runs(self, tops: list[Path]) -> None:
        """Hide the folder of every run below these."""
        for top in tops:
            for folder, subfolders, files in os.walk(top):
                if STORE_FILE in files:
                    self._add(Path(folder))
                    subfolders.clear()

    def _add(self, path: Path) -> None:
        self._hidden.add(path)
        for folder in path.parents:
            if folder in self._stems:
                break
            self._stems[folder] = set()
        if path.suffix == ".py":
            self._stems[path.parent].add(_stem(path))


def _import_path() -> list[Path]:
    """`sys.path` in a bot's process. Ours may have more, such as the folder of a script."""
    roots = ask_python("import json; print(json.dumps(sys.path))", list[str])
    return [Path(os.fsdecode(root.encode("utf-8", "surrogateescape"))) for root in roots]


def _installation(import_path: Iterable[Path]) -> set[Path]:
    """The folders that are readable whole."""
    prefixes = {sys.prefix, sys.base_prefix, sys.base_exec_prefix}
    libraries = (Path(prefix, name) for prefix in prefixes for name in ("lib", sys.platlibdir))
    sites = (root for root in import_path if root.name in _SITES or root.is_file())
    return {path.resolve() for path in (*libraries, *sites, *map(Path, _SYSTEM)) if path.exists()}


def _importable(folder: Path, secrets: _Secrets, depth: int = 0) -> Iterator[Path]:
    """The modules and packages in a folder of the organiser's own, which may hold much else."""
    children = [child for child in _children(folder) if not secrets.hides(child)]
    modules = [child for child in children if child.suffix in (".py", ".so")]
    if depth and any(module.suffix == ".py" and may_be_bot(module) for module in modules):
        return  # Not a package, but some other contest's entries.
    yield from modules
    for child in children:
        if child.name == "__pycache__":
            names = {_stem(module) for module in modules}
            yield from (compiled for compiled in _children(child) if _stem(compiled) in names)
        elif child.name.endswith(_COMPANIONS) or os.path.isfile(child / "__init__.py"):  # noqa: PTH113
            yield child
        elif depth < _NAMESPACE_DEPTH and child.name.isidentifier():
            is_run = os.path.exists(child / STORE_FILE)  # noqa: PTH110 (false if it is locked)
            if not is_run and not secrets.is_field(folder):
                yield from _importable(child, secrets, depth + 1)


def _children(folder: Path) -> list[Path]:
    """Without links, since allowing a link would allow whatever it leads to."""
    try:
        return [Path(entry) for entry in os.scandir(folder) if not entry.is_symlink()]
    except OSError:
        return []


def _stem(path: Path) -> str:
    """`a` for `a.py`, `a.py~`, `.a.py.swp`, `#a.py#` and `a.cpython-311.pyc`."""
    return path.name.lstrip(".#").partition(".")[0]


def _outermost(paths: set[Path]) -> list[Path]:
    """Each rule costs every process some time, so drop those that another implies."""
    return sorted(path for path in paths if paths.isdisjoint(path.parents))
