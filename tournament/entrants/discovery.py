"""Which bots the paths name."""

import contextlib
import os
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import bscore
from bscore.tournament.entrants.source import is_python, may_be_bot
from bscore.tournament.model.bots import FOLDER_MAIN, HOUSE_PREFIX, Found, Parameters, Submission
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import Game
from bscore.tournament.model.parameters import full_name, read_parameters, splits
from bscore.tournament.model.results import PassedOver

_NEAR_MISSES = (FOLDER_MAIN, "main.py")


def discover(
    paths: Iterable[Path], game: Game, *, house: bool = False, shared: Iterable[Path] | None = None
) -> Found:
    """The bots at these paths, by name. With `house`, also the house bots of other names."""
    found: dict[str, Submission] = {}
    passed_over: list[PassedOver] = []
    for path in paths:
        for bot in _find_all(path, game, passed_over):
            first = found.setdefault(bot.name, bot)
            if first.path.resolve() != bot.path.resolve():
                clash = f"{first.path} and {bot.path}"
                raise UsageError(f"two bots are named {bot.name}: {clash}. Rename one")
    for bot in house_bots(game) if house else ():
        found.setdefault(bot.name, bot)
    return Found([found[name] for name in sorted(found)], passed_over, warnings=[])


def find_bot(path: Path | str, game: Game) -> Submission:
    """The one bot that a file, a folder with a `bot.py`, or `house:NAME` names."""
    path, parameters = _with_parameters(path)
    bot = _bot_at(path, game)
    return replace(bot, name=full_name(bot.name, parameters), parameters=parameters)


def _with_parameters(given: Path | str) -> tuple[Path, Parameters]:
    if not os.path.exists(given):  # noqa: PTH110
        for bot, written in splits(str(given)):
            if bot.startswith(HOUSE_PREFIX) or os.path.exists(bot):  # noqa: PTH110
                return Path(bot), read_parameters(written)
    return Path(given), ()


def _bot_at(path: Path, game: Game) -> Submission:
    if str(path).startswith(HOUSE_PREFIX):
        bots = {f"{HOUSE_PREFIX}{bot.name}": bot for bot in house_bots(game)}
        if str(path) not in bots:
            raise UsageError(f"there is no {path} for {game.title}; try {', '.join(bots)}")
        return bots[str(path)]
    if not path.exists():
        raise UsageError(f"{path}: no such file or folder")
    if not (is_python(path) or is_bot_folder(path)):
        raise UsageError(f"{path} is not a bot: give a .py file, or a folder with a {FOLDER_MAIN}")
    return _submission(path)


def house_bots(game: Game) -> list[Submission]:
    return _bots_in(Path(bscore.__file__).parent / "house" / game.house)


def is_bot_folder(path: Path) -> bool:
    return os.path.isfile(path / FOLDER_MAIN)  # noqa: PTH113 (false for a locked folder too)


def _find_all(path: Path, game: Game, passed_over: list[PassedOver]) -> list[Submission]:
    if not os.path.isdir(path):  # noqa: PTH112
        return [find_bot(path, game)]
    bots = _bots_in(path)
    # A `bot.py` among other bots is one more entry, not the mark of a folder bot.
    rivals = (bot.path for bot in bots if bot.path.name != FOLDER_MAIN)
    if is_bot_folder(path) and not any(rival.is_dir() or may_be_bot(rival) for rival in rivals):
        return [_submission(path)]
    passed_over += _near_misses(path)
    return bots


def _near_misses(field: Path) -> Iterator[PassedOver]:
    """An unzipped or misnamed entry is passed over like any folder, but not in silence."""
    for folder in _listed(field):
        if is_bot_folder(folder):
            continue
        with contextlib.suppress(OSError):
            misnamed = (file for file in folder.iterdir() if file.name.lower() in _NEAR_MISSES)
            if found := next(misnamed, None) or next(folder.glob(f"*/{FOLDER_MAIN}"), None):
                yield {"path": str(found), "reason": f"a folder bot needs {folder / FOLDER_MAIN}"}


def _bots_in(folder: Path) -> list[Submission]:
    return [_submission(path) for path in _listed(folder) if is_python(path) or is_bot_folder(path)]


def _listed(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if not path.name.startswith((".", "_"))]


def _submission(path: Path) -> Submission:
    if path.name in ("", ".."):
        path = path.resolve()
    return Submission(name_of(path), path)


def name_of(path: Path) -> str:
    name = path.name if path.is_dir() else path.stem
    # One spelling on every system: macOS decomposes accents, and Linux allows any bytes.
    name = name.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
    return unicodedata.normalize("NFC", name)
