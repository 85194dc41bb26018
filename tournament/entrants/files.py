"""A bot's files, in a folder or a zip, and the limits on them."""

import atexit
import functools
import hashlib
import io
import os
import posixpath
import shutil
import stat
import zipfile
import zlib
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import NoReturn

from bscore.tournament.model.units import show_size
from bscore.tournament.store.database import STORE_FILE
from bscore.tournament.store.disk import temporary_folder

MOST_FILES = 10_000
MOST_BYTES = 256 * 1024**2

#: A folder with one of these in it is a run or a virtual environment, and no part of a bot.
FOREIGN_MARKS = (STORE_FILE, "pyvenv.cfg")

_CLUTTER = {"__pycache__", "__MACOSX"}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)
#: `zipfile` puts no bound on what one block of any other method expands to.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED = 0x1
_LONGEST_PATH = 1024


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


def fits(size: int, count: int) -> bool:
    return size <= MOST_BYTES and count <= MOST_FILES


def read_files(files: Iterable[File]) -> dict[str, bytes]:
    """Their contents by name. None is read unless they are all within the limits."""
    taken: list[File] = []
    size = 0
    for file in files:
        if not file.skipped:
            taken.append(file)
            size += file.size
            if not fits(size, len(taken)):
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


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


@contextmanager
def open_zip(path: Path) -> Iterator[list[File]]:
    """The files of a zip on disk, which can be read until the block ends."""
    with path.open("rb") as stream:
        yield _listing(stream)


def list_zip(file: File) -> list[File]:
    """The files of a zip that is itself a `File`, and so may lie inside another."""
    return _listing(io.BytesIO(file.read()))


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


def _listing(stream: io.BufferedIOBase) -> list[File]:
    try:
        archive = zipfile.ZipFile(stream)
    except _DAMAGE:
        raise Refused("it is damaged or is not a zip: make the zip again") from None
    members: dict[str, zipfile.ZipInfo] = {}
    for member in archive.infolist():
        name = _safe_name(member.filename)
        if members.setdefault(name, member).CRC != member.CRC:
            raise Refused(f"it holds two different files named {name}")
    members.pop("", None)
    if clash := members.keys() & {parent for name in members for parent in _parents(name)}:
        raise Refused(f"it holds both a file and a folder named {min(clash)}")

    marks = (name.rpartition("/") for name in members)
    foreign = {folder for folder, _, last in marks if last in FOREIGN_MARKS}
    files: dict[str, File] = {}
    for name, member in sorted(members.items()):
        if place := _skipped_at(name, foreign):
            files[place] = File(place, skipped=True)
        elif _is_link(member):
            files[name] = _followed(archive, name, members)
        else:
            files[name] = _file(archive, name, member)
    return list(files.values())


def _safe_name(written: str) -> str:
    """A member's path. That of a folder ends in a slash."""
    path = PureWindowsPath(written)  # Some Windows tools write backslashes.
    escapes = any(part == ".." or PureWindowsPath(part).drive for part in path.parts)
    if path.anchor or escapes:
        raise Refused(f"the path {written} leads out of the archive")
    if len(written) > _LONGEST_PATH:
        raise Refused(f"a path in it is longer than {_LONGEST_PATH:,} characters")
    return "/".join(path.parts) + "/" * bool(path.parts and written.endswith(("/", "\\")))


def _parents(name: str) -> Iterator[str]:
    while name := name.rpartition("/")[0]:
        yield name


def _skipped_at(name: str, foreign: Container[str]) -> str | None:
    """The outermost part of this path that is not to be copied. Folders need no copying."""
    for folder in reversed(list(_parents(name))):
        if folder in foreign or is_hidden(posixpath.basename(folder)):
            return f"{folder}/"
    return name if name.endswith("/") or is_hidden(posixpath.basename(name)) else None


def _is_link(member: zipfile.ZipInfo) -> bool:
    return stat.S_ISLNK(member.external_attr >> 16)


def _followed(archive: zipfile.ZipFile, name: str, members: Mapping[str, zipfile.ZipInfo]) -> File:
    if members[name].file_size > _LONGEST_PATH:
        return stray_link(name)
    way = posixpath.normpath(_read(archive, members[name]).decode("utf-8", "replace"))
    # No member's name has ".." or starts at the root, so a link that leaves finds none.
    target = members.get(posixpath.join(posixpath.dirname(name), way))
    return stray_link(name) if target is None or _is_link(target) else _file(archive, name, target)


def _file(archive: zipfile.ZipFile, name: str, member: zipfile.ZipInfo) -> File:
    return File(name, member.file_size, functools.partial(_read, archive, member))


def _read(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise Refused(f"{member.filename} needs a password: make the zip again without one")
    if member.compress_type not in _METHODS:
        raise Refused(f"{member.filename} is compressed in an unusual way: zip it with Deflate")
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size)
    except _DAMAGE:
        raise Refused(f"{member.filename} is damaged: make the zip again") from None
