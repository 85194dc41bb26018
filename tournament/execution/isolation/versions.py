"""The version of a module as a bot would import it: a hash of its files. Nothing is imported."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from bscore.tournament.entrants.files import is_hidden, is_skipped
from bscore.tournament.execution.isolation.launcher import ask_python, host_environment
from bscore.tournament.host.imports import is_standard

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


def can_change(module: str) -> bool:
    """Whether it is anything but a module of Python's own that nothing on `PYTHONPATH` shadows."""
    if not module.isidentifier():
        return False
    if not is_standard(module):
        return True
    folders = filter(None, host_environment().get("PYTHONPATH", "").split(os.pathsep))
    names = f"{module}.py", f"{module}/__init__.py"
    return any(os.path.exists(Path(folder, name)) for folder in folders for name in names)  # noqa: PTH110


def versions_of(modules: Iterable[str]) -> dict[str, str]:
    """Of these top-level modules. One that is not installed has the empty version."""
    names = sorted(modules)
    places = ask_python(_LOCATE, dict[str, list[str]], names) if names else {}
    return {name: _hash(map(Path, found)) if found else "" for name, found in places.items()}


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
