"""The people on a class list, as a spreadsheet or a course system saves it."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from bscore.tournament.intake.sheet import read_sheet
from bscore.tournament.model.errors import UsageError

#: Headings, as `squeezed` spells them. In each group the first that a row fills is used.
_SHOWN = ["displayname", "display", "alias", "nickname", "botname"]
_NAME = ["name", "fullname", "studentname"]
_FIRST = ["firstname", "givenname", "first"]
_LAST = ["lastname", "surname", "familyname", "last"]
_TEAM = [
    "teamname",
    "team",
    "groupname",
    "group",
    "groups",
    "teamid",
    "teamnumber",
    "groupid",
    "groupnumber",
]
_EMAIL = ["email", "emailaddress"]
_ID = [
    "id",
    "studentid",
    "sid",
    "idnumber",
    "studentnumber",
    "orgdefinedid",
    "canvasuserid",
    "userid",
    "sisuserid",
]
_ID += ["username", "login", "loginid", *_EMAIL, "githubusername", "identifier", "owner"]
_ROLE = ("role", "roles", "courserole")
HEADINGS = {*_SHOWN, *_NAME, *_FIRST, *_LAST, *_TEAM, *_ID, "student"}
_IDENTIFYING = re.compile(
    r"(id|identifier|number|name|user|login|mail|owner|repo|repository|folder|github)(\b|_)"
)
#: What many people share, or what they were given marks for.
_NOT_IDENTIFYING = re.compile(r"group|team|section|course|\(\d+\)$|\(real\)$|\|\d+$|>$")
_STAFF = re.compile(
    r"\b(ta|instructor|teach\w*|lecturer|professor|tutor|grader|reader|observer|designer|manager"
    r"|taenrollment|assistant|staff)\b"
)
#: The first cells of the rows that gradebooks put below the people.
_NOT_PEOPLE = ("total", "totals")
_TEST_STUDENT = ("studenttest", "teststudent")
_POINTS_POSSIBLE = re.compile(r"\s*points\s+possible\s*", re.IGNORECASE)
_ACCENTS = re.compile("[\u0300-\u036f]")
_SPREADSHEET_NUMBER = re.compile(r"\W*(\d[\d, ]*?)(?:[.,]0{1,2})?\W*")


@dataclass(frozen=True)
class Listed:
    """One person, or one team that has a row of its own."""

    #: The name to show. It is empty if the row has only ids.
    shown: str
    teams: tuple[str, ...]
    id: str
    email: str
    #: Every name, id and address in the row.
    marks: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.shown or self.id or self.marks[0]


def is_one_person(rows: Iterable[Listed]) -> bool:
    """A person may have a row for each of their teams."""
    return len({(row.shown, row.id, row.marks) for row in rows}) == 1


def squeezed(text: str) -> str:
    """Only the letters and digits, without case or accents. Other scripts keep their marks."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return "".join(char for char in bare if unicodedata.category(char)[0] in "LMN")


def as_heading(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", cell).split())


def as_number(cell: str) -> str | None:
    """The digits of a whole number, however a spreadsheet has dressed it."""
    found = _SPREADSHEET_NUMBER.fullmatch(cell[:60])
    return found and re.sub(r"\D", "", found[1])


class Roster:
    def __init__(self, path: Path) -> None:
        self.sheet = read_sheet(path, lambda row: len(HEADINGS.intersection(map(squeezed, row))))
        self.top = self.sheet.top
        self.headings = list(map(as_heading, self.sheet.rows[self.top]))
        self._plain = list(map(squeezed, self.headings))
        self._identifying = [
            plain in HEADINGS
            or bool(_IDENTIFYING.search(written) and not _NOT_IDENTIFYING.search(written))
            for plain, written in zip(self._plain, map(str.lower, self.headings), strict=True)
        ]
        rows = dict(enumerate(self.sheet.rows[self.top + 1 :], self.top + 1))
        #: Canvas gives each column's maximum in a row of its own.
        self.rows_of_points = [n for n in rows if any(map(_POINTS_POSSIBLE.fullmatch, rows[n]))]
        cells = {
            n: [" ".join(cell.split()) for cell in rows[n]]
            for n in rows
            if n not in self.rows_of_points
        }
        #: Each with the indexes of its rows in the sheet.
        self.people = self._people(cells)
        # What several people have in place of an id, such as "N/A", is none.
        ids = Counter(id for id, *_ in {(p.id, p.shown, p.marks) for p in self.people if p.id})
        if shared := {id for id in ids if ids[id] > 1}:
            self.people = self._people(
                {n: ["" if cell in shared else cell for cell in cells[n]] for n in cells}
            )
        if not self.people:
            raise UsageError(f"{path} lists nobody")

    def _people(self, rows: dict[int, list[str]]) -> dict[Listed, list[int]]:
        people = defaultdict(list)
        for index, cells in rows.items():
            if person := self._listed(cells):
                people[person].append(index)
        return people

    def _listed(self, cells: Sequence[str]) -> Listed | None:
        columns = zip(self._plain, cells, self._identifying, strict=False)
        filled = [column for column in columns if column[1]]
        by_heading = {heading: cell for heading, cell, _ in reversed(filled)}
        if "githubusername" in by_heading and "identifier" in by_heading:
            by_heading["name"] = by_heading["identifier"]  # Not the name of their own profile.

        def first_of(*wanted: str) -> str:
            return next((by_heading[heading] for heading in wanted if heading in by_heading), "")

        full_name = f"{first_of(*_FIRST)} {first_of(*_LAST)}".strip()
        shown = first_of(*_SHOWN, *_NAME) or full_name or first_of("student", *_TEAM)
        first, role = squeezed(filled[0][1]) if filled else "", first_of(*_ROLE).lower()
        if first in _NOT_PEOPLE or squeezed(shown) in _TEST_STUDENT:
            return None
        if _STAFF.search(role) and "student" not in role:
            return None
        if all(squeezed(cell) in (heading, "") for heading, cell, _ in filled):
            return None  # The headings again, or a rule under them.
        marks = [
            by_heading[heading] if heading == "name" else cell
            for heading, cell, is_identifying in filled
            if is_identifying and heading not in (*_FIRST, *_LAST, *_TEAM)
        ]
        teams = tuple(_teams(first_of(*_TEAM), is_list="groups" in by_heading))
        if not (marks := [mark for mark in (full_name, *marks) if squeezed(mark)] or [*teams]):
            return None
        id = first_of(*_ID).lstrip("#'")
        return Listed(shown, teams, as_number(id) or id, first_of(*_EMAIL), tuple(marks))


def _teams(cell: str, *, is_list: bool) -> Iterator[str]:
    """Moodle lists all of a person's groups in one cell."""
    teams = dict.fromkeys((cell, *cell.split(", ")) if is_list else (cell,))
    return filter(squeezed, teams)
