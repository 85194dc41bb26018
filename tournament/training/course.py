"""What each game tells the trainer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random
from types import ModuleType
from typing import NamedTuple, Protocol

import numpy as np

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
    #: Among more players one move matters less, and that bonus would drown it.
    stake: float = 1.0


class Ground(Protocol):
    """Where a line-up plays."""

    def advance(self) -> None:
        """Play on until the learners have made their share of decisions."""


class Pace(NamedTuple):
    step_size: float
    #: The bonus for random play.
    entropy: float
    #: The cost of playing otherwise than the teacher or, with none, than the pupil's own average.
    pull: float = 0.0


@dataclass(frozen=True, kw_only=True)
class Course:
    #: The name of the file that the weights go in.
    file: str = "weights.npz"
    #: A course that is taken first, and whose champion this one's pupil is pulled towards.
    teacher: "Course | None" = None
    #: The champion's module, with its `Bot`, `judge` and `scores`.
    bot: ModuleType
    #: The inputs and outputs of each layer of its net, and the layers that give its answers.
    layers: Mapping[str, tuple[int, int]]
    outputs: Sequence[str]
    #: Makes a bot that plays by these weights and writes in this diary.
    pupil: Callable[[Weights, Diary], object]
    #: Plays each line-up in place of a leg, in a course where the pupil takes every seat.
    mirror: Callable[[LineUp, Weights, Diary, Random], Ground] | None = None
    credit: Credit
    #: Draws the line-ups of one season, told whether the warm-up is over.
    line_ups: Callable[[Random, bool], Sequence[LineUp]]
    seasons: int
    #: The share of the seasons that are a warm-up.
    warm_up: float
    updates_a_season: int
    #: The champion is a running average of the pupil over about so many updates, which smooths out
    #: its chasing of each line-up.
    averaged_updates: int = 30
    #: At the start, at the end of the warm-up, and at the end. It changes evenly in between.
    paces: tuple[Pace, Pace, Pace]

    def pace(self, seasons: float) -> Pace:
        """The pace once so many seasons have been played."""
        times = 0, self.warm_up * self.seasons, self.seasons
        return Pace(*(float(np.interp(seasons, times, part)) for part in np.transpose(self.paces)))

    def lasting(self, seasons: int) -> "Course":
        """This course at another length, with its teacher's in proportion."""
        teacher = self.teacher
        if teacher:
            teacher = teacher.lasting(max(1, teacher.seasons * seasons // self.seasons))
        return replace(self, seasons=seasons, teacher=teacher)
