"""Two small neural nets that read the bidding: a keen one, and a steady one in reserve.

A net scores all twelve ranks with the same weights. For each bid within reach it estimates how
likely the bid is to be true, and how much better or worse the bid is than that estimate suggests.
The move is drawn at random from those scores, so that no bid gives the hand away.

The keen net also reads each rival's habits, and makes the most of them. That leaves it open to a
rival that knows it. The steady net has only ever played itself, and takes over when it wins more.
While it plays, it learns which of this line-up's bids it trusts too much or too little.

Arrays have a column for each decision, because NumPy is quickest along a long last axis.
"""

import copy
import functools
import math
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from types import ModuleType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import bscore
from bscore import LADDER, Bid, Call, batch, env
from bscore.poker import Showdown, View, Views

WEIGHTS = Path(__file__).with_name("weights.npz")

Floats = NDArray[np.float32]
Numbers = NDArray[np.int64]
Weights = dict[str, Floats]

PLACES, RANKS, RUNGS = 8, 12, 17
#: The rungs that a raise may reach, counting the lowest.
REACH = 6
#: The net's actions are the bids within reach, in the ladder's order, and then these two.
CALL, PASS = REACH * RANKS, REACH * RANKS + 1
#: A call, as a hook answers it.
CALL_ANSWER = RUNGS * RANKS

#: Out of turn, a bid with at least this chance is let pass without asking the net.
DOUBTFUL = 0.25
#: How many of the latest bids the net sees in order. Of earlier ones it sees who named which rank.
RECENT = 5

#: Where two parts of an observation start: the bids made, and the standing bid's chance.
HISTORY, CHANCE = 156, 360
HEIGHT = np.linspace(-1, 1, RANKS, dtype=np.float32)[:, None]
#: About how many cards of its rank each bid claims.
CLAIMED = np.array([bid.groups[0] + sum(bid.groups[1:]) / 6 for bid in LADDER], np.float32)
#: Multiplying by this gives running totals, sooner than `cumsum` does.
UP_TO = np.tri(PASS + 1, dtype=np.float32)

# Once glibc has freed a block this large it keeps smaller ones for reuse. Otherwise it hands a
# batch's arrays back to the kernel every time, which costs a fifth of all the time spent here.
np.empty(8 << 20, np.uint8)


