"""The bot that one file, folder or zip is."""

import os
import unicodedata
from itertools import islice
from pathlib import Path

from bscore.tournament.entrants.archives import is_zip, open_zip, unpacked
from bscore.tournament.entrants.files import (
    MOST_FILES,
    Refused,
    is_skipped,
    list_folder,
    read_files,
)
from bscore.tournament.entrants.source import is_python
from bscore.tournament.entrants.suspects import wrapped_main
from bscore.tournament.model.bots import FOLDER_MAIN, Submission


def bot_at(path: Path) -> Submission | None:
    """None for a path that is not one bot beyond doubt."""
    if path.name in ("", ".."):
        path = path.resolve()
    if is_plain_bot(path):
        return Submission(name_of(path), path)
    if path.is_dir():
        return None if is_skipped(path) else _wrapped(path)
    return _zipped(path) if is_zip(path.name) and path.is_file() else None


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
