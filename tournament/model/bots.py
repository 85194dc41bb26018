"""A bot at each stage of its entry."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn, Self

#: The file that makes a folder a bot.
FOLDER_MAIN = "bot.py"

HOUSE_PREFIX = "house:"

OPTIONAL_HOOKS = ("challenge", "observe")


@dataclass(frozen=True)
class Submission:
    """A bot's file or folder, where its author left it."""

    name: str
    path: Path

    @property
    def main(self) -> Path:
        """The file to load."""
        return self.path / FOLDER_MAIN if self.path.is_dir() else self.path


@dataclass(frozen=True)
class Entrant:
    """A private copy of a bot's files, in the folder `shelf / digest`."""

    name: str
    shelf: Path
    #: A hash of the files' names and contents.
    digest: str
    #: The file to load, relative to the folder.
    main: str
    #: Heavy modules that it imports, which its processes can start with.
    preload: tuple[str, ...] = ()

    @property
    def folder(self) -> Path:
        return self.shelf / self.digest


@dataclass(frozen=True)
class Rejection:
    """A bot that cannot play."""

    name: str
    #: One line.
    reason: str
    #: Its traceback and output, for its log.
    details: str = ""


def _pass_on(error: BaseException) -> NoReturn:
    raise error


@dataclass(frozen=True)
class LoadedBot:
    """A bot in this process, as the Rust loop uses it."""

    #: Gives the object whose methods play one table.
    new_player: Callable[[], object]
    #: The optional hooks that it has.
    hooks: tuple[str, ...]
    #: Describes an exception from a hook. By default it raises it instead, which ends the leg.
    explain: Callable[[BaseException], str] = _pass_on

    @classmethod
    def of(cls, player: object) -> Self:
        """A bot whose every table is played by this one object."""
        hooks = tuple(name for name in OPTIONAL_HOOKS if getattr(player, name, None))
        return cls(lambda: player, hooks)
