"""From an owner's uploads to the files of one folder bot."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from bscore.tournament.entrants.files import File, Refused, is_hidden, is_zip, list_zip, read_files
from bscore.tournament.entrants.finder import (
    Form,
    choose_main,
    form_of,
    holds_bot,
    some_files,
    wrapped_main,
)
from bscore.tournament.entrants.layouts import METADATA
from bscore.tournament.entrants.source import outline_of
from bscore.tournament.intake.download import Upload
from bscore.tournament.model.bots import FOLDER_MAIN

_DEEPEST_ZIP = 3

#: What Canvas or a browser adds to the name of a file that it has seen before.
_COPY_NUMBER = re.compile(r"(?<=.)(-\d{1,3}| ?\(\d{1,3}\))+(?=(\.[A-Za-z]\w*)+$)")
_SAVED_AS_TEXT = re.compile(r"(?<=\.py)\.txt$", re.IGNORECASE)
#: Folders that hold installed packages or history, even where no `pyvenv.cfg` says so.
_TOOLING = re.compile(r"(.*?/)??(venv|virtualenv|site-packages|node_modules|conda-meta|CVS)/")
_LITTER = re.compile(r"(.*/)?(\._.*|\.DS_Store|__MACOSX/|__pycache__/|\.ipynb_checkpoints/)")
#: Code that looks for files above its own folder.
_CLIMBS = re.compile(rb"""['"]\.\.[/\\'"]|\.parent\.parent|\.parents\[|dirname\([\w.]*dirname""")


@dataclass
class Unpacked:
    """The files of a zip lie in a folder that has the zip's name."""

    contents: dict[str, bytes] = field(default_factory=dict)
    #: The order of the upload that each file came in.
    orders: dict[str, int] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)
    #: The files that replaced an earlier upload, by the names that they were sent under.
    resubmitted: list[str] = field(default_factory=list)

    def file(self, name: str) -> File:
        return File.holding(name, self.contents[name])


def unpack(uploads: list[Upload]) -> Unpacked:
    unpacked = Unpacked()
    latest: dict[str, Upload] = {}
    for name, upload in _with_own_names(sorted(uploads, key=lambda upload: upload.order)):
        if name in latest and not upload.file.skipped:
            if upload.order == latest[name].order:
                raise Refused(f"there are two files named {name}: which of the two?")
            unpacked.resubmitted.append(upload.file.name)
        latest[name] = Upload(upload.file.named(name), upload.order)
    _add_files(unpacked, latest.values())
    for _ in range(_DEEPEST_ZIP):
        if not (zips := _zips_to_open(unpacked)):
            break
        for name in zips:
            _open(unpacked, name)
    return unpacked


def _with_own_names(uploads: list[Upload]) -> Iterator[tuple[str, Upload]]:
    numbered = [upload.file for upload in uploads if upload.order]
    code = b"\n".join(read_files(f for f in numbered if _is_code(f.name)).values())
    for upload in uploads:
        name = upload.file.name
        if upload.order:
            plain = _COPY_NUMBER.sub("", name)
            # Data such as `table-1.csv` may have been numbered by its owner.
            is_copy = _is_code(plain) or is_zip(plain) or plain.encode(errors="replace") in code
            is_own = form_of(name) is not Form.MODULE and name.encode(errors="replace") in code
            name = _SAVED_AS_TEXT.sub("", plain if is_copy and not is_own else name)
        yield name, upload


def _is_code(name: str) -> bool:
    return form_of(name) in (Form.MODULE, Form.RENAMED, Form.NOTEBOOK)


def _add_files(unpacked: Unpacked, uploads: Iterable[Upload]) -> None:
    """Add the files that can be part of a bot, if all of them together are within the limits."""
    by_name = {upload.file.name: upload for upload in uploads if upload.file.name}
    folders = {name[: slash.end()] for name in by_name for slash in re.finditer("/(?=.)", name)}
    files = list(map(unpacked.file, unpacked.contents))
    for name, upload in by_name.items():
        last = posixpath.basename(name)
        if tooling := _TOOLING.match(name):
            unpacked.left_out.append(tooling[0])
        elif upload.file.skipped or is_hidden(last) or last == METADATA:
            if name not in folders and not _LITTER.fullmatch(name):
                unpacked.left_out.append(name)
        else:
            restored = _SAVED_AS_TEXT.sub("", name)
            files.append(upload.file.named(name if restored in by_name else restored))
            unpacked.orders[files[-1].name] = upload.order
    unpacked.contents = read_files(files)


def _zips_to_open(unpacked: Unpacked) -> list[str]:
    """Those with code in them, unless a bot that is no older lies in the open."""
    files = list(map(unpacked.file, unpacked.contents))
    if not (zips := [file for file in files if is_zip(file.name)]):
        return []
    bots = (file for file in files if form_of(file.name) is Form.MODULE and holds_bot(file))
    newest = max((unpacked.orders[bot.name] for bot in bots), default=-1)
    return [file.name for file in zips if unpacked.orders[file.name] > newest and holds_bot(file)]


def _open(unpacked: Unpacked, name: str) -> None:
    archive, order = File.holding(name, unpacked.contents.pop(name)), unpacked.orders.pop(name)
    try:
        inside = list_zip(archive)
        _add_files(unpacked, (Upload(file.named(f"{name}/{file.name}"), order) for file in inside))
    except Refused as refusal:
        raise Refused(f"{name}: {refusal}") from None


@dataclass(frozen=True)
class TidyBot:
    files: dict[str, bytes]
    notes: list[str]


def tidy(uploads: list[Upload]) -> TidyBot:
    """Raises `Refused` unless the uploads hold one bot beyond doubt."""
    unpacked = unpack(uploads)
    main, others = choose_main(unpacked.contents, unpacked.orders)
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
    return TidyBot(
        files, [note.format(some_files(names)) for note, names in remarks.items() if names]
    )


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
