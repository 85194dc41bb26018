"""The optional packages that training needs."""

import importlib.util
import os

from bscore.tournament.model.errors import TournamentError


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
