"""`bscore intake`: from a download to one folder bot for each owner."""

import logging
from collections.abc import Callable
from contextlib import closing
from errno import EEXIST, EINVAL, EISDIR, ENAMETOOLONG, ENOTDIR
from pathlib import Path
from typing import Literal, TypedDict

from bscore.tournament.entrants.files import Refused
from bscore.tournament.intake.destination import Destination
from bscore.tournament.intake.download import Delivery, open_download
from bscore.tournament.intake.roster import RosterMatch, folder_names, match_roster, read_roster
from bscore.tournament.intake.unpacking import tidy
from bscore.tournament.model.bots import FOLDER_MAIN
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.text import some_of

Status = Literal["entered", "refused", "missing"]
log = logging.getLogger("bscore")
#: The errors that a name in one submission can cause. Any other, such as a full disk, stops all.
_BAD_NAME = (ENAMETOOLONG, EINVAL, EEXIST, EISDIR, ENOTDIR)


class IntakeRow(TypedDict):
    #: The name of the bot's folder, and so the name in the standings.
    owner: str
    status: Status
    #: Why it was refused, and anything else that the organiser should know of it.
    reason: str


class Intake(TypedDict):
    submissions: list[IntakeRow]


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
    listed = read_roster(roster) if roster else []
    rows: list[IntakeRow] = []
    with open_download(download, roster) as deliveries, closing(Destination(into)) as destination:
        if roster:
            matches = match_roster(deliveries, listed)
        else:
            matches = [RosterMatch(delivery.owner) for delivery in deliveries]
        names = folder_names([match.name for match in matches], deliveries)
        # First, since on some systems a new name may differ from an old one only in its case.
        for name in sorted({*destination.bots()} - {*names}) if prune else ():
            log.warning("%s is no longer an owner: %s", name, _withdrawn(name, destination))
        unlisted = folder_names([delivery.owner for delivery in deliveries], deliveries)
        taken = {name.casefold() for name in names}
        for name, was, delivery, match in zip(names, unlisted, deliveries, matches, strict=True):
            status, notes = _enter(name, delivery, destination)
            # The roster has renamed this owner, who must not play under both names.
            if status == "entered" and was.casefold() not in taken and destination.holds(was):
                log.warning("%s is now %s: %s", was, name, _withdrawn(was, destination))
            sent_as = f"sent as {delivery.owner}" if name != delivery.owner else ""
            reason = "; ".join(filter(None, [*notes, sent_as, match.note]))
            rows.append({"owner": name, "status": status, "reason": reason})
            progress(len(rows), len(deliveries))
        if kept := sorted({*destination.bots()} - {*names}):
            log.warning("not in this download, and kept unless you give --prune: %s", some_of(kept))
    present = {row for match in matches for row in match.rows}
    for row in listed:
        if row not in present:
            owner = row.shown or row.marks[0]
            reason = "no submission matches this row of the roster"
            if owner in kept:
                reason = "not in this download; its earlier bot is kept"
            rows.append({"owner": owner, "status": "missing", "reason": reason})
    return {"submissions": sorted(rows, key=lambda row: row["owner"].casefold())}


def _enter(name: str, delivery: Delivery, destination: Destination) -> tuple[Status, list[str]]:
    had_bot = destination.holds(name)
    try:
        bot = tidy(delivery.uploads)
    except (Refused, OSError) as refusal:
        earlier = _superseded(name, str(refusal), destination) if had_bot else ""
        return "refused", [str(refusal), *delivery.notes, earlier]
    try:
        edited = destination.put(name, bot.files)
    except Refused as refusal:
        return "refused", [str(refusal), *delivery.notes]
    except OSError as error:
        if error.errno not in _BAD_NAME:
            raise
        reason = f"a file in it cannot be written: {error.strerror}"
        if had_bot:
            earlier = _superseded(name, reason, destination)
        else:
            destination.withdraw(name)
            earlier = ""
        return "refused", [reason, *delivery.notes, earlier]
    kept = [f"your change to {file} is kept" for file in edited]
    return "entered", [*delivery.notes, *bot.notes, *kept]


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
