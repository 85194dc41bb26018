"""A neural net that is hard to beat, which takes risks only while the results show that they pay.

The sound net has played only itself, and knows nothing of its rivals. Once cards have been shown,
the champion departs from it in one of two ways. It tries a small, keen net that makes the most of
its rivals' habits. Unless that wins plenty, it only leans towards the sound net's favourite moves.
Both leave it open to a rival that knows it, so it gives them up when it falls behind.

The nets score all twelve ranks with the same weights. For each bid within reach they estimate how
likely it is to be true, and how much better or worse it is than that suggests. The move is drawn at
random from those scores, so that no bid gives the hand away.

Inside a net, arrays have a column for each decision: NumPy is quickest along a long last axis.
"""

import functools
import math
from collections import defaultdict
from pathlib import Path
from random import Random
from types import ModuleType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bscore import LADDER, env
from bscore.poker import Showdown, Views

Floats = NDArray[np.float32]
Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]
Records = NDArray[np.void]
Weights = dict[str, Floats]

#: A net's actions are the bids within reach, as `env.by_rank` numbers them, and these two.
CALL, PASS = 72, 73
#: A call, as a hook answers it.
CALL_ANSWER = len(LADDER)
#: What a raise or a call scores for its bid being surely true.
IF_TRUE = np.array([[4]] * CALL + [[-4]], np.float32)
#: Multiplying by this gives running totals, sooner than `cumsum` does.
UP_TO = np.tri(PASS + 1, dtype=np.float32)

# Once glibc has freed a block this large it keeps smaller ones for reuse. Otherwise it hands a
# batch's arrays back to the kernel every time, which costs a fifth of all the time spent here.
np.empty(8 << 20, np.uint8)


class Position(NamedTuple):
    """Decisions as a net sees them, one to a row."""

    ranks: Floats
    table: Floats
    habits: Floats
    chances: Floats
    legal: Flags


def read(seen: Records, habits: Floats) -> Position:
    return Position(seen["ranks"], seen["table"], habits, seen["chances"], seen["action_mask"])


def judge(
    weights: Weights, position: Position, xp: ModuleType = np
) -> tuple[Floats, Floats, Floats]:
    """A net's liking for each action, the log-odds of each bid, and the deal's worth to me.

    `xp` is NumPy, or the trainer's stand-in for it.
    """

    def layer(name: str, inputs: Floats) -> Floats:
        return weights[name] @ inputs + weights[f"{name}_bias"]

    table = layer("table", position.table.T)
    if "habits" in weights:
        table += weights["habits"] @ position.habits.T
    table = xp.maximum(table, 0)
    # The table sets a floor under each unit of a rank. That is a ReLU with one addition fewer.
    ranks = xp.maximum(weights["ranks"] @ position.ranks.transpose(1, 2, 0), layer("brief", table))
    whole = xp.maximum(layer("whole", xp.concatenate([table, ranks.max(axis=0)])), 0)
    whole += xp.maximum(layer("ponder", whole), 0)
    ranks = xp.maximum(weights["rethink"] @ ranks, layer("advice", whole))

    raises = (weights["raises"] @ ranks).swapaxes(0, 1).reshape(2, CALL, -1)
    rest = layer("rest", whole)
    unread = xp.log((position.chances + 1e-3) / (1.001 - position.chances))
    log_odds = xp.concatenate([raises[1], rest[2:3]]) + unread.T
    return xp.concatenate([raises[0], rest[:2]]), log_odds, rest[3]


def scores(liking: Floats, log_odds: Floats, xp: ModuleType = np) -> Floats:
    """An action scores for being likely to be right, and the net's liking corrects that."""
    staked = liking[:PASS] + IF_TRUE * xp.tanh(log_odds / 2)
    total: Floats = xp.concatenate([staked, liking[PASS:]])
    return total


def odds_of(score: Floats, legal: Flags) -> Floats:
    """They grow exponentially with the score, within the range of a `float32`."""
    odds: Floats = np.exp(score.clip(-80, 80)) * legal.T
    return odds


def luck(rng: Random, count: int) -> Floats:
    """Random numbers between 0 and 1, for a whole batch."""
    whole = np.frombuffer(rng.randbytes(2 * count), "<u2")
    return (whole.astype(np.float32) + 0.5) / 65536


