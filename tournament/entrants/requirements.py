"""The packages that bots' `requirements.txt` files ask for and that are not installed."""

import functools
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from bscore.tournament.model.bots import Submission
from bscore.tournament.model.text import counted, some_of

REQUIREMENTS = "requirements.txt"

_LONGEST = 256 * 1024
_LONGEST_LINE = 500
#: A comment, or pip's options after a requirement.
_TAIL = re.compile(r"(^|\s)(#|--|\\$).*")
_MOST_SHOWN = 30


def not_installed(bots: Iterable[Submission]) -> dict[str, list[str]]:
    """The bots that ask for each such package, with the package that most ask for first."""
    askers = defaultdict(list)
    for bot in bots:
        folders = {bot.path, bot.main.parent} if bot.path.is_dir() else ()
        asked = {name for folder in folders for name in _names_in(folder / REQUIREMENTS)}
        for name in sorted(asked - _installed() if asked else ()):
            askers[name].append(bot.name)
    return dict(sorted(askers.items(), key=lambda item: (-len(item[1]), item[0])))


def describe_not_installed(askers: Mapping[str, Sequence[str]]) -> Iterator[str]:
    if askers:
        yield f"Named in a {REQUIREMENTS}, but not installed (bscore installs nothing):"
    for name, bots in list(askers.items())[:_MOST_SHOWN]:
        yield f"  {name}: {some_of(bots, 3)}"
    if len(askers) > _MOST_SHOWN:
        yield f"  and {counted(len(askers) - _MOST_SHOWN, 'more package')}, which --json lists"


def _names_in(file: Path) -> Iterator[str]:
    if not file.is_file() or file.is_symlink():
        return
    from packaging.requirements import Requirement

    data = b""
    with suppress(OSError), file.open("rb") as stream:
        data = stream.read(_LONGEST)
    # Requirements are ASCII, so this also reads the UTF-16 that `pip freeze` gives in PowerShell.
    for line in data.replace(b"\0", b"").decode("ascii", "ignore").splitlines():
        # An option, a path or an address names no package.
        with suppress(ValueError, KeyError, RecursionError):
            wanted = Requirement(_TAIL.sub("", line[:_LONGEST_LINE]))
            if wanted.marker is None or wanted.marker.evaluate():
                yield _normal(wanted.name)


@functools.cache
def _installed() -> set[str]:
    """With the standard modules, which beginners list too."""
    import importlib.metadata  # Slow to import, as `packaging` is, and few bots have requirements.

    names = (package.metadata["Name"] or "" for package in importlib.metadata.distributions())
    return set(map(_normal, (*names, *sys.stdlib_module_names)))


def _normal(name: str) -> str:
    from packaging.utils import canonicalize_name

    return canonicalize_name(name)
