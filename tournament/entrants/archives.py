"""The files in a zip or a tar, listed under the same rules as a folder's."""

import gzip
import io
import posixpath
import re
import stat
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from bscore.tournament.entrants.files import (
    FOREIGN_MARKS,
    MOST_BYTES,
    MOST_FILES,
    File,
    Refused,
    is_hidden,
    stray_link,
)
from bscore.tournament.model.units import show_size

_TAR = re.compile(r"\.(tar|tar\.gz|tgz)$", re.IGNORECASE)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)
#: `zipfile` puts no bound on what one block of any other method expands to.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_LONGEST_PATH = 1024


class _Archived(NamedTuple):
    #: Under the name that the archive gives it. A link's content is its target.
    file: File
    is_link: bool
    #: Equal for two members of one name if either will do.
    checksum: int


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def can_unpack(name: str) -> bool:
    return is_zip(name) or bool(_TAR.search(name))


@contextmanager
def open_zip(path: Path) -> Iterator[list[File]]:
    """The files of a zip on disk, which can be read until the block ends."""
    with path.open("rb") as stream:
        yield _listing(_zip_members(stream))


def list_archive(file: File) -> list[File]:
    """The files of an archive that is itself a `File`, and so may lie inside another."""
    members = _zip_members if is_zip(file.name) else _tar_members
    return _listing(members(io.BytesIO(file.read())))


def _zip_members(stream: io.BufferedIOBase) -> Iterator[_Archived]:
    is_utf8 = True
    try:
        try:  # Finder and Info-ZIP write names in UTF-8 without saying so.
            archive = zipfile.ZipFile(stream, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            archive, is_utf8 = zipfile.ZipFile(stream), False
    except _DAMAGE:
        raise Refused("it is damaged or is not a zip: make the zip again") from None
    for member in archive.infolist():
        is_known = is_utf8 or member.flag_bits & _NAMED_IN_UTF8
        read = partial(_read_zipped, archive, member)
        is_guessed = not (is_known or member.filename.isascii())
        file = File(member.filename, member.file_size, read, name_is_guessed=is_guessed)
        yield _Archived(file, stat.S_ISLNK(member.external_attr >> 16), member.CRC)


def _read_zipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise Refused(f"{member.filename} needs a password: make the zip again without one")
    if member.compress_type not in _METHODS:
        raise Refused(f"{member.filename} is compressed in an unusual way: zip it with Deflate")
    try:
        with archive.open(member) as stream:
            return stream.read(member.file_size)
    except _DAMAGE:
        raise Refused(f"{member.filename} is damaged: make the zip again") from None


def _tar_members(stream: io.BytesIO) -> Iterator[_Archived]:
    """A tar has no index, so all of it counts towards the limits, even what is left out."""
    with _tar_damage():
        # Some browsers unpack the gzip and keep the name.
        if stream.getvalue().startswith(b"\x1f\x8b"):
            stream = io.BytesIO(gzip.GzipFile(fileobj=stream).read(MOST_BYTES + 1))
        if stream.getbuffer().nbytes > MOST_BYTES:
            raise Refused(f"it unpacks to more than {show_size(MOST_BYTES)}")
        archive = tarfile.TarFile(fileobj=stream, encoding="utf-8", errors="replace")
        for count, member in enumerate(archive, 1):
            if count > 2 * MOST_FILES:  # Folders are members too.
                raise Refused(f"it holds more than {MOST_FILES:,} files")
            name = member.name + "/" * member.isdir()
            if member.issym():
                yield _Archived(File.holding(name, member.linkname.encode()), True, member.offset)
            elif member.islnk():
                way = posixpath.relpath(f"/{member.linkname}", posixpath.dirname(f"/{name}"))
                yield _Archived(File.holding(name, way.encode()), True, member.offset)
            elif member.isfile() or member.isdir():
                read = partial(_read_tarred, archive, member)
                file = File(name, member.size, read, name_is_guessed="\ufffd" in name)
                yield _Archived(file, False, member.offset * member.isfile())


def _read_tarred(archive: tarfile.TarFile, member: tarfile.TarInfo) -> bytes:
    with _tar_damage():
        stream = archive.extractfile(member)
        return stream.read() if stream else b""


@contextmanager
def _tar_damage() -> Iterator[None]:
    try:
        yield
    except (tarfile.TarError, OSError, RecursionError, *_DAMAGE):
        raise Refused("it is damaged or is not a tar: make it again, or make a zip") from None


def _listing(written: Iterable[_Archived]) -> list[File]:
    members: dict[str, _Archived] = {}
    for member in written:
        name = _safe_name(member.file.name)
        if members.setdefault(name, member).checksum != member.checksum:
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
        else:
            files[name] = _followed(name, members) if member.is_link else member.file.named(name)
    return list(files.values())


def _safe_name(written: str) -> str:
    """A member's path, with its accents composed as Python's imports have them.

    That of a folder ends in a slash.
    """
    path = PureWindowsPath(unicodedata.normalize("NFC", written))  # Some tools write backslashes.
    escapes = any(part == ".." or PureWindowsPath(part).drive for part in path.parts)
    if path.anchor or escapes or "\0" in written:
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


def _followed(name: str, members: Mapping[str, _Archived]) -> File:
    if (link := members[name].file).size > _LONGEST_PATH:
        return stray_link(name)
    way = posixpath.normpath(link.read().decode("utf-8", "replace"))
    # No member's name has ".." or starts at the root, so a link that leaves finds none.
    target = members.get(posixpath.join(posixpath.dirname(name), way))
    return stray_link(name) if not target or target.is_link else target.file.named(name)
