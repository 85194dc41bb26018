"""Which file of a folder, a zip or an upload is the bot.

For `--bots` it is the outermost `bot.py`, beyond doubt. Intake may rename a file, so it also
considers those of other names.
"""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from itertools import islice
from pathlib import Path, PurePosixPath

from bscore.tournament.entrants.archives import is_zip, list_archive, open_zip
from bscore.tournament.entrants.files import (
    MOST_BYTES,
    MOST_FILES,
    File,
    Refused,
    is_skipped,
    list_folder,
    read_files,
    unpacked,
)
from bscore.tournament.entrants.layouts import METADATA
from bscore.tournament.entrants.source import (
    Outline,
    Outliner,
    is_python,
    spells_entry_point,
)
from bscore.tournament.entrants.syntax import LONGEST_SEARCHED
from bscore.tournament.model.bots import FOLDER_MAIN, Submission
from bscore.tournament.model.text import some_of

_ARCHIVE = re.compile(r"\.(zip|7z|rar|tgz|tar(\.\w+)?)$", re.IGNORECASE)
_RENAMED_PYTHON = re.compile(r"\.py([cw]$|[^a-z])", re.IGNORECASE)
_CODE = re.compile(r"\.(py|ipynb)($|[^a-z])", re.IGNORECASE)
_SIDE_FOLDERS = {"old", "backup", "backups", "archive", "example", "examples"}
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


def holds_bot(file: File, outline_of: Outliner) -> bool:
    """Whether a file has a bot's code in it, or may have and cannot be looked into."""
    form = form_of(file.name)
    if form is Form.RENAMED or file.size > MOST_BYTES:
        return form not in (Form.DATA, Form.DOCUMENT)
    try:
        if form is Form.ARCHIVE:
            names = (inner.name for inner in list_archive(file) if not inner.skipped)
            return any(_CODE.search(name) or _ARCHIVE.search(name) for name in names)
        if form in (Form.DATA, Form.DOCUMENT):
            content = file.read() if file.size <= LONGEST_SEARCHED else b""
            # Some saved models carry their classes' source.
            return not _is_binary(content) and spells_entry_point(content)
        content = file.read()
        return _has_entry_point(content, outline_of(content) if form is Form.MODULE else None)
    except (Refused, OSError):
        return form not in (Form.DATA, Form.DOCUMENT)


def could_be_entry(file: File, outline_of: Outliner | None = None) -> bool:
    """Whether someone may have sent this file as their bot."""
    return form_of(file.name) is not Form.DOCUMENT and holds_bot(file, outline_of or Outliner())


def bot_at(path: Path) -> Submission | None:
    """None for a path that is not one bot beyond doubt."""
    if path.name in ("", ".."):
        path = path.resolve()
    if is_plain_bot(path):
        return Submission(name_of(path), path)
    if path.is_dir():
        return None if is_skipped(path) else _wrapped(path)
    return _zipped(path) if is_zip(path.name) and path.is_file() else None


def wrapped_main(files: Iterable[File]) -> str | None:
    """The outermost `bot.py`, unless something outside its folder could be another entry."""
    files = [file for file in files if not file.skipped]
    if not (mains := outermost_mains(file.name for file in files)):
        return None
    outside = [
        file for file in files if not file.name.startswith(mains[0].removesuffix(FOLDER_MAIN))
    ]
    outline_of = Outliner()
    is_contested = any(
        PurePosixPath(file.name).name in (FOLDER_MAIN, METADATA)
        or (not _is_test(file.name) and could_be_entry(file, outline_of))
        for file in outside
    )
    return None if is_contested else mains[0]


def choose_main(contents: Mapping[str, bytes], outline_of: Outliner) -> tuple[str, list[str]]:
    """The file to load, of any name, and the other files that are bots in their own right."""
    modules = [name for name in contents if form_of(name) is Form.MODULE]
    modules.sort(key=lambda name: (not _has_the_name(name), name))  # Only so much is parsed.
    code = {name: outline_of(contents[name]) for name in modules}
    bots = [name for name, found in code.items() if _plays(name, contents[name], found)]
    bots = _preferring(
        bots or _last_resorts(contents, code, outline_of), lambda name: not _is_test(name)
    )
    bots = standalone = _standalone(bots, code)
    bots = _preferring(bots, lambda name: _SIDE_FOLDERS.isdisjoint(name.lower().split("/")))
    bots = outermost_mains(bots, spelling=str.lower) or bots
    if len(bots) > 1:
        question = "the two" if len(bots) == 2 else "them"
        raise Refused(
            f"{some_files(bots)} are bots: which of {question}? Keep one, or name it {FOLDER_MAIN}"
        )
    return bots[0], [name for name in standalone if name != bots[0]]


