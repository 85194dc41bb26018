"""How the BS Poker champion is trained. An episode is a deal."""

from random import Random

import numpy as np

from bscore import batch
from bscore.house.champion import bot
from bscore.poker import Rules, Showdown
from bscore.tournament.model.loaded import LoadedBot
from bscore.tournament.model.native import MAX_TABLES
from bscore.tournament.training.course import Course, LineUp, Role
from bscore.tournament.training.diary import (
    Credit,
    Diary,
    Floats,
    Hindsight,
    Numbers,
    Rows,
    Weights,
)
from bscore.tournament.training.styles import poker as styles

#: How much of a reward is put down to a bid's turning out truer or falser than the net thought.
LUCK_OF_A_RAISE, LUCK_OF_A_CALL = 0.5, -1.5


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
        deal, rivals = self._deals[showdown.table], sum(map(bool, showdown.hands)) - 1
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


def _line_ups(rng: Random, warm: bool) -> list[LineUp]:
    pupil, exploiter, veteran = Role
    # Among more players one move matters less, and the bonus for random play would drown it.
    stake = 2.5 if warm else 1

    def rules(seats: int) -> Rules:
        return Rules(seats, out_of_turn=rng.random() < 0.85)

    def beside(rivals: list[LoadedBot], seats: int, tables: int, decisions: int) -> LineUp:
        return LineUp(rules(seats), [*[pupil] * (seats // 2), *rivals], tables, decisions, stake)

    small, large, any_size = rng.randint(3, 5), rng.randint(5, 8), rng.choice([3, 4, 4, 5, 6, 7, 8])
    solved = [styles.solved() for _ in range(large - large // 2)]
    medleys = [styles.medley(rng) for _ in range(small - small // 2)]
    line_ups = [
        LineUp(rules(2), [pupil, pupil], 256, 9000),
        LineUp(rules(2), [pupil, exploiter], 256, 6000),
        LineUp(rules(2), [pupil, veteran], 256, 1500),
        LineUp(rules(2), [pupil, styles.medley(rng)], 256, 2000 if warm else 3000),
        LineUp(rules(2), [pupil, styles.solved()], 256, 2000),
        LineUp(rules(2), [pupil, styles.talliers()], 256, 1000),
        LineUp(rules(any_size), [pupil] * any_size, 256, 4000, stake),
        LineUp(rules(4), [pupil] * 3 + [exploiter], 256, 3000, stake),
        beside(medleys, small, 128, 1200 if warm else 2000),
        beside(solved, large, 128, 2500),
    ]
    if warm:
        line_ups.append(beside([styles.solved(), styles.solved()], 4, 256, 4000))
    return line_ups


_TABLE, _RANK, _WHOLE = 64, 32, 96

COURSE = Course(
    bot=bot,
    layers={
        "table": (74, _TABLE),
        "brief": (_TABLE, _RANK),
        "ranks": (23, _RANK),
        "whole": (_TABLE + 2 * _RANK, _WHOLE),
        "advice": (_WHOLE, _RANK),
        "rethink": (_RANK, _RANK),
        "raises": (_RANK, 2 * bot.REACH),
        "ponder": (_WHOLE, _TABLE),
        "rest": (_TABLE, 4),
    },
    outputs=("raises", "rest"),
    pupil=Pupil,
    credit=Credit(1.0, 0.6, 0.8, midway=False, hindsight=_hindsight),
    line_ups=_line_ups,
    seasons=60,
    warm_up=0.17,
    updates_a_season=20,
    passes=1,
    step_size=(1.2e-3, 2e-5),
    entropy=(0.07, 0.02),
)
