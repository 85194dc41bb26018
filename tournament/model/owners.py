"""Who sent a bot. An owner is an id with members, and its name is only a label."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from itertools import product

from bscore.tournament.model.results import OwnerRow


@dataclass(frozen=True)
class Member:
    """A person, as the download and the roster know them."""

    name: str
    id: str = ""
    email: str = ""
    #: Their other names, ids and addresses, by which a gradebook may list them.
    marks: tuple[str, ...] = ()


@dataclass(frozen=True)
class Owner:
    """Intake folders and runs store these fields, so they never change."""

    id: str
    #: Its folder's name, and in a run its bot's.
    name: str
    members: tuple[Member, ...] = ()
    late: bool = False
    #: Why intake refused its latest upload, if it did.
    refusal: str = ""
    #: The names under which the download's system takes back its feedback.
    feedback: tuple[str, ...] = ()
    #: By which intake recognises it in a later download.
    keys: tuple[str, ...] = ()
    #: The name that it had before intake gave it an id, if it had one.
    earlier_name: str = ""

    def row(self) -> OwnerRow:
        return {
            "bot": self.name,
            "id": self.id,
            "members": [{"name": m.name, "id": m.id, "email": m.email} for m in self.members],
            "late": self.late,
            "refused": self.refusal or None,
        }


def distinct_name(name: str, mark: str, is_taken: Callable[[str], bool]) -> str:
    """The name, or else the name with this mark after it, or else with a number too."""
    if is_taken(name) and mark != name:
        name = f"{name} ({mark})"
    wanted, number = name, 1
    while is_taken(name):
        number += 1
        name = f"{wanted} ({number})"
    return name


class Renaming:
    """Finds the present name of a bot that an earlier record has under a name and perhaps an id."""

    def __init__(self, owners: Iterable[Owner], bots: Collection[str]) -> None:
        self._by_id = {owner.id: owner for owner in owners}
        named = {owner.name: owner for owner in self._by_id.values()}
        self._ownerless = {*bots} - named.keys()
        self._taken = {*bots, *named}
        #: An intake into another folder may have given a person another of their ids.
        self._by_marks = {
            (name, id): owner
            for owner in named.values()
            if len(owner.members) == 1
            for name, id in product(owner.members[0].marks, repeat=2)
        }
        earlier = {owner.earlier_name: owner for owner in named.values()}
        self._by_name = {name: owner for name, owner in named.items() if not owner.earlier_name}
        self._by_name |= {name: earlier[name] for name in earlier.keys() - self._ownerless}

    def __call__(self, name: str, id: str) -> tuple[str, str]:
        """The name and the id, which is empty if it has none."""
        if id:
            owner = self._by_id.get(id) or self._by_marks.get((name, id))
        else:
            owner = self._by_name.get(name)
        if owner:
            return owner.name, owner.id
        if name in self._ownerless and not id:
            return name, id
        # It has left, and another may have its name.
        return distinct_name(name, id or "earlier", self._taken.__contains__), id
