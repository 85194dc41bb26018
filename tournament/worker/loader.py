"""Imports a bot's file, finds its hooks, and explains its exceptions in its author's terms."""

import ast
import functools
import importlib.machinery
import importlib.util
import inspect
import os
import re
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import CodeType, ModuleType
from typing import TYPE_CHECKING, Any

from bscore.tournament.model.games import DEFAULT_GAME, GAMES, Game
from bscore.tournament.model.hooks import BATCH_HOOKS, LoadedBot, hooks_of

if TYPE_CHECKING:  # It would load OpenSSL, and make every fork the dearer.
    from bscore.tournament.model.bots import Parameters

_EXTENSIONS = importlib.machinery.ExtensionFileLoader, importlib.machinery.EXTENSION_SUFFIXES
_FRAMES_SHOWN = 12
_LONGEST_SUMMARY = 300
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")


class NotABot(Exception):
    """A file that runs, but cannot play this game."""


class _Loader(importlib.machinery.SourceFileLoader):
    """Reads the source, and never a stale cache."""

    def __init__(self, code: dict[str, CodeType], fullname: str, path: str) -> None:
        self.name, self.path, self._code = fullname, path, code

    def get_code(self, fullname: str) -> CodeType:
        if self.path not in self._code:
            self._code[self.path] = compile_file(self.path)
        return self._code[self.path]


def compile_file(path: str) -> CodeType:
    return _compile(Path(path).read_bytes(), path)


