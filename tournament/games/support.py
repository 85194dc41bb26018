"""What a game supplies to the commands."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import NamedTuple, Protocol, TypeVar

from bscore.tournament.games.human import AnyHuman, Screen
from bscore.tournament.model.games import Rules
from bscore.tournament.model.hooks import LoadedBot
from bscore.tournament.model.leg import RECORD_ALL, AnyBot, LegSpec, Seating, leg_seed
from bscore.tournament.model.results import Transcript
from bscore.tournament.report.narration import Narrator

ViewT = TypeVar("ViewT")


class GameSupport(Narrator, Protocol):
    """Each game's package has these names. Its `frames` and `suspense` serve replays and pages."""

    #: For `new`: the bots to start from.
    STARTER: Path
    BATCH_STARTER: Path

    #: For `check`.
    SCENARIOS: "ScenarioSet"

    #: For fair play: the rows of positions in which letting a claim pass can count against a bot.
    SUSPECT_PASSES: slice

    def likeness(self, seats: int) -> tuple["Scenario", ...]:
        """For fair play: scenarios that tell bots apart, from the cheapest to the surest."""

    #: For `exploit`: how many games to read for leaks, and the words for each habit.
    LEAK_SAMPLE: int
    HABITS: dict[str, str]

    def decisions(self, rules: Rules, transcript: Transcript) -> Iterator["Decision"]:
        """For `exploit`: the moves of a recorded game."""

    def new_human(self, screen: Screen, names: Sequence[str], rules: Rules) -> AnyHuman:
        """For `play`: the person's seat."""


@dataclass(frozen=True)
class Scenario:
    """A few games of one bot against scripted opponents."""

    #: Completes "It failed ...".
    name: str
    #: They take the other seats in turn.
    opponents: tuple[LoadedBot, ...]
    tables: int
    #: The games at each table.
    games: int
    #: Whether an opponent forfeits on purpose, so that the first fault must not end the leg.
    has_walkout: bool = False
    #: The warning for a bot that never calls in it.
    if_silent: str | None = None

    def leg(self, bot: AnyBot, rules: Rules, seed: int) -> LegSpec:
        """The bot is player 0. From table to table it changes seat and turn."""
        seats = rules.seats
        seatings = []
        for table in range(self.tables):
            seat = -table % seats  # The first seat, then the last, and on down.
            order = tuple((other - seat) % seats for other in range(seats))
            seatings.append(Seating(order, self.games, opener=(seat + table) % seats))
        return replace(self.leg_at(seatings, bot, rules, seed), record=RECORD_ALL)

    def leg_at(self, seatings: list[Seating], bot: AnyBot, rules: Rules, seed: int) -> LegSpec:
        """The same opponents at other tables, unrecorded."""
        others = [self.opponents[n % len(self.opponents)] for n in range(rules.seats - 1)]
        # With this label, not even a contest's own seed deals that contest's games.
        identity = "check", seed, self.name, rules.seats
        return LegSpec(
            rules, [bot, *others], seatings, leg_seed(identity), until_fault=not self.has_walkout
        )


@dataclass(frozen=True)
class ScenarioSet:
    """What `check` puts a bot through."""

    #: The table sizes to try besides the default, where none is asked for.
    sizes: tuple[int, ...]
    #: Long tables, in which a bot that learns has time to go wrong.
    ordinary: Scenario
    #: Opponents against whom a game takes many decisions.
    slow_opponents: tuple[LoadedBot, ...]
    corners: tuple[Scenario, ...]
    #: Ceilings on the game's options, which keep the corners short.
    ceilings: Mapping[str, int] = field(default_factory=dict)


def scripted(
    act: Callable[[ViewT], object], challenge: Callable[[ViewT], bool] | None = None
) -> LoadedBot:
    return LoadedBot.of(SimpleNamespace(act=act, challenge=challenge))


def house(*modules: ModuleType) -> tuple[LoadedBot, ...]:
    return tuple(map(LoadedBot.of, modules))


class Situation(NamedTuple):
    #: The start of a sentence.
    words: str
    #: In BS Poker, the rung of the standing bid.
    facing: str | None = None


class Decision(NamedTuple):
    """A recorded move, sorted by the situation that it was made in and the habit that it shows."""

    seat: int
    situation: Situation
    habit: str
    #: The cards that the seat took by it, less any that it shed or made a liar take.
    cost: float
    #: For an opening bid, whether it named a rank that the seat held.
    opening_held: bool | None = None
