"""Loads a bot into this process, unconfined: from a path, a class, an object or a function."""

import copy
import functools
import inspect
import os
from collections.abc import Callable
from dataclasses import replace
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any, ClassVar

from bscore import WrongTypeError, cheat, poker
from bscore.tournament.entrants.discovery import common_game, find_bot, is_house_bot
from bscore.tournament.model.bots import HOUSE_PREFIX, Parameters, Submission
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import GAMES, Game
from bscore.tournament.model.hooks import (
    ANYWHERE,
    BATCH_HOOKS,
    SINGLE_HOOKS,
    LoadedBot,
    Scope,
    can_act,
    hooks_of,
    pass_on,
)
from bscore.tournament.worker import loader
from bscore.tournament.worker.context import ImportContext
from bscore.tournament.worker.state import StateWatch

#: The attribute in which a class from `bots.load` keeps its `_Original`.
ORIGINAL = "_bscore_original"


def load_bot(bot: object, game: Game) -> LoadedBot:
    """Whatever `bots.match` takes, ready to play. Its exceptions are raised as they are."""
    return loader_of(bot, game)()


def loader_of(bot: object, game: Game) -> Callable[[], LoadedBot]:
    """Loads it for one leg after another. A path is found now, and each file is compiled once."""
    if isinstance(bot, str | os.PathLike):
        found = find_bot(os.fspath(bot), game)
        load = functools.partial(
            load_submission, replace(found, path=found.path.absolute()), game, {}
        )
    elif isinstance(bot, ModuleType):
        load = functools.partial(loader.find_hooks, bot, game, pass_on)
    else:
        load = functools.partial(_from_object, bot, game)

    def named() -> LoadedBot:
        try:
            return load()
        except loader.NotABot as reason:
            raise UsageError(f"{describe_bot(bot)}: {reason}") from None

    return named


def is_renewable(bot: object) -> bool:
    """Whether loading it again gives new instances, and not the caller's own object."""
    core = bot.func if isinstance(bot, functools.partial) else bot
    return isinstance(bot, str | os.PathLike) or inspect.isclass(core)


def load_submission(bot: Submission, game: Game, code: dict[str, CodeType]) -> LoadedBot:
    """A new copy of its module, whose globals are its own."""
    if is_house_bot(bot):
        module = ModuleType(bot.name)
        module.__file__ = str(bot.main)
        SourceFileLoader(bot.name, module.__file__).exec_module(module)
        loaded = loader.find_hooks(module, game, pass_on, bot.parameters)
        return replace(loaded, context=ANYWHERE, own_modules=lambda: {bot.name: module})
    folder = bot.path.parent.resolve()
    return load_file(folder, bot.main_from_parent, game, bot.parameters, code=code)


def load_file(
    folder: Path,
    main: str,
    game: Game,
    parameters: Parameters,
    explain: Callable[[BaseException], str] = pass_on,
    code: dict[str, CodeType] | None = None,
) -> LoadedBot:
    """`code` is run in place of the files at its paths, and gains that of the others."""

    def load() -> LoadedBot:
        module = loader.BotImporter(str(folder), main, code).run()
        return loader.find_hooks(module, game, explain, parameters)

    context = ImportContext(folder, main)
    return replace(context.run(load), context=context, own_modules=context.modules)


def describe_bot(bot: object) -> str:
    """A short name for a bot, as its caller wrote it."""
    if isinstance(bot, str | os.PathLike):
        return os.fspath(bot)
    if isinstance(bot, functools.partial):
        keywords = (f"{name}={value!r}" for name, value in bot.keywords.items())
        return f"{describe_bot(bot.func)}({', '.join([*map(repr, bot.args), *keywords])})"
    return str(getattr(bot, "__name__", type(bot).__name__))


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
            f"{describe_bot(bot)} is not a bot: give a path, a function, "
            "or a class or an object with act or act_batch"
        )
    hook = BATCH_HOOKS["act"] if describe_bot(core) == BATCH_HOOKS["act"] else "act"
    return LoadedBot.of(SimpleNamespace(**{hook: bot}))


