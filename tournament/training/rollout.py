"""Collects play: one seat's decisions, each with its advantage, from a leg that can be paused."""

import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from types import ModuleType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bscore.tournament.engine.executor import do_nothing
from bscore.tournament.engine.inprocess import InProcessExecutor
from bscore.tournament.model.leg import LegSpec

Float32s = NDArray[np.float32]
Int64s = NDArray[np.int64]
Records = NDArray[np.void]
Weights = dict[str, Float32s]
#: Named arrays, with a row for each decision.
Rows = dict[str, NDArray[np.float32 | np.int64 | np.bool_]]


class AuxTargets(NamedTuple):
    """What the cards showed later about some decisions."""

    #: Whether each thing that the net gave odds on was true, and how much those odds matter.
    truth: NDArray[np.bool_]
    relevance: Float32s
    #: The part of each reward that was only luck.
    luck: Float32s
    #: The share of the bonus for random play that each decision gets.
    mixing: Float32s


class GaeConfig(NamedTuple):
    """How a reward is spread over the decisions before it: generalised advantage estimation."""

    gamma: float
    #: How much of one decision's TD error is passed to the one before: for the advantage, and for
    #: the value's target.
    gae_lambda: float
    value_lambda: float
    #: Whether to learn from an episode while it is still going.
    bootstrap: bool
    aux_targets: Callable[[Rows, Int64s], AuxTargets]


class RolloutBuffer:
    """An episode is a run of one seat's decisions that ends in a reward: a deal or a game."""

    def __init__(
        self,
        gae: GaeConfig,
        on_add: Callable[[int], None] = do_nothing,
        advantage_scale: float = 1,
    ) -> None:
        self._gae = gae
        self._on_add = on_add
        self._advantage_scale = advantage_scale
        self._chunks: list[Rows] = []
        #: The reward of each episode that has ended.
        self.rewards: dict[int, float] = {}
        #: What the cards showed, by the `subject` of a decision.
        self.evidence: dict[int, int] = {}

    def choose(
        self,
        bot: ModuleType,
        weights: Weights,
        position: NamedTuple,
        luck: Float32s,
        *,
        episode: Int64s,
        subject: Int64s,
        lead: Float32s,
        **notes: Int64s,
    ) -> Int64s:
        """Choose as the bot would, and write it down with any `notes` for the aux targets.

        A change in `lead` is a small reward.
        """
        chunk = position._asdict()
        logits, log_odds, value = bot.judge(weights, position)
        odds = bot.odds_of(bot.scores(logits, log_odds), chunk["legal"])
        action: Int64s = bot.draw(odds, luck)
        log_chance = np.log(odds[action, np.arange(len(action))] / odds.sum(axis=0))
        chunk |= {
            "action": action,
            "log_chance": log_chance,
            "value": value,
            "log_odds": log_odds.T,
        }
        chunk.update(notes, episode=episode, subject=subject, lead=lead)
        self._chunks.append(chunk)
        self._on_add(len(action))
        return action

    def take_batch(self) -> Rows | None:
        """Take out the decisions that can be judged by now, each with its advantage."""
        if not self._chunks:
            return None
        rows, gae = joined(self._chunks), self._gae
        order = np.argsort(rows["episode"], kind="stable")
        episode, value, lead = (rows[name][order] for name in ("episode", "value", "lead"))
        goes_on = np.append(episode[1:] == episode[:-1], False)
        reward = _look_up(self.rewards, episode, np.nan)
        ready = ~np.isnan(reward) | (goes_on & gae.bootstrap)
        aux_targets = gae.aux_targets(rows, _look_up(self.evidence, rows["subject"], -1))

        onward = gae.gamma * np.roll(value, -1) + np.roll(lead, -1) - lead
        td_error = np.where(goes_on, onward, reward) - value - aux_targets.luck[order]
        td_error = np.where(ready, td_error, 0)
        advantage = _discounted_sums(td_error, goes_on * gae.gamma * gae.gae_lambda)
        target = value + _discounted_sums(td_error, goes_on * gae.gamma * gae.value_lambda)

        self._chunks = [picked(rows, order[~ready])]
        self.rewards.clear()
        self.evidence.clear()
        del rows["log_odds"]
        rows |= {name: getattr(aux_targets, name) for name in ("truth", "relevance", "mixing")}
        batch = picked(rows, order[ready])
        judged = {"advantage": self._advantage_scale * advantage, "target": target}
        return batch | {name: column[ready].astype(np.float32) for name, column in judged.items()}


def joined(chunks: list[Rows]) -> Rows:
    rows, count = {}, sum(len(chunk["action"]) for chunk in chunks)
    for name, first in chunks[0].items():
        # Left to itself NumPy would keep the chunks' layout, from which rows may be slow to pick.
        rows[name] = np.empty((count, *first.shape[1:]), first.dtype)
        np.concatenate([chunk[name] for chunk in chunks], out=rows[name])
    return rows


def picked(rows: Rows, which: Int64s) -> Rows:
    return {name: column.take(which, axis=0) for name, column in rows.items()}


def blended(average: Weights, latest: Weights, share: float) -> Weights:
    """The next running average."""
    return {name: old + share * (latest[name] - old) for name, old in average.items()}


def _look_up(known: Mapping[int, float], keys: NDArray[np.generic], missing: float) -> Int64s:
    return np.array([known.get(key, missing) for key in keys.tolist()], type(missing))


def _discounted_sums(
    values: NDArray[np.float64], shares: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Add to each value its share of the next one's total, in a few steps of doubling length."""
    values, shares, step = values.astype(np.float64), shares.copy(), 1
    while shares.any():
        values[:-step] += shares[:-step] * values[step:]
        shares[:-step] *= shares[step:]
        step *= 2
    return values


class _Abandoned(BaseException):
    """Raised in a hook, to end a leg where it stands."""


class LegCollector:
    """The referee cannot be paused, so it runs on a thread that waits inside a learner's hook.

    Only one thread runs at a time, which keeps training repeatable.
    """

    def __init__(self, decisions: int) -> None:
        self._decisions = decisions
        self._left = 0
        self._go, self._paused = threading.Semaphore(0), threading.Semaphore(0)
        self._thread = ThreadPoolExecutor(1)
        self._playing: Future[None] | None = None
        self._abandoned = False

    def start(self, leg: LegSpec) -> None:
        self._playing = self._thread.submit(self._play, leg)
        self._playing.add_done_callback(lambda _: self._paused.release())

    def advance(self) -> None:
        """Play on until the learners have made their share of decisions."""
        if self._playing and not self._playing.done():
            self._left += self._decisions
            self._go.release()
            self._paused.acquire()
        if self._playing and self._playing.done():
            self._playing.result()

    def count(self, decisions: int) -> None:
        """For a learner's hook to call."""
        self._left -= decisions
        if self._left <= 0:
            self._paused.release()
            self._wait()

    def close(self) -> None:
        self._abandoned = True
        self._go.release()
        self._thread.shutdown()
        # Its traceback leads back here through native objects, a cycle that is never collected.
        self._playing = None

    def _wait(self) -> None:
        self._go.acquire()
        if self._abandoned:
            raise _Abandoned

    def _play(self, leg: LegSpec) -> None:
        self._wait()
        InProcessExecutor().play_one(leg)
