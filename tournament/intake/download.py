"""Sorts the files of a download by who sent them."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

import yaml

from bscore.tournament.entrants.archives import open_zip
from bscore.tournament.entrants.files import (
    File,
    Refused,
    digest_of,
    is_hidden,
    list_folder,
    read_files,
)
from bscore.tournament.entrants.finder import Form, form_of
from bscore.tournament.entrants.layouts import (
    BLACKBOARD,
    CANVAS,
    GRADESCOPE,
    METADATA,
    MOODLE,
    PLAIN,
    Label,
    Layout,
    layout_of,
    read_as_a_person,
    read_label,
)
from bscore.tournament.model.bots import FOLDER_MAIN
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.owners import Member

#: What lies at the top of a folder: a file by its name, or a folder's files by its name and a "/".
_Tops = dict[str, list[File]]
#: What one owner sent, under each name at the top.
_Sent = list[tuple[Label, list[File]]]
_SUFFIX = re.compile(r"(?<=.)(\.py\b.*|\.tar\.\w+|\.\w+)$", re.IGNORECASE)
_PROJECT_MARKS = {FOLDER_MAIN, "src/", ".git/"}
_SYSTEM_LITTER = {"Thumbs.db", "desktop.ini"}
#: The first line of Blackboard's receipt, such as `Name: Ann Lee (a_lee)`.
_RECEIPT = re.compile(rb".*\((.+)\)\s*")
#: It builds only text, lists and mappings, so `007` stays an id and Ruby's tags do no harm.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Upload:
    #: Under the name that its owner gave it, which a system may have numbered.
    file: File
    #: Later uploads have higher numbers. They are all 0 where the download does not tell.
    order: int = 0


@dataclass
class Delivery:
    """What one owner sent."""

    layout: Layout
    #: One sender, or the members of a group.
    people: tuple[Member, ...]
    #: The name of their group, where the download gives both it and them.
    group: str = ""
    uploads: list[Upload] = field(default_factory=list)
    late: bool = False
    feedback: tuple[str, ...] = ()
    #: What the organiser should know of it.
    notes: list[str] = field(default_factory=list)
    refusal: str = ""

    @property
    def name(self) -> str:
        return self.group or " & ".join(person.name for person in self.people)

    @property
    def id(self) -> str:
        ids = (person.id or person.email or person.name for person in self.people)
        return self.group or " & ".join(sorted(ids))


class Download(NamedTuple):
    layout: Layout
    deliveries: list[Delivery]


@contextmanager
def open_download(
    download: Path, roster: Path | None, is_listed: Callable[[str], bool]
) -> Iterator[Download]:
    """The files can be read until the block ends."""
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
        tops = _with_sections_merged(_unwrapped(_tops(files), is_zip=download.is_file()))
        layout = layout_of(tops.keys())
        if not (
            deliveries := _with_groups_merged(list(_deliveries(tops, layout, is_listed)), is_listed)
        ):
            raise UsageError(f"{download} holds no submissions")
        yield Download(layout, deliveries)


def _tops(files: Iterable[File]) -> _Tops:
    tops: _Tops = defaultdict(list)
    for file in files:
        top, slash, rest = file.name.partition("/")
        if file.name:
            tops[top + slash].append(file.named(rest) if slash else file)
    return tops


def _visible(tops: _Tops) -> _Tops:
    hidden = (top for top in tops if is_hidden(top.rstrip("/")) or top in _SYSTEM_LITTER)
    return {top: tops[top] for top in sorted(tops.keys() - {*hidden})}


def _unwrapped(tops: _Tops, *, is_zip: bool) -> _Tops:
    """Goes into the folders that zipping or unzipping put around everything."""
    inside, owners = tops, None
    while len(visible := _visible(inside)) == 1:
        [(only, files)] = visible.items()
        if not only.endswith("/") or read_label(only):
            break
        if not _PROJECT_MARKS.isdisjoint(inside := _tops(files)):
            break
        if METADATA in inside or _is_an_export(_visible(inside)):
            return _visible(inside)
        folders = sum(top.endswith("/") for top in _visible(inside))
        owners = owners or (inside if is_zip or folders > 1 else tops)
    return _visible(owners or tops)


def _with_sections_merged(tops: _Tops) -> _Tops:
    """Folders are sections, and not owners, only if each of them is a system's export."""
    merged: _Tops = {}
    for top, files in tops.items():
        inside = _visible(_tops(files)) if top.endswith("/") and not read_label(top) else {}
        if not _is_an_export(inside) or not _PROJECT_MARKS.isdisjoint(inside):
            return tops
        for name, some in inside.items():
            merged[name] = [*merged.get(name, ()), *some]
    return merged


