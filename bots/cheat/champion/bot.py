"""Lets a small neural net decide when to lie and to call, from where the cards were last seen.

The net chooses how many true and how many false cards to play. Which cards to lie with is a fixed
rule: those that will be needed last. Moves are drawn at random from the net's scores.

Inside the net, arrays have a column for each decision: NumPy is quickest along a long last axis.
"""

import functools
from pathlib import Path
from random import Random
from types import ModuleType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bscore import Card, Rank, env
from bscore.cheat import Play, View, Views

GAME = "cheat"

Floats = NDArray[np.float32]
Numbers = NDArray[np.int64]
Records = NDArray[np.void]
Weights = dict[str, Floats]

SUITS = 4
BY_NUMBER = tuple(Rank)

#: The ways to play a rank: how many true cards to hold back, and how many false ones to add.
WAYS = (0, 0), (0, 1), (0, 2), (0, 3), (0, 4), (1, 0), (2, 0), (4, 1), (4, 2)
HELD_BACK, FALSE = np.array(WAYS).T
#: The net's actions are those ways for each of the two ranks that may be due, and then these two.
CALL, PASS = 2 * len(WAYS), 2 * len(WAYS) + 1

#: The score that each play starts from.
HONESTY = np.tile(-1.5 * (FALSE + HELD_BACK.clip(max=2)), 2).astype(np.float32)[:, None]
#: A hand of at least so many cards can play a rank in the same ways as any larger one.
LARGE_HAND = 2 * SUITS
#: Whether a claim may be called and let pass: if it is open to doubt, surely true or surely false.
ANSWERABLE = np.pad([(True, True), (False, True), (True, False)], [(0, 0), (CALL, 0)])


class Position(NamedTuple):
    """Decisions as the net sees them, one to a row."""

    features: Floats
    legal: NDArray[np.bool_]


def read(seen: Records, habits: Floats, legal: NDArray[np.bool_]) -> Position:
    parts = seen["ranks"].reshape(len(seen), -1), seen["table"], habits
    return Position(np.concatenate(parts, axis=1), legal)


@functools.cache
def playable(sequential: bool, no_look: bool) -> NDArray[np.bool_]:
    """The plays less the plain blunders, by my cards of the two ranks and by my hand's size."""
    *held, size = np.indices([SUITS + 1, SUITS + 1, LARGE_HAND + 1, 1])[:3]
    due, size = np.stack(held, axis=3), size[..., None]
    true = np.maximum(due - HELD_BACK, 0)
    count = true + FALSE
    ways = (count >= 1) & (count <= SUITS) & (size - due >= FALSE) & ((HELD_BACK == 0) | (due > 0))
    ways[..., 1, :] &= sequential
    if not no_look:
        # A last play is always turned up: make it whenever it is true, and else only if forced to.
        wins = ways & (true == size)
        ways &= ~wins.any(axis=(3, 4), keepdims=True) & ((count < size) | (size == 1))
        ways |= wins
    return np.pad(ways.reshape(*size.shape[:3], CALL), [(0, 0)] * 3 + [(0, 2)])


def judge(
    weights: Weights, position: Position, xp: ModuleType = np
) -> tuple[Floats, Floats, Floats]:
    """The net's liking for each action, the log-odds of the claim, and the game's worth to me.

    `xp` is NumPy, or the trainer's stand-in for it.
    """

    def layer(name: str, inputs: Floats) -> Floats:
        return weights[name] @ inputs + weights[f"{name}_bias"]

    first = xp.maximum(layer("first", position.features.T), 0)
    second = first + xp.maximum(layer("second", first), 0)
    rest = layer("rest", xp.maximum(layer("third", second), 0))
    return rest[:-2], rest[-2:-1], rest[-1]


def scores(liking: Floats, log_odds: Floats, xp: ModuleType = np) -> Floats:
    """True cards and well-founded calls score, and the net's liking corrects that."""
    call = liking[CALL:PASS] - 1 - 2 * xp.tanh(log_odds / 2)
    total: Floats = xp.concatenate([liking[:CALL] + HONESTY, call, liking[PASS:]])
    return total


def odds_of(score: Floats, legal: NDArray[np.bool_]) -> Floats:
    """They grow exponentially with the score, within the range of a `float32`."""
    odds: Floats = np.exp(score.clip(-80, 80)) * legal.T
    return odds


def luck(rng: Random, count: int) -> Floats:
    """Random numbers between 0 and 1, for a whole batch."""
    whole = np.frombuffer(rng.randbytes(2 * count), "<u2")
    return (whole.astype(np.float32) + 0.5) / 65536


def draw(odds: Floats, luck: Floats) -> Numbers:
    """An action for each column, by its odds and a number from 0 to 1."""
    running = odds.cumsum(axis=0)
    actions: Numbers = (running >= luck * running[-1]).argmax(axis=0)
    return actions


def play_of(view: View, order: list[int], action: int) -> Play:
    """`order` has the ranks in the order in which I shall need them."""
    choice, way = divmod(action, len(WAYS))
    (held_back, false), rank, hand = WAYS[way], BY_NUMBER[order[choice]], view.hand
    if hand is None:
        return Play(false, rank)
    true = hand.of_rank(rank)
    if way == 0:
        return Play(true, rank)
    spare: list[Card] = []
    for other in reversed(order):
        if other != order[choice]:
            spare += hand.of_rank(BY_NUMBER[other])
        if len(spare) >= false and not view.rules.sequential:
            break
    if view.rules.sequential:  # No rank is sure to come, and a lone card takes a whole turn.
        spare.sort(key=lambda card: hand.count(card.rank))
    return Play([*true][held_back:] + spare[:false], rank)


@functools.cache
def trained_weights() -> Weights:
    with np.load(Path(__file__).with_name("weights.npz")) as stored:
        return dict(stored)


class Bot:
    def __init__(self, weights: Weights | None = None) -> None:
        self.weights = weights or trained_weights()
        self.habits = env.Habits()

    def act_batch(self, views: Views) -> list[Play]:
        seen, rules = env.by_rank(views), views.rules
        held, size = seen["held"], np.minimum(seen["size"], LARGE_HAND)
        legal = playable(rules.sequential, rules.no_look)[held[:, 0], held[:, 1], size]
        actions = self._actions(views, seen, legal)
        return list(map(play_of, views, seen["order"].tolist(), actions.tolist()))

    def challenge_batch(self, views: Views) -> NDArray[np.bool_]:
        seen = env.by_rank(views, challenge=True)
        legal = ANSWERABLE.take(seen["verdict"], axis=0)
        calls: NDArray[np.bool_] = self._actions(views, seen, legal) == CALL
        return calls

    def _actions(self, views: Views, seen: Records, legal: NDArray[np.bool_]) -> Numbers:
        position = read(seen, self.habits.of(views), legal)
        return self.choose(position, views.table, luck(views[0].rng, len(seen)))

    def choose(self, position: Position, tables: Numbers, luck: Floats) -> Numbers:
        liking, log_odds, _ = judge(self.weights, position)
        return draw(odds_of(scores(liking, log_odds), position.legal), luck)
