"""Lays an owner's files out as a folder bot."""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from bscore.tournament.commands.intake.choosing import choose_main, some
from bscore.tournament.commands.intake.delivery import Upload
from bscore.tournament.commands.intake.unpacking import unpack
from bscore.tournament.entrants.files import File, Refused
from bscore.tournament.entrants.source import outline_of
from bscore.tournament.entrants.suspects import Form, form_of, wrapped_main
from bscore.tournament.model.bots import FOLDER_MAIN

#: Code that looks for files above its own folder.
_CLIMBS = re.compile(rb"""['"]\.\.[/\\'"]|\.parent\.parent|\.parents\[|dirname\([\w.]*dirname""")


@dataclass(frozen=True)
class TidyBot:
    files: dict[str, bytes]
    notes: list[str]


def tidy(uploads: list[Upload]) -> TidyBot:
    """Raises `Refused` unless the uploads hold one bot beyond doubt."""
    unpacked = unpack(uploads)
    main, others = choose_main(unpacked)
    renamed = _with_main_renamed(unpacked.contents, main)
    home = posixpath.dirname(main)
    project = _as_sent(renamed, home)
    files, displaced = (project, []) if project else _hoisted(renamed, home)
    later = [name for name, order in unpacked.orders.items() if order > unpacked.orders[main]]
    remarks = {
        "the bot is {}": [main] if main != FOLDER_MAIN else [],
        "resubmitted as {}": unpacked.resubmitted,
        "not entered: {}": [*others, *(name for name in later if form_of(name) is Form.NOTEBOOK)],
        "left out {}": list(dict.fromkeys([*unpacked.left_out, *displaced])),
    }
    return TidyBot(files, [note.format(some(names)) for note, names in remarks.items() if names])


def _with_main_renamed(contents: Mapping[str, bytes], main: str) -> dict[str, bytes]:
    path = PurePosixPath(main)
    target = path.with_name(FOLDER_MAIN).as_posix()
    files = {name: content for name, content in contents.items() if name != main}
    if path.name.lower() != FOLDER_MAIN:
        imported = _imports(contents)
        if target in files and "bot" in imported:
            raise Refused(f"the bot is {main}, but {target} is a helper: rename that")
        if path.stem in imported:
            files[main] = contents[main]
    return files | {target: contents[main]}


def _imports(contents: Mapping[str, bytes]) -> set[str]:
    modules = (outline_of(contents[name]) for name in contents if form_of(name) is Form.MODULE)
    return {module for found in modules if found for module in found.imports}


def _as_sent(files: dict[str, bytes], home: str) -> dict[str, bytes] | None:
    """A project that reaches from `src/` to `../data` keeps its shape, if it can enter in it."""
    outermost = posixpath.commonpath([posixpath.dirname(name) for name in files])
    code = (name for name in files if name.startswith(f"{home}/") and name.endswith(".py"))
    if outermost == home or not any(_CLIMBS.search(files[name]) for name in code):
        return None
    prefix = outermost and f"{outermost}/"
    project = {name.removeprefix(prefix): content for name, content in files.items()}
    main = wrapped_main(File.holding(name, content) for name, content in project.items())
    return project if main and prefix + main == f"{home}/{FOLDER_MAIN}" else None


def _hoisted(files: dict[str, bytes], home: str) -> tuple[dict[str, bytes], list[str]]:
    """The bot's folder, with the files from each folder around it, and any that did not fit."""
    hoisted: dict[str, bytes] = {}
    displaced: list[str] = []
    outside = dict(files)
    for folder in (PurePosixPath(home), *PurePosixPath(home).parents):
        prefix = f"{folder}/" if folder.parts else ""
        taken = {name.partition("/")[0].casefold() for name in hoisted}
        for name in [name for name in outside if name.startswith(prefix)]:
            content, inner = outside.pop(name), name.removeprefix(prefix)
            if inner.partition("/")[0].casefold() in taken:
                displaced.append(name)
            else:
                hoisted[inner] = content
    return hoisted, displaced
