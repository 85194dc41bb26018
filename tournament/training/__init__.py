"""Trains the champions by PPO, in legs under the tournament's own referee.

An actor is a champion's own `Bot` with a rollout buffer, so a net is trained on exactly what it
will see. Only `ppo` needs the extra `train`.
"""

import importlib.util
import os
from typing import TYPE_CHECKING

from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.games import Game

if TYPE_CHECKING:
    from bscore.tournament.training.config import TrainConfig


def config_for(game: Game) -> "TrainConfig":
    from bscore.tournament.training import cheat, poker  # They load NumPy, which `main` sets up.

    return {"poker": poker.CONFIG, "cheat": cheat.CONFIG}[game.name]


def prepare_jax(purpose: str) -> None:
    """Call this before importing `ppo`.

    The nets are too small to gain from threads, and with one thread their sums are always added
    in the same order.
    """
    if not all(map(importlib.util.find_spec, ("jax", "optax"))):
        raise TournamentError(
            f'{purpose} needs JAX and optax: in a clone of bscore, run pip install ".[train]"'
        )
    os.environ["JAX_PLATFORMS"] = "cpu"
    os.environ["PJRT_NPROC"] = "1"
    os.environ.setdefault("XLA_FLAGS", "--xla_cpu_multi_thread_eigen=false")
