"""Sorts the files of a download by who sent them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from bscore.tournament.entrants.files import (
    File,
    Refused,
    is_hidden,
    list_folder,
    open_zip,
    read_files,
)
from bscore.tournament.entrants.layouts import METADATA, Label, read_label
from bscore.tournament.model.bots import FOLDER_MAIN
from bscore.tournament.model.errors import UsageError

#: What lies at the top of a folder: a file by its name, or a folder's files by its name and a "/".
_Tops = dict[str, list[File]]
_SUFFIX = re.compile(r"(?<=.)(\.py\b.*|\.tar\.\w+|\.\w+)$", re.IGNORECASE)
_PROJECT_MARKS = {FOLDER_MAIN, "src/", ".git/"}
_SYSTEM_LITTER = {"Thumbs.db", "desktop.ini"}
#: It builds only text, lists and mappings, so `007` stays an id and Ruby's tags do no harm.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Sender:
    """A sender, as the download knows them."""

    name: str
    id: str = ""
    email: str = ""


@dataclass(frozen=True)
class Upload:
    #: Under the name that its owner gave it, which a system may have numbered.
    file: File
    #: Later uploads have higher numbers. They are all 0 where the download does not tell.
    order: int = 0


@dataclass
class Delivery:
    #: One person, or the members of a group.
    people: tuple[Sender, ...]
    uploads: list[Upload] = field(default_factory=list)
    #: What the organiser should know of it.
    notes: list[str] = field(default_factory=list)

    @property
    def owner(self) -> str:
        return " & ".join(person.name for person in self.people)


@contextmanager
def open_download(download: Path, roster: Path | None) -> Iterator[list[Delivery]]:
    """What each owner sent. The files can be read until the block ends."""
    if not (download.is_dir() or download.is_file()):
        raise UsageError(f"{download}: no such file or folder")
    with ExitStack() as stack:
        try:
            if download.is_dir():
                aside = roster and roster.resolve()
                place = download.resolve()
                files = [file for file in list_folder(download) if place / file.name != aside]
            else:
                files = stack.enter_context(open_zip(download))
        except (Refused, RecursionError) as refusal:
            raise UsageError(f"{download}: {refusal}") from None
        by_sender: dict[tuple[Sender, ...], Delivery] = {}
        _sort(_unwrapped(_tops(files), is_zip=download.is_file()), by_sender)
        if not by_sender:
            raise UsageError(f"{download} holds no submissions")
        yield list(by_sender.values())


def _tops(files: Iterable[File]) -> _Tops:
    tops: _Tops = defaultdict(list)
    for file in files:
        top, slash, rest = file.name.partition("/")
        if file.name:
            tops[top + slash].append(file.named(rest) if slash else file)
    return tops


def _visible(tops: _Tops) -> list[str]:
    return [top for top in tops if not is_hidden(top.rstrip("/")) and top not in _SYSTEM_LITTER]


def _label(top: str) -> Label | None:
    return read_label(top.rstrip("/"), is_folder=top.endswith("/"))


def _unwrapped(tops: _Tops, *, is_zip: bool) -> _Tops:
    """Goes into the one folder that zipping or unzipping put around everything."""
    match _visible(tops):
        case [only] if only.endswith("/") and not _label(only):
            inside = _tops(tops[only])
            folders = sum(top.endswith("/") for top in _visible(inside))
            if _PROJECT_MARKS.isdisjoint(inside) and (is_zip or folders > 1):
                return inside
    return tops


def _is_download(files: list[File]) -> bool:
    """Whether a folder is a system's export, or only wraps one."""
    tops = _tops(files)
    names = _visible(tops)
    if not _PROJECT_MARKS.isdisjoint(tops):
        return False
    if METADATA in tops or 2 * sum(_label(top) is not None for top in names) > len(names):
        return True
    return len(names) == 1 and names[0].endswith("/") and _is_download(tops[names[0]])


def _sort(tops: _Tops, by_sender: dict[tuple[Sender, ...], Delivery]) -> None:
    submitters = read_submitters(tops[METADATA][0]) if METADATA in tops else {}
    labels = {top: _label(top) for top in _visible(tops) if top != METADATA}
    for top, label in sorted(labels.items(), key=lambda item: item[1].upload if item[1] else 0):
        files, is_folder = tops[top], top.endswith("/")
        if label is None and is_folder and _is_download(files):
            _sort(_tops(files), by_sender)
            continue
        if label:
            people = submitters.get(label.owner) or (Sender(label.owner, label.id),)
        else:
            people = (Sender(top.rstrip("/") if is_folder else _SUFFIX.sub("", top)),)
        delivery = by_sender.setdefault(people, Delivery(people))
        if label is None:
            delivery.uploads += map(Upload, files)
        elif label.system == "Gradescope":
            # Each of its folders is a whole submission, and newer exports add a file to it.
            delivery.notes = [f"from {label.owner}, the latest"] if delivery.uploads else []
            delivery.uploads = [Upload(file) for file in files if file.name != "metadata.yml"]
            if label.owner not in submitters:
                delivery.notes.append(f"no {METADATA} beside it names its owner")
        else:
            own = files if is_folder else [files[0].named(label.file or top)]
            delivery.uploads += (Upload(file, label.upload) for file in own)
            if label.late and "late" not in delivery.notes:
                delivery.notes.append("late")


def read_submitters(metadata: File) -> dict[str, tuple[Sender, ...]]:
    """The people behind each folder's name."""
    try:
        folders = yaml.load(read_files([metadata])[metadata.name], _LOADER)
    except (Refused, yaml.YAMLError) as error:
        cause = " ".join(str(error).split())
        raise UsageError(f"cannot read {metadata.name}: {cause}. Export it again") from None
    return {name: _people(entry) for name, entry in _fields(folders).items()}


def _people(entry: object) -> tuple[Sender, ...]:
    submitters = _fields(entry).get("submitters")
    people = []
    for fields in map(_fields, submitters if isinstance(submitters, list) else ()):
        name, sid, email = (str(fields.get(key, "")).strip() for key in ("name", "sid", "email"))
        if name or sid:
            people.append(Sender(name or sid, sid, email))
    return tuple(sorted(people, key=lambda person: person.name))


def _fields(mapping: object) -> dict[str, object]:
    """Ruby writes its keys as `:name`."""
    items = mapping.items() if isinstance(mapping, dict) else ()
    return {key.removeprefix(":"): value for key, value in items}
