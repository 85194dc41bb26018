"""A trial: a few games of one bot against scripted opponents."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from types import ModuleType, SimpleNamespace
from typing import TypeVar

from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.games import Rules
from bscore.tournament.model.leg import RECORD_ALL, Leg
from bscore.tournament.model.loaded import LoadedBot
from bscore.tournament.schedule.match import Seating
from bscore.tournament.schedule.seeding import seeded_leg

View = TypeVar("View")


@dataclass(frozen=True)
class Trial:
    #: Completes "It failed ...".
    name: str
    #: They take the other seats in turn.
    opponents: tuple[LoadedBot, ...]
    tables: int
    #: The games at each table.
    games: int
    #: Whether an opponent forfeits on purpose, so that the first fault must not end the trial.
    has_walkout: bool = False
    #: The warning for a bot that never calls in it.
    if_silent: str | None = None

    def leg(self, bot: Entrant | LoadedBot, rules: Rules, seed: int) -> Leg:
        """The bot is player 0. From table to table it changes seat and turn."""
        seats = rules.seats
        seatings = []
        for table in range(self.tables):
            seat = -table % seats  # The first seat, then the last, and on down.
            order = tuple((place - seat) % seats for place in range(seats))
            seatings.append(Seating(order, self.games, opener=(seat + table) % seats))
        return replace(self.leg_at(seatings, bot, rules, seed), record=RECORD_ALL)

    def leg_at(
        self, seatings: list[Seating], bot: Entrant | LoadedBot, rules: Rules, seed: int
    ) -> Leg:
        """The same opponents at other tables, unrecorded."""
        others = [self.opponents[n % len(self.opponents)] for n in range(rules.seats - 1)]
        # With this label, not even a contest's own seed deals that contest's games.
        identity = "check", seed, self.name, rules.seats
        leg = seeded_leg(rules, [bot, *others], seatings, identity)
        return replace(leg, until_fault=not self.has_walkout)


@dataclass(frozen=True)
class Course:
    """A game's trials."""

    #: The table sizes to try besides the default, where none is asked for.
    sizes: tuple[int, ...]
    #: Long tables, in which a bot that learns has time to go wrong.
    ordinary: Trial
    #: Opponents against whom a game takes many decisions.
    dawdlers: tuple[LoadedBot, ...]
    corners: tuple[Trial, ...]
    #: Ceilings on the game's options, which keep the corners short.
    ceilings: Mapping[str, int] = field(default_factory=dict)


def scripted(
    act: Callable[[View], object], challenge: Callable[[View], bool] | None = None
) -> LoadedBot:
    return LoadedBot.of(SimpleNamespace(act=act, challenge=challenge))


def house(*modules: ModuleType) -> tuple[LoadedBot, ...]:
    return tuple(map(LoadedBot.of, modules))
