"""Zip files, read as if they were folders."""

import atexit
import functools
import io
import posixpath
import shutil
import stat
import zipfile
import zlib
from collections.abc import Container, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path, PureWindowsPath

from bscore.tournament.entrants.files import (
    FOREIGN_MARKS,
    File,
    Refused,
    digest_of,
    is_hidden,
    stray_link,
    write_files,
)
from bscore.tournament.storage.temporary import temporary_folder

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)
#: `zipfile` puts no bound on what one block of any other method expands to.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED = 0x1
_LONGEST_PATH = 1024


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
