"""The class list, as a spreadsheet or a course system saves it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from bscore.tournament.model.errors import UsageError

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
