"""Both games as PettingZoo environments, and the way from a trained policy to a bot.

Only `make` needs the extra `bscore[env]`. The rest needs just NumPy, so a bot can use it.
"""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, SupportsIndex

from bscore import cheat, poker
from bscore.env._decision import Answer, Decision, Observation
from bscore.env._games import encoding_for_view

if TYPE_CHECKING:
    from bscore.env._aec import Env

__all__ = ["decide", "make", "move", "observation"]


def make(rules: poker.Rules | cheat.Rules, *, render_mode: str | None = None) -> "Env":
    """A PettingZoo AEC environment of the game that `rules` belong to."""
    try:
        from bscore.env._aec import Env
    except ModuleNotFoundError as missing:
        if missing.name not in ("gymnasium", "pettingzoo"):
            raise
        advice = "bscore.env.make needs PettingZoo: pip install 'bscore[env]'"
        raise ModuleNotFoundError(advice, name=missing.name) from None
    return Env(rules, render_mode)


def observation(
    view: poker.View | cheat.View, *actions: SupportsIndex, challenge: bool = False
) -> Observation:
    """What the environment would show this seat: `"observation"` and `"action_mask"`.

    `challenge` says that the view came to that hook, and not to `act`.
    A play in Cheat takes several actions: `actions` are those taken so far.
    """
    return _after(actions, view, challenge).observation()


def move(
    view: poker.View | cheat.View, *actions: SupportsIndex, challenge: bool = False
) -> Answer | None:
    """What the hook should return for these actions; None if they need more to follow.

    That is a `Bid`, a `Play` or `CALL` for `act`, and a bool for `challenge`.
    Raises `IllegalMoveError` for an action that its mask forbids.
    """
    return _after(actions, view, challenge).answer


def decide(
    view: poker.View | cheat.View,
    policy: Callable[[Observation], SupportsIndex],
    *,
    challenge: bool = False,
) -> Answer:
    """Ask `policy` for actions until they make a move, and return it as `move` would."""
    decision = _after((), view, challenge)
    while decision.answer is None:
        decision.take(policy(decision.observation()))
    return decision.answer


def _after(
    actions: Iterable[SupportsIndex], view: poker.View | cheat.View, challenge: bool
) -> Decision:
    decision = encoding_for_view(view).decision(view, challenge)
    for action in actions:
        decision.take(action)
    return decision
