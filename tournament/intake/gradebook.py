"""The column of a gradebook that grades go in, and the most points that it allows."""

import difflib
import re
from decimal import Decimal

from bscore.tournament.intake.roster import HEADINGS, Roster, as_heading, squeezed
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.text import listed

USUAL_HEADING = "Grade"

#: How each system heads a column that it imports grades from.
_GRADE_HEADINGS = (
    r"(?P<title>.+?) ?\(\d+\)",  # Canvas
    r"(?P<title>Grade)",  # Moodle's grading worksheet
    r"(?!.*total \(Real\))(\w+: )?(?P<title>.+) \(Real\)",  # Moodle's gradebook
    r"(?P<title>.+) \[Total Pts: (?P<most>\d[\d.,]*)[^]]*\] ?\|\d+",  # Blackboard
    r"(?P<title>.+) Points Grade( <.*?MaxPoints:(?P<most>[\d.,]+).*>)?",  # Brightspace
)
_POINTS = re.compile(r"(\d{1,9})(?:[.,](\d{1,2}))?|(\d{1,3}(?:[., ]\d{3})+)[.,](\d\d)")
_ALIKE = 0.8


def column_for(roster: Roster, wanted: str | None) -> int | None:
    """The column of this heading or title, or else the only one for grades. None if it is new."""
    headings = roster.headings
    titles = {n: found["title"] for n, found in enumerate(map(_parts, headings)) if found}
    if wanted is None and len(titles) > 1:
        choices = listed([repr(headings[column]) for column in titles])
        raise UsageError(f"choose the column for the grades with --column: there are {choices}")
    if wanted is None and titles:
        return min(titles)
    wanted = as_heading(wanted or USUAL_HEADING)
    if not (wanted.isprintable() and squeezed(wanted)):
        raise UsageError(f"--column {wanted!r} is no heading")
    if squeezed(wanted) in HEADINGS:
        raise UsageError(f"--column {wanted!r} is no heading for grades: it says who a row is")
    fitting = [n for n, heading in enumerate(headings) if heading == wanted] or [
        n
        for n, heading in enumerate(headings)
        if squeezed(wanted) in (squeezed(heading), squeezed(titles.get(n, "")))
    ]
    if len(fitting) > 1:
        choices = listed([repr(headings[column]) for column in fitting])
        raise UsageError(f"--column {wanted!r} fits {choices}: give one heading in full")
    names = {titles.get(n, heading).casefold(): heading for n, heading in enumerate(headings)}
    if not fitting and (near := difflib.get_close_matches(wanted.casefold(), names, 1, _ALIKE)):
        raise UsageError(
            f"there is no column {wanted!r}; did you mean {names[near[0]]!r}? If not, add the "
            "heading to the roster"
        )
    return fitting[0] if fitting else None


def most_points(roster: Roster, column: int) -> Decimal | None:
    """The maximum that the gradebook gives for this column, if it gives one."""
    rows, plain = roster.sheet.rows[roster.top + 1 :], list(map(squeezed, roster.headings))
    found = _parts(roster.headings[column])
    stated = {found.groupdict().get("most") or ""} if found else set()
    for index in roster.rows_of_points:
        stated.update(roster.sheet.rows[index][column : column + 1])
    if plain[column] == "grade" and "maximumgrade" in plain:  # Moodle's worksheet
        beside = plain.index("maximumgrade")
        stated.update(cell for row in rows for cell in row[beside : beside + 1])
    maxima = {_points(text) for text in stated if text.strip()}
    if len(maxima) > 1 or not all(maxima):
        written = listed(sorted(repr(text) for text in stated if text.strip()))
        raise UsageError(f"the roster's maximum is {written}: say what it is with --points")
    return next(iter(maxima), None)


def _parts(heading: str) -> re.Match[str] | None:
    fits = (re.fullmatch(form, heading[:500], re.IGNORECASE) for form in _GRADE_HEADINGS)
    return next(filter(None, fits), None)


def _points(text: str) -> Decimal | None:
    """None where it is no number, or could be either of two, as 1,000 could."""
    if not (found := _POINTS.fullmatch(" ".join(text.split()))):
        return None
    whole = re.sub(r"\D", "", found[1] or found[3])
    return Decimal(f"{whole}.{found[2] or found[4] or 0}")
