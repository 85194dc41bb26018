"""Both games as environments for training, and the way from a trained policy to a bot.

Only `make` and `against` need the `env` extra. The rest needs just NumPy, so a bot can use it.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from bscore import cheat, poker
from bscore.env._habits import Habits
from bscore.env._policy import by_rank, decide, move, observation
from bscore.env._vector import Reward, Tables

if TYPE_CHECKING:
    from gymnasium.vector import AutoresetMode

    from bscore.env._aec import Env
    from bscore.env._against import Against

__all__ = ["Habits", "against", "by_rank", "decide", "make", "make_vector", "move", "observation"]


def make(
    rules: poker.Rules | cheat.Rules, *, render_mode: str | None = None, end_together: bool = True
) -> "Env":
    """A PettingZoo AEC environment of the game that `rules` belong to.

    A player who is out stays among the agents, is never selected, and is rewarded with the others
    when the game ends. Without `end_together` it ends at once, which most trainers cannot handle.
    """
    with _needing("make", "PettingZoo"):
        from bscore.env._aec import Env
    return Env(rules, render_mode, end_together)


def make_vector(
    rules: poker.Rules | cheat.Rules,
    count: int,
    *,
    seed: int | None = None,
    reward: Reward = "game",
    copy: bool = True,
) -> Tables:
    """`count` games that are stepped at once, with every seat the caller's.

    `reward` is `"game"` to reward the winner of each game, or `"deal"` for each deal.
    Without `copy`, every step returns the same arrays, with new values in them.
    """
    return Tables(rules, count, seed, reward, copy)


def against(
    bots: Sequence[object],
    rules: poker.Rules | cheat.Rules,
    count: int,
    *,
    seed: int | None = None,
    reward: Reward = "game",
    games_per_table: int = 60,
    autoreset_mode: "str | AutoresetMode" = "NextStep",
) -> "Against":
    """A Gymnasium `VectorEnv` of `count` tables, each with one learner and these bots.

    A bot is anything that `bscore.bots.match` takes, and runs in this process, unconfined.
    As in a tournament, its instances and its globals last for `games_per_table` games at a table.
    `autoreset_mode` is Gymnasium's `"NextStep"` or `"SameStep"`.
    """
    with _needing("against", "Gymnasium"):
        from bscore.env._against import Against
    return Against(bots, rules, count, seed, reward, games_per_table, autoreset_mode)


@contextmanager
def _needing(function: str, library: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as missing:
        if missing.name not in ("gymnasium", "pettingzoo"):
            raise
        advice = f"bscore.env.{function} needs {library}: pip install {library.lower()}"
        raise ModuleNotFoundError(advice, name=missing.name) from None
