"""Bots that play in this process, unconfined: a path, a class, an object or a function."""

import functools
import inspect
import os
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from types import ModuleType, SimpleNamespace

from bscore import WrongTypeError
from bscore.tournament.entrants.discovery import find_bot
from bscore.tournament.execution.surroundings import Surroundings
from bscore.tournament.host import loader
from bscore.tournament.model.bots import Submission
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import Game
from bscore.tournament.model.loaded import BATCH_HOOKS, LoadedBot, can_act, hooks_of, pass_on

#: The attribute in which a class from `bots.load` keeps the bot that it stands for.
ORIGINAL = "_bscore_original"


def loaded(bot: object, game: Game) -> LoadedBot:
    """Whatever `bots.match` takes, ready to play. Its exceptions are raised as they are."""
    try:
        if isinstance(bot, str | os.PathLike):
            return _from_file(find_bot(os.fspath(bot), game), game)
        if isinstance(bot, ModuleType):
            return loader.find_hooks(bot, game, pass_on)
        return _from_object(bot, game)
    except loader.NotABot as reason:
        raise UsageError(f"{name_of(bot)}: {reason}") from None


def name_of(bot: object) -> str:
    """A short name for a bot, as its caller wrote it."""
    if isinstance(bot, str | os.PathLike):
        return os.fspath(bot)
    if isinstance(bot, functools.partial):
        keywords = (f"{name}={value!r}" for name, value in bot.keywords.items())
        return f"{name_of(bot.func)}({', '.join([*map(repr, bot.args), *keywords])})"
    return str(getattr(bot, "__name__", type(bot).__name__))


def whereabouts(bot: Submission) -> tuple[Path, str]:
    """The folder that holds a bot's file or its own folder, and the way from there to its file."""
    return bot.path.parent.resolve(), bot.main.relative_to(bot.path.parent).as_posix()


def _from_file(bot: Submission, game: Game) -> LoadedBot:
    folder, main = whereabouts(bot)
    surroundings = Surroundings(folder, main)
    with surroundings:
        module = loader.import_bot(str(folder), main)
        found = loader.find_hooks(module, game, pass_on, bot.parameters)
    return replace(found, surroundings=surroundings)


def _from_object(bot: object, game: Game) -> LoadedBot:
    core = bot.func if isinstance(bot, functools.partial) else bot
    if can_act(core):
        loader.check_game(getattr(core, "GAME", game.name), game)
        if not inspect.isclass(core):
            return LoadedBot.of(core)
        assert callable(bot)
        return _from_class(core, bot)
    if not callable(bot) or inspect.isclass(core):
        raise WrongTypeError(
            f"{name_of(bot)} is not a bot: give a path, a function, "
            "or a class or an object with act or act_batch"
        )
    hook = BATCH_HOOKS["act"] if name_of(core) == BATCH_HOOKS["act"] else "act"
    return LoadedBot.of(SimpleNamespace(**{hook: bot}))


def _from_class(owner: type, make: Callable[..., object]) -> LoadedBot:
    # Not by inheritance, since a subclass adds code of the caller's own.
    if isinstance(original := vars(owner).get(ORIGINAL), LoadedBot):
        arguments, keywords = getattr(make, "args", ()), getattr(make, "keywords", {})
        new_player = functools.partial(original.new_player, *arguments, **keywords)
        return replace(original, new_player=new_player)
    return LoadedBot(make, hooks_of(owner))
