"""A tournament with everything decided: its field, its rules, its schedule and its seed."""

from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

import bscore
from bscore.tournament.entrants.entrant import Entrant
from bscore.tournament.entrants.field import Field
from bscore.tournament.errors import TournamentError
from bscore.tournament.leg import RECORD_ALL, Leg, seeded_leg
from bscore.tournament.output.text import counted
from bscore.tournament.schedule import Schedule, Slot
from bscore.tournament.seeds import derive, fresh_seed
from bscore.tournament.settings import Settings, flag

#: Settings that a later run in the same folder may change. The rest are its rules.
_REVISABLE = {"rounds", "record"}


class Contest:
    def __init__(self, settings: Settings, field: Field) -> None:
        self.settings = settings
        self.field = field
        self.seed = fresh_seed() if settings.seed is None else settings.seed
        self._plan(settings.table_size)
        self._entrants = {entrant.name: entrant for entrant in field.entrants}
        # Whatever else can change what a leg comes to.
        self._terms = derive(asdict(settings.limits), settings.record).hex()

    def published_settings(self) -> dict[str, Any]:
        settings = self.settings
        options = settings.game.arguments(self.rules)
        return {
            "rounds": settings.rounds,
            "table_size": options.pop("seats"),
            "games_per_table": settings.games_per_table,
            **options,
            **asdict(settings.limits),
            "record": settings.record,
        }

    def describe(self) -> dict[str, Any]:
        """What the store keeps of it."""
        return {
            "version": bscore.__version__,
            "game": self.settings.game.name,
            "seed": str(self.seed),
            "rules": self.settings.game.arguments(self.rules),
            "settings": self.published_settings(),
            "bots": {entrant.name: entrant.digest for entrant in self.field.entrants},
            "rejected": [{"bot": bot.name, "reason": bot.reason} for bot in self.field.rejected],
            "legs": self.schedule.legs,
        }

    def settle_in(self, stored: dict[str, Any] | None, shelf: Path) -> None:
        """Take up a run's folder: go on with the contest stored there, and move the entrants in."""
        if stored is not None:
            # A default table size goes by the field, which may have grown or shrunk since.
            size = stored["settings"]["table_size"]
            if self.settings.table_size is None and size in self.settings.game.table_sizes:
                self._plan(size)
            self._check_continues(stored)
            self.seed = int(stored["seed"])
        self.field = self.field.moved_to(shelf)
        self._entrants = {entrant.name: entrant for entrant in self.field.entrants}

    def keyed_slots(self) -> Iterator[tuple[str, Slot]]:
        """Each leg, with the key under which a run with the same rules and seed stores it."""
        for slot in self.schedule:
            bots = [(bot.name, bot.digest) for bot in self._players(slot)]
            place = slot.tables.start, len(slot.tables), slot.games
            yield derive(self._terms, bots, place).hex()[:32], slot

    def leg(self, slot: Slot) -> Leg:
        identity = self.seed, slot.match.bots, slot.tables.start
        record = RECORD_ALL if self.settings.record == "all" else self.settings.record
        return seeded_leg(self.rules, self._players(slot), slot.seatings(), identity, record=record)

    def outline(self) -> list[str]:
        """What will be played, in a few lines."""
        game, schedule, seats = self.settings.game, self.schedule, self.rules.seats
        usual = game.arguments(game.rules(seats))
        chosen = game.arguments(self.rules).items()
        variations = "".join(
            f" {_spell(name, value)}" for name, value in chosen if value != usual[name]
        )
        games, matches = counted(schedule.games, "game"), counted(schedule.matches, "match")
        shared = " to ".join(f"{count:,}" for count in sorted(set(schedule.shared)))
        return [
            f"{game.title}{variations}, at tables of {seats}",
            f"{len(self._entrants):,} bots: {', '.join(self._entrants)}",
            f"{games} in {matches}; each pair shares {shared}",
            *(
                f"{what} need --table-size {needed} or more"
                for option, (needed, what) in game.needs_seats.items()
                if getattr(self.rules, option) and seats < needed
            ),
        ]

    def _plan(self, table_size: int | None) -> None:
        settings = self.settings
        sizes = settings.game.table_sizes if table_size is None else (table_size,)
        self.rules = settings.rules(_first_that_fits(sizes, self.field))
        names = [entrant.name for entrant in self.field.entrants]
        self.schedule = Schedule(names, self.rules.seats, settings.rounds, settings.games_per_table)

    def _players(self, slot: Slot) -> list[Entrant]:
        return [self._entrants[name] for name in slot.match.bots]

    def _check_continues(self, stored: dict[str, Any]) -> None:
        was = {"game": stored["game"], **stored["settings"]}
        now = {"game": self.settings.game.name, **self.published_settings()}
        folder = self.settings.out
        for name in now:
            if name in _REVISABLE or hasattr(self.settings.limits, name):
                continue
            if was[name] != now[name]:
                raise TournamentError(
                    f"{folder} was played with {_spell(name, was[name])}, not "
                    f"{_spell(name, now[name])}: keep its rules, or give --out a new folder"
                )
        if self.settings.seed not in (None, int(stored["seed"])):
            raise TournamentError(
                f"{folder} was played with another seed: leave out --seed to go on with that one, "
                "or give --out a new folder"
            )


def _first_that_fits(sizes: tuple[int, ...], field: Field) -> int:
    bots = len(field.entrants)
    if bots < sizes[-1]:
        found = (
            f"only {field.entrants[0].name}" if bots == 1 else f"only {bots}" if bots else "none"
        )
        raise TournamentError(
            f"too few bots: a table needs {sizes[-1]}, and {found} can play (--house adds some)"
        )
    return next(size for size in sizes if size <= bots)


def _spell(name: str, value: object) -> str:
    """A setting as its flag."""
    if not isinstance(value, bool):
        return f"{flag(name)} {value}"
    return flag(name if value else name.removeprefix("no_") if "no_" in name else f"no_{name}")
