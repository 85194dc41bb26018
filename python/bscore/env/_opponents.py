"""The bots of `env.against`, asked for many tables' answers at once."""

import functools
import os
from collections.abc import Sequence
from typing import Any

from bscore import cheat, poker
from bscore.tournament.engine.loading import describe_bot, is_renewable, load_bot, load_class
from bscore.tournament.model.games import game_of
from bscore.tournament.model.hooks import BATCH_HOOKS
from bscore.tournament.model.native import MAX_TABLES


class Opponent:
    """One bot for one leg: at some tables, which it knows by their numbers."""

    def __init__(self, bot: object, name: str, rules: poker.Rules | cheat.Rules) -> None:
        self.name = name
        self._bot = load_bot(bot, game_of(rules))
        self._batch: Any = poker.Views if isinstance(rules, poker.Rules) else cheat.Views
        self.challenges = bool({"challenge", "challenge_batch"} & set(self._bot.hooks))
        self.observes = "observe" in self._bot.hooks
        self._players: dict[int | None, Any] = {}
        #: What it has yet to be shown, each with the number of its table.
        self._news: list[tuple[int, poker.Showdown | cheat.Reveal]] = []

    def tell(self, table: int, event: poker.Showdown | cheat.Reveal) -> None:
        self._news.append((table, event))

    def catch_up(self) -> None:
        if not self._news:
            return
        news, self._news = self._news, []
        with self._bot.context:
            for table, event in news:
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


class Legs:
    """Seats one bot at table after table, and renews it as a contest does.

    A leg has as many tables as are in play, up to the most that a contest numbers for one. A bot
    that cannot be loaded or made again has one endless leg, and keeps each table's number.
    """

    def __init__(self, bot: object, rules: poker.Rules | cheat.Rules, count: int) -> None:
        name = describe_bot(bot)
        if isinstance(bot, str | os.PathLike):
            bot = load_class(bot, game_of(rules).name)
        self._new_leg = functools.partial(Opponent, bot, name, rules)
        self._is_renewed = is_renewable(bot)
        self._size = min(count, MAX_TABLES)
        self._leg, self._seated = self._new_leg(), 0

    def restart(self) -> None:
        if self._seated:
            self._leg, self._seated = self._new_leg(), 0

    def seat(self, table: int) -> tuple[Opponent, int]:
        """The bot for a table's next games, and the number that it knows the table by."""
        if self._is_renewed and self._seated == self._size:
            self.restart()
        self._seated += 1
        return self._leg, self._seated - 1 if self._is_renewed else table
