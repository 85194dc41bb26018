"""The class list, as a spreadsheet or a course system saves it, and who on it sent what."""

import csv
import io
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from bscore.tournament.intake.download import Delivery, Sender
from bscore.tournament.model.errors import UsageError
from bscore.tournament.store.names import folder_name

LONGEST_ROSTER = 16 * 1024**2

#: Headings, as `squeezed` spells them. In each group the first that a row fills is used.
_SHOWN = ("displayname", "display", "alias", "nickname", "botname")
_NAME = ("name", "fullname", "studentname")
_FIRST = ("firstname", "givenname", "first")
_LAST = ("lastname", "surname", "familyname", "last")
_TEAM = ("teamname", "team", "groupname", "group")
_OTHER = ("student", "owner", "id", "studentid", "sid", "username", "login", "email")
_HEADINGS = {*_SHOWN, *_NAME, *_FIRST, *_LAST, *_TEAM, *_OTHER}
_IDENTIFYING = re.compile(r"id$|identifier|number|name|user|login|mail|owner|repo|folder|github")

_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 20
#: The first cells of the rows that gradebooks put above and below the people.
_NOT_PEOPLE = ("pointspossible", "total", "totals")
#: Systems number people in their own ways, so an equal number proves less than an equal name.
_ADDRESS, _WHOLE_NAME, _NUMBER, _ENDING = 8, 4, 2, 1
_LONGEST_NAME = 120
_MOST_WORDS = 8
_SPREADSHEET_NUMBER = re.compile(r"(?:participant *)?\W*([\d, ]+)(?:[.,]0{1,2})?\W*", re.IGNORECASE)


@dataclass(frozen=True)
class Listed:
    """One row."""

    #: The name to show. It is empty if the row has only ids.
    shown: str
    team: str
    #: Every name, id and address in the row.
    marks: tuple[str, ...]


def squeezed(text: str) -> str:
    """Only the letters and digits, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def read_roster(path: Path) -> list[Listed]:
    text = _text_of(path)
    _, start, delimiter = max(_heading_rows(text), key=lambda row: row[0], default=(0, 0, ""))
    if not delimiter:
        raise UsageError(
            f'{path} has no row of headings: give its columns names such as "name", '
            '"display name", "id" or "email"'
        )
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True)
    people = []
    try:
        headings = list(map(squeezed, next(islice(rows, start, None))))
        for row in rows:
            cells = [" ".join(cell.split()) for cell in row]
            if any(cells[len(headings) :]):
                raise csv.Error("it has more cells than there are headings")
            plain = list(map(squeezed, cells))
            first = next(filter(None, plain), None)
            if first and first not in _NOT_PEOPLE and plain != headings:
                people.append(_listed(headings, cells))
    except csv.Error as error:
        raise UsageError(f"{path}, line {rows.line_num}: {error}") from None
    if not (people := [person for person in dict.fromkeys(people) if person.marks]):
        raise UsageError(f"{path} lists nobody")
    return people


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LONGEST_ROSTER + 1)
        if len(data) > LONGEST_ROSTER:
            raise UsageError(f"{path} is over 16 MiB, too long for a roster")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise UsageError(f'{path} is not UTF-8 text: save it as "CSV UTF-8"') from None


def _heading_rows(text: str) -> Iterator[tuple[int, int, str]]:
    """The rows with known headings: how many, the row's index, and the delimiter that gives it."""
    for delimiter in _DELIMITERS:
        rows = csv.reader(
            io.StringIO(text[: csv.field_size_limit()], newline=""), delimiter=delimiter
        )
        for index, row in enumerate(islice(rows, _MOST_TITLE_ROWS)):
            if known := len(_HEADINGS.intersection(map(squeezed, row))):
                yield known, index, delimiter


def _listed(headings: Sequence[str], cells: Sequence[str]) -> Listed:
    filled = [(heading, cell) for heading, cell in zip(headings, cells, strict=False) if cell]
    by_heading = dict(reversed(filled))

    def first_of(*wanted: str) -> str:
        return next((by_heading[heading] for heading in wanted if heading in by_heading), "")

    full_name = f"{first_of(*_FIRST)} {first_of(*_LAST)}".strip()
    shown = first_of(*_SHOWN, *_NAME) or full_name or first_of("student", *_TEAM)
    marks = [
        cell
        for heading, cell in filled
        if heading not in (*_FIRST, *_LAST)
        and (heading in _HEADINGS or _IDENTIFYING.search(heading))
    ]
    return Listed(shown, first_of(*_TEAM), tuple(filter(None, (full_name, *marks))))


