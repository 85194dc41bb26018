"""How the Cheat champion is trained. An episode is a game."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from bscore.cheat import Play, Reveal, Rules, Views
from bscore.house.cheat.champion import bot
from bscore.tournament.model.native import MAX_TABLES
from bscore.tournament.training.course import Course, LineUp, Pace, Role
from bscore.tournament.training.diary import (
    Credit,
    Diary,
    Floats,
    Hindsight,
    Numbers,
    Rows,
    Weights,
)
from bscore.tournament.training.styles import cheat as styles

#: The reward for getting one card further ahead of the rivals. A win is worth 1.
CARD = 0.01
#: Games that drag on teach little, so a league cuts them short.
MAX_PLAYS = 200


class Pupil(bot.Bot):
    def __init__(self, weights: Weights, diary: Diary) -> None:
        super().__init__(weights)
        self._diary = diary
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
            self._diary.rewards[games[row]] = 1.0 if wins else self._loss

    def choose(self, position: bot.Position, tables: Numbers, luck: Floats) -> Numbers:
        numbers = self._decisions + np.arange(len(tables))
        self._decisions += len(tables)
        games = self._games[tables]
        actions = self._diary.choose(
            bot, self.weights, position, luck, episode=games, subject=numbers, lead=self._lead
        )
        self._calls[tables] = np.where(actions == bot.CALL, numbers, -1)
        return actions

    def observe(self, reveal: Reveal) -> None:
        super().observe(reveal)
        table = reveal.table
        if (call := self._calls[table]) >= 0:
            self._diary.evidence[call] = reveal.held
            self._calls[table] = -1
        if reveal.winner is not None:
            wins = reveal.winner == reveal.seat
            self._diary.rewards[self._games[table]] = 1.0 if wins else self._loss


def _hindsight(rows: Rows, held: Numbers) -> Hindsight:
    """Only the pupil's own calls are a fair sample: others call on what it cannot see."""
    relevance = np.logical_and(held >= 0, rows["legal"][:, bot.PASS])
    luck = np.zeros(len(held), np.float32)
    return Hindsight(held[:, None] > 0, relevance[:, None].astype(np.float32), luck)


def _line_ups(rng: Random, warm: bool) -> list[LineUp]:
    pupil, exploiter, veteran = Role

    def rules(seats: int = 0, **variation: bool) -> Rules:
        return Rules(seats or rng.choice([3, 4, 4, 5, 6]), max_plays=MAX_PLAYS, **variation)

    def alone(rules: Rules, decisions: int) -> LineUp:
        rivals = [rng.choice([pupil, pupil, pupil, veteran]) for _ in range(rules.seats - 1)]
        return LineUp(rules, [pupil, *rivals], 256, decisions)

    def among_styles(rules: Rules, decisions: int) -> LineUp:
        pupils = rng.randint(1, rules.seats // 2)
        medleys = [styles.medley(rng) for _ in range(rules.seats - pupils)]
        return LineUp(rules, [*[pupil] * pupils, *medleys], 256, decisions)

    return [
        alone(rules(), 6000),
        alone(rules(sequential=True), 4000),
        LineUp(rules(4), [pupil] * 3 + [exploiter], 256, 5000),
        LineUp(
            rules(4),
            [pupil, pupil, styles.counters(), styles.counters()],
            192,
            6000 if warm else 2000,
        ),
        among_styles(rules(), 2500),
        among_styles(rules(), 2500),
        among_styles(rules(sequential=True), 3000),
        among_styles(rules(sequential=rng.random() < 0.5, no_look=True), 1500),
    ]


_WIDTH = 128

COURSE = Course(
    bot=bot,
    layers={
        "first": (137, _WIDTH),
        "second": (_WIDTH, _WIDTH),
        "third": (_WIDTH, _WIDTH // 2),
        "rest": (_WIDTH // 2, bot.PASS + 3),
    },
    outputs=("rest",),
    pupil=Pupil,
    credit=Credit(0.998, 0.8, 0.95, midway=True, hindsight=_hindsight),
    line_ups=_line_ups,
    seasons=44,
    warm_up=0.2,
    updates_a_season=40,
    paces=(Pace(4e-3, 0.02), Pace(3e-3, 0.015), Pace(5e-5, 0.004)),
)