@functools.lru_cache(maxsize=16)  # A tuner plays the same few files thousands of times.
def _compile(source: bytes, path: str) -> CodeType:
    try:
        return compile(source, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        # Python speaks of null bytes or of a codec, which tells an author nothing.
        # The "codec" of escapes is another matter: it fails on the \U of "C:\Users".
        is_undecoded = "can't decode" in str(error) and "unicodeescape" not in str(error)
        if b"\0" not in source and not is_undecoded:
            raise
        place = path, getattr(error, "lineno", None) or 1, None, None
        raise SyntaxError("its encoding is not UTF-8: save it as UTF-8", place) from None


class BotImporter:
    """Runs the file `main` in `folder` as often as it is asked to, and compiles each file once."""

    def __init__(self, folder: str, main: str, code: dict[str, CodeType] | None = None) -> None:
        """Puts its own folder on the import path. `code` is by the path of each file."""
        self._folder = folder.rstrip(os.sep) + os.sep
        self._path = self._folder + main.replace("/", os.sep)
        self._loader: Any = functools.partial(_Loader, {} if code is None else code)
        is_folder_bot = "/" in main
        self._home = home = self._path.rpartition(os.sep)[0] if is_folder_bot else folder
        # A single file's neighbours may be a stranger's, so they never shadow an installed module.
        sys.path[:] = [*([home] if is_folder_bot else []), *sys.path, folder]
        sys.path_importer_cache[home] = self.finder_for(home)
        self._name = _module_name(self._path)

    def finder_for(self, folder: str) -> importlib.machinery.FileFinder:
        """As in `sys.path_hooks`."""
        if not (folder + os.sep).startswith(self._folder) or not os.path.isdir(folder):  # noqa: PTH112
            raise ImportError
        return importlib.machinery.FileFinder(folder, _EXTENSIONS, (self._loader, [".py"]))

    def run(self) -> ModuleType:
        """It is also made `__main__`, so that pickles made by it as a script find its classes."""
        name, path, home = self._name, self._path, self._home
        sys.path[:] = dict.fromkeys(sys.path)  # Many bots add to it each time.
        spec = importlib.machinery.ModuleSpec(name, loader := self._loader(name, path), origin=path)
        # As a package, so that `from . import helper` works too.
        spec.submodule_search_locations, spec.has_location = [home], True
        module = sys.modules[name] = sys.modules["__main__"] = ModuleType(name)
        vars(module).update(
            __spec__=spec, __loader__=loader, __file__=path, __package__=name, __path__=[home]
        )
        exec(loader.get_code(name), vars(module))
        return module


def find_hooks(
    module: ModuleType,
    game: Game,
    explain: Callable[[BaseException], str],
    parameters: "Parameters" = (),
) -> LoadedBot:
    bot_class = getattr(module, "Bot", None)
    owner: Any = next(
        (
            owner
            for hook in ("act", BATCH_HOOKS["act"])
            for owner in (bot_class, module)
            if getattr(owner, hook, None) is not None
        ),
        None,
    )
    if owner is None:
        raise NotABot("not a bot: it has no act(view), and no class Bot with that method")
    check_game(getattr(module, "GAME", getattr(owner, "GAME", DEFAULT_GAME.name)), game)
    hooks = hooks_of(owner)
    for name in hooks:
        hook = getattr(owner, name)
        if not callable(hook) or inspect.iscoroutinefunction(hook):
            raise NotABot(f"{name} must be an ordinary function")
        if name in BATCH_HOOKS and hasattr(owner, BATCH_HOOKS[name]):
            print(f"bscore: this bot has {name}, so {BATCH_HOOKS[name]} is unused", file=sys.stderr)
    bot = LoadedBot(_maker(owner, parameters), hooks, explain)
    if bot.in_batches:
        import numpy  # noqa: F401 (its columns need it, and no decision should pay for the import)
    return bot


def _maker(
    owner: ModuleType | Callable[..., object], parameters: "Parameters"
) -> Callable[..., object]:
    """What gives each table its instance. Any keywords given to it come before the `parameters`."""
    if isinstance(owner, ModuleType):
        if parameters:
            raise NotABot(_no_class_for(parameters[0][0]))

        def the_module(**keywords: object) -> ModuleType:
            if keywords:
                raise TypeError(f"{owner.__name__}: {_no_class_for(next(iter(keywords)))}")
            return owner

        return the_module
    if not parameters:
        return owner
    signature = inspect.signature(owner)
    try:
        signature.bind_partial(**dict(parameters))
    except TypeError as refusal:
        raise NotABot(f"Bot{signature} {refusal}") from None
    # Read anew for each table, so that no two instances share a list.
    return lambda **keywords: owner(
        **{name: ast.literal_eval(value) for name, value in parameters} | keywords
    )


def _no_class_for(parameter: str) -> str:
    return f"it has no class Bot to take the parameter {parameter}"


def check_game(name: object, game: Game) -> None:
    meant = GAMES.get(str(name).lower())
    if meant is None:
        raise NotABot(f"GAME must be {' or '.join(map(repr, GAMES))}, not {name!r}")
    if meant is not game:
        mark = f', or set GAME = "{game.name}" in it' if meant is DEFAULT_GAME else ""
        raise NotABot(f"it plays {meant.title}: enter it with --game {meant.name}{mark}")


def _module_name(path: str) -> str:
    """The file's own name, so that helpers and pickles find it, unless that is taken."""
    name = Path(path).stem
    if name.isidentifier() and name not in sys.modules:
        spec = importlib.util.find_spec(name)
        if spec is None or spec.origin == path:
            return name
    return "bscore_entrant"


def explain(error: BaseException, folder: Path, main: str) -> str:
    """One line with the file, the line and the reason, then the traceback of the bot's frames."""
    prefix = f"{folder}{os.sep}"
    own = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename.startswith(prefix)
    ]
    if isinstance(error, SyntaxError) and _text(error.filename).startswith(prefix):
        place = f"{_text(error.filename)}, line {_text(error.lineno)}"
        reason = _text(error.msg)
    else:
        place = f"{own[-1].filename}, line {own[-1].lineno}" if own else main
        reason = _text(error)
    summary = f"{place}: {type(error).__name__}{': ' if reason else ''}{reason}"
    summary = " ".join(_relative(summary, folder).splitlines())[:_LONGEST_SUMMARY]
    lines = [
        *(["Traceback (most recent call last):\n"] if own else []),
        *traceback.format_list(own[-_FRAMES_SHOWN:]),
        *_last_lines(error),
    ]
    # Paths and addresses differ from run to run, and results must not.
    text = _ADDRESS.sub("", f"{summary}\n{_relative(''.join(lines), folder)[:4000]}")
    return text.rstrip().encode("utf-8", "replace").decode()


def _relative(text: str, folder: Path) -> str:
    """A bot may join a name to its folder with a backslash, which may have become an escape."""
    text = text.replace(f"{folder}{os.sep}", "")
    return re.sub(rf"{re.escape(str(folder))}(?=[\\\a-\r])", ".", text)


def _last_lines(error: BaseException) -> list[str]:
    try:
        return traceback.format_exception_only(error)
    except BaseException:  # A bot can give an exception any attributes.
        return [f"{type(error).__name__}: {_text(error)}"]


def _text(value: object) -> str:
    try:
        return str(value)[: 10 * _LONGEST_SUMMARY]
    except BaseException:
        return ""
