"""Values as people write them, and how a setting is declared.

A setting's reader, its flag and its help all come from its `Setting`. Each reader raises ValueError
with what it expected.
"""

import os
import re
import reprlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import MISSING, dataclass, fields, replace
from operator import index
from pathlib import Path
from typing import Any, SupportsIndex, TypeVar, get_args

from bscore.tournament.model.bots import bot_path
from bscore.tournament.model.errors import UsageError

Quantity = TypeVar("Quantity")

_SECONDS = {"us": 1e-6, "µs": 1e-6, "ms": 1e-3, "s": 1.0, "sec": 1.0, "min": 60.0, "": 1.0}
_BYTES = {
    "b": 1,
    **{f"{prefix}b": 1000**power for power, prefix in enumerate("kmgt", 1)},
    **{f"{prefix}ib": 1024**power for power, prefix in enumerate("kmgt", 1)},
    **{prefix: 1024**power for power, prefix in enumerate("kmgt", 1)},
    "": 1,
}
_QUANTITY = re.compile(r"(\d+\.?\d*(?:e[-+]?\d+)?|\.\d+)\s*([a-zµ]*)")
_WHOLE = re.compile(r"[-+]?(\d{1,40}|\d{1,3}([,_]\d{3}){1,13})")


def read_as(subject: str, read: Callable[[object], Quantity], value: object) -> Quantity:
    """Apply a reader. Its refusal names the `subject`, such as a flag."""
    try:
        return read(value)
    except ValueError as expected:
        raise UsageError(f"{subject} must be {expected}, not {reprlib.repr(value)}") from None


def whole(least: int, most: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        if isinstance(value, str) and _WHOLE.fullmatch(value.strip()):
            value = int(value.replace(",", ""))
        is_switch = isinstance(value, bool)
        if isinstance(value, SupportsIndex) and not is_switch and least <= index(value) <= most:
            return index(value)
        limit = f"{most:,}" if most < 2**64 else f"2**{most.bit_length()} - 1"
        raise ValueError(f"a whole number from {least:,} to {limit}")

    return read


def duration(value: object) -> float:
    """Seconds."""
    seconds = _quantity(value, _SECONDS)
    if not 1e-6 <= seconds <= 86_400:
        raise ValueError("a time from 1us to a day, such as 250ms or 2s")
    return round(seconds, 9)


def byte_count(least: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        count = _quantity(value, _BYTES)
        if not least <= count <= 1024**4:
            raise ValueError(f"a size from {show_size(least)} to 1TiB, such as 512MiB")
        return round(count)

    return read


def switch(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError("true or false")
    return value


def path(value: object) -> Path:
    if not isinstance(value, str | os.PathLike) or not str(value) or "\0" in str(value):
        raise ValueError("a path")
    return Path(os.path.expanduser(value))  # noqa: PTH111 (it leaves an unknown `~name` alone)


def paths(value: object) -> tuple[Path, ...]:
    return tuple(map(path, one_or_many(value)))


def bots(value: object) -> tuple[Path, ...]:
    """Paths that may end in parameters."""
    typed = (bot_path(each) if isinstance(each, str) else each for each in one_or_many(value))
    return tuple(map(path, typed))


def text(value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ValueError("some text")
    return value.strip()


def show_duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:g}s"
    return f"{seconds * 1e3:g}ms" if seconds >= 1e-3 else f"{seconds * 1e6:g}us"


def show_size(count: int) -> str:
    for power, unit in ((3, "GiB"), (2, "MiB"), (1, "KiB")):
        if count >= 1024**power:
            return f"{count / 1024**power:.4g}{unit}"
    return f"{count}B"


def about_seconds(seconds: float) -> str:
    return show_duration(float(f"{seconds:.2g}"))


def about_size(size: float) -> str:
    return show_size(round(size / 1024**2) * 1024**2)


def one_or_many(value: object) -> Iterable[object]:
    return value if isinstance(value, Iterable) and not isinstance(value, str) else [value]


def _quantity(value: object, units: Mapping[str, float]) -> float:
    """The value in the base unit, or -1 if it is not a quantity."""
    match = _QUANTITY.fullmatch(str(value).strip().lower().replace("\u03bc", "µ"))
    return float(match[1]) * units[match[2]] if match and match[2] in units else -1.0


@dataclass(frozen=True)
class Kind:
    """A sort of value, and how people write it."""

    #: Raises ValueError with what it expected.
    read: Callable[[object], object]
    #: Its placeholder in the help; None for a switch.
    metavar: str | None
    show: Callable[[Any], str] = str
    repeatable: bool = False
    #: Whether a config file gives it relative to its own folder.
    is_path: bool = False


SWITCH = Kind(switch, None)
TIME = Kind(duration, "TIME", show_duration)
BOTS = Kind(bots, "PATH", repeatable=True, is_path=True)


def number(least: int, most: int, metavar: str = "N") -> Kind:
    return Kind(whole(least, most), metavar)


def size(least: int = 0) -> Kind:
    return Kind(byte_count(least), "SIZE", show_size)


def location(metavar: str) -> Kind:
    return Kind(path, metavar, is_path=True)


@dataclass(frozen=True)
class Setting:
    kind: Kind
    help: str
    #: The default in words.
    default: str | None = None

    def with_default(self, value: object) -> "Setting":
        """The same, with words for its default if it had none and needs some."""
        if self.default or value is MISSING or value in (None, ()) or value is False:
            return self
        return replace(self, default="on" if value is True else self.kind.show(value))


def declared_in(record: type) -> Iterator[tuple[str, Setting]]:
    """The fields of a dataclass that are annotated with a `Setting`."""
    for field in fields(record):
        match get_args(field.type):
            case _, Setting() as setting:
                yield field.name, setting.with_default(field.default)


def flag(name: str) -> str:
    return "--" + name.rstrip("_").replace("_", "-")


def spelt(name: str, value: object) -> str:
    """A setting as it is typed on the command line."""
    if not isinstance(value, bool):
        return f"{flag(name)} {value}"
    opposite = name.removeprefix("no_") if name.startswith("no_") else f"no_{name}"
    return flag(name if value else opposite)
