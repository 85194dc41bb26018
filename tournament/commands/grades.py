"""`bscore grades`: from a run's win rates to one column of a gradebook."""

import os
from collections import defaultdict
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from itertools import count
from pathlib import Path

from bscore.tournament.intake.gradebook import USUAL_HEADING, column_for, most_points
from bscore.tournament.intake.matching import RosterIndex
from bscore.tournament.intake.roster import Listed, Roster, is_one_person
from bscore.tournament.intake.sheet import is_workbook
from bscore.tournament.model.errors import TournamentError, UsageError
from bscore.tournament.model.owners import Member, Owner
from bscore.tournament.model.text import listed
from bscore.tournament.store.disk import write_whole
from bscore.tournament.store.folder import RunFolder
from bscore.tournament.store.records import StoredContest

USUAL_POINTS = Decimal(100)
_CENT = Decimal("0.01")
_TABLES = (".csv", ".tsv", ".txt")


@dataclass
class Grading:
    heading: str
    is_new_column: bool
    points: Decimal
    filled: int = 0
    #: How many of those cells held something else before.
    replaced: int = 0
    #: The people whose cells are left as they were, each with why.
    left: list[tuple[str, str]] = field(default_factory=list)
    #: The people whose grade is that of an earlier version, each with why the latest did not play.
    earlier: list[tuple[str, str]] = field(default_factory=list)
    #: Those who have a grade, but no row to put it in.
    unlisted: list[tuple[str, str]] = field(default_factory=list)
    #: Where the file that was in the way went.
    moved_to: Path | None = None


def write_grades(
    folder: RunFolder,
    source: Path,
    into: Path,
    column: str | None = None,
    points: Decimal | None = None,
    full_marks: Decimal = Decimal(1),
) -> Grading:
    """Write a copy of the roster at `source`, with a grade for each person whose bot played."""
    _check_target(source, into)
    contest, rates, roster = folder.tournament(), _win_rates(folder), Roster(source)
    changes: dict[tuple[int, int], str | Decimal] = {}
    if (place := column_for(roster, column)) is None:
        place, most = max(map(len, roster.sheet.rows[roster.top :])), points or USUAL_POINTS
        grading = Grading((column or USUAL_HEADING).strip(), True, most)
        # Some systems refuse a row that is shorter than the headings.
        table = enumerate(roster.sheet.rows[roster.top :], roster.top)
        changes |= {(row, place): "" for row, cells in table if cells}
        changes[roster.top, place] = grading.heading
        changes |= dict.fromkeys(((row, place) for row in roster.rows_of_points), most)
    else:
        most = points or most_points(roster, place) or USUAL_POINTS
        grading = Grading(roster.headings[place], False, most)

    def grade(bot: str) -> Decimal:
        return (most * min(Decimal(1), rates[bot] / full_marks)).quantize(_CENT, ROUND_HALF_UP)

    entries, doubts, unmatched = _entries(_owners(contest), RosterIndex(roster.people))
    kept_last = {entry["bot"]: entry["kept_last"] for entry in contest.entries}
    for person, rows in roster.people.items():
        owners = entries.get(person, [])
        label = person.name + f" ({person.id})" * bool(person.shown and person.id)
        if not person.id and rows[1:] and owners:
            doubts[person] = f"{len(rows)} rows have this name, and no id tells them apart"
        if why := doubts.get(person) or _why_no_grade(owners, rates, contest):
            grading.left.append((label, why))
            continue
        if why := owners[0].refusal or kept_last.get(owners[0].name) or "":
            grading.earlier.append((label, why))
        for row in rows:
            changes[row, place] = grade(owners[0].name)
            before = "".join(roster.sheet.rows[row][place : place + 1]).strip()
            grading.replaced += before not in ("", "-")
        grading.filled += 1
    grading.unlisted = [(name, str(grade(bot))) for name, bot in unmatched if bot in rates]
    if not (entries or doubts):
        raise UsageError(f"nobody in {source} is the owner of a bot in {folder.path}")
    grading.moved_to = _write(into, roster.sheet.changed(changes))
    return grading


def _write(into: Path, content: bytes) -> Path | None:
    """A file that is there may have been filled in by hand, so it is kept. Returns where."""
    aside = None
    try:
        into.parent.mkdir(parents=True, exist_ok=True)
        if into.exists() and into.read_bytes() != content:
            places = (into.with_stem(f"{into.stem}~old{number}") for number in count(1))
            aside = into.rename(next(place for place in places if not os.path.lexists(place)))
        write_whole(into, lambda file: file.write(content))
    except OSError as error:
        raise TournamentError(f"cannot write {into}: {error.strerror}") from None
    return aside


def _check_target(source: Path, into: Path) -> None:
    if into.exists() and source.exists() and into.samefile(source):
        raise UsageError("--into is the roster itself: give another file, so that it is kept")
    ending, wanted = into.suffix.lower(), source.suffix.lower()
    if ending != wanted and (is_workbook(source) or wanted == ".xls" or ending not in _TABLES):
        raise UsageError(f"--into {into}: it is a copy of the roster, so end it in {wanted}")


def _win_rates(folder: RunFolder) -> dict[str, Decimal]:
    if not (results := folder.final_results())["finished"]:
        raise TournamentError(f"{folder.path} is unfinished: resume it before you grade by it")
    rows = (row for row in results["standings"] if row["games"])
    return {row["bot"]: Decimal(row["wins"]) / row["games"] for row in rows}


def _owners(contest: StoredContest) -> list[Owner]:
    """A bot that has no owner is known only by its name."""
    bots = {*contest.bots, *contest.excluded, *(entry["bot"] for entry in contest.rejected)}
    bots -= {*contest.baselines, *(owner.name for owner in contest.owners)}
    return [*contest.owners, *(Owner("", bot, (Member(bot),)) for bot in sorted(bots))]


def _entries(
    owners: list[Owner], roster: RosterIndex
) -> tuple[dict[Listed, list[Owner]], dict[Listed, str], list[tuple[str, str]]]:
    """Each row's entries, the rows in doubt with why, and the members and bots with no row."""
    # A sender whom no roster has named may be a team.
    teams = {
        owner.name: team[1]
        for owner in owners
        if len(owner.members) == 1 and not owner.members[0].marks
        if (team := roster.team(owner.members[0]))
    }
    fits = roster.match([m for owner in owners if owner.name not in teams for m in owner.members])
    entries: defaultdict[Listed, list[Owner]] = defaultdict(list)
    doubts: dict[Listed, str] = {}
    unmatched = []
    for owner in owners:
        own = teams.get(owner.name, [])
        for member in () if own else owner.members:
            if is_one_person(rows := fits[member]):
                own = [*own, *rows]
            elif rows:
                doubts |= dict.fromkeys(rows, f"{owner.name} fits {len(rows):,} rows equally")
            else:
                unmatched.append((member.name, owner.name))
        for row in dict.fromkeys(own):
            entries[row].append(owner)
    return entries, doubts, unmatched


def _why_no_grade(owners: list[Owner], rates: dict[str, Decimal], contest: StoredContest) -> str:
    if len(owners) != 1:
        return f"is in {listed([owner.name for owner in owners])}" if owners else "sent nothing"
    if (bot := owners[0].name) in rates:
        return ""
    if bot in contest.excluded:
        return "was excluded"
    if owners[0].refusal:
        return f"was refused: {owners[0].refusal}"
    reasons = (entry["reason"] for entry in contest.rejected if entry["bot"] == bot)
    return next((f"was rejected: {reason}" for reason in reasons), "played no ranked games")
