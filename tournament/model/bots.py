"""A bot at each stage of its entry, and the parameters after its path."""

import ast
import os
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.hooks import Scope
from bscore.tournament.model.owners import Owner
from bscore.tournament.model.results import PassedOver
from bscore.tournament.model.seeds import derive

#: The file that makes a folder a bot.
FOLDER_MAIN = "bot.py"

HOUSE_PREFIX = "house:"

#: The keywords for `Bot(...)`: each name, and its value written as a Python literal.
Parameters = tuple[tuple[str, str], ...]
LONGEST = 1000
_KEYWORD = r"(?=\s*[^\W\d]\w*\s*=)"
_OPENERS = ("'", '"', "b'", 'b"', "(", "[", "{")
_BARE_TEXT = re.compile(r"[\w./-]+")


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
    #: Who sent it, if it came through intake.
    owner: Owner | None = None

    @property
    def main(self) -> Path:
        """The file to load."""
        return self.path / self.inner if self.path.is_dir() else self.path

    @property
    def main_from_parent(self) -> str:
        """The way to that file from the folder that holds the bot's own file or folder."""
        return self.main.relative_to(self.path.parent).as_posix()


@dataclass(frozen=True)
class Entrant:
    """A private copy of a bot's files, in the folder `snapshot_dir / digest`."""

    name: str
    snapshot_dir: Path
    #: A hash of the files' names and contents.
    digest: str
    #: The file to load, relative to the folder.
    main: str
    parameters: Parameters = ()
    #: The files of its copy that came from outside its own file or folder.
    shared: tuple[str, ...] = ()
    #: Like `digest`, but the same whichever line endings its Python files have.
    portable_digest: str = ""
    #: The installed top-level packages that it imported as it loaded.
    packages: tuple[str, ...] = ()
    #: Every top-level module that it looked for as it loaded, found or not.
    imports: tuple[str, ...] = ()
    #: The folder that holds its original file or folder, if that is on this machine.
    origin: Path | None = None
    #: Whether it is a single file, which is not given the neighbours that it has there.
    is_single: bool = False
    #: Whether its files are a house bot's, so that it is safe to run unconfined.
    is_house: bool = False
    #: Of its state, as screening found it.
    scope: Scope = Scope.GAME
    #: Whether it has the hook `observe`.
    observes: bool = False

    @property
    def folder(self) -> Path:
        return self.snapshot_dir / self.digest

    @cached_property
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
    #: The owners who have no bot, because intake refused what they sent.
    refused: list[Owner] = field(default_factory=list)


def splits(text: str) -> Iterator[tuple[str, str]]:
    """Each way of reading the text as a bot and its parameters, the shortest bot first."""
    for colon in re.finditer(f":{_KEYWORD}", text):
        yield text[: colon.start()], text[colon.end() :]


def read_parameters(text: str) -> Parameters:
    """In order of name, with each value in one spelling. A value that is no literal is text."""
    if len(text) > LONGEST:
        raise UsageError(f"a bot's parameters may take {LONGEST:,} characters, not {len(text):,}")
    found: dict[str, str] = {}
    pieces = re.split(f",{_KEYWORD}", text)
    while pieces:
        name, _, value = (part.strip() for part in pieces.pop(0).partition("="))
        if name in found:
            raise UsageError(f"the parameter {name} is given twice in {text}")
        # What looks like the next keyword may lie inside this value's quotes.
        for taken in range(len(pieces) + 1 if value.startswith(_OPENERS) else 1):
            if literal := _literal(",".join([value, *pieces[:taken]])):
                found[name] = literal
                del pieces[:taken]
                break
        else:
            found[name] = repr(value)
    return tuple(sorted(found.items()))


def full_name(name: str, parameters: Parameters) -> str:
    """The name of a bot that enters with these parameters. They can be read back from it."""
    spelt = ",".join(f"{keyword}={_shortest(value)}" for keyword, value in parameters)
    return f"{name}:{spelt}" if spelt else name


def bot_path(text: str) -> Path:
    """A `Path` that means what the text does, although paths tidy the slashes in them."""
    path = Path(text)
    for bot, written in splits(text):
        if str(path).endswith(written) or os.path.exists(text):  # noqa: PTH110 (it never raises)
            break
        spelt = ",".join(f"{name}={value}" for name, value in read_parameters(written))
        return Path(f"{bot}:" + spelt.replace("\\\\", r"\x5c").replace("/", r"\x2f"))
    return path


def _literal(text: str) -> str | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            # In brackets, a "#" is an error instead of the start of a comment.
            tree = ast.parse(f"({text})", mode="eval")
        ast.literal_eval(tree)
        return ast.unparse(tree) if text else None
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return None


def _shortest(literal: str) -> str:
    bare = literal.strip("'")
    return bare if _BARE_TEXT.fullmatch(bare) and _literal(bare) is None else literal
