"""An owner's files as they were on the owner's machine."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from bscore.tournament.commands.intake.delivery import Upload
from bscore.tournament.entrants.archives import is_zip, list_zip
from bscore.tournament.entrants.files import File, Refused, is_hidden, read_files
from bscore.tournament.entrants.layouts import METADATA
from bscore.tournament.entrants.suspects import Form, form_of, holds_bot

_DEEPEST_ZIP = 3

#: What Canvas or a browser adds to the name of a file that it has seen before.
_COPY_NUMBER = re.compile(r"(?<=.)(-\d{1,3}| ?\(\d{1,3}\))+(?=(\.[A-Za-z]\w*)+$)")
_SAVED_AS_TEXT = re.compile(r"(?<=\.py)\.txt$", re.IGNORECASE)
#: Folders that hold installed packages or history, even where no `pyvenv.cfg` says so.
_TOOLING = re.compile(r"(.*?/)??(venv|virtualenv|site-packages|node_modules|conda-meta|CVS)/")
_LITTER = re.compile(r"(.*/)?(\._.*|\.DS_Store|__MACOSX/|__pycache__/|\.ipynb_checkpoints/)")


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
    _take(unpacked, latest.values())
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


def _take(unpacked: Unpacked, uploads: Iterable[Upload]) -> None:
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
        _take(unpacked, (Upload(file.named(f"{name}/{file.name}"), order) for file in inside))
    except Refused as refusal:
        raise Refused(f"{name}: {refusal}") from None
