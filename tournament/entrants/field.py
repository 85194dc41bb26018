"""What a folder of bots holds: its entries, and what is passed over."""

import os
import re
from collections.abc import Container
from pathlib import Path

from bscore.tournament.entrants.files import File, is_skipped, list_folder
from bscore.tournament.entrants.layouts import Label, read_label
from bscore.tournament.entrants.single import bot_at, is_bot_folder
from bscore.tournament.entrants.suspects import Form, could_be_entry, form_of
from bscore.tournament.model.bots import FOLDER_MAIN, Found
from bscore.tournament.model.games import GAMES, Game

_INTAKE = "bscore intake"
_BACKUP = re.compile(r"#?(?P<original>.+\.py)(c|[~#]|\.(bak|old|orig|save)\w*)", re.IGNORECASE)


def read_field(folder: Path, game: Game, spoken_for: Container[Path] = ()) -> Found:
    """The resolved paths in `spoken_for` are shared, so they are neither entered nor named."""
    paths = [path for path in listed(folder) if path.resolve() not in spoken_for]
    found, labels = Found([], [], []), _labels(paths)
    for path in paths:
        if path.name in GAMES.keys() - {game.name} and path.is_dir() and not is_bot_folder(path):
            continue
        if bot := bot_at(path):
            found.bots.append(bot)
        elif reason := why_not_a_bot(path) or _why_left(labels.get(path)):
            found.passed_over.append({"path": str(path), "reason": reason})
    if len({label.sender for label in labels.values()}) > 1:
        systems = " and ".join(sorted({label.system for label in labels.values()}))
        found.warnings.append(
            f"{folder} looks like a download from {systems}: "
            f"{_INTAKE} makes one bot of each person's files, under their name"
        )
    return found


def listed(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if not path.name.startswith((".", "_"))]


def why_not_a_bot(path: Path) -> str | None:
    """The reason and the remedy, for a file or folder that could be someone's entry."""
    form = form_of(path.name)
    if path.is_dir():
        return _about_folder(path)
    if not path.is_file():
        is_code = form not in (Form.DATA, Form.DOCUMENT)
        return "it is a broken link or a special file: copy the file here" if is_code else None
    if form is Form.NOTEBOOK:
        return "it is a notebook: export it as a .py file"
    if form is Form.ARCHIVE:
        if path.suffix.lower() != ".zip":
            return "only zip archives are read: unpack it, or make a zip of it"
        return f"it does not hold exactly one bot named {FOLDER_MAIN}: unpack it, or use {_INTAKE}"
    if (backup := _BACKUP.fullmatch(path.name)) and path.with_name(backup["original"]).exists():
        return None
    return "its name does not end in .py: rename it" if could_be_entry(File.at(path)) else None


def _about_folder(folder: Path) -> str | None:
    if not os.access(folder, os.R_OK | os.X_OK):
        return "it cannot be read: change its permissions"
    if is_skipped(folder):
        return None
    code = (
        file.name
        for file in list_folder(folder)
        if not file.skipped
        and (form_of(file.name) in (Form.MODULE, Form.NOTEBOOK) or could_be_entry(file))
    )
    if (first := next(code, None)) is None:
        return None
    return (
        f"it holds {first}, but not exactly one bot named {FOLDER_MAIN}: "
        f"put that file at its top, or use {_INTAKE}"
    )


def _labels(paths: list[Path]) -> dict[Path, Label]:
    """The names that a download gave to its owners' files and folders."""
    labels = {
        path: label for path in paths if (label := read_label(path.name, is_folder=path.is_dir()))
    }
    # Data can be named like a Canvas upload, as `net_64_2_weights.npy` is.
    forms = {form_of(path.name) for path, label in labels.items() if label.system == "Canvas"}
    if forms <= {Form.DATA}:
        return {path: label for path, label in labels.items() if label.system != "Canvas"}
    return labels


def _why_left(label: Label | None) -> str | None:
    if label is None:
        return None
    return f"it came from {label.owner}, but is not a bot: {_INTAKE} shows whether they sent one"
