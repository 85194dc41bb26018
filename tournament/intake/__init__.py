"""`bscore intake`: from a download to one folder bot for each owner."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from errno import EEXIST, EINVAL, EISDIR, ENAMETOOLONG, ENOTDIR
from pathlib import Path
from typing import Literal, TypedDict

from bscore.tournament.entrants.files import Refused
from bscore.tournament.entrants.requirements import not_installed
from bscore.tournament.intake.destination import Destination
from bscore.tournament.intake.download import Delivery, open_download
from bscore.tournament.intake.identity import (
    Claim,
    claims_of,
    free_name,
    recognised,
    unowned_folders,
)
from bscore.tournament.intake.matching import RosterIndex
from bscore.tournament.intake.roster import Listed, Roster
from bscore.tournament.intake.unpacking import tidy
from bscore.tournament.model.bots import FOLDER_MAIN, Submission
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.owners import Member, Owner, distinct_name
from bscore.tournament.model.results import MemberRow
from bscore.tournament.model.text import some_of
from bscore.tournament.store.names import folder_name

Status = Literal["entered", "refused", "missing"]
log = logging.getLogger("bscore")
#: The errors that a name in one submission can cause. Any other, such as a full disk, stops all.
_BAD_NAME = (ENAMETOOLONG, EINVAL, EEXIST, EISDIR, ENOTDIR)


class IntakeRow(TypedDict):
    #: The name of the bot's folder, and so the name in the standings.
    owner: str
    id: str
    members: list[MemberRow]
    status: Status
    late: bool
    #: Why it was refused, and anything else that the organiser should know of it.
    reason: str


class Intake(TypedDict):
    layout: str
    submissions: list[IntakeRow]
    #: The owners who ask for each package that is not installed.
    not_installed: dict[str, list[str]]


def take_in(
    download: Path,
    into: Path,
    roster: Path | None = None,
    progress: Callable[[int, int], None] = lambda *_: None,
    *,
    prune: bool = False,
) -> Intake:
    """Make `into` hold a folder bot for each owner. `progress` is told how many, of how many.

    The bots of owners who are not in the download stay, unless they are to be pruned.
    """
    _check_apart(download, into)
    listed = list(Roster(roster).people) if roster else []
    index = RosterIndex(listed) if roster else None
    rows: list[IntakeRow] = []
    with (
        open_download(download, roster, lambda name: bool(index and index.lists(name))) as sent,
        closing(Destination(into)) as destination,
    ):
        claims = claims_of(sent.deliveries, index)
        owners = _owners_of(claims, destination, index, prune=prune)
        for claim, owner in zip(claims, owners, strict=True):
            delivery = claim.delivery
            refusal, notes = _enter(owner.name, delivery, destination)
            destination.note(owner := replace(owner, refusal=refusal))
            sent_as = f"sent as {delivery.name}" if owner.name != delivery.name else ""
            notes = [refusal, "late" * owner.late, *delivery.notes, *notes, sent_as, *claim.notes]
            rows.append(_row(owner, "refused" if refusal else "entered", *notes))
            progress(len(rows), len(claims))
        if kept := sorted({*destination.bots()} - {owner.name for owner in owners}):
            log.warning("not in this download, and kept unless you give --prune: %s", some_of(kept))
        present = _rows_of(claims, owners, index) if index else set()
        rows += _missing([row for row in listed if row not in present], kept, destination)
    rows.sort(key=lambda row: row["owner"].casefold())
    entered = (row["owner"] for row in rows if row["status"] == "entered")
    wanted = not_installed(Submission(name, into / name) for name in entered)
    return {"layout": sent.layout.name, "submissions": rows, "not_installed": wanted}


def _owners_of(
    claims: Sequence[Claim], destination: Destination, roster: RosterIndex | None, *, prune: bool
) -> list[Owner]:
    """The owner of each claim, once its folder has the name that it should."""
    known = destination.owners
    before = recognised(claims, known.values())
    unowned = {*destination.bots()} - {owner.name for owner in known.values()}

    def was_sent_by(folder: str, claim: Claim) -> bool:
        try:
            return destination.wrote(folder, tidy(claim.delivery.uploads).files[FOLDER_MAIN])
        except (Refused, OSError, KeyError):
            return False

    adopted = unowned_folders([c for c in claims if c not in before], unowned, roster, was_sent_by)
    if prune:  # First, so that their names are free.
        staying = {*adopted.values(), *(owner.name for owner in before.values())}
        for name in sorted({*destination.bots()} - staying):
            log.warning("%s is no longer an owner: %s", name, _withdrawn(name, destination))
        for id in known.keys() - {owner.id for owner in before.values()}:
            del known[id]

    ids, owners, wanted = set(known), [], []
    for claim in claims:
        if (owner := before.get(claim)) is None:
            mark = claim.delivery.people[0].id or claim.delivery.name
            ids.add(id := distinct_name(claim.id, mark, ids.__contains__))
            name = adopted.get(claim, "")
            owner = Owner(id, name, earlier_name=name)
        wanted.append(owner.name if claim.says_less_than(owner) else folder_name(claim.name))
        owners.append(claim.applied_to(owner))
    return _renamed(owners, wanted, destination)


def _renamed(owners: list[Owner], wanted: list[str], destination: Destination) -> list[Owner]:
    wishes = Counter(name.casefold() for name in wanted)
    held = {name.casefold() for name in destination.bots()}
    held |= {owner.name.casefold() for owner in destination.owners.values()}
    first = [owner.name for owner in owners]
    for _ in range(2):  # Two owners may swap their names.
        for number, owner in enumerate(owners):
            name = free_name(wanted[number], owner.id, owner.name, wishes, held)
            if name != owner.name and destination.rename(owner.name, name):
                held.discard(owner.name.casefold())
                held.add(name.casefold())
                owners[number] = replace(owner, name=name)
                destination.note(owners[number])
    for was, owner in zip(first, owners, strict=True):
        if was not in ("", owner.name):
            log.warning("%s is now %s", was, owner.name)
    return owners


def _enter(name: str, delivery: Delivery, destination: Destination) -> tuple[str, list[str]]:
    """Why it is refused, if it is, and the notes on it."""
    had_bot = destination.holds(name)
    try:
        if delivery.refusal:
            raise Refused(delivery.refusal)
        bot = tidy(delivery.uploads)
    except (Refused, OSError) as refusal:
        return str(refusal), [_superseded(name, str(refusal), destination)] if had_bot else []
    try:
        edited = destination.put(name, bot.files)
    except Refused as refusal:
        return str(refusal), []
    except OSError as error:
        if error.errno not in _BAD_NAME:
            raise
        reason = f"a file in it cannot be written: {error.strerror}"
        if had_bot:
            return reason, [_superseded(name, reason, destination)]
        destination.withdraw(name)
        return reason, []
    return "", [*bot.notes, *(f"your change to {file} is kept" for file in edited)]


def _rows_of(claims: Sequence[Claim], owners: Sequence[Owner], roster: RosterIndex) -> set[Listed]:
    """The rows of those who sent something, with the members that only an earlier roster gave."""
    pairs = zip(claims, owners, strict=True)
    earlier = [m for claim, owner in pairs if owner.members != claim.members for m in owner.members]
    fits = roster.match([member for member in earlier if member.marks]).values()
    return {row for rows in (*fits, *(claim.rows for claim in claims)) for row in rows}


def _missing(rows: list[Listed], kept: list[str], destination: Destination) -> Iterator[IntakeRow]:
    owners = destination.owners.values()
    names = {*kept}
    earlier = [member for owner in owners if owner.name in names for member in owner.members]
    have_bots = {row for fits in RosterIndex(rows).match(earlier).values() for row in fits}
    names -= {owner.name for owner in owners}
    for row in rows:
        reason = "no submission matches this row of the roster"
        if row in have_bots or row.name in names:
            reason = "not in this download; its earlier bot is kept"
        yield _row(
            Owner(row.id, row.name, (Member(row.name, row.id, row.email),)), "missing", reason
        )


def _row(owner: Owner, status: Status, *notes: str) -> IntakeRow:
    return {
        "owner": owner.name,
        "id": owner.id,
        "members": owner.row()["members"],
        "status": status,
        "late": owner.late,
        "reason": "; ".join(filter(None, notes)),
    }


def _superseded(name: str, reason: str, destination: Destination) -> str:
    """A tournament then rejects the entry by name, and `--keep-last` can stand in for it."""
    notice = f"raise ImportError({f'intake refused the latest upload: {reason}'!a})\n"
    try:
        destination.put(name, {FOLDER_MAIN: notice.encode()})
    except Refused as clash:
        return str(clash)
    return "its earlier bot is replaced by a notice of this"


def _withdrawn(name: str, destination: Destination) -> str:
    if destination.withdraw(name):
        return "its earlier bot is removed"
    return (
        "its earlier bot is removed, but its folder stays for the files that you added or changed"
    )


def _check_apart(download: Path, into: Path) -> None:
    source, target = download.resolve(), into.resolve()
    if target.is_relative_to(source) or source.is_relative_to(target):
        raise UsageError(
            f"--into {into} and the download {download} overlap: choose another folder"
        )
    if into.exists() and not into.is_dir():
        raise UsageError(f"--into {into} is not a folder")
