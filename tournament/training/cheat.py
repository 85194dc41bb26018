"""How the Cheat champion is trained, and against whom. An episode is a game."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from bscore.cheat import Play, Reveal, Rules, View, Views
from bscore.house.cheat import chaos, counter, doubter, dumper, honest, tipster
from bscore.house.cheat.champion import bot
from bscore.tournament.model.hooks import LoadedBot
from bscore.tournament.model.native import MAX_TABLES
from bscore.tournament.training.config import Hyperparams, LineUp, Role, TrainConfig, mixture_of
from bscore.tournament.training.rollout import (
    AuxTargets,
    Float32s,
    GaeConfig,
    Int64s,
    RolloutBuffer,
    Rows,
    Weights,
)

#: The reward for getting one card further ahead of the rivals. A win is worth 1.
CARD = 0.01
#: Games that drag on teach little, so a league cuts them short.
MAX_PLAYS = 200
_WIDTH = 128


class RandomStyle:
    """Has its own taste for padding plays, and its own reasons to call."""

    def __init__(self, rng: Random) -> None:
        self.pads = rng.choice([0, rng.random(), rng.random()])
        self.longest_lie = rng.randint(1, 4)
        self.cheap_pile = rng.choice([2, 4, 8, 52])
        self.plans = rng.random() < 0.7
        self.counts_cards = rng.random() < 0.5
        self.whim = rng.choice([0, 0, 0.05, rng.uniform(0, 0.6)])
        self.nearly_out = rng.choice([0, 1, 2, 4])
        self.suspicious_count = rng.choice([3, 4, 4, 5, 5])

    def act(self, view: View) -> Play:
        hand, size = view.hand, view.sizes[view.seat]
        pads = view.pile_size <= self.cheap_pile and view.rng.random() < self.pads
        count = view.rng.randint(1, max(1, min(self.longest_lie, size - 1))) if pads else 1
        if hand is None:
            return Play(count, view.rng.choice(view.ranks))
        rank = max(view.ranks, key=hand.count)
        cards = hand.of_rank(rank)
        while len(cards) < count:
            spare = hand - cards
            lie = counter.least_useful(view, spare, rank) if self.plans else min(spare)
            cards |= type(cards)(lie)
        return Play(cards, rank)

    def challenge(self, view: View) -> bool:
        claim, hand = view.claim, view.hand
        if claim is None or hand is None:
            return view.rng.random() > self.whim
        cards = hand.count(claim.rank) + claim.count
        if cards > 4 or (self.counts_cards and counter.challenge(view)):
            return True
        if view.sizes[claim.seat] <= self.nearly_out:
            return True
        tempted = cards >= self.suspicious_count or view.rng.random() < self.whim
        return tempted and view.pile_size <= self.cheap_pile


def mixture(rng: Random) -> LoadedBot:
    """At each table a house bot or a random style."""
    house = [chaos, counter, counter, doubter, dumper, honest, tipster]
    return mixture_of([*[lambda: rng.choice(house)] * 2, *[lambda: RandomStyle(rng)] * 3], rng)


def counters() -> LoadedBot:
    return LoadedBot.of(counter)


class Actor(bot.Bot):
    def __init__(self, weights: Weights, buffer: RolloutBuffer) -> None:
        super().__init__(weights)
        self._buffer = buffer
        self._decisions = 0
        #: For each table: its game, and the last decision if that was to call, or else -1.
        self._games, self._calls = np.arange(MAX_TABLES), np.full(MAX_TABLES, -1)
        self._lead = np.zeros(0, np.float32)
        self._loss = 0.0

    def act_batch(self, views: Views) -> list[Play]:
        self._take_stock(views)
        return super().act_batch(views)

    def challenge_batch(self, views: Views) -> NDArray[np.bool_]:
        self._take_stock(views)
        return super().challenge_batch(views)

    def _take_stock(self, views: Views) -> None:
        rules, sizes = views.rules, views.sizes
        games = self._games[views.table] = views.game_number * MAX_TABLES + views.table
        mine = sizes[np.arange(len(views)), views.seat]
        self._lead = (CARD * ((sizes.sum(axis=1) - mine) / (rules.seats - 1) - mine)).astype(
            np.float32
        )
        self._loss = -1 / (rules.seats - 1)
        # No event announces a game that the cap ends, so judge it on the last play but one.
        for row in np.flatnonzero(views.plays >= rules.max_plays - 1):
            wins = (sizes[row] <= mine[row]).sum() == 1
            self._buffer.rewards[games[row]] = 1.0 if wins else self._loss

    def choose(self, position: bot.Position, tables: Int64s, luck: Float32s) -> Int64s:
        numbers = self._decisions + np.arange(len(tables))
        self._decisions += len(tables)
        games = self._games[tables]
        actions = self._buffer.choose(
            bot, self.weights, position, luck, episode=games, subject=numbers, lead=self._lead
        )
        self._calls[tables] = np.where(actions == bot.CALL, numbers, -1)
        return actions

    def observe(self, reveal: Reveal) -> None:
        table = reveal.table
        if (call := self._calls[table]) >= 0:
            self._buffer.evidence[call] = reveal.held
            self._calls[table] = -1
        if reveal.winner is not None:
            wins = reveal.winner == reveal.seat
            self._buffer.rewards[self._games[table]] = 1.0 if wins else self._loss


def _aux_targets(rows: Rows, held: Int64s) -> AuxTargets:
    """Only the actor's own calls are a fair sample: others call on what it cannot see."""
    relevance = np.logical_and(held >= 0, rows["legal"][:, bot.PASS])
    luck = np.zeros(len(held), np.float32)
    return AuxTargets(held[:, None] > 0, relevance[:, None].astype(np.float32), luck, luck + 1)


