"""Matches the senders with the roster, and gives each bot a name of its own."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bscore.tournament.commands.intake.delivery import Delivery, Person
from bscore.tournament.commands.intake.roster import Listed, squeezed

#: Systems number people in their own ways, so an equal number proves less than an equal name.
_ADDRESS, _NAME, _NUMBER, _ENDING = 8, 4, 2, 1

_LONGEST_NAME = 120
_MOST_WORDS = 8
_SPREADSHEET_NUMBER = re.compile(r"(?:participant *)?\W*([\d, ]+)(?:[.,]0{1,2})?\W*", re.IGNORECASE)
_UNSAFE = re.compile(r'[/\\:*?"<>|]')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Match:
    #: The roster's name for the owner, or else the download's.
    name: str
    #: The rows of the people who sent it.
    rows: tuple[Listed, ...] = ()
    note: str = ""


def match_roster(deliveries: Sequence[Delivery], roster: Sequence[Listed]) -> list[Match]:
    index: defaultdict[str, list[Listed]] = defaultdict(list)
    for row in roster:
        for key in {key for mark in row.marks for key in _keys_of_mark(mark)}:
            index[key].append(row)

    fits: dict[Person, Counter[Listed]] = {}
    best_claims = Counter[Listed]()
    for person in (person for delivery in deliveries for person in delivery.people):
        fits[person] = scores = Counter[Listed]()
        for key, weight in _keys_of_person(person).items():
            scores.update(dict.fromkeys(index.get(key, ()), weight))
        for row, score in scores.items():
            best_claims[row] = max(best_claims[row], score)

    def rows_of(person: Person) -> list[Listed]:
        scores = fits[person]
        best = max(scores.values(), default=0)
        return [row for row, score in scores.items() if score == best == best_claims[row]]

    return [
        _together([_match(person, rows_of(person)) for person in delivery.people])
        for delivery in deliveries
    ]


def folder_names(names: Sequence[str], deliveries: Sequence[Delivery]) -> list[str]:
    """The names as folders can have them on every system. Namesakes get their ids or owners."""
    safe = list(map(_safe, names))
    counts = Counter(name.casefold() for name in safe)
    taken = Counter[str]()
    folders = []
    for name, delivery in zip(safe, deliveries, strict=True):
        mark = _safe(delivery.people[0].id or delivery.owner)
        if counts[name.casefold()] > 1 and mark != name:
            name = f"{name} ({mark})"
        wanted = name
        while taken[name.casefold()]:
            taken[wanted.casefold()] += 1
            name = f"{wanted} ({taken[wanted.casefold()]})"
        taken[name.casefold()] += 1
        folders.append(name)
    return folders


def _match(person: Person, rows: list[Listed]) -> Match:
    if not rows:
        return Match(person.name, note=f"{person.name} is not on the roster")
    if len({row.shown for row in rows}) == 1 and (len(rows) == 1 or rows[0].team):
        return Match(rows[0].shown or person.name, tuple(rows))
    if len({row.team for row in rows}) == 1 and squeezed(rows[0].team):
        return Match(rows[0].team, tuple(rows))
    return Match(person.name, note=f"{person.name} fits {len(rows):,} rows of the roster equally")


def _together(members: list[Match]) -> Match:
    return Match(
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


def _keys_of_person(person: Person) -> dict[str, int]:
    # A classroom's repository is named after the assignment and then its owner.
    parts = person.name.split("-")
    endings = ("".join(parts[n:]) for n in range(1, len(parts)))
    keys = {_key(ending): _ENDING for ending in endings if not ending.isdigit()}
    keys |= {_key(person.id): _NUMBER, _key(person.name): _NAME, _key(person.email): _ADDRESS}
    return {key: weight for key, weight in keys.items() if key}


def _key(text: str) -> str:
    """A spreadsheet drops the zeros before a number."""
    key = squeezed(text)
    return key.lstrip("0") if key.isdigit() else key


def _safe(name: str) -> str:
    name = name.encode(errors="replace")[:_LONGEST_NAME].decode(errors="ignore")
    name = "".join(" " if unicodedata.category(char) == "Cc" else char for char in name)
    name = _UNSAFE.sub("-", unicodedata.normalize("NFC", name))
    # A folder whose name starts with a dot or an underscore is never entered.
    name = name.lstrip("._ ").rstrip(". ") or "unnamed"
    return f"({name})" if _RESERVED.fullmatch(name) else name