def _is_an_export(tops: _Tops) -> bool:
    """One owner's files may have a name or two that look like a system's."""
    if (layout := layout_of(tops.keys())) is PLAIN:
        return False
    labels = [read_label(top, layout) for top in tops if top != layout.extra]
    senders = {label.owner for label in labels if label and _is_work(label.file)}
    return len(senders) > 1 or all(label and (label.id or label.attempt) for label in labels)


def _is_work(file: str) -> bool:
    return not file or form_of(file) is not Form.DATA


def _deliveries(
    tops: _Tops, layout: Layout, is_listed: Callable[[str], bool]
) -> Iterator[Delivery]:
    """A name that does not fit the layout was put there by hand, and is read on its own."""
    lists = map(read_submitters, tops.get(METADATA, ()))
    submitters = {folder: people for each in lists for folder, people in each.items()}
    labels = {
        top: read_label(top, layout) if layout is not PLAIN or top[:-1] in submitters else None
        for top in tops
        if top not in (METADATA, layout.extra)
    }
    labels |= _people_who_look_like_groups(labels, is_listed)
    users = _blackboard_users(labels, tops)
    by_hand: defaultdict[str, list[Upload]] = defaultdict(list)
    sent: defaultdict[tuple[Layout, tuple[Member, ...]], _Sent] = defaultdict(list)
    for top, label in labels.items():
        if label is None:
            name = top.rstrip("/") if top.endswith("/") else _SUFFIX.sub("", top)
            by_hand[name] += map(Upload, tops[top])
            continue
        if label.layout is BLACKBOARD:
            label = replace(label, owner=users[label.owner], id=users[label.owner])
        own = submitters.get(label.owner) or (Member(label.owner, label.id),)
        key = label.layout, own
        if top.endswith("/"):
            sent[key].append((label, tops[top]))
        else:
            sent[key].append((label, [tops[top][0].named(label.file)] if label.file else []))
    for (_, people), parts in sent.items():
        yield _latest_attempt(people, parts)
    for name, uploads in by_hand.items():
        yield Delivery(PLAIN, (Member(name),), uploads=uploads)


def _latest_attempt(people: tuple[Member, ...], sent: _Sent) -> Delivery:
    # An attempt whose date cannot be read still has a name of its own for feedback.
    attempts = {label.feedback if label.attempt is None else label.attempt for label, _ in sent}
    last = max((label for label, _ in sent), key=lambda label: (label.attempt or 0, label.upload))
    delivery = Delivery(last.layout, people, feedback=(last.feedback,) * bool(last.feedback))
    for label, files in sent:
        if label.attempt == last.attempt:
            # Newer exports from Gradescope add a file to each submission.
            added = "metadata.yml" if label.layout is GRADESCOPE else None
            delivery.uploads += (Upload(file, label.upload) for file in files if file.name != added)
            delivery.late |= label.late
    if len(attempts) > 1 and any(label.attempt is None for label, _ in sent):
        delivery.refusal = "the dates of its attempts are not in English: keep only the latest"
    elif len(attempts) > 1:
        delivery.notes.append(f"the latest of {len(attempts)} attempts")
    if last.layout is GRADESCOPE and people[0].name == last.owner:
        delivery.notes.append(f"no {METADATA} beside it names its owner")
    return delivery