@dataclass(frozen=True)
class RosterMatch:
    #: The roster's name for the owner, or else the download's.
    name: str
    #: The rows of the people who sent it.
    rows: tuple[Listed, ...] = ()
    note: str = ""


def match_roster(deliveries: Sequence[Delivery], roster: Sequence[Listed]) -> list[RosterMatch]:
    index: defaultdict[str, list[Listed]] = defaultdict(list)
    for row in roster:
        for key in {key for mark in row.marks for key in _keys_of_mark(mark)}:
            index[key].append(row)

    fits: dict[Sender, Counter[Listed]] = {}
    best_claims = Counter[Listed]()
    for person in (person for delivery in deliveries for person in delivery.people):
        fits[person] = scores = Counter[Listed]()
        for key, weight in _keys_of_person(person).items():
            scores.update(dict.fromkeys(index.get(key, ()), weight))
        for row, score in scores.items():
            best_claims[row] = max(best_claims[row], score)

    def rows_of(person: Sender) -> list[Listed]:
        scores = fits[person]
        best = max(scores.values(), default=0)
        return [row for row, score in scores.items() if score == best == best_claims[row]]

    return [
        _together([_match_sender(person, rows_of(person)) for person in delivery.people])
        for delivery in deliveries
    ]


def folder_names(names: Sequence[str], deliveries: Sequence[Delivery]) -> list[str]:
    """The names as folders can have them on every system. Namesakes get their ids or owners."""
    safe = list(map(folder_name, names))
    counts = Counter(name.casefold() for name in safe)
    taken = Counter[str]()
    folders = []
    for name, delivery in zip(safe, deliveries, strict=True):
        mark = folder_name(delivery.people[0].id or delivery.owner)
        if counts[name.casefold()] > 1 and mark != name:
            name = f"{name} ({mark})"
        wanted = name
        while taken[name.casefold()]:
            taken[wanted.casefold()] += 1
            name = f"{wanted} ({taken[wanted.casefold()]})"
        taken[name.casefold()] += 1
        folders.append(name)
    return folders


def _match_sender(person: Sender, rows: list[Listed]) -> RosterMatch:
    if not rows:
        return RosterMatch(person.name, note=f"{person.name} is not on the roster")
    if len({row.shown for row in rows}) == 1 and (len(rows) == 1 or rows[0].team):
        return RosterMatch(rows[0].shown or person.name, tuple(rows))
    if len({row.team for row in rows}) == 1 and squeezed(rows[0].team):
        return RosterMatch(rows[0].team, tuple(rows))
    return RosterMatch(
        person.name, note=f"{person.name} fits {len(rows):,} rows of the roster equally"
    )


def _together(members: list[RosterMatch]) -> RosterMatch:
    return RosterMatch(
        " & ".join(dict.fromkeys(member.name for member in members)),
        tuple(row for member in members for row in member.rows),
        "; ".join(member.note for member in members if member.note),
    )


def _keys_of_mark(mark: str) -> Iterator[str]:
    if number := _SPREADSHEET_NUMBER.fullmatch(mark[:_LONGEST_NAME]):
        yield _key(number[1])
    elif "@" in mark:
        yield from (_key(mark), _key(mark.partition("@")[0]))
    else:
        # Canvas runs a name together with the family name first.
        words = re.split(r"[ ,]+", mark, maxsplit=_MOST_WORDS)
        yield from (_key("".join(words[n:] + words[:n])) for n in range(len(words)))


def _keys_of_person(person: Sender) -> dict[str, int]:
    # A classroom's repository is named after the assignment and then its owner.
    parts = person.name.split("-")
    endings = ("".join(parts[n:]) for n in range(1, len(parts)))
    keys = {_key(ending): _ENDING for ending in endings if not ending.isdigit()}
    keys |= {_key(person.id): _NUMBER, _key(person.name): _WHOLE_NAME, _key(person.email): _ADDRESS}
    return {key: weight for key, weight in keys.items() if key}


def _key(text: str) -> str:
    """A spreadsheet drops the zeros before a number."""
    key = squeezed(text)
    return key.lstrip("0") if key.isdigit() else key
