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
_LIBRARY = re.compile(r"\.(so(\.[\d.]+)?|dll|dylib|pyd|a|lib)$")


def can_change(module: str) -> bool:
    """Whether it is anything but a module of Python's own that nothing on `PYTHONPATH` shadows."""
    if not (module.isidentifier() and is_standard(module)):
        return module.isidentifier()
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
        for file in _files(place):
            digest.update(os.fsencode(Path(os.path.relpath(file, place)).as_posix()) + b"\0")
            with suppress(OSError):  # What we cannot read, no bot can.
                digest.update(b"%d\0" % (size := file.stat().st_size))
                if size <= _LARGEST_LIBRARY_READ or not _LIBRARY.search(file.name):
                    with file.open("rb") as stream:
                        hashlib.file_digest(stream, lambda: digest)
    return digest.hexdigest()[:12]


def _files(place: Path) -> Iterator[Path]:
    if not place.is_dir():
        # A module in a zip counts by the whole zip.
        yield from (path for path in (place, *place.parents) if path.is_file())
    for folder, subfolders, names in os.walk(place):
        subfolders[:] = sorted(name for name in subfolders if not is_skipped(Path(folder, name)))
        paths = (Path(folder, name) for name in sorted(names) if not is_hidden(name))
        yield from filter(os.path.isfile, paths)
