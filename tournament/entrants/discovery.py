"""Which bots the paths name."""

import os
from collections.abc import Container, Iterable
from dataclasses import replace
from pathlib import Path

import bscore
from bscore.tournament.entrants.field import listed, read_field, why_not_a_bot
from bscore.tournament.entrants.single import bot_at, is_bot_folder, is_plain_bot
from bscore.tournament.entrants.source import has_entry_point, may_be_bot, outline
from bscore.tournament.model.bots import FOLDER_MAIN, HOUSE_PREFIX, Found, Parameters, Submission
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import Game
from bscore.tournament.model.parameters import full_name, read_parameters, splits
from bscore.tournament.model.results import PassedOver

_HOUSE = Path(bscore.__file__).parent / "house"

#: The digests of released house bots whose files have changed since. Stored runs hold copies.
EARLIER_HOUSE_BOTS = frozenset({"b796140ddf0d2ffdfaf4b6258bb16db9"})


def discover(
    paths: Iterable[Path], game: Game, *, house: bool = False, shared: Iterable[Path] | None = None
) -> Found:
    """The bots at these paths, by name. With `house`, also the house bots of other names."""
    spoken_for = {path.resolve() for path in shared or ()}
    parts = [_read(path, game, spoken_for) for path in paths]
    warnings = [warning for part in parts for warning in part.warnings]
    bots, namesakes = _by_name([bot for part in parts for bot in part.bots])

    entered = [_origin(bot) for bot in bots.values()]
    accounted = {*entered, *(folder for path in entered for folder in path.parents)}
    passed_over: dict[Path, PassedOver] = {}
    for entry in (*namesakes, *(entry for part in parts for entry in part.passed_over)):
        if (place := Path(entry["path"]).resolve()) not in accounted:
            passed_over.setdefault(place, entry)

    for spare in house_bots(game) if house else ():
        bot = bots.setdefault(spare.name, spare)
        if not _is_copy(bot, spare):
            warnings.append(
                f"{bot.archive or bot.path} takes the place of {HOUSE_PREFIX}{bot.name}: "
                "rename it if both should play"
            )
    in_order = [bots[name] for name in sorted(bots)]
    return Found(in_order, list(passed_over.values()), list(dict.fromkeys(warnings)))


def find_bot(path: Path | str, game: Game) -> Submission:
    """The one bot that a file, a folder, a zip or `house:NAME` names, with any parameters."""
    path, parameters = _split(path)
    bot = _one_bot(path, game)
    if bot.refusal:
        raise UsageError(f"{path}: {bot.refusal}")
    return _with(parameters, bot)


def house_bots(game: Game) -> list[Submission]:
    # Its subfolder of another game's bots is no wrapped bot, however few they are.
    paths = filter(is_plain_bot, listed(_HOUSE / game.house))
    return [bot for bot in map(bot_at, paths) if bot]


def is_house_bot(bot: Submission) -> bool:
    return bot.path.is_relative_to(_HOUSE)


def _read(given: Path, game: Game, spoken_for: Container[Path]) -> Found:
    path, parameters = _split(given)
    if parameters or not os.path.isdir(path):  # noqa: PTH112 (it never raises)
        return Found([_with(parameters, _one_bot(path, game))], [], [])
    if is_bot_folder(path):
        return _one_or_many(path, game, spoken_for)
    field = read_field(path, game, spoken_for)
    # A project that keeps its code in `src` is no field of one bot with that name.
    if [bot.name for bot in field.bots] == ["src"] and (whole := bot_at(path)):
        return Found([whole], [], [])
    return field


