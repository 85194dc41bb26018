"""Which of a single-file bot's neighbours it may be given, when the organiser has not said."""

import re
from collections.abc import Collection
from enum import IntEnum
from functools import cache
from pathlib import Path

from bscore.tournament.entrants.files import File, is_skipped
from bscore.tournament.entrants.layouts import METADATA
from bscore.tournament.entrants.source import LONGEST_PARSED, has_entry_point, outline
from bscore.tournament.entrants.suspects import Form, form_of, holds_bot
from bscore.tournament.model.bots import FOLDER_MAIN

#: As a run's standard error and its results give it.
_SEED = re.compile(rb"^Seed \d+\r?$|[Ss]eed\W{1,9}\d{30}", re.MULTILINE)
_ADDRESS = re.compile(rb"@[\w-]+\.[a-z]{2}")
_BACKUP = re.compile(r"(~|\.(bak|old|orig|save|swp))$", re.IGNORECASE)


class Access(IntEnum):
    #: It is or may be a submission, a copy of one, or a secret of the organiser's.
    NEVER = 0
    #: It may be a helper, or a failed attempt at a bot, so only a bot that names it gets it.
    BY_NAME = 1
    #: It also goes to a bot that lists its folder or searches it.
    OPEN = 2


class Gate:
    """Judges files and folders, each one once."""

    def __init__(self, private: Collection[Path] = (), entered: Collection[Path] = ()) -> None:
        """`private` and `entered`, the submissions' paths, are resolved."""
        self._private = private
        self._entered = entered
        self._fields = {folder for path in entered for folder in path.parents}
        self.access = cache(self._access)
        self.contents = cache(self._contents)

    def _contents(self, path: Path, in_package: bool = False) -> list[Path]:
        """The files that go with a file or folder to a bot that names it."""
        if self.access(path, in_package) is Access.NEVER:
            return []
        if not path.is_dir():
            return [path]
        in_package = self._is_package(path)
        return [file for entry in _listed(path) for file in self.contents(entry, in_package)]

    def _access(self, path: Path, in_package: bool = False) -> Access:
        try:
            if path.is_symlink() or is_skipped(path) or path.resolve() in self._private:
                return Access.NEVER
            if path.is_dir():
                return self._to_folder(path)
            return self._to_file(path, in_package) if path.is_file() else Access.NEVER
        except OSError:
            return Access.NEVER

    def _to_folder(self, folder: Path) -> Access:
        if folder.resolve() in self._entered:
            return Access.NEVER
        is_package, entries = self._is_package(folder), _listed(folder)
        for path in filter(Path.is_file, entries):
            is_barred = self.access(path, is_package) is Access.NEVER
            # Whatever lies beside a bot's code may be a part of that bot.
            is_code = form_of(path.name) in (Form.MODULE, Form.NOTEBOOK) and not path.is_symlink()
            if path.name in (FOLDER_MAIN, METADATA) or (is_barred and is_code):
                return Access.NEVER
        is_open = all(self.access(path, is_package) is Access.OPEN for path in entries)
        return Access.OPEN if is_open else Access.BY_NAME

    def _to_file(self, path: Path, in_package: bool) -> Access:
        form = form_of(path.name)
        if form is Form.MODULE:
            if not has_entry_point(path):
                found = outline(path)
                is_table = path.stat().st_size > LONGEST_PARSED
                is_plain = is_table or (found and not found.makes_moves)
                return Access.OPEN if is_plain else Access.BY_NAME
            # In a package, or under a name that is never entered, `act` may be a helper's.
            is_helper = in_package or path.name.startswith("_")
            is_entered = path.resolve() in self._entered
            return Access.BY_NAME if is_helper and not is_entered else Access.NEVER
        with path.open("rb") as file:
            start = file.read(LONGEST_PARSED)
        if path.name == METADATA or _SEED.search(start) or holds_bot(File.at(path)):
            return Access.NEVER
        is_data = form in (Form.DATA, Form.ARCHIVE) and not _BACKUP.search(path.name)
        may_be_roster = b"\0" not in start and _ADDRESS.search(start)
        return Access.OPEN if is_data and not may_be_roster else Access.BY_NAME

    def _is_package(self, folder: Path) -> bool:
        return (folder / "__init__.py").exists() and folder.resolve() not in self._fields


def _listed(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if not is_skipped(path)]
