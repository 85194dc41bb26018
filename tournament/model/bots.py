"""A bot at each stage of its entry."""

from dataclasses import dataclass
from pathlib import Path

from bscore.tournament.model.results import PassedOver

#: The file that makes a folder a bot.
FOLDER_MAIN = "bot.py"

HOUSE_PREFIX = "house:"

#: The keywords for `Bot(...)`: each name, and its value written as a Python literal.
Parameters = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Submission:
    """A bot's file or folder, where its author left it."""

    name: str
    path: Path
    parameters: Parameters = ()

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
    parameters: Parameters = ()
    #: The files of its copy that came from outside its own file or folder.
    shared: tuple[str, ...] = ()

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


@dataclass(frozen=True)
class Found:
    """What some paths hold."""

    bots: list[Submission]
    #: Whatever could be someone's entry but was not entered.
    passed_over: list[PassedOver]
    #: How a path was read, where its owner may have meant something else.
    warnings: list[str]