def _people_who_look_like_groups(
    labels: dict[str, Label | None], is_listed: Callable[[str], bool]
) -> dict[str, Label]:
    """`ann_101_5001_2026_bot.py` is from `ann` if her other files or the roster say so."""
    own = {top: label for top, label in labels.items() if label and label.layout is CANVAS}
    senders = {(label.owner, label.id) for label in own.values()}
    return {
        top: person
        for top, label in own.items()
        if (person := read_as_a_person(top)) and person != label and not is_listed(label.owner)
        if (person.owner, person.id) in senders or is_listed(person.owner)
    }


def _blackboard_users(labels: dict[str, Label | None], tops: _Tops) -> dict[str, str]:
    """The user in each `Title_user`. Both can have underscores, so a receipt tells best."""
    own = {top: label for top, label in labels.items() if label and label.layout is BLACKBOARD}
    title = _common_start([label.owner for label in own.values()], "_")
    for top, label in own.items():
        with suppress(Refused, OSError):
            lines = [] if label.file else read_files(tops[top])[top].splitlines()
            found = _RECEIPT.fullmatch(lines[0]) if lines else None
            if found and label.owner.endswith(user := f"_{found[1].decode(errors='replace')}"):
                title = min(title, label.owner.removesuffix(user), key=len)
    return {
        stem: stem.removeprefix(f"{title}_") if title else stem.rpartition("_")[2]
        for stem in (label.owner for label in own.values())
    }


def _with_groups_merged(
    deliveries: list[Delivery], is_listed: Callable[[str], bool]
) -> list[Delivery]:
    """Older Moodle gives each member of a group the same files, under `Group-Member`."""
    starts = defaultdict(list)
    for delivery in deliveries:
        if delivery.layout is MOODLE and not is_listed(delivery.name):
            for hyphen in re.finditer("(?<=.)-(?=.)", delivery.name):
                starts[delivery.name[: hyphen.start()]].append(delivery)
    # In a class that sent no groups, two people called Anne-… may have sent the same file.
    if 2 * len({id(each) for some in starts.values() for each in some}) < len(deliveries):
        return deliveries
    left, groups = {id(delivery): delivery for delivery in deliveries}, []
    for start in sorted(starts, key=len):
        members = [delivery for delivery in starts[start] if id(delivery) in left]
        if len(members) > 1 and all(_digest(each) == _digest(members[0]) for each in members[1:]):
            group = _common_start([each.name for each in members], "-")
            people = (left.pop(id(each)).people[0] for each in members)
            named = tuple(Member(each.name[len(group) + 1 :], each.id) for each in people)
            feedback = tuple(name for each in members for name in each.feedback)
            groups.append(replace(members[0], people=named, group=group, feedback=feedback))
    return [*left.values(), *groups]


def _common_start(names: list[str], separator: str) -> str:
    columns = zip(*(name.split(separator)[:-1] for name in names), strict=False)
    return separator.join(parts[0] for parts in takewhile(lambda c: len({*c}) == 1, columns))


def _digest(delivery: Delivery) -> Hashable:
    try:
        return digest_of(read_files(upload.file for upload in delivery.uploads))
    except (Refused, OSError):
        return frozenset((upload.file.name, upload.file.size) for upload in delivery.uploads)


def read_submitters(metadata: File) -> dict[str, tuple[Member, ...]]:
    """The people behind each folder's name."""
    try:
        folders = yaml.load(read_files([metadata])[metadata.name], _LOADER)
    except (Refused, yaml.YAMLError) as error:
        cause = " ".join(str(error).split())
        raise UsageError(f"cannot read {metadata.name}: {cause}. Export it again") from None
    return {name: _people(entry) for name, entry in _fields(folders).items()}


def _people(entry: object) -> tuple[Member, ...]:
    submitters = _fields(entry).get("submitters")
    people = []
    for fields in map(_fields, submitters if isinstance(submitters, list) else ()):
        name, sid, email = (str(fields.get(key, "")).strip() for key in ("name", "sid", "email"))
        if name or sid:
            people.append(Member(name or sid, sid, email))
    return tuple(sorted(people, key=lambda person: person.name))


def _fields(mapping: object) -> dict[str, object]:
    """Ruby writes its keys as `:name`."""
    items = mapping.items() if isinstance(mapping, dict) else ()
    return {key.removeprefix(":"): value for key, value in items}
