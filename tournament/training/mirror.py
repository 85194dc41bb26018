"""Self-play in the vector environment, where batches are wider and cheaper than in a leg."""

from random import Random
from typing import cast

import numpy as np

from bscore import env
from bscore.house.champion import bot
from bscore.poker import Showdown
from bscore.tournament.training.course import LineUp
from bscore.tournament.training.diary import Diary, Floats, Numbers, Weights

_PASS = bot.CALL_ANSWER + 1
#: The steps of careless play, for each seat, that spread the tables over all stages of a game.
_SCATTER = 60


class Mirror(bot.Bot):
    """One net in every seat of BS Poker. It is shown no deals, so it knows no habits."""

    def __init__(self, line_up: LineUp, weights: Weights, diary: Diary, rng: Random) -> None:
        super().__init__(weights)
        self._diary, self._luck = diary, rng
        self._seats, self._decisions = line_up.rules.seats, line_up.decisions
        self._left = 0
        self._deals = np.arange(line_up.tables)
        seed = rng.getrandbits(64)
        self._tables = env.make_vector(line_up.rules, line_up.tables, seed=seed, reward="deal")
        self._seen = self._tables.reset()
        self._scatter(np.random.default_rng(seed))

    def _scatter(self, rng: np.random.Generator) -> None:
        haste = rng.random(len(self._deals))
        for _ in range(_SCATTER * self._seats):
            legal = self._seen["action_mask"].astype(np.bool_)
            calls = legal[:, bot.CALL_ANSWER] & (rng.random(len(haste)) < haste)
            least = np.where(legal[:, _PASS], _PASS, legal.argmax(axis=1))
            self._seen, _, _ = self._tables.step(np.where(calls, bot.CALL_ANSWER, least))

    def advance(self) -> None:
        self._left += self._decisions
        while self._left > 0:
            self._seen, rewards, _ = self._tables.step(self._actions())
            showdowns = cast(dict[int, Showdown], self._tables.reveals())
            deals = self._deals[ended := list(showdowns)]
            episodes = (deals[:, None] * self._seats + np.arange(self._seats)).ravel().tolist()
            self._diary.rewards.update(zip(episodes, rewards[ended].ravel().tolist(), strict=True))
            pools = (showdown.pool.mask for showdown in showdowns.values())
            self._diary.evidence.update(zip(deals.tolist(), pools, strict=True))
            self._deals[ended] += len(self._deals)

    def _actions(self) -> Numbers:
        seen = self._seen["observation"].astype(np.float32, copy=False)
        calls, doubtful = bot.hopeless_or_doubtful(seen[:, bot.CHANCE])
        actions = np.where(calls, bot.CALL_ANSWER, _PASS)
        asked = seen[:, 0] == 0
        asked[doubtful] = True
        if len(tables := np.flatnonzero(asked)):
            actions[tables] = self.answer(seen if asked.all() else seen[tables], tables, self._luck)
        return actions

    def choose(self, position: bot.Position, tables: Numbers, luck: Floats) -> Numbers:
        self._left -= len(tables)
        deals, lead = self._deals[tables], np.zeros(len(tables), np.float32)
        episodes = deals * self._seats + self._seen["seat"][tables].astype(np.int64)
        return self._diary.choose(
            bot, self.weights, position, luck, episode=episodes, subject=deals, lead=lead
        )
