"""All that one owner sent."""

from dataclasses import dataclass, field

from bscore.tournament.entrants.files import File


@dataclass(frozen=True)
class Person:
    """A sender, as the download knows them."""

    name: str
    id: str = ""
    email: str = ""


@dataclass(frozen=True)
class Upload:
    #: Under the name that its owner gave it, which a system may have numbered.
    file: File
    #: Later uploads have higher numbers. They are all 0 where the download does not tell.
    order: int = 0


@dataclass
class Delivery:
    #: One person, or the members of a group.
    people: tuple[Person, ...]
    uploads: list[Upload] = field(default_factory=list)
    #: What the organiser should know of it.
    notes: list[str] = field(default_factory=list)

    @property
    def owner(self) -> str:
        return " & ".join(person.name for person in self.people)