class Habits:
    """How often each rival at each table has done each of 16 things, as showdowns have shown."""

    KINDS = 16
    #: The place among them of raising on a rank that the bidder holds.
    HONESTY = 3
    #: Counting costs little more for many moves than for one, so it waits for so many batches.
    DELAY = 12
    #: Once a table has shown so many deals, only a sample of its later ones is counted.
    FIRST_DEALS = 40
    #: Earlier moves fade, so that the counts never stand for more than so many.
    MEMORY = 150

    def __init__(self) -> None:
        #: The times that a rival did each thing, and that it could have. Rivals are numbered by
        #: table, and then by place: their seat, counted from mine.
        self._tally = np.zeros((0, 2, self.KINDS), np.float32)
        self._summary = np.zeros((0, self.KINDS + 1), np.float32)
        self._moves: list[int] = []
        self._batches = 0
        self._deals: Counter[int] = Counter()

    def note(self, showdown: Showdown) -> None:
        table, pool = showdown.table, showdown.pool.mask
        # The suits of the hidden cards pick the sample, so no rival knows which deals count.
        if pool % 5 and self._deals[table] >= self.FIRST_DEALS:
            return
        self._deals[table] += 1
        me, hands = showdown.seat, showdown.hands
        first, loser, standing = table * PLACES, showdown.loser, -1
        call: tuple[int, Bid | int] = showdown.caller, CALL_ANSWER
        for seat, bid in [*showdown.history, call]:
            move = int(bid)
            if seat != me:
                rival = first + (seat - me) % len(hands)
                self._moves += rival, standing, move, hands[seat].mask, pool, seat == loser
            standing = move

    def of(self, rivals: Numbers) -> Floats:
        """Each habit from -1 to 1, near 0 while little is known, and then how much is known."""
        self._batches += 1
        if self._moves and self._batches >= self.DELAY:
            self._count(*np.array(self._moves, np.int64).reshape(-1, 6).T.copy())
            self._moves, self._batches = [], 0
        self._make_room(rivals)
        return self._summary.take(rivals, axis=0)

    def _make_room(self, rivals: Numbers) -> None:
        if (more := int(rivals.max()) + 1 - len(self._tally)) > 0:
            self._tally = np.pad(self._tally, [(0, more), (0, 0), (0, 0)])
            self._summary = np.pad(self._summary, [(0, more), (0, 0)])

    def _count(self, *moves: Numbers) -> None:
        rival, standing, move, hand, pool, lost = moves
        opens, calls = standing < 0, move == CALL_ANSWER
        bids = np.stack([np.where(opens, move, standing), np.where(calls, standing, move)])
        unknown = count_cards(pool ^ hand)
        faced, made = batch.chance(bids, hand, unknown, threads=1)
        lacks_faced, lacks = (hand >> 4 * (bids % RANKS + 1)) & 0xF == 0
        raises, answers = ~(opens | calls), ~opens
        follows = (move - standing) % RANKS == 0
        habits = [  # What it did, and whether the move was an occasion for that.
            (~lacks, opens),
            (made, opens),
            (made == 1, opens),
            (~lacks, raises),
            (made, raises),
            (made == 1, raises),
            (follows, raises),
            (move - standing > RANKS, raises),
            (batch.exists(bids[1], pool, threads=1), raises),
            (lacks, raises & follows),
            (calls, answers & (faced > 0) & (faced < 0.1)),
            (calls, answers & (faced >= 0.1) & (faced < 0.25)),
            (calls, answers & (faced >= 0.25) & (faced < 0.5)),
            (calls, answers & (faced >= 0.5) & (faced < 1)),
            (calls, answers & lacks_faced),
            (lost, opens | answers),
        ]
        counts = np.array(list(zip(*habits, strict=True)), np.float32)
        counts[0] *= counts[1]
        self._make_room(rival)
        cells = np.arange(2 * self.KINDS)[:, None] + rival * 2 * self.KINDS
        np.add.at(self._tally.reshape(-1), cells.ravel(), counts.ravel())
        changed = np.flatnonzero(np.bincount(rival))
        tally = self._tally[changed]
        tally *= np.minimum(self.MEMORY / tally[:, 1:, -1:], 1)
        self._tally[changed] = tally
        did, could = tally.transpose(1, 0, 2)
        known = np.minimum(could[:, -1] / 60, 1)
        self._summary[changed] = np.column_stack([(2 * did - could) / (could + 3), known])


def count_cards(masks: Numbers) -> Numbers:
    counts: Numbers = np.unpackbits(masks.view(np.uint8)).reshape(-1, 64).sum(1, np.int64)
    return counts


class Position(NamedTuple):
    """Decisions as the net sees them."""

    #: Features of each rank. The first is 1 for the rank of the standing bid.
    ranks: Floats
    #: Features of the whole table.
    table: Floats
    #: The lowest bid within reach, and the standing bid.
    lowest: Numbers
    standing: Numbers
    #: The chance of each bid within reach and then of the standing bid, given my hand alone.
    chances: Floats
    legal: NDArray[np.bool_]


