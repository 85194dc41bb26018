"""One seat's decisions, and the credit that each deserves for what followed."""

from collections.abc import Callable, Mapping
from types import ModuleType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Numbers = NDArray[np.int64]
Weights = dict[str, Floats]
#: Named arrays, with a row for each decision: the transposes of a bot's own.
Rows = dict[str, NDArray[np.float32 | np.int64 | np.bool_]]


class Hindsight(NamedTuple):
    """What the cards showed later about some decisions."""

    #: Whether each thing that the net gave odds on was true, and how much those odds matter.
    truth: NDArray[np.bool_]
    relevance: Floats
    #: The part of each reward that was only luck.
    luck: Floats


class Credit(NamedTuple):
    """How a reward is spread over the decisions before it: generalised advantage estimation."""

    discount: float
    #: How much of one decision's surprise is passed to the one before: for the policy, and for
    #: the estimate of worth.
    policy_trace: float
    worth_trace: float
    #: Whether to learn from an episode while it is still going.
    midway: bool
    hindsight: Callable[[Rows, Numbers], Hindsight]


class Diary:
    """An episode is a run of one seat's decisions that ends in a reward: a deal or a game."""

    def __init__(
        self, credit: Credit, on_entry: Callable[[int], None] = lambda _: None, stake: float = 1
    ) -> None:
        self._credit = credit
        self._on_entry = on_entry
        self._stake = stake
        self._pages: list[Rows] = []
        #: The reward of each episode that has ended.
        self.rewards: dict[int, float] = {}
        #: What the cards showed, by the `subject` of a decision.
        self.evidence: dict[int, int] = {}

    def choose(
        self,
        bot: ModuleType,
        weights: Weights,
        position: NamedTuple,
        luck: Floats,
        *,
        episode: Numbers,
        subject: Numbers,
        lead: Floats,
    ) -> Numbers:
        """Choose as the bot would, and write it down. A change in `lead` is a small reward."""
        page = position._asdict()
        liking, log_odds, worth = bot.judge(weights, position)
        odds = bot.odds_of(bot.scores(liking, log_odds), page["legal"])
        action: Numbers = bot.draw(odds, luck)
        log_chance = np.log(odds[action, np.arange(len(action))] / odds.sum(axis=0))
        page |= {"action": action, "log_chance": log_chance, "log_odds": log_odds, "worth": worth}
        page |= {"episode": episode, "subject": subject, "lead": lead}
        self._pages.append({name: columns.T for name, columns in page.items()})
        self._on_entry(len(action))
        return action

    def lesson(self) -> Rows | None:
        """Take out the decisions that can be judged by now, each with its advantage."""
        if not self._pages:
            return None
        rows, credit = joined(self._pages), self._credit
        order = np.argsort(rows["episode"], kind="stable")
        episode, worth, lead = (rows[name][order] for name in ("episode", "worth", "lead"))
        goes_on = np.append(episode[1:] == episode[:-1], False)
        reward = _look_up(self.rewards, episode, np.nan)
        ready = ~np.isnan(reward) | (goes_on & credit.midway)
        hindsight = credit.hindsight(rows, _look_up(self.evidence, rows["subject"], -1))

        onward = credit.discount * np.roll(worth, -1) + np.roll(lead, -1) - lead
        surprise = np.where(goes_on, onward, reward) - worth - hindsight.luck[order]
        surprise = np.where(ready, surprise, 0)
        advantage = _passed_back(surprise, goes_on * credit.discount * credit.policy_trace)
        target = worth + _passed_back(surprise, goes_on * credit.discount * credit.worth_trace)

        self._pages = [picked(rows, order[~ready])]
        self.rewards.clear()
        self.evidence.clear()
        rows |= {"truth": hindsight.truth, "relevance": hindsight.relevance}
        lesson = picked(rows, order[ready])
        judged = {"advantage": self._stake * advantage, "target": target}
        return lesson | {name: column[ready].astype(np.float32) for name, column in judged.items()}


def joined(pages: list[Rows]) -> Rows:
    rows, count = {}, sum(len(page["action"]) for page in pages)
    for name, first in pages[0].items():
        # Left to itself NumPy would keep a bot's layout, from which rows are slow to pick.
        rows[name] = np.empty((count, *first.shape[1:]), first.dtype)
        np.concatenate([page[name] for page in pages], out=rows[name])
    return rows


def picked(rows: Rows, which: Numbers) -> Rows:
    return {name: column.take(which, axis=0) for name, column in rows.items()}


def blended(average: Weights, latest: Weights, share: float) -> Weights:
    """The next running average."""
    return {name: old + share * (latest[name] - old) for name, old in average.items()}


def _look_up(known: Mapping[int, float], keys: NDArray[np.generic], missing: float) -> Numbers:
    return np.array([known.get(key, missing) for key in keys.tolist()], type(missing))


def _passed_back(values: NDArray[np.float64], shares: NDArray[np.float64]) -> NDArray[np.float64]:
    """Add to each value its share of the next one's total, in a few steps of doubling length."""
    values, shares, step = values.astype(np.float64), shares.copy(), 1
    while shares.any():
        values[:-step] += shares[:-step] * values[step:]
        shares[:-step] *= shares[step:]
        step *= 2
    return values
