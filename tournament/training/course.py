"""What each game tells the trainer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from types import ModuleType
from typing import NamedTuple

from bscore.tournament.model.games import Rules
from bscore.tournament.model.loaded import LoadedBot
from bscore.tournament.training.diary import Credit, Diary, Weights


class Role(Enum):
    """Who takes a seat."""

    #: The net in training.
    PUPIL = auto()
    #: A second net, which learns only to beat the first.
    EXPLOITER = auto()
    #: A pupil or an exploiter as it was at the end of an earlier season.
    VETERAN = auto()


class LineUp(NamedTuple):
    rules: Rules
    players: Sequence[Role | LoadedBot]
    tables: int
    #: The decisions that its learners make between one update and the next.
    decisions: int
    #: How much its results count, beside other line-ups' and beside the bonus for random play.
    stake: float = 1.0


@dataclass(frozen=True, kw_only=True)
class Course:
    #: The champion's module, with its `Bot`, `judge` and `scores`.
    bot: ModuleType
    #: The inputs and outputs of each layer of its net, and the layers that give its answers.
    layers: Mapping[str, tuple[int, int]]
    outputs: Sequence[str]
    #: Makes a bot that plays by these weights and writes in this diary.
    pupil: Callable[[Weights, Diary], object]
    credit: Credit
    #: Draws the line-ups of one season, told whether the warm-up is over.
    line_ups: Callable[[Random, bool], Sequence[LineUp]]
    seasons: int
    #: The share of the seasons that are a warm-up.
    warm_up: float
    updates_a_season: int
    #: How many times an update goes over its decisions.
    passes: int
    #: The step size and the bonus for random play, in the warm-up and at the end of training.
    step_size: tuple[float, float]
    entropy: tuple[float, float]
