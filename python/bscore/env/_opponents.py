"""The bots of `env.against`, asked for many tables' answers at once."""

import functools
import inspect
import os
from collections.abc import Sequence
from typing import Any

from bscore import cheat, poker
from bscore.tournament.engine.loading import describe_bot, load_bot
from bscore.tournament.model.games import game_of
from bscore.tournament.model.hooks import BATCH_HOOKS
from bscore.tournament.model.native import MAX_TABLES


class Opponent:
    """One bot at some tables, which it knows by their numbers."""

    def __init__(self, bot: object, rules: poker.Rules | cheat.Rules) -> None:
        self.name = describe_bot(bot)
        self._bot = load_bot(bot, game_of(rules))
        self._batch: Any = poker.Views if isinstance(rules, poker.Rules) else cheat.Views
        self.challenges = bool({"challenge", "challenge_batch"} & set(self._bot.hooks))
        self.observes = "observe" in self._bot.hooks
        self._players: dict[int | None, Any] = {}
        #: What it has yet to be shown, each with the number of its table. None ends that table.
        self._news: list[tuple[int, poker.Showdown | cheat.Reveal | None]] = []

    def tell(self, table: int, event: poker.Showdown | cheat.Reveal) -> None:
        self._news.append((table, event))

    def leave(self, table: int) -> None:
        """Play this table's later games with a new instance, unless one serves all tables."""
        self._news.append((table, None))

    def forget(self) -> None:
        self._players.clear()
        self._news.clear()

    def catch_up(self) -> None:
        if not self._news:
            return
        news, self._news = self._news, []
        with self._bot.context:
            for table, event in news:
                if event is None:
                    self._players.pop(table, None)
                else:
                    self._player(table).observe(event)

    def ask(self, challenge: bool, tables: list[int], views: list[Any]) -> Sequence[object]:
        """Its answer to each view."""
        hook = "challenge" if challenge else "act"
        with self._bot.context:
            self.catch_up()
            if BATCH_HOOKS[hook] not in self._bot.hooks:
                players = map(self._player, tables)
                return [getattr(one, hook)(view) for one, view in zip(players, views, strict=True)]
            batch = self._batch(views, tables, challenge=challenge)
            returned = getattr(self._player(tables[0]), BATCH_HOOKS[hook])(batch)
            answers: list[object] = batch._answers(returned, challenge)
            return answers

    def _player(self, table: int) -> Any:
        key = None if self._bot.in_batches else table
        if key not in self._players:
            self._players[key] = self._bot.new_instance()
        return self._players[key]


def seat_at_tables(
    bot: object, rules: poker.Rules | cheat.Rules, count: int
) -> list[tuple[Opponent, int]]:
    """For each table, the bot that plays there and the number that it knows the table by.

    A contest numbers at most `MAX_TABLES` tables for one instance, and a bot may rely on that.
    So a bot that can be loaded or made again is, for each block of so many.
    """
    maker = bot.func if isinstance(bot, functools.partial) else bot
    is_repeatable = isinstance(bot, str | os.PathLike) or inspect.isclass(maker)
    block = MAX_TABLES if is_repeatable else count
    copies = [Opponent(bot, rules) for _ in range(0, count, block)]
    return [(copies[table // block], table % block) for table in range(count)]
