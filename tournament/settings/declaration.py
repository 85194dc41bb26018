"""How a setting is declared. Its reader, its flag and its help all come from this one record."""

from collections.abc import Callable, Iterator
from dataclasses import MISSING, dataclass, fields, replace
from typing import Any, get_args

from bscore.tournament.settings import units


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


SWITCH = Kind(units.switch, None)
TIME = Kind(units.duration, "TIME", units.show_duration)
BOTS = Kind(units.bots, "PATH", repeatable=True, is_path=True)


def number(least: int, most: int, metavar: str = "N") -> Kind:
    return Kind(units.whole(least, most), metavar)


def size(least: int = 0) -> Kind:
    return Kind(units.size(least), "SIZE", units.show_size)


def path(metavar: str) -> Kind:
    return Kind(units.path, metavar, is_path=True)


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