def _from_class(owner: type, make: Callable[..., object]) -> LoadedBot:
    # Not by inheritance, since a subclass adds code of the caller's own.
    if original := vars(owner).get(ORIGINAL):
        bot: LoadedBot = original.for_a_leg()
        arguments, keywords = getattr(make, "args", ()), getattr(make, "keywords", {})
        new_instance = functools.partial(bot.new_instance, *arguments, **keywords)
        return replace(bot, new_instance=new_instance)
    return LoadedBot(make, hooks_of(owner))


def load_class(path: str | os.PathLike[str], game_name: str | None) -> type[Any]:
    """`bots.load`: the bot at any path, as a class whose methods are its hooks."""
    if not isinstance(path, str | os.PathLike):
        raise WrongTypeError(f"expected the path of a bot, not {type(path).__name__}")
    if game_name is not None and game_name not in GAMES:
        raise UsageError(f"game must be {' or '.join(map(repr, GAMES))}, not {game_name!r}")
    game = GAMES[game_name] if game_name else common_game([Path(path)])
    submission = find_bot(path := os.fspath(path), game)
    # As text, since a `Path` would tidy the slashes in its parameters.
    absolute = path if path.startswith(HOUSE_PREFIX) else os.path.join(Path.cwd(), path)  # noqa: PTH118
    original = _Original(loader_of(path, game), absolute)
    bot = original.bot
    methods = {name: _passing_on(name) for name in bot.hooks}
    singles = {SINGLE_HOOKS[name]: _singly(name) for name in bot.hooks if name in SINGLE_HOOKS}
    # Inherited, they give way to the batch hooks.
    base = type("Singly", (_LoadedInstance,), singles)
    return type(submission.name, (base,), {"GAME": game.name, ORIGINAL: original, **methods})


def path_of(bot: object) -> str | None:
    """If it is a class from `bots.load`, the path that loads it again from any folder."""
    original = vars(bot).get(ORIGINAL) if inspect.isclass(bot) else None
    return original and str(original.path)


class _Original:
    """The bot that a class from `bots.load` stands for."""

    def __init__(self, load: Callable[[], LoadedBot], path: str) -> None:
        self._load, self.path, self._watch = load, path, StateWatch()
        self.bot = self._watch.load(load)
        self._watch.look(self.bot.own_modules())
        self._is_lent = self._has_played = False

    def for_a_leg(self) -> LoadedBot:
        """With its globals as new. Its data files may have changed, so it is seldom loaded again.

        Until it has played, nothing says that two legs can share it.
        """
        is_taken = self._is_lent and not self._has_played
        if is_taken or self._watch.look(self.bot.own_modules()) is Scope.LEG:
            return self._load()
        self._is_lent = True
        return replace(self.bot, new_instance=self._new_instance)

    def _new_instance(self, *arguments: object, **keywords: object) -> object:
        self._has_played = True
        return self.bot.new_instance(*arguments, **keywords)


class _LoadedInstance:
    """Wraps one instance of a loaded bot, and has its other attributes."""

    _bscore_original: ClassVar[_Original]

    def __init__(self, *arguments: object, **keywords: object) -> None:
        bot = self._bscore_original.bot
        self._instance = bot.context.run(lambda: bot.new_instance(*arguments, **keywords))
        #: Whether it is a batch bot that has been asked only singly, and so knows one table.
        self._at_one_table = bot.in_batches

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._instance, name)

    def _call(self, hook: str, argument: object) -> object:
        context = self._bscore_original.bot.context
        return context.run(lambda: getattr(self._instance, hook)(argument))


_HookMethod = Callable[[_LoadedInstance, Any], object]


def _passing_on(hook: str) -> _HookMethod:
    def method(self: _LoadedInstance, argument: object) -> object:
        if hook in SINGLE_HOOKS:
            self._at_one_table = False
        elif hook == "observe" and self._at_one_table:
            argument = copy.copy(argument)  # A copy is at table 0, as the single views are.
        return self._call(hook, argument)

    return method


def _singly(batch_hook: str) -> _HookMethod:
    """The single hook of a batch bot, which puts each view to it as a batch of one."""
    challenge = batch_hook == BATCH_HOOKS["challenge"]

    def method(self: _LoadedInstance, view: poker.View | cheat.View) -> object:
        views = (
            poker.Views([view], challenge=challenge)
            if isinstance(view, poker.View)
            else cheat.Views([view], challenge=challenge)
        )
        return views._answers(self._call(batch_hook, views), challenge)[0]

    return method
