"""Which files could be someone's entry, in whatever form it was sent."""

import io
import re
import tarfile
import zlib
from collections.abc import Iterable
from enum import Enum, auto
from pathlib import PurePosixPath

from bscore.tournament.entrants.archives import is_zip, list_zip
from bscore.tournament.entrants.files import MOST_BYTES, File, Refused, fits
from bscore.tournament.entrants.layouts import METADATA
from bscore.tournament.entrants.source import LONGEST_PARSED, outline_of, spells_entry_point
from bscore.tournament.model.bots import FOLDER_MAIN

_ARCHIVE = re.compile(r"\.(zip|7z|rar|tgz|tar(\.\w+)?)$", re.IGNORECASE)
_RENAMED_PYTHON = re.compile(r"\.py([cw]$|[^a-z])", re.IGNORECASE)
_CODE = re.compile(r"\.(py|ipynb)($|[^a-z])", re.IGNORECASE)
_DOCUMENTS = {".md", ".rst", ".html", ".log", ".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages"}


class Form(Enum):
    MODULE = auto()
    #: Python under another suffix: a backup, or a file as an editor saved it.
    RENAMED = auto()
    NOTEBOOK = auto()
    ARCHIVE = auto()
    #: Something to read, which may quote a bot.
    DOCUMENT = auto()
    DATA = auto()


def form_of(name: str) -> Form:
    path = PurePosixPath(name.lower())
    if path.suffix == ".py":
        return Form.MODULE
    if ".ipynb" in path.name:
        return Form.NOTEBOOK
    if _ARCHIVE.search(path.name):
        return Form.ARCHIVE
    if _RENAMED_PYTHON.search(path.name):
        return Form.RENAMED
    return Form.DOCUMENT if path.suffix in _DOCUMENTS else Form.DATA


def holds_bot(file: File) -> bool:
    """Whether a file has a bot's code in it, or may have and cannot be looked into."""
    form = form_of(file.name)
    if form is Form.RENAMED or file.size > MOST_BYTES:
        return form not in (Form.DATA, Form.DOCUMENT)
    try:
        if form is Form.ARCHIVE:
            return any(_CODE.search(name) or _ARCHIVE.search(name) for name in _names_in(file))
        if form in (Form.DATA, Form.DOCUMENT):
            content = file.read() if file.size <= LONGEST_PARSED else b""
            # Some saved models carry their classes' source.
            return not _is_binary(content) and spells_entry_point(content)
        content = file.read()
        found = outline_of(content) if form is Form.MODULE else None
        return found.has_entry_point if found else spells_entry_point(content)
    except (Refused, OSError, EOFError, tarfile.TarError, zlib.error):
        return form not in (Form.DATA, Form.DOCUMENT)


def could_be_entry(file: File) -> bool:
    """Whether someone may have sent this file as their bot."""
    return form_of(file.name) is not Form.DOCUMENT and holds_bot(file)


def is_test(name: str) -> bool:
    *folders, last = name.lower().split("/")
    is_named_so = last.startswith(("test_", "conftest")) or last.endswith("_test.py")
    return is_named_so or not {"test", "tests"}.isdisjoint(folders)


def wrapped_main(files: Iterable[File]) -> str | None:
    """The outermost `bot.py`, unless something outside its folder could be another entry."""
    files = [file for file in files if not file.skipped]
    mains = [file.name for file in files if PurePosixPath(file.name).name == FOLDER_MAIN]
    if not mains:
        return None
    main = min(mains, key=lambda name: name.count("/"))
    outside = [file for file in files if not file.name.startswith(main.removesuffix(FOLDER_MAIN))]
    is_contested = any(
        PurePosixPath(file.name).name in (FOLDER_MAIN, METADATA)
        or (not is_test(file.name) and could_be_entry(file))
        for file in outside
    )
    return None if is_contested else main


def _names_in(archive: File) -> list[str]:
    if is_zip(archive.name):
        return [file.name for file in list_zip(archive) if not file.skipped]
    names = []
    with tarfile.open(fileobj=io.BytesIO(archive.read())) as members:
        for member in members:
            names.append(member.name)
            if not fits(member.offset_data + member.size, len(names)):
                raise Refused("it is too large to look into")
    return names


def _is_binary(content: bytes) -> bool:
    return b"\0\0\0" in content
