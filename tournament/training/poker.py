"""How the BS Poker champion's two nets are trained, and against whom. An episode is a deal."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import cast

import numpy as np

from bscore import CALL, Bid, Call, batch, env, exists
from bscore._solver import shipped
from bscore.house import bluffer, chaos, honest, odds, reader
from bscore.house.champion import bot
from bscore.poker import Rules, Showdown, View, Views
from bscore.tournament.model.hooks import LoadedBot
from bscore.tournament.model.native import MAX_TABLES
from bscore.tournament.training.config import Hyperparams, LineUp, Role, TrainConfig, mixture_of
from bscore.tournament.training.response import player_of
from bscore.tournament.training.rollout import (
    AuxTargets,
    Float32s,
    GaeConfig,
    Int64s,
    Records,
    RolloutBuffer,
    Rows,
    Weights,
)

_PASS = bot.CALL_ANSWER + 1
#: The steps of careless play, for each seat, that spread the tables over all stages of a game.
_SCATTER = 60
#: A kind of move, and how often it has won and been tried.
_MoveRecord = defaultdict[tuple[object, ...], list[float]]
#: How much of a reward is put down to a bid's turning out truer or falser than the net thought.
LUCK_OF_A_RAISE, LUCK_OF_A_CALL = 0.6, -1.5
#: Among more rivals a bid gives less away, and one move matters less, so random play earns less.
LEAST_MIXING = 0.3
#: The feature of a table that is a quarter of its players.
_PLAYERS = 3
_RANKS = 12
#: The features that `env.Habits` gives.
HABITS = 34


class SelfPlayCollector:
    """One net in every seat of BS Poker. It knows no habits."""

    def __init__(
        self, line_up: LineUp, weights: Weights, buffer: RolloutBuffer, rng: Random
    ) -> None:
        self._weights, self._buffer, self._rng = weights, buffer, rng
        self._seats, self._decisions = line_up.rules.seats, line_up.decisions
        self._left = 0
        self._deals = np.arange(line_up.tables)
        seed = rng.getrandbits(64)
        self._tables = env.make_vector(line_up.rules, line_up.tables, seed=seed, reward="deal")
        self._scatter(np.random.default_rng(seed))

    def _scatter(self, rng: np.random.Generator) -> None:
        seen, haste = self._tables.reset(), rng.random(len(self._deals))
        for _ in range(_SCATTER * self._seats):
            legal = seen["action_mask"].astype(np.bool_)
            calls = legal[:, bot.CALL_ANSWER] & (rng.random(len(haste)) < haste)
            least = np.where(legal[:, _PASS], _PASS, legal.argmax(axis=1))
            seen, _, _ = self._tables.step(np.where(calls, bot.CALL_ANSWER, least))

    def advance(self) -> None:
        self._left += self._decisions
        while self._left > 0:
            _, rewards, _ = self._tables.step(self._actions())
            showdowns = cast(dict[int, Showdown], self._tables.reveals())
            deals = self._deals[ended := list(showdowns)]
            episodes = (deals[:, None] * self._seats + np.arange(self._seats)).ravel().tolist()
            self._buffer.rewards.update(zip(episodes, rewards[ended].ravel().tolist(), strict=True))
            pools = (showdown.pool.mask for showdown in showdowns.values())
            self._buffer.evidence.update(zip(deals.tolist(), pools, strict=True))
            self._deals[ended] += len(self._deals)

    def _actions(self) -> Int64s:
        seen = self._tables.by_rank()
        calls, doubtful = bot.hopeless_or_doubtful(seen["chances"][:, bot.CALL], bot.SOUND.doubt)
        actions, asked = np.where(calls, bot.CALL_ANSWER, _PASS), ~(seen["challenge"] | calls)
        asked[doubtful] = True
        if count := len(tables := np.flatnonzero(asked)):
            self._left -= count
            seen, deals = seen.take(tables), self._deals[tables]
            episodes, luck = deals * self._seats + seen["seat"], bot.luck(self._rng, count)
            habits = np.zeros((count, HABITS), np.float32)
            actions[tables] = _answer(
                self._weights, self._buffer, seen, habits, luck, episodes, deals
            )
        return actions


def _answer(
    weights: Weights,
    buffer: RolloutBuffer,
    seen: Records,
    habits: Float32s,
    luck: Float32s,
    episodes: Int64s,
    deals: Int64s,
) -> Int64s:
    actions = buffer.choose(
        *(bot, weights, bot.read(seen, habits), luck),
        episode=episodes,
        subject=deals,
        lead=np.zeros(len(seen), np.float32),
        lowest=seen["lowest"],
        bid=seen["bid"],
    )
    return bot.answers(seen, actions)


class RandomStyle:
    """Plays the odds, with its own trust in bids, nerve, taste for bluffs and way of raising."""

    def __init__(self, rng: Random) -> None:
        self.trust = rng.choice([0, rng.random(), rng.random()])
        self.patience = rng.uniform(-0.2, 0.3)
        self.nerve = rng.uniform(0.2, 1)
        self.bluffs = rng.choice([0, 0, rng.uniform(0, 0.7)])
        self.follows = rng.choice([0, rng.random()])
        self.pounces_below = rng.choice([0, 0.02, rng.uniform(0, 0.2)])
        self.pick = rng.choice([min, max, rng.choice, None])

    def belief(self, view: View, bid: Bid) -> float:
        return float(view.chance(bid) ** (1 - 0.75 * self.trust))

    def act(self, view: View) -> Bid | Call:
        standing, bid, luck = view.bid, view.safest_raise, view.rng.random
        if bid is None:
            return CALL
        if standing is not None:
            if view.chance(bid) + self.patience < 1 - self.belief(view, standing):
                return CALL
            same_rank = view.raises[11:12]
            if luck() < self.follows and same_rank and self.belief(view, same_rank[0]) > 0.4:
                return same_rank[0]
        if luck() < self.bluffs:
            return view.rng.choice(view.likely_raises(0.15)[:24] or [bid])
        return self.pick(view.likely_raises(self.nerve) or [bid]) if self.pick else bid

    def challenge(self, view: View) -> bool:
        return view.bid is not None and self.belief(view, view.bid) < self.pounces_below


class Bandit:
    """Makes the kind of move that has won most often, at all the tables that share its record."""

    def __init__(self, record: _MoveRecord) -> None:
        self.record = record
        self.raised: list[list[float]] = []
        self.faced: list[tuple[list[float], Bid]] = []

    def act(self, view: View) -> Bid | Call:
        chances, standing, unknown = view.chances(), view.bid, view.unknown
        best: tuple[float, Bid | Call, list[float]] = 0, CALL, [0, 1]
        for bid in view.likely_raises(0.03)[:36]:
            rung, rank = divmod(int(bid), 12)
            follows = standing is not None and int(standing) % 12 == rank
            tally = self.record[unknown, rung, int(chances[bid] * 8), follows]
            if (hope := tally[0] / tally[1] + tally[1] ** -0.5) >= best[0]:
                best = hope, bid, tally
        _, move, tally = best
        if standing is not None:
            calls = self.record[unknown, int(standing) // 12, int(chances[standing] * 16)]
            self.faced.append((calls, standing))
            if calls[0] / calls[1] > tally[0] / tally[1]:
                return CALL
        self.raised.append(tally)
        return move

    def observe(self, showdown: Showdown) -> None:
        outcomes = [(tally, not exists(bid, showdown.pool)) for tally, bid in self.faced]
        outcomes += [(tally, showdown.loser != showdown.seat) for tally in self.raised]
        for tally, won in outcomes:
            tally[0] += won
            tally[1] += 1
        self.raised, self.faced = [], []


def mixture(rng: Random) -> LoadedBot:
    """At each table a house bot or a random style."""
    house = [lambda: bluffer, lambda: chaos, lambda: honest, lambda: odds, reader.Bot, reader.Bot]
    return mixture_of([*house, *[lambda: RandomStyle(rng)] * 12], rng)


def bandits() -> LoadedBot:
    record: _MoveRecord = defaultdict(lambda: [1.0, 2.0])
    return LoadedBot(lambda: Bandit(record), ("observe",))


class Actor(bot.Bot):
    def __init__(self, weights: Weights, buffer: RolloutBuffer) -> None:
        super().__init__(weights)
        self._weights, self._buffer = weights, buffer
        self._deals = list(range(MAX_TABLES))

    def answer(self, views: Views, seen: Records, rows: Int64s | slice, _: bot.Style) -> Int64s:
        deals, habits = np.array(self._deals)[views.table[rows]], self.habits.of(views)[rows]
        luck = bot.luck(views[0].rng, len(seen))
        return _answer(self._weights, self._buffer, seen, habits, luck, deals, deals)

    def observe(self, showdown: Showdown) -> None:
        self.habits.observe(showdown)
        deal = self._deals[showdown.table]
        rivals = sum(map(bool, showdown.hands)) - 1
        self._buffer.rewards[deal] = -1.0 if showdown.loser == showdown.seat else 1 / rivals
        self._buffer.evidence[deal] = showdown.pool.mask
        self._deals[showdown.table] += MAX_TABLES


def _aux_targets(rows: Rows, pools: Int64s) -> AuxTargets:
    """A showdown tells the truth of every bid, made or not."""
    bids = np.column_stack([rows["lowest"][:, None] + np.arange(bot.CALL), rows["bid"].clip(0)])
    truth = batch.exists(bids, pools.clip(0)[:, None], threads=1)
    relevance = ((rows["chances"] > 0) & (rows["chances"] < 1)).astype(np.float32)
    relevance[:, : bot.CALL] /= _RANKS
    action = rows["action"].astype(np.int64)
    staked = np.arange(len(action)), np.minimum(action, bot.CALL)
    luck = truth[staked] - (0.5 + 0.5 * np.tanh(rows["log_odds"][staked] / 2))
    share = np.select([action < bot.CALL, action == bot.CALL], [LUCK_OF_A_RAISE, LUCK_OF_A_CALL])
    rivals = 4 * rows["table"][:, _PLAYERS] - 1
    return AuxTargets(
        truth, relevance, (share * luck).astype(np.float32), np.maximum(1 / rivals, LEAST_MIXING)
    )


def _self_play(rng: Random, _warm: bool) -> list[LineUp]:
    def alone(seats: int, decisions: int) -> LineUp:
        rules = Rules(seats, out_of_turn=rng.random() < 0.85)
        return LineUp(rules, [Role.MAIN] * seats, 200 * (seats - 1) + 100, decisions)

    return [
        alone(2, 7000),
        alone(4, 6000),
        alone(6, 4500),
        alone(rng.choice([3, 3, 5, 7, 8]), 1500),
    ]


def _league(rng: Random, _warm: bool) -> list[LineUp]:
    main, exploiter, _, sound, response = Role

    def duel(rival: Role | LoadedBot, decisions: int) -> LineUp:
        return LineUp(Rules(2), [main, rival], 250, decisions)

    def beside(rival: Callable[[], Role | LoadedBot], seats: int, decisions: int) -> LineUp:
        learners, rules = rng.randint(1, seats // 2), Rules(seats, out_of_turn=rng.random() < 0.85)
        players = [*[main] * learners, *(rival() for _ in range(seats - learners))]
        return LineUp(rules, players, 200, decisions, advantage_scale=1.5)

    def anyone() -> Role | LoadedBot:
        rivals: list[Role | LoadedBot] = [mixture(rng), mixture(rng), player_of(shipped()), sound]
        return rng.choice(rivals)

    return [
        duel(mixture(rng), 6000),
        duel(sound, 2000),
        duel(exploiter, 1500),
        duel(response, 1000),
        duel(player_of(shipped()), 1500),
        duel(bandits(), 700),
        beside(lambda: mixture(rng), rng.randint(3, 4), 3000),
        beside(anyone, rng.randint(3, 5), 2000),
        beside(anyone, rng.randint(5, 8), 2000),
    ]


def layers_of(table: int, rank: int, whole: int) -> dict[str, tuple[int, int]]:
    """For so many units that think about the table, about each rank and about the whole."""
    return {
        "table": (96, table),
        "brief": (table, rank),
        "ranks": (26, rank),
        "whole": (table + rank, whole),
        "ponder": (whole, whole),
        "advice": (whole, rank),
        "rethink": (rank, rank),
        "raises": (rank, 2 * bot.CALL // _RANKS),
        "rest": (whole, 4),
    }


#: Self-play alone would circle round an equilibrium. A KL penalty from its average damps that.
#: With less random play at the end it would be easier to exploit, and no stronger.
#: Best responses only measure it: it learnt to exploit those that it played, and so left openings.
SOUND = TrainConfig(
    file="sound.npz",
    bot=bot,
    layers=layers_of(table=96, rank=48, whole=128),
    outputs=("raises", "rest"),
    actor=Actor,
    self_play=SelfPlayCollector,
    gae=GaeConfig(
        gamma=1.0, gae_lambda=0.6, value_lambda=0.8, bootstrap=False, aux_targets=_aux_targets
    ),
    line_ups=_self_play,
    seasons_a_response=9,
    seasons=39,
    warm_up=27 / 39,
    updates_a_season=250,
    averaged_updates=200,
    schedule=(
        Hyperparams(learning_rate=5e-3, entropy_coef=0.06, barrier_coef=0.02),
        Hyperparams(learning_rate=1.5e-3, entropy_coef=0.03, barrier_coef=0.012),
        Hyperparams(learning_rate=5e-4, entropy_coef=0.015, barrier_coef=0.005, kl_coef=0.13),
    ),
)

#: The keen net makes most of the champion's decisions, so it is the smaller.
CONFIG = replace(
    SOUND,
    file="keen.npz",
    teacher=SOUND,
    layers=layers_of(table=48, rank=20, whole=48) | {"habits": (HABITS, 48)},
    self_play=None,
    line_ups=_league,
    seasons_a_response=20,
    seasons=40,
    warm_up=0.1,
    updates_a_season=40,
    averaged_updates=30,
    schedule=(
        Hyperparams(learning_rate=1e-2, entropy_coef=0.0, kl_coef=1.0),
        Hyperparams(learning_rate=6e-3, entropy_coef=0.02, kl_coef=0.05),
        Hyperparams(learning_rate=1e-4, entropy_coef=0.012, kl_coef=0.01),
    ),
)
