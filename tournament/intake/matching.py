"""Which rows of a roster are the people that a download or a run knows."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from bscore.tournament.intake.roster import Listed, as_number, squeezed
from bscore.tournament.model.owners import Member

#: Systems number people in their own ways, so an equal number proves less than an equal name.
_ADDRESS, _NAME, _NUMBER, _ENDING = 8, 4, 2, 1
_MOST_WORDS = 8
_PARTICIPANT = re.compile(r"participant *", re.IGNORECASE)


class RosterIndex:
    def __init__(self, people: Iterable[Listed]) -> None:
        self._rows: defaultdict[str, list[Listed]] = defaultdict(list)
        self._ids: dict[Listed, set[str]] = {}
        #: Canvas drops the signs from a name, so `C++` and `C#` are both under "c".
        self._teams: defaultdict[str, dict[str, list[Listed]]] = defaultdict(dict)
        for row in people:
            self._ids[row] = ids_in(mark for mark in row.marks if mark != row.shown)
            for key in {key for mark in row.marks for key in _keys(mark)}:
                self._rows[key].append(row)
            for team in row.teams:
                alike = self._teams[squeezed(team)]
                first = next((other for other in alike if _bare(other) == _bare(team)), team)
                alike.setdefault(first, []).append(row)

    def named(self, name: str) -> list[Listed]:
        return self._rows.get(squeezed(name), [])

    def lists(self, name: str) -> bool:
        return bool(self.named(name) or self._teams.get(squeezed(name)))

    def team(self, sender: Member) -> tuple[str, list[Listed]] | None:
        """The roster's spelling of this team, and its rows, unless a person has that name."""
        namesakes, own = self.named(sender.name), ids_in([sender.id])
        is_repository = not namesakes and " " not in sender.name
        for key in (squeezed(sender.name), *(_endings(sender.name) if is_repository else ())):
            teams = list(self._teams.get(key, {}).items())
            if len(teams) > 1:
                numbered = [each for each in teams if any(own & self._ids[row] for row in each[1])]
                teams = [each for each in teams if each[0] == sender.name] or numbered
            if len(teams) == 1 and {*namesakes} in (set(), {*teams[0][1]}):
                return teams[0]
        return None

    def match(
        self, people: Sequence[Member], *, ids_are_private: bool = False
    ) -> dict[Member, list[Listed]]:
        """The rows that fit each person best, less those that fit another of them better.

        Numbers count unless they mostly disagree with the names. A namesake with other ids is
        someone else, unless those are another system's: they mostly disagree, or `ids_are_private`.
        """
        ids = {each: ids_in((each.id, each.email, *each.marks)) for each in people}
        ignored = {_NUMBER} if self._agreement(ids, str.isdigit) < 0 else set()
        agreement = self._agreement(ids, bool)

        def is_another(person: Member, row: Listed) -> bool:
            own, theirs = ids[person], self._ids[row]
            if agreement > 0:
                return bool(own and theirs) and own.isdisjoint(theirs)
            # One disagreement is no pattern.
            return agreement >= -1 and not ids_are_private and differ(own, theirs)

        fits: dict[Member, Counter[Listed]] = {}
        best_claims = Counter[Listed]()
        for person in people:
            fits[person], weights = Counter(), _weights(person)
            for weight in {*weights.values()} - ignored:
                keys = (key for key in weights if weights[key] == weight)
                rows = (row for key in keys for row in self._rows.get(key, ()))
                fits[person].update({row: weight for row in rows if not is_another(person, row)})
            for row, score in fits[person].items():
                best_claims[row] = max(best_claims[row], score)
        bests = {person: max(scores.values(), default=0) for person, scores in fits.items()}
        return {
            person: [row for row in scores if scores[row] == best_claims[row] == bests[person]]
            for person, scores in fits.items()
        }

    def _agreement(self, ids: dict[Member, set[str]], counts: Callable[[str], bool]) -> int:
        """How many more people share an id with a row of their name than do not."""
        agreement = 0
        for person, own in ids.items():
            theirs = {id for row in self.named(person.name) for id in self._ids[row] if counts(id)}
            if theirs and any(map(counts, own)):
                agreement += -1 if own.isdisjoint(theirs) else 1
        return agreement


def ids_in(marks: Iterable[str]) -> set[str]:
    """The keys of those that are numbers, codes or addresses, and not names."""
    keys = (key for mark in marks if " " not in _PARTICIPANT.sub("", mark) for key in _keys(mark))
    return {key for key in keys if re.search(r"[\d@]", key)}


def differ(ids: set[str], others: set[str]) -> bool:
    """Whether they have no id in common, though they have some of one form."""

    def forms(keys: set[str]) -> set[str]:
        return {re.sub(r"\d", "0", key.rpartition("@")[2]) for key in keys}

    return ids.isdisjoint(others) and not forms(ids).isdisjoint(forms(others))


def _bare(team: str) -> str:
    return re.sub(r"[\s_-]", "", team.casefold())


def _keys(mark: str) -> Iterator[str]:
    """The ways in which another system may spell it."""
    if number := as_number(_PARTICIPANT.sub("", mark)):
        yield number.lstrip("0") or "0"  # A spreadsheet drops the zeros before a number.
    elif "@" in mark:
        yield from (mark.casefold().removeprefix("#"), *_keys(mark.partition("@")[0]))
    else:
        # Canvas runs a name together with the family name first.
        words = re.split(r"[ ,]+", mark, maxsplit=_MOST_WORDS)
        turns = (squeezed("".join(words[n:] + words[:n])) for n in range(len(words)))
        yield from filter(None, turns)


def _weights(person: Member) -> dict[str, int]:
    weights = dict.fromkeys(_endings(person.name), _ENDING)
    for mark in (person.name, person.id, person.email, *person.marks):
        if key := next(_keys(mark), None):
            weights[key] = _ADDRESS if "@" in key else _NUMBER if key.isdigit() else _NAME
    return weights


def _endings(name: str) -> Iterator[str]:
    """A classroom's repository is named after the assignment and then its owner."""
    parts = name.split("-", _MOST_WORDS)
    endings = (squeezed("".join(parts[n:])) for n in range(1, len(parts)))
    return (ending for ending in endings if ending and not ending.isdigit())
