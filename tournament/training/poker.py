"""How the BS Poker champion's two nets are trained. An episode is a deal."""

from dataclasses import replace
from random import Random

import numpy as np

from bscore import batch
from bscore.house.champion import bot
from bscore.poker import Rules, Showdown
from bscore.tournament.model.loaded import LoadedBot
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
from bscore.tournament.training.mirror import Mirror
from bscore.tournament.training.styles import poker as styles

#: How much of a reward is put down to a bid's turning out truer or falser than the net thought.
LUCK_OF_A_RAISE, LUCK_OF_A_CALL = 0.6, -1.5


class Pupil(bot.Bot):
    def __init__(self, weights: Weights, diary: Diary) -> None:
        super().__init__(weights)
        self._diary = diary
        self._deals = list(range(MAX_TABLES))

    def choose(self, position: bot.Position, tables: Numbers, luck: Floats) -> Numbers:
        deals, lead = np.array(self._deals)[tables], np.zeros(len(tables), np.float32)
        return self._diary.choose(
            bot, self.weights, position, luck, episode=deals, subject=deals, lead=lead
        )

    def observe(self, showdown: Showdown) -> None:
        super().observe(showdown)
        deal = self._deals[showdown.table]
        rivals = sum(map(bool, showdown.hands)) - 1
        self._diary.rewards[deal] = -1.0 if showdown.loser == showdown.seat else 1 / rivals
        self._diary.evidence[deal] = showdown.pool.mask
        self._deals[showdown.table] += MAX_TABLES


def _hindsight(rows: Rows, pools: Numbers) -> Hindsight:
    """A showdown tells the truth of every bid, made or not."""
    bids = np.column_stack(
        [rows["lowest"][:, None] + np.arange(bot.CALL), rows["standing"].clip(0)]
    )
    truth = batch.exists(bids, pools.clip(0)[:, None], threads=1)
    relevance = ((rows["chances"] > 0) & (rows["chances"] < 1)).astype(np.float32)
    relevance[:, : bot.CALL] /= bot.RANKS
    action = rows["action"]
    staked = np.arange(len(action)), np.minimum(action, bot.CALL)
    fortune = truth[staked] - (0.5 + 0.5 * np.tanh(rows["log_odds"][staked] / 2))
    share = np.select([action < bot.CALL, action == bot.CALL], [LUCK_OF_A_RAISE, LUCK_OF_A_CALL])
    return Hindsight(truth, relevance, share * fortune)


def _self_play(rng: Random, _warm: bool) -> list[LineUp]:
    any_size = Rules(rng.choice([3, 4, 5, 6, 6, 7, 8]), out_of_turn=rng.random() < 0.7)
    return [
        LineUp(Rules(2), [Role.PUPIL] * 2, 504, 8000),
        LineUp(Rules(4), [Role.PUPIL] * 4, 1000, 4800, stake=1.8),
        LineUp(any_size, [Role.PUPIL] * any_size.seats, 760, 1550, stake=1.8),
    ]


def _league(rng: Random, _warm: bool) -> list[LineUp]:
    pupil, exploiter, veteran = Role
    stake = 2.5

    def rules(seats: int) -> Rules:
        return Rules(seats, out_of_turn=rng.random() < 0.85)

    def beside(rivals: list[LoadedBot], seats: int, tables: int, decisions: int) -> LineUp:
        return LineUp(rules(seats), [*[pupil] * (seats // 2), *rivals], tables, decisions, stake)

    small, large, any_size = rng.randint(3, 5), rng.randint(5, 8), rng.choice([3, 4, 4, 5, 6, 7, 8])
    solved = [styles.solved() for _ in range(large - large // 2)]
    medleys = [styles.medley(rng) for _ in range(small - small // 2)]
    return [
        LineUp(rules(2), [pupil, exploiter], 250, 4000),
        LineUp(rules(2), [pupil, veteran], 250, 1500),
        LineUp(rules(2), [pupil, styles.medley(rng)], 250, 3000),
        LineUp(rules(2), [pupil, styles.solved()], 250, 4000),
        LineUp(rules(2), [pupil, styles.talliers()], 250, 1000),
        LineUp(rules(any_size), [pupil] * any_size, 250, 2000, stake),
        beside(medleys, small, 200, 1500),
        beside(solved, large, 200, 2500),
        beside([styles.solved(), styles.solved()], 4, 250, 5500),
    ]


def _layers(table: int, rank: int, whole: int) -> dict[str, tuple[int, int]]:
    """For so many units that think about the table, about each rank and about the whole."""
    return {
        "table": (82, table),
        "brief": (table, rank),
        "ranks": (24, rank),
        "whole": (table + 2 * rank, whole),
        "ponder": (whole, whole),
        "advice": (whole, rank),
        "rethink": (rank, rank),
        "raises": (rank, 2 * bot.REACH),
        "rest": (whole, 4),
    }


#: Self-play alone would circle round an equilibrium. The pull towards its own average damps that.
STEADY = Course(
    file="steady.npz",
    bot=bot,
    layers=_layers(96, 48, 128),
    outputs=("raises", "rest"),
    pupil=Pupil,
    mirror=Mirror,
    credit=Credit(1.0, 0.6, 0.8, midway=False, hindsight=_hindsight),
    line_ups=_self_play,
    seasons=64,
    warm_up=0.15,
    updates_a_season=100,
    averaged_updates=100,
    paces=(Pace(7e-3, 0.07, 0.01), Pace(5e-3, 0.04, 0.08), Pace(1e-4, 0.02, 0.15)),
)

#: The keen net makes most of the champion's decisions, so it is the smaller.
COURSE = replace(
    STEADY,
    file="weights.npz",
    teacher=STEADY,
    layers=_layers(64, 24, 80),
    mirror=None,
    line_ups=_league,
    seasons=40,
    updates_a_season=30,
    averaged_updates=30,
    paces=(Pace(1e-2, 0.0, 1.0), Pace(6e-3, 0.02, 0.05), Pace(1e-4, 0.012, 0.01)),
)
