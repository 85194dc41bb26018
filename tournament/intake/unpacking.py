"""From an owner's uploads to the files of one folder bot."""

import posixpath
import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from bscore.tournament.entrants.archives import can_unpack, list_archive
from bscore.tournament.entrants.files import File, Refused, is_hidden, read_files
from bscore.tournament.entrants.finder import (
    Form,
    choose_main,
    form_of,
    holds_bot,
    some_files,
    wrapped_main,
)
from bscore.tournament.entrants.layouts import METADATA
from bscore.tournament.entrants.requirements import REQUIREMENTS
from bscore.tournament.entrants.source import Outliner
from bscore.tournament.intake.download import Upload
from bscore.tournament.model.bots import FOLDER_MAIN

_DEEPEST_ARCHIVE = 3
#: Looking into one can take as long as unpacking a bot of the largest size.
_MOST_ARCHIVES = 20

#: What Canvas or a browser adds to the name of a file that it has seen before.
_COPY_NUMBER = re.compile(r"(?<=.)(-\d{1,3}| ?\(\d{1,3}\))+(?=(\.[A-Za-z]\w*)+$)")
#: What Canvas adds from a name's ninth upload.
_COPY_UUID = re.compile(r"(?<=.)-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}(?=\.|$)")
_SAVED_AS_TEXT = re.compile(r"(?<=\.py)\.txt$", re.IGNORECASE)
#: Folders that hold installed packages or history, even where no `pyvenv.cfg` says so.
_TOOLING = re.compile(r"(.*?/)??(venv|virtualenv|site-packages|node_modules|conda-meta|CVS)/")
_LITTER = re.compile(r"(.*/)?(\._.*|\.DS_Store|__MACOSX/|__pycache__/|\.ipynb_checkpoints/)")
#: Code that looks for files above its own folder.
_CLIMBS = re.compile(rb"""['"]\.\.[/\\'"]|\.parent\.parent|\.parents\[|dirname\([\w.]*dirname""")
_QUOTED_PATH = re.compile(r"""['"]([^'"\n]{1,200}\.\w{1,10})(?=['"])""")


class _Unpacked:
    """An owner's files. Those of an archive lie in a folder that has the archive's name."""

    def __init__(self, uploads: list[Upload]) -> None:
        self.contents: dict[str, bytes] = {}
        self.outline_of = Outliner()
        self.left_out: list[str] = []
        #: The files that replaced an earlier upload, by the names that they were sent under.
        self.resubmitted: list[str] = []
        self._guessed: list[str] = []

        latest: dict[str, Upload] = {}
        for name, upload in _with_own_names(sorted(uploads, key=lambda upload: upload.order)):
            if name in latest and not upload.file.skipped:
                if upload.order == latest[name].order:
                    raise Refused(f"there are two files named {name}: which of the two?")
                self.resubmitted.append(upload.file.name)
            latest[name] = Upload(upload.file.named(name), upload.order)
        self._add(upload.file for upload in latest.values())
        for _ in range(_DEEPEST_ARCHIVE):
            if not (archives := self._archives_to_open()):
                break
            for name in archives:
                self._open(name)

    def imports(self) -> set[str]:
        modules = map(self.outline_of, (file.read() for file in self.files(Form.MODULE)))
        return {module for found in modules if found for module in found.imports}

    def files(self, form: Form) -> list[File]:
        return [File.holding(*file) for file in self.contents.items() if form_of(file[0]) is form]

    def is_bot(self, file: File) -> bool:
        return form_of(file.name) is Form.MODULE and holds_bot(file, self.outline_of)

    def has_bot_inside(self, archive: File) -> bool:
        try:
            inside = read_files(f for f in list_archive(archive) if _is_code(f.name))
        except Refused:
            return False
        return any(self.is_bot(File.holding(*file)) for file in inside.items())

    def check_names(self) -> None:
        """A name that was guessed wrongly does no harm unless the code asks for that file."""
        if not self._guessed:
            return
        code = "\n".join(file.read().decode(errors="replace") for file in self.files(Form.MODULE))
        wanted = {*_QUOTED_PATH.findall(code), *(f"{module}.py" for module in self.imports())}
        present, doubtful = _unusual_parts(self.contents), _unusual_parts(self._guessed)
        endings = {posixpath.splitext(part)[1] for part in doubtful}
        for part in sorted(_unusual_parts(wanted) - present):
            name, ending = posixpath.splitext(part)
            if name not in present and not endings.isdisjoint((ending, "")):
                raise Refused(
                    f"the bot needs {part}, but its archive spells names such as {min(doubtful)} "
                    "in an unknown encoding: use ASCII names, or make a zip in UTF-8"
                )

    def _add(self, arrivals: Iterable[File]) -> None:
        """Add the files that can be part of a bot, if all together are within the limits."""
        by_name = {file.name: file for file in arrivals if file.name}
        folders = {name[: slash.end()] for name in by_name for slash in re.finditer("/(?=.)", name)}
        files = [File.holding(*file) for file in self.contents.items()]
        for name, file in by_name.items():
            last = posixpath.basename(name)
            if tooling := _TOOLING.match(name):
                self.left_out.append(tooling[0])
            elif file.skipped or is_hidden(last) or last == METADATA:
                if name not in folders and not _LITTER.fullmatch(name):
                    self.left_out.append(name)
            else:
                restored = _SAVED_AS_TEXT.sub("", name)
                files.append(file.named(name if restored in by_name else restored))
                self._guessed += [name] * file.name_is_guessed
        self.contents = read_files(files)

    def _archives_to_open(self) -> list[str]:
        """Those with code in them. Beside a bot, only those with another; beside `bot.py`, none."""
        if not (archives := [file for file in self.files(Form.ARCHIVE) if can_unpack(file.name)]):
            return []
        if len(archives) > _MOST_ARCHIVES:
            raise Refused(f"it holds more than {_MOST_ARCHIVES} archives")
        bots = [PurePosixPath(file.name) for file in filter(self.is_bot, self.files(Form.MODULE))]
        if not bots:
            return [file.name for file in archives if holds_bot(file, self.outline_of)]
        if any(bot.name.lower() == FOLDER_MAIN for bot in bots):
            return []
        return [file.name for file in archives if self.has_bot_inside(file)]

    def _open(self, name: str) -> None:
        archive = File.holding(name, self.contents.pop(name))
        try:
            self._add(file.named(f"{name}/{file.name}") for file in list_archive(archive))
        except Refused as refusal:
            raise Refused(f"{name}: {refusal}") from None