def _line_ups(rng: Random, warm: bool) -> list[LineUp]:
    main, exploiter, past = Role.MAIN, Role.EXPLOITER, Role.PAST

    def rules(seats: int = 0, **variation: bool) -> Rules:
        return Rules(seats or rng.choice([3, 4, 4, 5, 6]), max_plays=MAX_PLAYS, **variation)

    def alone(rules: Rules, decisions: int) -> LineUp:
        rivals = [rng.choice([main, main, main, past]) for _ in range(rules.seats - 1)]
        return LineUp(rules, [main, *rivals], 256, decisions)

    def among_styles(rules: Rules, decisions: int) -> LineUp:
        actors = rng.randint(1, rules.seats // 2)
        mixtures = [mixture(rng) for _ in range(rules.seats - actors)]
        return LineUp(rules, [*[main] * actors, *mixtures], 256, decisions)

    return [
        alone(rules(), 6000),
        alone(rules(sequential=True), 4000),
        LineUp(rules(4), [main] * 3 + [exploiter], 256, 5000),
        LineUp(rules(4), [main, main, counters(), counters()], 192, 6000 if warm else 2000),
        among_styles(rules(), 2500),
        among_styles(rules(), 2500),
        among_styles(rules(sequential=True), 3000),
        among_styles(rules(sequential=rng.random() < 0.5, no_look=True), 1500),
    ]


CONFIG = TrainConfig(
    bot=bot,
    layers={
        "first": (292, _WIDTH),
        "second": (_WIDTH, _WIDTH),
        "third": (_WIDTH, _WIDTH // 2),
        "rest": (_WIDTH // 2, bot.PASS + 3),
    },
    outputs=("rest",),
    actor=Actor,
    gae=GaeConfig(
        gamma=0.998, gae_lambda=0.8, value_lambda=0.95, bootstrap=True, aux_targets=_aux_targets
    ),
    line_ups=_line_ups,
    seasons=44,
    warm_up=0.2,
    updates_a_season=40,
    schedule=(
        Hyperparams(learning_rate=4e-3, entropy_coef=0.02),
        Hyperparams(learning_rate=3e-3, entropy_coef=0.015),
        Hyperparams(learning_rate=5e-5, entropy_coef=0.004),
    ),
)
