"""A bot at each stage of its entry."""

from dataclasses import dataclass
from pathlib import Path

from bscore.tournament.model.results import PassedOver
from bscore.tournament.model.seeds import derive

#: The file that makes a folder a bot.
FOLDER_MAIN = "bot.py"

HOUSE_PREFIX = "house:"

#: The keywords for `Bot(...)`: each name, and its value written as a Python literal.
Parameters = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Submission:
    """A bot's file or folder, where its author left it."""

    name: str
    #: For a zip, the folder into which it was unpacked, which lasts as long as this process.
    path: Path
    parameters: Parameters = ()
    #: The file to load from a folder, which may lie under wrapping folders.
    inner: str = FOLDER_MAIN
    #: The zip that it came in.
    archive: Path | None = None
    #: Why its zip could not be unpacked. It is rejected for this reason.
    refusal: str | None = None
    #: Whether it lies in a run's copy, all of which is its own.
    kept: bool = False

    @property
    def main(self) -> Path:
        """The file to load."""
        return self.path / self.inner if self.path.is_dir() else self.path


@dataclass(frozen=True)
class Entrant:
    """A private copy of a bot's files, in the folder `shelf / digest`."""

    name: str
    shelf: Path
    #: A hash of the files' names and contents.
    digest: str
    #: The file to load, relative to the folder.
    main: str
    #: The installed modules that it imports, in order, which its processes can start with.
    preload: tuple[str, ...] = ()
    parameters: Parameters = ()
    #: The files of its copy that came from outside its own file or folder.
    shared: tuple[str, ...] = ()
    #: Like `digest`, but the same whichever line endings its Python files have.
    portable_digest: str = ""
    #: The installed top-level packages that it imported as it loaded.
    packages: tuple[str, ...] = ()
    #: Every top-level module that it looked for as it loaded, found or not.
    imports: tuple[str, ...] = ()
    #: Where the original of a single file lies, among neighbours that it is not given.
    source_folder: Path | None = None
    #: Whether its files are a house bot's, so that it is safe to run unconfined.
    is_house: bool = False

    @property
    def folder(self) -> Path:
        return self.shelf / self.digest

    @property
    def identity(self) -> str:
        """A hash of its files and parameters, which is the same in a checkout on any system."""
        return derive(self.portable_digest or self.digest, self.parameters).hex()[:32]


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