def read(seen: Floats, tables: Numbers, habits: Habits) -> Position:
    """From rows of `env.observation`."""
    facts, each = seen[:, :HISTORY].T.copy(), np.arange(len(seen))
    flags, wilds, held, sizes = facts[:2], 4 * facts[2], 4 * facts[3:15], facts[15:23]
    named = facts[60:].reshape(PLACES, RANKS, -1)
    live, cards = sizes > 0, 6 * sizes.sum(axis=0)
    bids_made, earlier = recall(seen[:, HISTORY:CHANCE])
    standing, made = earlier[0], earlier >= 0

    # The rivals that matter most: the one before me, or else the bidder, and the one after me.
    before = np.where(made[0], facts[23:31].argmax(axis=0), PLACES - 1 - live[::-1].argmax(axis=0))
    rivals = np.array([before, live[1:].argmax(axis=0) + 1])
    their_habits = habits.of(tables * PLACES + rivals).transpose(0, 2, 1)
    their_sizes, their_ranks = sizes[rivals, each], named[rivals, :, each].transpose(0, 2, 1)

    # Among many cards the lowest rungs are sure to be true, so the reach starts above them.
    floor = np.maximum(np.maximum(standing // RANKS, 0), (cards - 7.5).astype(np.int64) // 4)
    floor = np.minimum(floor, RUNGS - REACH)
    lowest = RANKS * floor
    bids = np.arange(CALL + 1)[:, None] + lowest
    bids[CALL] = standing
    chances = seen.take(bids + (each * seen.shape[1] + CHANCE + 1))

    # How far each recent bid went beyond the cards to be expected, and whether it was mine.
    players, unknown = live.sum(axis=0), cards - 6 * sizes[0]
    boldness = made * (CLAIMED[earlier] - cards / 6.5) / 2
    turns_ago = np.arange(RECENT)[:, None] + players + 1 - live.cumsum(axis=0)[before, each]
    mine = turns_ago % players == 0
    claims = np.array([boldness[:RECENT] * mine, boldness[:RECENT] * ~mine])

    rank, earlier_rank = np.arange(RANKS)[:, None], np.where(made, earlier % RANKS, RANKS)
    same_rank = (earlier_rank[:, None] == rank).astype(np.float32)
    ranks = np.concatenate(
        [
            same_rank,
            earlier_rank[:2, None] < rank,
            np.einsum("wbd,brd->wrd", claims, same_rank[:RECENT]),
            [HEIGHT + 0 * held, held / 2, (held + wilds) / 2, named[0]],
            [np.einsum("pd,prd->rd", sizes[1:], named[1:])],
            [their_ranks[0] * their_habits[0, Habits.HONESTY]],
            their_ranks,
            2 * np.sqrt(chances[:CALL]).reshape(REACH, RANKS, -1),
        ],
        dtype=np.float32,
    )
    table = np.concatenate(
        [
            [flags[0], flags[1] * (players > 2)],
            [wilds / 2, held.max(axis=0) / 2, 2 * chances[CALL], 2 * np.sqrt(chances[CALL])],
            [cards / 16, 2 / unknown, 2 * sizes[0]],
            [players / 4, bids_made / 4, np.where(made[0], standing - lowest, 0) / RANKS],
            [players == 2, rivals[0] == rivals[1], sizes[0] == 1],
            2 * their_sizes,
            their_sizes == 1,
            floor == np.arange(RUNGS - REACH + 1)[:, None],
            made,
            boldness,
            made[1:] * np.maximum(earlier[1:] - lowest, -48) / 24,
            *their_habits,
        ],
        dtype=np.float32,
    )

    # Besides the illegal actions, rule out those that my own hand shows to be blunders.
    possible, in_turn = chances > 0, flags[0] == 0
    raises = possible[:CALL] & (bids[:CALL] > standing) & (in_turn & (possible[CALL] | ~made[0]))
    call = made[0] & ((chances[CALL] < 1) | ~raises.any(axis=0))
    legal = np.concatenate([raises, [call, possible[CALL] & ~in_turn]])
    return Position(ranks, table, lowest, standing, chances, legal)


def recall(history: Floats) -> tuple[Numbers, Numbers]:
    """The number of bids so far; and the latest, newest first, then the opening bid. -1 is none."""
    row, bid = np.divmod((history > 0).ravel().nonzero()[0], RUNGS * RANKS)
    counts = np.bincount(row, minlength=len(history))
    ages = np.minimum(np.arange(RECENT + 1)[:, None], counts)
    ages[RECENT] = np.maximum(counts - 1, 0)
    found = np.where(ages < counts, counts.cumsum() - 1 - ages, -1)
    return counts, np.concatenate([bid, [-1]])[found]


def layer(weights: Weights, name: str, inputs: Floats) -> Floats:
    return weights[name] @ inputs + weights[f"{name}_bias"]


def each_rank(weights: Weights, name: str, inputs: Floats) -> Floats:
    return (weights[name] @ inputs.reshape(len(inputs), -1)).reshape(-1, *inputs.shape[1:])


def think(weights: Weights, position: Position, xp: ModuleType = np) -> tuple[Floats, Floats]:
    """The net's hidden units: for each rank, and for the whole position.

    `xp` is NumPy, or the trainer's stand-in for it.
    """
    dense, shared = functools.partial(layer, weights), functools.partial(each_rank, weights)
    table = xp.maximum(dense("table", position.table), 0)
    # The table sets a floor under each unit of a rank. That is a ReLU with one addition fewer.
    ranks = xp.maximum(shared("ranks", position.ranks), dense("brief", table)[:, None])
    standing = xp.einsum("rd,urd->ud", position.ranks[0], ranks)
    whole = xp.maximum(dense("whole", xp.concatenate([table, standing, ranks.max(axis=1)])), 0)
    whole += xp.maximum(dense("ponder", whole), 0)
    return xp.maximum(shared("rethink", ranks), dense("advice", whole)[:, None]), whole


def conclude(
    weights: Weights, position: Position, ranks: Floats, whole: Floats, xp: ModuleType = np
) -> tuple[Floats, Floats, Floats]:
    """The net's liking for each action, the log-odds of each bid, and the deal's worth to me."""
    likings, readings = each_rank(weights, "raises", ranks).reshape(2, CALL, -1)
    rest = layer(weights, "rest", whole)
    unread = xp.log((position.chances + 1e-4) / (1.0001 - position.chances))
    log_odds = unread + xp.concatenate([readings, rest[2:3]])
    return xp.concatenate([likings, rest[:2]]), log_odds, rest[3]


def judge(
    weights: Weights, position: Position, xp: ModuleType = np
) -> tuple[Floats, Floats, Floats]:
    return conclude(weights, position, *think(weights, position, xp), xp)


def scores(liking: Floats, log_odds: Floats, xp: ModuleType = np) -> Floats:
    """An action scores for being likely to be right, and the net's liking corrects that."""
    true = 8 / (1 + xp.exp(xp.minimum(-log_odds, 80)))
    total: Floats = liking + xp.concatenate([true[:CALL], 10 - true[CALL:], 9 + 0 * true[CALL:]])
    return total


def luck(rng: Random, count: int) -> Floats:
    """Random numbers between 0 and 1, for a whole batch."""
    whole = np.frombuffer(rng.randbytes(2 * count), "<u2")
    return (whole.astype(np.float32) + 0.5) / 65536


def draw(odds: Floats, luck: Floats) -> Numbers:
    """An action for each column, by its odds and a number from 0 to 1."""
    running = UP_TO @ odds
    actions: Numbers = ((running >= luck * running[-1]) & (odds > 0)).argmax(axis=0)
    return actions


def odds_of(score: Floats, legal: NDArray[np.bool_]) -> Floats:
    """They grow exponentially with the score."""
    score = np.where(legal, score, -np.inf)
    odds: Floats = np.exp(np.maximum(score - score.max(axis=0), -30)) * legal
    return odds


def hopeless_or_doubtful(chance: NDArray[np.floating]) -> tuple[NDArray[np.bool_], Numbers]:
    """Out of turn: whether to call each bid at once, and the rows to ask the net about."""
    return chance == 0, np.flatnonzero((chance > 0) & (chance < DOUBTFUL))


@functools.cache
def trained_weights(*, steady: bool = False) -> Weights:
    with np.load(WEIGHTS.with_name("steady.npz") if steady else WEIGHTS) as stored:
        return dict(stored)


def gain(showdown: Showdown) -> float:
    """What a deal was worth to a seat in it. Among equals the mean is 0 and the variance is 1."""
    stake = math.sqrt(sum(map(bool, showdown.hands)) - 1)
    return -stake if showdown.loser == showdown.seat else 1 / stake


class Reserve:
    """Gives the steady net each deal with the probability that it is the better net here.

    A process meets one line-up, so the deals of all its tables are counted together.
    """

    #: While the keen net gains more than this a deal, there is no need to look for better.
    PLENTY = 0.08
    #: The most deals that are remembered, in case a rival changes its ways.
    MEMORY = 50_000

    def __init__(self) -> None:
        #: The tables at which the steady net has this deal.
        self.tables: set[int] = set()
        #: For the keen net and the steady one: the mean gain, and the deals behind it.
        #: The steady net needs time to learn, so it starts with credit for breaking even.
        self._gains, self._deals = [0.2, 0.0], [50, 1000]

    def note(self, showdown: Showdown, rng: Random) -> None:
        gains, deals, steady = self._gains, self._deals, showdown.table in self.tables
        deals[steady] += 1
        gains[steady] += (gain(showdown) - gains[steady]) / deals[steady]
        if deals[steady] > self.MEMORY:
            deals[:] = deals[0] // 2 + 1, deals[1] // 2 + 1
        self.tables.discard(showdown.table)
        if gains[0] < self.PLENTY:
            doubt = (1 / deals[0] + 1 / deals[1]) ** 0.5
            if rng.gauss(gains[1], doubt) > gains[0]:
                self.tables.add(showdown.table)


class OneAtATime(ABC):
    """The single hooks, for bots that build on this one. A contest asks the quicker batch hooks."""

    asked_singly = False

    @abstractmethod
    def act_batch(self, views: Views) -> Numbers: ...

    @abstractmethod
    def challenge_batch(self, views: Views) -> NDArray[np.bool_]: ...

    def act(self, view: View) -> Bid | Call:
        self.asked_singly = True
        (answer,) = self.act_batch(Views([view]))
        return bscore.CALL if answer == CALL_ANSWER else LADDER[answer]

    def challenge(self, view: View) -> bool:
        self.asked_singly = True
        return bool(self.challenge_batch(Views([view], challenge=True))[0])


class Bot(OneAtATime):
    def __init__(self, weights: Weights | None = None) -> None:
        """Given weights, it plays by that net alone."""
        self.weights = weights or trained_weights()
        self.habits = Habits()
        self.reserve = None if weights else Reserve()
        self._rng: Random | None = None

    def act_batch(self, views: Views) -> Numbers:
        seen = env.observation(views)["observation"]
        return self._share_out(seen, views.table, views[0].rng)

    def challenge_batch(self, views: Views) -> NDArray[np.bool_]:
        calls, rows = hopeless_or_doubtful(views.chance(views.bid))
        if len(rows):
            seen = env.observation(views, challenge=True)["observation"][rows]
            calls[rows] = self._share_out(seen, views.table[rows], views[0].rng) == CALL_ANSWER
        return calls

    def observe(self, showdown: Showdown) -> None:
        if self.asked_singly:
            showdown = copy.copy(showdown)  # A copy is at table 0, as a batch of one is.
        self.habits.note(showdown)
        if self.reserve and self._rng and showdown.hands[showdown.seat]:
            if showdown.table in self.reserve.tables:
                self._understudy.study(showdown)
            self.reserve.note(showdown, self._rng)

    def _share_out(self, seen: Floats, tables: Numbers, rng: Random) -> Numbers:
        self._rng = rng
        if not (self.reserve and self.reserve.tables):
            return self.answer(seen, tables, rng)
        steady = np.array([table in self.reserve.tables for table in tables.tolist()])
        answers = np.empty_like(tables)
        for player, rows in (self, ~steady), (self._understudy, steady):
            if rows.any():
                answers[rows] = player.answer(seen[rows], tables[rows], rng)
        return answers

    @functools.cached_property
    def _understudy(self) -> "Understudy":
        return Understudy()

    def answer(self, seen: Floats, tables: Numbers, rng: Random) -> Numbers:
        """This net's action for each observation, numbered as in `bscore.env`."""
        position = read(seen, tables, self.habits)
        actions = self.choose(position, tables, luck(rng, len(seen)))
        return actions + np.where(actions < CALL, position.lowest, CALL_ANSWER - CALL)

    def choose(self, position: Position, tables: Numbers, luck: Floats) -> Numbers:
        liking, log_odds, _ = judge(self.weights, position)
        return draw(odds_of(scores(liking, log_odds), position.legal), luck)


class Understudy(Bot):
    """The steady net. It counts no habits, but corrects its calls by what the showdowns show.

    A rival that is tuned against a net bluffs just where the net is too trusting. So a regression
    on the net's own features learns how far its odds on the standing bid are out.
    """

    #: What a call gains in score if the bid is surely false where the net thought it surely true.
    NERVE = 40
    #: How firmly the regression is held to no correction.
    CAUTION = 30
    #: The bids that it learns from at once, and about how many it remembers.
    LESSON, MEMORY = 300, 50_000

    def __init__(self) -> None:
        super().__init__(trained_weights(steady=True))
        #: The bids that it has faced, with its features and its chance for each: by table while
        #: the deal goes on, and then with the cards.
        self._faced: defaultdict[int, list[tuple[int, Floats, float]]] = defaultdict(list)
        self._shown: list[tuple[int, int, Floats, float]] = []
        width = sum(self.weights[name].shape[1] for name in ("rest", "table", "ranks"))
        self._curvature, self._slope = np.zeros((width, width)), np.zeros(width)
        self._correction = np.zeros(width, np.float32)

    def choose(self, position: Position, tables: Numbers, luck: Floats) -> Numbers:
        ranks, whole = think(self.weights, position)
        liking, log_odds, _ = conclude(self.weights, position, ranks, whole)
        standing = np.einsum("rd,urd->ud", position.ranks[0], position.ranks)
        features = np.concatenate([whole, position.table, standing])
        true = 0.5 + 0.5 * np.tanh(log_odds[CALL] / 2)
        for table, bid, column, chance in zip(
            tables.tolist(), position.standing.tolist(), features.T, true.tolist(), strict=True
        ):
            if bid >= 0:
                self._faced[table].append((bid, column, chance))
        liking[CALL] -= self.NERVE * true * (1 - true) * (self._correction @ features)
        return draw(odds_of(scores(liking, log_odds), position.legal), luck)

    def study(self, showdown: Showdown) -> None:
        pool = showdown.pool.mask
        self._shown += [(pool, *faced) for faced in self._faced.pop(showdown.table, ())]
        if len(self._shown) < self.LESSON:
            return
        pools, bids, features, true = map(np.array, zip(*self._shown, strict=True))
        self._shown = []
        # One step of Newton's method for logistic regression, starting from the net's own odds.
        kept = 1 - len(bids) / self.MEMORY
        self._curvature = kept * self._curvature + (features.T * true * (1 - true)) @ features
        self._slope = kept * self._slope + (batch.exists(bids, pools, threads=1) - true) @ features
        held_back = self._curvature + self.CAUTION * np.eye(len(self._slope))
        self._correction[:] = np.linalg.solve(held_back, self._slope)
