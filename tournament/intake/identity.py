"""Which owner each delivery is from: who its members are, and whether intake has met it before."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bscore.tournament.entrants.layouts import CANVAS
from bscore.tournament.intake.download import Delivery
from bscore.tournament.intake.matching import RosterIndex, differ, ids_in
from bscore.tournament.intake.roster import Listed, is_one_person, squeezed
from bscore.tournament.model.owners import Member, Owner, distinct_name
from bscore.tournament.store.names import folder_name


@dataclass(eq=False)
class Claim:
    """What a delivery and the roster say of its owner."""

    delivery: Delivery
    #: The roster's name for it, or else the download's.
    name: str
    #: The id that it gets if it is new.
    id: str
    members: tuple[Member, ...]
    rows: list[Listed] = field(default_factory=list)
    group: str = ""
    notes: list[str] = field(default_factory=list)

    @property
    def keys(self) -> tuple[str, str, str]:
        """What it is recognised by, from the surest. The second may be empty."""
        system, sender = self.delivery.layout.name, self.delivery.id
        ids = sorted(row.id for row in self.rows)
        return (
            f"{system}:{sender}:{self.delivery.name}",
            f"roster:{' & '.join(ids)}" if ids and all(ids) else "",
            _group_key(self.group) if self.group else f"{system}:{sender}",
        )

    def says_less_than(self, owner: Owner) -> bool:
        """Whether an earlier roster knew its members, or its group, and this one does not."""
        if not self.group and _group_key(self.delivery.name) in owner.keys:
            return True
        return not self.rows and any(member.marks for member in owner.members)

    def applied_to(self, owner: Owner) -> Owner:
        """The owner as it is after this delivery, but for its name."""
        says_less = self.says_less_than(owner)
        keys = self.keys[:1] if says_less else self.keys
        return replace(
            owner,
            members=owner.members if says_less else self.members,
            late=self.delivery.late,
            feedback=self.delivery.feedback,
            keys=tuple(sorted({*owner.keys, *keys} - {""})),
        )


def _group_key(name: str) -> str:
    return f"group:{squeezed(name)}"


def claims_of(deliveries: Sequence[Delivery], roster: RosterIndex | None) -> list[Claim]:
    if roster is None:
        return [
            Claim(each, each.name, each.id, each.people, group=each.group) for each in deliveries
        ]
    teams = [None if each.people[1:] else roster.team(each.people[0]) for each in deliveries]
    people = (each.people for each, team in zip(deliveries, teams, strict=True) if not team)
    is_private = all(each.layout.has_private_ids or not each.people[0].id for each in deliveries)
    fits = roster.match([person for some in people for person in some], ids_are_private=is_private)
    return [
        _of_team(each, *team) if team else _of_people(each, fits)
        for each, team in zip(deliveries, teams, strict=True)
    ]


def _of_team(delivery: Delivery, team: str, rows: list[Listed]) -> Claim:
    name = rows[0].shown if len({row.shown for row in rows}) == 1 else team
    members = tuple(Member(row.name, row.id, row.email, row.marks) for row in rows)
    # Canvas gives a group the number of one of its members, and not always the same one.
    id = team if delivery.layout is CANVAS or not delivery.people[0].id else delivery.id
    return Claim(delivery, name or team, id, members, rows, team)


def _of_people(delivery: Delivery, fits: Mapping[Member, list[Listed]]) -> Claim:
    members, notes = [], []
    found: list[Listed] = []
    for person in delivery.people:
        rows = fits[person]
        if is_one_person(rows):
            row = rows[0]
            found += rows
            own = person.id in row.marks or ids_in([person.id]) & ids_in(row.marks)
            marks = tuple(dict.fromkeys((*row.marks, person.name, person.id or person.name)))
            id = person.id if own else row.id or person.id
            members.append(Member(row.shown or person.name, id, row.email or person.email, marks))
        else:
            members.append(person)
            doubt = f"fits {len(rows):,} rows of the roster equally"
            notes.append(f"{person.name} {doubt if rows else 'is not on the roster'}")
    name = delivery.group or " & ".join(dict.fromkeys(member.name for member in members))
    id = members[0].id if len(members) == 1 else ""
    return Claim(delivery, name, id or delivery.id, tuple(members), found, delivery.group, notes)


def recognised(claims: Sequence[Claim], known: Collection[Owner]) -> dict[Claim, Owner]:
    """The claims of owners that intake has met, each with the owner as it was then."""
    by_key = defaultdict(list)
    for owner in known:
        for key in owner.keys:
            by_key[key].append(owner)
    found: dict[Claim, Owner] = {}
    # Without the roster of groups, only its name says that a sender is one.
    sought = ((*claim.keys, _group_key(claim.delivery.name)) for claim in claims)
    for keys in zip(*sought, strict=True):
        taken = {owner.id for owner in found.values()}
        rivals = Counter(key for claim, key in zip(claims, keys, strict=True) if claim not in found)
        for claim, key in zip(claims, keys, strict=True):
            free = [owner for owner in by_key[key] if owner.id not in taken]
            if claim not in found and len(free) == rivals[key] == 1 and _may_be(claim, free[0]):
                found[claim] = free[0]
                taken.add(free[0].id)
    return found


def _may_be(claim: Claim, owner: Owner) -> bool:
    """A system that keeps its ids has the last word on a person. Otherwise the roster has."""
    layout = claim.delivery.layout
    is_group = claim.group or _group_key(claim.delivery.name) in owner.keys
    is_known_there = any(key.startswith(f"{layout.name}:") for key in owner.keys)
    if layout.has_lasting_ids and is_known_there and not is_group:
        return claim.keys[2] in owner.keys
    return not differ(_listed_ids(claim.members), _listed_ids(owner.members))


def _listed_ids(members: Sequence[Member]) -> set[str]:
    return ids_in(id for member in members if member.marks for id in (member.id, member.email))


def unowned_folders(
    claims: Sequence[Claim],
    folders: Collection[str],
    roster: RosterIndex | None,
    was_sent_by: Callable[[str, Claim], bool],
) -> dict[Claim, str]:
    """Folders that have no id are known by name, and where that is in doubt, by their bot."""
    claimants = defaultdict(list)
    for claim in claims if folders else ():
        for name in dict.fromkeys(_names_without_ids(claim)):
            if name in folders:
                claimants[name].append(claim)
    found: dict[Claim, str] = {}
    for name, some in claimants.items():
        if len(some) > 1 or (roster and len(roster.named(name)) > 1):
            some = [claim for claim in some if was_sent_by(name, claim)]
        if len(some) == 1:
            found.setdefault(some[0], name)
    return found


def _names_without_ids(claim: Claim) -> Iterator[str]:
    marks = (mark for member in claim.members for mark in (member.name, *member.marks))
    for name in map(folder_name, (claim.name, claim.delivery.name, *marks)):
        for mark in (claim.delivery.people[0].id, claim.delivery.name):
            yield f"{name} ({folder_name(mark)})"
        yield name


def free_name(
    wanted: str, id: str, present: str, wishes: Counter[str], held: Collection[str]
) -> str:
    """A name for an owner's folder. Namesakes get their ids, except one who had the name first.

    `wishes` counts the owners who want each name, and it and `held` are in folded case.
    """

    def is_taken(name: str) -> bool:
        folded = name.casefold()
        return folded != present.casefold() and (
            folded in held or wishes[folded] > (name == wanted)
        )

    mark = folder_name(id)
    if mark.startswith(f"{wanted} ("):  # Two sections may each have a Team 1.
        mark = mark[len(wanted) + 2 : -1]
    return distinct_name(wanted, mark, is_taken)
