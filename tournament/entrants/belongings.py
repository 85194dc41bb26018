"""Which files are a bot's to use.

A folder bot has its whole folder. A single file has those of its neighbours that are not bots and
that it could reach by name. Leaving out the rest keeps a bot in a busy folder cheap to copy, and
keeps its stored results when an unrelated file beside it changes.
"""

import fnmatch
import functools
import os
import re
from collections.abc import Iterator
from pathlib import Path

from bscore.tournament.entrants.discovery import is_bot_folder
from bscore.tournament.entrants.source import LONGEST_PARSED, is_python, may_be_bot, outline
from bscore.tournament.storage.store import STORE_FILE

_CLUTTER = {"__pycache__", "__MACOSX"}
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|%\d*[sdi]")
_PATH_LIKE = re.compile(r"[\w./-]+\.\w+")


class Refused(Exception):
    """The files cannot be taken."""


def folder_files(folder: Path) -> Iterator[Path]:
    """Every file of a folder bot."""
    for path in _entries(folder):
        if path.is_symlink() and not _is_file_within(path, folder):
            raise Refused(f"{path.name} is a link that does not lead to a file beside or below it")
        if path.is_dir():
            yield from folder_files(path)
        elif path.is_file():
            yield path


class Neighbourhood:
    """The files that the single-file bots of one folder share."""

    def __init__(self, folder: Path, private: frozenset[Path]) -> None:
        self._folder = folder
        self._private = private

    def files_for(self, bot: Path) -> Iterator[Path]:
        """The bot's file, then whatever it mentions, and whatever that mentions in turn."""
        unclaimed = [path for path in self._shared if path != bot]
        unread = [bot]
        yield bot
        while unread and unclaimed:
            mentions = _mentions(unread.pop())
            for neighbour in [path for path in unclaimed if _is_meant(path, mentions)]:
                unclaimed.remove(neighbour)
                for file in self._files_under(neighbour):
                    unread.append(file)
                    yield file

    @functools.cached_property
    def _shared(self) -> list[Path]:
        return self._shared_in(self._folder)

    def _shared_in(self, folder: Path) -> list[Path]:
        # In a package, a module that defines `act` is a helper and not an entry.
        in_package = folder != self._folder and (folder / "__init__.py").exists()
        return [
            path
            for path in _entries(folder)
            if not path.is_symlink()
            and path.resolve() not in self._private
            and not is_bot_folder(path)
            and (in_package or not may_be_bot(path))
        ]

    def _files_under(self, path: Path) -> Iterator[Path]:
        if path.is_dir():
            for entry in self._shared_in(path):
                yield from self._files_under(entry)
        elif path.is_file():
            yield path


def _entries(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in _CLUTTER:
            continue
        if path.is_dir() and not os.access(path, os.R_OK | os.X_OK):
            continue
        if not any((path / mark).exists() for mark in (STORE_FILE, "pyvenv.cfg")):
            yield path


def _is_file_within(link: Path, folder: Path) -> bool:
    return link.is_file() and link.resolve().is_relative_to(folder.resolve())


def _mentions(file: Path) -> set[str]:
    """The names, and patterns for names, of what a file may go on to open."""
    texts: frozenset[str] = frozenset()
    if not is_python(file):
        texts = _named_in_data(file)
    elif found := outline(file):
        texts = found.mentions | {"*"} if found.lists_files else found.mentions
    elif file.stat().st_size > LONGEST_PARSED:
        texts = frozenset("*")
    parts = (part for text in texts if len(text) < 255 for part in re.split(r"[/\\]", text))
    return {_PLACEHOLDER.sub("*", part) for part in parts if not _PLACEHOLDER.fullmatch(part)}


def _named_in_data(file: Path) -> frozenset[str]:
    with file.open("rb") as data:
        text = data.read(LONGEST_PARSED).decode("utf-8", "replace")
    if "\ufffd" in text or "\0" in text:
        return frozenset({"*.py"})  # A pickle needs the modules of its classes.
    return frozenset(name for word in text.split() for name in _PATH_LIKE.findall(word[:255]))


def _is_meant(path: Path, mentions: set[str]) -> bool:
    name = path.name
    if name in mentions or name.partition(".")[0] in mentions:
        return True
    # A piece of a name, such as "table_" or ".csv", is how code builds the whole.
    is_data = path.is_file() and not is_python(path)
    return any(
        fnmatch.fnmatchcase(name, mention) or (is_data and mention in name)
        for mention in mentions
        if len(mention) > 2 or mention == "*"
    )
