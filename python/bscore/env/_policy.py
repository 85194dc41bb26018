"""From views to observations, and from actions to what a bot's hook returns."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, SupportsIndex, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bscore import Bid, BscoreError, Call, cheat, poker
from bscore._core import _env
from bscore.env._arrays import Observation, Records, action_array, blank

View: TypeAlias = poker.View | cheat.View
Views: TypeAlias = poker.Views | cheat.Views | Sequence[poker.View] | Sequence[cheat.View]
Answer: TypeAlias = Bid | Call | cheat.Play | bool
Answers: TypeAlias = NDArray[np.int64] | NDArray[np.bool_] | list[cheat.Play]


def observation(view: View | Views, *actions: Any, challenge: bool = False) -> Observation:
    """What the environment would show this seat: `"observation"` and `"action_mask"`.

    For a batch of views, each array has a row for each view.
    `challenge` says that the view came to that hook, and not to `act`.
    A play in Cheat takes several actions: `actions` are those taken so far.
    """
    if _is_batch(view):
        decisions = _decisions(view, challenge)
        for taken in actions:
            decisions.take(action_array(taken, len(decisions)))
        seen = blank(decisions.widths, len(decisions))
    else:
        decisions = _after(actions, view, challenge)
        seen = blank(decisions.widths)
    decisions.observe(seen)
    return seen


def by_rank(views: Views, *, challenge: bool = False) -> Records:
    """For each view, a NumPy record that has features of each rank and of the whole table.

    `challenge` says that the views came to that hook, and not to `act`.
    """
    batch: Any = views
    if not hasattr(batch, "_by_rank"):
        is_cheat = isinstance(batch, Sequence) and any(isinstance(v, cheat.View) for v in batch[:1])
        batch = (cheat if is_cheat else poker).Views(batch)
    records: Records = batch._by_rank(bool(challenge))
    return records


def move(view: View, *actions: SupportsIndex, challenge: bool = False) -> Answer | None:
    """What the hook should return for these actions; None if they need more to follow.

    That is a `Bid`, a `Play` or `CALL` for `act`, and a bool for `challenge`.
    Raises `IllegalMoveError` for an action that its mask forbids.
    """
    answer: Answer | None = _after(actions, view, challenge).answers()[0]
    return answer


@overload
def decide(
    view: View, policy: Callable[[Observation], SupportsIndex], *, challenge: bool = False
) -> Answer: ...
@overload
def decide(
    view: Views, policy: Callable[[Observation], ArrayLike], *, challenge: bool = False
) -> Answers: ...
def decide(
    view: View | Views, policy: Callable[[Observation], Any], *, challenge: bool = False
) -> Answer | Answers:
    """Ask `policy` for actions until they make a move, and return what the hook should.

    For a batch of views, `policy` is given a row for each view that needs another action, with
    its place in the batch under `"row"`, and returns an action for each of those rows.
    """
    if _is_batch(view):
        return _decide_rows(_decisions(view, challenge), policy)
    decisions = _after((), view, challenge)
    answer: Answer | None = None
    while answer is None:
        decisions.observe(seen := blank(decisions.widths))
        decisions.take_one(policy(seen))
        answer = decisions.answers()[0]
    return answer


def _decide_rows(decisions: Any, policy: Callable[[Observation], ArrayLike]) -> Answers:
    def ask(rows: list[int] | None = None) -> NDArray[np.int64]:
        numbers = np.arange(len(decisions)) if rows is None else np.array(rows)
        seen = blank(decisions.widths, len(numbers)) | {"row": numbers}
        decisions.observe(seen, rows)
        actions = action_array(policy(seen), len(numbers))
        decisions.take(actions, rows)
        return actions

    actions = ask()
    if decisions.challenge:
        calls: NDArray[np.bool_] = actions == decisions.widths[1] - 2
        return calls
    if decisions.whole_moves:
        return actions
    while rows := decisions.waiting():
        ask(rows)
    plays: list[cheat.Play] = decisions.answers()
    return plays


def _is_batch(views: object) -> bool:
    if isinstance(views, poker.View | cheat.View):
        return False
    return hasattr(views, "_decisions") or isinstance(views, list | tuple)


def _decisions(views: Any, challenge: bool) -> Any:
    if hasattr(views, "_decisions"):
        # The runner's batches know their rows without making a view of each.
        return views._decisions(bool(challenge))
    if not views:
        raise BscoreError("a batch needs at least one view")
    return _env.Decisions(views, bool(challenge))


def _after(actions: Iterable[SupportsIndex], view: object, challenge: bool) -> Any:
    decisions = _env.Decisions([view], bool(challenge))
    for action in actions:
        decisions.take_one(action)
    return decisions
