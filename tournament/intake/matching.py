"""Which rows of a roster are the people that a download or a run knows."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from bscore.tournament.intake.roster import Listed, as_number, squeezed
from bscore.tournament.model.owners import Member

#: Systems number people in their own ways, so an equal number proves less than an equal name.
_ADDRESS, _NAME, _NUMBER, _ENDING = 8, 4, 2, 1
_MOST_WORDS = 8
_PARTICIPANT = re.compile(r"participant *", re.IGNORECASE)


class RosterIndex:
    def __init__(self, people: Iterable[Listed]) -> None:
        self._rows: defaultdict[str, list[Listed]] = defaultdict(list)
        self._teams: defaultdict[str, list[Listed]] = defaultdict(list)
        self._team_names: dict[str, str] = {}
        self._numbers: dict[Listed, set[str]] = {}
        for row in people:
            keys = {key for mark in row.marks for key in _keys(mark)}
            self._numbers[row] = set(filter(str.isdigit, keys))
            for key in keys:
                self._rows[key].append(row)
            for team in row.teams:
                self._teams[squeezed(team)].append(row)
                self._team_names[squeezed(team)] = team

    def named(self, name: str) -> list[Listed]:
        return self._rows.get(squeezed(name), [])

    def team(self, name: str) -> tuple[str, list[Listed]] | None:
        """The roster's spelling of this team, and its rows, unless a person has that name."""
        namesakes = self.named(name)
        for key in (squeezed(name), *(() if namesakes else _endings(name))):
            if (rows := self._teams.get(key)) and {*namesakes} in (set(), {*rows}):
                return self._team_names[key], rows
        return None

    def match(self, people: Sequence[Member]) -> dict[Member, list[Listed]]:
        """The rows that fit each person best, less those that fit another of them better.

        Numbers count unless they mostly disagree with the names. Where they mostly agree, a
        namesake with another number is someone else.
        """
        weights = {person: _weights(person) for person in people}
        agreement = 0
        for person, keys in weights.items():
            rows = [row for row in self.named(person.name) if self._numbers[row]]
            if rows and any(map(str.isdigit, keys)):
                agreement += 1 if any(self._numbers[row] & keys.keys() for row in rows) else -1

        fits: dict[Member, Counter[Listed]] = {}
        best_claims = Counter[Listed]()
        for person, keys in weights.items():
            fits[person] = scores = Counter[Listed]()
            numbers = set(filter(str.isdigit, keys))
            for weight in {*keys.values()} - ({_NUMBER} if agreement < 0 else set()):
                own = (key for key in keys if keys[key] == weight)
                scores.update({row: weight for key in own for row in self._rows.get(key, ())})
            for row, score in list(scores.items()):
                is_another = numbers and self._numbers[row] and not numbers & self._numbers[row]
                if agreement > 0 and is_another and score < _ADDRESS:
                    del scores[row]
                else:
                    best_claims[row] = max(best_claims[row], score)
        return {
            person: [
                row
                for row, score in scores.items()
                if score == best_claims[row] == max(scores.values())
            ]
            for person, scores in fits.items()
        }


def _keys(mark: str) -> Iterator[str]:
    """The ways in which another system may spell it."""
    if number := as_number(_PARTICIPANT.sub("", mark)):
        yield number.lstrip("0") or "0"  # A spreadsheet drops the zeros before a number.
    elif "@" in mark:
        yield from (mark.casefold().removeprefix("#"), *_keys(mark.partition("@")[0]))
    else:
        # Canvas runs a name together with the family name first.
        words = re.split(r"[ ,]+", mark, maxsplit=_MOST_WORDS)
        yield from filter(
            None, (squeezed("".join(words[n:] + words[:n])) for n in range(len(words)))
        )


def _weights(person: Member) -> dict[str, int]:
    weights = dict.fromkeys(_endings(person.name), _ENDING)
    for mark in (person.name, person.id, person.email, *person.marks):
        for key in list(_keys(mark))[:1]:
            weights[key] = _ADDRESS if "@" in key else _NUMBER if key.isdigit() else _NAME
    return weights


def _endings(name: str) -> Iterator[str]:
    """A classroom's repository is named after the assignment and then its owner."""
    parts = name.split("-", _MOST_WORDS)
    endings = (squeezed("".join(parts[n:])) for n in range(1, len(parts)))
    return (ending for ending in endings if ending and not ending.isdigit())
