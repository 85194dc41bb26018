"""The folder of clean bots, which is kept up to date without harm to anyone else's files."""

import contextlib
import hashlib
import os
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from stat import S_IFDIR, S_IFMT, S_IFREG

from bscore.tournament.entrants.files import Refused
from bscore.tournament.entrants.ledger import Ledger, WrittenFile
from bscore.tournament.model.bots import FOLDER_MAIN
from bscore.tournament.model.owners import Owner
from bscore.tournament.store.disk import write_whole

_DRAFT = ".bscore-intake.tmp"
_BLOCKED = "neither a file nor free"


class Destination:
    """A file is ours only while it has content that the ledger lists for it.

    Each file is listed before it is written, so an intake that is cut short can be run again.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._ledger = Ledger(folder)
        self._written = self._ledger.written
        #: By their ids.
        self.owners = self._ledger.owners
        folder.mkdir(parents=True, exist_ok=True)

    def bots(self) -> list[str]:
        """The folders that hold files from an intake."""
        return list(filter(self.holds, self._written))

    def holds(self, bot: str) -> bool:
        return bool(self._written.get(bot))

    def wrote(self, bot: str, main: bytes) -> bool:
        return _hash(main) in self._written[bot].get(FOLDER_MAIN, ())

    def note(self, owner: Owner) -> None:
        self._ledger.append(owner)

    def rename(self, bot: str, name: str) -> bool:
        """Move a bot's folder with all that is in it, unless something is in the way."""
        if not self.holds(bot):
            return True
        if bot.casefold() != name.casefold() and os.path.lexists(self._folder / name):
            return False
        files = self._written[bot].items()
        self._ledger.append(*(WrittenFile(name, file, one) for file, some in files for one in some))
        with contextlib.suppress(FileNotFoundError):
            (self._folder / bot).rename(self._folder / name)
        del self._written[bot]
        return True

    def put(self, bot: str, files: Mapping[str, bytes]) -> list[str]:
        """Make the bot's folder hold these files. Returns those whose edits it kept instead."""
        written = self._written[bot]
        hashes = {name: _hash(content) for name, content in files.items()}
        changes, edited = [], []
        for name, wanted in hashes.items():
            present = self._hash_at(bot, name)
            if present == wanted:
                continue
            if present is None or present in written.get(name, ()):
                changes.append(name)
            elif wanted in written.get(name, ()):
                edited.append(name)
            else:
                raise Refused(
                    f"{self._folder / bot / name} is in the way, and intake did not write it "
                    "as it is: move it. The folder is left as it was"
                )
        self._remove(bot, [name for name in written if name not in files])
        self._ledger.append(*(WrittenFile(bot, name, hashes[name]) for name in changes))
        for name in changes:
            self._write(self._folder / bot / name, files[name])
        for name in files.keys() & written.keys():
            if hashes[name] in written[name]:
                written[name] = {hashes[name]}
        return edited

    def withdraw(self, bot: str) -> bool:
        """Remove what intake wrote for a bot. Returns whether its folder is gone."""
        self._remove(bot, list(self._written[bot]))
        return not (self._folder / bot).exists()

    def close(self) -> None:
        self._write(self._ledger.path, self._ledger.compacted())

    def _hash_at(self, bot: str, name: str) -> str | None:
        """The hash of the file there, None if the place is free, or else `_BLOCKED`.

        A place is free if only our own files are in the way, since those are removed first.
        """
        for place in reversed(PurePosixPath(name).parents):
            if (kind := _kind(self._folder / bot / place)) != S_IFDIR:
                return None if kind is None or self._is_ours(bot, str(place)) else _BLOCKED
        path = self._folder / bot / name
        if (kind := _kind(path)) == S_IFDIR:
            inside = (each for each in path.rglob("*") if _kind(each) != S_IFDIR)
            names = (each.relative_to(self._folder / bot).as_posix() for each in inside)
            return None if all(self._is_ours(bot, each) for each in names) else _BLOCKED
        if kind == S_IFREG:
            return _hash(path.read_bytes())
        return None if kind is None else _BLOCKED

    def _is_ours(self, bot: str, name: str) -> bool:
        digests = self._written[bot].get(name)
        return digests is not None and self._hash_at(bot, name) in digests

    def _remove(self, bot: str, names: list[str]) -> None:
        written = self._written[bot]
        for name in names:
            if self._is_ours(bot, name):
                (self._folder / bot / name).unlink()
                with contextlib.suppress(OSError):  # It stops at the first that is not empty.
                    for folder in Path(bot, name).parents[:-1]:
                        (self._folder / folder).rmdir()
            del written[name]

    def _write(self, path: Path, content: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, lambda file: file.write(content), draft=self._folder / _DRAFT)


def _kind(path: Path) -> int | None:
    """Its type, without following a link. None if nothing is there."""
    try:
        return S_IFMT(path.lstat().st_mode)
    except OSError:
        return None


def _hash(content: bytes) -> str:
    return hashlib.blake2b(content, digest_size=16).hexdigest()
