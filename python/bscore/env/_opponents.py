"""The bots of `env.against`, asked for many tables' answers at once."""

import os
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from bscore import cheat, poker
from bscore._core import _Rng
from bscore.tournament.engine.loading import (
    describe_bot,
    is_renewable,
    load_bot,
    load_class,
    path_of,
)
from bscore.tournament.engine.pickling import pickle_state, unpickle_state
from bscore.tournament.model.games import game_of
from bscore.tournament.model.hooks import BATCH_HOOKS, LoadedBot
from bscore.tournament.model.native import MAX_TABLES

Event = poker.Showdown | cheat.Reveal


class Source:
    """A bot as the caller gave it. A path is loaded once, and again for each pickle."""

    def __init__(self, bot: object, rules: poker.Rules | cheat.Rules, name: str) -> None:
        self.name, self._rules, self.is_renewable = name, rules, is_renewable(bot)
        if isinstance(bot, str | os.PathLike):
            bot = load_class(bot, game_of(rules).name)
        self._bot, self.path = bot, path_of(bot)

    def __reduce__(self) -> tuple[type["Source"], tuple[object, ...]]:
        return Source, (self.path or self._bot, self._rules, self.name)

    def load(self, *, afresh: bool = False) -> LoadedBot:
        return load_bot(self.path if afresh else self._bot, game_of(self._rules))


class Opponent:
    """One bot for one leg: at some tables, which it knows by their numbers."""

    def __init__(self, source: Source) -> None:
        self.name, self._source = source.name, source
        self._bot = source.load()
        self.challenges = bool({"challenge", "challenge_batch"} & set(self._bot.hooks))
        #: What it has yet to be shown, if it observes.
        self.news: list[Event] | None = [] if "observe" in self._bot.hooks else None
        self._instances = _Instances(self._bot.new_instance, self._bot.in_batches)

    def __getstate__(self) -> tuple[Source, object]:
        source, instances = self._source, dict(self._instances)
        if not source.path:
            return source, instances
        return source, pickle_state(self._bot, source.load(afresh=True), instances)

    def __setstate__(self, state: tuple[Source, Any]) -> None:
        source, saved = state
        Opponent.__init__(self, source)
        self._instances.update(unpickle_state(self._bot, saved) if source.path else saved)

    def catch_up(self) -> None:
        if self.news:
            self._bot.context.run(self._observe)

    def ask(self, challenge: bool, tables: list[int], views: list[Any]) -> Sequence[object]:
        """Its answer to each view."""
        return self._bot.context.run(lambda: self._answers(challenge, tables, views))

    def _observe(self) -> None:
        if news := self.news:
            events, instances = news.copy(), self._instances
            news.clear()
            for event in events:
                instances[event.table].observe(event)

    def _answers(self, challenge: bool, tables: list[int], views: list[Any]) -> Sequence[object]:
        self._observe()
        batch_hook, instances = BATCH_HOOKS["challenge" if challenge else "act"], self._instances
        if batch_hook in self._bot.hooks:
            kind: Any = poker.Views if isinstance(views[0], poker.View) else cheat.Views
            batch = kind(views, tables, challenge=challenge)
            returned = getattr(instances[tables[0]], batch_hook)(batch)
            answers: list[object] = batch._answers(returned, challenge)
            return answers
        if challenge:
            return [instances[n].challenge(view) for n, view in zip(tables, views, strict=True)]
        return [instances[n].act(view) for n, view in zip(tables, views, strict=True)]


class _Instances(dict[int, Any]):
    """By table, each made when it is first needed. A batch bot has one for them all."""

    def __init__(self, make: Callable[[], object], is_shared: bool) -> None:
        self._make, self._is_shared = make, is_shared

    def __missing__(self, table: int) -> object:
        is_made = self._is_shared and self
        self[table] = next(iter(self.values())) if is_made else self._make()
        return self[table]


class Occupant(NamedTuple):
    """A bot at a table, as the bindings read it."""

    opponent: Opponent
    #: The number that it knows the table by.
    number: int
    rng: object


class Legs:
    """Seats one bot at table after table, and renews it as a contest does.

    A leg has as many tables as are in play, up to the most that a contest numbers for one. A bot
    that cannot be loaded or made again has one endless leg, and keeps each table's number.
    """

    def __init__(self, bot: object, rules: poker.Rules | cheat.Rules, count: int) -> None:
        self._source, self._size = Source(bot, rules, describe_bot(bot)), min(count, MAX_TABLES)
        self._leg, self._seated = Opponent(self._source), 0

    def restart(self) -> None:
        if self._seated:
            self._leg, self._seated = Opponent(self._source), 0

    def seat(self, table: int, seed: int) -> Occupant:
        """The bot for a table's next games. The seed is of its `view.rng` there."""
        if self._source.is_renewable and self._seated == self._size:
            self.restart()
        self._seated += 1
        number = self._seated - 1 if self._source.is_renewable else table
        return Occupant(self._leg, number, _Rng(seed))