def _one_or_many(folder: Path, game: Game, spoken_for: Container[Path]) -> Found:
    """A `bot.py` marks a folder bot, unless it lies among bots that have nothing to do with it."""
    others = [path for path in listed(folder) if path.name != FOLDER_MAIN]
    own = _imported_by(folder / FOLDER_MAIN)
    for path in others:
        is_entry = may_be_bot(path) or _could_play(path)
        # A script that trains or tests the bot has its `act` by importing it.
        if is_entry and path.stem not in own and "bot" not in _imports(path):
            field = read_field(folder, game, spoken_for)
            field.warnings.append(
                f"{folder} is read as several bots, because {FOLDER_MAIN} does not import "
                f"{path.name}. To enter it as one bot, move {path.name} out or zip the folder"
            )
            return field
    doubts = [
        f"{folder} is read as one bot, of which {path.name} is a part. "
        f"To enter that as a bot too, also give {path}"
        for path in others
        if path.stem in own and _could_play(path)
    ]
    return Found([_one_bot(folder, game)], [], doubts)


def _could_play(path: Path) -> bool:
    return (
        has_entry_point(path) if may_be_bot(path) else path.suffix != ".py" and bool(bot_at(path))
    )


def _imported_by(main: Path) -> set[str]:
    """The modules that a file imports, and that those of them beside it import in turn."""
    imported, unread = set[str](), [main]
    while unread:
        new = _imports(unread.pop()) - imported
        imported |= new
        unread += (main.parent / f"{module}.py" for module in new)
    return imported


def _imports(path: Path) -> frozenset[str]:
    found = outline(path) if path.is_file() else None
    return found.imports if found else frozenset()


def _split(given: Path | str) -> tuple[Path, Parameters]:
    """A colon starts parameters only where the whole is not a file's name."""
    if not os.path.exists(given):  # noqa: PTH110 (it never raises)
        for bot, written in splits(str(given)):
            if bot.startswith(HOUSE_PREFIX) or os.path.exists(bot):  # noqa: PTH110
                return Path(bot), read_parameters(written)
    return Path(given), ()


def _with(parameters: Parameters, bot: Submission) -> Submission:
    return replace(bot, name=full_name(bot.name, parameters), parameters=parameters)


def _one_bot(path: Path, game: Game) -> Submission:
    if str(path).startswith(HOUSE_PREFIX):
        bots = {f"{HOUSE_PREFIX}{bot.name}": bot for bot in house_bots(game)}
        if str(path) not in bots:
            raise UsageError(f"there is no {path} for {game.title}; try {', '.join(bots)}")
        return bots[str(path)]
    if not os.path.exists(path):  # noqa: PTH110
        before = str(path).rpartition(":")[0]
        hint = f". Give parameters as {before}:NAME=VALUE" if os.path.exists(before) else ""  # noqa: PTH110
        raise UsageError(f"{path}: no such file or folder{hint}")
    if (bot := bot_at(path)) is None:
        usual = f"give a .py file, or a folder or zip with a {FOLDER_MAIN}"
        reason = None if path.is_dir() else why_not_a_bot(path)
        raise UsageError(f"{path} is not a bot: {reason or usual}")
    return bot


def _by_name(bots: list[Submission]) -> tuple[dict[str, Submission], list[PassedOver]]:
    """A zip or a wrapped folder gives way to a plain namesake, which is often its unpacked self."""
    found: dict[str, Submission] = {}
    namesakes: list[PassedOver] = []
    for bot in sorted(bots, key=_packing):
        first = found.setdefault(bot.name, bot)
        if _origin(first) == _origin(bot):
            continue
        kept, other = (each.archive or each.path for each in (first, bot))
        if _packing(first) == _packing(bot):
            raise UsageError(f"two bots are named {bot.name}: {kept} and {other}. Rename one")
        reason = f"{kept} has its name: rename one of them if both should play"
        namesakes.append({"path": str(other), "reason": reason})
    return found, namesakes


def _packing(bot: Submission) -> tuple[bool, bool]:
    return bot.archive is not None, bot.inner != FOLDER_MAIN


def _origin(bot: Submission) -> Path:
    return (bot.archive or bot.path).resolve()


def _is_copy(bot: Submission, original: Submission) -> bool:
    try:
        return bot.main.read_bytes().splitlines() == original.main.read_bytes().splitlines()
    except OSError:
        return False
