"""Gradescope's list of who sent each numbered folder."""

import yaml

from bscore.tournament.commands.intake.delivery import Person
from bscore.tournament.entrants.files import File, Refused, read_files
from bscore.tournament.model.errors import UsageError

#: It builds only text, lists and mappings, so `007` stays an id and Ruby's tags do no harm.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_submitters(metadata: File) -> dict[str, tuple[Person, ...]]:
    """The people behind each folder's name."""
    try:
        folders = yaml.load(read_files([metadata])[metadata.name], _LOADER)
    except (Refused, yaml.YAMLError) as error:
        cause = " ".join(str(error).split())
        raise UsageError(f"cannot read {metadata.name}: {cause}. Export it again") from None
    return {name: _people(entry) for name, entry in _fields(folders).items()}


def _people(entry: object) -> tuple[Person, ...]:
    submitters = _fields(entry).get("submitters")
    people = []
    for fields in map(_fields, submitters if isinstance(submitters, list) else ()):
        name, sid, email = (str(fields.get(key, "")).strip() for key in ("name", "sid", "email"))
        if name or sid:
            people.append(Person(name or sid, sid, email))
    return tuple(sorted(people, key=lambda person: person.name))


def _fields(mapping: object) -> dict[str, object]:
    """Ruby writes its keys as `:name`."""
    items = mapping.items() if isinstance(mapping, dict) else ()
    return {key.removeprefix(":"): value for key, value in items}
