"""Notes the versions of what each leg's bots imported, and finds the legs that are out of date."""

import hashlib
import logging
import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath

from bscore.tournament.engine.isolation.launcher import ask_python, worker_environment
from bscore.tournament.entrants.files import is_hidden, is_skipped
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.text import counted, some_of
from bscore.tournament.store.database import Store
from bscore.tournament.store.records import StoredLeg, native_build
from bscore.tournament.worker.imports import SOLVER, is_standard

log = logging.getLogger("bscore")
_LOCATE = """
import importlib.util, json
def places(name):
    try:
        spec = importlib.util.find_spec(name)
        return list(spec.submodule_search_locations or [spec.origin] * spec.has_location)
    except Exception:
        return []
print(json.dumps({name: places(name) for name in json.load(sys.stdin)}))
"""
#: A compiled library larger than this counts by its size alone. PyTorch has gigabytes of them.
_LARGEST_LIBRARY_READ = 8 * 1024**2
_BLOCK = 1024**2
_LIBRARY = re.compile(r"\.(so(\.[\d.]+)?|dll|dylib|pyd|a|lib)$")


class ImportVersions:
    def __init__(self, entrants: Mapping[str, Entrant], versions: dict[str, str]) -> None:
        """It adds to the `versions` that are known."""
        self._entrants, self._versions = entrants, versions
        self._outside = cache(self._outside_modules)
        # Before any leg, so that no leg is taken to have met a change that came after it.
        self._present(name for bot in entrants for name in self._outside(bot, ()))

    def note(self, leg: StoredLeg) -> None:
        """Fill in the versions, for a leg that has just been played or is from before them."""
        for bot, player in zip(leg.bots, leg.players, strict=True):
            player.imports = self._present(self._outside(bot, (*(player.imports or ()),)))
            if SOLVER in player.imports:
                player.imports[SOLVER] = leg.build or ""

    def fresh_legs(self, store: Store) -> Iterator[StoredLeg]:
        """The stored legs that still count. The others are set aside, and the reason is given."""
        stale: defaultdict[str, set[str]] = defaultdict(set)
        users: defaultdict[str, set[str]] = defaultdict(set)
        for key, leg in store.legs():
            if any(player.imports is None for player in leg.players):
                self.note(leg)
                store.amend(key, leg)
            changes = list(self._changes(leg))
            for bot, module in changes:
                stale[module].add(key)
                users[module].add(bot)
            if changes:
                store.set_aside(key)
            else:
                yield leg
        store.commit()
        for module, keys in sorted(stale.items()):
            log.warning(
                "%s has changed, so %s of %s will be played again",
                "bscore's native solver" if module == SOLVER else f"the module {module}",
                counted(len(keys), "stored leg"),
                some_of(sorted(users[module])),
            )

    def _changes(self, leg: StoredLeg) -> Iterator[tuple[str, str]]:
        for bot, player in zip(leg.bots, leg.players, strict=True):
            if player.imports and (present := self._present(player.imports)) != player.imports:
                yield from ((bot, name) for name, _ in present.items() - player.imports.items())

    def _present(self, modules: Iterable[str]) -> dict[str, str]:
        names = list(modules)
        self._versions |= versions_of({*names} - self._versions.keys())
        return {name: self._versions[name] for name in names}

    def _outside_modules(self, name: str, in_play: tuple[str, ...]) -> list[str]:
        """What a bot imported that is not its own, and so is not in its digest."""
        bot = self._entrants[name]
        home = bot.folder / PurePosixPath(bot.main).parent
        own = {path.stem for path in home.iterdir() if path.suffix == ".py" or path.is_dir()}
        modules = {*bot.imports, *in_play} - own | {*bot.packages}
        return sorted(module for module in modules if module == SOLVER or can_change(module))


def can_change(module: str) -> bool:
    """Whether it is anything but a module of Python's own that nothing on `PYTHONPATH` shadows."""
    if not module.isidentifier():
        return False
    if not is_standard(module):
        return True
    folders = filter(None, worker_environment().get("PYTHONPATH", "").split(os.pathsep))
    names = f"{module}.py", f"{module}/__init__.py"
    return any(os.path.exists(Path(folder, name)) for folder in folders for name in names)  # noqa: PTH110


def versions_of(modules: Collection[str]) -> dict[str, str]:
    """Of these top-level modules. One that is not installed has the empty version."""
    names = sorted({*modules} - {SOLVER})
    places = ask_python(_LOCATE, dict[str, list[str]], names) if names else {}
    hashes = {name: _hash(map(Path, found)) if found else "" for name, found in places.items()}
    return hashes | {name: native_build() for name in modules if name == SOLVER}


def _hash(places: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for place in places:
        for name, file in _files(place):
            digest.update(os.fsencode(name) + b"\0")
            with suppress(OSError):  # What we cannot read, no bot can.
                digest.update(b"%d\0" % (size := file.stat().st_size))
                if size <= _LARGEST_LIBRARY_READ or not _LIBRARY.search(name):
                    with file.open("rb", buffering=0) as stream:
                        while block := stream.read(min(size, _BLOCK)):
                            digest.update(block)
    return digest.hexdigest()[:12]


def _files(place: Path, name: str = "") -> Iterator[tuple[str, Path]]:
    """Each with its name under the module, which is the same wherever that is installed."""
    if not place.is_dir():
        # A module in a zip counts by the whole zip.
        yield from (("", path) for path in (place, *place.parents) if path.is_file())
        return
    with suppress(OSError):
        for entry in sorted(os.scandir(place), key=lambda entry: entry.name):
            path, inner = place / entry.name, f"{name}/{entry.name}"
            if entry.is_file() and not is_hidden(entry.name):
                yield inner, path
            elif entry.is_dir(follow_symlinks=False) and not is_skipped(path):
                yield from _files(path, inner)