def draw(odds: Floats, luck: Floats) -> Numbers:
    """An action for each column, by its odds and a number from 0 to 1."""
    running = UP_TO @ odds
    actions: Numbers = ((running >= luck * running[-1]) & (odds > 0)).argmax(axis=0)
    return actions


def answers(seen: Records, actions: Numbers) -> Numbers:
    """As the hooks and the environments number them."""
    return actions + np.where(actions < CALL, seen["lowest"], CALL_ANSWER - CALL)


def hopeless_or_doubtful(chance: NDArray[np.floating], doubt: float) -> tuple[Flags, Numbers]:
    """Out of turn: whether to call each bid at once, and the rows to ask a net about."""
    return chance == 0, ((chance > 0) & (chance < doubt)).nonzero()[0]


@functools.cache
def trained_weights(name: str = "keen") -> Weights:
    with np.load(Path(__file__).with_name(f"{name}.npz")) as stored:
        return dict(stored)


class Style(NamedTuple):
    net: str
    #: What the net's scores are multiplied by. More than 1 makes its poorer moves rarer.
    sharpness: float
    #: Out of turn, a bid with at least this chance is let pass without asking the net.
    doubt: float


SOUND, SHARP, KEEN = Style("sound", 1, 0.25), Style("sound", 1.5, 0.25), Style("keen", 1, 0)


class Lead:
    """The games that the champion has won at all its tables, beyond an even share.

    Its risks can cost it that lead and a small stake, and no more. So a rival gains nothing by
    throwing games to draw it into them.
    """

    #: What the keen net must add to the lead in each game, after a table's first.
    KEEN_MARGIN = 0.08
    #: A player goes out on losing a deal with so many cards.
    LIVES = 6

    def __init__(self) -> None:
        self._games = 0.0
        self._deals = 0
        #: By table, what the deals of the game in progress count for until it ends.
        self._so_far: defaultdict[int, float] = defaultdict(float)

    def note(self, showdown: Showdown, seats: int) -> None:
        me, table = showdown.seat, showdown.table
        won, lost = showdown.winner == me, showdown.loser == me
        if won or (lost and len(showdown.hands[me]) == self.LIVES):
            self._games += won - 1 / seats - self._so_far[table]
            self._so_far[table] = 0
        else:
            gain = (1 / seats - lost) / self.LIVES
            self._games += gain
            self._so_far[table] += gain
        self._deals += 1

    def style(self, seats: int) -> Style:
        """The boldest that it can afford. The stake lets it ride out bad luck at the start."""
        tables = len(self._so_far)
        spare = self._games + 2 + math.sqrt(tables) / 4
        if not tables or spare < 0:
            return SOUND
        played = self._deals / (self.LIVES * seats)
        return KEEN if spare > self.KEEN_MARGIN * (played - tables) else SHARP


class Bot:
    def __init__(self, weights: Weights | None = None) -> None:
        """Given weights, it plays by that net alone."""
        self.weights = weights
        self.habits = env.Habits()
        self.lead = Lead()
        self._seats = 0

    def act_batch(self, views: Views) -> Numbers:
        return self.answer(views, env.by_rank(views), slice(None), self._style(views))

    def challenge_batch(self, views: Views) -> Flags:
        style = self._style(views)
        calls, rows = hopeless_or_doubtful(views.chance(views.bid), style.doubt)
        if len(rows):
            seen = env.by_rank(views, challenge=True).take(rows)
            calls[rows] = self.answer(views, seen, rows, style) == CALL_ANSWER
        return calls

    def observe(self, showdown: Showdown) -> None:
        self.habits.observe(showdown)
        self.lead.note(showdown, self._seats or len(showdown.hands))

    def _style(self, views: Views) -> Style:
        self._seats = views.rules.seats
        return SOUND if self.weights else self.lead.style(self._seats)

    def answer(self, views: Views, seen: Records, rows: Numbers | slice, style: Style) -> Numbers:
        position = read(seen, self.habits.of(views)[rows])
        liking, log_odds, _ = judge(self.weights or trained_weights(style.net), position)
        odds = odds_of(style.sharpness * scores(liking, log_odds), position.legal)
        return answers(seen, draw(odds, luck(views[0].rng, len(seen))))