def _unusual_parts(paths: Iterable[str]) -> set[str]:
    return {part for path in paths for part in re.split(r"[/\\]", path) if not part.isascii()}


def _with_own_names(uploads: list[Upload]) -> Iterator[tuple[str, Upload]]:
    numbered = [upload.file for upload in uploads if upload.order]
    code = b"\n".join(read_files(f for f in numbered if _is_code(f.name)).values())
    for upload in uploads:
        name = unicodedata.normalize("NFC", upload.file.name)
        if upload.order:
            name = _COPY_UUID.sub("", name)
            plain = _COPY_NUMBER.sub("", name)
            # Data such as `table-1.csv` may have been numbered by its owner.
            is_copy = _is_code(plain) or can_unpack(plain) or plain == REQUIREMENTS
            is_copy = is_copy or plain.encode(errors="replace") in code
            is_own = form_of(name) is not Form.MODULE and name.encode(errors="replace") in code
            name = _SAVED_AS_TEXT.sub("", plain if is_copy and not is_own else name)
        yield name, upload


def _is_code(name: str) -> bool:
    return form_of(name) in (Form.MODULE, Form.RENAMED, Form.NOTEBOOK)


@dataclass(frozen=True)
class TidyBot:
    files: dict[str, bytes]
    notes: list[str]


def tidy(uploads: list[Upload]) -> TidyBot:
    """Raises `Refused` unless the uploads hold one bot beyond doubt."""
    unpacked = _Unpacked(uploads)
    main, others = choose_main(unpacked.contents, unpacked.outline_of)
    unpacked.check_names()
    renamed = _with_main_renamed(unpacked, main)
    home = posixpath.dirname(main)
    project = _as_sent(renamed, home)
    files, displaced = (project, []) if project else _hoisted(renamed, home)
    others += (file.name for file in unpacked.files(Form.ARCHIVE) if unpacked.has_bot_inside(file))
    remarks = {
        "the bot is {}": [main] if main != FOLDER_MAIN else [],
        "resubmitted as {}": unpacked.resubmitted,
        "not entered: {}": others,
        "left out {}": list(dict.fromkeys([*unpacked.left_out, *displaced])),
    }
    return TidyBot(
        files, [note.format(some_files(names)) for note, names in remarks.items() if names]
    )


def _with_main_renamed(unpacked: _Unpacked, main: str) -> dict[str, bytes]:
    contents, path = unpacked.contents, PurePosixPath(main)
    target = path.with_name(FOLDER_MAIN).as_posix()
    files = {name: content for name, content in contents.items() if name != main}
    if path.name.lower() != FOLDER_MAIN:
        imported = unpacked.imports()
        if target in files and "bot" in imported:
            raise Refused(f"the bot is {main}, but {target} is a helper: rename that")
        if path.stem in imported:
            files[main] = contents[main]
    return files | {target: contents[main]}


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