def outermost_mains(names: Iterable[str], spelling: Callable[[str], str] = str) -> list[str]:
    """The files named `bot.py` that lie in the fewest folders."""
    mains = [name for name in names if spelling(PurePosixPath(name).name) == FOLDER_MAIN]
    depth = min((name.count("/") for name in mains), default=0)
    return [name for name in mains if name.count("/") == depth]


def some_files(names: Sequence[str]) -> str:
    return some_of(names, shown=4)


def is_plain_bot(path: Path) -> bool:
    """Whether it is a Python file, or a folder with a `bot.py` at its top."""
    return is_python(path) or is_bot_folder(path)


def is_bot_folder(path: Path) -> bool:
    return os.path.isfile(path / FOLDER_MAIN)  # noqa: PTH113 (false for a locked folder too)


def name_of(path: Path) -> str:
    name = path.name if path.is_dir() else path.stem
    # One spelling on every system: macOS decomposes accents, and Linux allows any bytes.
    name = name.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
    return unicodedata.normalize("NFC", name)


def _wrapped(folder: Path) -> Submission | None:
    try:
        main = wrapped_main(islice(list_folder(folder), 2 * MOST_FILES))
    except (OSError, RecursionError):
        return None
    return Submission(name_of(folder), folder, inner=main) if main else None


def _zipped(archive: Path) -> Submission | None:
    name = name_of(archive)
    try:
        with open_zip(archive) as files:
            if (main := wrapped_main(files)) is None:
                return None
            folder = unpacked(read_files(files), name if name.strip(".") else "bot")
    except (Refused, OSError) as error:
        refusal = f"cannot unpack it: {error.strerror}" if isinstance(error, OSError) else error
        return Submission(name, archive, archive=archive, refusal=str(refusal))
    return Submission(name, folder, inner=main, archive=archive)


def _has_entry_point(content: bytes, found: Outline | None) -> bool:
    return found.has_entry_point if found else spells_entry_point(content)


def _plays(name: str, content: bytes, found: Outline | None) -> bool:
    """A `bot.py` gets the benefit of any doubt."""
    is_doubtful = found is None or bool(found.star_imports)
    return _has_entry_point(content, found) or (is_doubtful and _has_the_name(name))


def _last_resorts(
    contents: Mapping[str, bytes], code: dict[str, Outline | None], outline_of: Outliner
) -> list[str]:
    """Python under another suffix, or else a file about which `check` can say more."""
    files = [File.holding(name, content) for name, content in contents.items()]
    texts = (file for file in files if form_of(file.name) in (Form.DATA, Form.RENAMED))
    if bots := [file.name for file in texts if could_be_entry(file) and outline_of(file.read())]:
        return bots
    for file in files:
        if form_of(file.name) is Form.NOTEBOOK:
            raise Refused(f"{file.name} is a notebook: export it as a .py file")
        if form_of(file.name) is Form.ARCHIVE and could_be_entry(file):
            raise Refused(f"{file.name} is not a plain zip or tar: unpack it, or make a zip of it")
    if bots := [name for name, found in code.items() if found is None or _has_the_name(name)]:
        return bots
    if code:
        raise Refused(f"no bot: there is no act(view) or class Bot in {some_files(list(code))}")
    if files:
        raise Refused(f"no bot: there is no Python, only {some_files(list(contents))}")
    raise Refused("no bot: it is empty, cannot be read, or is a virtual environment")


def _standalone(bots: list[str], code: dict[str, Outline | None]) -> list[str]:
    """Leaves out the scripts that only use a bot, and the helpers that a bot builds on."""
    outlines = {name: found for name in bots if (found := code.get(name))}
    scripts = {name for name, found in outlines.items() if not found.defines_entry_point}
    scripts = {name for name in scripts if PurePosixPath(name).stem.lower() != "main"}
    if any(map(_has_the_name, bots)):
        scripts |= {name for name, found in outlines.items() if "bot" in found.imports}
    bots = _preferring(bots, lambda name: _has_the_name(name) or name not in scripts)
    importers = [found for name in bots if (found := outlines.get(name))]
    imported = {module for found in importers for module in found.imports}

    def is_helper(name: str) -> bool:
        path = PurePosixPath(name)
        # A bot in `random.py` may import the real module of that name.
        own = {path.stem} & outlines[name].imports if name in outlines else set()
        return not imported.isdisjoint({*path.parent.parts, path.stem} - own)

    return _preferring(bots, lambda name: _has_the_name(name) or not is_helper(name))


def _preferring(names: list[str], is_better: Callable[[str], bool]) -> list[str]:
    return list(filter(is_better, names)) or names


def _has_the_name(name: str) -> bool:
    return PurePosixPath(name).name.lower() == FOLDER_MAIN


def _is_test(name: str) -> bool:
    *folders, last = name.lower().split("/")
    is_named_so = last.startswith(("test_", "conftest")) or last.endswith("_test.py")
    return is_named_so or not {"test", "tests"}.isdisjoint(folders)


def _is_binary(content: bytes) -> bool:
    return b"\0\0\0" in content
