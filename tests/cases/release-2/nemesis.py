# A counter-strategy from `bscore exploit`: the champion, with weights of its own.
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
import base64
import functools
import io
import math
from collections import Counter, defaultdict
from random import Random
from types import ModuleType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import bscore
from bscore import LADDER, Bid, Call, batch, env
from bscore.poker import Showdown, View, Views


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


class Bot:
    def __init__(self, weights: Weights | None = None) -> None:
        """Given weights, it plays by that net alone."""
        self.weights = weights or trained_weights()
        self.habits = Habits()
        self.reserve = None if weights else Reserve()
        self._rng: Random | None = None
        self._asked_singly = False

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
        if self._asked_singly:
            showdown = copy.copy(showdown)  # A copy is at table 0, as a batch of one is.
        self.habits.note(showdown)
        if self.reserve and self._rng and showdown.hands[showdown.seat]:
            if showdown.table in self.reserve.tables:
                self._understudy.study(showdown)
            self.reserve.note(showdown, self._rng)

    def act(self, view: View) -> Bid | Call:
        self._asked_singly = True
        (answer,) = self.act_batch(Views([view]))
        return bscore.CALL if answer == CALL_ANSWER else LADDER[answer]

    def challenge(self, view: View) -> bool:
        self._asked_singly = True
        return bool(self.challenge_batch(Views([view], challenge=True))[0])

    # Those two are for bots that build on this one. The runner asks the quicker batch hooks.
    vars(act)["stands_in"] = vars(challenge)["stands_in"] = True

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


OPPONENT = 'honest'
WEIGHTS = io.BytesIO(base64.b64decode("""
UEsDBC0AAAAAAAAAIQDrIncP//////////8JABQAdGFibGUubnB5AQAQAIBSAAAAAAAAgFIAAAAA
AACTTlVNUFkBAHYAeydkZXNjcic6ICc8ZjQnLCAnZm9ydHJhbl9vcmRlcic6IEZhbHNlLCAnc2hh
cGUnOiAoNjQsIDgyKSwgfSAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAg
ICAgICAgICAgICAgICAgCmqs7b2A6ay+yiaKvbfSjj2ntkG9LLYOPvCgXr6eTFM9WnKhvYgZIb8E
Cmo+lZcuvvBnlj55cbI8S11TvXzqU70rZaM9pgdHPOAP1LwtUG++oLhQviVa67sCYtC91+3NPbEi
dj3giXi9aCt8vKXkMLzQ6IG7baWvvW9Odj2SYL688ZbgvM0ItD23F6g91gxDu2d7Yr1IrRu+wvq0
vdb2+byG9yY+QWgpPQepVD2ubT0+sMwmvvHlAz5QQEK9lbX3PbmHA79ClAU/hjsNvtuIBr/PqYc+
5JiPPie+X765zia/53bwPWDT2L3MJUS+ipASvRHGLT5AODI+1I0DPptZsjyEhw6/vkPrvoicKT95
EV+9QLkIv2p1fj4qMDo+hJd5vuw7Kb/a/jA+Y7oevsxMQL5Rzp+9tmJGvC587TunKDQ9ehAZvRdj
Gr8lPYu+hVgCvuyRpL7xlJ68ZBw4PsSQYb59l+u+0NeGvig07j1rdpq9pCiEPHp/cr12FXc9lekB
vg8xA70b4LE8WqL+vfQ4fb1K3Qg+pkaGPlJR2L3MY3i+85KuvnRQur5T2R49MAaSvVyNEL4zbyU+
XqS9PZG197yLc4E9co7RPSrl5rwxScu9fYggvduuSr0J/LU9Ua3+PI9L6j2y7Ta+ECZGPkfgAD7j
0Rc937nDvbL0/7wvjvm8Qot1vbKfCr6otD29HnvHPisQJzw0FeO8GoQUPxaPzL3YErU+9YqovpOA
JT3w3iU+Q1lMPdHE7T23Vtu9OCnFvSb9ML5gt8k9PYsfvjbM871fHpM+GE2/veuCTb4lxxQ/PY3i
vkVrDj5afY2+SYEMPef/4jxD2uE8R5+UPQP6z72/h848vXPevUw8qT2thc+9QGLWvXilPb5NVcu9
pHDevRA0SjxvUSm+KVeIvkfxvb6lDe49MCpuPa/qHDxzkq28/sSePqhZCz5ySCm+BR/bPV7BVD7o
lgC+mLVpPXCIhD51fPE9sMMYPZwmqD0g0Cu8vR36OwsXSr2ehaM8aq6JO+67ib2S8ii+j/xQvYQ6
Aj7nyUO+gYbNOzwKSTwWsTU+ZyDbPZw7gb5CIOk8pDeTvixsmz6GXCA9OX1FvsCNab3sm82+8IPn
PTt6Ar1h54k9OtmCPbPlcr35Kzs+0eOXPRUmKLzDJR496icFPqLqqjzWv5S97cY4vYZtPDr/NfW7
aC0rO06TYL2af6i8gtXjPTe0Yz3oYN49pSIjvrwvFz5wfgM+RVB8vdn/kr3IIau9kMPKPYMEfz0D
Ars8a90fPZhZwj18raY8GBMwPfxHHD6dkS68QFWpu4cdtD3TDSC9nYHyvh4Pgz3IY4k+tMkcvFXy
Az8vHWu9cGeYPDwcwT2MFZO8RhR3vTTSpT7L4Ss9/OaMPX52ID7zDXc7Gc23vYJROz0LjDC+wOnu
vtQVNL51l60+URY9vsye6L1cmKI+EH8mvn1hxz0iqxs+9kcDPtwp4Tx3omm+P/XKPFuF67syWbA9
Ew7avfyHTb7HTkS+ZRoePoCQgry1r/S9PfGuvF+bi75/3wK+uSchPqoTtD04mIW7Mw1VPkTgBbw7
mjA+VmbyvSNKhL1+JGG6No0sPVoFz7xj4C+71DuEPFmId7xyoho80awCvnvVhz2E/Cc9Z6eOuz2F
Xj2VPs+8V+1PPUQRTzwRMLQ8kbeAvSznAT4cmmW9ekP3vAbiFr0Gkwy9mOhmvJn8KT3/DYY9oSZJ
PZGqlb3r8Ca8L6Xbu6tXSL57hAY+e/fPPUtb0T2Dhp09wKzkvZDIFTy4I7a8CdR0vaoWp73F+4q+
vwZtPly+vL0CPQK/t3wePmPoFD0TCq++3V+RPh+8MD08RII96fT8utYFk72W5xO+bDN5Pc1YXr2F
kzk9+Fi9PcOQl73iR9W8DfOQvDnsEj1pPdu8pZFLvWVUlr6/WCu8GdxDPnUkQT4FCFy966SXvHl7
3bw3NVO+UUu6PJhVID796R29yMYHvq8lSD1SENo9zh1SvpJqd76MteA81+TAvTkGvDvdIJk8B75y
vTK2XD4XhxE+JZFAvS/fJbxXJQU+sF/TvAytsb2SRTi9HSXxuzdQMr2Fv7a9/uCVPvOWkT1H3VG+
sH8dPtGomD1DxjK+EjPbPSd0EDzSF9Y9nzLovA+U7b285zy9kdojvefJ57048x2+DGy1PaaTkTsC
Mts9WSyfvbhdyD2GtNa85vedPGOuFL6KiRw99R+CPimh/L2QBVm+ZxFAvhLbTDwOLPu9HaUSvqjW
sbzkPRm7XhOCvceZDj6OUrs8VU21vKHHtD5YLSS+0AuGPhy8gL6EZkQ+QfzMPWq6Fb1DeoI+YwKN
vWYXbL1vqcM9LMIGvWoHCb38xF0+c7jKvQf5GT51Oyu+g264vbu1pL3yZ0u+ryIwvYEm5D3EgZK9
wMUbvudd8r5WWgQ9uMoJvKX4873pRyo+GhpKPXnLpL2DxRe+jYu8PU0Sqj1mPB6+NyuYOzeyBr14
nO486D0CPdL/I70N4FE9S8bXvdqOKzcFeac7wdepvKqrqz1lihG9pqvIus39uD0x2Ts8lTUWPfdJ
QL54U9O8mtCqvD88z7qJJgk9N+ELPcTMkL2Gius93EC6Paawfj3jroa9hh+HPRZIbzyfpK+8XHX9
viRRBL7bSig+KLVQv4e65T1YmSI9lEmYvtpFcr26E3491Op8Pufy0T7mrRK+kjLiPUugQL2AP0U+
xFipPHN0Frwctsa9F6emPkiOuz3UyYO+nczeOywTOL46cpA9tLX/Pef3J70QoCc9iKoAPetVM7xt
yYk+8++UO/3Etz5S48S8dH1OPbJ0jj77y0G+JqK3vQphiLz5E44+geqXPUIzOT2Qz7k9XLWaOYPy
dr1H1K69+GPQvIt3hj0g+c49KrY+vjcgHD0YpX+8NZL8PdOm4z2KMps9fIduPWdicryRrbU9vosn
PkKCQj23QAi+/ibbvW+zaD3R6sG9cxo3PtVEfb2HSiI+r4tBPfqqtb1K/fK6XKZdvfj3OD3N6yi9
I4qRPOvff7xJZg09oBRJvGyaqz2bV4M9EHMDPa7N+j2bY4q+oSSlvdup0b3U0KG9sjKvvcddkz0X
crI+yE7MvdCjI7257Zk+QRy9POOEfD5M1Bu+Q1TEvb4mBLuteEs9cCz4vUlFPr2FFyK9gyZyvlrG
Ib4j04e9LRu7vvsccL2dpLq9hnEHvhpbij7mW+E6z0M5PVpjrz4rT2g+FmAhPdCID76WJmo98pMF
PZZyirzhhds8x303P2u4X71M5xq9yPmXPg1jfD5/D589h9skvlGf3z2keqe9XoMUvDmtmjx416I9
UxrBvbPWAj6e+Mk8JNJevfK+aDx1nmM92knBPH+PgjwJPYs94wcVPG3nWLzhoDU9/8ELPlmxMj01
MUE9hyCwvZb2l737nfY9qNcwvcCJ9zweqsw9h57svSiH7rzqgaQ85M8XvWnWGb0/8vw7/3s1Pe+S
FT7V1/g8l9YYPUuTTz3vfkI9DsZDvsoxCj5VIZ2+/+q/vQ/cBz4lYq+7+rIfvemQKr3lU809NyUt
vu+uGj6nH3U+Pousvrsph72eCaK8icVzvjAbr710riM9S+vpPCF0xj3hbva9J9oJPeBS5r3NN0U9
DH09vb8op73vYqy85zdFvcSwy72kwwK8/MD5PFWspr2dgFQ/F79ZvXxvQb/PTWa+eH2XvcrnUL9Q
yJo+caw5PjZQx74j3B08FxD2PoQzOLv8ik67x6v0PjwwtTyRIt2+ix6gveUzcr3TO0y+lypNPWGk
2bzyPfs9CA80PuPmnj71RlY9YHC1Pbrh0bwDIA+9uP5VOzbai70iqMk7g8ISvcjYpT4iojc+kEUa
vkwUuj5IFIk999otviAR7DwD3eO9SeG4vYcgT712aFi9AkwMPcwZZL2Q9QC+IcnCPO92DjzhB9E8
qudVPuanEr3gdQ28DVBovZzppDzZ4CO+L7cfPu8DqL32zCS97Y2kvWsBoDof7je+dB/QPS5Esr3+
vq286Ga8PA18YT3sdYq8Po+7O4lyob1a08i9KR1sPCiSJz6gYuu8/SWcO6nD+LuMlwc9G9zEPL0y
Rb2xrD29v79gPaRRK70ARJ28bnyUPI9Q2LuXC2w9QmUFOxtWgLzo0XC+pP9lPQCTSL3ZPp89AB/K
Pd+9Tr0KzRC9zEBVvjQPxr0AZRa9+H41PnzUEb7MQs29XerUPeyHe70AimC+YdfwPbJbxD3b4Uo9
hwF7vZ2uU71u7Xw9Q5geP/XNB75iqbE9OE4ZPs7rkL19buC9X5SePW1xtL2oX/K7XGMbvQTsiL1p
Kpw9eeMbPrGBOb6BjIK9InQkPM05rj0nthk/JwoVvtZ1sL3g5cU9qLGEvAo+Rz1MmYe+GnpaPrcs
gr7J3oe9tOdivvDuYj4+X9o+P9ppPRdbGT49gmo+7u2KPaxGz718teQ+sGTSPMyvHb524oC9vh8I
PiPu2r1ZieQ7SkM9P9anNj9m/98+X4Tgu6P3qr1FZpy9k/zGvQfuWbsT1lm+M6PbvZj887wYI4q9
yLI9PpKwWr0H/6u+iN59vdWlkb2W8i4+YOA4Pnd9or7LGFy+7SqJPXzOzj3aohU9eajKPofyYz4h
UXC9hwlyvURf1zz62Mg+XRM1v/Ga0z0zx5o+xcyrvtanMz6vRas+orjTPm8m3r2N7eU9mlluPgAE
ur2f75A+dgzFPhyuWj6ahMI97PpCvvqYqz5Je/q+K3EhPhrWKj5M9rm+vyGPPC4+wj5kHcc+6zPZ
vcb3Pj43x8s+MCuNvlwKXj6k+6g+BAWVvOuTNz5oQoG+SXONvonsUr1iryu++va8O5SCcD5tUmK/
1w8NPT+3HD7ommU+x4QEvk1sUj7gcaM9+j94Psszh7ztzs492rWLvr/cpr3094k9RAzjvLc2zL4A
y0K9IMkXPdG6Hr4LSBU8ISqWvp7lmD3b/Mo9/+awPQysLz3IsiM+DK0MPcSVkD7zjza8h6xMvjNq
k72wc2k9/oCNPkVbCj++Zcw93zCvPQqiHb1sATC9FaOMvuZWpr1lrDw8G4N9vSu1U7zwELI+Cp6x
vHzcfD3UROy8MQgCvsa0BL5Kq4k9TIvbvWfkEr1SaBK9pF4YvbwahL2+G2i9JrilvQ15RL0wA6s8
ZUVNvjlmV70Ndza+X77BPJ06v72bi5O8cZ22vSmvID2A3fa8kk9Jve/3BT7Lx1q9Bvj9vZGvMr15
nDy99t8VvJHdBLzOV/C9uVzSvF8Ycz7IDTA8e0cDvrjVKD5EFxE9X1TtvWY9w774Awe+sUq9vc7Z
jz1e11o9+sIhPW8vXL5MbsM8Y+49PWwXgL5nPA88i4UjPSAjZ72ANTK+GLYHP6R1ED5UAkQ+obit
PJGCnr3iqt29cy5zvMgLL7771vq9N7Ncvf/TAzz25489F/jMvn9rHz5aULO9bdVHvpgPhT2ViuM8
vZQmv9vQyj02UUQ+ul2MPDwQD78i2hU8lllGvldpgr1xVAE9wSK4vSKvTTxDO1Q9iYIIPqEmoD17
z8W9XyILvUnBc72aI/O9uGwLPKW13LxioKm886GRvS16Or1nabS8bwMWO/v27jw06Is8aWM8vA4Z
Wj2jeom71fmMu2O1wDxzd1o9HsyLPe/AJb2jPD483hI5PQT/TT06JDI8RLTDO1wsfzwlHK69va/F
PEo1cT3iEu29qDsjut1W0b4YbQG+tO8pvvu5C74843C+VXPOPOCcAj//Mhm/BZ6bvZmXpjw7gq89
qoV0vVwbRr02pBa++S0OP9fMN71iU3e9CnvkPcx6RD3Ud8I9xy52PR5LYL7n+9Y9ARtCvjuRsL1A
UB+9MoKgO66Miz0UBxM9Wie8Paqrhz3ymJY9eBWwvfbJy7zcLEo955SPvd3+QD46waC+LfuEO5zg
GD2gBWu94IuAPbpKvj2Bs529V4FHvcPOoTxgD/+8TA4Dvjzi6r23Or27T8h1vkeekLyuIZc95GmP
PNHbMD2hQAg9hEoqvct1OL1a92e9tTpcPVKGqT3tGxI9xVpOPCrpOT3mWVi8zqAwPAB+AL5KyLq9
4uGiPXy9Gj5YWom7QXsWvRQ6A70Ssdg7LhBsuzIBbb3hGgC9HEgFvWdDZLzPbwU7qrpbvXqSF7zr
DYu82pkGvZmDhD3pWtu+wHdtO8qi3r2zdUG+6F9svobGFT7kVHG+8Ksevt1c8DxNv0I988rZvVBr
3TvsPrC7Aw9lPEIEbL5m/KG99ih7PJ+7arxQIQg+2UOrO8d2Yz1DvY+8kqsBPv2NQjzurAw9O2jB
PCqjHzxBoKg+bXHbO8IYND372ma94BWIvPYZBT7auwE+esGpveg1cr3gHa+9/kKDvurzxj87ocW6
Tc2MPWgZUjzPXYc+hC7jPXBiFT0ndvY9euexPKyBFj2WExW9nFZ4vTIwpjyl3PS75n5avC/0zDzu
i4Y72SGvvXbZtb0suzY8y/PuvOi9xr2S6hm9P31WvAO5yb0udZO8lCcVPi7chD3oGUu9gxRjvBlE
SjyKUeO8uC9AvdfLibymvF89HXhAPSbrOD2TkXG8Dm9lvN0dwj0s+t898ZsVPSJcgz2aVMW5yJ7o
u/IVMT6iaNK8znObPppgv76cnD8+hfiOPgIxO75tS8S+crEwvrfFn73rWig+Fk5mvBKnm700fm4+
u4ouPtWSED5XBiA++51HPj6NSj1Sqwm93OoHvcm+Jr7v/T69IjxhvR98Xr1OVc88++08vmYHoj2Q
mBq9aJNgvS2bJb2ZdVs+nhFFvuSQ/DxWr568Zx9Mvjd4CL6Lr8y9scHgPZb8j729Xde8j2wGPnJa
pT4Oy5q+rbucvjGrZT4f7cO+DAwsPgLvLz7PHXQ+GpAxvnQFeD3W3DE9s2+DvXnXCr0uNnE9+abe
PXkCVD4MEhQ9qAoIPufNL774zPU777FmPfeLDb5kNQu93KdkPViWLT2FJng9dseuPZIKCD4ue9a9
vDxIPp1XVT6NltO74M4Uvcg37D0L8pe+ulOhPaXobj1Dcvu918S9PgzApb7g7zm+OtvnPvlN2r5K
zJM+fqTyPQjvLD2zjma+EBQ3Pj6sGz4GFkK8ZfsivrONkz1PSJ+9cHMSvLrtpj7siEk9eno2PfjS
bL6a49U9yoiwPTtSa71RIOM8ktboPLdxl739L/q9/XSfO4MyLL0nasm8XaEhPpN7ajxMbW09Ptum
Pkkodb73feo9fU0ZPbIzCr5MZLu93x3lveudNr3eSBg+1MOdPdWzhT6RHNy8TaCDPtpyAL5GfBu9
edJVPoHcGj5hTI29Z4ajvUL/BT6hQMu7LK8GvVfqk70qW8o9w2fFPeYr4TyEQ4O7bT44vaoMuz1s
aVg+8Z1fvqzRyT2ayiW9PHGZvdy37b0rmLI9gmajvY7WurwHsuq91HSWvHGA1r19CnS+LC5sPY4A
AT3Rm4w94ieSvSsqlD0KPoe+8ysjPa4ySj4mtXK+k2AjPjZGRD4sorm9lriQvihEBT6nJxQ9mbOd
vuAYHL52GxE9S6CwPK9an7xDHEq9HhhZPbDqfz5qVM48zJGnvXOg6DwH0/W9BQI3O4lBxz3ZSoM9
TOThva0MSL1/6zI9wmdoPZjnvT70KzK+P1euPcO/M722Tq67JeWpPnHvyz0TuBG/pMSJPPSrhL0X
uEc8PKkZPqa6s75wfgA+HpC8vX95nL1CpBM+flSpvu5QHb4vb4u+MlHUvSOTFz1lMzS+SkyjvW0S
Sj5X2cU6R6ZCPeEL3T1Yqx8+XkeQPppK/z2o2Z887Mt1PvWiUT7ypvo8UsH9vUKrST6a3Cu9gv6c
PeXRJL52o0C+q74evneyBDy7sga8mOsmPjyOPz7No749no7RPUhjBb5+7xY+LAZPPdgHJL48dEQ9
ZaYYvj9fEjzc7l6+rp60PpuH0b5OixI+qf/PPdVj5b5cnjM+m0D1vSGbNL9RjnE+19cMPvEHaD7i
unQ9ZYiTPRIa8bx/MM49dn9tPUXHR774S7w9FHTRvaPTpD2jx/e9UBBavYFl0jwPKBQ95GymPVV9
xj26SPI99zITOYHhJj4NhLs9zZ2qPRE66D1MED6+kDLrvnE1fL4/aRM+IESIvKTENz5YW28+/WgN
vjLCWr4IYvi9J8lePQcvTD5pGhS+xn8pPmEy5T3XetY9GqzNvXvOdT2O2Oc9MPRIPVNfLT2RbqU9
1r3nPbQ4qb1ulcU9WMEPvtVWFz5rto49SJ2TPOam6L3/rza9eQvWPaChJT1ayvO8cudvvLPyCL2Y
GJq9KEnsPLPzCT6HGr68VlJXO6HaLT0Yu8w7lgrKPRbeOT6QEaS8pcGDvJjdOb6m2Ce9EYaaPmYj
L76Q1be9N9o+PiSypT0B4DY9DeFQvcHd6j6qbea9aXQfviAp5r1QYHq95o2tPWulUj17Hcq8tXuJ
vobkfr1kJa490t8Fvp3ejz6MpEq+ut9DvkZQEz1oQLS9o5CnuwpukT06ssO6XkEUPXib3L7MpAK/
yTsevpNXID5q9Eg8szjDPtdD8b7nLYO+0pKCvST77j3JnjU8e4Eqv1Mj/r2bwag77XZPPk+feLxT
XT8+Q68YPgn9Cj8Unm49pJ8tu0Cbvz5SRWW85jNZvMwdFj4/k5O9zihrvUxFwrsqDzm+RuIVvej4
tTyrXD4+J+lVvuoqtbwHn/S9UkxPPaT6U72rtiK9TdL2vfv/1b3yWSq7eA5KvcSNkjz3M3I9ueYw
PYULcTzWqoY8qbIEPlvF0Lt8iC49s8LLvlWerzx2lIC+sz0YvgB9kbxicLM9qPxpvtLS9b7mOUW/
h9ZLvCrCAL6JxB++WjINP8e0sD4KMvk8SwMKPidgHT1DDoG9Ek4RPC7Upj726AQ+d5n3vS8K4z0e
8Yy9U5LpvWyNrD2scvE9RH/TvQi5pDt0Aq89ggr8PI7/1z7ezte98Ce2vs7K8L2niJE9e/3HPnko
irzEo4c90yzBPddVkDqnn+I9n2wlPnffDL5YA8i9UgjGvQ/wET2pqXa+LzZNPW1/lz6SrC0+cKUr
PuAEjD56QbA8nVesvQmljb3wNXQ9RLfDvLQnIz1ZhJw9Ef6rPTIlET5mfHQ7A+bfPU69+72Jraa9
7IjHvMr+Nr51Aau9y3dgPWXdE77U3AO9So44vaTZKr3z5Ic9hTcJvbMP9bx+rbE9pFaIvbmk7DsN
+oa9KsPbPc+QWb5l3fw8IiRDPkg91bz7nQG93P9DvmqdND81t709fOgNPojVMj5ETlm9oVoBPdsV
Kb3eMkU9pKVcvNSKDb3w9JW99gbFPAisWz16JQq9SwpUvbO4Vb0vaac94kcuPVUc+D1HgV89tudI
PZlzB7xlZ2y9ldyFvezuhr1ElbG8Q4gqvUG8GT3LKIO8oqk0vBXc5LymyEu+kfmOvhUoCLzYdRS+
4PmivU71UL3VRIC9C3IBvlWdLD103PW7Wb5Tvb65DTw+eh2+D/uqPaOQk70XTae9zirQvdBhvrxf
0po+So1vOj458zwezS09uDe/vXHT/jxaxQs9QphjPUFKMT7DNXI9KZsmvDcGfL5yuRK6Oc6dPJK/
ub3YEc+94zGdvXYUZj5VpjC9kCHKvG0bPj2DKMM9LT+BPj+MtD4iUDg5i5wUPh1eJD4/Urq8+ZAe
PexR6r1OCTM9pea2PlpXGr8QMzK+Y7H/PNHgwb24d9i+n9emvpzS7D2DpM69xOtZvLkCQr0dUUm9
DFUIPQBJir3fna88trX2ve08gL1h5Ce+F70uPiGhoz364rM9lrCNPUhj8byv/0e+LG4wPOdfBj71
gNe7zq5mPnbMBD5zHQa+RK7pPSB4mDz8LII+zYpLPigHTj9qOO29RBZ4PZ2WG72Oq2M8RjNGPjeM
ILtSs5Q8TMkdPPOHOL1XGji+SoEePdn0ML4vG7q9VQcrPgJdI77hX8m7QSKaPXSBvLxYuYM93lF+
vIIKEz5oECw+Zdo7PuJBOj0fMZ89NM9xPrAlPb7929I9wQhUvCyoxr00aeI9vYRWvjNX/L1ddte9
azTKvDaGNL1p3as8olNevGhuMT1vMAA9lZttvZUs2j17q3I9lE4evkXTMT2bS6O8LgjWOtcmGb6d
F4Q+vTQ5Pg9cw70Bxuq7mjT4PWMvzD2B5A++odTVPe6MBD6jfO4972VMvoJQxL2U8dw9C99cPVcm
VL6IO0u+3pT4PX8DPb4KIRA+IGsZPs8jmzxoeFY+/ZCDPDZtpTzbhiK8gqnCvH6hqb13oJI+jV2j
PWEjgrvJIbo84eU0vE8hpz1zZLk9bXo5vjGC9L3y+YS+xS5ivkzB5D49uq09ExTqPSl+3r0GU/G7
aIrfvAOTnT1KGw++4KOmu8hLSb6yS9w9HXtxPe51Ej7l+lK8gNhIvIKZHL3glIK8LR82PVIMTz1u
WFa8y/MXvaw6kDxqXv+8zVoJvdgFnbyZY+e8lZBGvo24bzzSA2q974T4O6AHIz28+yK8zsEQup2a
BT0UAgA9x5w6vGfJwb20irK8mTguvGs2lD7Tt0o9X3s2vvzMxb7wInU+Sk+6vuaZNz7Oeby9OKgf
vRj1wzz//9U9uo7KPAT4Mj77WLw8Zy9jPfA33734HjS8Q+TVvBuRtjziCxE9T4xZvhX2vL4QiOQ9
OP7svgDCTT1huKc+fhoOv1qfmj55EtM+OW8mu1n2mj4y9sm8cyRJvjRFYDy3sni9ef3avY+lKTxR
LZE+4l7kPQQ26zxgn6+8V+wQvd5E8ztCmp6+14EFPSLD87w7P0s8evb7vHcnUL0VLzO+apoePveh
FL5Hv9U7DVAjPT9bPL5qq8k9rQ+5Op8m67xbLcm8nH3dvJDI/LvK6Hc9EY/bPHUTwrw18tW8Vyo3
vSsFMr14x4K8Vt5xPFrSsLxWfyk9ibwLPmjd8zzQ6hk9HMeWuv8pOj3D7Z89tbYEPdU90jxN4Nk8
3UB4veEt8jzJpe26pTQAvarcKD4D8Za9BzMcvve7cL0TbyS+8iYOvjC7j70yBDc9nbFvvhCBAr8P
Kg++HHG8vYhG+Dty2L8+YHMkPkDD3ry9tnW9ovJXvWMmiT5mEC4+NSxjPq/UFr4j6gm+Oa73vRgQ
gb6ypsi9Y7ijvWmV8DyZArE6URq8PWzYnLxyuFE8EwwbvuJ60L3TUqk8m2OdvcohmL4vz6o+6meC
vSP15jxc+Rk+p78LPgY4RjwNvEe94iQMOrNEKr6DwIU+IrTXPfYVaL0LsCO9EHcsvoJ6P761dzO9
0VFXvJsSCb0RvhW+/SVcPSySLTy/K/K9oPxzvtfYPzzWkTI78RmEvmhiKz1ALkw9jhU6PfCZJb2I
mkQ+oN1qPslpKrrHONU9BbABvRCDpT3Syo29w0dYPBvXUD7S1Xg+C+qmPUTDeDyubHy9ADvLPbem
9r1j/d29CF6vPcgwQD6cKqi+SqIevi9Dbb7pg/68zmI0vlnWsbwM3gU9uOn+Pny4Fj3VUkI+LHqw
vJqKHL6e4eE8Hx4LPp+pFz7P4LM+CGQWPl8wrT3/58G+jxLuvbvs8DyBERS9WmVoPbb/kTvkTNC8
suu+vQJ0nT6lRhG7gdZjviIJsT236VG9blKgPgf5LL7ZMjy+l+4jv3101b3xwLi+XDEWPb99DL6G
Cc+9mga4vVD37bzv2Ta+VoBLvaFBAj4jpha+WmHzvR/DG748pBQ+jBonvgoPij0kDo490bnAPA//
pr1uSse97lm9POkDTL0b0Ko8DE2+vLLMLzu6TQO+juS1PWMykb3/17e9L8A2vkf1lz348+m9+N02
vBHlcT1pX6u9JiWbvfGSVT1Q85g7GQ+cPeugOj3DxvU63egpPRT8OD1Up369Iv5ivVDxDr1IIwW+
4ftLvgyzk76Yut+9LkK2vE4nvb2jJ/q95zOxuxAno73iKBw+Z2eFPUZkmD7TG2C+iVAbvQkcbDtU
9KS+6mAHvqosCD5d+009nRHOPZgmXD412jC9zzQHPpwiVb2XWiW9361CPYdkW707mzI+CCtaPeoj
CD6wZsw9v9Y2PVnegD5PRxY/YMS/Pl0CCD4ApJi8RbYEvvxK9jzARIW+NWMSvTQ5wz01ewM+d0ia
PQdlUb0Stsk9smsCvX0NhL1AfBU9Q5O2vQPfob35lKC9JmshPRseH727RYY74PRLvGXz1zv/csC6
YFdJva+yqTzMNFc8QVQJPRPPej3N7UU98rOFPNY7gz3WgtE8IaVSPLmSJLzGGyk9J3OMPZArFz1U
75A6PwJ7PH3AZ71ZYdy8ov4pPGgU3L3x3Hs+zPXfPOcgDb4BKNa8qJqwvXQHaj4xDwW+xfGrPATC
Jb5gljE/DCIWvzHELT4MKJO+iITfPFOJtj2E2ca9TZjfuvfHNryQkJi8Evp8vldvdr7RaYa9IrH4
vXzwob3/Ago+IbZqPNX/Fj2ocVs++csCPhskZT0wG2g9YEHoPQ7USb3X3PG8ddF3vfvNr77bBcs9
i9MPPuC1fT3LO5a9vMHovbFymb5ob2I9dniePavwOD52+Wk9oYa8vfIbhL6AmIM9rDz3umE4BT3R
P6+8p4CMPEezzLyJ7IC9dpJVux7RQL3Tuto8+j4APB1KITzPQmk9K6yHPT0ejbzmItk9Qss3PZZV
9LzLKCk9vgnAvcFs87xrObC9UY+GPYnMCL2Ot6E9KhtrvJe+H7z5mEG9/2drvfINmTsc2iu8brMc
PdpNqj3HiuC5GJHwvV5biD0uRIK+MuGNPf3N/b72GW2+sXCSvr3fV766ujG+2/gLvjuMQT7F7DE+
pKpWvnJcg7wpK6c97fMCPjS3pLxMAxM9FxgxPN4vVDwDlW685ytivdUOTL5lQoS96WmDvWpuCL63
nwu9rA+LPSGqaD0Srmg8Zoewuwh66D4OYSw9iot7vhMaoj0JU0y+yD7YPj21Bb4QFRy/naKDvnbU
Oz0BzwC9HN8KPlMaMb4UVgW+EPgOvjjdhD3Ua0s9NaXvvG4veb6YJVY+fqZ9vL1jmT1SEx6+Sy6x
Pbr/lr0b9YG8Xz7SPJFw8D2MBTA9l97QvVoior3I02W9XAhrPN5SUT76pDM9fcxCvjPpbD3pzdA9
QyKbPdQoqr0JH0C8g+XRPDLH7LxaUC67ALqEPVXRRz1ul4g+wNodPXTrf72dNk09bchJPjJ6wb2H
xjq83yE/vYT0BD5YCvy9lwAfvfOGHD7XeN+9AWYAPskpLj79bg49se+BvKrelr4FBBW9cEWyvcZj
+j6wPay+T3DsvQ4Pbj1GBFw+dSSPPuRYIjwRIyK+0gcyPe3yab7wM5y91jZJvq2bZr6SjxO9Mu3x
PEaICzxOM/i+ckUqvWrIuby1SsC83iWUPK4V377d0GY++3mBPUQgeD0YHBq+WDdSvovzBD7fLvE8
nmsJPYSF6rt0spo8qnpUvU++6zxKdry+6DIXPspgAL4tl6i+XwZoPF8iI77++Fg+bEf1PXUBCb09
w/49U4/UPM9uQbzsWSA+zKm1PQIS7T3mYvY9M7mCvRysDL6qHUK+yc07PaoQA77ju++9Uax/vo/n
Zj61e6S9r3P3uxSf3L0lRHU8S8K0vWckK73hcnA+Pe4dPnZJhT4mQvK9sAPCvBZTH7/UamS+4wab
vUkskT0UGP4+bQoLvZAKkT4+7SM9v7r8vJT+kD3G4QC7oNzlveL4kD3C9kE8JVuFPWHbTzzsKyc7
GPTfvaS5PL00jx8++1q4vpf5yz4i5Ry+36uPPeJetj3Gc0K+uqLQPUQ8oDqeJfO9L+ldPVo+7r1F
/D86FpgxPWHbpr3mmD49dfFDvtOMJr7W8vs9GN+ovULEmb73eNq9ePXtPY+aVT0gYfc9mBIXPl08
Sr3KWjA98F2CvTzA47y9Sni8CJtHvTLG5bzUPSE6EVl1vVtkmD2OI2Q9h08GvbvyGjxJBZG9fDCY
PMypvrwg8UG9nom4vdlf7LxdIbc9rm38PNbssz205wW+ISj3PBpJYj3LUsq8Gun0PJNyaTz3fP88
Uy8jPdEDMr5pSty9YBQavVNCZj0WFhm+Z+o8PR5bSD3+soc9ReGEvZ5oOb44eqk+I1Vevsl6wz66
P3S8nWUlvl7k0TnWJZC+gk8WvptG8L6Yp6A8h36FvbwLPT1KtwE9fPAyPVkeWb7onNQ+bL61PSZg
gr110Ea9IwHkvAOzib4BB1w9HMV5va9rvT2+9gE+1JnTvS8egr2O25M+ZwzwvW71sjz0HI49zQLp
vQO1+T5VRtU98tC1vpwTmT2hbQG+KblSPid0FL3KBuI9yI83vUrxC7xDUzu+Bf6pPHdBBL2kcuk8
0Oo+PfDphz7tH5S9TWPaPU/JXDsPtJg8s+hYPPUkTD2maOM8gQ2PPcok0b2Csja9KbkwPYqjcD1v
LA89nZ3NvQjVYj47CFw8dcLDPWEpC7wTfys9wljyu+QIZ70m7pc7qRVROtx3HD1ly4q84gVWPV+k
lD1tmH68QOW0vFjxQD0wItU9YL6CvQqapTzffIw9ZSxhvMx0F78JMk88rZMLvg1ORzyZ464+dd24
PVuddb54uqK9Z4MAvpndxz1fB2++3dwRvDCPibybtxU/PCTlPsTRtbvvjyM8R4K0O2mr07wzjYy9
e/MfPZZBY73ba5q9+c/PPNOVDD0BAn4+cSRhvmfa+7zjxeA8Zt5LPP8Taz4E7YG+vgzzPLzgJ767
omW+I9yoPDTpQL8ghS+9HEGQPoXTuDwXQD++m0oBvtrHOj6sq/w7a8QwPf6XXD0QvAC+B96zveSv
Fj34pvM8vGQ1PUrJKbp5oC49CFYfPGXXDb0wzlS6AF1zPQmsGj4+kD+9d47aPN6L+Dz4bqY871v6
u2Kcs7f8Ic696j3xvQhyvz0C1tq8eeT1vDHdtz0Xtpm8lDHSPYUp6z0BJjw9MQPnPWmHEz757Cq+
Z8VwPZ7blT7RQo0+sDMQvrEpkj774He9nzhEPcEkir8BRqW9eb+1PebUCD4p7wM/N0hYPjgLFz4+
4qo9JYHVPSsEF72EXhO90S8HP14Aoj7zxJ0+gyuBPnWNvb0G3Cm9Mfu+PX4SGr6ZCwW+huYsvcbj
DDyV7KG93ewwvFAPxr2/ukm8j/1GPbuLFL6wKxK8JhdGPwtIPz7o0TM9Ng2ivb8ftL2ydQ+9SC9K
vl2MCz6mi269Cm1YvLmrBrzOIhQ9qGLgvuSEqbsthUm893MavwSsaj5JRj8+frZiPgTVtLy6HWk9
80S5vJnzzr3iXi69GpBJPoipu7iIOv28VlvjPUSIGD1Bvo6+3My2vOqg1z0cN/K+FtrEPfmowj2X
4cE9xPfcOnMuo70OJCo7059dvnpAnz1iXBE+Q/fRvOxbSb2MtzQ95MiFvcp/pDzFytm92XcQvUte
Sr5xNZY+kZQXPVbwVb42bQQ+cWp6vuXcoL6siUK+VymrvmI6RD4h4+W9THKEvnqzOb3KWIA9lXtk
vcXT2L6vxLK+ZZEgvltR9rxccLo+DWhtPn/hWT4/oq4+t7kuvbDsR76OOKs8qO/evaHB9zzY9Gi+
6sw3vhvQBL7QYSg+5LWSPG8Yij7/cNY9YbvavNA6nT4DpcU8yq6GPukebj7HImA+IXknPp2YfT1b
4Ko9uvRbPW7slz4ROYY+Hy+VPEj+dj7XJYS+pcmHPX0iN72m/ea9ehGCveM6kz1Ww7Y83ZjAPFRr
QL2O4f69YkKavZeYSr4qUj49cyqwPUK16j3miRM9krlkPrBlXb6RZxk80UVYPRp3vrxUwwo9p1pe
PdD2IL3lYR67iwFzPYWGZr1oTAK9T5d0PTWcmz3nGeu9mbbJujezk70JScA88k4NPqTbE76MS6G+
rPcmPggA5j3/l/a9J3gUPObFdz1lbQi+iU0+vsYO8jwpcVe+s/FPPO4ggT3Hf6G+EsHLvgx2mb1N
5p2+dFyuPIS60LygHps8sANFPkrWHjyUqti94IIMPrzRMj3dOBq+Hot/PSaKcT5Mo0K+3ZTXvTls
Pr6RBho+zKKWvJWXXb1/95a97wdfPQ7X071E+GG9K7gaPpddaL3X+Vi9idwnPfSjBD/BE4m+ci42
v/olZD61QKk9QIDYvgB6nb4PXgY+azmBvAX4ezrT8Hw+/ZK5PnYsZD4icJs9JTwBvLfY6TwFf4O8
oRsxPs1sY72Uo/S+jckXPoKJ6z6lJKO960mdPEKg4L3H7ka9/3klPqmhjj5wHF8+imAZPmT9rrzH
20e+Vt+vPVm+vT1+sc+9XAd/vcxhwbyEGwm+HZcDvr2i5D5PreW+jza0vb+9uD487Oe+8+ssPuDo
Br8p5Ju9ZcqzPfYfgT2/SAk+ILi6vteoxTwqPB0+unDsPv8Xgr1fj2i+l/envTfSKr3a/9q+LjkF
vlZxEb4ynl296FoQvLHKpryKcoM918QHvhKz5DxYjnS9/rSIPu+inT78gt69iVg3vqDuqb5nTjI+
6/XIPamzHr53Drc+v9yhPtRtTz1Ii4M+7Lh0PoGts76RbWC+G1aGPoT2Pr7BJPi95DSGveFP5T3S
Fma9yHhwveIBujysels9nz2bvQmNVj1Yk/u8+OwEPZyTeD2K72k7cXGXvblDhzxjR+c9+IJCvfOc
kr0gbjC+tPvXPYAigTz2bKK9skHSO0AUpL3L+n69z/FlvJVEkLxq5wC+3owAvaKFor128tu9U4iJ
vr6GTb7G90i+MTGsPhJ9VT6+u/y+XeDUPIwxhD53aZs+HPlFvXSUVL10NTe+M2YKP2AmST5X+h++
Ovudvb6Qwz1VaLS8VptjvSWBfD6np+674P0oPiDAyj18vDE+zQisvT1Qkr3p1I+9YvLdvVHOVr0C
pDM9xrmjvfasgT6x6HC+H9wtPvrJUT12IE6+DS2bPoNeXD5/fyW+w5qFPohnb77h74o+4gzhPfp3
br5XzPa9q6BsPmQ3xbsRQdi92PzCPUjeor0jxE89Vv4GPfB2fD1QS4W9AM9NPS2q5z2Q4DO84thb
OlAggz3OWU+7gpQqPiF5WD1BSpE9O93NO72XW7zvOxA++MTivVjN9T0Afx4+8KgRu8ijljuwcxU9
L+69PPTNub0Yyf88ozEUPSXA1r3OFx07fO5rPfdrgjrFOx4+ciIHvjAhRL2OmzK9YbMmP7Hqjz4b
ZEM+rmSlPZHiH71DMKq+uF88vutTRb7eERe+9fIlPnpyoD7EbaY+lkGgvNdn8b0+LxG+rP+RvC4T
mzwJlZK8cosQPqj+9j21BTe+D9jPvdSXwT1DbGy9cH+5PIhXNry+IoA9NUYaPfQxdDyTZKW9ZLXk
PKnnVz63QFi9pBQUvnfOyb1bFB876mT7vfZd0D0zcoK8ztVavWSOij1oeUK99K6cPn4sEr6k6Xs9
Mnj7vI4eDD4M1nu+R3TzPaFa9j0uWu29W9lNvSpezzvSczM+UwZXOkvIUjwe4cq8jbwZvRzPML21
5Jw9Dz5OvJmCWj1im5o91M31PURmJL4Kcv49WlGNvMU/Lz2/lOo8Cj5wvdgW2j1JW6+81jmfvcv+
jT3SEhi9/2S0vey447yZM2M9/vZrvax4gD3VH8G6k8QtPcaVtj3XRDw9A5oGPgxtgL6CWiO+D71u
vRVx4b2eFMa96ZBTvX/JlzwnnT2+qVwTPvYkoT5xFds9EICwvSFpsT3iI2A95RnGPcpR/70giaa9
8GmWvYj2Dj7eKQU+oU+0vGZV0D1J1mi9qNievYFt2L2tzo89yExHPt0RUj3/ETu9xIedvRnH1b2r
pmA+qGtYPWQ6jr2flGC+I5wivOZ5sr0LyUM+Dr7GvUZ7tT1gsCy+yXZYvYua4rweY3S+2HXxvuD0
pj5QwSu+Ux4tv+CLdz0K5RS+J7rVPvqQQL3ZjC+9N9OYvht4f70g9BE7TmxkPnG4fj3ViXE+pg33
vU25F77S57a9hmgXPkGjK754L3g9LazLPbKROjyL4zi9yCbGPbLJsT2eIqU8m1nbO8uN6zwVDIe+
3Ii3PVAefbsrTpc+RHyIviWqk7yHGKw+4eWyPS6mx755QYA+BueVvjzCDL2JyyO+/rRCPQcMob1T
hbM9gVu5vhvNVT1Ljoq9ayH7PBHqED5NfYu8mXA6vamg1L3TisI+ZefJPbOM1j7KDQG+M1R/vjnO
DT5YiBS+4u4xvWJbaT1PRRO956RBvWGwTT2zjT68SOKBvPxAqzwaLHS+d4qYPboKCj6WXWg9D2+2
PmzRxjy4JAY+9KoZviaXBj2/NgG+S7FWvTCfeb3rRRy8VCxCvZWzyj2BtZy8wzSCPXGoRTx9Pdm8
mtC5u8GBPDvsQ0a9YCkaPKzXlDxvLy08iBBSveh6kjw1n8o8Pg6ZO67Bkj3zWqm74t4lvZZrsr3w
eFM7r3OJvYTVfD0PaKI8N4u8Pa6+hj0cmrO8VPZfveEEMzxvEN49W5O+PVyqCL21zTy9opsePAbG
Fz/qTlE8kWFkPUH6trzz6cw+EKtPvwwsI75vzyQ+YEN7vTiYrj48BJY9OKNove6kjL6pK4I+MTXW
PJUTmDtfOvy8P019Pdebhbv8K2u+Ds6bO1iTbj1KKTa+GQVmPAjGQ75FswC9duAhPr2zfzy54Ag+
sR4mPrBy6D23Zq89TVHkvYQOGjx2b029l+3ZvXoGwD1OvEQ/tgizvoCgH72XChs9eLfkuhijsDyC
8sQ9714+veghpb3idf45oxhBvo8t97p7uqQ9DTigvQ59Qrsu2l89wh1GveeyyLs9A768YyHOvFDl
8jkka628rHa2vDteqb0KqWu8gUuwPHlBZj3ZQnA9JzAMPfxOij0LBlu9NKfSvDd6Yj3Vo4I7HzZx
vQuSBT34YCG934MAOzfi0DxgSoY9lvmnPZEKqD3as8m8mDZlPNCuRT1s1gG+GLOLPXjgrL5crTe+
UxNsvc/6ZTzo8/09xSCrvh6A5j66e1I+9X0evslcbz2ceAC/MGaWvhtozb21o0E+AJezvi+0T73A
ZIO8TwQcP/HrPT7daC0+fT+vvQlBP70usQu+AFD7vhv6Xb2V02M+OeujvVBoJL6ncQS+so9aOsNT
FD2MGdO9/28IveEcYr48FLi8qsPevtxjvb6ujXq+21EePdUPMj6plhK+zYfmvVZagT0noAO9Eavy
PI5TPD404cO9tz99Pa0IWb02cIi9BNJ+vTw3T72pegg9mRQSvguaSD3agDW9cMv4u79Sg730fS09
mll4u5J6QTvEz527U3yOPE+ufr1eDIS9uAzCvVSoRr3zJWa9kY+xPRxw0Ts4GCG+q0QWvQR6lLza
+IC8M7HGvYHp872qeNW9IK1ovWasDL606ns9Z4Z4vHPGuT21kbo9mj5qPV6PSL18uBQ9pJs3P3Fs
Vb5S7uS9jKjzPmPg+L5sTNa8dgbfvrXOkT5CG1y9z/KevRVHTb0UAC09zSVPvamqRb1pGgo+atNu
vm4SMbuTLbi9B2pMvWrF2Lw1+gQ+nlKNvJss1D0Beks+SoIePs9r6r1Q5uA6yZY7vV2b7T3jsDo+
RvDEveYNHj1ck4Y+hSuOvXEN5D2FeKG93zdQvgJpeTvApiW9Aa7vO3X+tTt9UYI+KsYhvX6mqT2c
aKK8ifgIPmicgDwPHS683kRrOm+XhTzNuxA9hpuyvKEFnjvsYOA7YO8APkNrDT1Xs3692meNPDZk
KLrJVBI9HiZWPs4sOz7Sp6E9EesvPe0vCL5EMZa8FnetPX9W5TzTwoU8bXy4Pcv/IjxmJgC8tGQV
vGR4kr3KjYY9iA2LvdQ5sj7m7uE8Z4khvuw2Qb2SuUs9oXc3voucc720wSi+XR5HPQN/DD56TFw+
lZNCPXrhlb5JGag9Z+9mPTfG9bv86bQ7zSGEvObpnDygeq2+oPy1vR1BKb2gBg0+bGOBvBNaHj76
uMA7+Ns2PhCgB70YSAa+n4w4vckTA74sfxc97DLSvEuALzyWmNs85kB1vf/3Xj1iN/a+7danvqVl
Az75Gpu86MHjPfGcxT53/ki9Y3P3vBz52jxsPMm8u352vgSAwb1xqIg+gn0cvpJSmr1fijg+rHve
vUbgAD5lWR0947aYPHEfnz3V7jU9rGGiPaU6k7xrzLy9vEeLve/PQbyHmne7bsQuvrtxADwieZ++
3iYUvm6Egj6hlDO+OzxGveSp1r1FHIS9qd3gPN2Wc71sp2g8e6lwvZfrTL2zN0+9BRAWvr8fFz5h
r6k+71+Mvge0KD6efx89colSvtMtpj6LNgK+nVCcve3IjrlQUwG9LKDFvaeJiT0WAki+w2uvvnNW
Kz3jMv09FTyIuz12U72uP7U83RKUPi0P3Luq2ze+Tn8VvqXtIL29enK+aqkwPTNBHD4yPqa9LXbH
Pd2eJT6LRcQ8TumgPrQgYD2464E8ccG1vaAImz0eXIg+nHPoPvgvSbyoIou80XEyPUsEBT77O8q9
NIRJvtKjC70iO2A9MqsdPuybpz4CAX2+/s5ZPpjEk76qUfm9af5ovrDMkj2gOAq9+bhbvUA3Dz2N
OZG8nYr+vYnyvL0CnK47fPqJPHemez1LjJW77PasvppiEL48/3U+MVQVvibzsr3Jhna9lPVnPgE1
tD2Cgue9m0l8PS27V71pg7y9vZOYvYEL8D1YPdo9MbF2PS56uD3n6fe+x4AuvmjxKT0d6GC+5u5k
PagLEr6jyUQ+aNRDvg6t6769NKU9iWNDPg+fJr3H+C8+87OoviXMrb2uYgm9gsy2vtB54b2+1M08
EUHyPB/3Db43K3a+iyFZvknJXj1DoTC+0hwJPWv+Xz60pY07YfMVPs54Nj6dJiu8z5ksvPLq2Dzp
YAS7EhiqPagZJz6ryIw87KaQO1MJdT4B1+u+Z9SKvl7Tv71uTOq9t7SFPvzfSj53uUq9+oG0vNLP
qz3+dGi+XDzgvU2FCb6nGRq+582DPBZ8Bz0wvPS9fAHyvR8Qk7ymtu28yDYuPMAB4rzWZDs9Wcj7
vM6eKrxpjYI8M9GJvRaSXD5AaiU+u67vPVNhpD6ADh49CeGHvCSphr3CoTY9io8vPbdrGD0JaBk9
LNECPrtyU7xue1q9WjhZvG/sCL1aUbE9kKskvj6iWz5siOi6p2fZvdcGrjxmVPs9Kv4TvnxJE79f
rru8CO2vPfhsST1hE08+vW3MPLl/ML+dT6++O7BFvEhvoT5ooDG+siu5vTppCD3yFpu+tqUovnwv
Cr4F+Mu9EiREvpHpqDu2sKu9fUKKvZTsET3VcBO9OXBhvZf2xjwOT5Y8MxvBvUDlvr2oIDU9v3XX
vTUBUD0qJmi+Ly0jvuzFCj7/mcO6FLVyvhFTCr1eYEs+7GIPvWMzFb1IF8Y9mmjxPKvTjz5fAkg/
KQoeP4wQSr3CTrI+zCIAPl4HDb4TA0u+Ukkpu6RZxL3vbMm7jUJkvm3ckTvtBKA8i59XvkhzTD4/
Sfe+b8dZO3qBpT5ecXc+f9AEPMKfOz7D5YK9XDykPDio5j2wRnA8V8srvacpBD2RFqE6E8jePRa7
lL1HAzu+N+anvM/4jL6KE2k7wnLWu2Bwsby8gK88yS11PKy2T7wxjQO8xZOAvHRIyLwOtTW6tQZG
vehF0zwz/xi8pMWRPJeCnLxj1YC8XMMlvC3f0Dol6L+8CrkUva4F5Tz1doe8lnlAPO5DOLsg4ZW7
5WnfvLSPPDz4hqY83ZTfvJ76dj2L6vS8+ndnPEK0Lrx/DWA84fGOu3duJb3mDta7mi6ZO05Yzrwz
gCW96l1bPSzPbzsK8Ei8efN8PEKCtLs+9fi6eOT2PKYgXrvbQya8tsFgvA+lgjxl9hs7qExEOWq+
wLwquBa70cuwvNMJkzylGck7aBrUOsmFcTvwYjy8abMlvIaDADysw267sgi4u39ggjthj+G8lifM
ut0fZrxukss7mVOnPIbNGLveFEE8/YY3Oqcddzur7Ay9zjXbPM4Rcjz+PYe7vGSJO/kNhDwuORQ9
/O85vtNKEj27GBY9qwuyPUneaz6R9zc+Bi3IPupinz4Ef1M+Q8HbPprM7bw4MCm8yeSxvodNkzx/
xDu8mqKuvpCnwb2S+us8kgacvS0/Db6dH648gtaFvaR9+DzzOUq9uIG9Pn6MnT50Ip68NmOQvReJ
jT3yBFi9X8BdvohNHr519Fu9iBcqPtCSbj0v7V88WpgUvgYjkjzQi469uQY9vtb+DT5czlC9YoW1
viX4hL4pHOk8I3ytPFl5oz13ccU+AMczPPwgBb6VIg8+n4O+Pc/Uub2QnEe9TLS6PCTM5r2BbrY8
pmUuPaYjgD2DzvY99jJqvddT87ttrL29G9ISvAo4m72J6be86klOvg1EFL6cdT49QXXpvQ8DbL0H
iuC8KBYTPcMw6Ly+Uho8strZPMKDFLy7JiU9teQxvbJ7AD3r/hG9AV88PsF9Vr7AUiW+B+tTPWOR
NL1W6da+PGMkP9ae1r7xp/K+EeNNPosQvL46gBU9K1mDvjcHGT+1At8+jxXTvKJwlj2Fw9+7FqGS
Otsw0DzzUjm+mgDMvGRFQz6vRQK+gOiXPWH4Fzt7YSa+0Q74vQs7Vr3Zsoa9g5LYPMSJfTxjDta+
jP8OvlVvQz3towG934fePa6azr4CV+E91A8dvsHHGD9gAue98OSAvjKQJDy+iqW8O7qCPhc1WbzS
ld+76c2lvYvrYb5M+jM+6l0jvqd/t703iYO88TyzPR6/XD30wEG+SGaUvQRlLr2lGoS9UsqcvVj1
kL0cGbe9t4CvvFgyuL1lE1w9n5/SvRPlcz53ixS+2dqfvKeq5Tzi32K9/JF/PcV97716QpY9CpvN
POp8ub3vdmo8jLaWvROuRb2gqe47Dw/lvcl+6z2PCYe95POwvVXxZD6yknc+0obOPb97HL52dBa+
ME2aPRK0CL9Sibq+Q8vZPkBqdr15jc0+1N4MPpiQgLxcJ8w8eoMqPuxl6jy+uMi9pgNKvhMNqb2r
MKa92GFxPP8yW7x3qRg+FKnIPUmGRjwO4t08FG6+vEgw0r1dUMc8cOPmvOrclLyYOYm+X3sIPpJ/
aL1diTG9ou0svo0HDTxu8hW/Va68Pfv9D76Rz/y9T7YCPvmqaL6WsXQ+K/aAPP8D/j3ZNb29/MUc
PUJ4jL5O/wG9tKg9vmdrd74lEZQ9B6aHPYM4gzx/YWg9k4NivSCz7T1qTy2+gB22vbtpnb0lcSK+
A7X9O2LD2zzOLTo+AA5jvmi5wT1osBY8Ef/hvTgfm7w50I2990TQvcRdNz17pIo9BNwKPt0tub2c
i4W9UfbbPKVjw7wnYh8+p7I6PgMVqT0NQKk+jk7Iu/RXujw+XVA+BLYtvwV4gr1SyZy9HtHzvY0+
I76mMZO8NEykvlbf672K/U49pwnyPr2PnrwCQ5S9JNUgPQ2mWL0oOmM9aIC4Pi5xKLwIkRc+jLHi
va76ir7yq629g1GiPQowNj1z0YM9QlGVvHE9GD1nnAS+4pizPZ/i9j020O28ioUGPf8sLT5cize+
diWnvgOSrLwRJ0Y9qRWevc9TIb7leu49OQ+tOlKr0z3zZHU9P0dCvRXE2bzqSsy9jHIAvjLJeL0+
yBg+5AQSvgpADb3sx7e7fz+cOtI+KL7V+ui9et+dPBhudDyPggA+0mQLvubyND6iqTY9wHTcPRyU
PbySz3s9INwFvr8ftzn3HI+9NE9cPb2B+jyNsKK95zWivT3EQLzU7pm9Bxr/uuKrgz3w6Jy71u0K
vOcMyTwJjt+9SwfHPOzyGj66j6m8N6JHPnK4xr1cqMk+SKMyva5wi74oND2+F5C7vr4AUj57pyO8
HrXTvR+OIT4TvvC9sGqPvXp9zbxLEfm+wm6kPjRpV72xxXK+XTbmvYX0WT6mXxM9m/dfO1PmhTtL
5bo8XWHAPJzqIb2CB4u+gN+Bu+v/Hz6tfPm9fcHQPAUaf74hQXM91gGkvQXkA7+OPDW+MnNCvpgd
8zzm09G+idsbvvDgRb7CpY69LLAsPnmZl7zeWsI9LRzGvcN6t7x/+gc+z4KivC2rVb3ohwm+i+tR
vAGROb103Nu9nnXPPEe9ZL2g1bU9vx9gPfREGz3vUGe9ZOy4va5UOz7R+4i9TL1pvdyyxj1UGBq9
9LoivFnQhbwzd4+8ub8PvRvzFjvcnBK8iNQivbnTAb53PUW93Wypve/GAr4xQrq8G3yjvolGvb02
8ve9PzI7vvxtgD4jw7i94VNIvpGCnL1+fhO/kiGWvT7/gr0uuCS8+POQvolWVL25jLi9we+GvQBg
/z3mZqk8Do4Hv2cwgr7CltW9IrIHvrIkAr0Eusu911wxvgSWAb1e8gQ9YTjjuuwxJ71KPsw8smkR
vv8o8z184u+8UNlSPMiR2rwWFxC+VORovo7C873splA938IAvXG8yr0cBC89FBqbPFvXDz3q62u9
jDK5PNR6jzzb9Fe8tQHFPhh4Qr5m95K+zuYQPnLhxL5w3We/SvgPPw4Lpb292JS+iBX0PdEHIT4y
3Za9Cn6VPWi9Hj46g0s/8av7vd/etz3WXi0/AVu6vi3Zjb3jbfU+t13jvpsCUL89ZZQ+X2VcvnGd
ar5d4QE+PrkbPvFvh77KIwS+wqgrveI/HD8DiZC9dPCIvfZusTpTzMU9Llx5PGmGLz/wJGW/tv96
PSuVCT/ddM+9Q8GEvZ3Zp7ox8Vu+ZhlHvtIEhL6jI1G80msIvhTDr73Hd5k9Wbo/ve+KWb62h7G9
xsgYvtS75z2EJqO+43UTPiKt97pu1H69NQJIPXs4lj3U7Ki97Cp+vQskjD5d9aM9R+zSPlAfkLyL
lyM+T6RfPm1Jgj5qsC+/PdQWPx5Fy757l0S+/jEsPpI2Jz6bnJk+MuYpPiaGAT52VCG+MSxEvNbL
Yj2tzUA+g1HSPB9/tDviHjc9/jXoPQen7b0h8Js8LcKJPRvrAz3hTuk83tecPUixhL1a22k8OheF
vV61nr1zExy9bBj8vTjXjL3dtxG9fLAwPDl3Ij12fMq77OTxOySSijzYRXa9hjXRvbTZAL1DCJq9
yMhWPFSufLtb8qO93M8PPMBWDz72ezC6Y0s5uw0qtLwB8oG+NSovPt8Sbz4TITW+0qQLOxIfur5f
i+w8zfK6PUBl476Yk6k9FrGMOvW/Sr7YnbC9r+7lPK9Hhbw0pgc8Mp31vYqlVb1lNic8pbz7vA2r
fj286009D8PQvTzePD6sBbQ9aSzYvYApuz0gq1m99+WIPgtakL5YoVc+dv/uPZ6yfb3N84A+KPL3
PkdRw74f4TO+tlbhPJIjp74xsbo+55sKPnoeGj4aV469T2oAPaMG/r3UuCE+k5eePg+3tjpIjwW+
ciw5PajnUr2tn0O+WwKbvaHUC71kjCg9hw+Pvfx61Ds0MHo68sZ8vWBHjr12A7m91AUZvWnn/T3d
XSy+B+zaPHQ36rw2t0+9rTJLPKPS9D1G7/U8WP2aNdzm5b1jqSI9178cPVZeWL2m/pS7/5kuPATK
770ckhi+bEvZvS1qIj4ZS+w9wkPFvWECmj4EARW+HX65PU/EwL7GpdW+Iw5RvM/EqT2hnLo9WIyC
vcsPHj7pnbc9eoIlu5wEZD2PCni91NFEvn0HNb1I6Y+9gBS6PEgUpb2aqFu9U1emPbNx3j0+2NY7
rjdcPFDIBT23lyU91dBcvaJSZL2npsc9HUoIPfJFdr1Iyxu91raJPj0ysr0YPiY+vTjgvT6zmzy8
S6q9+2CHPYKKhT3Y2vG7VklqvKg0HD4wQo4+A0ztPqEFOr6QiwI+I1Z2P4Nv8L7CnEi7h9BZPi/3
NT0o+NU90WDbPY8pzz56O/E9hxrRPOTXAT4RF4E9/67Cvnwi8rxHbQQ/nGKuvCSUwLyz9lE/IBBx
vp3V3DtdaBi+mDL4vIJ3aTw5BHU9afuQPgjNFT4hqRo9eIofPai6CT4pTVO+X5gbvJ9IoT3MZi49
vN/pPN/2+D1fv9q9ALdbvjLUHL1VE22+KwhLvhHrPj5iwRC+OotdvgQeMb602ds9gC/4vUuP1T1H
INM73OzTu2TOwryvfpQ8gpRKPa3tkD3hKeu7YD7WvJ1ONjx88Zc93W5UPc4N27wwFnO9VajIvR1O
HLw5jU69428EvTKhkbzxGFe9L74kvChBP77d4hC8KIYFvsrw373zvvW9R5K+vCQaNDlKjhQ9ClBE
PZ23S72rGmS+o3Z8vuvjlj7y8jC9Hl52vmkkiD91/u++NJYpvWYyOL6oQTs7gi7xO4i/rz53G2w+
HNSFPvcwDD24Do6+0gitPrOVoz0fPf+94edHPg78Ir5R2CW+281rP+Oww76Fb8q9VevIPb0QNrve
blQ8IouKPipHzD5VZAA/DJ8sPpLkdL36lac+QlWWvVLtpz12pyi8z4GOvpN81LzA46+9ucpfPk/P
ET0nNEq7oTTBPtMry70zS+S99yBGPR6oaj55ZTu+jV28PYF7pb5Z1Zu9BfdeOp4InLzmmUW9pOEl
PvnMBT6DFLY+3VJCvqJi8Lxua+29AFh5vFdxtjxG4j6+mpcxPaqrYTuCyO290onpvfbrdT7Hx+E9
ww1SPVYyGb55PHI6adqnPlitgj7p5mo+be+WPnc2CbzzlHW9Xkc1Pf6wi71WGRW+r/4aPpKhlD3h
iZQ9tfRtvRDPaD1Jg4e+QQJ7Pv56lzw3ccc9LKR3PP5n4704c429F4+SvZdKJ776CpU7SUSCPcA8
gr2Eq669L3EVPdTgYj2KTMy9i7uTPeZZRb5gNrk9xZi3uskBJ7t+Ky+93cNyPI2fAr2atLy9qEYH
vckag72sU348ydHgvd1KYjzwVK++6DhfvYBKgD4HZRs8ViCHvQA9lD4GnW++Cm/VvT/3eL6O1M69
6jmcvS3/rT1HqKC+3GZMPpF6xryIB3w9fFa2vQrqwjpssaY96EbJvY8Xer1SJqq9DAcivg4U7z6Y
Aa++8T1EvLNpyD7a2vC9NqIKvqPci71czsW9JMI/vubE+70dyoQ+9NfrvHe1l71Juhu+lJWyPlRx
kj0FWDs+1Oc8Oyh3T77dIYi9FWZSvhg7jr1cIgw9qlQRvbB60T201kE9hsiPPSEmTjvl49g8nDPp
vfsldD3tfLi9SSwevlZoTz177Iq9F/5uvZ1naL3/hum9GhpePJJyybx8ouC8YH8pvnDQTL4j9t48
qNCDvrZUn72KUzu+QRXNPWG/D70zUf69mzocvdMVhLx0AsK96DSqvFcZgb6SdXa+9ldAvQU5Pr6j
2IQ9lYu3vjRnFD4HRxM++EtlvuGyN758bSe+z6iUvUchHr4fkOQ9IravvaXdgz0ngEe9sG5mvlts
jr40/HI9HO9KPo1MxrwURLC9DNHAPA+IXz0qXkK+EVcHP0g/jr7GPaM+WNJuPtLpY74ni8i8jZ2U
vefn0D3e3vq97OlcvNqekT2m8L++2BXXPNZJkr0MQVI+J31XPf7Bqr1jpZE+bAYUvyhijL0HRIA9
VcKPPnyV5D5RZv8999BePuZDmz3V0ue8jerGvbsAlLw6uVE+bQl4vcAgkz0kUiY8U5sOPaLGa76f
t/q98M5jOyYvYjnR1Yo95upCPnBfDj4rYLQ8/fKWvSk2E764GPa91hIavWYY870vMnA9m5NzvSWz
0bwnZtg9HuGXuxdrzT3BEnU9PzeRvaN3+b0iakm+2ugpvnhkRj3W5l29acQrPpg0Nj69io89XZ/K
Pe6Jiz7xS+M8AsJMPi1JBr/u9ic+IAWMvduxlD3zhS4+G+E1vpUAzb0Ct2++BkhnPUB2Vr6oVak9
CL+vPegBwbuz9lU+yiicPQ72Mj6xUWW9SkGXvsLDvr0Xfis9ZCCKvscjDD2f2AA+VhwCvVXz+7wS
L6C9w5QPveGFAb4Ei0Y+cuXWvSqw2rxiXsC8WmqpPgHOvz5Yw208V/2cPtDZGj+Ikqa9PhUsPtvm
uj1NBQk+/AeDviYb/j1eh5q991gwPeFL1z1aNxm+FEkIvcb9hD0fTBs81tiQPNQUojxlmZg9T80y
PmZd+r04uS2+diaIvWqOpD1rFM+8AZfQvEH5Lb4keh8+py7KvQI0fzq4oQ8+O12jvBQiKj3Zpp09
wxrDPCkmnz0zfMg9wShwPRbqKj7rRco9SpcFPVBDuD1QSwMELQAAAAAAAAAhANQ1GbT/////////
/w4AFAB0YWJsZV9iaWFzLm5weQEAEACAAQAAAAAAAIABAAAAAAAAk05VTVBZAQB2AHsnZGVzY3In
OiAnPGY0JywgJ2ZvcnRyYW5fb3JkZXInOiBGYWxzZSwgJ3NoYXBlJzogKDY0LCAxKSwgfSAgICAg
ICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIAoY0iU/
iBriPWsqor6MWB69O7sGP6JJBj75Pa2+TpDDPUNJL77DpDE+5EZ9vh4PLz608Zc+cp+dPsOIaz8Y
gp09dc3uvdE3qL6o4kK+7e8mvBfi474maE0+gSv+Pk4/dz6Aefg+GyrMPQO+pj1mhT4+RiuIPUr+
CL5CmQm+ysm/PT6XpT5+VGe+986fvl906j7IBG68g+8KP5RaVL/ZlRw+7hdmPgejyD5afw2+ArG+
vFn5FL7W33w+hWT9Pn3ILz+1HKc+SobkvjI3+r1eXpY+Va2QPTK6sT6/T7U+O8FyPsjc0j2JDtw+
G8cQvoDjhz7kUpE+LVp6Pm+K1j5hALO8UEsDBC0AAAAAAAAAIQD0fvId//////////8JABQAYnJp
ZWYubnB5AQAQAIAYAAAAAAAAgBgAAAAAAACTTlVNUFkBAHYAeydkZXNjcic6ICc8ZjQnLCAnZm9y
dHJhbl9vcmRlcic6IEZhbHNlLCAnc2hhcGUnOiAoMjQsIDY0KSwgfSAgICAgICAgICAgICAgICAg
ICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgCvKVp73QbW0+pxkiPsM/Kz3v
VYW7uak0PUVHy75Dmeg9CJgevoXfxD11e3A++zufvcFmkL1XSCk+xRgAvguRez0l9Iq+6znxPDcH
S7x49HC9dbWavtTegr1Hzji8kGeqvdF7vb1y5Aa+5TpiPrntET6rcN29vysnvi5ei72sO+E91pSy
PSm4dL53hVW8eW3KvI0kHD6tpUQ8YNZmPn36GT5AAAc9J+YWvvZ/kz0YY1W9gSexvv8/H777+go+
2oyHvo1DMD0Pura8fIpovkjBzz5au429ACi9vGgNFr4m4Y4+aAgRvV6+E74EM4I98914PMEQ+70y
6sM9KIOFveGQFz6ar7E9l5QYvXpqyD1xN0w+9SZavW2KST3HBRG+boiuvQ4LqD3KNdG7YFkPPXcn
rbyLMxQ8ZXQjO/VTn70DwM68bQ7CPP9x1TseGfe8H0X1PL8XGr2GwoA7kkpOvgjOtz0dNCC+CLzM
O9O1tD1izoa+dvXhO3WrDjzdpT4+OD+OPra+xbxrvCm9s70HOzlZNj1TkrS9CdT9PU4RSz6W/K++
ChoLPIH0mL7cEH09sf0+Po+keD5MbFA9Qf1/vXNUnztegJS7Yn7Uu9YKVz5enGU9G2etva/FPb40
q828ygVcvSaaWD6tWR088UnZvaG4eb6rYn89ZgNvvgS/Jz6R4Ey+H2u8vfMDDT4afRS9c2ibvVNA
KD4sm8E9+YX+Oy2Ohr0qn0W+fjG/u6NlSb3sAAs9TehQPqAhCL11Ni2+OXDMuvBuez2Kdns+FL1M
vabWn73who89AWuyve+SrD3GUmg+7HKJPFvxFr7t8Co9T4i2PJZO6z2UTAI9l46avZ96jj3dkOU9
oYKrPuj+SD4u3V29XFggPCV5Oz0RogS+sc4IvZL+kj7mSAI+O1wJvsYQ3D3vkR298IM8vpzQEL7J
I1Y9gXRcvrbGwDw7QjO+jT8avmfCKT4Ntic++GwqveVhzT4CgaW8iZG9Pl+9L75Ao+o+5pWOvUTM
hrzfwwI+07gwvmJcKr7lYAY9UnVjPiB/eD1WQ1U9qMXZO4SSuj1fyTY+1KSpPSHLkDxV+Kq95V+F
vdEzhjxPjsq9Dkp3PtDx2DtRpDu9dYMXPuRe5j3/wEK+BUfDvhnTWj1Qbtq9zlTrvQq3sLwodD2+
QJ4RvsOTi7zfa6Q9YFnfuypCWD3A7ji7x7qYvUO9k74ht7E8b7cEvhA/8bv1lwg9jiarvfxB9T1o
PWk8DrfQvc4KKb4mQuM85p8dPZXNOD04YVY+hzIkPredVb6CY/o7zpItPbwW6T2Oaf+9vBoEvrO5
i75C0wE+YwxCPunEED7BFP+8gZQHvmDf9T1zF5A93wsMvlomsTqr3Bc94/vxPZzlgTwX2Tu9cvp2
vtiJx70oHi49S+RDO0CG1r4iP8K91POUPKp4Rj2whZE95i4AvfY9Dr5ED1k9e9+Vvk/QLr5B9ye9
7c+PvSacRD5o5iM+g7qyvUgdrD3eDAY+ccTcvTPOpD54h7a9bLFRvnpxgjvO6xC9fJMMvrucOL22
90e92C2HvigMhrxRqAE+W5eUPbVYN72kGlC+ISHWvNEwAD6F+d09WqAgvENcQr548rQ81BZiPUz1
BL8RtUy+ylMlvNw8+j0gAXS90PXIvUnpl72xmSw+vMKKvg1RozzYxQI+tA1lvqQrJD6nd6K9vpdP
PaYtSj2Yl+S9ydshvQuNL72z0OU9wdUHviGMZL0fUqY8h6wUPt79sDwLaQG+jvS3PUCxEL4wW9a9
eXjJPfSuO77sam4+bEqVvDxOab1ztxI8Eux+PCo9Xz2zsw0+IyzsvTPmcjqD8Qi8SNwyvQNI6r2g
VA6+nX43vvt7Vz5zpaA9VTs2vh25Hb5qDoU9DneNvgquAb588/o98FoCvGG+zL3jWzK9nVf6PWvy
JjyZqK28N0zpvWo5rT0ctp+9pHC+Pr5t8L3ejc+9VZt4vvT3DD3XF4g8WF65vdoRN77pl4C82RiR
PjTopz4BJmO+xTOVPpE3pL39QoG9ZVWVPFqKUj1ZaGg+zdFgPPv4m7ztZ+O9lcUVPXJzsT3E05u8
n+cQPfF9WzyOqyW9Ce24PSNeOD368+69YBCmvdsNBL6DH4M+TaObvR+gVrzym0g9O3YJPheOeDyo
7aA9GUxWPp+2YT6u1gS+HS2UvGrFxz7rIm8+wXumO0MZRr6reLs9ZQlwvD00mj3D/os8hccpvaUQ
3j176Xw+gLt4vfztATwC+EG9WxubvZH/hT2d/9A+UAFEvtFJYT7a7E++shk8vhKo8b2mzjk+Qqwh
PpvbKr5NyJ68dLc+vs+REL4ppKm9xpkQPatxyz13iyS9DR7JPaKDI74R9EY9EK82vuddbj0xbjy8
67EtvjZoNr5A0kC+GBtIPesNqz0e4RC952VRvghr1L2Bjm4+q1WuPHxnAj7Wvw09/KU+Phd2DD35
3e+8tWyxvUjhw74o+Ui95gsBvsua1L1V/Nq9WYCCPV+gjj5M4nk95G5CvWHKgj56zxu9Amk4viD/
yz3k7cC9lUczPY/43z2KZrS9xa0zPWVuTL0gj3+8HJ4lPQMlILy7RK29o+0uPaOOkzz9liq8LKJJ
vcr3prswHkc+6KsJPWfhPTwiWws+icxovnzkorxuF7o8fiyHPFfBJL4cXKe+yKSSvUi6AL5LCfw9
h1FCPntgT71CIcy95SiHPbrSK74rXi2+k7k3PQhygL3RSOG9H5fUPRyih71sKga++JEYPkjL2rzy
jcM9XD83vsIX0r1hKjG94p0BPSCdSr2pxpQ8MGh5PEApmL34GUq+ryJzvuaLWb3M5wK8GeYyveaU
5b20Bdg8VWQiPChRM74WHpw77ghUOWOdSL6zVkY+NteAvjFaib13ke2871JSPZNoRD57eBm+U11E
vfipPr7H5SA+EwTQvUqeJT6ZA8A9+8UTvsy4trx5cPO9e14vvnnoiD6c2Xc+KQF7PccLDTyKfdi9
xlWJPSSOGL3YkXc98ix1PTm2RL3Fbzw9vUogPYk5rb3mIwy9Nd8dPSFHD75Vco2+UQAxvd2J7b2P
Lta6WUuuvSwsT70B75i9MaeEvJ7Q5L0HmjK8CP9lvfEiyL2W25E+W+qKPeOfMT1zKEW+iqIRvgqY
tzzWOBc8RjGHPZZuHb36Y4s8mwuNPMR8WryVVNQ95a0Vvk1+jbyrcv49FkdTPpt7o73CphU8vdFg
vSHTwj3DZwm9Fc2PPU29wD35CQ69xMVAPpWNmLtvSoU9iZPxPcqrxDzseKS8wNHdvSdh4z1TxR4+
Ul67vYML4Tt5fxK/ZX0dvpcExL2v+rM9jwHlPS/Sjb6Ekkc7ZhshvHYN070GzRk8yaYfPXp7Db64
cpU9FGAzPmYr5T2Te4a8YkUZPuq4wrxcJr09Ct2dvbhrC7xtys2+9PyBvqSHJz765nW9mr61PYPG
6LytROw969HJvb1eJT086e49f88GPt3uNb56lAI+sfYiPcAHMD2FSv09nIvduywTyz0q3LA+di6a
PeWKWT00jfy9HvOQvZ/5Gz701My9u8FJPoU0Zb3DwHS9NEi8vRJAPL3gm0W+cdkSPZAK7DunsJ4+
4WQaPP0qHb65NQi75XA/vf1V+T3z3JS95FFXvoQ1JD7Owv+8qNAKPqqCZ74Kf1Y+9oR1PQW/jz4y
L8A9H5QBPSvuaj2M7Za+OUaEu00pgT2Y+N49b5ZAPru9Jj6Zess95122PvpPub6DMPK9VJNJPUUj
iz0Fizu9EuVNPSqjyz3/lKc9fE2hPQzcFb6OBiU+Eq8SPf0BDT6i0oc+CbsLvYvQi716RxK+Y+bf
vetV4D2394e+CRIoPZuTMr7rvJ69y3zPvbnWJ76Kkyw+ZUgTvkd2Mr6TK52+eeHFvKTE9b1iRQw+
l+pfvjhEeb2swAe9725CPV9gdb7LM7Y9vgs4vog91jxj9Wq+ibqBPiYnAD/1foQ+1DOSvdZ1+z21
dji+lMw5vUcbMT6ql2C+FfQwPQgDPL3b2cs9QwVgPai3t7z0/Hq94g+aPUCvDr0NEre7fDiMPYdS
4DxVG+89tInlPBJSFb7AGzg9wE6/vaGJ8b2Feni93X5sPekiqrxbKA2+zBqLveNYzT2rriS9cJUi
vR5Sb7xPmWA+NIxIPVtevb3uz4a94EKJPvpgE71lCXe9us+ovZvyNT3SU+s8tdf3vY1l+L0sfni9
Kvt+PZpg5rtyhdw8q+46vli4YD5li4W+vRUEvtRxfD2q83w9NEWgvWzOQb09eCk9tGZLPmJs5L1P
zJM97ApkPp/knL2g2SI8hCeOPAGDsL2x/xo9uWc5vqbrkD5Ihpq+iC5DPsT4pr7dPmA9ZXWOPtoJ
Rr0d2Ue9RVRbvjITAzv1ZSo+djUOvtPzfz7cU5e+ey+2PhHKWTwPFYy+mS7bvYqkkr3fPZW9milj
vjFswD0J5ck9a9vpPdGCvD3d8oY98F1TvWjDAj501ks+7zLlvWZ3CbtrKuk7b4U5PQbbCD54r9+9
P+/BvWKdR72ArL67OjxOPUoDIz2wmc07uwY4PZq0e72fqwE+LWaOvXrca73/xS699E5CPluJTT3y
cwO9/Z+XvUg+kTyH6nc8GA8yPuWPnz17LwK+aYFzPQSgqj2CnPW9Te/0PGfM77yB2jq+vdTCPeXc
lr5Uahc+BAFePvRD3LwBiTq+dzQbvqJSMb4/GjG84KOGvE3xWj0qVHU8zlSyvDQLNr7ZNkG94yLs
PTWSBr3DgG69fuMGvfircb13WdO9uZKzvbXLz73AiTA9y5UfvQfNdDxuWJY9FXzlvGetDL6kQxy+
txbLPF2Nkz24kYe7n4YQPU9YRj3eWb67JwYEPt+RzrtxNva8nafzPGviC746EMe9A6rwvbT3Db5K
mrq9HkL2vZGZHr1aig2+7zUHPeIxyz2OdxO8NZa2vcRjOD6CARE9QyDtu8Ecy7xaf7A9GrzUvAyp
k71jK5u96FQiPR/QQj21M0Y9aI/BvVLhpT3Npiu+a7qzPH2mLr05cMo9nmiKvq0Pir1XsRM+yhU9
vZH4GTxofcM8PoKVPKhEvTyRzIG9OzvivU4H1j22DEw+WHWNPYG4w71HQQe9Nd3VvQaS+z02e/Q8
1zEavSkbIb6wFBM8ZPC1vE+aG70kkw2+43pEvoNMpD10uBs+tGSovPQOC7w0aUM+PceLPXNWkT0r
0pM7IjlgvrnFgL4aTZI4SKR1vsNIy71ERwY+pTVWvZnDQr4v0v287acfvu5M6rzJ37C+iamJvDrN
Nj75Xou7gtomvcXC973UIqs5LFkkPaH9v71OqQ0+vS86PoRPsj2uGEw+6vGPvRJJXT6mZgy+15Ij
PjTZvL0NGgs8nUkDvkUbLr5YtcU98nPXvQe70D1veqO8/KguPLRYcD1YQaM8CoAAvjR3Wb4JKog9
43wSvmjHQTy/Mxc+Zvc0vfpSjTrdnqO9MgEXPRUnxj2ys/u83qiBPeT+CD7dvOK8cVLyvKLEDb2r
fcS9IPnIPZLmMT0CSng90m+RPfuioj1QqWA6p23uPVTQib5MjjU9jSpAPcCoZDtEvFY8OIabOxpL
S73xfpk8OXLyvI4zLj3Tlr+8wnOSvQ7F3D277Gk+4JmWvXqcVj0TIAO+w3MpPRrM/T3YZNq9k4cx
PR28+TxYilK8ryXHPMKXZD1hy8K72BSOPAUcfTyPL/Y9NQhZvhaSX73fjiG+hx8UvZXkJb1MR3o9
a0qXPBpLQ766T4I+KDPBPFmm8bwofwE+gRivPcJMRz0upIA9c/PSPSi7BT5qP6e9XDscPTecDL7Y
L7g9i08xv2Q8brxXbow+7qCGvDeczj2YeRU++e4cPqLJ9r1v/wU+DPcdPjS2076QYx6+BGCxPd0D
JjweGeu9Ch9tOnxiiLxKUII9SHkLPmmda73g9de97X3nvdSqKr6CaI06KKuCPaa+0D3E/xS+tCno
vUOcK70XRhI+ggYlvmkzgj3o8cA9MWUjPrHdFD5si0c9+La7vcynET4zVDU+rFTqPY6Ip7trY0i+
miIHvUEofb10jky+656JvquKj73CMWM9FNLHPbkttzyuU9i9i08jvs20k76DK6G9pmCLuxoQtD0A
lkG+J8pOPriFtrpMbhy+VISJvcRUK73V2gO8CQ5YvbCHGLzkZSU9s9ZePaASRz2EXr69gNR7vnVZ
sT5eGaq9z+nqvXd8Hj8b1xW8GeyiPTh1Az5hQ/W9mOCUvAcy1j1V15C+QNP0vX+ne7zVGRu+UbcE
PtkeGb2xtd09t9wIvRK34jyMg0y+DMyfPShOEzwRnSi9pOAivteha77s8KY9toH/Pe/3dL2pgcy6
X4GIPBkGcTxMtIo+KEBCPMg+mD0RYKm8JOu4vSuFkj61vLM956VWviSwr75dcpe9Yj79PbrBOb3o
64E8ZftGvbUDAb1kfJo9uU/gPWMhnz3mPSM+dCxTPN9aCb5MOmQ+tQBgvdcyqTw+ozW9ounjvaQH
Xz4TOIc+AbWVvZAMND7T3YO9L7kiPtVI1zw9ai69ciz4vfJgkL1Eska++1MbvqC/jr4vYDc8nrMc
vhmxIz+2WXs9HLKCPbeBub2xcV4+Mo8zvi3LXb6SigQ+i3MJPOesnz5M8qk9MG7LPbpzvTxomDY+
DztSvR0hAL7rrzO9iwB/Pk/e+T3xiLa+P10mPhFBlb2bAuU82+eTPstAJr3MD5a+YfV/vW0Hsr43
KDO+3vtvu8kLzL0eRpu+hAlqPXta/r1hw6q953VnPa/6N74EdF++3TmZPqLaPT6BTbS+TaJIvie2
Rj80t9e8GKtEPqtnuL3dPmu+XOzWPuG5xzzoXgo+vjBJPiLC7T1vsXQ+bAz4PdRTgb62b6u8sdUo
PpRFAr0Gc669supfvVEowT32p7C8wi+VPScezT2TT9C+eXCcPmHtDr4YAnA9fCHWO8tBGD4qLSQ9
mmg/vjrcAztJb4u98xAPvPvlGj2Oczs+ML8Zvpemqz1cp40+zTDFvVgyBD1mCFy+GcE6vX8/tr4i
Lbc9JESwPh8xqD4wWLM957SvPY01p72YwCQ9Q/UBPtyMmL0EB728CeRLvbiNSr7GGem9G/66vpkd
mDucujO9eepaPaA3ID1I0ak9gEamveSgEj0cqQ29f8LCvJ8uxL5H7sw++fs2vPRdur1pcy6+S1dT
vQyfhr6xFIQ9akROO1VclL0x2Ye7/V/SPWxrGj4J+jw+vqcZvk4LhT2JkEQ9u3EMvgaAYL5AHs87
dGm5vOK1JT2ohG6+RH7PvZKnADwGtou+B156Pk8ABr5AeO69Oin3PIsIPz15pAk+2KujvRbx9r3z
t0q+KvD7vHBSEL3c0Pg9NtDRvTMXVT4UNTc+yUkNviarFbtSqJG9RTOQPvimezwE9Ou9RAhOvSRd
ab1dYke87sKLPRI2NT7mFam8y+cgvg4ssD6EEY27f9sfPpKh4r4NCji+qSPzPWV3AL6h9aM+rD3i
vbKCnDz0otw9V3/PvZkE770CTzs9NHJTvWJogr0+vje+UG/oveDvLj5/TYq9yPHtPbK7rj1VDSA+
X4RyPiRrNrxNFJ29tSD7vJvzy73zd289QYO/u9nURb2fA5I9g60UvmmbJr3/C+y8ypHSvaNy2byE
n6S9NhNHPZ3TJL4VuRo+BhMvvrVgTL4Ycku91A5HvSbz87w5L/m8x0ibPRSzmr1ZGd49oBbYPYNS
LD1mezK+2qLAPR9UgD3ImkU+Ao0RvaYdCb4nbX09WifzvF07/L2MYom8bEY/vlifeT2VWxo9RmkR
Ot1w3L2nVJO94wwzu+ONpL23enC97MouPfQM5T1ImuI94gUePpvqMr0YsAY+fxKaOzEtZL2poBo+
uNFNvVdLQb2QARy+3AJYvqM8wDywvAM+lAbevT7Q5D0Ev3e99qqFPRfTLD7Lzge+oOpdvvbb2r56
udQ9e7KCvjvuPD2QKuG9Do3WvbLA0L1EdNE7Zo4Hvbw2yL1qpZI9DhlmvS0v5T0shN49xqUYvvp/
3z08Rjc9y2kYPhHTYL455sk9beGVvcQiaj6rKzA9jj61PYT5N77DMWS+PH+ePFuSUT6o4+C9o1aX
O3/f57zRGj49aQRdvXdhQT5xXBI+D9tDPL3KHDxcLWc8SZucvl9chD3Nmne84P5TvSWkaj2Usd89
z4JDPjICFT7E+aE+2ARAvk3Y/j2Uvd49hX8dPVBLAwQtAAAAAAAAACEAlkgrTP//////////DgAU
AGJyaWVmX2JpYXMubnB5AQAQAOAAAAAAAAAA4AAAAAAAAACTTlVNUFkBAHYAeydkZXNjcic6ICc8
ZjQnLCAnZm9ydHJhbl9vcmRlcic6IEZhbHNlLCAnc2hhcGUnOiAoMjQsIDEpLCB9ICAgICAgICAg
ICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgCjjBK733q2a+
YzPuvqrPg7/tuQq+PTrdvTWd+b5qxsm9FKnlPZRiYb1vjhC/LAlJvAMasL1Qlr++x010vhHo7z0a
95m7FswKP29LYL0xTzO/Id5evvei0r7Isbm+7NgCPlBLAwQtAAAAAAAAACEALLwpbv//////////
CQAUAHJhbmtzLm5weQEAEACACQAAAAAAAIAJAAAAAAAAk05VTVBZAQB2AHsnZGVzY3InOiAnPGY0
JywgJ2ZvcnRyYW5fb3JkZXInOiBGYWxzZSwgJ3NoYXBlJzogKDI0LCAyNCksIH0gICAgICAgICAg
ICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIAr6oj6+cTxbvIab
4z06cSY+pOksPo5dCj2BMW2+vBkbvHoTKT0AXWK+IMUIv1PWkb203rK+d/mXvDfthD5naFS9rUPJ
PcVtIz4mtFy85scpO0DDhz2CAF893TSKPnmHNj9a6Fa+ft4+vIUfc71Oyt29J6GAvuFmlr2myq2+
41A4vsWGvj6TRDU+Hpo3PtHRGj8IVxM/fmLCPUDQSz6Sca496rB5Prex+bovBci+9RLmPQU/HD7p
cOQ8UnHlPSJ9lT3/Lq49UzZDvjCUmL4urcO97V2fvYDzpL7xO4U9GEzzPDySTz2zCuY+zJyRPvt4
RL7amRC9M0sQPvDM1r5u/nK8AWdOvlPlPj3vSvY+RdEAPi5hLr7iRom9eRYyPdMpKz6JIXq/3/ic
vn82C74C33y+KYM/vdzlz710NT0/Eo4gPBquYr5h4OS+uBwOu/fqOr4dKnc8X76FPSljK71B2Vy+
XYP5vF3jtb2LTya8F29wPRgTE76zIRi8Kzq7PUpVIL7ntDA+1Nknvi5sYL7MsZu+nnCsvEMwUr7/
Bam94GiLPq4Dk7y8Cuk9ijAsPqo0C7+UsRk/xcxLPjGvib7vCzg9U/gdvmdlD7+qOvM8ty6uvgYh
k71f/KK9vsBRvHbuHD6gQGM+hho/vv2gHzzX3nq+FXqkvKwn/72+bj2+iSCQvezBd76XoQ0+4Xe5
vCoDMz06B6o9+/nOvsjChb2Jwmc7uJf2POTQQD6JCwe+AE55PxXjML//DRw+jvc5Pc4arr6C+K86
PPAWP6YB3T1WuLu9+QoBvCOrarxQK54+BDc+vk/hNz2omZq+s/QavYAr6D26eBc+4XjRvC/VVb7z
KrM87MhDPN3JST6BFiE+a0cevB2RhzzM/k2+yXyfvWwrQL6XoOI9Fwpjvp0GRL5i2S++G+nDvn3Y
ob2RjpA+TC9evlYMDj6PgAs/FbtFvsS1l754MI2+UYuMPuZIjD0EfXo85R2BPrKcPz4Y/pO9iJse
PpMLZb1G9JM8aLEIPgTNBb46gSq//hzQPoMOJz7zN1a9RvQSvQQfTL33f4++bhFgPTmDbbxHc/C8
cd24PQkYy7235Tu+YAA4PfCxOT4Xn6m83ZHNPkiGxz5ZRI++M+l1Pls4Fj5iWGO+mJ0NPV5Pc753
2xM+tOcRPQmxXL2fyA89c4XUPIOfNLwMTMC9FZauvcpiIj5hhCi+DRKUPxiXtbzz3U6964spvohH
mL76eio9kjXFPFCcwrmPNw++HI+rPZp6qr5/Rlq+e45NPjc+gj2LeRy+22mFPbNd2z3SVLY+M84A
Pp9qcz7Aqc++jLDsvYNVID4Sbwi+VBUoPpU2i75L3pE+UojLvDRqp76xWvq8alEfvmm0CL6pt9i8
Sy0KvdAy+T2TfIy9bJ6WvQ67VD2wm5Y+6caHPUjpEz4BlPW9UoaavezW0z3M3Oy9BpgwPgO7rD3O
ILQ+TTZVvEgeTz7Oloc6yI3ePufXTb5Cr2e9tlGrvk9GLL1hldI8jHyoPgDJMr79PE49OWIEvRUi
Kb/M63Q+E6qAvgYynr1WeRI7zE8fvlFckT2gt0y9zRBJvC2BRj5juJe+XRCLPMcFvT17jvi9zwuI
vhiXyj6xlCW9cd6ZvpIl+j5dNta8eCKzvk0goz47uhK++37fvRV+3T1N5hY+wRqCPtzxiL6dk5G+
CN6TvoNrAz1DhYK8CwgSPN0yEr9+7O69RrHFPh/yKL3oLtE+edIAPjM5hT5bUEO8vsAwvQ0GYT6j
sZK+dH6TvoJrPb6FDaE9cOuyvU7nWz2x2hC/NRkLvm6aG74mDVm+j0OUvXmSKD0jHUS+Per2PLdU
Zb1acZI+tXMkvqva4z4mi80+7IGwvXC/vT6cKAO+74vjPKhhTr74Vf0+5obxvjUZ4D4no3y+ZdAn
PubdEb71g6I8AGe+vAPtqj2voIw+M2gXPsGJUj5rqB0+5PyyPVAgTz7+RNa+97iuvQtDjL6XVCW9
zxYQvpkJyD7SSIa9jwxAvySgcb0I/wM+0x8RPqlsD76h4ma8HU+TvVvO5r3gOCK9YbjNvWpaDj7g
hPw9VFRBPj3HLLsS9Bq+WCLVPZ/KNT1t4hI9XBicP91tsD5XWp4+e5NDvVVbnT36dyk9JQjQvW+4
LzyMT9m+5F3XuwdtCb1HMrK+uz/AvWpqnb4PJiW/K/XuOfvqJj6UtL89VXD3vbZ/dT0ve6e9TLSF
PK5e4z6ig7G9mi5xPHAM7zy0l829ULsCv4F2UbyIlnm91xszP6//qD1/fmq9WNyfPRRipr3bmqk+
5kWCPSkrZL6mnIM7MToSPUxsd75o3re9mUY0ve6l3b1erFk+cKf5vayXE76/L6a901axPiyrgz7Y
vzI/84kGvIGRET7tUnE8MQYZPv3kzr0iAJO9Zf8/vepVHz6m54O+DrhgvvyuVL7PyYQ+D9GbPXWM
7T1PYBc9GpcEPlTCPD1fRhQ/w5ljux89X73seK49AeWLPUXHaz5zOD0/kxelvRob9T0VhIU8FQlm
vvOALD4ZrXC+eOEfP2DovL2h8gY+kumwvCuyNz7chwS+OyDHPtyu0D6LTjo+2gubPggDlL2sm6C8
pE/IvneceD3NxUm7TFpdPvnWYjvKJrW9h8mWvY+y1D61ayu9Ru4BPuW2K75OX7E7M1S+PTJQ8r3q
YzE+neH6PYjaCr5e9Lq+901wvqvG476cr3m+aVwZv7Q4HTzRhPK+/vDwu+fL5j0Am2u+CF5SvhlQ
BTqQ6HS90xkbP6Klg75Ih1+9fN2APr1Ql72b2XA9ZMQTPrUoSLwu5iY+IlmpPeV0Eb5ZG4k+CnK0
PnOKkT5Lb9s7e5jivBkyrz072fQ9o7OrPIujkL3oUJ8+OHZNPjvqfj1qTfM+QT7IvrDXaL7Zo7U8
uSUIPcsKprvuY+c9M7UXv9lSR74jdMG9+iWzvRcPEb0qRJO9mZt3PpSFYj6kKji+Ze0BPjMOhT0y
/lQ7zUgGPS062z5KVv46kudevb3JGL+qeHi/zosAvQ9Arz3CQ6M+3l0Evhdrbb11JAg+UZSpvc0j
873KhSW+/AJbvFxFBj5QSwMELQAAAAAAAAAhAO61QCf//////////w4AFAByYW5rc19iaWFzLm5w
eQEAEADgAAAAAAAAAOAAAAAAAAAAk05VTVBZAQB2AHsnZGVzY3InOiAnPGY0JywgJ2ZvcnRyYW5f
b3JkZXInOiBGYWxzZSwgJ3NoYXBlJzogKDI0LCAxKSwgfSAgICAgICAgICAgICAgICAgICAgICAg
ICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIAoAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
AAAAAAAAAAAAAAAAAAAAAABQSwMELQAAAAAAAAAhAMQSdkH//////////wkAFAB3aG9sZS5ucHkB
ABAAgIwAAAAAAACAjAAAAAAAAJNOVU1QWQEAdgB7J2Rlc2NyJzogJzxmNCcsICdmb3J0cmFuX29y
ZGVyJzogRmFsc2UsICdzaGFwZSc6ICg4MCwgMTEyKSwgfSAgICAgICAgICAgICAgICAgICAgICAg
ICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAKtelaviDH4D40xak9dIgaPAXnGD5ZSjg9
SDmFPoG+bz0ORz09RmP4vdf3ib5FSiq9RbnsvJWeLL1qUaU9voqVPpNzij01dWy+ob8pvYdmKb5D
nSM+v3u8PavwID7cJRa8F4R3PvktB76chmk9Pz7ovfCm+Tw28Xy+gLLEPRy1aD0Onba+DjWTvSGW
3T12WAu+DGgpvWphBz7QeYk9BVZNvrwxiz0w9xw+oaGovZkWJr7K+xK+PrZ1vuL5sb3AoLy9SjfR
PviNLr3CRPO8pCiPPcsp+r28pSA+xtX/POAxar161vW9zzjCvcDLkz6rjE4+yOzjN4QDpL5kBuS9
MG5nPX0lH71IrAS+Bn0Vvva4pb0sRtI8NsaDvswv1749zAg+VvNRunNTnL1FqwW+PYejPmnwHb55
+gS9cDppvlpI4r2MHDi9BAwWvx0rMj7bwfY9AB3Lvo9ZT713H9m97/2avpixjj5Q4fk9WFYfvuOt
Qz4jWoe+WbeDPPHL7j7GQk6+Vr4gva0Dlr3MLQS+KmU0vp2TjjvlTZe+yGutvXb8OL1kFyC+ivVX
PkorsT1bIsC9h6VSPehe2r2w/wy9PoqpvjyF+Tv6oEU+cs2hvNLTVL39tZ697q7iPefv2z1lPFK+
EYGEPi0JW71sYbw9tvUBPtVEY76/RY87zVuYvjthQz3acc+9ofv2PGFDHj5oCIS+heLAPf/Xfr4w
/cO7VFWUveMXb72vGqq8r8u8vdM7FL6OFKa8ynyOveoCyr3+rZq9fXOEvbpIqD4SxCo+CWIWPRGQ
Az7MrWM9egBFvUwwzj1bToe7CaeDvVRB+71vgnk9IyYnvkeZJDvgzDO+EQ2WPLHCMj4IhiE8SgkG
vWcl6D2UYoa8KbpiPr52I73e9Vk9zmVhvjM7zT0uPlA+EBuDPm2sAL4iJo48F2SJPF19aL5aTho9
KalMPmzUIr4j8lC+cUg1vnNITz63a4I9y7rrvPxfML4To4o82rs+PO+FU778Dke+gJLmPGH05L3m
5k4+2ApNvdE85zxzuAq+uvjCPVApRr2ocPq+BKlwvswD1ryu+Zi+YzfjvetX4D1ONoS+Uo6Dvqw0
pD0L0hc+dr0uvqbj6j1AeA8+tTKhvj7vf72IYHo97zOuu1cSyj0K158+Y0gqvr+VgL7VzDe9cWTy
Peyb5T1RUrg99m6wvZxdyDuHvji+TYiYPrk7kT4CExq+67sLvuXXFL49tes67zSRPAeULb7Dubo+
Jwsevly67buDZso9pPkovQWPdr3kL0++/8guvuWjKb8ILnU9WRcTP3BenL16dqi9N9iTvgs/HL5D
UkC+gspFPVI5nL5O412+US3YPXFjyz3kfkq+Xh8qPbmS3r4Gyha+ezYzPXW2HT4evsK+wAOUvcU1
0z2zGla+IePIvAPqA72XHog9jT5NvhaHczyUExw+Ros4v253GL6KG3U+V5cVvTeItT5I/mw8jorD
vkg9wz0Gzbm+UAW+Pheik76mNu09BCUavuNSw77fh0+93dRhPj4bIb7WdcI9wmayPudY3DzkvKq+
fSxkvnMQiDxYVtg9KBzxvsW2wLye68M9etfqPTc4tj1zPOe9yitZvtAZkr7yJpE9e+xxvp81Cb59
qb+8XySgPs6WmL61lQS9QZI/vhJl076Vd5o7tBimvt7PJb0HNA09Ow/2Ph/F4T7k0oq9xGHQPKQL
Vb686Zo8UoGxvfE7y7wSgdm99JytvRbQRr0arry9cAYZPfSOxz14f506gjqBvefLMjzdoQo+FTXO
PT3zJrx0bPg8V7Tgu1ErcL7v+RO+rrGpvVCKuL3u7Jq95pbmvTLj9736dcI6DChzvX0eoD574Hu+
6ko1Ptjhir6MO0e97KyPO74dTb2KZ+W9URFQvpMTZz5C2h6+Sc8xPrNgm7wDyi66Z8xevcuAPr4y
azY+VRfLvfigGb1rNFG+fzsGPnxvxL3MDsy90VC3vWyNW77Fc1g+jjwLviTHTL0mgqe9QdzUPVdn
nD6KGXq9V0UYvrcPyL3E7qS9TT8svqopTDpZYwa+CuGIvjAySbygzXy+z4WiPolgqj3ulDE+n7Z9
PqQ7u76RAnu+lQLAvdWW7Do7qM++08lSvh/5371oZR09ZzBWPTRmQj1bXwA//Tc/PW4ou7uKVSA8
4dfYO5WZzz1D0Y+8Thdzvhe2uT2bDSs6OpZ2PQtS2b2pyqK+IVWjPnV/8T3KSKQ8TKxDPmsI172H
Eps99LR+vgSIJb6x/eQ9amD2vohIgr0y9Wc97o+HvbJSDD6hbNU96lbovWsm1T2yE7M9khfTvatZ
OL3KeyE+CkU0vU7DNr1/BeE96ZSlO6/63TxtWs692ZjVPbEmGL2ArZy9usm/vZxLgD0ys8s8NNX0
PS5mJD1egFk93Mlavrb+Ub4tLDe9OjaHvr0TGT5x1hC+JeuxPaU/xT3WCCA+idgTvkE3kL0Who2+
uz+vPUX8HD15/CY92jHTPaHyHb6keWC7RG9zPd6WRb5fSc08Q4eOvaFJ270XNku+W+3MPZnPlL7T
KsS9T86fPZHgVb59f5K+y5IePGKaX71NWKc+MFzaPU3cIL0Kzkw+aGeOPX5D/j1lSjy9jSQDvc6S
6by0dQQ+XWWavi41wb2RPju8LegMvk6LtL3dcca7PaKKvTh3K70WxzA+WB6KPebT2T0Y+c+8LeOl
O5fYu72vQ409YnBWPs5mtr2dJQc+BdVhPK/xWT5qxr+9gTzTPZj+rr2RD+Y8cXhRvMcuLz57Vt28
JJJ4vqbslb23mk09wUxkPDGyOr7p9ZY9dOlMPXBK3L0joIO9OsomPgWaxT1mRyW+gjV3vqR53b3B
Z2E9A2wEPvmTBb6qPRm+r7ZpvXfBOL61wJm8TWbuPVAzcb5wZO481kavvcpI1Dxd3Va+ZIQfvHy/
aL69/ji+ciRrPUQZ3z2ldKe7iGATvhu1Nz07EjI/6iyNPwMLQ76VRMu8SqLAvePQAD7dRMg8+RuR
u6ew3b3rVLU9lzWHvbzoZr06Vio+oGY6vvjVwD14NhA9Ww2XPKzgUz7dY/u89K3yPXz57j1UL4G7
nUJ5vgJXS74Qnx6+H/I8vLGMrz1PDh6+Xsw3Pid0Eb1HQUE+qtTUPSqqJb3A0u093OqqvRINazwp
gBq+lFVQPk7oAT6ePJu+9qJHPn44wD057KK9ad6bPP3OtjtnD5O9zt3TPdfURr2gk7s8TFXEve6G
BTwsmaO9DZogPty1jD2MNX8+JIirO9bWcz2cAoe+nRd7PuR+zjxoFiM+/UYnPfnVi76jU8w9X6Ev
Pqd8gb63ft48/fUZvuLaib5u/7A631vSPZTFAb6Eryi8COz/vSmXUb6klgm9F1zhvtdz0DxcIX0+
ae5OPHKrETy7xY8+dPT1vvA8Qr6j8aW9c9CGvSvB9b75H7G8a2MVPXDwSr6CTCM+jhMCPjpdmT0o
cIo+cXPYvCoftDqSJa+9se3RvdbIm76ny3U8l8aHPrJbST3vIMK9xwsovnVIAT6Ck9u9WqGBvZlD
iLxBxFA9sjJAvmJ/nL6Nfao9IVutPbAq0Txm3my8wmg8uuigiz5oItC7iHSHveRGhT156wA+Ckx9
PY3Lnr0zAqg99Hj9vXCFo77PBEe+HHh0vcz/JD3usR28JAzOvHXKfz74xAm+oxWjvSbxTD26lmE9
zQA7PveWoDzFhxw98ORAvga5Hb7QBNU9K/HIvp/yijw7+f48a3RePZ42Lb40Da87omTMPFVxND4Q
3Cu+sFO7vXPXKL5O5o28QJUgvVu4q70SRV6+Cb2qPdlgMT7aS2g+2gvBvVXjFz3+5dU9D+vcvZxP
4D0IU8C+E/Szvf1/7Dz0OTi+akscPrF3wD3z36Y99PSyvZtUKr6RGvw8hmyrvuPdIb0fsn49yp4C
O2jpqb5vH0g+2pkSvs60JD1YzBQ+RfHXvQYCI76vPgY7cHMgPtjVk70JOjY+gjG4vDM9aT24GOY9
IdWuPobQ273ldH89xMq/vfHOnb1hkBs+d2j/vFUfIT5fDUY+tIvgux3c0rsREau8UG0ovrO1Ej2q
C/W9XgMAvwsq5z2voZK9wQyzPffWhj3RN7M979dPvQ3QnD0sEEY8G/mUPfR8/zwVLnK9FgIaPlst
Gb52cOc+BBE6PgtCFL7IbXi/P2uhvVEbxj22VAs+VfIkPuMPMD0rv9Q+Pnm/vUnaLDygvqc9zgYf
PTjOhL3Yehq+DQeQPT28hT1baog+Qf4OPtH2Fb7xzG29fsqVu26lhr41B7I9vpZbPpulCD4jJGq8
p86XPJNLPb4wMCc+ZN8Tvl5xh70PhRk9VcEJvdSc2zyXSoW9ZxaavKdPHz4effC9IV+OPRAvJb2k
5ss+/YACvtuisz4JnH++ZYPqPkYnOD5jwYa96uiivhbPPz4b8D6+5n31vI6aFL2CvNy8d1JTvk1m
wz4/6x28nN2+PQs/mz7YiMw9DbeHvkMECT4Wido+vaoePSNHAb4CCSI/B7BRPmAwkL6Wqke9Sr8l
PEXx4L0BUyY+QMQvPhsMSj6hshq+ZXAnvsM3Lb31HZk71gNVvcGNwzzq+Ie9CC7NPV24qD1bF4c+
9JMPvu0SQb7VGro9dMqFvP5Ugr7YFda8DebIvOxx+D0wwAi+4RaPPhrEYb3w8SM+hA3BO0Y9Pb58
wwC+zMihvYPIU76tR9e8mtYPPijWsr0IJgW97/8ZPjfFGD5A6LQ9r/3mvGpoPzy0N1m9wTfHvVmy
FDxnRRQ9vNXwu/Zk+z0vY/Q96HlEPsa/xTyW4aC/CEHRvr4P6j2Lbaq9z25HvoT6Pr65HL4+jLVC
vvKvGTz+6v+9zY9BP/2Ctb7/88w9tMFovqWL5j3gPZq+wrhxvO2osj4Z/Ls+If8Ov1ah8Txld7m8
sLDGvn6QZL5oki2/tuNNPjHkej5ROoS9TX+5PaoJvz53hJ2+gry+O+L0T75HiVA+O5T7PTPj6b5g
IiS/i7VIvmU8Pr1hcCY91ZAvPdnfBb7KlpE8zb4qPeujNL2wijW/UHRgvuAuUb5TzRa/dJXBvLoz
3z2vnuk8QliQvp/RPj2wTQ6+LfOzvglDEj0X12m9UpHBvrc2AL/PL4K+tBN/vF1qkz4cOAC9Svpt
vUBkzD37MLW+CVaBPghNoz6thK4+jie+Pg9OIT4lKAk+404HvsEt6764k4M+BGaOu9VZIr+SfJ+9
m73EPWIG3rvcIKo+NPwOuvm+RjzkloA9dp0ev3xXrD6lDES+iNJXPuNo+D0sXFc9aGUrPfu09L0v
TPG9FyySPR6WrT1H+5S8J82ZPRSJcD5lbSo+IBqUvOJAb77symc96T+4vbmAOD5iDYe+ic+gPaQv
l7232Tq8if0xPoyLrj4qAFs9bdRyvad8dD68fWq9wtyJPvWh4TsHXjm9YfEPvMv2eD7DhgM9CxAE
vBS3ID6I+LU9y9HbvZhpg726Ca28a+BuPgHqHDx84TC+QMq1vfG8j73ixl4+1A2qPg9X1L1nEAE9
B0UkPq6Fdj56TQE9Qx/UPdF2rT1FRAi+oux2PKvHlb4TIGc+ztISvrAoZT2ZM5G91E0nvj1MyT5s
I+E8ALdEPJdA2D473rk9RlAJvsGAFb0KTqa9LEMTvLwH/jo4RUI+TPM9vsYagrus7+a92eVhvZI1
czxcXmO+XnuDPE1WEb7M9bI9vrGIvNnE4r3Qf+k9jB5aPb4dKT6pSzQ9a7m0PXYONT7zsug+oaXN
PbRFRb3TTJA9elcov5eU0j4F0Sg+a6ONvnmYbT4aL3g9qKmHPo1CjT7coLU9gyqzvq8M+T3Tndi9
MTu8PU5fxTx0E3y9JcMtvmKdOz4xjYm9v0CtvrccO704n7Y9SiZ8vr0XHr7aCK+9EOtBvl4Ibb1/
Pbc9gXj6PYvAC76fwF68G2X4vu5XRD3AzyQ82F59vTev6juUwPy94QpQPkGewbxYm2A8xJOYvkcG
krsm6j29I8kEvK/YfT0sPFw+oSSmvuwPqr6LWZk9V6+cPrPE8Dx7CNs9i/4lvjJF3rwld+E+nSXG
vK1EOr1hmGG+nenxPpOqzL2gBQS+CwabPgBHXT7pira8yD+CvDjgL75OMBw9qYrsPT7UvzzKuF++
0bagvh5t6r1Qxty8OUISPhv7tb0cWIc9JJqPPWjBbT6vvIY+rX1rvk/g2DxX3TY+VWnpPTO3Ir2G
2c69QNP/PUltk72cu469GaVdvdW4Kb1TKzk8VVS3PDrKpD4UnOQ7ZUrKvR/WKD5lo2O9M4UyvnTC
OT6vRFk+Z0NsPjMjnjy8/I4+26NnPlYjar67eeO9DeXcPLl8zL0+5po+DvYNvq/MGz66zmy+Pg87
PrrFnrwmkwg/6/PoPQIRcz4ScZK+OFBSPjOvGD6P10C+aubCPkaXgj70ZIW7W+8+PgePcz39Dgc+
4MLlPfmF+75n+RS+AYHFPM/CVTzcaLY+Uy5jPVR8Ib48CKI+7zNcPfnjLb4QxAa/BI7MPGDB+L3x
8IC+2FMcvk+aIz41LJ29SzpKvTgbEb5wVRw+RsDXPUckJb7IvwK+qu2ovVIEML5lJ0a+SunYPFlX
T74pcQI+q0WLu6KRnL69lC29niRGPX7POT5G5B2+31GEviVZXT6cqL29DoVSPRAuhz6+5cY+aIoz
Pu0uxj1m+fq9NBzVPUiRnT0hI6S9xBmtPZX/Qz2pxbu9q64ZPvHae7tOWX++ZwqRvSug7r0TUCu+
g9GZvkxZb70i1Re+Z4QLvjoNgj0bwjc+V8oYvlBHJr5WmUS+tgRxvYx7PT2GFhg9t2mHva6Tgb1s
ny47BEtMuyOdE7+xcRI+U5u7vQrNGj6RudC9++/SvI4Jb72Tk9e+fGr3Pbd1hjry7NU9VX3hveUZ
NDyKctk+itxQvX+Ts77qwlO9aBnsPYeaSj5IwFm9duK1PU89db3eAJk9WZKBPWh/JbyEZei8jEJ1
PcuL7jz3uac+6I0oPRdPwj57sss9dfg6PjdP2D0f8SQ+bnKNvpJ1jL1koQg9ywaCvvDZNj6s3dO9
cDhovvOOgj1aDi8+m+AtvtytEb0j0WC9Xz0oPbkv4LyC9sI9MTIMvutXh71XOAg9yb2jvpSCFr2a
hmK+C2U0PkakLL6vWzO+deV3Pk5+oD4lzL29FAIGvCxmFD1IuwU+a+i6u1BkqL6RT7y9kSHlvGA9
1j1Voye8vx0BPsBpVr3YWQy9Pao/PpFKtL30lz07mx/dvXlQwL6Jwp8975+jvLy0XD0Zmqi9zX63
vnrjX76Bxoc9mfzLPYqtiDtKV/I8dTq4vXlwHr7JToq9KA6wPAhtJD1BTQA+0PSBvqlcsb5Bh2w9
hLQAPk53cj4xtBq+c7p8PXHPkbusJ2i8eiGRPWGpYT6CWrE8u88uvghqR71JrH++FQQSPLaxnz4N
MmI9C0jJu9S7ib2yf3i9ffa7PT6XFj3Zg+Y9tM0Svep7R733kiK+C8VPPUT4Ab0pCTQ+sdAVPvRc
Cb07DoW+U47EPcbgHr5bGd29NWIRPNarlT595Yc9I5JKO2a4Mr5FWtA9x/K6PdUPNT6WmYs9Dlej
PCDnKL545jS9t6cdvpu48T0/5cS9Rb9YPbvqAz5KQkq+ihHevv7ZZ71Kb3m+AUkuvfaedbwZ7PU7
MS9xPffZa7w8/K29sdKyPqTrPz4HZ809jGQnPM/qBD4G14I809IzPT8VGD4R/VW9SbEgvuCK4bz6
p7y+Q949vQS2Jz2TPHC+kE2kO+ZM/L403RI+POOWvmzqGD78s7u+jQDpPFbpm71H1Uu+fiIpvp+9
ob2SAT89dkCvPR9Rgr1knYY+pMG7PSmmwjyNVLU9dxOfvF60Fj1spJe+6Yg+PbBGkb7p7BA+zdgl
PT1OW74ZT368GMQCvqaUnzyu8NK9c/GIvB7P170yZgm+Doqkva5eLr5fN3Y+YwMfvHFJGj1Erho+
7uVZPkEMVL7idIW+3XBTvtkQmD0IFhq+z3UYPQ/1F72a8FW9L7cBvdzpk74z+z++5v/XPSdunD3K
jwM8/vaUPgRfjT2ypPk6zL1XPSbWSr34aWO9q6I2vnyRgj5M7ue90rjtPbKdWT2tSeu9KODZvLIH
q7x4XtO9mOIaPVzpTLy9HT29uyTnOsR1FTwKX3q95GEWvVkeFj5zS1Q8rVyUPVTwVD7bDBu+Lum4
PLXARD6zXlY9YTMTvSu2KD69ehY+r4JzPr5jSL5FmHO92Ac9vqHG/L1HzwA++oupvTUoGzx1pJq+
uapCPeBI/j2JiBq9DVRCPmjN+7vuoxg+GE6mvu4VI77s3N89M5A2vrIDIT5OQCi+jhosvtunOD3C
U4y9y+ULPcrqnDr2uUs9fRNUPJls0j2LWGq+/0zCPoeC0rwxuaY9a8slvYjyPT02ROW9JDSHvFDz
pr3yvZ690hG6vTJdhr2RrZ0+2gTLvZu4Mj4BCwM+KQoIPYbCBb1ISm48+AubvgMyoj7YoUI9//VC
vPvF7D0F9gE+P57PPYOK8zrOV7o8yHPZvesWIrx03Cq+nijlvQDQ6T2te5A+lriDPE0xKL5MfS4+
gblaPm5o5L1KzI899+hgvZYZcT27iJE8QQFTPcb7Mj1cSLm7TcyjPTnke72MgrW841lHvo86gTzG
FDE+Hi9Su41xKj4CPL69tJ2kvPgYrL36Wcc9ai8eP7MZxjykJYO9bUhlvRlo9j6/EM49MikJPYtO
Ob7IzyS8OmEAvZypYr6bs/89nZcTPmDcDr6Dz6A9PxvrvQFPJr70ZHA75jtYusSGwb5crhq+Mwcj
PQFTDLyGfAA+xS+hvg0rY70+HsO+oC4kvni1VL4DJY89ns+NvnB0370jYFI+hcFfPtj+Kz1luq++
qKW2PXV3erzVFgI8M7m4vYeVFr6feyY9VtFAvHP47rxsxK89LMZWPiVSkb2ln1+9guLCPNWtOT44
P8a9l30svdlW7DzI50s+gpI4vvN2nD0XKT09eGfJvghO/j3zdN49zJ+8vknrmbsAeiw+I+O3PuAU
oj7WtuK8jFGBPUjXfL5SpOa9wmGRPpXTvLzOAQo92VSXviEWRr3s2LK9V8ZgPoxRML1Axb09fTni
PM9Tar5zNqy+wHodvg56zLwLzQw+fvdLPpiTEb1Ktm4+avwYPjdqbzw8Ioe9FePdPTZZUr0n7Zk9
yLmBvqW93rzu1pq9gsCRPqDyyLx25B0+h7AFvf1Cjj5Yhh89/dHCvRAN0L1rbsK++QHoPU7nRjwz
ZM88NZrPvo3pDL2G44Y+gCXyPe+L3jzMyk6+8JkbPkFpvz3oDtG8pwXQvfJI0b1r2pY+fMK5vXuR
Zj3sgoI+QhjhPdsJCL6rFr+9/WQvPhwwDb+gzR6+pC3Dvhz8Q76Sn1U+VyzqvWPrHb7hv8m+Nk+i
O+6guD4/xD0+m7qIPrzqgr7+rKG9NMRWvnwppr6ll0s94qaMvuCUYL0TLsM97z5OPXxpy7t8xKc+
Fn1VPeYy/70bqFu+zckauwMm1b0khxc8Cgx+vbELnL6zhHQ+irKovWpfdr3Cgxg/LY6bvjR/Rz7u
YOe8UWYOv/NH571Ytu2+zMKrPHR6fb307dU+AInivdWOnrwj3HU6DIXdPSpthj7MWgy9W2pQPdKQ
qb1681I+JwIOPYD3d74jAti9NZg5PrZVCbuOXfA94TB+PRgTmz0+Oxu+LtAyvtNLyb3FRjo7C3q8
vYhcm76DZZy9wbtWvfMa670Hha09dv00PX06rD1+1Bm8hcVuvmKGLD5zz/A99oXOO+3fjTxTfYm9
9j0VPtlDiTy8jcC9JIi9vdrzjr6ndqQ+mGABvMjkiz3svho+ogWpPCVVST5MkkE7bLT6va5Fjj06
5Bu9uxU6PTrdlL4bA5M9sop1vhXHtLuQ81c+YViOPb2sJL4l51g7AxjlvcZwwj5e4jm+aJisPiwY
570ZFLi9l3JtvVvw2T28cD896eGQvpN7L71b4za+ZZ6jPZazCT5DnWI966PRvA6YWL2luhq9BHkd
Pc7j070dkiY9oE4fvpD+4r5fOWe+GET/PdsyZL1K+Ay9WBchvm0lij4XHaQ+2eo9vmPI/D3H1Yk9
q5dbPixzAj6ENVW/EeE0PcpwV71AUdK9yKnyvTOqjL6oU1O+GngaPjQXMz6SY2w+3kDUvbL4cD6P
4rq97XUyvWPJID5RMY08PV8PPYqQ+L2BDr48DidKvlZvHz7to8S9FZuXvn7pV71gYha+wI0nPpXA
+L2bJDg9Bgv4PSxmPj73ZkK+5DCevQQQub7nPBu+yLpePQiNb73QEzy+PDOyvSuteb2FlQK9eSm9
Pe3SwT7MJFW+vRUIvLBxlr3JmKu9scKZPL9MCTxXSoS9MGeePSJXKr5d17G8kn7CPTOACjx+wdE9
UUsOPaZXab6mRJK9r7amvoS1LD7o2UE+Bn4OvQG4K76fY2k+UnNeu6Hw0T2wNnq8HgSSvn2H7jt4
RUs+EU+rPfeyZr4dHWa+FvpQPaBTo73ziRE+Dbb7vQZtAT5sHQk+vX9gvSuZmD6ZtFu+DG9PvT0C
Gr4SFPq7x3KyvYObITtmzU09QBSaPl00gD2Etq492mizumxrTb73FNI+kRhzviUekjtMTyy+Y0zN
PT100T1l6QY+6nGHvYoSbD36nNk9T3savJtUKD7anS28/mDbvhKkNj4X9Xy9yk8PPt5gor5tXSa+
NYMkvenjJr63Tm+9jIyJudv4ej1vJAK+849NvgHXEz7csKY+5tpcu+7yvr0L0le+7zCrva7ZkD7A
vQg+vGtcPRMC8bzySgc+ClEIvr74ND53rqg90aiiPs6ZYL4QwxY985lDvkSyzT5MmaA91QWjPcoV
bT2yWjO+x29+veCZ0Dj9Lx2+zRfZvPzQZT7p50A/eI1Ou1kFY73rAqG9QLgxPtVGFz6RCDs7Zle1
vYRPDT52Zmk+pPnnvM1Frb7hKE09I9CjvUiGOL0Tj9c9VzSvvRSEMT2fKpS+1fzBvXu7qTybOuw9
s0wXPl8xBzw+isg7dBJ+vhDHvD37r6M9SkQ0vnFI77yK4xA+8MOovpd/0T756Z2+eDY6PkGvBTzO
WJA+pH27vf7GTT5paG8+Sra4vBC/mD5ZR6K8nVFOPW/kyL5a9yQ9waxIvvwM8j2UQx+++u4+PadD
jL7Njse8i/V/PWXwo70FJBw9Mtn7vt0SjD3ixL69BdeIvlu6TT7z0IG9ukM5vmlM5b14kgW/YsO1
vsP8v74mB4S+hcITvyVkDz6fDB6+dJFNPgn8Sz4z7gC9S+qvPfO2g7yxRNW9VLLvvRG2hz7Amow9
8NnYvSwAUT7SXbk992KEPb54wb3lxIQ9vZOEvWaAAz0ZBR++DGkEvnJdKD2d5L4+MYeiPJnF8z0B
bog+Ff2GvQuI573bbTY+29x/vYdHMD6q5Gi+lpQavSSsDj28Eko+9tYfvvDVIT6TPzK91DDbveap
g734ZoQ9hr7dPSEtEj7nJ42+7jR1Po4SB77GJXo9bTbjOnl8Hj0M+Hg+Eps4vuOVDr64Z0i+eQ6J
PvOyFL7dWeu9jbQhvcYNPT6FoZI9pHEmvnhqST4xk6m8KpytvWyRer2Xtva9G0SCPXQ8a71AtfY8
YjiovnJA8D3/VcA8EhW/vdJm6D4TF4S8W3qtPn259jxQ40a9XasCvf9wYz2cqaI+WNMyvQDsF74q
2+c9XBE/vS+657xS86Y8Uo+FPNJ4yz2COW4+X6iNvsJU870R6j69wKI8vtajhT4VLYm+EQT8vc+b
1TypJT8+6s9PPp+A2L20CFq+KvXLvRPRPr6Rgtu9KmBbPSyFOT6t0KY9jG3hvhLyhD4Y8kS9fkjP
PqOcCr7kqGe+82SfvT3q1L3Za9g9h6BdPn9iLL7YB689roRYvWUfXT4Iia489kG+vfgZd70HppY+
7WJovZJxq722/Pk951NWPiG+L75dmcG7ErWVPdpqiT7kzIw6URmdvH6VDT4dqqU+BtujPsY93z0u
8e87yJi3vmeoeL40Dwq95Sizvl9r5z5gfbC9SToFP5qPVj4MoBw+9uIHveNF975lcLG+SciNPZ5/
r70F8I2+uAiWvfpV+T3UMSK+fecdvARUsL0JL4K+TAEbPorihj4pWxu+YhhXPP0v7L3hbRW+WAHx
vTLpkz4Kaw68mp2JPoEDojx4vWW+koeEvomlsLz1Yu48z3buvFb96r2gBpa+kVihPlSSKz6vUkU+
VUWPPkYbHr1hndo8ZFE4PFa1Qb7pzc29nxiYPYd8cL3nQqg9UxbBvq4Dozxsfsi924uKvJWfVz2a
xjK9ZghyPWZD7bzMJyW+q216ui1fj76xyS6+bSLAvZOqg76QDxY/Giu5PZkrCzxsTFy+19uJvgVz
Gz/PBFS+yI1wPn5hZT1AE2w+69wRvkhoJz7Deky+mCGNve3Zi72dTps9UDNOvpLJLD/3xUS+wzE0
Pb7epzuzztI9xxaDvSAX8T2gZCU+Akj8PbNJo70SbRa+PAf7PXJxIz7yjFe+1mjhPqQrKL7ryqO8
0fZDvnD3SL45alc9zLs0O8MCP723nIC9ZZCHPfw74D1yvk++XAtkvgVMEj5pCPS7DIBRvu8wm72Y
wxk+gxRLvkuMzT2wpwi+Mg0rvNNFmz1+o8k95OQ5vfPiH76PZKS+DtHHPfuH1b3quPi9MEoyvjij
iL2ZGjM91Z9aPkhfqT0Dfzq+5qGIOsghZT1nvco9G0OMvY5SSD72PcC9GBzpvTznOT0Rq7C9bGQd
Pj/tdzzZl5890lOgvExDK71vfmO+TDbWPaq0lr3LsR6++Nw7vcNMMD6LrnS+ZwDKPNUPgDx/+F29
xL9pPZa7wzujfy49eLzLvnK86738RPu9nPtZPWPtST7Ezxg+V7QlvbLQgr7D+A+9/lIhPbu6kz1e
+VI+IKgPPpjZjL5x3Rk+pEqovgU3Ib71IU+852Y3Ptf1P70zywe9FBpjvXyFXz4h6zm+2eB6PtyZ
xL1O25A+bmBdvsWfnj7diS+95gTdPYPSp77GpWY+VCjBPQZB7L3gQcQ86/qQPJeSD71X7qg9s0yc
vflGPz7Owh6+Iy+VPvdtyL5CW3C92ms8vVwQLb2RzxY+WCwYPc3wcr3cAHa9MGWuPNB0xL3MS6u9
RWbpPj8kC76hkmY9Va+vvWRAcT7ZyoO+pAzXOlZgJb0+GYm9r6+pPJjUvT3wk0++DSZUvk1tIj5/
GiW+kwx4vW56WD3zIFQ91LYnPqJ4rT5EAlU8rFldPlt/Vz694hi9f3KRPkAHFT0OQXY+pxQyvvXS
Ib00Fwi+dQGiPa6Tvr2eJVK+qYgbPptAg74T5wU+kjM4Pr8oVD5fGao8JDP5vcsd8r1aK9a8jrm1
PeP9Iz4VQuw9lj7tvAeoGb702qc906DePOSYRj5QNnc+ooO0Pck3GL2C1pi8C4IbPkPlxr4ZOm+8
Bn0hvH7K5j0qD+S9rAkGvChgY75ffzc+PwIzPpflJD4UBOu9AnLpOxhzLT7upmS7St83OZLJlD2V
YXQ+CeQIPpcGwz75vAi+FPNQvIF1jD1vTSe9JwMMvWFLKj7G7Oo9ziMTPqgjcz56ORm9XdKNvvFr
vjwgCHk5X+2QvmFdYD20Chc+tiWuvvU+M753tBY+S8e0vqLAkz0gqRy9cUYyPTcZE76Naxw+zpJM
Pjnu+71jUWy9MCGbvjbCTb13NdI9xJOJPU5wgr3ylZg+JuNivrPMsLyumDi9yjtePTuIYr0SYqq9
OMwcujE4JD6BFsE9sJz9vZsIgj1lPtY8isbWvWXgR727VDe+ZZj5vG6K5D3Y8xM8DiAkvZ0fFL09
J6s9NoVjvciz4z2sVHG9yBJJvvbMrT172iq+I9RNPXpVpL32Tti8LZdEPOV82Lvs2P491sFSPcFT
w72f6TC+55xLPld7c77K4Wq8CoYdvkK1gr5fNCK+sxZevs3ttr0bnZU79UyCPeeB2LnGY229fU36
PHSRJL2465G9Sy5Ivt3OQ76dbeQ9njFmvlgdjL2Pkoi9s7LzPFbZX73tB828QNgIvepMir2bPi+9
oGRCPpcy5z35ORO+UWRJvRQFWb00V8O9pVgCPsvauzn3Ca893gAoPfqSFz678WY+dYPcOh/WrT1v
kI++Vg4mPjofOj4YNtw9f6i0Pasexr0ZRKE+xywaPeLRML66iye9LseuvbrkprtO2IS9WFHsvT4Q
Br4jcdg97PAove4Rpr5oC5g9OdwNPmsnfL6WYXA+XAbYvQVw5D2ipp8/zjD/vcP2v7wGf/i9HEl5
vSvaK77vGLu9N2IgvydkMj1KYxM+XD/lvbjg8TxHZck8GwMVvsmBnT53igq9HS2gP29oA79XlLa9
MGswPHoavrxMCS6+pOD8vZQHvT17GaI+1qgQvk1lhz77OLU9B7Y1vW+C2byn7qQ9TsSlPLvHMj59
yAw/14eQPjiI+b0iysG9yLeqPvVyETwP7Fo9BEQaPVLHyT1t86G8ImvrOz12CD0qGIo7NjqEPj3o
dr2rIQa+ihIHvkePOj4raMI9dgM9vI9y7r0uEa88VjiFvhYU/b7JxQ8+HyfOvtxh17y9HNo9O3B/
vbclTb3HT5G8Odf3Pb3hjD7PdCa9uVH8vd+QDT3jiw+8/W29vrQQ6bx1y7+9q8KNvYtbir3/com9
mgR1PUQYIL2Wtwg/TsE9vnjng75wusO9pIRPvp3mDT6HPg6+BOQHveO/tz5jHpg+20IdPaYFIT4t
cLI9UPysPR8jlb4y5fK9mC6zvoB4Wj0lmrA9ooPeveszzD6f9c8+vT4Fvw7nBD1zV5G8OcZvvhS7
pj1w05g+R+65vqV+aL7aHRC+CK4vviODZ75MYRQ9VvNtPRYWizymJwo+FYQcvuTM4b1IpRO+M3mD
voEJY76qABc+Y7KVPjRJvz0oKj29SYBDvRCnmr0mdTY+g5bRPZE09j0Fmoi9YVfEPb4v4LoTrbS+
7ZPUPPveRbzpV8Q96gEuPe/tFr7Hkp29Q8+RPVNYJb5RrQW+swgivQayID5eikY9YD85vJJ8Cr4o
H4s83CZfvuzevz1wS7I92m/xPHPvG72xa+A7Sj6Pvcq8nj3tz728gqx2u8O4Jz7ENYi9zZkIvTjw
dL2xdLO8uj6Jvu11VT5+dBg9wLlKvr/RJT7gS0q+Kw+/PeXvKD0juUa9tuyivYUX/L1j+LU+GnGe
vGY1xr3c+1k9byJlPixacb7a7yy+8UcuvPftFD3Esaw8YTNpPScxA74MMP29v96hO0Phrj51VAO8
BJeOPo0FO77AmSy+Z2QfPr6YNrwTEWm9UCBEvlz/w73kmvg95w/iPZCRTz6N9v29rmxzvfuGM77I
UEk+DQqNvULxsjpXMi2+7+mmPILJJL2vEbO9HKNCvn/QjD74bDk+j7CpvoGEOD3JKlG+/NwwvjlP
b73iI4M+idWnPjN7Abz77bo9FJtFvguWUj9UBlw+usJMPhwA8b4i1aE+oVxNvqF8O74dB529EAdS
PoXCLr4F5Xe+ZgFAvQIT1r2Ux/c7vJwZvsqIFj6+Jas+DgxrPhynH76YjAW+BsrdvXNUXj69RjQ9
0nu9vnesh75yOz2+cpzxPXS8qr24YYo9GhbAvjJCM7yM3Ku7cmG+veXSjL12hAC+Tay4PIcmCj6z
YVy+M02PPnkOjjy9TvW9pMOSPg9tvL6upL+9ukJFPtAuh7yvPws98LIBPAKs4b6oQKc+srQkPZ0Q
Ib6aYNG9VzVQPZHCiT3YoxC7nyzMvRrr1r0TP4S9uBK7vFEmUz5yfN29t/TavOjZgT5dYaC89UEj
PRbw2zxT+qe9ReB3vVf2mb4Fhiq+gkqJPDa2Rb6w0mw+vu6BPTqucb65fDO+uFtRvCZDHj51mIi+
8ISFPj/7TL23Okw9zTjlPd4/Lb3dJU8+qeBDPSHAG7ya9UI+wPMWvUk0EL6Ls7M9ncIxPsd3mb2G
SKo8B3envOaXU76pbAS+c8Y7PQ0Fez1+VJK+UkkCPu/Qkj3ffom+JdCuPUSh3z2GR6i+44VCPRxf
wD3TSAW+nVJAvQkxyT3MyMc9z/emvMf6ur0BsXM+ZkrQvML0xT1i5Ps9wx1Svn6Jq7xWODA+wnGE
PfE1wL20hVO+Z2VRPqfJ0b6Fuf49A09QvD8tAb4tu8I+KKv4PW3qKL4uVyW+c0L6u2/YnLvmWvM6
mWAGPPYIKzwLGTG8K59kvDDQCr3ltmy8D8ohO+S0CzweWBQ8oPIIPZOCVD3dSI+7AnalPBNx47xl
1L68yrM2u12pGDy88p28AgoPvaG2GjsvREW81wjpO/rbErzfoqq8PO70vCke8bvFeIS8soCmvLz6
urwOrpS8YK/pOocey7ycFxY9guvfvMHeUDzpLIW8eQeCPJPAebw0sYy8bGOsvPsn7jtirC28fbEu
PUSET7spt1u7ExqYu3RO67wjFhs7naMUugWWJTtIqe25+HyPvGNUTTxEcXq8eNiPvIHcGzwH5Ig7
vS0QOvVgHL0NHxk91zEhPSuMDr2Oy/a8Zu3ZPCohvLx/oiC8DNGYPB40ITzxNi28drANvOEBSrwz
lq03EUYwO1e9CD0kGdg8bnubvKk2xrzqyH88kGYRPVPk5byYLa68aPAYPTr0ljodFgu7vOuXOzCc
kLzdoP6731nbu2jYer0sDSC90rNivMMn+LvNfZe8qrQaO7gMnzva6Vy8FRWNu54oDLzxhYQ89QXh
vPa0m7uydCk8T4fmvHz6C7yiHhy5lEDoO0YY/zt5so28Z6q1vBt57L7nKjk+QFG/vV1f/7uJqQo9
A2hsvEEsr73+2509ej74PbeQIL3NrUy+rPXcvU4ss73O3PK8sDi4Pc1Ydj5/A0y8Z5CNPvm1qzz5
EIo+hL2MvSspTb0dUqA7ZTwPviMBsz6aikW9a2ISPsLmdj7Tc+47dVRfPMWK3bxn0GQ9CdahvOWK
g71b+qk+ys/XPcSNWL6QbY69xYlyvXVq4j0g68s9Pa0JPptlqT4EGk89ZeYZvLP1aD0aNTo+DR9j
vWyjZ74ksHA8HTa1u8i+iL1bnR2+f+t6PpInYr2NGJW94g41vuQJ4r1tShy+NiwqPi+Kg73ZwgA+
9hGAPRMcdD33hYe+Ldk8Pg1nxDw1GgM9Q03ZvKnvhD49vAO/+0dtvcAs9r0APtg8BkdoPku5MD4w
JxU9mbgPPik9Jj2Hshe+QWuBPh9OST5CBME9QL0ZvokY0b48mas9ryNBvYVqBb4llfe9oBPTPSli
Z71R/pg9TV4cvl8B/Ly2kb69z75EPqjEpb67MF09bl3avsnGBb3vtn+91g0bPkmopjx+4Zq9WrdE
PqNDlL7M//y97N4CPVMWjb6NJ0i9Nf6HPqzMAT40clQ+SnMjvtJxW71D6z6+dYvkPe9LQT14+LS9
WlNjPtIV3jynAoY81UqevY7PDD5DzIO+Rvd8Pq3XsT7oObs9W3eHvtUcxD1FjHW+/VgAPsFgRT6M
ED69aiUDPM1RM72Lngq9dCIIPQ1e5D10Wps9EFUDPtnOPTyvb/291lnvvTFs/zx8luO9BlnjvTFC
zj0fbLA8d/wZvdVjMr2Fi/+9lRhIvaGciL0+9ys9ZBTYvXk2/D0i9uc9vXK8PAy7CT7oqKu9/QmD
vNuS8767fSw96/VAPktcUbw6qda9zcBSvbgRAL9GwKW9FXG1vGIKuz2uQea9LzwjPg9dAL7BKxo+
BDCjPWLTBj6P9Ae+lD1VvrnqB75un/S9lYEovsXJiD2+JB8+JoyTPmNbGr2Z7sY9+0qOu2XZgL5r
DFQ89X1YvCRyQz6wYwu92SEevvQabr56A2m8venyPWjRqDnTeFo+HRmovlEH1j1XuTa+NUguvu17
EL4GRae+Ei+XPlyHZD5s2sc7NBm4PNN09rwrPFM9enxUPHL8GD4fFhK9Awm7vZLd1L2R1ps9iPGE
PrgkDTyoJ7U9YGWsvTqDID7gdt090PQNPpjVLz0u8ZW9lfWfPYupiLvrrau8Ug9PPZj3q70rFwQ+
Nq4jPZ12Q7zP9qe8p8vCPjViMb62ALO9IXogPinYlL6R2Ls8i7lhvcEXJz4d/3E9wM03vVQA2z37
Wg6+dVskPi5BVLy7hV88d+BTvX2MUT3AgMA8YMaLPXCi8D2eERM+6T3FPdfqpb1iPxe8Qwdwu3Xi
973Q/mw9m18wvkthXz48kQi+BPENPlf+Sb2Ywmm9PW7VPY9ggbsi1OM9mV0RPksMkrtIZRe+hCNC
PvWvaD1U4RI95Cn2PWqrfb3Gc+O8OWG2vohEvrxih4K+9Z9WPu3nvr0dkQi8tLxkvZOoTr3ph0a8
1/IgO/5Q1T0Ds8I806lQPkUZfz41ypC9KJHrvbZaHj0EG5a9pSyEvK8oBr7Ynnm90tmIvYk52z3H
pke96CxJvWPw0DzfT+i9Iw4xvnfdSr3OK4u9MkkYvUv/C76mSNW9D5+FPiAcqr0hRd09hdrovTr3
Or3JyLo7+UkCvVTGkb69AEu+9VlqPhQh6709vjw9q2imPbI2MT66lQc+tbRcviuEbL4EtJK85ajc
PTFEyD0Ms9K83qL1PImSX76UcqM9pW06PsfCU75etHy9rHcvvo9xuT7GC+I8vtdOPVquCb2Gleu9
Y/DjPadhOL7whg++LGRYPuQuub2QTYk9sCqFvoyopz3N+6++npEIvtiZzL21isA9lgw/uwDJZj0w
RF89/wvWvdyEyD2hUX2+DWmIvqTwSb18D9m8WgaAPaPOFb4vnIc+mKcTPcg0Rb6UZc++qS/HPFrK
zT5yZek98VofPQY1qz2jfA6+SgF1vrQjGr70anW+WvSPvvyKQT4JkVm8a39pvqSTGD2Aeea9KHrf
vSXTpTwCoJO+R4kBPONkYbwunE6+ar/uvPenhj3HuyK9YIsdvRKIGT4TjM06mZ2QPTDJMb7Uq4g+
1lcvvhWFdr6ZmO48WI2PvLjLbT44PHy9sQJCPvXETz5O3iW+wx+fvrlG8TzCejG+mCmkveSmPj7W
cA69GKhuPuVwVz6iWb2+1uUCvt7OHj706Rm+37Myvgiblj4iID8+KazgO2BByD2AFEQ+G78Qvt8U
jr3sBuE+el8pPka01TxJCm4+i5E5vsDCmT2cUS49SRDpukrSCr6E1gu8FGyNPTbLOr1i9KA9HFGS
Pbq8H77Ubvm+UMNmvnFl377vLG09bLumPSDPq71q+Zw+dDqbPNgkO75Eqbw7GpWBPvMXNb3oyl69
tvH0vfCDlr7P8YC8KzzFPj5mMj4RfDK8WwQ5Pbqlsr7x4Fy+WtcDPSZArL7oNQ2+vAurPZ7qMb5y
c5y95BiVPooBBb7iBDe+/84SPtyqjjxMlym9O4s6PvdWzz5hgou+Q8iYvobWgj2Xj3i9pH4ovpBU
dTvUBm+7Uds1vZuICD0lg+w9dguGvl46Vz5QpiU9EBsbvSoY/T3vdb4+atowPbzkh713oby+/Zd4
vRM6i74pO+69s1BDPlS6+L0aTz+9UbONvQZAqD1OExg+Mpx5PjbeSL2KxCm+PSAFv5oPVD6K04E+
VgS+vklknD0InmY+hiTZPq1RH75QAge82hXMvPl5njzbHlo+oR7nPV4KPb7JgSU9oyn0PbEXRjto
F6K9atyBvqg43ryniHs9qMWAvSWbq73MsQW+IdhzvzmE8b3xpui9iJ4QvgOjzb7qv46+NWnjPpx/
k72OelC+cxuRvs0SaL4mm2W9a/94vkw78D1YUYs+vywtvWSLiT1fzhS+WkuQPnGAET4d1J29g0w5
vlPFRz2lZks+xi3zPCF8qj1HEg0+LEYKvXMpHr48o5c8GkJKvYJToD4feoE+gg0Dv5d887zSEgw+
RjpWPt2HfD5Nnxw96s8JPh2LZr5AHrU92Ckcvi3Y0T18rkQ+N/JhvlurUL5uYGK9yCS1PurlAb9x
zkq+QmIQPXIt2L0sz30+pUpuPbW1FT3675O+Mb1GvdVu772Z/oC+re7GPepRxb0ZkjC9DEtRPsGj
Mr2c9bq+MomRvRR6XT5eazW9en8nvbR7Gz1n+ba+BmmIvpI41L06QTa9SnTbvRG6yL02cGU+1mYn
vT0r2T3Fza+++HxtvlkhsT16e669DJcYvmXKxj1x+ME69QBYvqeO2r4MvgO+tEfEvh3z0D7GkZS+
kGCwvNlchD6HZpU+wQRHvuJXxb1+7lu+xsxnvo+beD5psBW+3FBbPTJvQ7zHKE6903pIvXCQQz/5
70k+WS6hvs95BL4jGrA9BgAAPg1yTz7TprY9gocAvtzXPb0a/ju+QnsqPjmLHT2QgQu+opKWveFn
7D3x0Ri+9/CqO+skSrwUMOW8mUiqPsHSKz4L8Gm9qmL0PbbabT0rsyI+H1LaPayXJr7g31A+59eH
vYOsNb1NPgQ+bd71vBL9+z3K/48+W2XivZ91rz3Uz728LE/9PXYPJr5zD/g9PvanPMHaXD0qOss9
HkK/PBUiIbtk+ya+4kOqvtPWzjzSOgk9yYwlPs1wMz6GtoU9vEvGvXnltT0ommQ97nuFvkTgQT70
OS++yiXbvLXKxL07l4C8kSscvfTLAz2AmxU+eOCbvfzkPb6zAF09RxkRPUEB5z2wSga+1J+IPRsc
Dj0h3oU+EuuCPbsVij1WcAM9NIuNvMENlL5A4Sa+HwgVvS4lIL3hRCQ90o2EPkyjkz3Ayn+9s1fJ
vZsUpz1tubC9ME0IvnISAb7sBBu+G9eLvQmScz06dem9tQQFPqb5Tj0V7iQ+KwiHPGlT8T2xqQY+
EuFQPrv1/L3WNg8+YIi6PUWDZ74jH4a9UrWaPFxEVj3ZtS0+rsORvgiwhD766so+OSFmvuauSj1b
xey8Who8vYdmgL0XZN+85Ys+vjD+2rtNNJg9DUXPPbrCDr6+H0G944JBvvXX6TxCfqs96dywvarg
hrzcQKm9lX7wPUpOFj4XMny9adSSvRpT3D1b2rs8/c+mvM23PD3TKQa+on8vPX5GBj5zvvK9n9iD
vgyln73Cdk++Jnp0PW3PIz4FYPU9s+5IvUSf+zvuSie+BUXQPHwDfr5PKxY909xdvr3nl76mCgC+
sqGpPeDbJ72wU2G8mjdcvohZCT6Bfd08qEJaPhKxAj2jnwy+z33svMzXFD6OtEG+rMijPL43B75D
JXK9KPKEvlQzAD4+8GS+0Jz6O2tfcD4eHvg94GTVPe1gET5z+cU9cYoQvlLG9bzu54S905TVPXOh
Wr5VKr++2/oPvN/wRLxWTYM+8mYtvtww/DwYSgI9eaiDvUmbSz1b/gs9LR1Qvj7lub6dPcS8FoKm
vU5i1zwkYcA6B4AZvuz+Qr58XtK7Dgndvv/K/z1GEDa+hfvlvXN637uXuce+CVXCPbUpyT08pb++
SR+3Ph6MrL3LoGK+Dk4ivl28mLuxNGY+QWOtvalLgr1IVVy8DJIrvozMbD7aHvm+Oa8VvEhFxr19
Pkg+Oy9bPVYTpj02rlm+HaNXvdnyhL31K46+QYw0Pl4tcT4hdWo939WSvULchz4cleA9x6W+ve/c
1L0+W5k9sD4hvFTmwj3n+Fy+DRirPeOT+b1VEAM/vHRrve/4pL7k6PI7zwgGPqD8QL3jAqg9PlUa
PiXOD75JQ9+9hNKfPXPkE70tCWm+Jn9Bvi8jXb1VCX67FxTsPfsEED6mbki8TpDAPUQNUbyyDqK8
/O2XvhOoIb4SqyO+BKl6vpVKbz7dXxq+0kG3vTBYqTwZbKW+1xlUvqE6Mr6+/Mk+3nejPZV7kD6g
0929AzlTPHnJCr7Q2K29rAgePuTD0L1bLcM+OWpyPuC1SL30UYw9uWW2PSkaVj6tIZA9aLYNvSZT
Kjv2hkm8zmuSPhcVjz04Z6M+pc8Rvj+Wmj55cA09PubaOvWOhb3jJam949oZvoZRZD6tZSS93pQO
PrAILzuBPKm+7ciCPknTij5gBcY9pCWCvqjRnz5oK8u+SKChvUQior0QWQ8+/zbpPpcPkz6h4QU+
5NbHPlepE77CeJM+BPp1vYp26D7qObM9mPOCvcIdLj77toM+bFA7voluwTtLRqQ8XLOJvZk3UL5A
x+e9esQzvs5mJz740TG+7P3gPA1oLj6J6zu9rjEBvvswtT5P76892XtYPP5Pgb5fwVe+B0oRPpm0
hT58uoK+di1lPnMCJj349XU+N5+wvWsJKL0oiKO7KSmxvVcx5b32dgq+OUD8veCFWT7OiOS+qvRb
PiOI6T07zfm9K5oEP6isFb4l3js+6wmWvZ/3Nj0Xr6A92U8fPkmQhz7AkN69a2SJvfuycb6Iur69
6IKsPQNVi72egKO8HhmavSe61z0SAGS+DS2xvmeKqj33w2g+hjTZPcHFYT7gGLC+FSjzPf40dT1P
KrQ8YycgO/5inz22yEW9Ar5xvm0L5b0hJaQ+CFFQPnlglrzeGhS+z1e3PbJ6z7qif0a9SqyFPmRm
Wb0ztlG+LPeJvroLjD2n7Fw+KfSsvbbH1b32E2o9nFmFvus4qT5Sn4m+XdmDPYjoGL2lMjS8Z/mz
PbmyEb4RBpy9aiYrPl2TMj57nmI+km3WvvzKfr4Zsq29yHswOyZhZT2+Ehk+Jdu9vZj9sTmKKL67
dG1KPqAZoLxfWyO9FMAEvlecCr4pcKI9/xtNPnSGl75oaJA8v+qFva+CdL4Crlk+U58XvlhpJr1K
9jK7ZINPvbB0Fj6k8qg+QvbSPVRtV76qxP49c2OOvWPVHD1C2M0+vBUFPbS3NLzr2X2+UoRXvcna
E728TGc9uruDPfj6gT7F7Rk+msvivZP0P75Tf76+ZsLWPf9tiz6Z27a+B4LkPSzAdT4ZNZk9CikD
PtJyTD5no3a+3foVPG7EFr77zoA+nEhuvpLbvL3sAT2++oNUPTaQQb6gqGS9jVu1PpIwZL38lma+
/7cSPtLvxb028Nk9JVBcvhyIF77O4OM8/WmpPlZspz6dlUG99O2PvlOfnT3uuZ09q6UBvegeLz5b
xbm96xRbvgKa+D3bQpk+3WVPvn+o9b1+FgS+S9TYvXcYBz1CMdU+aWgLPW5yfL7v+XS9T14hvHlV
lD2/1xY85A0EPmiq1j1/xRU9FV6PPmyFGD5/Lp09hbkqPsbKdT6hJy09VAuBPk827L3RzOq9Gskr
PnT+Ob40cQk/OpC+vJUMNL3Ai2O+/QA1vsQrfT7tt9K898b4vQJlXb1kRuo9yqMHvr3q4z0DPB08
2q6hvXzOVz4P6ei9v84uPHQaNz6FaXC9Qd6yvVfKvT0v8X2+y2ScPWK5pT6PAp8+6XYwvuJIZD1T
mVu89XgGvpEhYr0+EKO+JFRbPmiFB77EY0+9SCwyvrKp7T2tMaO9zlsHvDxbOz0OFrO9lM7ruzT+
/DtLU4I89SJFva+PhL6+k1k+dHp9PUzHBD6Qxrg6xl82PqqYW72qP1m+dUq/PQBPtr5lG5A+UG7d
PiJIjL7Qpbi+aJodvopzib7cAQS/djdQvonXET/L7OO8jFvIvlHDBb3YIgS+Bii0vJGFRb4II1C+
7WcJvoFZbD5eZOU+ai4uvcim1Tw67Zq+RXaRPlluZ77QSbY9CvVdvhhfAj5+otk9BemGvqG8EjwB
H4u8rx7fPkijyL2pve08XTQEPoQAh75QSzw+f/rEPtFLAj0NhgG+ypjYPVgAyr1J0ZE+7+osvYB7
QT2Je7o+hFwvvzMqKL52dWW+2+O9vktMuT6KmgW+ZD2/vaH6ljsJbFi+yrMlvp0/Kb2TZGe+54CY
PfIgdL66gaG9CzLLPpZzjb3n/aC6Pe0CP5oPA75vFs08OiKzPWWOnL2+CqE9YZa5Pqs5ub1sOmw9
gWv/vofR/TzL62e96DSPPmAJZb6KBRM+5lHzvHbazrx+Ts4+TcWIvgjkGb/cIuI9OCDOPK/NEb0d
0YE+sakrPgg8sT2yJxI+cSSqvCFAqr0VzBI+ER9AvXlzgTzNxgS+SEtPPOrvnjwArOs9Q19+vVpn
Ub28BQE9PxUiuz7UYT4k+fo93bEVPjgLwL5JmeO97LqGPX5dGjs1TMO+p/UHO62I2b1p+JG+91EX
PmJX9b2zsu29CMp6vWgr3z3EAvY9MvDiPaZuxT0VqBA+mdPdPeVanL5Xl948wKu6vumBl72quwS9
9WSsvqEWJb71C2W+GTX+PZPDP74o/P09Y8kVPZ5dkD7/TKq+/sHJvURu+D3bN+W8GfxwvYePFT5Y
JfY9JgCRvD6HIj5oYAy+C8IQPiErRj636AW8gEU7Pjc/ZT7Y6oO8r3rTvcN6Rz4cBL0+RMt5vYR4
Bz6OZqc+zFeOPsIHRz7H5PW8UpeePaorXr13B8o+lE91PjIZHj5RPiS+zqlwvS7Ceb5/8aQ+EcPT
vY1kwj3UU9o9LmtMPT0esbwx6kw96bzGvWDN3z4/Yiw+mHU1viWL2z3GYB++lQRqvk3BCT9nOr49
x5cWP4LjlL5DguS7KceAPGv8ab2ulSO9CfdgPuAHWL66Si2+lUFVPDWerb1pVjO+tQS4vS95Xz1L
ThK+fwdJPaS9Sz1UnG2+KVKxvkO4Fr3Q5MO89kk/vQa+973W89c9apLTPjS1CL2iaZ69L/qvvCtK
Ur2kH529ZLFGvj55BL2eyHU+U2BBPBE5lr50kiW+KiV7PtWcRj4+YK4+Y2SSPbtNR77phto9z+Re
PaFHxDwvbIY+57epPOoCjjwy2FA9xt8HPnIc0T2xaIG75yQFvl/JmbxDq2E+Fv4zvQAXdz5pFF6+
eLfWPW0JtT3e67I9uPr9PYEvET4ZZoO9t23EPaIy9DwPO8e9OJ5MPmz+CT4yiKQ+Up8dPhaWtb5r
jwM961vsu8u65ryeYjo87QWwPMHVkD1wQxg8N0WvvfpOOT48Xgw+3NkKvlFU+z2V8w6+O3DHvYnw
3ry7lE09iXLuvDgwMD7Eoys9j8iivvKdEb7cs1G8v14PvOAZgD5UrnQ+q8eQvstJUz4//4m+yxnn
vgjNrL1Vcai+UrxnPQBBn7x0k7g9pIC7PUWUkDwrO7U9ZkSHPrL1ub5yxJI93RBmPWO/Sj3CEIQ+
BxdSPoeAOz5aK5C+7qbhPW3Ror2hBA0+57QBvcCSoL3SLZi+X6WqPZzizD1Yq5Y+vp05PrmD1DzO
Fgy+z1ihvauP6T2kFXa+PMDtvM+ztbw/jhA+BXqSPM741rxLNdY95RydvhersT7LBEi9u01kPBcg
8b2gfQS9cgTKvoqRDL6dIjY+TUAwPZS/nz0i81y+N1NSvr2bK77HnOO8FcjdPcac5D2D2zE+U9QK
PtCkar6p/J+9JDqDPaPHn75cLhW+Je8UPRVhVTycWtk9Zc0QvhYK4L3At7m8H+zvvducRT76WFW+
swf0vMUHSz17XBo9zb42vqqfFr5yhaA+KSNlvgCiGL6v5Ge+SEa2vpnsgj1GG7w9XVVgvfohMr6E
DIM+TGiFPgGMlrt33d29AaSavdgDHr53LPU9t/o1vojL2T0Ea4u+2KDAPU9/KT7wmh69JlspPAw6
z73NAe69kprVvPNfRD563jW+3d6oPpnMCj5qLiC9S/nFPTWWcr2WRdg9r3lPvuj5Mr7niyo9zo3E
vrcPozxWFVa9kKWmPjOAob2xPri+/5YkPnL/VLzwPse+g2CJPSOfDL5rA6e99AoZPY7b+z3I1kC+
N//XPLOmgj+flNG8ppbrvCM4kz1kCeq9u0LEvmZ1PL1wGwc85kE5PttSnT0pTm89RDhSPtH/Db5i
9b+7B/KqvKxVGD62Ae+9fuqqPjao+j2RX3U+8poiPuv6zD5hpJw+FVPbPl946z42vXs+0Ktivv1I
ZDzE+Zs+vPpgPvI5Zj4r1+g+AzAAvBlGnb5fUEc8wzvqvhbKHr8ocxg+TC13vXNq9L68oO0+RW0O
P1/qU75bERQ+zRxPvX9Qmr5ZFXc+AY8aP4dsPj2d/ke+ys4WPnQDWb6x+jS9qmRBuzK3Zr731vg+
kkQzvs4RHrvu6Jc94koTPe4spb5zLBa/gZ7cPXx8MD5HGPQ94ZScPswS6b2WyCo9PNQlvutBTj0Z
uCo8ezPNvTgveb7BhDg+Cc/nPU5zUb4nmeY9348rviwpcj0zDGu+Yl6lvtNWB74yJaM8EpdgPTZW
Ab4ebJu9LR2lPb1UiT5Pe2y+C577vtMRMz5FnJ2+1PwgvojZTL7VzK4+Z7iZPqOv6768C0m+ycRA
PkhCVj7fKY0+yGxHPcPsyD5xLj0+w5KwviePML+Guqs+fY5evuozSL7tg+m9wXVtvad2lb58Rjq9
H1CGPa1ahr7pQdw8LwyxPQWxPz51LTs+o75pvVkeOL5Eyzq++bG9PqDniL0EugS9rce8OSvFJD+E
XtG9Gff+PWdKt75Oa/y9YkdwvgYMKr4nhHk8T8bUPaZu5rvML8c+/bX5PFAugr63Baa+olMvveSP
7z2VFAA8Lde0PMShBr/jKRA+aUh+vVF3174Jxc+8JzQ3vVS2Sb5J7bU91sjNPd3b9j1Z04y9Exq/
PaNjGb3S8TM9nRyLvJe5Ur5k60G83xBMPjOFl772syK9vokrvXlEYD5oBkC+0TGZPf31JD4i4AK+
bXzIvRKfnb7zoaC9Dd9BvudK3byboFg96A+YvqoKJz5yI8Y9Wr1LO9oAhbyREyG9YGhovCD9g74B
Yz++Io/hPXL0Rz6hQAu8bimxPZOlj74R+kg9bpmEvOKsMT5r6v69lUWFvBZwnTx56Uu9G3OKvuHo
jD7THKE+Tc/PvZs+L72IkwI+nIARPVVoMb5AEcK+kZMBvqZM9LzJBKG9kbUrvj/Uwb1zzZ4+AyTY
PaeRuj1jEUC+0/8vPjJpVj4vnYs9oyqdvskL8b1ZZwE+vq49vbz0cr2VzN89Yhc5vLSFez7Kc729
HywyPkDIUb3QN/a9QK0DvrLEAL51IKC+ovIzvmhNZz3rg1I9v1CHPbPFVb3hZbS9U88MvkPza70W
DDY9TXYPvVLBYD56tke9oej7vkXazD0o5d89azQTPXwIWT6a+BE78aSZPY27wbyUZI8+DXIFPRnn
w76eg1y+9y9EPad3Lr3DJO49/doJPi96CT1sLdY+RyKKPrgwXzz/OMY9Gqe7vm60H7ytvuu95hHe
PR5rFb4axi2+yl8kPj2db76CfMk9twRnvoyvhT4deqU9Vna1PdVUiz4ePR29WafuvZjv4b1tRl29
glEivTfK9r2Yslu91UQlueUE/ju+hP+9LVrjvQs9ubwiYxm+9WCNuyQMTbxCDzW+mxzQu7cwp71Z
UGi+Eii2PHF/o70oRYq8/0MLPtQvfL68Lls+umk6vHzMYL6gwBS9uExZvr+xe76rdIa9him5vM18
eT3FySu+ZsFevj1pgj7Q1W87uHiGPR51IL6IzkC+Xv2/vrYrnb5tqlM7grjpPUXkhT7anOg9WcrS
PNdk9D0k/ry9YDz3PedBDj05MWe+nRBSPTDEhT4j38+91YmcvreT7D0hH3m+hIUIvv8wt7ztscs9
T6cBPYDrNL2dPJW9RQ4fu/mACz6OB729VVhOPVYoij6y2IA7+RVIvSSunLuTr7g9dsC0PaguFz1y
N4a9D8RlPb/cXrwMxOS9XCIrPeIVFj4K3+A8HL8xvZvENDzc4ok86RIAPWEXvr3wPCo9G2LrvdJ2
ob4v5n2+sKZfvf3kUL23ZsA7TXBJvshUqTzktwM+fa+vPZBnoD4kBgG+dI+5vblKvT0pTdw9whDP
PQEB3j3SIem8nPB6vkXxiL6JaX++slsCPkAfJL4/kOC52R4YPu5Ttb3r6oS7sOwevKwIUz4Lm6K+
OXgFu1YVET40MEo8OklgPuUtXL5G85Q8SS/OvAzNUL4zY4i8w8SGvUnSXT1oUnU+LtsHPXFkoj1o
rwS9XLvpvEsiEr5rnOg9gHUHvksFMr7LtCo+lHnSPXkPgj2Kd/W8TJdBPnpdxbtC1gm+QAfMPMaM
5zyCjXy+Fb27vr2Wer6EKym9WNQfPduQbr4jghu+km4MPUb47z4I5vG9lmdGvojQKD0tkhm9eoxZ
vRzzmbw+sjO+yfHXPcOQtL6h32K8RPmXvgt0EL9SJB6+d4sEPFnwiD7LZSY+osmlvFfehL3knVM+
tIAkPu3v272he8u9sz6Vu2+leT0eU/w98ROOPlSq9j25Dfw9jvydvn9Ci73d5V08LjDRPWxSUr4T
bhO+0HhiPuFXkjyukFC+VORfPcz8qj33pQY+nNGtPbfrsr1uRR09u7AEvszzTr02kWg977wvO1QN
SD6RZAw+EqrDvZEaur0nrKw9ZRMPvvPKQjxdeLq8IsQsPTtyBj4XLzg+51O2PTl5l77MUi6+cc3M
vanPSz34AoQ96tSGPl4ltjwm3wO+UjMFPhpYcLv9/WI9GOE9PZ02rL3/2hA9jxLRvRqPBj02uOE+
d3UYvn+VUz42nd28oZmoOwFw3D1fB0G9pALPu6ig2r1jYIO8CtAdvKNz2j3TFxK+b7dYvnHcJr71
OmU+Y87GvVv7CT6LiRI+k/nxvUq4gr6Dcoy9Y184PpDiD76UJhE+Zb23u03AjD3BZt2+lHPuPcNp
QT6gM+u9tvgovMyTRD7nCL0+emD7PdiCG70PI7y+b7j8vGSzD743adk9CuHkvUHZib6iUAO+hEJv
Pud6rz0UlcQ7afRyvv7D7j1nACW+of/TO9viDz0ni2a+2JK5vYD2BL40jDg++Oa/vEU/Ej7r3yK+
ouZlPlbfxj5uBvi6iaN5vuMlJj2F3IW+4gCjOjcIMDx6NWw+MKVmvmzbtTznhk8+5Y+5vXcXKz4d
qBO+JsiDvrEr+r2+NMe9osu7PvT7ATiKTJ+9N6y0vM4epD0uJ5M+cp1Lvr/htD74g728pxo4PqgQ
x77+bTu+J9bwvdpRDj7rHZq+RuPEPDY2MD6egh++tykNvJyJ9jwUnBM9wT9DPNLKRL7NngE+w8eD
PuHkTz7IUve91WUDvmpCV75oY7y9Rt9dPfkZkj4WQSM+W2ByvSBaU7xBM3k9kACVvX9fqj2okji+
tbmxvBHc3z3o6QO+t2iTPRiv+jxH7JA9FuvrPSqFj74Mvzi+vDkmvnMqFD1ysYI+vMEtvQjAc75b
+2W+AZZkPjDoPr7McB0+xXKCvj/Wz71L/+m+MgOuPS88OL5HaEU+lbvlvhqirj0UiB4+7tQAP0uO
bbra1hI+A6y8vUaLOD4NSji9CKnwvrExFr7WpQ2+9heFPo9DJT5vky+87ldiPloTTj4WsTu+UqXV
Oy7BLr137SC+T5tAviwvNz4u8zy+ze1SPhGJGT0EA4w8DcxdPXSvFT6cPT+9wfn3O8wQL7wpukc+
OYY6vaWRNzzLwjE+0DgfPGnqgDwQVkC+sSKjPBNmjD0SECM9ed8TPq8KZbxXSjc9UYIfOx1rLr1M
Rge+RlOnPKbPpD2ml669P9CBPYbTl70Y5N69wxRePeuIojzXJ2a+1UcZvUhYib1b5kA8O6EYPjsv
3T0MJe898spNvZhiE7756oa9Y/r+vca+Sb29no0+PFzxPHG1i75E1uW8AycUPEyCSb1qoE++jIFq
vjR5JDzwKGY+G4bWvZ5rvb371mE+B3A3PgTfhj5ni2c7HLomvlyYfL2M0XS+B/IAvZpuUb3LWgQ+
SPCQPWhgNz6pAWY8Zkz0vfyqAL3vkVI+lpNSvWu1MT5LVEw+ogrPPX5x/jwmhv+8Hm6OPdNKKD4W
LZI9l747PVCBur0Eque82SeWvkmcCz7MhTw8tgo9PjeuWr7Qn1E+Wl0fvhQ3Cr011Te89teFvPS3
lT1GZ4Y+jhGIveHTJr4HlF69nrbdvHBwrLwQqX88SxWePQTmjbx7Pp8+np82PBFq47yrs628tC4q
PyJcqL6KgSG9JnWgPbG8Cj+CGrW+h/6AvQQkwD3gdlS+dZ8HPpieKDzyLIe8cv2pPYnwWL6ngEe+
83chPcsgHj6Krd0+sdIzPrK8H76wV669t5KbvBTerz06ZFO8FWWPPA0KXD7i/QY+TB69OkY4FD7G
QZK+zwRGvYDrFD6/x8C83ocyvUrVgb56bI697DSsvmqvlz0QVCm9k8btPVbP6TwanZK8B8gtvrwy
HT7+QSu+up5LvYWzwryBilG97yCaOks/Ez5SsCs+vfaxveW9Sr0DA+68UEa1vMnLvDxoCgy2+kbm
PWTg9L26OKu9dnkdvR4Vx73O3YK9izR2PV+fSTu3fn6+VTcGvewwhj7Olui9qdr/PSQSQb3XYt09
aYC/PBWAFD4jRPK90ApTPqDOCz0ARnu9e1cfPdzUhD5tbMG9vuE8Ptrvk74/9969g+DYPPQSAL7m
IIk9ZQHevjkD8rrj1zE8I+sNu4QqOr6b9aa9Q0wkPmoIeT4TFqE9y5e2PWoWGTuAW6e8lG4avbdu
rr3lJAI+TaLPPap5lT2jZBK+N/k1vdxJlT1GMOI7Wp2TvmCRIz3njZC8fmiGvdA//72fjsa+sUcr
vt5Yyb59i5s9BCEaPuLJKD7ur2i+4sPKPQC+dz04Fw+9RjitPcOcej3AD9C90iB6vq0Ahr7ND38+
GscCPl1dkL2fHgq7UjLsPSEkEj5f+DI+KgmrvhBq1r2iDXu+nMovvRNrCr4bCyO927WwvhwRhb79
8n8+PsWvPWpRhz7+Uia+PkMbvsZ/vTs14W696+f5veKY5Tz4hR6+5tSCPX1itL28uQ4+MFRAvpaL
u70dPTC977/RvTWwmT6IW969tUuCvte11rsiT4m+WQewvd4dU77/RDA+cftDPvUIfj57SWu+cbRV
PifHAz5V4jq8NxEZvOF57b2Mvly+48BnvPAaabyaXnm+0uM5vmw0db65I8q9lsYCPz3FyTyFwuE+
64BqvqMMwr26/3Q8qM0uvS4xBz6gxo+9m36dvidjJj6oQKK+utHRvQv1Zz1shxo97+0RPq93wTz2
Ugq8pjLJvng3Rb3ys5C+Io99Pq5ZQD455jK+gBU2vcv1Mz4kYrM9eYmuvSt1Mr1PeX89NQ38vHnf
YT6IDJO+9z13voAc0z3HAoE+BA98vs39WL7FKkA+CRIePQaSJj4RJ/28FTOePJw4Mj9KJ1g++dsV
PvXtez2SAQO9gvYmPgw6FL7fPoK+ynZ5vtPT7j1ry789groIvVRPcr5E4/+9h3xvPbuehz1jlJK7
VeT2vZ92iT1PxLY9dpyRvaXmjj1n8+e7CJ3qPfsnFT5fNIk+eu/9vbt4tz2Fdd0874O2vZXaRD3O
/4S8K0sEPhhZkL5yuxU+Zhm2vcIGsTtneD6+4yIwvUOThj0re6s9CuWiPWnoLD5viSc9Wkw9Ps/D
hDrNOCE+nMCjPcLDoT5jDNA8gI8sPW6s/bz9PWO+TUkUvs3LXT2M+4m98stMPG1fpL0yrYK8s9UO
PgnicD7aRSY+PNTOvYGrjDzcMTS+ZbgGPmNyZT0mT2q9keUbPSIzyr3kyQK9RfocPaDYNT6tfJO7
1ulgPkhBk751mpY9I3uqPfpuL76C112960HgvU2NfD3TARq+e4ErvcwjEL4VPRa+D33sPJ2igL4E
MDO98R0zPlXkBL7jaq49qUJoPtTnGD3iuVC+ROU8PfRPtD3pEAg9rEc2viW0Lz4PR/09EWVavW9B
nTqZTHm8ckTFPbGgCL5icZ29bnBZvf160jyoL/e9jGaBPcvdUT7fX3i9hLpLPvR3Lj65IqM9Q8NK
PmEaGj4A7Bc8QxiZvTIt2r0KCcy+NYwhvW+Z4r1ufQI+QVTFvltmN77jxNq9sYcOPqmuIT4Zgb08
ove+vYVv/L2XxY++KvaMvRphsT17BM4+WtIYPvLhO759oh8+AIocvognij1/LnC+C4EwviZyujy4
ZvU9UNMIvhO/lb7r8bi9HmZAPlbLZD2nkFI+w5p9vshrYb3mzlg9BEcyPNZn+7oQLzW9yhEWvoF8
Qz4k3V8+EX2AvjgN2L3FvXw95M4SvihykT28O8c9QbuBvd+rAL3S1UK9/m8Cvr+Yl7w0Qgi9fakF
vYxYeLv3Obu9xykvvqoovb1XvaG+FzuDveaPbTtnS3y+pprDOXIjuj3aaXq+5MUfPSWpXTwGM8G8
NpwGvj/4IT2MZ1+9wpcZPBxeNz2EPBo+cX8QPtHBAL11RrS9+klDPd/Brr3lIQk+VQMdvr39zjzF
Vhk+tJfzvSjx0z7UREy+wtWXPo1bb7uFBme9vUZ9vV0s6T6VuIm+Q5B5PR+OVD54q+29dPQhPqdk
K74y0Sa9Rleqvduqfj5Suyg9L/oivVVlKr7FNzs+c693vbhgtD38nm+9PV9DPiTSQT5+eJ89w70f
vprIGb6oE2K+abIDPYviFj6Un5o9ijQEPqfdqT1JQ8U8/vc7vTGBFD7ELS++cT5zPWquiD3f1BK7
S1nyvBEkJj45kYq+JFtpvmlLnL7uw4q98AaJPWtPRj53y0k+ylW6vUN0zTyujZY93cOBvfFYsr5D
0qQ9wnIGvkwZJL5lW/W90xgfvv1H+T0UzaO9vm5fPbeMdL3HpZM+GUtlvegGDL6XHTO+qsUBvimg
uL0LWB8+zY69PWOUyj71hYK9LZoBvUPwAj6gJom+qTXUvAhXhb6UM7g91RdTPLbYrbxbqjC+IBB0
vjny0T5jRxC+QJn9uzYaNL0aJIw942UqPks1TDzmFeA+KMRlvhckHL7aHJa+iLUCPVMh073A4JK+
4C9Xvh0nwb3IgAi/itMKvQFVfb7rBy8+b5QpvkTsVj19VBi+bPaevQnMgr4LV4u+/7ZvPU2bET1X
WNc9/cCCPBl2qb0N2Tc+kQvDPI6Jqjym2o695TI1vr+Bdb4/UT09FUMKPlXmRL6h7GY+7XqgPZk0
lr5ogKa9+J2MvToOoT4z3O493ZqiO7DeYb59WE++VriMvEe7Gb5ZZ2M97hdbPka2UrvNKbW+1Cbi
vkPjYL4H2HC+SDa8vTp9Dz4KiL6+dsEJvmU88b7vsPA9/Z08Pn7ksD1Xnpu+tXrHPXnx0j1tRw09
IUEmPko8Qr6PCW893uj1PaMgxT2hu4A+QMSIPaFvET2eItQ9bkddPcv35rzAdwg9xT9kPb/lST5K
xa69j4aCvQD2Sr1fMvG9GQP8vhGG7j05H+m+xRlOvUm4gjz3o/O9fFs/Pdn9gL3aDwQ+wfaYPLl9
ob1XxCG90QiyvXV4Hb7l4N29aipCPWrUEj6k1jY+G3f8PS0TQz4lh329lCX/vTzGGDw+2S69WCud
PYjK4rzFAKI9RuLgvHeUDr6+98A8ZolkPvW9tL34A/a9Ew43PLAHDb7r6MI9EQjDPTPKPj4DMyW+
VIiovLvnKb6Q8Hk8oYjwvcHf+L3d6Jw8DhXlPCFDoD5Hjm6+k+Z1vbifoz3M2Rw+LQ3cPDzeR745
aOE8jAUxPIJB+D2/loy+Llc4vp5FjL5COEA+VN7qPTI40D1jgaC9LKyjvYvp6T3ij0M+p3zNPQ5M
jr1jnG69QVAUPjV8jr7GKEG+bXiFvn/ouj5G+Jk+5IeOPeZXNL5RJYs+RTuUvjx1d7ymY3o+mGCO
Pl4Qa750dcS8BZm+vk+Kw7wsa4Q9vcSTPV0/fr0YD/K9iORjPs/u67ziBey96lbaPmNADj6uCVE+
00TDvbjJkj3Dla+8kzfZPrQXJz2QK1m9AQRoviDarz185mg+lRqevHEwZT0tDOS96JI7Pjfi2z2i
+sQ9EB9FvSzY4j0wJAE8P8mePeK3WjzTvVC+Wpk9vcoECL7Heos9QSl1PhxWpT0vbx89VzQbvqr0
Rj0pMVi9Fx2CPXF/iLzZVvo8qwJ4vfbxWL0Lr4+9Ekx7vThdyT0SpWW9M8SAvSkgMD73GCS++y/i
vFmoXz4eNh67lYBUuePd7z0QSm29eIMPPoP6Cb74/32+r0bRPag5jj16PDc8o3MMvuZeRj4Dd+I8
kqAnPbxPszyIjlu+hO+CPU6yyjyJ34G6kkZoPT3RtD6O7zG+ajASPm72ur20Vsc9tDCMvofU671o
EZg76UanPaWaKj1ciry9jleuvSUhbr2thnk9fq8tvknKfr5tsCk9XH+CPn4JTT2a7rK+pamWvPLZ
PDmj1sS+9BKsPp8Nw72HhvI9mOxqvvwuYr0U/Nm9tMbLPZf9NL12yWS9hsQMPoC6qT0A7kY9MLB4
vWxVAD9o7A4+xYWGPFnJXb4cnPO9bH2fvZo4Kz4jePs9vO2Hu78Zcz6TNGO+zog5vgFDvz26Z6M9
HWFmPu5nqTs2oRI84bsEPVoebb29RCi+Zs7wOyke5rzkZZI+u2pWvuXXjDsNPli9DEJTvmBsg76L
+Xc9lsVpvsxKfb7wM7a5ZxdNvZfYEb6Azpk7snWePU7fBb6UxdK9qFEWPnNEOr7VJrE803tPPmPx
rj4f7Q0+Rt8FvTd2Kj7Agba9DJbkvQhvQr6Swhq+j9ESPbVTPr2JHdS9lBW4PsW6o7429VE+tNHo
PqtUNLwSWuA9sNftvqP2MT1UKOS90OcsPpBQYD6uaas8kKnKPQJFTT64iA4+M6GRvQZ2T729idw9
xmkCvs3lw73g/Uk9NwuRPmBDOjyvoJs+OGiIPfYaxjwX1Fe+vsMuvk8qkL5KBZc9f8WIvXQPRL1c
scI+DMErvuqFQLzlRJA+tZcgvTJPLDsqBa6+N5JHPoBZjD2u+gS9HHBYvubAcDwYECm9Tx6hvnqG
Er+fmHy+E6MHPvrGFz0rkbm8SdHNPZn3H778xMa8u3BpPcsafT0MAUy9bqKVvWZ7HbtkR8S+1y6Y
Pe9BCT3J6kA868mGPky8672NBa88cdgTvkX7Zzz/dTs9oQ//vHKzJ75SzP+9wwZHPfTeCj44pre9
q5LvPanrubwfhim+liSVvRwFir1N08q9KcPdPrsqyb13msQ9C0BEvkZPRr4kt+C+ZpwFPwAPVz11
6gG+h40LPt8ebTyQa1o9XB0NPpZUjb5tKIW9wycFPhRKA71Mi5W+jSGiPjVRYj3DwlC9hwiGPVoF
lT4s6SA+61vWvlPkED7quGO9s5pavbbPVj1zuza9Cq9NvX1VBL58e6i9QR66PVCTfL2kU3c8BuWf
vBh0Vb7erYw92ikOPcSiuD2Bu487RK2HPvQRmT1Iw7g8O0unPb0uYr5cP1Y9sUyoPrBnIzz8Src8
l/IjvXg3o75ESne+dfqevkub8j1PzIc+o40DPocm07s8P8Y8vRc6vu/4z712vcm9ZBUSP1DCwD4Q
cu69/E3TvTNNCr4O9Zc9QgXxvaLe8bzLVGK+OA5GPOJGqTx+KyM9vidVPPVn/L1YqeQ+OSkCPkv7
ej2UV3e9F632PViJ4T3wouE8AuOzPDhrar3uH4W+TK+FPZDw0714ROW9CxAKvvCSij6fLro8kzEI
vTi8gb5nl189/8kjPjRTCr7CqOs9TUXOPux/LL4ZyjI+hEnKvVuKob3MhpA+631evrE3Tb1//Au+
s7jUPQmPID4QZAE965OOvdph2r6H7o++WeVbPrnN77y0ugi96/0ePud6qj3pa5m+gNeEPKB8+D2Y
OoI8z/EnvhJBKTzq2Hy7KhKHvtT2Qz629528o0JqvZlEvb2tL+U+DsxOPvODMz7aani+KwhlPXt8
WT1QYLS781+jvHcSDT3UvGo+63GQvHDubL2mHBa+Zt8gPpuHnD7kj0k+/qWaPBALBj7HRTY93pQc
PMKIHr6JHHw87FEYPpapsr2T0Ce+hMvPvMR1pT1qv6C+rXwKPhTULL7V9vK9u4aQvsTp6j3jJMI+
f8PPvowlNL5MKVg++LM2PtaforzdEUa+cOTxPl0pxD4caj4+pTagPVtaab7GUK++tZTHPeVXs75S
kV8+2AMZPl7rRb7e5RK+zkXkPmBF6D4QcKi8ZUm3vtZuoz04mQc+Pi5fPZQWpT7C0ZU+qwmCvhoH
ID59GQC+4UJiveUwd734RvS9IGkpvDHUGz7tvKy+3oEVPrmbNj18OlK+0IegvauhMr5C9AA+5QvU
PQRkhL7tNi+8ZKUwvn7jY76EH08+22iuvTN2az4E2Eq+xEesPQHJIT1YHoi9viVJvaF2PTwR8Zw8
U8sDPjZKOb7fpRg9D9pwPr3QuT0wqgE7rMH0PXf3hr5zHpi+4IMmvsxqI7yVpQS+omEDPNOggr2Q
Bje+EpXuPfTePj4B7aG90/jyPZHWHr6JJSk+0NG1PdJ9xL3AWfA8Pe8Tvnk/mL01+Du9OGL9PcBy
Sz0RIJw9LYPQPqtcvTwIgI09PxDiPR+6Fz0TOY++7NsAvvhs27wCpag9CjW0vRqZIL4c6Le8mNM0
PT5fRbvXzXM8OcSPPvLJDb5JoIs+24xOPhMYRT0yq/A81cAePqJD9D1XVR6+PXEIvh/0eT1rgQ8+
AXS2PnfT6D3WeMY9uvjRNwcBgj2VkxC+pwq2vtTp/72oiG0+3pbhu/XSmTtBYKs9Ze9NvcTUTr2v
CSI+QHxzvJgjqj2kHum92JmxvW+Cdj4cX6A8IpzmvJPKib3e9KS9SzYyvcJFkD14lcU9fd2MPR+p
G73RMS0+6eW2vTP0Ej5P+2S+rt0zPefTqr1pblu9Xsp3vgKQkTzolQy99VMcPm/pqj0vbBW8BhAw
PZcpAj2VaRM+dUbuPWX+lL5cF869FByYva9zuj0KIh++EtgyPVOfvDwTXNI+y1cgPkyauD6p4dC9
qTEBv3jEZT1ZK9W9xMFSvVLIeD26+8w9o7nUPRfPOL4OE7S+7E5sPTUcBL4Vrog+73FHvi+m1L3l
bTE+P42DPpslnT1eQBQ9NumCPYwCYz7AF8u9/8UrvjSfo76T9mC98ZMxPp0A7b3jOIk9D3QaPXF+
nz1OSXK8XO62PZexQD6tk3Y+BGh1PTP97T2qVGo7MsQ3PalGuL6RClk9YWGoPesywz10xai7qSVg
Pa3SN74DVYM7Lncdvg7BLb5iUqq9Qs/8vO4+Xr3Vg469OuYlvviGp76CPUu+1iCKvSICnb5ToYQ+
ivDRvGoDLj4cwKG+Hz2Mve38kD2QZpe999IBvWtmiD0KkJq81p+ePhy7S74ZxAo++Y4ivnPXbDyl
pRe9KriRvgCyPb0d7h4+oB44vv4hWj2W69K+fVRLPlijFDwpCZG6NCeRPparDr1FRzs+XREmvhDo
jr2AVQ4+K8McvsY9+T0tItO+uF1QPnEDWD1HUD6+8126PGH3274oKM09CdWDPC4WRbsxebE9Re4s
vpcQx70GDBK+9HIuvXVabr5SAOs9P6MBvqARLr5f1Tk9D1DNPUPw4j0eOnS9SOrpvCe4xD5Xj6w8
wGwlPs93fj0si7M8jxWoPl7Am76q1a+94HKePYNXOb1D8gk+Qmpyuy6sJDw15n0+pghHvmZqfb04
vR+9TNTXvCXwHj4quzo9kQVCPukbnj3WB2g9WDF4vb38zT3Tx0W+IBRYvbQheT10E408XtiQvX7D
Qr6/k8q9UISRPZipzL07Xwm+PSZ6O1wOer7JepQ8jGSOPV5XvTwyq3++W8cxPSfObT78ars9X2UT
PHr7ib1ezry9Spa+PS2Hmb3lx6c9rFHEvUuaqTx6WYe9IKVCvi7TjT5B5R09O2+DvquXqrteFWA8
PAIAPoGrej3q2Gs+mvG5PbJHkT2dz6K+7TqSvS24Hj5VRoA+yG6MOwiX9j3EUha+nV/cPW7dir5Y
40i9oi4mPRLAaD7I45m+lE87vh7rVr7q4Ug+EaxUvrYSML7HnS4+xpSQPptWqD15KuW8IIcUOlJU
fbxB+k++4Vjyvb3AaT7uOUq99oQ1vq8FHj6+lRI7+zXsPGO0Ur2+jYi9hxnsvVOa/j0ijIM9+WaE
PupmuzyNZrQ9UlPgvbGpgD0pxCI9KBaBPJNBmT0oTgY92wGBPmeO/zyUxcE9kV+3ui5nFT3+xrQ3
J5S6PUR+wb0+skc9B7OtvTQYyL1fdGM93VQIPsTIaj49c1O9aFKlvmf4GLyaqDY+9FFhPlE9G759
1L49xXPCvdO05z2H2YW9qIhGPCxg/r1K8aI9SnABvkW0Mr4LxQ0+0w8nvtigG77/M7m9Kjn7ukak
6T2bT8s9aBLDvcw6ubxJWAi9AilUvqmbjrsnMvq9BZYDvPit1jwPikG9r+K0PYAnkz0TgOE99ORy
uq2SFz4/+w49pDVUPcCcML0v+l6+CMuovSRpNz6C8jE+7YV9vO2Pjz5hAZk9GcS4PS/WbD69Ckg9
gNFHvqTXBr7f19o9OK3bPb4AOr1yZ5I+/ZX6PDKChb1uNgw+cZSrvZtLv73TMDW90Y5tPjSBd7wF
NoE9ucLFOy47U75V5BI9ul9qvqM+fL5z7FE+Hp05PtRvmzwYEwM90IsaPpHK8z1ENIC8ZBnzPWvm
oL7KGXc+19bzPHEg6D2I8Aq/tGCovHHZEj3pgJk+pyMcvVUPMT1xICO+wlQzPVN2pzxW8x48A5gE
vkOpAb6tx4o80J06vi21q70Usjm+xSh8vRdhez6YyBM8bT3DPQp6wTzWpsa9sD2qPHRjUrz66sW8
OKaMvmITZb7ecki+7rEkO91PTj6V6Ly9ip9xvcpX2j0rjb08OkJtvQCoOrz9nXe8mnKiPfdjVL35
Hna9IZ7aPLKu8DuZWzu9k3E4vXauK7wSW8K9ZjdwPdpyiz3HIbi9nBbYvVgfsD1rCQA++fE7viZs
AL57qlI66iFsPIOnDz5+lzu9Ye0APnHPTz2HkY6+haggPlvoMz7XRZS+5gnyvorDYz3LDTG+sDV/
volNVj1Vz1++nIuLvQzgHr7SUJC+5mMBvmbH/z1bHhQ+MX+6PCdQrr1j8yy+dx0Nu9ETsb4dqKi+
FlyTPQgAgT0ik/E96on4uxGFsT3oQSk+v8UNvhsTMT4OjQS/2DcAPtfNCr6M9i++fnLbO4Tk5Txn
T+09mRsCPI/6eb3MOx29A9KOvXmeIT4M2pa6Lxj0OnBVrjr0AQs+tGpDvUieS7we1NQ9QAgIvRpC
fr06zYa8iNiGPTpyrT3htZ69+9d2vcl1QD566O68I1ucPV5RiL7SMtQ8b/ivvfY9JD0gHNq9hIdc
vl7ieD6inWQ94MoXPh24k700JYO+rSAkvktUCr3Z/ci8/YqqPDnujL5Vc529D66uvNBuyb3w1ro8
domVvRrP4L2qmC28BC7HPX+Yrr7QibK+tt/Vvs3B7zztFvm6BG8bPcFHX75zo1I+t/VpvZbZo76+
QzY+sUACPku1xb61mRs9Lr/rPEOejz3jfaQ94us9Pge7bD4FHjG8PpTHPRLnQb6DCDg9+zUDPPyc
Ur18MGq+4QYHvU6ipz4ImaC9/dMRPcHvOj02DDq9r9CwvfzdvT2/b3i9eLoXvsdpJj4fm2g87qPA
PbYKlz6n15K+tLDuPQplrT2fVaO9bqO0vlY1sz0HESA9NECpvcUOuT2JySs93R2Tvd5iIb6zwEc+
nE4qPm6Qg70hvhC+DTdevvO+RLyTsY0+c7gevxNkxD6saiS+X6cOvlyGzj1Pm5c9mC8HPpYlLL4z
8FA+TlUPPZHbgj6Bm208we2bvCZzyr3HHWw+qcHBvGm+d77myMq8Th9Gvb3rND6/zQA97Y5EvjF4
OD0ks7a9+bU/PICEFD7ub+g9nsClPPtY0TznKew9SHT+vNj/1T3mQWo9TdRzvUpWlT7u+Ie93kAU
vlhfqz5cmGW+msOMvfHo7764rGs9o4RlvK1uIboJDSc91/0FPgIOFL0Kvt4+3nqQvri5Tr6P3xM+
/fmVvVQLTzwSLFu87L1BPmrPNr562GC8jqG7O9q2l77YDxg+hg6QvfxXoD4VyZU89GisPffTJr30
B6y+QXZLvd6EZ74veTA+1CYJvpoTcj3qjdW9BnG+vdSwLD7WyHG9lJwIvir8Hb0AGYy8+1bZveNy
RD6VxYw+RSYLPvrqIL2feBK+R3f3Pb+whD7s7AI/9/H2vcGTpT5yLEe92lYMPIwatr6YZQc+/Hyo
Pu6RR73jrnQ9U2BuvilTUL5jqJW+M/myvnUMDz3fU9Q72cl+vUYKpL0Zb+a9G+KvPtyO6Tw8gZ0+
qjsCvoHwCj5ebOY73Ki8vKLqeT02Bns+SCCGvt1vWL0D/aa95Jc3vpOEDj4SZje+LFTtPQ0ozL2T
s0++bv7ovOTfez5BmLG9YiiQvJyygj4cbEU9XmtGvp/1aT6iOEA+lWjmvWwonDzkpA4+sOp3vhKl
STwqQOW90BnVPTOJlL3cp7A9Kt8qPFMyeT3ciaS9AREAvMqwkzzAfQw+tYcVPVh+S76ml/M8MK5K
PkU3gL5KBJC9aKkfPAdIGzp+XNQ9+/VfPpvVBb4talG9eQkevqp9kT0Q2kW+ENdLvkTGbb2Xrty9
+S7CPVDwzD7bbDi9CFn6PbQB4D120SG+WgxpPhfHor046Vc9+9kTvo++g77GtEE9HTuGPmnq7D0P
qAi+t0w9O37dgD67XjS8m19fvfpkbb3eQ2q+nNb+PUlcU7490uq7b5KbPf65KD2kvfo9k50jPqbo
4b2O5gG+7AoDvxITEb6TRkC+9WGiPEeGhr1f7/I9ZugfvjOf070ypxe+Z9m2viYoDL7d3n08QAZp
vVYTk720BwC+WTsnvh6Fez6w1xk+mntWPd07Ib4+G/u93QGtPASNQTzMn+Y8IBqYPfKXgj7f5y0+
dS85vjhUWb510tc99B/Qva7etD0CplG9tDmKPDUpW77J+y49j32ZvuP0Lr6xHLc9CE91vrNU3D7Y
vvO8xq2yvZQjg75ooiM+Qrl5PaPJn7xtYt881hXlPauDz70x6Qw++p5ZvYzYmz2ZIBQ9VwaqvTwA
Ezr+C5w+5Q1FPAjXpL008gk+KwSGu5fSBD2zs7i9wcCMPvmWCL0AwYG9iaitvdRyJbzigHi+Go6U
vQcmrb7GAVG9wPnovMqxk77BmKg8lNSfPcTS1b3MQqc8qstbvR+Rjj6s2YW+R8lgvvXmEj1/BYQ9
ZAtOvrlvBz1y6/89cjgTvcumWT6HpZw8b6ORvnddSD2OANg91rlrPUSi3b1zSAk+yh8ZvcnNq77R
OoY+HGPyvXu6Tb6GtOO9AFIMPr3kcb6/BY8+sWKNvKFfAL6Mpbu9Wb2nPiNWQz0TfMI9oNOdPfuy
Vb3CPVG+w6cGPqjaXT3p/pq+POdcvOvz8r3Jt5K9WOElvYrhm7152a0+TAvAvX/4pz4lJTu+QWw8
vfaRFTvx9JK+Oy/MPWyhBT2kuhm+7xDxvIN+qz4F6ma+QrJRPR9GSj78c8K+fNDdPEKvqD0g7rG+
pDykPsXbjL7EFCW+a+AlvgIppL3XVp+9Em0Uvvd2EL6Stbc9YWn/PnoHAL1l0ec99AH2PUHWbDz4
zB27ZflHPSpDjrmDx/09DntfPp53Kz0vWYM+K+jhPPnZpbzgPvy9Ip47vssmab7JJlg+1xn1vW5h
OT6fkq+8+guCPU1/3z0A0Qe+kcaqPQEF5T54ASa+aBb/udDCrD2Nyoq9cOURPl00uL0j6CO9YSQ+
PlhPZz1q33g9M5VxvRh9tb2Gkti9r0+ku5/QLL75a/s9+ANrvbk8FjyDPBs+zz+EvWf7Rr72rmK9
mEvjO5G/9z0dNwI+vaatPn3xQz6sA328p+y/PA+4Pr5kz+W9c67SPa2Jsz3cHok+TGlVvfrbtb3c
UBE+l0gVvj5ndLy93oo+wRSXPfp7lTxC9bc86mCavVWn1r2k3QQ9Ti3sPWcS0zxWuTY8BzYVPjjQ
DL5hQww+0o4Rvr4B3rstAcm8eMIIvglTBj4virU9X1bQPboBRL7JYyM80mKYvqBdYb1Kr9m9QPeK
vN3y1jzShUq9WMYPvAdIx7xxcrU7y6FAPorQtDzymIi9qny+PCWtHT4Rs9C9NnMSvRgrhL2M0XO7
fvImPWvfsz32JC89gHcnvstRcz7+iwK+MxaPvlx8m70vt6U9fnsVvS+tMr4ALwg+icdGviInCb6i
7Py9ExEnPAWK+j1YSC49ykk6vt1zNz4H0qy+VdSMPW0yrLzz/hI+ffBqPnQSsL1dvXM+rf0gvsZp
4z6WK+296NIavioMcr61iuq+p0P8PgAlEj2irgW+8rfEvdIhHT7YW4s+knMPvgQX/bymBVa+4Tp1
vp7NqD3lOd2+0/9PvWzYfL2BMpI+/jsGPoGDML6ZpBG+olZSPZU2cb4HDCo9pDDbvpY8hDsjtTK9
ee2wPT7MBT1wmE29NgyUPkI057vlc5k+1D8YPtmuoT0Y8b49cXAWPs6C5L5kixM+VQnuvcBrlT1l
y1i9FOitvBlbzz5AclO8ZYqKPlSH7TzmMxy+bTqLvosr/D2V23E9WeaQPcPzUz1EU3E9SQeXvowm
AD5y+GA8k6c9voprRT5RHia+IG0xvlfxE7+Rrdg9nA7evgGArD4vKrI9zOKGPmHcz7tY/949awdG
Pe5FQb638YW+lTWXPeMQ2D7WumE+5Nx2vfVItr04EOc96ZWLvtk6gj7NRwa+ze40PrymED6bjCy+
EgVCvWDXxj0IoAU+KxCRPiGJKT723I89SnOlPjOYxz0VGp890gPQvmusDb9JdQs9vzYwPnF9xD2q
DMs82w2cvpdMcD4KTws9zyCrvQwRKr472V69Q/MWPSA4GT4kpUw+SLemtxKxVr2pkls+qCeevWl6
oL47cx29tuIHvUkb+ryzGkK98UpZuy7XQj6JpJa93AQXvXq1bj3zozE+9UjOvPFuGj5+3SI+D/nS
vXse6T1VIx091C65PfAgiL4Akza+I1ugvdFPJr3Bkwo+RO4+vmOtXr5waFs+SGl3PWYvDT6LPme+
2lDEPZG03D0Y+XW9lTjyvBknUjwYKke9rKXWvZzo6jzRwQc+SXM/PqyyQT4xCgw9IeRQvbn7OL5d
cPw8hODku01oPb2vfIO+LZY+vCheQ73bI3I+V4dePOsFzD1H22Q9BwSNvSUEkb2QvUg+RPhPvYRl
P77JHI49m8Q/vGv8jrwioXE9hPe8vaeEEz5ItQG+kAg3vimMm7x5+yU9B++MPVGnEj4Hi8W92m0K
vkqoxT7vU048C+KevVSiKr44CLI88a0EPjqaYT141l6+qEEkvRYKIb6UuHO7yOCDPhXDsz1xEm69
2b8cvSVRdb7TiIe+jhcTvctqSrya1u0961QJvQxo/j3VeEu+BYXfPPPsez0rC4s9hPp7vdZnmb4M
+Q0+bBrqvR2B5711TrM9VgDsvPIYIL6rfvW9AHJvPcU1PD3mQT6+XrB3PesRdr70Rdy9ex3uPC7L
4j1yQRE/XbcGvYpIf77pC6w9wrYkvnUY6b0q7Zi+OJoqvgLsmDygggi+lXoBvmeHkr1EFjQ+m+Pq
vFiuB73kYZ285NLJPQzyzL6hbMW9MHXjPGQngL4RWZc+5X5NPU2K2T2q2GK93dOyunUW+jqR/la+
r8iovuyCKL37P6e9fpYovjG5mTwt3ii8oskfPdbcmD06N329koyDPk+boL7gdhE/qmpkPggwjTyV
bdw96owFPUPpwbwJfQw+OS5mvmqAMj10LVu9kSD4vq4tLzzenNS9VZD7vRICwr2SGJ2+M1Mjvl/a
S7yij8G+Vf+2viVEjLvSFcm9bd1SPs7d3L3+pK++zdnXvSh4KT2GapY9km8WPrnwk76/no8+B8tI
vhph774024g97MYuvUiZ8z3mITg+/6iJvUepYD4iNSo9STBUvY1aR74i51m9jOQ5PveckLxOv6c+
PJhIvkKKwz1rDwa+pn4avzjppT0kjje+tuYfv3thpj41xH2+uRRhPtihND0k8nO+TFCmvWKiiT2t
yE69Wy/oPeJ8J7xQ6Dm9CsvcPKyoojwY7jI+GUKMPZOajLxsz5g+9dADPU05VL7ig2K+CvGrvd0i
BL0OEKu7lXZEvkR4Njxn1ba+KzQBvaiRB70K70Q+kAsCPsY/67vVOBC+hlDxPYQAmD0YjNc95/Zv
vhrzEr5iNBe+7t3AvWIRSr4DmWq+umNXvBke5j29AsC+JO0MPp7UmTzFHnk+B5IGPrS3OTybLYq+
+HdQPtHSbD4CQOy9APubPsiG474Q8m4+MmJwvgOcg74Zr0q+ibGFvMTE8D2rrTO8SeSVvgvOFL1X
GLQ+bIgpvQyWVr213fy9UE+LO7dFLL5r41E+qG0MP/Z+kL6YINy9vaixvj58tj7c/EO8bAjxOja4
sT1BmT4+1YTRvdtMQD48/TI+pfShPdLZnb3/tVK9pnxuvdSKDz7/w2S9yHg6PVOKU70P7SM9Wmyd
PtuZX76zlqQ9QRWmvZULQr4qmfc9oMITPW5kGT5F1g084x8RPzhMHb8YJFU9YBtDveosbT08tOy8
sPXqvZrIGb6JYJO+pwUJvovjNT6O45C9YDW/uhDGS742IIi9jqr9vbQwWTy6Cwc+rVg8P/DWyD3R
uQO+a4kTvb2sjL44jsG7WADhPcSsEj4UUAg8f9wWvjp+Dj6LLnu9fVYkvvOqPzt/wvC9gFJ3vQRB
pb6RWbW9hun0PITJCz5R4BI9h1cfvaJSgr2Un9k8o2+QPUQB3j5g0La+7aJWPu1tbjuBS1c+z2Na
Pc5GaL2YeLg9Vvb6vaGOID1iYUS+nu+6vK1HO74bW5o9GmVZPvd2LL1nTXm9AgWhvLMSOD3KvRy+
P5Wpva3nK77jp3e96FI5PkXRhL4ThW69aXHePcI87j3/AVQ+oszXPCPcbb6Hq7S9GuE2PgDfzT1V
rke+1a7nPKCLB707kBC+gylJO3LieD1pL3e9lUgBPjfRBb4Bc0m8N3YTvui/0r3rH4q+dM+kPWLu
Db1IAbm95sLkPb9ukDv17E4+lbqgveizuL7OobE+C1iUPUgw/L3GevE5I3nRPSf3Br4jYg++0WwL
Pt64cr7p/ce8xJQ7vZe/JL7z2Bs+tZHKPbW75b0Far69tkAbvgdTg70BRzS+wsQKPIjvm72TAfs9
dfpgPiEE8jzsuMW9MLfQvWz/pD2M4Pu8T+2lPvrxKr5RKIQ9LNbuvSKSPb23LxO+3ICXPC0Lsz2f
GZC9MCvUvoqkdr2ZBas91F7bPQH3pT5CTiC9Oc/1PdWyfT4TD7+9Cr9wPeAITD1NOac+EPcVPeB+
Rjw6CY89x6VdvWvmJb4WzXQ9W3YzPpJDCb22KdO9wmSbPHmlb7x6Tf49IMWuPRpwGD4VcqK9CpaP
PkKEJL7HAVu++TYnPeKOMr56BJ28ltZmPlWyNT4B4Tk9PfQuvmnmnTxCBoI+1EsqvfY7Ej/nRKK9
NVlfPmI7L74IlHa9/ZQLPbytdb67zkU+LAmovFGCpztiiG89CafcPedNer5VBx++ppiKvfrJyT3B
93c7YbVIO/SOtjx0NrW8JSMkPfThVz58YmY7Sb71PS1VhjmpYBu+i8B2vcDIozq3Dwg+CmONPlp5
Vj7W+pk8wRxPPQeeLL770bk9AwUfvp6kEb4pYSA+1UGTPHAMh74+TLo+dllAPaGHwj7mcYm++uC3
vSYVlD5IY+u9un92Phml7zxqlUk9aoGgvbKce755FoM+ndu4vV2t1zw8LpG+cc0/PfEGGT1uQgk+
Hfh+vpwG0DxEi1y9zyEtPDkYCb6rgIS+9zALPtX2+j2PN+m81jlGPhHUQDx91ye8SAYAPqfqtz1w
hC08Z02xvXL2q73Edgc+04UaPvbrMr5l/sy9ENqlOz4aDj5d4LG8cUC3vgyP8r1QyMu9+1w3vRn0
NLxFo6E9gtNPvYof0T1FibU8CtAFPZxLJD2xf5G9c2DBPSZA+jziy7I+N5aevkpIsL3CMR49cRy0
vka4FL7kKE+9kRMgvqBGIr6hmSM+yVdovdQ02z0COZA9XSgAvkqVKj7OWQs9+KyIPo6Xu764kyY+
vkZgvmwP1r3W9ei9FmGdvKWtMj7LOSK77n96PdY7IT5jJLm9/UzTvUnul74/wtY80xRlPibcfT0g
yNk9bJVXPMGqPj7byOW8kxwrvnJZkT7/AJI9uNbLPWVjUjyug9o9LbdvPrMvpj1eXo+9IiVCvYnV
G71HEAI8iaeFO4Q0E760bFc+7xPdPjLL3j0P6yE+QpPduzzm9T2A1yG+KF0XPtFt/b59Y/S98lAI
vkk2pTtwIu29+yfCvSWXib73ILy+giQPP92k4r2xhvc9UeZPPe/3zD6quas+XLzLPDHuZL7vINE8
AIE1PQYAB76eiXg8V/INvs+bRz6sABg+PnrzvQ4jQD4/Ek2+PeigvS6XSz5IHZM8+R0LPtXSYz4W
T0w+Sh89Psnq27zmGOi9PzZXPXbBSb20Y2I+2jOmPXJAbz6aaBs+t+XYPYVYIz6ci649S92YvfYX
Lr6BK2+8HyMfvibPo77Uv0K+VYeqPTIW9L16fAk/58umPccMNT601nk+l2+MvXbMo73i8h69/0AR
vif4Bb5c0SU+sjpaPXVjCr7+vxk+dbY9vZge+T0RdN28jzIqPi4Ds70giCQ/kcHyvi2e6D70N4M+
3+2GPgovPL0DYCY+Lg3pOzLrI76X0s29o3ppvvEOWTs3gmC+0LFePnDrBD4FjTg+rzAVvvRwHb7W
qwU9tmhUvoaKvbzc8AW+bGMNvhlugb6+cPI9m2lRPWrvxD13ea+9d58ePvVlhLxvnjw+wBFWPkn+
0z7pXlM9f2U+PvNsMr5kbr2+DhFTvjzmwT1Ke7G78BvRPpiST77et9Y9cGohPzIXhz4NTKs9+wRj
vkNBlz3glvu9vTBFPX5An77twsS9DK0iPk6OVr6/R/o8WKAVPdPPNzzOKho9Y+moPLCKtDqiSC09
FCXUvZvQZz3gaKA+hQCCPbpbV75XfCO+rtwmvYInZrxyPzI+htPfvGk037x4wgC+rbb0vRRDcj67
+A4+O3ovPsGrw7kL8Sm+riUkvQEqrT2iR4g8EskoPFfHir6P1B2+zgAsvk+ZRz6ATk49jg02vkst
2D37RJk+xN43viHTKL51WH69ZoHrve2NEb0osVi+CZ1ZPrvvbz35+WG9gRrXOgTQcj3akym+DkzM
vRztET5UOyo+ehLYO6GY973hbIA+4Y2wPd+jGrz7tJw89xyWPOn9Hz77+zS9DZ6wPTHt6ru9jpI+
41QlvAM8N7scrqq9LM1Pviyv0rwt+gi9SDLqvFuA1z3RQFG+DJUmviwovD0vO0e9fl1QvnzR7j2d
SDQ+fc8Uvv0/grwxupQ+aDdAvhQsJT0R9tu9A2iBvVnAIT7/J6K9VOywvTNGlb3ANFS+EdOzvcp3
gb432ck9Zdmovfkhbj2N556+Gg2IvsVrjb0kbpA9Gu6ePfN02L4JroS+WI8QuwwD3L3kTIK9nYPZ
vf7B5rrkvco+qk2+PvhsCD6I2G6+rw3BPXvtnT5tPdu9jdjIvHPyxb2VYUq9kR+EPRGv7z3rN64+
zR44PSUc4bvfkpA89LcuPvgrvL1ehmW9Nwelvaltvz7O+BY+O0ZAPVTkd74aYOE9/qbyvpYz0z21
kzM+2uPgPg2V87xrrNc8yx7bvaTMfL4jYsY9t6o/PmH6rbq0K2U+XD8Mvjr/Djw/776+E26RPp8j
2jwvtAQ/mv5AOxxAlz6+tPo83hgtPgb7LD4DOF898EYLvkD1173aICq+kgKFPr+rVL4HRk8+2hcT
PTwivz1i1iI/NBWjPdj4aL1sRXC+mKikPT0J5ztpihA+bLdFvZSV6b0T+me+pjuOvssggzy4RTO8
DWbWvn6aAL/wCas+nOEVvtzd5r5Vpda8PsQgPgCZ6T5qI0a9qiI1PYIcAz4bExO9eU2vPYYqiz40
4Cq+md/MPvGQDz3BBmG8k/wcvp6UMD5bAYC9FrpcPsQQRr61K4S7Zv5Avnlth77+t5c98aQ6vndg
SD680jI9nn6NvN6o670BIMo9qF1mvjJnvTytkQi+mtt6PZjEwT2fdyk9p7mAPe/+Cr32CBm+ZnMF
v/k5dDzPwrs9Y8AZvqt6pjyXKtK8j3nHvXuJpL4mQmy61uAfvuzo7jyaLZQ8LIt7viV2dj58bmi9
/xSJPWDVIj4gNTe+VIxPPqcAaL5QSwMELQAAAAAAAAAhAFRLyVn//////////w4AFAB3aG9sZV9i
aWFzLm5weQEAEADAAQAAAAAAAMABAAAAAAAAk05VTVBZAQB2AHsnZGVzY3InOiAnPGY0JywgJ2Zv
cnRyYW5fb3JkZXInOiBGYWxzZSwgJ3NoYXBlJzogKDgwLCAxKSwgfSAgICAgICAgICAgICAgICAg
ICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIAoGB+i9wYWevmSl7z71IIo+
Hvohv/+UiD5lRxQ/E1EBv10V274TG9Q+ecwdvtOYrD6uNOW7RhHHPou3dj6KTps+g1Mgvtranz5d
E9i+6OkZvgryJb/MBNg8NCpIPjchyb5bnQQ9mxW5vrkeqb1KWf6+qlCuvasz4T7G9BG+G91OPST/
u77OoNO9mg0avgDIbr471cy9CagqvIUpZT03jDs+8CGjPvWw4r2npHS+0J04v683mT6A/NA+kW1l
Plz8Nz8NEkA+wDNGvS61sD678Ka+g13svTRidbzG/nK++A4qPY1N+j5SLzw/EdoRPpuJ8L4jzSi+
ov8XPjiAtr31vgw/fwHzPoDQmb5kpZi+/sJ+viLXI74U3/Q+WuURvmw1bT2JA/s+NZnlvQTf/D4i
Z4u9by40PiIlJr45IYQ8I2DMvlBLAwQtAAAAAAAAACEA3n5EGP//////////CgAUAHBvbmRlci5u
cHkBABAAgGQAAAAAAACAZAAAAAAAAJNOVU1QWQEAdgB7J2Rlc2NyJzogJzxmNCcsICdmb3J0cmFu
X29yZGVyJzogRmFsc2UsICdzaGFwZSc6ICg4MCwgODApLCB9ICAgICAgICAgICAgICAgICAgICAg
ICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAKIyh7vl2fb70d8dW9pwvHPfWu9TvF
b9O+HrITvoSB4jyhX9e+hn2bvv575LvjR1s+UdnVPaA+EL4lDYG+afjFvSPpajsYrD69ThlMvqz4
Pj4dlG4+8i+oveq6ir7vmtc9o8EhPTCfEr52YuM9iyegPGoD5D6sKNU9/UvOvcNbIL98OWM+2UA+
Ptxur77rrKq+Pa+SPjzvcL008BA+wS6ePnYAYb2YPJM+u2ZGvnzUBD7ZjoQ99cJ2vupWKT7Mc8K9
bv2UPlgCnb1m3PK8Y3UpPpe8ej4sGHw9o0k/vi1J/bwlaYK9gnHmvLGwl75Y1+i8Y6/EvnwsdT48
6Qe9+aBhPogtpj5iMjy+TBvMvbx8Cz8giL099Qn7vDA2JL6xy0A9UcA5PjAYO73XmMu9GAOGvRKM
0D1Gn4+9p5CkPUc6Njxxe3Q9PrTxvEIDDb2uwNy+qzfivfx0lr6R2hw+e+eXPlSSMD0vD/e8nkTU
vsuCwD6nSoW+Fh4Gvi51Ar8jpEe+a+MoPkfUoT7OEuk+uayFPpQbVj5uvJ699V+ZPT8Ler73U829
H587vJeApL1v8Dw9m8mZvsg5fbvPy6Y8RR/3Pbw/CL9qQIo+roLKvSTxDz7K8EO+aH+evSHXmDwV
wJs+5aKXvaefLT6sDJ48Gjp/Phv0A76MGDw++TGwvmOMYr3KGS29Py3hPR1Rir4VRzK+eoiBvv7Z
Xz5pScM8U6xjO/ypFr6v2Tg+DjGiPTZy6j4dvMC9NuFTvgOOrr1/W7a9uLGJvaPhRz7SWoq9X1VP
vjVTN72bAj8+eloPPgF0i7059pc+0A91Pe0UdT6qzzA+R4c3vR6KIz73rEA8+Ugzvh8nKz5xmUE+
NwEivlntBr/2gNE8Ix0zvaP43j2yo/0+hFG8vZjeDL86ybM+EEqQvQAwcr6TXCE8zESWvrjKOL5v
fxI8HSaWPQOVh72ddha+korcPnA3bLw7aza+ebyvPEJ5xL3zos29PZWPvrUpHb2S0WK+4XqRvdVG
lr28V4S9FPYavoysLL0K+E28ZdqOPkRCAT5nKQ0+295IPmsSobzJJek9SHyHvlNskr4X5xa+fKHp
PceCHz3bg6u9bLMCvr4nQb+rj5u++gunvFCaOz66CEw9sbCUPpap3z0vgiq9KqcxPla1nr6ygcY+
FJIpPmTmmrp8H0G+p7QPvqDsdj0aeLy+1i8TPscAM7ykwDW+5Y5APnNX/L1CK24+uwkjvi2o07vU
1Yg+Cr7EPP0mbT4NoWK+USccO23Hob1xs8g9Nmx1vXVYAL7iL96+n2x3PSE/9zsV0NW+u0iSvZ7F
8z0ebhu+lP5rPTKgQj6xwnk+BMM2PkhS/j24Sf49uHVtPfwKHr3ov8i9GFxxvjIFTT2MCbq9QNlr
vaTuh74zJgK+EagAvqV1oD1JH7+9lOisO9bssb1Cp4S+taW4vcskMT0Cq/W9zR/7vdhv5r3BXBW+
x2aFPXATWr3W+3O9PCowPS0oAr69KVa+nukAPm5Ahz7dpJO8R2o+vVpAE7yuH2I98ioVPtjGqb3T
Vf+99kP4PlVi17466xu+aOFAPUQcID6zNPU9Jlh1vSRY8T20I4G94AhmPoogqT6Uop69uOIzPicC
Bj3/mLI8OddPvvB4Pr2iTpO+s9IxviXS+j0Rx2A+Vt5QvvPQ7z0mr/k534yYvQuFGL5TiJa+pV4u
PfAvhT331nK+0LV7vPgVtr5F870+6+EAv/KCnj5mp/88C3v/PbGI6L6tlY8+k17tvHUMq70FUxK+
6YlUvfVnkT4EiIW+Gzm3PIB/rz7IWjm92mY0PrZSer4Vxxw++KcpvOJIkT50gbE+0Q4DPXQXMD3v
7EQ9kM6MvYqoiT287+C8vamOvRzW8j0++/I+25Ezv0W1m76zYnm+bOStvuOJgDxEIKm+RE+wvodz
zD1b3di+CqH4vmMwQL6lPC4+A19ePWxmAL5/8DU+UHgYvrNGAj7ncwO/h4W4PUaZfz5w3Oe9bd0b
Pr1Jtj5BWKc9KlJkvkZMnz6CXJi+YUyUvaeIJ7xVAnA+BmQNu01F5D4dQAi+Uu6KPI49ib6yZVA8
5E+0vUg0AT5eMQS+abkfv+odgz6vlAs/eFMnPmaMWL2ihZ6+38mIvda5lr063RS90bP5vURQPr6d
QK48Dki3vVVWJL69U/c8YtlAvhqCCD6UJVM+0R2+vOVY/b7ggQ6+M3xBvngLBj6Siim9LcDQPOC+
oLxcDeO9EZgVPj9TOL4hfpY+QrKPPr1jSr0Hkaw9xSLbPD1zSrxFlry9cQwnvhTG+70BYUI+1Fa5
PUXNoz3RpAm9oShWPX+9Pj6wEhG8ROEFvh5mQ73FNYA7yY1JPdWe3z0QUjA92ohKPivBzL2x/0i8
exLhPVG3Or3p+fq9nqKRvp6TRz2tf6W9JXpZvub/LL6nRyS+kF3PvLfaHT1MISs8f+sfvn73PL0S
ipq80AZ6u/z7X768OoI+GGUFvlcAl702sIG9dBccPPXB1zxpBhY+/xFYPrkrQr0WR4y9AYQ0vh8R
lb1uCpK9tJ9bvt5Flj3yaTe+LQvAvD7OX71W0PW9LasNvt7Rr74Pwvu9eqOzvGpa+jlZHjW+xObJ
vKTcZr0wxnK+tqCNPZqOL77wIja+V9I7PYhMV752qis8BTDdPfZMXjzdZyi7j1RxvdvyAbziMRm/
gP6NvbTrSL7eIeW96hGEPJlyiL1bEzU9Mwm9vca00j37h0093EvqvZksLL7tZU++j9vSPPvw5j3I
IW69qSj5vVSdSLz+oDs+f7MxvJ47AL7angi8BnISPgv+KT6+QLs93swBPl4cl77YGzI+n+yHvRRv
9b3v0/y9zX+BvpGjsL0pCES+rJhfPUHAHr32w5y+i7GpvcWjwz3ATZs8cXsdPT0wCT5vdlM+Ru5S
vcYVNL4c6y8+7u8CvrKn6L0JR5c9iNxwvnFCcj2MuKQ+EI+RvodjJ74zOJq+u//vPQTaqL3s/go+
h2Cvvd8plj50zO6+TPTyvmFjrb4g8lc+4P5zPvmKHT9vG8u+V4+APitjNLxcKOm96iEFvt/dhr5g
wdA+S5HaPPZeEr6087m+9xYFPlKHqT5ayss8/hiUPV9kB775ESq/VmrSvRFd6D5zT2M8EN6dPplt
zLzIs5y+ZJEuParEfD7F7Ya+VDKEPqVuyD7+ibc95h4rvfwqGb3PxHA+MfSbPgR1sr79yMI9jFCl
Pk5vmL3rZg++9W4SPQlUZb6xaoO+H2+dvj3oBj5Wr20+WA+5Pc+Akr6f+ua+p1YTPijMF777JQG+
dNqSvriIIL7yCIc9l+snPpGXPD1s0GS+L8kGviia9765xUs+N6sHvphFEj1p8Ee90ERvPQe2470E
7ha+eWWDPoxf+b7r9KG+jRu/PnuIK7/J4MA+CuzVPMzPgL2VklI8r4NVuqbJ0L5HoQK9Y5LhPQJS
uj2Zdsq+tNEAP5YEkj4Jjb++MYjSvcVg6r0qOyU+SbGmvm4Tdb71NYa+/MSgvkba9j5y0JA+XSPM
PqHRmL4mhhi+6QU8vd/CDz5xKOM9QofnvmLyM7yHmmY+hyYHvgFUKL3wyWk9o5XevqfCqjw1KDa+
USG4PGw2Yj6adlG9qAsOvvGFrr2eW3W9ZDSgPrWEPL73GYs+F00yPvF8271bFQ++TeCnvnqNkb0+
2dw9BXqKPrVo5D1HBpu+FTqWPnAtWz0rhVq+QnvsPXIIWb6JXLE86ITwvLYWkz32CT88zf3HvTqo
Dj2SUY0+f5VivOLE8jyu3IS+nj26PL3HQz2UXbe+sGc6PlHkML6P51w9NhZIPpi6m75TjZc9/leB
PWpohr7EU8S9SAMQvmD2Ob3HMAG+qcGGPuWKAL4ck1o9BH8NvI3LuT2ol9q9MSFGvs2OnL348AM+
eabbvT+W4b2gUEu98g9yvp9u6b08LVI99XYAvnOmvD6SY9c7Mh4OPrqofb3IaQu9ymarPTGa87wM
6qQ9eaoxvEeA+rvwMC2+nzSvPLjKK73b4Xg+y8aNPVguRD4VVlO+yYUlvnPEE77IicG8vKZlPb9C
N7xECWC9vRQ6vm36Hbs4nGm9qfGWPcfHfL7dZz8++reCPrwmIr6FbHA+DtJ9PTOSCj0bVT6+pfZD
vmd9TT6oA6W8EhHIvETOzL3uBYk9I7ALPkhuPT7sQhW+YewcvHoaAT6lqoo9zFRlPuazRr5iCYs9
zfpPPhC+U75IU9o8Oj4uvuCOAz4D4c4+Ye27PZxPsT6Cxum7hYH3PSYlCz7FTAu+Ic2Rvsw+HT+B
eYS9AL7iO+cZNj3rAZa+7yrgPhTXrD7FA4E+xdLovpwLpjvfb3m+XU/KPQ+jbr1sswc/4FcnvhAc
bb0ECjw+dkPJPYxm3z0Z2F4+tlAbvmFxcL5TaiS+PAbDPHVHKT5v+yW94V0Qvs6X671TNoy9V4h7
vstpJT/Mvzk9iV2FPD7nir5kYTA+nsssvqb01bwyhS8/QXD5PXx8MT240ei9iJTsvcfTfj2etcO+
c9GVvkJdID5EBjM89KFOvZCtFr94Ebo9JdrDvS84njv/HLk9gC9MvjuMaL5/Y36+UFn4vQoz1j6E
IP69W0UQvlscaD13nVo+eYaLvRcqMr6YHRc+FkrLPhtsCD/SmjO9ep1bPgzzFD7NFaQ9O24NvuN/
r75e7ei97RLzPN539btevaI+fv2KPbu4JL5ImSI+Au/bPvl3qjxx7MW90wdXPv5YYj1nwgc/4j/M
PcRArb7QayO/z6leva/Qpz0TIDe+KmWNvejmFb68/py+daAlPiBL374BWcA+/PfMvVcDDr5M8Ty+
KXSYvqaESL/dvI48PjbuvfvC8jtEqoo8XzjkPQxv0L1HPK89PawhvgevkDx9Efm+HuDGvZwNpL2s
wwI9k+hdPUbOmT5tn/q+sr79u12Vhzw+a3M9dh/CPSdLizx9wsm+s+tovjNJ5j1bxR4+f+2NvcCN
oL1GAz49tJVwPVYIiD14KQE+ALcSvkW05T0ynju8jzGhvRP5sr6Fqee9lzkXvpfthj3Hkfu+Ahgs
vl/+P75Vb6u9LJWUPnncPT1/7Qc9B1RqPvGdmz15Qwi9bV9xvXGOrb1pL8Y+Qc3ePkVFlb4oows9
IxJXvI2rDb7f1+u9BC3DvT+myb1yPeW9kjd8Pojk4z0qg+M+b5yRvfdTGj5eD0o8hs50vm/QOD4D
3D0+qtsQvrj6o76vTjm9rqpqPq2xlb0dChG+SdtCvq3fcr3GpGm/OpZUvTqRbr4cRmQ+cMBOvUmg
EL46PQI9ZTZ6PVFuJD8P7Hi9/JDXvdK/sr1y3wW+F0eHvdpUdrhztoW+Hb0PPGKhmLuWiea9r1JE
vu8Fm76/fSy+1pSOPmmNBj8rO9m9sLQRPr/65Lxv3nW+qBrTvTy1Sr5wmlO+J2aOPm1V7L2Su1E+
D++avUHIYb5DGZw956GevPydab4Ba7+9TmCRPSb9zz2/U0K+YjPuPRCZ/L2PswW+lopxvsQNQj1L
KVe9j2jgvcVFyD6y0wo+gs/HPMzY1j6JtVC+lei1PqKE077h8Zo8FCyEO9mFJb5Hm1E+ZSOjPuZ2
e75D6xK/8zQAOxUsjL1Yl0O+9C6ZPb7IBL6T9hI+0zMHvo/HkL6+APG957LBvUwTPD4qFoq8HAZM
PLk6UTzdHkS+FgrOvdsnjj74KX269GtYPUsJWLz7fV67OEGjvXrQ3j0DoG++wb+nPTpFpj2MJN++
x1zcPexOAD3t9cE9L0WwPffzFT0QtmI+64YzPbq7oz1iDX6+LHFEvUHepr7MYrK8M2g1Po0kXbxU
HvC9q8rePQMwdD3XJjY+aXBIugQ7x7wxbAk8Sj0APS5aiL3MZzW+TXeaPBba1r0fZ/u9MTrcvPXf
Nj1YMME99cPCPd/6KL7aGvM9ydwUvnKStTwKdv+96bgRveB9zL3pFJS9qcSqPTlgcD3IBXO+5zeV
Pimffz7f1Zw9ASQdvs/eJL1hU4Q9GnI0vmOuEz+mYkO+16cmPqz+/b0VJgc9ui90vr73Vr6itSE+
FvJ2voG8HL7+4zi+khQuvuGJ3r3K+ts9zDKZPsIEAj324gy+ygcqvnyGSL6qPTE+/sxjPoTzgD0z
vkA85kmhvciD2bpJAai9Lr78PeJcjj3HY5E8pASKPuTTDz038rc9q+yvPczomL7yerG9xNRBPoIO
xD0CkHe+X9LWPCErPD0eT0O9GUoPvoy4Sz6XB7w+Cj6zvLvIBD23tM29goCGPU+TjD3Lvio9kGyv
PbI9dz1PhgI9tcYUvoUbhD09uJS+Omk8Ps5bbr59UDO+P1WSPt3kXb0ZFYc9kajiPfoeeLuo94G+
yEKEvpfT/Dwn6269dNszPvz5jbxdcC4+2hcWPHkAfr36jUa+VG4cPhNr0r1LcYq883i0vm4bPD1u
nyK+PQkCvqc+vb29+VS98gG5PcI+FD7LXvm+UNqtvFFQ873r0Rw78Pr3vvQ2Bb5mvrg+nK6XvVoI
MD5oRq69k7fIuYnQkr7TV4q9+MqPPE3KersZCjq+6yRnvdq3Ur4H0cS+z/5XPAu9xbyREzc+y6dq
uirIjD56La69tFvHvtut/70kNoA9DTltPv3Te72V3KK+3hKCPiFPFL0YeLe93HBPPj0wUTyYSMS9
46F9voy/nz6lfqU9G3A+vYoslz78aJ4994WlPAh5Kj+Xp6y9msflPelHv73ZQp69FGAgPhjJsb1m
9wg+7+yKviMtl71c+oS+3timvadmoj3lpgm+Xl9FPU7Ad770pwa+UdUDvozBy729KoQ8NfYcvrmX
fj03PBy+HdUDvpIW2r2+zem9pF3dPRHS1jzb/g4+WGhNvLMY8b5iDqy9TPecvgtZGD4YF6Q8LYOP
u+okZT3Z6ri+nJlzPC4KGr6nRy2+YrbQvVFbNr0lXLW9x2CVvRgTsb0tZNM+QKBIPqhciT3c04E9
NNQQvTtz375wCLa9q381v6sKNT3zu7y80nEwvnhEFD3tJ+u9OjvHPVYbNr4OHQC+a2NYPL9gDD7j
pQ2+XcJivgW02b1qjK49AabpPY3nyzw6hQ8+Nq9nPinGPr7N+OK9+qE4Pgrhlr6LirG9degbvirr
YL0y7vC9eqkmvRE/4bxsfYo8rV11vbP7gz3d8g++gqlFPbcLuz2tndm88zDiPUtz6r0hgV4+n0AV
vmw5IL7y09+9UGJVPtnfWz5vlqA9U87jvVICCz7xjZw93hojvqRuKj6P45g9ZMwTvmo9rD1NkLc9
R7ghPZKQLT0gsL68atBAPda5V7xePoc+YnY4PgGWjj0m9wY+34d4vjOMrz5mkfa9u2sAPE1/jr0k
fFe+5a5nviv8gD6jNfE9uw6mvp5yfT7R46E9CVBRPAXXoL0z9xi+IwHYPU/qyb6GmpG9WjrvvBA+
rTyhKuW+2RpAPi3VfzzLW+i+NKHzvXcJ3T5ohz++Ix2pvVgSHr7YoEi+fNkKPi4Pg70DupC8Uw6N
PNekgL1v6Ji+j8MSPr2ZNT7tVlS+MgCgvVesiT5mnqG+lb/RPIrvZT43pRW+Ft7pvZD+bD6IzSY+
im5/PTGvhL6fjjC9EGG6PjDNGL4IX1G+VrkhPOhNFz3RcjG84JQePvh21r4PRhe9GoBEvrjVfzz2
VRW8upYXvpRQVz5RCKy7jb11vRY1GD0e14u9cUllPtdpSjys+j2+BZi5vStLlr5+u5u+59sZvrEh
9TlFkhY+9vznO4j9xLix9YY963MDP++eojz6u7q9a83Pvix9jj3SlkQ+YS38PYYwJD0WTiG+/mpw
vIWu0L3bj8k9ku6ZvVFDnz1E2Y6+h5WlParCPT7DyiM9TGy0PAm/gr1Ij5W9clRLPSNRX74JlQk9
IcO8PKojQT0Cb8K8vFENvvE2Gr4cuaW9dMaVPYc2fbuWVo6+iJOuPvXEFj0X20E8SF0kvjUjRb0Y
MMi9AgWLPZ6vF753lxE9B8nXvdDT0j3BzTO+rp6OPGQANr479TE9LY2RPaZtNjvLS1y9j+ymvJWW
Pjy7cTQ+an/wvXH4oj4BN0c+Yp0TvbQsyT3HVmg9NQaFPjr48r00Egs+H6srPLSIMr5OunS9s4iF
ProfOr1MV2I7ercmPH5Q2j0Hy3M95gGJPfGj+DsmYe89E98LvlfrT74gh3i+7W7XPAINg7tUp5q+
3RdNPsxm8T4dgBC++gQrvnCAxL3gbKy9ITJBvosrb72EDo4+Wp7BvWz6ebvqRt29ZCEUPcIDVz0X
LD8+/M7PPKA9OLzukTS6oZVVPexV/r3SCBw9JPSPPYKa4L1GE0S+vAqUPqeV8L3m8qc9qn0LvYR6
0bwLpZY8DoSxvHwhCL4pmog+j1ytvItunD1WtTQ+yzFjPpE3Wz1rwAM+EskivmXkszxgM+e9netT
uh8h2b35/xg9jWGwvee4ALzWbZQ9AQzxPfPLRz0Bpvs9BulDPu6TKz7/SUu9UTUuPnLQmT0G7wM+
ydzkO4Fkbb1pg2i+RbaaPWLi073/ilG+FTdHPhO9tb3mkJ+9rj1HPPQ26z0YAgQ8jJQ1vofEBb+m
kP69qFkFPW05Pb4q1PK9pgZRvjwG/r05AoY+k58wPvWzTL5xEps9qWtyPt0eJb+jMFI+nab4vjBY
5DwZ2Kg+0xlRPmyRPT+J9DE+POQ3P7jagT57HGA7Lt1SPCspHTzCR+s9cYqtPgK7GD1UXOC+ivNK
vndtDj0YvO89glZ7v7LZabwCk1I+N433PeK2Br4cdSk+P/3ZPg+aMT7W9rC9bfx4PikQJD8jQ/c+
VJOTvgc5Hz0NnBQ+bKxRvlwjYL7ZlW8+iLIGPuVXvD7iOmc+tGTGvfiMwb2Rurs9EgLBPfC4OT0N
u629DOEhPtxHKb7xJ08+S6BmPLEaID6qBbi9naCqPjwcpz5LR2o91+XGvqS09L4Eh2y+B/WkPRir
Gr5dhlM9rgmfPPEygb5ouq8+5EwHu/Af176XHO49rWuevQJ8Ub4uW429jbRnvdADWj77qrI8V5g1
PuzHoD3UFiY+gVRnvlAwRz4KKuy7zXWBvSQNJD4yWDK+SU0MvoHEzz3Tqo69XqasvkofyD0RdfG9
kcc+PoB71b1i+SA+LEilvty3Cz6C1lY+XVE1PMoq0z0AcXm+AO0zPvXhSr73fRA/48AMvYEdY7xd
eo6+/K9KvlDEID828qk9Xxh1vpAfnj01AS68bsQjvnqVjT0UcAq+GUynvVz+2b15ID6+rbnLPSlb
er3CwKM90YxTvp1RoL2SEIc9QyCAvVTGHD4Komg+SDQ4volAlj3qoCA+OfAyvhNT6rv5qNa9VNU9
uw5phD1DQLW9xVD/vQGScL5p4rg948WHvgRXM76Ec0K9QEYxvY8ym7v+UxW+65VuvUpBGT27QAm+
0ZzHPWq3+z7svUm+3qROPdZ/gT2VLTw+hWeLvQueWj0mtdw9ZxirvTPZQr1MhTu/MR9evtxjIT1a
m2O9PUvevZnKRb5wc9s8xdOLvjFOhL63tjK+tC1mPfM+oj0uVGA98T6hvXovBDxaUBI/OlhgvsO3
DD7QTXU8u7C8vv7Str6uE2G9RZIsPoqXuT0Ci1M/ooaTvhpJV74BEUI+qX9GvRcHPz6+kq29ENdT
vuKS3Ty01nC9Wv87vtRqPT0vlm0+Bhw6vaZbwr6pd3+9Eb9MvBsQn71J4ES97xI8PDxiUj5Gyw++
krW/PLyWCj4UVdg9QoetPDL8Kj60IVA+yvxVPYEfvT3/JIC+qheQvdmeq71dCf282Mvgvmrkob52
BMm8yAyMPEkLFT7vHgy5hd1VPEl+gD0W0ws/77VNP5M5xj7mRpq9yGINvKuV9r3FqNi8t+c2vk3r
vD5iVnq9YJ0uPt4uaj0VgHM+p2WLPZzZzr7JNeg9jrfvPItkxr2z+o6+8/TwvqedJb2uUCQ9iBR+
vYoyH767tZC+M7K5PcIN8LyxBCO+cUDHvYpgKz6grQi9zNYOPjH0OTx467c95uCjvgOi7D0hUxk+
G/ocPpYRW75nWZW87rBzvmZ3Hb4TNvG9opzOPZyMWr5WD+E9SeC3vXrDRL5c4g4+CrjAPZyLTj4C
FBA/WFXdPpbPBr2cXZa9Ff2HPKHZrb1D/Py8MoWrvcTPmT3qqha+jYcwvdIy0L6yRr4++/V2PtgN
g77Z66U+yjsuPg3Cyj2T9hE+o0QZPgjdGT4Mvow9OfoHPlKVzb3eHB+9ekg8vSDkgz1cdho9znWD
PsHWtb7jIJY9Y2LcvQy7Vr2AAbI91Qg2vpo67r3Aofi8itVAvV1BP73dlcs+dXQ0vnK2tz0RRT89
r8a1PXkJhT2+7Cw93Lp+Poailr0jXDs9US68PXyQwr3CiYi90P1DPeUMg746xDw+GWRXPnVeD76O
oSo+lRfDPiCgUbt0cKA+01YOuqOXdT77bHY+MzeCPW1fizzcX3s+lqx1vnYpj70WJQC+H0pcPgcX
OD5HMPS7NYcDvj3hbb5BnRW9uRlZPrBO2zskJKA9BiHXvaIUoD4Gm3a+cxflPWjDR72HKAC+5DDy
PJeVnz3smRw+i0HkPltq8rv3YJW+/CLLvbXO471BY6e9VuQqPKsxgb4vse28XtsNPaHe6L3xaJm9
OOk9Pt5HsL494tm9twdrPYwD3bzy5868KoIcvjXFe73Op/e9jBqaPZgQxj2aG+s9N9sJPmOwKL1J
Fw29dubgvbbcir5QAKK+jHrhPT7iGTzn8LM9y/dAvepJsb2ryos98IgSvPKXaj5jAZI920RRu1fU
KrwMmmq+M6SLPjq49T2kgyY/A9+zPsPsujvAnj09IOMRPBTM5L1Jnui9t+sevj72OD0oOd07Hh4X
vSTzYD6oS1I+1iOKvmjFRz5Ou8Y+lNRkOr2oCr3T7/69Xc1avq8vTL7jpLW9c2n2PKqjTD2cuYW+
AdsPvncHHb5UQr09CZpTvtGD8j2Yd8y+8+JZPfwO5L3s2f6+vHbSveoE9T3By8u+3c1tPpIqhj5k
uJs9h+VOPVZkSb4wnVK8t/LuPZxl+zxyN7k9bX7gPWdufz7wYBA+q7EZPjsDrL1Czp49YS5zvpPz
tj68miO8TCW3vjlRED3tchO+kZWePUGlZD6ClRi+FVOkvor0Cb4+GZA+QC4BvpN98T3AjCM+Ere1
PTiiNL6ftiu+VJHavTjOVD77hpu+VRl/PkDJYL3wr0I9wfFAPbN50TwrjMu8Zb3GPfz8Tz7Dv+s9
tHTQPSz2Yj2seZs9awcdvSKtQj5aLNU8uDSsPSzl5jwZYZe9bdS/vQw0uT0tIb08RTJzPqznKj0X
WCy+HtLhPWyoDD7WDcY9dL+jvbSKiL0Z6su9avDSPfv3hjtgy+o9gQdXvmE6JL4/6ZS9uoL5vRIS
KL6zRty9ns6BPqU6Yr66L5Y9pSTIu57Yt74w2eI9zZf6PX3Vczz5miO81CFFPrVuoL1kJ4I+XOjI
vZtQmj3szh2890EDPtQqLT05/2u91OgmvQ4xbL0Spde91evTvLjTM7693iO+5gXQvUUAP771mo2+
uTYoPGYSE7mjpaS7+j0Nva2Ocr4/AI4+hHbZPVVAsr3Xr0g+urmIvdZfhT0DwbS9LqXCPiEbor03
uuO9Q01kvsc04T0CMPW85TcWvuulO7syyg298dQvvd2dQT0hHYe9GHYwvpVbMT4CcJG93euCPtSY
6by85Bk+U5APvCFgAL8Wrme+y8RnPkAux7125qy8ewWwuwyDML5pncm8Hs0hvRTfUr7JTgC9IioL
Pkh8UL0rkq++tfKlPuJ0jz51nqq8M0JXPVjCh72/gfc9Zy/pPWAa6T3spoU9bAFiviwrhr64BFO+
Qe76uzWjpz4ko5U88s9wPUT/vz1+eyI+LAsVPgJBmjwiOTO+20HrvOjxj754gqu7JNG/vjJwB760
Kdu9IUONvZQKCT7+DwM++GCJvvJ7m7wxe4M9sKVvPd4/bb0TILM9TRCUPS6yor1bqe49JbaAvnF+
wD3BtdA9os8yvgZRrT2jSAK7JssGPtnxEz5cx6O9NW21PVrUK73XNMs9+mBrvZDHjb2fEbO9ab0a
PnnkKb2LNDm+7m8jvhHOuT3NBw2+yLJgvvqz8D5DxWi74z4RPIoUgr1xmqs8y8UQvtkXDb7x0ca7
wz5APvpf/b2mM4y+fex1vnzH0T2Gck6+LSgkvqGJjT1o1LA9IRAjPh7OGz5tHDe+0z+3PfXGtrtz
aD69qGFVPWXBjLxzBRQ9cyihOtUtjD6gfHm9idSfvSgSvz2fBYS9aY71vKIUCD0eSds9ZVZ/PUFz
2bxWHDu+XUgDvkBkLr1rzGK9QgZ0vpm52b7rbhC+8yMkPmsaOb0C7z09moiOPnp2Kr7Bn20+3x5a
PhP1Mr0Vp5O8ln4Rvn1VUj4HPPc87BghP6m42Lt6XWO9ITl7PDlHQLwsCoa9Z89EveE/oLnnSgC9
UGfqu3fP4bxV7Uo8OjAEvKl5LjtBM7+8CJ2MPImnLryxKgc9ORfSPNSUtjvbGly7DVW1PHxKILxg
Feu8QCN7vPpPI7qu3CA7xoOyPEXfITzUbxO8eI4APJ9PoTzHgI48Y7ktvJYJYrypMrK7sHcXPDjh
U7s9G0o9/qLbu6xXp7xl2xM8vUscvLJ3HL1tewO8i+GnPPxKIL1k4py81+IevDRKQDv3qVU5maxj
vcbhfjoNXtU6gxkavdMshL17IOa6DSLgueKFqTyEiQi9vyTbPCpl5jzfE/A8QveLO0rlgbs3ZIy8
5PumO8Zl3LwEl547TFUcvCtmo7ymOiC8sZ+9vHGGALyXY9u8uh7Mu1juzjnY9kq8S5MlvL9ZzDwx
f1m7amV0vg610j18DKY+d1wVvo1MRr1lSo6+xXMDvrkooz3AQi89mSTMvXxpHD6sN+w92GHYPtZ+
6r1gqT+8O2ugPb/KT77rOJm9uvIqPhoYGL5vi9U9dvUCvvXCn77HP8u9eTKXPU/i9706z0a+Gatb
vJdkBD1meQK+RL5APfmz0T0Eyv09VWTmvd5tzD1zpRE+FVRHPgmcLz4fxrY940fPu+uvl73H9rC9
eKUQPZYNz7znLAC+cn8pPDbk8b34mIY9Ld9jPLviC76AWVk+SvYyPn18iD3g8B6+VxCuvfOlFb4G
b769ABFTNq/s4zzYFQG+oNC3PUEQZb582Jq7myOJPTRohb2Lw6y+jLsCvsjsmb22ChU+oJs2PpOQ
2721xw6+Yqh0voxmbL7b0aq+i0IEvgASnr0lb7q+SqxnvGPPGj5cv849uItVvt7dVL2sPk49J8EL
vm/aPj7tWCo986wivppYS70D3XW+vlMxvcGcrL6bwpW9i2xCvI4qEb6h8Ba+CJNpvv1TL72ec4a+
ZTFEPnfQez7OcRi9pxjaPbGpAz5P0ps+R1R0Pc23Y77UGqo8JRkfvqv1Ij57OMW9W5+aPWkx2r4E
W4299UX1vdP0z7uFANM9cVIcvv/h671rJDQ9KzlbPvI/gr5zmCa+Q318vtHGujyEAEg+mikvPDpE
DjzfwaY90oFNPqD2gj3ASeG1+t47vpTxaT1qN6+9WIodPi6MM77ih829r1hWvoxe/zw3hKa8MYvM
vc3Qtz6NgtA8YGzoOwqok72mSHs8hcioPml3CT5Ep2S+0kxtvqgpcr6cswg/lz1gPeruDrrmgO09
a2t+vjcflL6umTy9j8/VvSYOm71fJPi9zMK1PTooGz6UYXY9fUGovmlljj42deW8Zqy8vU2CGb52
loK+qEHrvQ/23Tt6oMW9+7mdvcVYkLzShjM+4rf0vDHmGr3Ozxu+U2kXPVufh7vbAkO+jC8Zvx9b
7Dxnzza+UIo1vgZizDoneQG+nyUlvtT28z3+XS4+MRCKvhvIx73MF5g9NH3Fvf/zMr00NyK+OcEH
Pjguhzp69U49AwMxvcYkUT6IjGY+ibF1vZvKs72kOiA/spKnvc4pfb4FdKQ9A4NGPtUOyT0KhY6+
rABfvhgYX75XTio+bdK7PC09Rj7WGhG+2zk4vrHQAb7vhpi8DetQProovDzbLHM+iHujPtrLnD26
LDU+7/B9Pt7K9zz/gps8ffOXveYMUjtj8GG+x9EKPih4YD7wWEG+lkyTPfE6Wz7gSFY+Jr8RvQbx
FL1baZ+9QWWGPRKDd73piiU+t0wFvi/0WT5zt0w9AtlaPWinuzzFMTy9gwuZvpuIFD0KLRE9HeAY
vd6N0rwh49A9ytoFPvpJoT4oSq69mEsWPpE0pb1R2xI+kqpEvfab+L2WYiS+5SZZPBaKoTwagew8
UOk4PR8wM773nsC+sKVGPl3npju18ZO+BHG7PTP6+T2yCQa+aU/jvF4fsb3rsBS9Qdh3vt1XiTrR
pFU9ILVuvvOECb5B9xa8yUTmvMjcsbto9hS+e/AYvj4kwD09Ndm85gPWu3MfvD7K64s+310NPd4J
w77y84U+ZEUdPrUD0b0VTRe+i5hvO8MqqL2/C+29MgGAvl3vjb1OveU9Jt6KPk7ko7xEsJ+9vzqd
vn+BHL45Th8+hHgMvRHziT4q9xQ8vhllu9wWGL7dP0++2lZEPTBZibwJGSE9X99wvj2R1LyzPVG8
Kp+uPmz9ir5aI6k+ZqcDPsksjT66yfe6TiHIPKGgSD40u129CyPFPZPEJz6uvQC/xn9gvnmxCLyk
rY2+6yb5vMwOAD9SOGQ8T40Ivn+vGT5UHvm8Lz0HPN4GRr6e7kw99hwyvhjrZT4gjzQ+XmSmvn12
wr7NjoY+709XPkT0KL34g+G8AWwYvME52z1Z8Ke+tCoTvzH4qD0ovfA9Gl2eviCYdL6oYeO+t5G0
PuWi+z0/wF2+rikGvgAkrrwGuTK+bBP4PVIcGT3i9h6+FXB4PndPgT7ePxI+wspFPBxvTrxFD1S9
35kiPjz1h72bU1U+HzgDvY6ieb58/AM+8bI2vmSvfz2y1yE8ZwTxvjPFLD6U9QC96kH1PfT0lb5G
IRu+sk3LvYPssj3d5+c9Z+UkvhNGiT1BrQG+2hFyPY95ob7ywAk+7j31vTsscT68aeG+rPZOPv6k
aT5rheO9188xPiCqkb6yFcw+SDcsvgBGrryyAkW+ce0iPU1ZLb1P9yy+rYw7vVwDET3Psxw+bjC4
vZRBHD2doAe9ouZOPYt7+LuPbQ8+ERIbviL9DT6ht+Q9r5RFviBnYz5anJQ9VNejPdDlJ776zAw+
TIv7vY5Hgz47Ipw958lyvXqfLbxk2LC9RpVqve9OmT1BCmw+asy+PRwjyz2bUyM9f9RrPj9TAT+L
TD89oEDjuzTntz3WKw2+m31SPku7Wr5gMCi+Ul7AvHtiHb3/I6a+jYSBPrwojb36Unk4aX6wvHFL
Cb7DTGg+uaisPuOOO74bD589ONCVvIB2nrwsGuu9zIdsPdSP9r3XPne9Pn/7vTjFMbwaO6I+SxLY
PgGnCL+plAa+6hxpPRgqRT2TVQ+9Nbobvk7pL74vNRa+XnKEvj9Jzjw0bkq9Cf8aPqx+0z0mccy+
rx8Wv6LWEz6nuLw+SHMwPvLbf73uJ8K8vUH8vRww8bwii9a8ZEmiPD62ez3iuTu+4fCovUeBPz6k
vec9IPl8vvDItzvtwfy9oSIQvibdS74Kq9S+ahgAP07mYjtKRi29q4WIPTVxPT6M7a898ouPvVPa
xD6X3wK8pD63vAj6oj4kwog92bR2vNfAJ77tRiI9AoiDvYXyw70lB6m9tHruvbozQb2kmbS8Rp3s
vUHYJj7KrDy9scOFvaWuED1L9BC+fVuyPgVa0D7u6s0+cTzevcX0yTzY4h+9KIKGvYsRGD7RWtu+
xm3/Pdn5Dr4YfSO9PIIEvmi85j3GjlM8+k9kvp0JuT5PaJo9id8FvyO01r4v7lY+c/CkPjPqgr0z
a4C+YcGAvpGOUT1P/BM+SsqoPtIlgL5so7E93gNIvl1zl77oKn+/NbcCPYaFyTzZuGe+u5CHvYi3
BD/X/oU9liCnvpm+Ar4Cfpi8+kdmPXJZSr07sW+93qfKvN2qB76c4Te89Hs7vlSlhD4HkP88/m/F
vUAMX76h78s9dGOkvtWZTr7oEB0/PDXyPp8pC75x0Bk+ikgUvyvNe76NK0i8pOAlPkxHo72E8Js+
5WpPve5Spr6i762+mImovknq5z5l4ji9Tp63PVO76b35slE++x8SvFeUHT5JNgy9qCNcvgr5qT6O
uxG/uzlHPXdvxj3eDSy+G1vTPZU5KT7YjQK+RuhevlL9Ab5nPzw+OghTvrsqhD7w1R8+w+omvdQE
H7vYaa++RvWHvLBvBz+itSs+PinLPcAznD0ha7C82bFwvuy9k768FrC9uc6Ou/AriL6IkmU9W4Uo
vloqLb6HYKU+vFvyvXCNOT5oGC2+MNi4PSGeAL755909yxMNPIATSz5lw5o95V4MvlDu07wzkKu8
sR5ZPRC5ibx+Cqm+zhdyvppqdj6M00u9g92IPsJDj71qdOc9CQ9rPIdBvj0BUcI8b3qHPc1gAD9+
YVQ+vhJovtvxhL6c9zu993a2vdwBrz6yxwY8zj24PmqLjTyf5Ui9nT91Pnwr7Tt9GAY9jJS9PfdA
BjxmSsg9fn+jvo5Dhj37dGs+1NFpvn9gVL6fZAa+fMazPqXKBr+UwPo+X5pzPuvHD75mGO6+VoMI
Pso3kL4JrpY8CrhNPrfS4D5vF3a9LndgvMKDvr3do8W9B87Cvommkj6KpSq9CmWwPnGrGz6485w9
xwo9v/Tnnj0dHdW92O4AvviuDL1wMxu+erGzvdhD0D3Xmm69yZzvu2cLcD4Pe1u9LPOmvg/NNz2U
PQ8+k2DivFtdkrwXwdG93sl2vUCVEj+g1ji9sXZKPRIz9L2fBsY950t+PKfYBr5YiCu+EV+FPtvO
Eb5d77I9UBsLvdZHRj7HRa69qTrqveD8jb1k+12+bo50PgEwcr2wI6K8grCZvcDyLb4q5am9rbIK
Ptq3uL6zB0G9N9zIPcMc2L4tm3s+GV5vvlVoDb6eRfo9U9XqPSs8/D0ZvHY9lGygvDz+az2jeTC9
fhavvqtwe70jXo8+U/UJPrg2yj09CUi+DUi0vo4ICr7794w+QdQbPr5kdb7xxQi9/CQVPip+b73j
d289sG2DPjLu8L0dwb+9xeqovYQsuz5NJBU+h74ePD0DgL6pkaK+2xmqvBO78b3/jFE+poFFPnF2
DL5Dyfg94rLJvs9d6Ly43au+eL+DvVuhT76EHek+nz3hvEf6Ab7jUR++iYXevEBIaD63ol8+io2o
vMcWvL3b1+i8a0WdvUsMXD5kUaG9r9i/vBVaZr1jE7s9TYwcv2MVSD0tMY4+i9Gvvau78r4Ygxu/
0dxuvmdGaD7OlK69FkKrPvk6xr6sLZk9vd9BPhBJnj4pLhS9TPyKPjsCij6wck++UuzyvRiyKz72
45m9wTDBPTtHCb6p10C8KQDOPfH9IT6vSq69xCKHvj3vfD6Xn6G+de4JvqrTjr4uBPw98rD4vUOd
bD2hA0g+gO4GPqNTgD58+aS98OlfPvHo3b5cQ8q+uUOsPYvCJL7dJ9s92knCPq5cjTyZq6k+jw0x
PouJcz64eMA+FXgrvqlD0j0epvq+2iJFPpjwo77FTgQ+Q90lPmuvkT1B7Va+5sXdvQ6jpj3rbLs+
OuyAviARWD/JtK4+Aa1ZPuYqcD6oDqS+ugQBPbNhgL5Pwlo96U2NvQWlQbtZWg6+l0Icvjv6oz0M
Hnq+FzXtPgqWiz60NpI8YzUfvgHzP76U/CG8TvXbvjjigj46c2o+bbcrPo32uD6lMAM/noVFvROr
rb7CrM29bcJ6vtGtRr7s4ek8dZyGvjuMX7172NS+sK7qPS81Kb4ZFoK+Rq+APK3VWr53lxc+MoIN
PtNV0z3F75+8qneEvh/jHb5Zw4G+bjdnOkYGAz+pHw4+I6g5PkN4xD2fyFe96RoePyG9y73hBa++
XiyzvYcxEr3uJsi+6CecvZEVgz6JRyM/ix1kPj62ZL75LNm93uqSvjPbEz4aoAK+kQ0nPsCof73z
OtM+cbKOvhyg1r1B8mu9x+EnvCIFSL0A5T69u/kuPm/Bdr1MtH0+VfZgvqmfBz47sJs985TAPURn
kb5L9nm8IYrlO2CiRrwZ8hs+YELPvAkh271LwUE+IyBHPnBopD6YUdu9xZDLvupg8b6GWEO+J14a
vW0AL71iQ4O+7frBPiDb3j24ZpK+CkHKvjoPGT7ZU9W9Wb8pvVbJzr4lu8A+dgdFvrE5TD7qMoS9
BjFjvRwpVj1lfjA+YKHqvA+SFD7XWtY9p6FUvpa+dr1Sjf8983UsvnvxLD5ZDH4++jT7PGw1vj0S
Nes922tXvr6Ncj4aSQ4+dKf+vTDIZz25/6S9Y/uVPs5o9Ty5zTm+5CuEvjCvFr0tCKi9oBslPoF8
FL6QHKq9gxm0Pk8J970L1AK/OjPZvDYwgr727GM9gW2uPkfGXj9OgBW9nPxTPXb3pT7m0kO+ly+T
PCDcRr7LKH09bD7Zvg97vr459QY+SyfWvvKyAT8/G/i+5nOGvjsihL2BgMG+/uscPjwRAL7EzgI8
H7mkvTWSkL55sZ88kTNBPjmhSr1Pt1+8OEl4u8Z+hr3K1qY+ep+wPXYfqz4X7EW+v4KTPqUkiz4v
+2i7q9vhPo+vtz7MeXO+U6Cnvj0+uL5jy2u+ZyyMvqeUhD5ZhZG9Tw8TPegOIr38LhQ84ML1PasL
rL7fUCO+VKwRvblxiD44gz69fcvdvMXA1D7qMN6+A2nzvFFhBb9k/AU/00CevZ7mgL1fvQ29CuEU
P5hjJzwfHuU93HzdPF/J8r7le6y+SMKWvpmsG77stew9YzA7PVsuTj4vvcO9rJLuvOAcob7Hyjo9
TnSrPiKAs76eR1W+aBGVvoeDTL0hZM0+ThVRvpCMrj2tQYy+ffyaPIKCPr6Kaxo+igHmPe8jFD0j
+Dc+Q6QOvj6LeT5a/tq9oT6bvj8KiD3p7b69HGKmvbj7nDxdrJk9ob0kvZWH+r1llIK7cK+Qvk8R
lj4zm+w9bLlTPsCkir2gEB675lTsPtVGlb1MSQq+QDppvo0bwr7aWSk+y4WYPQwCXT0h758+hmx4
PWtDRb7zZFe+qhUWPxVipT4oZ5K+07wDPg+egLw09QW+sJMUPuB8Sb3/Q7Y+ScOyvoha7b02syI9
CUKvPRjIUr5TKki9JvqavoJU4b1Q79o9JMsGPpHiRb2IUp4+cKfHvBxj7T7JOUA+8q4NvTPXjz0T
DZy+6HYTvmHV4b4wQ/U+s5EOvpWW3b1d7rg+wD7kvmCflzz2Twu9bJ3cPYPjvb1LS5U94d7dPh4i
vj537fa9zCeevXnEhL6d84w8kCKKvcunHT61owI+hlofPSKdqb6jF4S8dTq9vQskBr7YBPe9p/Qf
PaeeM72UAJY8md8qOsiHczw3EIC9P+EGPUKE8z3Hz1o+8nYyvrqDPrxeJco9/Y8Vvojzlr0APsQ9
3c8cvEJgUL1EYgy+GqjdveuueD59Shi+sVT4vG0h2ru1Foa764kNusnwGz13Y869t7ONveLQ7r35
qJA+zEDzvTXrir2ZbJS9dq1ivG86Qb7IHD2+UYlpPeBhcT5iIwy8GF15vcaFnT35jCM8WJvKugxL
wL1cD6y9EONDvSEHlD3vVGm+JgO4PQx+Ar7z5ZU9J8+SPvJi373kMYS9TtQ/PfPwJ76MAT2+utO7
vZdM9T1Pt5S95QIaP0L/Nz4jKHq+9bqUPdN8/7xg+l89vBc0vbMRtLysDzu8AN0JPXV3Cr205ak9
I0KVvgJ4kjyne8m8YG0Nvt1YEr0+U9o9EF0hPsu25j6+IhW+OwLJPvM4Bb4jwug8Lpo/Payvpr3s
BKg8wi2LvYrkmr3MYMw8oritvb+aSr3IPVu82Y5XPrIJ5zpQfuE9bEUGvn9mEb1DWxk++afuPAHO
RD6Ad5Q9/s8Ev6GPSz5GAoI+Fd8mvizQ0r3u/xC+LD3HveLPH7twDK8+peTavTCdLL7gcrc9H5C0
u8NBY72rFq4+CCN+PW830j03FC++d1GHvY7Ivz2BHrS9ay7MvpsY97zvKny+K5sPPWpnO770LRY5
klZNPnESCb4x3zw8RRLAPpeG3T557nU+sw+CPBmWHb7I3e27/r0Tvvd0VL0N+Fq+fCemvrVA5b1E
i2I+GY/Mu3LNN77fvgw+uYUJPx8myr0kZsC96gU9vknpmDw67Y69oFNUPreAKD5NC4O+inzFPpO2
Oz1FT7Y7rvxMvLqQvj6mNJS+3/S0PQoX1LrxEeM7js5+vrS+0L0MVXk94rvPvjjEIr5p3FW9ZuUt
vldcDTx4Qw4+0OGSvdLoej748v295DjgPQYrHz+gyK0+AMPpPAbeXT65Ko4+qBiXPenEkL5W0WC+
8LmVvOp8FT6b2do8CVz0Pbtb4Tz+dUy+QiAZPe/SMr6JgP89VYVVPk85tD1PO4e7vnpLvi26TL51
SLC7ifeevdvXVz6Y7+c9/M17viPfaL5s9cS8ZZU8PuQ+grsFbfi9eXunvgkKQj6YezW+737JPUGs
or04jkQ+Yj0IPQVxZzt3Jf297kbEPYHFvz7NC4k+j01/v7+lI7svbVg85k1XPelCi7yC4Vq9jHEN
v+UFbD4Vifi9UFkXvWbKlD69lru7lYqJPlynLT7nmC27GpcyPg2DFj4FjAA/xkSRvshmyr2kPHe+
gjRiPb2OH77wP6+9ZQb3vIJIvz0NAM69qncbPgygoD42hFw+1P5JvRAcTb0Pgt69gYHrOu7qX7zH
reO97tlAPp/ttDz9ZP69hRctvfTMAT7uLXO+ZM93vkYGJD4uXi+93rd5vvRV1rscjK4+JNi/Pf0n
Qj05CTY9USBzvX/UaL1W8+q9uimbvrDgvD0PE2o+VZDRvsjTGb1RTwm+7a89vBjuTD2FjOw9tUQ/
u8/Fi72j2aQ9e1kSPmNydz7brsG9KlQZPjlJU775ABC/smcmvoss2j3f0wC+iNRWPZOW2b1Vj9W9
4S9MvhTrTb441Ty86JRcPrPAa75fcvu9eETWvNo9X7v1Eca+0s44Pq+1nb2gRTg9XSfUvlLCgL1y
FDC+YjQZPcYDsz3LWoC9xtrwPeno6bzLQo4+smOOvgEcJbuC9VO9ngjJvSfkkL5wv6K8bWnmveEO
Ir62lTg9PhSHvsd5QLxwCk2+XDVCPjJuvL7gmw696KdNvaO4271VScc+ZNFjPEiGMD5pjY0+HGo6
PRFgbb2pjCk997GBvtIQjD4SDyC7dQtHPqApib7NnNG9Ow4lvvdEEz3FvxY+Oe8HvQl2rT5cG0K+
f368vUEffz0OwRK/vBvEvfvXyb3rfhW+w8Fgvb4N5jlca4I+R1EHvoZkzz2htJo+XCKDvi+TLD3S
G4u9g1YSvnO+Ur7RIoQ+nbDGva0Q972KSE08lsP+vUqKRr0oqI+9dWb8vFlH+TpF3oA+9cH3vfjU
ID1gms29NHM8vUu2X7655cO70v/DPovG4j1jnzM+QdNLvjRMuz0FRFk+rVuJO8WFLb3y2i++EOPj
PJ5kJ74C2Ji8n7QDPkSdBzy1hY893LMCPrCeGr2G0Cu+P52tvIglAr5mM5C+k1wEvx1VHj1wyoG7
vM8Lvt7Bqj2P0Ya+vhF/vBcJi707zLw8mWEvPXZnDj6x+Xo9Db6FvFL2oL0+yMo9oyFrPcFYzD0V
9Ck7C2YJPSHG4T2w7jc8ru6UvSq3g7zEQV8+ZHXNve5piL1alYi+LdqRvnPDB75+fSo9as+GPeC1
m7y87OW98N3BvRFJ9LwlrAg+xRgBvrtvHb4KdM882Ykivg65GbyZhKY+qYF/Pjluhr5q0Qu+T0m3
PriYqj6ARY4+vX8Nv7qPGD1/cHe+dvA5PcIk4j5qc6Q+KU57vSKGN72l+e08CXxLPTC/T74iR66+
qekVP9ZRgD54AyY+FdpJvkiFrz5wSso932aMPi/Gvr4OWxs+t/nkvjNgIrxtoDs+J3IuvfsOjb4b
IFC+9iQvPZZ3+j33daQ+KCASvb4RLTy5Jmi+XDyLPh8H/DyNlxQ9YCEZPw6z8TyHlCc+ACmaPoEt
az6djYQ+YGEsvzmWq74GLrk8zVmEvg//YL0Udxm/5plVPcReeL5LTiC+fUA8udEhVr7BI+U92qI6
v/4tKj49SAo/iPDpPbiyUj67aKW+dCm7voHZHr5LhVQ9xOqYPaifY77N2ck+ACQIvlKmOD580O29
sdimPQQaVz3zseO94NCUvmlRvL43fr2+liTaPM2eM704Alq9f1pWvbW5s70cGBQ+a+0vvvmVHT69
65889PNiPSDGCz6lFuG9m2wKu10m0b0RiaK9pJOAOXP0xb0Ak/i9sfJIvp+DED7ZO6Q9xKwRvrK2
Hr6BVpA91+ZNPQAnOj6LsW6+DBDLPb8zpj4t0FI9vELcPXm7G7xWpwy+DLCFvjYj4L0Hnxk9Igh7
PKCBn71W7fG98HMPvkxIAL5+KkO8ZKAEPQvTaT2SjxU+Dx1ZPRoYgb0w/+i7ka69vMvt2Dr8+jS9
wW0YPsY6Yj5wPUm+YYygvYkzET5BNbe9fa0qPRATWD6H8B89MHkxPk3cAz6HhxS9QwsgPYdpaj2N
qp09IIYXvp61sT4xe1A91EyzvcL9qjyLHyE97OYbvRCxuruOSIG+/gbAvdTh/DyBw3C8kXxqvalM
tr3WujC+dni4PQANTz1+RIK+NRkUvsvLlT7rtIM9qLO2vQnDKr14dAS+LKmnvrxO/jwTHiw+Wt/d
PlKdcb53HtU82xhrvQDHp71aEYq9oKuCPcMMNr0vtBw+3Ymbvkd89b0FZBY+lgICvW1MEr5jzmu+
NeuCPRzKg70wVQm+grsGvp7bcz0HdTy+kYxLPhqdhD1qJ5K9/0wMPmgbb70M2PW7MHggvipXEr5N
JAI8KtL1vHRqeT4Tvy2+VYg2PvoUiT56Wbq9LjUAPatg8r3msWm9ST2AO2jhf71gFrO9dFKcPPzT
Sb5vxpE+5hTgPct7nryY+ZK9I90APSXkWDwwldW+oJdOPh5aHr5IMCE8pLFvPvuWvD2tgrQ9lBaG
vm5QGz6JzAW9kTr5PZhpkr4geL+9H37ku33LuT69Brw9njbePOnQ9j2bh/M9K5u2PUpkzr1+T549
VBCMvo6CT77/vAA9bERnPrxYML4tGIA+Oe3RvtVQeb52qgK+XHC+vKkwgL0C+aC9MuzvvQq9Dj7u
9HK+PNZpPdBGYb5VKtm9qw9nPH/OETw5Wiw/yrmKPVyoeL28gqS96QvUPOzpvL5jMRc+6DeaPRzc
yL03jxw9EH5KviJ8RL07/82+FgDGvTqA/Lwt4Z49+Cd9vquvkDxxhI++zM+wvfDEXD6irnK+g0Ol
vV+BI774VYe+L21oPYS/d7sTeCa+69pOvh4tnT612FQ+a0XVPYogiDuxrDY+jRGDPtH2eL0Oy789
YjmXvLFvTrw3Ima+Bwq5PTr8hj7jr9i+wgFFvZAzlr2rfJM+ulWDvXgdvT7LAQK+XHzMvemsLD5c
AL+8P3FHvhxJ6L6890++ui2pvo7y/T6dEWq9mzKiPXWGtL3fJF8+E4sHvddDiT3+qyI9SrG8vVnR
sj2Qxj87dSC/PaC4Ij4ZaF8+FwYaPYITCL4WFWG8x6E3Ps08Fj4z/hE9RZ2UvhvVVb4DxQ8+Gdis
PB05f7zldmO8yWYFvq+n3r4nLPQ8GZ5IvmbMET5HZF485jLuvQVIDT13zrM+F87wvcKVY749viy9
EoeSvVq3Uj7+ADS+LRwpvWAs+DzUNjE9vErZPTidHr5V+De90KbMu86gMj1q1FU944vLvaOhpT3m
D6Y9aIryvco7K76ewiA+XC4yviAji73lX5c9MRnBvfgRDT5AEou9b8Oivpa7Uz0YUlA8iitevuWN
GT7lzwq+/YiCPeo9zb2/GaK+JywbPkfizL6wyle+qS6kPZuryb0bT++9RttJvmFLYb7rE6I+nFr8
O5E3/7uuKji+V9KGPkubmz3qH6M+rH+BvjshWL6nmb+9gjZMPqfth75Xs0c+ccGQvsVBJb4ZZcI8
ehMGvnPLjD3jMHE+GNedPM6zFD4zrFi+Zh/TPVLarL17bgW+D9ilPDhzBL7mwsq907OAPjuJNTz7
CPm9VaW0vnUPXLz/1PO9B1QEPjyP8L0EGJo+wFZ5vUHrJb5Zc0S+lFqDPnjieLptYoq9H2Nrvl7j
B74xZVo+cA0JvqgQcD1KyE49hvbsPOApOz6xIkO+f1rjPf4KrD4f+3I+z2B8PdTaGL5cHpU+MIJe
vuBksL1GULQ9S4G7vR0bLb4o3Qi8XkYWPmI5sj1E94Q+6eWeveoA0T0y34M8G0M6PnB9Fr7LNmE8
B8E9vZ+7jDrJIEM+yV95vb5C/b03Ql+8D8kqPr+MID5NURM9VclKvkeJrj6+iVM7JxwGPQ+u3DzC
958+OFkBvCYUIj5Wh8m9kWHZvupO4L7NoKe8qG4JPEi+5T1rQPa+HPTePSyDdT2gL729NpmVPvAG
jD4tLbI+eJiYvfLWRL388du+up+QPmYMY74vMPe9WMj8O4b92j1OvAk+eIiivRHzmz6WYv29gLVv
P/Ab877iBwm86z4XPiQrmrwYegO+7mYfPONXh74xyye90bukvmnFMb/YTU8+oWpXOx8n4j4mUKO+
1oEXPngeob30b0y+X/QlvhmJIL5mMwy++fuZPVtvIj6OmXA+/ovZvQa3WL4xlGk9Qkgtvmm2iL6M
haY+eEO+vqeR+r5G2LW9LD2UvoQKBL+l49A9M4wHvg2s1L3rA5+9gj5DPvY3J74xkxe+NxSnPmBy
Nj43520+toJZPi1+9zyszVu+V9pTvdASKb7ziRw8+/UEvXrLYz0+f429N8n6vESN4L27Qw4+ZBLO
vkdeuz1Qcw6+pZNJvuR1xj1Cn3m9mmQpPpSiojwVvsO79+UPvnozLjyr7lc8h7qjve5pDr63e609
SaHEPhpB/T0obmA7Vf0ePnzGCbuOeU0+J+YCvfOyhb3YDSI999eZviN6Rb4JYyy+6N5PPV1Vcb26
IC09ccqRveZ6njyHk9S76MImvgyRYr7nqZk+c+b6vU92Ez7GKZo86i+9vRa1Nr7+VRE+YngGvHd7
ML4oPNK6uXolvnVfwbzEF6U9yurZvWJPxj3QznI9tV3xPBIDZD5Wvha+yZ1BvhknWz7OsdE9/qzO
vZDrEzq91yU9fpjtvKJ9H75PgoW9GIBfvZCQgD4mwsi83nDtPZ6jKzx1+V29yb8mvmZXrL3kVMS9
OJrRvL7fOr66t729TlACvfq1pzsNBoO+WfslviYdeb1a+ha9lKWbvfNqrzp4WZg8VY03PP0bgT5M
Wj69EajWvYgbAL4UhxE96P1qvUEW0z2hIEC91X1Uu7rqNr1mOCO9QdO9veIf3zu9zzw+IeWEPak/
iT0zMFo+t9MpPoTleL46LSO+dU7muwK+YD5Lbju+5HWJPuT6tL62lHi+sk8kvk0yI74kd1w9/AeC
PjSyW760z2C+RRQUviaDqD2dhH69PHOdvnVU/L04CxK8dXDuPATSFrwbmYO9+ZIvPgnFzr3Lmyi9
ONi2vsgIHz1Xbqw+AZzhPaz6lD4gNlC+3nnAvVU1Bj4VY5g9bREYvpj7CD4fzac8bjfbvUzWQz0z
J2S+6a5cvRwWm72ZgHq+4/HnPEQxKTzjd9w9pIWSPpSTgL7PJZa+PE6WvvVW+r6VweG9Y9Z9vtPO
oD1VEJ8+PMhOvttxjj70mxC9csikPpFUN779WrG8sMqdvAvyk72h5hu++HaJvkL1Pj4q70o+Q3is
vlVBB773kT0/blpfvuCXab5/ZYy71I/qvGSPsj1GsWM+SqpTPuGXyD3m/e8+sN2wvQmcwT7utsW9
zf/gPjxK9bvMQpW+4f7Jvm2njj5aZaQ9kQlqvleeJT7uSAS+x/gFvqWwPz8a/uq+qp/AvkB2PT0t
nVQ9pCFrPD7PMj4ARnS+axHWvGAgSjz0fkG+loQ7vhK4nj6d3mA+xnXOvRbSO73aDOK7vYIiPEUl
Qr56zHS+QWp/vX4db732oG89+AZBOxPREL7zE6O9aSJ0vXsYoj5yIJ6+nsbevXThOj70rCq+jGWK
Ped00j0jqYu+E6Q4PbC1xD3v6oO9m9sYPs8xa708ANC8EIvUvZaClr5k47k+1/twPkhDFb2va4Y9
7ncovkF6gD01HOI7GQRiPmJHlD4+3/e9kl1zvlOC2jygTzg9myyIvc6NE77UTwC+5Nwbvv3a27z7
pZO7pz82Pireiz1RV9+6OK+OvY0IOz3QIsU+F3JIvXnCh77Z3jk/nTZNvmJkIr5gJYy8bXQ0vgMH
+bw3Zm6+k6BMvvcYTT7cmBG82P/gvVFVHT45Pi6+otwkvDcSDD7ICBq9qu2OvYDfsz1YnlS8SWwh
vjj4Oz1mBSO+JUmdvfHyyTyMXCm+UkjhPUAafb4b/V0+eGJwvRs6dz2p5SA+C3AcPBMQVT1kPNW9
di6EPiGcND3A9HQ+6aGJvkYYpT0dDEm+yQIavhDEir6yvtG9bzfbPYlra75MMFA95mm6PFDvAb4e
cUe94kx0vUa5K75eepc+0dUePu7Gib7XBjk+ntixvCGQt70jqlg+BRe6vuX0V76P0jO8yW7evdkq
A77L4iI+juSuvTl5p7ziaqO+FF8SvrdIrb39Eom8gAypPckerboqXf+7O7LYvQm2lb02wGO9ZaQv
PyFKMr0DwMa9yVstvaEk4j4VbPW9q8c/vJSFG77ymSi+V0Livf8wpL5WKvW9ZP4pvglzkD02/Z2+
Rz5bPiN7Xz5xCUQ9b8WAO/GanL1ZBPa8iYDjPLvHfL7Oy4s94sjxPS5nhD6Mqf48nxSAPrm7xD1J
ZZE+MUr+vGHK0j7YCS++48hfvhdLAb6ZlLK+FnOePN/fRL5pBeQ8jhM2PhGIbb4E9M+9Q+wkPCVB
Ij7wVG09H/oIPRVD170oKyc+b66SPe/rwjy94eY9RP3FvG7ufL4qog69TWOcvj2Cvz0SL+C9Lx04
vD6pn7wYuLI+sIysvWVlVLx4FI680yiQPC5aYz5usiW+QrvnvVNYHT3sTpc7kj0yvvO2CD590aY9
qaSFPR2WRb1gb2I+yHvovI2Ugb6xqok9J7QFvQODfL5aWf+9B/xfPfUJbT7s1zm+4w3MPcX04710
aa09G792Phb8F75rGH28FQudvUqFkjt7y9O9xoN0PABH8r2juIA9HMTauz+6d7z5WZC9gYdDPhts
5b2gkKM9IAibvtmHdb1+IV8+WAW1vVisFz6Rn569GOgGPZlpNz46dtA9NK9qvtAuoj2L7bc+J5A3
vlet3r1DMFk8gYUMvFh+Jz7hNoU9NTsjvsX4Pr5sB2e7EyvTuVWZtj0ftaW+hNgyvS6yDT4ceY6+
4VbLvK40Ir3gfD8/Qp3UvqHxOT7yZmy+9j6RvcA+wb7MrdA+O6kMPueutL3l4Pc7BtPPvQ4MBL2c
mge+5wtcvkqcjD6arbe+hcvovX1nj74l5Te+OxsNvZANIT42la49UJ48vpyMcb6mqNs8zluivoNs
VD7XUyq9jsvLPCbiBT7D5bI+x2trPjZUxr02mrc+uappPdH9Wr6Tq6Q9+smDvc/HE77QqQk9nhli
PTwKZ77p1Ay9WU2Uvj8Mz77rIUq+1btBPjhuNb2q7HO+bqOfvmDi0LwRaCe9MZggvsFJmjw726q8
oTGKPoAfUD3jQ6G8IAM6PnQVET1C0Cm88ZxzvYZVDj0X3Bc+W6gDvtAFM75txvu9V6dlvSPUJLxv
nFq8SKmYPRDcjbz+ZU88qX4yPiKzp70X0NA+FCsQvrc3lr0OXyG+zXb8vCORz77V4yC+eCYivpg4
LD2kgGi8+siLutXp3T6UktE+OZSYvboEgD2xwjg86YXqPlrqsb0h8Ga9RmXtPOyJQrwXOmo+fO33
PSpY7bzeaGi+aaJoPX/Pbb2KM/w9BCHbPSsDOD2wW0s93igOvlhuXr3xeYe9fKSiPn1oYj1tDhq+
vgczu/3Qj7wYqwO+FZmLO/6DEb4qgAo+0PMgvlG6Ob6QoJQ8D9L9PT6zPDyMFPa9MelIvmDFgryJ
pWI+GE8wPuPmrT4KKCA8/eCcPt9BLL4MJ+c9mQbMPHh6072NVZO+dAyjvkvaAb4w8os+FkNsvveB
r72sZOM8ZEi+Pm3/Yr72rLc+9x1SPd7bor4mbH49U2BFvgoZU75JD9E8m2ZuvmpAx75G3hi+iNnO
vZXUY73n40g+D+8uPtv2GL7B0Ca+pmksvJ6pGj/msKW9mJogvqwGIr2eLFy9VUqsPAj3O71FKaa8
KDUevjTbMD6iJXy9ZX16veQnZT2vKZG9WXa5PWXQKr0CEwu+Y2FUvpQLET0Aism9BFCTvlCnJz4j
j5g9Nmn4uyxofbzeXwi9hnsUvcvxyr2hMpw+upa0vWPuTbzBQoc8cy3nvYf0cz06SWO911dCvW1G
ej2rq/o8CRaGvTHkprxW0sa9w61NvqMrcr14fma9B5RjvEIUwj4/hYA+/Y+UvKlwBL6ELbw8fjWD
u7YiqLySr3K+UjHrPWPpGb5GuYe8yOqRvagxKz6oxWm9IyMrvXuK4T3XAb29pX5Evki5mD0VfGE+
W5rDvGUEwL3D3UG+B+aTPuib3jzc+U+92UMuva0OjD0909K6ZGIZvY8QVz5Wd/o9Fx0LPapvQD4x
rv6+BaUOvy8jLL6w8b+9vWPGPuzVKj4TmhK9Vhz+vdQKj7xN7ak9uXcHvsNFwL2hH8U9WnV5Pu4e
k70X9JE+KmRNvfLFjD6Z/Km+HeDUvVfw175AzIq+IOslv0AJLbz1d9s8RWECvRhKzT0KYCg9p4Mw
PjcCQL0uRTk+t4YCv+dSZT1M54A+DRc9vFfKBL7cY529GBoDPkfjcD0Xjeu6L7qaPfKMFr/dQUG9
PtpdPn6BAL5nQz+/f5lePpMc572VX809G3UEPuocPT0azeg8agJGPtoVpD7DnWy9uhnIPIRCtz2m
5aW9GcY7PYV8nbzClXs+Nta2vI8Fnr6anL87HQVBPWkV6DwQK0o+VhEzveCE/b1mScY9M9qovm/j
YL4Vykm+YLTlPSss8b4vVT+74wMXO9WDzb1bYsQ8kRWePvM4A75cuSU9kc6AvhhOoL2VXGE+j1YQ
P6Kb672oVbU+45LiPRkLGr4+enC+7PgWvsMBJT5mOWU9cMQJvXbPbb4n5zS+AgXAvrubMD2ffCq+
jTXtvbK6H7xWzdu9o0kyPjf0lLouyZo+c491PXw8nD1vFYq+mnzEPkxpq77AA0w8Kjg5vdZgfD7X
PTa9yCbAvfw4kT6QuEQ+I8GXvorf5b3dk7U8DHR8vn2ttb0qIQI9MNOcPE7knL6J6zq+3ofQvr/Q
Pb5p+js+EfpoPTVN/bvhMwG9eM2CPZ38ML46DgO+EhXBPQTSmL6UHji+AjGNvp9M6b2heKk+LDS7
vo7b+r3KwBM/cPEyvi8sgL3j0Ai+5LiFPnZr7r3+uiu9QLVcvj6/Db640hY/23GOvoXntD7H+S++
rY+UvBTCrLk7AZk8jVfju36BSL1+GVc8xjLyvKBTKTyunIo8qQaQPPRQarwm6yM9S98IPPCxFTyG
bB694oMQPEZWlbxFzyg9y2BCPYMnrLvjOCi9/8A7vA55AbyqjTq8j9amO/9y+jzvsqq8iRLSPLGs
nDwKpoE8lpydPDqvo72xZLC8hSIlOyhlsjyI8PG87PgnvN2wMzzJs2q69Ps3vEROOL2DBMa74XT/
vLr6QLtj0x89dF4vvMPWm7ziPNS8mq6evDPwPDwoNoW78XcHvQ69wrtdlNM7JeOgPI7RRr1Iv0s9
XRf1vFFLlzz8q5O7lzwUPOBKZb0BPb+7X3gJPLER+rr3FS+6TPCAOzxe/DwbT529r19ovTtEzLye
0aU895NIvAm5P70tcam82WkNPZI/lbxtOzG9QtRTvBx61Tv1Zkm9MnAuvh8rXb1EzYa+aXqdPf9L
qL6lpKo9fk7uPREXC74DxvU98rYBP/M/Nj7DUWs9t2uJvIdEir66HVg+eqLFPpLm1jxFw9e+L6rK
vegbVL7mWKK9sIcvvthZGT2veR6+rZXyPfthBD9O4fO7Nk/SPh5UP77c4ja+ZqMcvpOsBz1fyAM+
fJZ1PcRKVL7SHUS+neHjPkB2iz4PSeU9WvepvVuDjb3dzro93GjZvRb1GjxUvsS9SeZKvjxMjj3V
PP491PDAPdt1AL4VQmw+/Te5vq1klr4kjEi919gwvmStFD5s94g+F9I1PQjF/D1stF4+AJiwvm0l
KT+BC4u9+cqNvRWeyL1acIo+1BOMvYeUFT40e9e9R3SAvoliVr54nFa+W/iKPlHCiL0/xI2+ZBXh
vvM3sb3ZeSu9Hl75vWCPzr1fXhE+56+Ivu29lr21sSE+RLRKPhenw72qAHY+hOLVPUpgNz2+2ME8
b58+PmEdjb7Y1689U7S9vcxnQT5SeDY+rMD3PahtI75+omo9HLW8PeUyLr4Dz4i9/IcEP0DjND3f
Oaw9X4+avLxHPTwmxh++wk6+vFEqbzw6ogG+ADmNPmPXfT62db68Pb1MvbCbvD2TYc49PPB2vf7G
zzxm/hu+GI4iPUHkLL7MaY4+3lk8PnTqVj20Tnq+U0twvjfiUD6M81Q+rhsBPtcT0L1ARuE9sy/s
Ow1jFD3QpYU8qnySPdVmy71X2Cy+wRHBPZw+yjvXEjU93JO5vTXnTD1kWS2+g4+iPpCJX700R7m+
zeQBvsigir1x4JS9HmRYPfwRozxtPQY+PA5pPnKO7j6nO5M9C+nGPsqX67oSXVO+/lGNvl3I9T0q
LUK+1ABNvpmcrr4hTbc9fJK9Pjdu8jy58As+enmrvIR83D2f/VC+3ZmPvJnY2T0eNAG+TgNevvGs
kj54Mvg9IY7/PgvVW74nmv68AyfNvCpNorqYOJm9+fMSvTjNx76kaM49iUL9O3l3wrvGwg6+6G9W
PWcYgr4850O/M9pGPtVEub3Qm6A9uCtwPuvbvD25hog+SJuqPhh1gj5sQ4u9dqKlPu4aDz4h8PO+
Q9LHvZNjlD0OXY2+nQqPviBsGD7TPCa+7uM4vZ+sPL577Y4+kxtbPir6ND5ZxnS9/7GLPa7Zyz2D
SmU+ttumvWV7fL4pOvS+o6nyPov2FLumTwU8q9Gmu+LFbbz6Fp0836uAvMV5p76Nz429luo1vs03
Tb4NPJw8mbthvWs30b7VwO484ywhvntF+j3oyy2+DjaovagCbL5M5Fm+jvG7PksKgb2UHj+/MQMv
vLb+ab3idUY+YaX9vU2fUb4LmDq+/SfaPWC3kj0aaSY9600bvttFLD3b+7I+g0SrPQLDDz7jY7W9
UMs0vmhKeD9rYK6+otmRPn0Pub02zAS8J7k5vvzjOj4P2nW82Of6PT7jWj5yW5M+wEyOvYVb9j0L
FIc+qcqGPNwKSb261Tq+CyTgPXAGDb1G0JQ+4JN/PisqDb98lj28RaImPleLp7z2vPi7qRkqvxpS
+bz1bjc9o6rGvbExGj7PXpo93QEjvsRpSLyMUVc8JjkmOxy2vjzlTNC9vJmvPUSXc75f9hG+fE1R
PhYu5D17cpg+MAZANQ8FSj4s2xi+wqUAvTGciL5OjBm+Uo6gvmfbID6d4Be+XYZgPtY43L4WIe+9
Ur95vp/RXz1k8949k+HUPjNlB77BHje+ISeQPZ8/dD04sae9RKIIPZZbcz2NJNc9B50Pvq6T0D14
y5a9Hi1MvAcoDj0d1TE+dv+VvQtMoL1qTga+i7WIPdcLoj5cJY49sdshPQldZDxgZju+dnpBPRi3
HLywDQe89CmCvQj01Twz5548CHQ0vlNpBT69oFI9tzBiPjRqML7EnfS9UA7vvXkFHDyMjcG8MjbT
PWwnhj30xgu+jsbsu4k8N73ALte9tSMKPkvZCL4PVxq+oZdXPnAD1r6DwzS+4dJOPpZ4zb4HQfM9
BQ8gvow7qz6KwsK9Ir0FPh1guL2JBhM+OnGcvaEaFL7VdqE9RhKwvVh/aL3CWZG7WiWKvewckb0f
7vK9/zHQPTU/WT0RD9U98w8xPoOzvL1u3+W9uIIdvn41N72/zpW839SOvjbRnT2eMGe+HOmKPcXG
CL7Me+O79a1dO+PdkTyzndm+kpg4vmiB7L3ngCe9bB60PhMASbybaqe+cakXvr5hKj1Yajq9Cb8H
vpujHD2dZak+3A8kvjI1uD3qO02+Z/R0vllj6D0QOTS9RuhwvAOHt7uRBpu+Y+dYPtNJnT07TjA+
+eiYPcFshz1uFqe8LRpuPbUkGr4Vdg+9DZucPX2lTryplRG+S7pAvkW5bj7cTMO9R+QQv4/4m76o
U6C9E06kuuuS2rw64iK+VeG2vbeXPD40Ury917mtvuc67j2kBEa+rpgKvmFgMj4YxtY9HWonvtK8
hz3Jo52+wJHsvQIOzz7f5DK+TykKvLj8tj0FMLk9gSVCvl48tD012FO9HCLMvbCzIb61KkA+CpAS
Pt6n0b3SH+C9cHamvOFA8T2EDL09wXOuPczcJD4WRGG+3pSvvnif5bx1xSS9Suoqvu7/XT6s9ag9
2UmTPiBYqr5MfTy9TBeoPWOpIb7nlMk96AquPlqAmz3EfBu+x5C7vSKdZb2+j409F82JvXwhzj4U
7n2+RcETPmtSi76kU6g8kuZuPgeOir2/4hc9gDhPvVC8lr65xQ2+/OXpPNjQqr6qtdc8IDaAvlW+
Tz6zDNu9f7AoPklazL3BxDi9LAZjvtrcPz5CzgW+NN8cPi73lr1uvpW9W/OvvVpNr72gFA2+zn0E
PUI+3jttgfs+ohCbPX8WkL7r/tG9qhtLPpVghj2vTig+e7MMvmoF5bwFOJe94IyCPmVES77pvK8+
CQVlPtnjBbx/XVO9Y4jmPaKwiT6lkcA+tqSRvs38pLwdc209pHKUvgfxNj5RIPu8pt0bPoYOR75K
1SO+NEDePcBlgT4zn9K+qeC1PcINyT4c5dq9JM2jPdp2UD4K4Ba+mkqEvU5ykj5n7wu8kb8kPp4D
Vj35k3I+B7lpPNUTMr67asg9A/J7vQlCtT2b69I7zFjfvnzLIr3YImi+6toLvThGKL3V6Pe9i7g1
PcVkXz6ELbO9JRU0vn6jrT1dNE0+tqDTvVfw+73NkkC+nZ0aPMxaFr2j+MO8ChEvPTzjij5wiVI9
Kxt2vhy9grygG+U+Z68EvslSVL6+CDo9tBXOvKCQ6r29sVM9q5MxvLXa+jriqk099WFePma7RD3T
7w+9USQrPWDMIb6JQwi9FeMKPc9IFb1pAuA7jhjBPcKA+LyWUwY8qZkHvqtjSj5ujVQ+OlqiPZHI
MT6U3L2+/PecPTnc+T0IMZu9lWyevvbgDr7Lvxq9uZcUPvCZij4nB8i+mFu0u4M5Nr+cxqY90uSG
PoUaJL6hpDE+wFc1viD9rz6Vn9Q8qs7TvV5GVr3jIxq+T9YPPlmkhr1ajBW+yASYvmJeRb5wI60+
DpuPPsIiIb7j9sY8J1CYvsv/sr4iuka+vn4KPccgSb4B0AE+Bh7pvOC65b0lyoG+G+cxvs95e73y
txq+qhwcPNhjTL6b4pU+o2wnvWDvfrwBJkm9OPgpvqu5Aj4UkiY9PckHPOlOTD/N5lO+4agOvk1y
mD7PInk+zG73PSDW3D1Hx6g9FdDIOtCqHz138aG+wOWovonK3T1tkmg+6JRRvuCAcr5Yir++D3fJ
PWSNJD6aTjK+VgEmP26pw70P5qI99wEvPVZo2z7Vl9A9Fq8hPtKh/77gC8i+X81vPPdT4b2RBkC+
Rm8NvmkX9j3x4Eu8350IPpYGDL7N4Ec8Q1hXPJbziD0dUOg9MewePWo9QD562YC+KaG+vMF+6j1j
JKo9WEmFvgggYL4Ae4g+XnbsvacKlj26ibc9C6oDvcd/lD0G3xc9Db3ovStq270zWBO/SgIlvsQp
xT64Adk8fpyxPiec4jzU+ry77rxLPg/H7b2gjxO+wyaJPQ8gw72RQYg+S8Z5ve5rfbvjFWI+Jt8S
vph2ljzjUC2+fN1OPuBRrTzILxq+NjYoPUZHtD3rEuy9/x1uvnP1DT0em5O9f7HDvXHt2j6vBtG8
s+W2vbZBFz69SaK9nW+JvubASL4vm8S9IFS2vb/yhD4PHQW+RcGavYLU8L03BEC9WgQiPQJ2tT2M
pdG99FysPmjdPb2O7vs+jffvPQGjPb6ylSC93vWwPQ7iJL7KpM28lip0PVBLAwQtAAAAAAAAACEA
lAoHNP//////////DwAUAHBvbmRlcl9iaWFzLm5weQEAEADAAQAAAAAAAMABAAAAAAAAk05VTVBZ
AQB2AHsnZGVzY3InOiAnPGY0JywgJ2ZvcnRyYW5fb3JkZXInOiBGYWxzZSwgJ3NoYXBlJzogKDgw
LCAxKSwgfSAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAg
ICAgICAgIAqn68S+02NQvarWRr7GgRI+/d6kvtsncz5Vxrw+Vi4Bv6rA575YT4s8X7hNv3F8Rr68
EPG+NkoVPpE7Rb0zery+2zQ9u2VIlL5r99q8IzeDPAErNL+4NtG+324av8+1J76RPgK/kAwovnYF
Kz4Dlr8+v23XO75L4r73Soc+CLmCPXiws71E72I+MPjPvQ3Uqr6rUN89TQervpCzrr4sDhM+mLUc
vyD10r4jN5e+/JIqv2N7U77W6Rw8POHYvqxAWr66inE9dU5wPX77XT45ZiG/4eIsPLiFUz5CI92+
HauxPtqZRr7x3pO+nylHPkNN/7tW73y+ANDRvvsEiL4Hzvw9FNcMv8arjrwAeLK+ZPcQv58Jl70Q
+fC+yQt9vvHNKr8V4SK/8e3Lvliafb5KNag9V6YCu/GHEL0rOQ+/+Nq+vlBLAwQtAAAAAAAAACEA
NsAvev//////////CgAUAGFkdmljZS5ucHkBABAAgB4AAAAAAACAHgAAAAAAAJNOVU1QWQEAdgB7
J2Rlc2NyJzogJzxmNCcsICdmb3J0cmFuX29yZGVyJzogRmFsc2UsICdzaGFwZSc6ICgyNCwgODAp
LCB9ICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAg
ICAK+uqDvWwZ2TtDH3C+BhPEPFHk4r2HkIQ9QVmnvngQV77xtFC+pk0yvXfVKL1frG4+kRfRPP8K
jj76FgI+WeZFvuL4aLzVpY6+yT6lPcZa0z1n1ek9sctXvurMMr0Jqv8+6md/vWQyDz1g6t09o2TT
PmiUjDrzMRi+oimTuhjqgD2CBjk+fH8JPekkkL4ujla+yU3YvczBUD4VCUq+K3kHPxBdmr2DmgS+
YIzFPuCVI75t9K09BbePPiJaMb5zNRk9C9o5vgvtkj7RdB++lRmDvSKuD77k9Oe9Hf0Uv54H4r6O
1uS7i/GAPepJR73rn5M9ADrPvJQ8u71AVdc9g90bPuKLPb5sPyu9ibTTvP9CW74MJoa9nXY4vdfb
KL63Qug9RQnLPWVRYb6LVog9Ps8xPA+0Ij4/TQQ+/BQ0PgKMYz22saO89RgCP36x7LyRvzm+QPXM
PQSd1T3te4S+29TAPeglkT3KgLy91cK+PfFovr5Hw5g8aeVMPo6xpjtHBv49aST+PX8ALD5iF8C9
WCxUvg7N7z1RoIy9t2ZIvcdarz34PpE+omBtvN6+1T1+U9M6ga2CPJbb2r5aq0o9Dc0ePaUzgr2Q
xFS9FzsQPemFPT6vcSS+AND8O6rWMb7NfOI9vhbIvPKpIz1OZaQ+Jlq/vDk98bymxvu9pNF3vcsF
Bj6EiLo9o+sMPh/ikb6YJoA9Zd20vczsmz60o/i9BATOvflJ1TxQkbW+zy0yPjQW1T4gR8K9D2YT
voqqr71b/YS+8T0jPg4e5r1H8Ay+ESw+PdJriT5FZLI7zjLhvVWknb4kHey8DWPXPS25zz3H7xI+
rCz6O/KP5z2akJy+CVG7PU/ISr5u7249Rslvvt49AL4DYzI9YSh/vQkHMzwsuyS9QdUjPZCvkrs4
jUS9Kj+gPYG7t74PBKo+JlgyPc4NYL7mISM7PunpvdgmnD0+MJm9rFjpPXaiGr4BXFI+iyQiPpUe
JbyGtJO+3ybTvYVzSz2iftm9BwX8vU596D194vO91I4FvgzbIT6Ozq29nKZAvqL+zbxDXt49b8DZ
vJYhKjwRGje9+SVWvsZP9ziswbe8VeG2u+nXbr5rFyi+rJn7PFQQlT7D5Gg+bShRPqGSkT0roVc9
9S/KvVz8xD17QYQ+mhXRvrBa9D0DSEq+Ne8BvQyZJ76oUTY+bVtlvq/TSb3kE+y9wxcevhPRv7yv
Muy96lHMPWgL2j4Q93u9iH8HvnzgEz/1aKE9Nm5lvdmZyT4nmlu9XUyvPRC0Cr5cKxe+wPTHvD7r
IDp89RG9JWb5utsZf7i9TmU9zfMJvZzUEb1eoiW8QxKTPOl9aDs+Zy49pa+lPGan2LtOorm41ijR
u4d5nD0Rr6G8YutUuq6i0rzFbPM4Qyx5vQWngLxjzzS73OWMvM1Dt72VVwG+uSkdvRTBkbzJ+GC7
OOgrPfd4Jr01Xic9IxyDvSO0F70D0Qu8jALovCriAb27QAE71eQuvX3zAz0Rfis90chXvbb77Lxr
XBm9oNZsvU+PYjt7LYm7TGuCvJyNobygcqi7tZqvO9qVh73Fw5e7ajzVPIOaYLwNbja9+oktPHdS
wrw8iYC8/wx1POlVHD0SeIm9F1SkujcdQDxOyyq8Vfk4vYeVcbzIsLG9HUT0PGiVgzzezI+8p2rE
uqfxoLwRVSe9bHPeveK9jr34LWC8LlJ6PU+qQT1JOUO+ksFkvXSe4r3zUoW9XAjzvGkmjb6uGZ8+
UYugPQGZOL5Oo9O8QI4KPQCbkL3a+4g+IdyxveBIJL66yKk9/mKZPvUHob0X8Qu+p9wQvvVUAz4N
H588Aa+APuO+LD7PufA9dOWUvV6TGb0vJJq8vsiRvss71jxBF7O9IpC1vjO+BT4SL5y9y60DvUSt
jbxxguO9IAObPVYeXL2GIU0+oGZdPaZgljy/TbO8EqLVvUhGfb7qRhi+JQpmPn25ErwUHy8+I5Zg
PRfp2rwT0z0+ZEZQvk7Ewz3eUZo+Pb/ovFUOBr602MU+uU70va/+nT1bZoy84Jwcvthmij60D7s9
sNZMPUFqHj6xCDQ80V8wPaIHI77fQli+0aIIvpM4HT7Avd89ZKRQPlogar1kKwI+KUuWPrZ4uz1f
geu93AvhPYhiNrw4zNU7Ae7EvfHaRz0R9hm9lYIiPn6XBD7JLAE+LktevbHbAb1BAZQ+2RpVvn4l
wT0DDnM9BvY1PlPXsbxVebA9cG6+PQAwYj4RB0w9qF6MvvcJvD5W8XE9484UPmnA2Dxi/aM7NIhv
PtxW9bwbRY49qrWNvDZWKz0SY1m+k9WnPcYD8Tr2r6m74XocPQBITL7CJhu9Pu9fvssPOjsCy468
H6CyvYG2nb3JLmI5Et0KPtrrBz6AZdW9Nnpnvuo0uzxr8cI9xZmQPTWzOb7dQ929lzR6vQBqG746
Dew9YqPiPQFtr71enzs+bcAdvg3eDj4TAP09HcsUPqNwoT1vbOI8nw14PrMG3L1jkhM+yZrgvTop
E708sRM8QalSPWQQgL6cke88HeVjPnPO4jyMCrK9EhyAvbcjQj2g8k89D1YvO4hKp70DhlM803FM
vqcPXz0U1Ce+AZydvjPrML7KAFk9jqt0PvDVLzhWtni+oPdZvlLZQj3XmWc7l4eFPf/Y/zveF6G+
Lu/FvO7iKb4ekjM+u44qPtxh6r3dSYy9NqE3vvaHLj7X4Sc+J7+gvaZz2D2erlI9Am+2Pak8+z2Q
DTM+LIJTPMY7jT0F6La86RnQO3/Qjb42P0w9ivUIPM4m1T05GxK9+Kc0vRLxyD1f0Sg+nR3FvgHn
sD0udAe9vXSZvbWoZb3jock+sxJZPSov4bz8mGG916IJveolpb6Q6VK+GikevjgDlz0cJpE+ftwU
Ps3azD2J3w4+oy8uvBwfP77XymG9+BnIPrNuwrtpmVM9KlKqPWT1WT3gipw92dKcvZvliT5omWe+
pKOzPWfrwL0fq4G+9IXKPBBudD7voLi9sg5KPlgszTo9f+m+8gqkvKKAL7wJ/KK98mABvW4hCT15
ek6+rMedPFaiaz3z73o9zylgvauMNb4tcJY9IirTPDSDa77RAjo+XUKiPeWPAT2eA0u+NZRzPVK6
h738QQO+0s9fvZL1jL2WDXc9tHzavNB1tD0BvYe+zF4Rvt/xkjwQSiY+TdiOPb2ApDxsSaU9uK/Q
PFyMXr3ddte8/R2muznzvLp9n8k9t+V8PYmrwjy5dv8932/UvMv2zTysQYy8OXY3PR6Nwz0p66g9
rTqbveFcbb03/HO9m36Rvd0far6iMqw8RZScPAb7Xr3Xe6e9erHoPXCKKL6VRv89kJWMvphVGL2i
OMC8pN84vY0H5Lx2L6c94JqivcTUZ71vcJm88fVXPSwgqDy5ib68GU/GPafZCr2r9BY9AfOdPZc9
Vj3ZU209EKVQvqopcD2vRlS+uhmFPqtiZz7m/eO9snVxvvDrDb7wx0Q9kIHqvdUB1zyTXwm+tKIi
vkGcer5+A4G+ooGivZ6Aeb34rwk+VloIvYzuIb66oxk+uA8qPefnmb3IKPS8MJw5PtpIv71jShm+
h0KTPSK8mr2kUZk+Au1/vWvvqD0+5ny98UAFPl2YkD09+yO+kuZSviagZTvVzP09/eiXvikjtj2W
gPW9ef3hvTgjMr6k91e9AIhyPRq/sj45mnO+gkQDvq8JIz6f4IC+7cj0PomfjL0ASnG+4oItPTzN
N72H2Cc9XM7vvAnHFL7wsFq+72lVPMxf5D12zAE9WUibvXufTr7uuOC7tjcLPpn8H776/sq9cnHm
u3h6l71O/p69DfuZvnaZHT5Ctew9B4IGvr+Hbr7HHxI+QPvGvgMD0D74W56808OLvQaYAD7I8OY8
2cenPkCwvz77trG8y2MAPO1LBb9t8ps+58KovnjUAr5RepE91TlfvhHaZj45AVQ+eaK2PhLGpj6I
dhA/W25HvdALlT5vI4m9RoKVvOHKLrxTGl8+9j8PvuLCv77vuq+877a8vGbhPL5YlYK9bt4CP1OK
UjyCTqC+05bePSnLnTyNOUW7WswvPAmEib0mivU8ehXdvSN7rjz7pom+Y5wTPahdZ77wPLO9O02z
PV8aCT3WQmI+zYwcPpbTIzyRHQM/zW3tupIoYD6IXRE9niWePsLffT15Xg4+WL4pvBwBN71Xw3y+
teHZPMvmrD4nOqg9psUGPZ/NiD6+OlO+iDa5PWOnGL29rok91pqIvVOOvT2fuDK+KvAnvmErH76V
t5G9o17tPYXaDL++Abe9BIACvnr5ij0GcGs+tn/ePc2waz4hjfC9aUigPnCWW705SBi+Zcr3u4mB
r76m6VO+IbjEvVCV/L2L36g+syy+vaHju73a0q09Ee5OvQYAtD2NiHe+NpZOPgV/qL7YYYK+eBcH
PQockL0sTli6WS2SPXA77j2hmlI+eIXSvNdH3D0yCgk+NiVuvUVnKL7XGDm+lNj8vSPidD3V4hE+
YdSvPqApbL7bb+k9cfGXPaQqdj4U3zU9Ew5hPr/oVT4iGH69uUbovWSsFL7vcd29OWRhvomzhj6w
Wmk+5UHVvioiUz0jMMa8onervJ5AlL76xbW9Z/yAPghBp74nUMy+PIAwPqVUDL5d+am91X9TPiKY
cj67/pA+tiFOPRvdxT3js/s9o+yUvdPFfL4oJju+lmDTvTNqCr7RWrS+LttNPlZXvz04qQG+PTtY
PDHWAj6yFrG9oqc1vjIAGz4rxP495kVxPRSayb3W64m7dgvcu5zigD0uA3284TcFPg7XZD2FYOW9
rdacPpD4CL4/kZ29MOkPvhkUpL4itsc9smBevGk5uz4z/pu9c97JPF/Cb70RINO9YEo7Po6DiL1k
P5+9Ha2NPlwPgL4/oxc9sUUMPVynXj52SdA90cocPg9jW70YyCS+nTaRvVjvq73Faew9/oAsPrjC
C72Mf4s+kBgnPvbKgL5806k82ETmPQxxTzy67VG7gDDjPGf0tT0Dgzu+0SF8vCKl871hage8+XMU
vW61G77dOwg9SjeUPmfTez60zwg+PgU7vigBGT6+rhG+fHkDPrOvdT6m+Cc+PrBVPkD0nrz+6iS+
1EcsvgW4tj2q8hI+ZtChOoOfGb6vjEa+EfN2PE9ysL1hbH68IevNPXU1fr6FrYS+UqADPkvAB76l
mcK8LtI2PjFgjT3twvC9ZkuiPhmEz704XuU8JiTMPUCqdT5Upn69a2iKvqFEDb1GACm+b8EzvFb0
hL08hB29GvInPUA/k7yfE5q9Hu0yvWg4pbkbo6472qOtPKy5vb25mD0+VnH4vT6t8j2rrag8lRAR
vkF2RTx82WK92O1SPnE5Fr2PBOm8H2EAPYIB/r0UiIw94y7cve587j1uU2+9I6chPgYn/T03tvU8
YgUgPbQpRb6ad4G+IS9qPomSFr1MFoY9OB2JvfHLMbyTAV68HEGxvZaNAj7aZxM8rYn+vL+vib2Z
HH0+aBKBPbWtFr1ARse9Br/0vTQ5Jj42pWE9hGFcvHNPMT15HIc9+THevAqLdb0jReg9bwigvOS+
ab2zXS0+D5dDvUugBz5KQGi+P18Vvbzc5z1nyRe+DlO6u9Y1H75YirQ9WzzMvX1lCb6I/Ea+n1Xm
PZRQdr1Of8a9XtmCvqYFyLrDyD0+R/+tvUuXuzyznfg9gWkoPhXaj73R4BG+wDUxPQ+jWb2sR9K9
yfpTPunCXb7EFAs+tM5zvPjOyL48SXG+J1R8vHjZGL7pKTW9LH1NOwALhb6y8ty+jp4oPgMKGr4U
WAU+PpAJvjNWtzyMDHE9gx8hvf3AEb5CNBQ+byICP2LKhrwVoBc9Asfbu0gS2b1TOxi+vOy8vaG/
Hj6SWOu9zPAHvtdXoz2U0KQ8tAWHvgz6Pz27vfC9RJkIPpvMBL5sWhQ+NTSOPTAdKr78G4Q+f1cu
Pu9RYz2jczA+joZNPuiPbj5/YCY9Qg58vgrlHj2x4qC9v9X/vX1IKD0FOYI9NuBPvoK+0b1eDzk+
ihmrvutEUj5Hqcs9pFQ+veqsyT0276S8J/5XvV8DEL3KZ74+CVjjPdHIFL4650I+3fLKvQ7J0Dzd
e5U+Z0BfvbaVwr1IA/29KxMpPU5Oc74Rdko9Qw6nvRcBhTpJVTS+WAmdvXGRAL0FGT++ojaIvXZU
ir3fwjA+WihavnqQrL7GJag68CIpPuH1Tj6bvbo8Fc4CPSUJkr3+TTu9hBEBvtsSUL1FPEq+gnoA
vuiNOD00PfO7fcdQPgpLAr4semg+ibyRvLEClL4tdCK9/1zZPvFgGT4tlZ87oJZnPgQHprxGR5Q8
V4w1vsfJfz0lVRW+xXg+Pljszj2oTBS+nOaGvhquBz65kbU9F/WivkyxDT7+a4S86UqdPf1ae70p
cJY9fSw6PAU3qT6dzuO94bJfvjr7AD6ULx++rmdoPkdMH7xq5SI+ZAH2vUkiz71+awG+qw0cvqhM
y71q0vY9P0M4PNCdLTx1otG9MCebvdxP572BrjQ9oWiiPV7lzj0p4508IZ/0vaq05T1hkEk+4cv8
vC2r1b0A8Sc9gdyIvQo487zGswU965gUvBfEN75d4w4+kaiFPTMpr71daSC+zTgzPR29q72me7q9
h5xsu7r+kL3Orqi9MMVUO+RbK75WR4O9vnw0Poaw1joRzGo9e3xwvDVnSD3negE+af3TvlrrRbuu
LBW+zQYQvVtsTD0JjQO9z5JcOhnXu70VjMa7yrjBvMdEer2W1cm9EZihPeafzb3/V749bSoNPea+
Sb4k4Pu9+MH5PQEQo72ZjI09hNKLvfQI3TtjUd0943glPiSKmz0PzrK8+e0RPEq0Wj1ueaQ9eHw3
vgod4b2REpm+qCJIPSbdob3T5zs9kE9qvuTmLj7/4lG97rCHPadW9D0w6GU94LvePlnsRr69Nzg8
0Bw4vWVp3b0iuhs+eWm2PRUZ/b2Eop68lkw/vnqYj75O5lg9Z7m6vRQhsD5lAt691YQYPrhhljyH
MEC+hfvXPeEUlL2r36Y+zuj/PUxfwD4QFrg93RckvYbCsr2e0pm6/KkRPhj9Oz7ezn8+a8FHvYDo
bD3aQBS+fi6cPS745L0CBLM9hq43Pkx1Dj6nOeA9YGFBPvTo9j3cd/m7NbKzvdWw8D6uKcO9fcyp
vZxgEb4q/1++12MwvhD+9j3foVc+UX6pPHWmk72fzBu8mxFCvhdfPz7fyUE99GDZPXldbT2Dg8M9
RCQBvn1cH76lcK68yq4PvEF2hD6nBVW+L8CwPiaBkzzCloO9xX1ZvP2lpLz7FsM9mo6jvfrqqz6c
1Q6+BOxfPvhbR74ipzq+W0WSPk2aRTzTj7C9kROEvb5+iDxvxy88YRBnPsDtnbwFywW80I8tvlMl
Gz4r/Ui9m61xvvq80bznEUa+zf7dvWqkXD3BaYq8SgYBPK7fWL1ELAI/Z0ZGvrz54rzqQek9DAsQ
vnwG4jzReQU/edGBPp2CIzzmLoC91OErPUIXxj28DSQ+i5T3vehqjD6zI5g9a9+3PPyrUL2BPSE+
RrXRvsICdD5EHg++ODggPsWcDT5rpmi9W3gYPrmQfjrACWa+6DGvvSNTA77CMq+7SkpjPcP00zy3
6aQ+m4EevjGEW77Whkq+c3PSvKL0kr6WGWg+ouWZPccIgT2wrg6+z/4yvnNC1r5IPQ+92knuPbiW
BD5e+b09GiKrPNLlozzLaEY9W+wWvvM8d74ctA6+JDMXPqxpjb3R3k69ACmrO/QbQT6t6kq+D4KY
Pv7Y1b5b0Ai+N8pKvnrRPj6lKtw8Ghkivvoaib7biUA9uzWOPaOunL2N1ig9UqBYPqNQ673opdK9
zfPUvTqYtjzbuXO9QgdlvIoeMb1Zd5U7gAtEvs/EIL2MZfQ9L7xtvQRUZL2LHJM85eQHvhtdwz35
WPy9e+PVvaCnDjshsPY8Z28yvtjTTj6RqKa99wOAPRgECL71Ogi+QrYRPVm1Xj6lAoO9XpmWPioP
Dz06XzG+Gye0vVn8PbuYsoC8vlRdvurhn77QqZe9XH7qvYAze72Aq8+8nPRXvfohPj5Hal297d+t
vrp8qz2bHqE8zmcyvRAvNz2JgrG8LntTPs9tmD04p0A9q24lvm3/sTvNSow9EpV4vtvH3D2hU649
zxgMviaUKzsEvwi+8GjCuzfex73fdhA978m6vRKQFj38F4++elTKPZ8yKz4rgyW9n7l1vrBGqb1J
roc+Iqg1PgeZf7umS0E9I5VIukgCfz4Nu6E7KXplvRySEr3BXD29WWuGPp6gMT23f5y9863qPQgU
L7wk5Vg+kBxpPYl9Fr54fu690TO7vhhgyD3+xmQ7DBi6vJI/+DxjFJ49Y/XPPZRpj73ThbQ7ou0c
PG9eGT4TQSG+aVVHvaLjobxYfZA9rjdJvCfD37p0OBK+1GukPHo1Oj6P64W+JvS8vRmLRr4gRXk+
7PSqvXvUXr53t9U9NBwxPftsEb49XGo+GJxnvaUfmz2o7/89FhxkPSCZrL38ayG9FCQ1PhVJ6zxO
pKO9VsrBPYPjl7pvSCI+q5dIvuD8hz5Izdm+gLkiPiIvAr4/r6O+t0n3vQ2+oD5sXgW+CA2GPXjU
L776nq+8JYUjPIq+Oj6HO/A97+4JvpVnfz66wRS/Np/0vFn+qb6+rIG+/WcqPpQmJ75Uy5u9JYVq
vSwFNL4ZWbW9Cs56vipi9zuZXJw+PVg8PvaRor02MLo9olEHvn4NuL6Kyx6+lpW2PhESdT47kOs+
8VvIPsvkBj5Hx/K96e8dvmjLsD6sxlA+zzq/PVjlJb4ITgy9qOZRPPVuuD2wpLm9zgpbvlnxNb5o
7ty9pE9wviII7r1Ynxo+PchzPcmNHL54+y29A66NvaPnhr4YuSE9PJ4mvdFAZz2wPmI+gF42vl9u
ED72VYC+fSROPqPrPrtFrLY+UBYyPUwK2b1AV0e+G21/vstWYT0jQww9mqYgPkOW3z3OxPU9Vk1G
PvTY5b2ll0Q8O+nlvv2+R74c2b29yVEkvsYwDT5Ceu690EJnvScEqD6Cz7y9uYPJPTgIsj69B3G+
TMezvn1x0z1DvTe9jlWAvYIAQr1sYAu+IyA6vkQEG79f2VI+vK1QPtCguD58xoE+mJgAvjUxM77T
7Uu+4G5XPZ0hGj40NmM+NkZ2PYDYmj3J46s+sIxuPibviD2H5om+6tV0vjDl/T38zxK+s0AhvkAr
yr1TMf68A0Bhvu26cL0Yk02+V0AWPcp/iL1jb6U+hUoFPAA8Fr6dYIg+kJFAPtrvSb1UTFE+KPqf
vmkADrsFIJg+L6eaPmeVOT7/YTE/8+qFPgJOQ77s18Y9MoL1vWMmPT4zs729qjHSvsmTvD3fsds+
77ubvkxn7LwWoKa+t2lDvn8SeL2TbaQ+CPUKvs0p1rwDWTU9CYMgPWvTHb45RzE9k8CDvMqSIz5e
3um8GKdqvhoQ2ryR4eW88ycgPfdRFz1vv1M9TVUAPgU1HT6wwiW9JzQHvSZqELr/WlE+5CrrvJOW
D78YC2A+KPx6Pf17bj6A6bw9ej02uD53gr5sSYe9eD3NPfZFub0msOw9GGczvti6AT5ksjI9yRiV
vAzOHj5i5Yi+mdJUvQuvKL5HmiS8E3ScPTTxor2FbqA9QNIDvk+FAj5O0o09FB8WPFfWVr609w69
yJKYvMbt8D1O4Ti+IxspvVox8r2UwVy+zbPwPfpnCj6NN129P6XPvZeHc75hJqU9rkFBPtSFPD5i
QrQ983OnvEjAlD7vqLa9SIv6vWUpLr4JEcA8iDnWvOaRCz71y2i+MBakux0TZT69AEC7oySrPbAt
mTw+RVu9i+Qgvgj2Ar4bpTO+xPiuPSpNXb11BjY++r+Du2+C5D216z2+jiyhvSHLYz6GTwM9xiKJ
vAsU+z23B3K+f6GIvTrHSL7XbWe9zv28PUomoTyQNrG9J8c1vpLSNj1Mm5y9AUHROv3hHb61r/E9
K7pFvS+PNbzP/Be+9psVPpTE8L0n3MO9TeUqPmoP5L398Ui90/fvPd+Iib4sHxs+I1eDvpnvFL6m
n0A+UN+lPOnFe746x1K+txZJvtypiTy7vhM9wH7Yu64nGj2xYCy8YXzOvR0HXT2ra1M8lAPEvUnH
Oz7Hgke95ASJvoRqdD39NQG+AM7kvOcOOD5HI5Q88z0BPjUIhr70osI97VoKPne6PL2yCCW9vwGj
vbVeKL7S1Le9sYy0PpgY0z0Bagk86ocqPc5jRj3Y/E0+Qw9WPOR0q75nug69UEsDBC0AAAAAAAAA
IQBChzmy//////////8PABQAYWR2aWNlX2JpYXMubnB5AQAQAOAAAAAAAAAA4AAAAAAAAACTTlVN
UFkBAHYAeydkZXNjcic6ICc8ZjQnLCAnZm9ydHJhbl9vcmRlcic6IEZhbHNlLCAnc2hhcGUnOiAo
MjQsIDEpLCB9ICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAg
ICAgICAgICAgCia69T6PIGk+WeqbPaOLkL+JgNS+BF9BvU8aEb8So2K+tJDlvpbOPz/qu6i+U05w
vtWn176U6ig+dnI7PxmZnr4HuAI/ZroSP0Mohr/8A8S+UIXKPiFIyL8/s8G8TjS9vlBLAwQtAAAA
AAAAACEAA1vonf//////////CwAUAHJldGhpbmsubnB5AQAQAIAJAAAAAAAAgAkAAAAAAACTTlVN
UFkBAHYAeydkZXNjcic6ICc8ZjQnLCAnZm9ydHJhbl9vcmRlcic6IEZhbHNlLCAnc2hhcGUnOiAo
MjQsIDI0KSwgfSAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAg
ICAgICAgICAgCiR/sD7vVF6+CxVlvhM7bT1SrFS+llaTvRmZ8b2+09M94Cwcvl162L6RXYe8EX8f
PvF/yz3reyU/SewJPSzmWT6G3629Igshvl71QzyhW2c+X6D2PWGZ0r7MfpM+mnaSvbsuk75in2K+
RqZuPqJ/Yr/3Yrm+Z/mVvYqs6z1MAl6+1q0cvqj3lz4R4rI+lkJ9Pnvbi753mhs+KhX0vkyWDb2W
h6M+mGuQvntIDT6PyH4+KFYMvZAuS74QFYY90XXfPgNX2b7FGdA+MmhbPs30db4yMsk+5cPEvvKw
1DwGM4A+qmlGPA50WT6qS5W+9jcEvb7E/b7Lhzm9up54Pkhzu73DX6E+siy/PpKe/z7cgKi+N+EE
vbghZj7fTS8+/CYsPw3me70/vAA/PBESPmff/Dy6ZeS9CeGNvsB8VL7HBkA+ekPxva3XRD7auK+8
qqNqviEu5r1wx/c9+R7jPpDhob5WTPo9YqgGv95hWb3m3xy+hpZLPovIlr4MEom+Z1mTPlAhOL49
bD++ncw9PQ5k4rwE7Qc/NKbCvQ65ar5hvtK9jDfgvroFAT+J7be99RQSvpPeQj4xPMU+sz9vvqLf
p77tRyw/oMvpPZkGg7vb0JW8c78JPRas5r2MGJI9NPNqvkyCxL0klGW+UCIQv7tgh7/TYda+pUAB
P8pkbj3J/Yk+wWgMPikudb4YUiW+YVDpvu7L7r6+vyi+liodPgoKOT9bUGy+7ZqSPOR6fD5k0wO+
KSmtO2PQVr8qZNg+gJRhPPlpEz6ozDy9jBFLPjojqT5Nn7i+vwKxvnMwC78LTJc+riGUPjYICr2h
BJU+Mrervbdg9z7Ipo++xRU3vxLtdT7eYVi+FX2XPQDXJr2EqC2/bMkOPqcnTr4PFfu+vICCPi3y
N71DyPc984W9PRqYHT/E2Vo9nM2mvrBj9rwnxwA9x+yePc3pAT34qUE+Q8hwvcW9n75O4Fw8P7iD
Pn+wg76HwpU907TpvMJfOb0cChq+Ee0zvYv2hj5O1ZW9C1oCPm0oAL3kucE+JIJLvgoeQb2KsFq+
8sYDP7Cpxb6TtEa+XBCMvp2YmD5yF7096kvqPdBxVD7lesI+X4NjvoMmgD12M1a+/8smPhD3mD4C
An4+KbuGPggkf7xGAFG+xRSfPqMRUjwAJKe9VgX+vfP9dD22D3i9/8r4PHAH0Dzv4BS+Snzbvbpf
fb5Ld649TGe4vPzwr77lvea8dCNTPpNuoL5unBU+jN08vRhUib74pCe+2+sbvaQuGr6Rn5O8hjBL
vmH3LL5tHj++ynf4vq0YnT7jfGe+tLYOPnNlp74eTLs8BfCyvUiuf75SgqS7wzMhvuzuR76nKkQ9
ZQqgvvM5KT7cIzg/k3NnPXyjx76MA4Y9IiaOPo4RgD5zWmw92KuKPalwK78/s6y9yZsRvlp/3r2/
5qS8ij20PcgdZb6vk/o9O69PPomZ8T6rrtg9FLaNvJBOXj3N5Yu9qs0lv8QaSj1F/jQ/P2+Rvv3n
PD7k3pY+1GqRvSu0Ijwfpqk+fFUaPzanrr5yKAK/HhGovqd0TD6nUac+01+NvqZ6HL4eDIK+xvam
PZMyxj48Yzo+sH+pviAnLz27WaE+LiAOv+QWeb2pmns/JqdiPuCvbD7nl5W8IwCDvTObUz5ebqm9
UizsvTqZTD0RVyu8FFmau6TU9L40XkQ+FOiZvo5bar4F4hK/msFLvgB+aj8JbzA+5Fwgvy3ZpT1h
9qo9Nal9vpy4Ab6TJZE+2MKRvp3Ffj5hO9o+6uWEPinTgb6nkei7KjqTPTb8ez6YWgG+FIQGvzkc
pj7EUR89T8MfPngJfj7Vshe+IQNovuffyb6OFUG+cP55PvG2e74KKTU+VosQPzBYBL4QsYI+key9
vRnQhL5jLkG+CojlPG8SQT78eAm+FOygviv7kr225rU94EuWO0LqTz94YT09KzKkvfjj9LvCD/69
XyTUPYKTkz3skV8+CSndvLn7eL5R7OG8lHsHPi1OqL75Apg9wjlFPPqwDr2ACj2+HKMuvGEO5j6s
avO97ZkkPrGPMr9hwAw+//m1vXqF5L3heTI+w7z5Pd4MAD1vWbu+P6nLPYcT7T6j12E8U8mwvgVA
h7p3m+K++p3gPFe4sb37JoI/DSeKPdTimrzldSi+/Y6PPpQmHz6shTW+eoudPuERUr6B6uw+1Wvp
vQlImb6jrHk9oOq/PoDTJj4PlTC8ZQzCvpg1aj0UQq++wf2QPgHnKz6PqUm+f1sKP4hYzb32NS89
SAqOvbHR7TyOyQ8/o2a8vVa8Nb7Dp2G9kGgDvqb7R7+kUHi+Ux6iPNLH7z6yR7Y+ND95vuFmDD7d
0mM+s6CBvrxjPj+Y5l69JNRSvaebAT5AMY++8T/gvODjkb6/5zw/s24mPhHwFj/Veqa+7OqqPdOF
hD4zZqG+zkC4vdYcpz4VcoC9YvzYPHOGh71YHRm+MxpqPeZkwD6yjku+ZkeOvUDXyb42dp++lmMA
vkBxvr5bqSS+ppdePiUIMz5hOhK/wQ2yvchAar4RdH898BuxPON0cL7TgTG9VOoAv28Caj1id7g+
QzfnvqDlJj/ODZa+tLxkvIcCSbyTXfK+/LHYvt755z3lipU8fwk3PQ2rTb68KVm+RgEkPWjG6z2j
CDy+0WyMPmCRej6NpAI/30dvPQxEsz5DEVC+HVPePe7GCL+mmmq+rYIHvp0/hz5FIUu+sOvXPgdK
sT2MVXA+XIbsPp9GJD+M7889B7G9PaMYzb7pQp6+bGUvvfzbgDvRIAQ/hOQkvnxzOj6z55q93ySZ
PnCnmD5VNEu+S13fPuAPtD0aA42+JciyvnG9Kz/0k8U+Ikv4veEJuD0yMCi/bosRP+R9HbxlffE9
bUKzvsU1qr1UsBQ+clYFvog1+77SoUY8vl+VPj/UTD5TR4u+GbmnvAT+rz2W2R2/bOwbPq9QNr7V
kAe/fV1/PvHt7z5bHYY+1cG4vVT3oD0/upC+niatvVgiEj8cQm4+3jRbvu6xxT1dDbS+WeqWvbAg
M74yIL4+qFiFPsQoAz7E6Ni+TC5YvmNnfT70Qry+DRWavVBLAwQtAAAAAAAAACEA7rVAJ///////
////EAAUAHJldGhpbmtfYmlhcy5ucHkBABAA4AAAAAAAAADgAAAAAAAAAJNOVU1QWQEAdgB7J2Rl
c2NyJzogJzxmNCcsICdmb3J0cmFuX29yZGVyJzogRmFsc2UsICdzaGFwZSc6ICgyNCwgMSksIH0g
ICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAK
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAUEsDBC0AAAAAAAAAIQAjZWRF
//////////8KABQAcmFpc2VzLm5weQEAEAAABQAAAAAAAAAFAAAAAAAAk05VTVBZAQB2AHsnZGVz
Y3InOiAnPGY0JywgJ2ZvcnRyYW5fb3JkZXInOiBGYWxzZSwgJ3NoYXBlJzogKDEyLCAyNCksIH0g
ICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgIAp8
TMA/kgLFP4eM1j/0ZlQ+RA0uwA5kQT9riAxA2F1FP+9/i7+6zJk+J6TNP8ljO7+ymk/ACkMjQO7l
8D5ASRU+umaPP8n8pz9C0o0+el/cv4l7wz6IvA0/w4rIvQoZqL7vdMS/rmlTP2FkfD9vFUg/ygcM
PjvCED/Pc/4/JPlWPyeLlD8tADS+e9FJv1ot57+1DBS/LPHkPouIq74RtKs+oFUAvw99Vz84lh3A
o+g7v+6kuj8huSJA3ApJv4/AFcBf5eG++rumvkDM5j7vtjFAbHt4P1fjqz18daw/Sr+0PgjQBz+D
by2/4U/OP8uVHL0VPP29dxdNP/qYBMBmXDu+PpOtv60ART9gBSLA9Gu5PTvdhj8kEse+jAkQv+X9
EL8ftI2/wiSGv77AU7/LcPg/VGYJP460Ab+4RKU/3aWbO97deD/w+su/5Xanvt9uUb5dh0i9GCk+
P1Gx7r/p4XK/1hBCPSLVV74VjeY+rek0P9D8/j5z2wLA5wFZP4O0nT9RwAk/dxQQP3Oyxb7wirM/
9kTNPt8cVL+9x5I9K1hkvo7o476xLjG/LQMWPnZHWb5WJ8U+f9qFPuFoEr6tHwG/l+1jv327Kr+F
pLE/kkISP178DL85E2m+kcgbPzZh2T2aTWo+X00EP+qhA74l3K8/qlXrPtsT076SdJc/FX9HvzGp
wT6UTwG/QsiwPlhQNr9L/QS/TiE9P5eTSb1mXtq/chRzv5HNcb9BXa0/aWh0P8XW1r49JQk/l8hJ
v8ou+r7qNWs8cEbPvZ8SqT0Tlx4+gPRLPubgOj98vJM9B/FuP+SyxLuXraW+7Ud1PdtYC73jzpq+
vYGBvf9ekbwEovS/glkpPsFLy71PmKW8d7ARPt/5Aj6vwZI+ce4uv84Xh71L5L27AvQEvruChz19
bKo+MqdWPqayQj/1Oyc9UluQvpx0+b2Ru8W+QOYhPdHzOzx7+66+xgxlvB79KT1NWTi/h8vrPe2s
Ib6xBVU80548Pl9GQz5cyFw+Xl4iv26S8b0/4m68qe/4vaGfsj0KqfU+1SVBPvQvOT+jPog7Q+0W
vxBvPb7ZpN++3tliPdO+YD1gH7i+1bOsvODbyT1Rf/u+VZvNPUqfMr4VVqA8XO4qPkZjTD7YOCU+
osb5voqI8b0nymO8i5QRvo23tz2U1QI/5bFHPs0XND9gcVU8YFRVv30HP75yOgO/uz7OPL1clD2+
0cu+BHQyvJTSCT6sMJ6+NnmjPWb8Lb5Bb4U8mDtWPjm9Kz6Fi0g+X+nBvq71Ib5I1RO9oVoevtqf
uT14DBk/DKAzPg9AMj9+WEk8ng1jvwdIUr7iGBK/CF5gPJMCzz2ZEdm+Gex+vMsRLT4zfH++mA+K
PeHAIL7kd0k8JBpcPpuBAT52nEk+b42RvmqIRr6j+ga9DUYZvqEO4D0YlSU/oKJJPi7WKz+I45U8
fFWCvzU7W76LPiC/3Zllu2nN4z26OOq+4stwu4QQTT6g43G+fbQPPUVmNL5aF4W77dV1PgVI7z1G
nFU+yaYxvmABW75QSwMELQAAAAAAAAAhANAoN7z//////////w8AFAByYWlzZXNfYmlhcy5ucHkB
ABAAsAAAAAAAAACwAAAAAAAAAJNOVU1QWQEAdgB7J2Rlc2NyJzogJzxmNCcsICdmb3J0cmFuX29y
ZGVyJzogRmFsc2UsICdzaGFwZSc6ICgxMiwgMSksIH0gICAgICAgICAgICAgICAgICAgICAgICAg
ICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAKAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA
AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAUEsDBC0AAAAAAAAAIQACQSVl//////////8IABQAcmVz
dC5ucHkBABAAgAUAAAAAAACABQAAAAAAAJNOVU1QWQEAdgB7J2Rlc2NyJzogJzxmNCcsICdmb3J0
cmFuX29yZGVyJzogRmFsc2UsICdzaGFwZSc6ICg0LCA4MCksIH0gICAgICAgICAgICAgICAgICAg
ICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAgICAKY44avz93mz3Nime/AKQav+92
fz+jK+w979LzvRmhpz2RZ+K+5I5LP7dPG796l84+G9q6v6nyfj2zwZM/27KGv9Wdxz6NevO9Fpz8
PfD7HT/1pmO8m3QZv7jwbz5cR6M/9QVGPyzfNT8IsQQ/mvagvzeeoj5SWng/HldAvUqUVz6P6yo+
7Cp3P4GFlb7bR2O/Bu/1vv4CGL86y8O9cg0AvzZAZr/rk1A+aGaavspkl78FMoa/uCEzPl/wXb7y
RANAbzUavlf1jr/yAPM+5xuPv6/A7j51WQA/UMREwOIqjz4HQ24/L11RPyJDaD45V+G+W1ySviMr
rb8soUU/maEqP1sXXz6z1OU+Q47YvhT4RD+ndeu+vEbIPuElhr8V7QC/vPe/vbVWXr8jBOw+Phai
P7Txtr9eOrM+tgAXvjZ05D0tzHk+D3UPPyArd7++ooq/kl9xvQngm76cbYC/Y290P6EoN71kNTw/
009yv6g03zqPLJu/01DDP9I0AD8tGjC/Y8oAvxsq1744lS8/5RXSP+erzb7HyCm/yqIrP9CtTr9T
u0S/qtLpP/XJIb/heMw+xyO2Pwanfz8dz1I/6of9vrxxRL8NPz4/dOmwvupjor+uzyFAmFlMv+4U
Xb7aXeA9B3vUPRIVEj5nCti8zWMgwLAaUT9DSZW8huSVuoziMz88xvG/e2Ljvw4Q3D+geH7ArpGl
PzsfvT8ODem/1/2Ivrimuz/soY6+6ruhv1PGEr/BagJAE0MbwDXEjr4s+JY/3+TzPyIp0D50Ezs+
rkc+P2Oryj6q15U/pjsBvy4W7T7q8um/AVecPvK9gL8U+c08zWM6P9UriD+kygM+wgu0Psd/9T44
ox++W0nwPrbTf79IAoW9ErcivtROsz2j3q0+5EexPhxqdz1eYM0+lrn6vnLTqD5hNwY9qJj5PX/C
4z7iJpC9+53kvhiSwb6HO4i9KoVTPof4gz3luB2/wZQovwKmP77d/O89yVhyPa0A/j7Vx3I+YgGF
Pkdoxr4pJsI+JRRYvr6ysL5EtIo+I7CZPlcqRT1ZTFk9zdPOPtZJJDxHC1I+VPKHPla2jz2CMxY/
+k5OPgtdzL6efuY4jPyDvoqAhjxaizC9af+Gvq0h6T9NohI+aYFnPptYij6y9DW+XOCOvRByqr4A
itc+sXcBvvk96j136GM+4JlCvh0hG7zcX7E+bj4dv0LCfr0adec+c9qbPvEn0z0NMl8+GXDwvn4S
Kz4/U6u9a1qAvjymq756oi6+6xYnPMV9QT4zap8+tz4qugPWDLws4Iw85RSMPKT6yz60uJW8gqc4
vly4Aj6Qfic7vViGvRoeGb0N/vQ9KPrWvMTyiL0Oar+8Wt2EPNOfo77vEvM8EuJcPbOFq706Wya9
x4sRvanEiz0gIzc+vlTmuxshPz73P1W8EGYqO7kFp7wAgl+90ronvlUkNTxrZRo9Z86CvWZ+Nr5q
hjK9LaZQPb3qbD5fzRS9zPXNPdBCoL3qw5M8hqUNvaAqOT2uJmM9LTuvPf7j1748fwE+3ZOKPodE
mD2HS686Th2+O9lVEbxTch69dd2LPY939LwAGpS9QwdNPW6oSL3efeA8fftePtK8yDwuwuQ8rCSi
vYH5xL06aSY9vcoUvjmy1b54Gtc785UTvqm0krzzgUe+7HVkvvLLaT4z3oe9mcx6vVMjSD4Z6Y4+
lfRUPhGLDrtQSwMELQAAAAAAAAAhADpA46L//////////w0AFAByZXN0X2JpYXMubnB5AQAQAJAA
AAAAAAAAkAAAAAAAAACTTlVNUFkBAHYAeydkZXNjcic6ICc8ZjQnLCAnZm9ydHJhbl9vcmRlcic6
IEZhbHNlLCAnc2hhcGUnOiAoNCwgMSksIH0gICAgICAgICAgICAgICAgICAgICAgICAgICAgICAg
ICAgICAgICAgICAgICAgICAgICAgICAgICAgCnhTTz7D11M/VzqfPhJUqb1QSwECLQMtAAAAAAAA
ACEA6yJ3D4BSAACAUgAACQAAAAAAAAAAAAAAgAEAAAAAdGFibGUubnB5UEsBAi0DLQAAAAAAAAAh
ANQ1GbSAAQAAgAEAAA4AAAAAAAAAAAAAAIABu1IAAHRhYmxlX2JpYXMubnB5UEsBAi0DLQAAAAAA
AAAhAPR+8h2AGAAAgBgAAAkAAAAAAAAAAAAAAIABe1QAAGJyaWVmLm5weVBLAQItAy0AAAAAAAAA
IQCWSCtM4AAAAOAAAAAOAAAAAAAAAAAAAACAATZtAABicmllZl9iaWFzLm5weVBLAQItAy0AAAAA
AAAAIQAsvClugAkAAIAJAAAJAAAAAAAAAAAAAACAAVZuAAByYW5rcy5ucHlQSwECLQMtAAAAAAAA
ACEA7rVAJ+AAAADgAAAADgAAAAAAAAAAAAAAgAEReAAAcmFua3NfYmlhcy5ucHlQSwECLQMtAAAA
AAAAACEAxBJ2QYCMAACAjAAACQAAAAAAAAAAAAAAgAExeQAAd2hvbGUubnB5UEsBAi0DLQAAAAAA
AAAhAFRLyVnAAQAAwAEAAA4AAAAAAAAAAAAAAIAB7AUBAHdob2xlX2JpYXMubnB5UEsBAi0DLQAA
AAAAAAAhAN5+RBiAZAAAgGQAAAoAAAAAAAAAAAAAAIAB7AcBAHBvbmRlci5ucHlQSwECLQMtAAAA
AAAAACEAlAoHNMABAADAAQAADwAAAAAAAAAAAAAAgAGobAEAcG9uZGVyX2JpYXMubnB5UEsBAi0D
LQAAAAAAAAAhADbAL3qAHgAAgB4AAAoAAAAAAAAAAAAAAIABqW4BAGFkdmljZS5ucHlQSwECLQMt
AAAAAAAAACEAQoc5suAAAADgAAAADwAAAAAAAAAAAAAAgAFljQEAYWR2aWNlX2JpYXMubnB5UEsB
Ai0DLQAAAAAAAAAhAANb6J2ACQAAgAkAAAsAAAAAAAAAAAAAAIABho4BAHJldGhpbmsubnB5UEsB
Ai0DLQAAAAAAAAAhAO61QCfgAAAA4AAAABAAAAAAAAAAAAAAAIABQ5gBAHJldGhpbmtfYmlhcy5u
cHlQSwECLQMtAAAAAAAAACEAI2VkRQAFAAAABQAACgAAAAAAAAAAAAAAgAFlmQEAcmFpc2VzLm5w
eVBLAQItAy0AAAAAAAAAIQDQKDe8sAAAALAAAAAPAAAAAAAAAAAAAACAAaGeAQByYWlzZXNfYmlh
cy5ucHlQSwECLQMtAAAAAAAAACEAAkElZYAFAACABQAACAAAAAAAAAAAAAAAgAGSnwEAcmVzdC5u
cHlQSwECLQMtAAAAAAAAACEAOkDjopAAAACQAAAADQAAAAAAAAAAAAAAgAFMpQEAcmVzdF9iaWFz
Lm5weVBLBQYAAAAAEgASABMEAAAbpgEAAAA=
"""))
Bot.__init__.__defaults__ = (trained_weights(),)  # So that it plays by this net alone.
