"""A bot's files, wherever they lie, and the limits on them."""

import atexit
import functools
import hashlib
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NoReturn

from bscore.tournament.model.units import show_size
from bscore.tournament.store.database import STORE_FILE
from bscore.tournament.store.disk import temporary_folder

MOST_FILES = 10_000
MOST_BYTES = 256 * 1024**2

#: A folder with one of these in it is a run or a virtual environment, and no part of a bot.
FOREIGN_MARKS = (STORE_FILE, "pyvenv.cfg")

_CLUTTER = {"__pycache__", "__MACOSX"}


class Refused(Exception):
    """The files cannot be taken."""


@dataclass(frozen=True)
class File:
    """A file in a folder or an archive, not yet read."""

    #: Its relative path, with forward slashes.
    name: str
    size: int = 0
    #: Raises `Refused` or `OSError`.
    read: Callable[[], bytes] = bytes
    #: Whether it only marks the place of something that is never copied, or of an empty folder.
    skipped: bool = False
    #: Whether its archive spelt its name in an encoding that it does not state.
    name_is_guessed: bool = False

    @classmethod
    def at(cls, path: Path, name: str | None = None) -> "File":
        return cls(name or path.name, path.stat().st_size, path.read_bytes)

    @classmethod
    def holding(cls, name: str, content: bytes) -> "File":
        return cls(name, len(content), lambda: content)

    @classmethod
    def refused(cls, name: str, reason: str) -> "File":
        return cls(name, read=partial(_refuse, reason))

    def named(self, name: str) -> "File":
        return replace(self, name=name)


def is_hidden(name: str) -> bool:
    return name.startswith(".") or name in _CLUTTER


def is_skipped(path: Path) -> bool:
    """Whether a file or folder is never part of a bot."""
    if is_hidden(path.name):
        return True
    return path.is_dir() and (
        not os.access(path, os.R_OK | os.X_OK)
        or any((path / mark).exists() for mark in FOREIGN_MARKS)
    )


def list_folder(folder: Path, prefix: str = "") -> Iterator[File]:
    """Everything under a folder, with `prefix` before each name."""
    paths = sorted(folder.iterdir())
    if prefix and not paths:
        yield File(prefix, skipped=True)
    for path in paths:
        name = prefix + path.name
        if is_skipped(path):
            yield File(name + "/" * path.is_dir(), skipped=True)
        elif path.is_symlink() and not _is_file_within(path, folder):
            yield stray_link(name)
        elif path.is_dir():
            yield from list_folder(path, f"{name}/")
        elif path.is_file():
            yield File.at(path, name)


def stray_link(name: str) -> File:
    return File.refused(name, f"{name} is a link that does not lead to a file beside or below it")


def read_files(files: Iterable[File]) -> dict[str, bytes]:
    """Their contents by name. None is read unless they are all within the limits."""
    taken: list[File] = []
    size = 0
    for file in files:
        if not file.skipped:
            taken.append(file)
            size += file.size
            if size > MOST_BYTES or len(taken) > MOST_FILES:
                limits = f"{show_size(MOST_BYTES)} or {MOST_FILES:,} files"
                raise Refused(f"with {file.name}, it comes to more than {limits}")
    return {file.name: file.read() for file in taken}


def write_files(files: Mapping[str, bytes], folder: Path) -> None:
    """Make `folder` hold these files and no others."""
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def digest_of(files: Mapping[str, bytes]) -> str:
    """A hash of the names and contents. Stored legs are keyed by it, so it must never change."""
    digest = hashlib.blake2b(digest_size=16)
    for name, content in sorted(files.items()):
        digest.update(os.fsencode(name) + b"\0" + hashlib.blake2b(content).digest())
    return digest.hexdigest()


def _is_file_within(link: Path, folder: Path) -> bool:
    return link.is_file() and link.resolve().is_relative_to(folder.resolve())


def _refuse(reason: str) -> NoReturn:
    raise Refused(reason)


def unpacked(files: Mapping[str, bytes], name: str) -> Path:
    """A folder of this name with these files, which lasts as long as this process."""
    folder = _scratch() / digest_of(files) / name
    if not folder.exists():
        try:
            write_files(files, folder)
        except OSError:
            shutil.rmtree(folder, ignore_errors=True)
            raise
    return folder


@functools.cache
def _scratch() -> Path:
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(temporary_folder())
