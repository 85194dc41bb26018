"""What each game tells the trainer. A season is a run of updates against one draw of line-ups."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random
from types import ModuleType, SimpleNamespace
from typing import NamedTuple, Protocol

import numpy as np

from bscore.tournament.model.games import Rules
from bscore.tournament.model.hooks import OPTIONAL_HOOKS, LoadedBot
from bscore.tournament.training.rollout import GaeConfig, RolloutBuffer, Weights


class Role(Enum):
    """Who takes a seat."""

    #: The net in training.
    MAIN = auto()
    #: A second net, which learns only to beat the first.
    EXPLOITER = auto()
    #: Either of those as it was at the end of an earlier season.
    PAST = auto()
    #: The net that was trained first.
    TEACHER = auto()
    #: One of the solver's latest best responses to the champion. Until there is one, the main net.
    RESPONSE = auto()


class LineUp(NamedTuple):
    rules: Rules
    players: Sequence[Role | LoadedBot]
    tables: int
    #: The decisions that its learners make between one update and the next.
    decisions: int
    #: How much its results count, beside other line-ups' and beside the bonus for random play.
    #: Among more players one move matters less, and that bonus would drown it.
    advantage_scale: float = 1.0


class Collector(Protocol):
    """Where a line-up plays."""

    def advance(self) -> None:
        """Play on until the learners have made their share of decisions."""


class Hyperparams(NamedTuple):
    learning_rate: float
    #: The bonus for random play.
    entropy_coef: float
    #: The cost of playing otherwise than the teacher or, with none, than the net's own average.
    kl_coef: float = 0.0
    #: The cost of making any legal action very rare. Unlike the bonus, it keeps even poor bids in
    #: play, so that the net goes on learning how to answer them.
    barrier_coef: float = 0.0


@dataclass(frozen=True, kw_only=True)
class TrainConfig:
    #: The name of the file that the weights go in.
    file: str = "weights.npz"
    #: What to train first. The KL penalty keeps this net near that one's champion.
    teacher: "TrainConfig | None" = None
    #: The champion's module, with its `Bot`, `judge` and `scores`.
    bot: ModuleType
    #: The inputs and outputs of each layer of its net, and the layers that give its answers.
    layers: Mapping[str, tuple[int, int]]
    outputs: Sequence[str]
    #: Makes a bot that plays by these weights and writes in this buffer.
    actor: Callable[[Weights, RolloutBuffer], object]
    #: Plays a line-up in place of a leg, where the main net takes every seat.
    self_play: Callable[[LineUp, Weights, RolloutBuffer, Random], Collector] | None = None
    #: The seasons between one best response to the champion and the next. 0 is for none.
    seasons_a_response: int = 0
    gae: GaeConfig
    #: Draws the line-ups of one season, told whether the warm-up is over.
    line_ups: Callable[[Random, bool], Sequence[LineUp]]
    seasons: int
    #: The share of the seasons that are a warm-up.
    warm_up: float
    updates_a_season: int
    #: The champion is a running average of the main net over about so many updates, which smooths
    #: out its chasing of each line-up.
    averaged_updates: int = 30
    #: At the start, at the end of the warm-up, and at the end. It changes evenly in between.
    schedule: tuple[Hyperparams, Hyperparams, Hyperparams]

    def hyperparams_at(self, seasons: float) -> Hyperparams:
        """Once so many seasons have been played."""
        times = 0, self.warm_up * self.seasons, self.seasons
        return Hyperparams(
            *(float(np.interp(seasons, times, part)) for part in np.transpose(self.schedule))
        )

    def lasting(self, seasons: int) -> "TrainConfig":
        """The same at another length, with its teacher's in proportion."""
        teacher = self.teacher
        if teacher:
            teacher = teacher.lasting(max(1, teacher.seasons * seasons // self.seasons))
        return replace(self, seasons=seasons, teacher=teacher)


def mixture_of(makers: Sequence[Callable[[], object]], rng: Random) -> LoadedBot:
    """One player of a leg that is a different bot at each table."""

    def new_instance() -> SimpleNamespace:
        instance = rng.choice(makers)()
        hooks = {name: getattr(instance, name, _decline) for name in ("act", *OPTIONAL_HOOKS)}
        return SimpleNamespace(**hooks)

    return LoadedBot(new_instance, OPTIONAL_HOOKS)


def _decline(_: object) -> bool:
    return False
