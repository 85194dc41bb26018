"""`bots.load`: a bot at any path, as a class whose methods are its hooks."""

import copy
import os
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar

from bscore import WrongTypeError, cheat, poker
from bscore.tournament.entrants.declared import common_game
from bscore.tournament.entrants.discovery import find_bot, is_house_bot
from bscore.tournament.execution.guests import ORIGINAL, loaded
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import GAMES
from bscore.tournament.model.loaded import BATCH_HOOKS, LoadedBot

_SINGLE_HOOKS = {batch: single for single, batch in BATCH_HOOKS.items()}


def load(path: str | os.PathLike[str], game_name: str | None) -> type[Any]:
    if not isinstance(path, str | os.PathLike):
        raise WrongTypeError(f"expected the path of a bot, not {type(path).__name__}")
    if game_name is not None and game_name not in GAMES:
        raise UsageError(f"game must be {' or '.join(map(repr, GAMES))}, not {game_name!r}")
    game = GAMES[game_name] if game_name else common_game([Path(path)])
    submission, bot = find_bot(os.fspath(path), game), loaded(path, game)
    if is_house_bot(submission) and submission.path.is_file():
        # It needs no folder of its own, and a search may call it millions of times.
        bot = replace(bot, surroundings=nullcontext())
    methods = {name: _passing_on(name) for name in bot.hooks}
    singles = {_SINGLE_HOOKS[name]: _singly(name) for name in bot.hooks if name in _SINGLE_HOOKS}
    base = type("Singly", (_Player,), singles)  # Inherited, they give way to the batch hooks.
    return type(submission.name, (base,), {"GAME": game.name, ORIGINAL: bot, **methods})


class _Player:
    """One player of a loaded bot. Its other attributes are those of the bot's own instance."""

    _bscore_original: ClassVar[LoadedBot]

    def __init__(self, *arguments: object, **keywords: object) -> None:
        with self._bscore_original.surroundings:
            self._player = self._bscore_original.new_player(*arguments, **keywords)
        #: Whether it is a batch bot that has been asked only singly, and so knows one table.
        self._at_one_table = self._bscore_original.in_batches

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._player, name)

    def _call(self, hook: str, argument: object) -> object:
        with self._bscore_original.surroundings:
            return getattr(self._player, hook)(argument)


_Method = Callable[[_Player, Any], object]


def _passing_on(hook: str) -> _Method:
    def method(self: _Player, argument: object) -> object:
        if hook in _SINGLE_HOOKS:
            self._at_one_table = False
        elif hook == "observe" and self._at_one_table:
            argument = copy.copy(argument)  # A copy is at table 0, as the single views are.
        return self._call(hook, argument)

    return method


def _singly(batch_hook: str) -> _Method:
    """The single hook of a batch bot, which puts each view to it as a batch of one."""
    challenge = batch_hook == BATCH_HOOKS["challenge"]

    def method(self: _Player, view: poker.View | cheat.View) -> object:
        views = (
            poker.Views([view], challenge=challenge)
            if isinstance(view, poker.View)
            else cheat.Views([view], challenge=challenge)
        )
        return views._answers(self._call(batch_hook, views), challenge)[0]

    return method
