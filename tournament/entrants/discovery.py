"""Which bots the paths name, what is passed over, and which game the bots play."""

import functools
import os
import re
from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Mapping
from dataclasses import replace
from pathlib import Path

import bscore
from bscore.tournament.entrants.files import File, is_skipped, list_folder
from bscore.tournament.entrants.finder import (
    Form,
    bot_at,
    could_be_entry,
    form_of,
    is_bot_folder,
    is_plain_bot,
)
from bscore.tournament.entrants.layouts import CANVAS, Label, read_label
from bscore.tournament.entrants.ledger import Ledger
from bscore.tournament.entrants.source import declared_game, has_entry_point, may_be_bot, outline
from bscore.tournament.model.bots import (
    FOLDER_MAIN,
    HOUSE_PREFIX,
    Found,
    Parameters,
    Submission,
    full_name,
    read_parameters,
    splits,
)
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import DEFAULT_GAME, GAMES, Game
from bscore.tournament.model.owners import Owner, distinct_name
from bscore.tournament.model.results import PassedOver
from bscore.tournament.settings import Settings, build_settings, gather_values
from bscore.tournament.store.names import folder_name

_HOUSE = Path(bscore.__file__).parent / "house"

#: The digests of released house bots whose files have changed since. Stored runs hold copies.
EARLIER_HOUSE_BOTS = frozenset(
    {"b796140ddf0d2ffdfaf4b6258bb16db9", "4f3827f0d470151604259b98ba27e629"}
)
_INTAKE = "bscore intake"
_BACKUP = re.compile(r"#?(?P<original>.+\.py)(c|[~#]|\.(bak|old|orig|save)\w*)", re.IGNORECASE)


def discover(
    paths: Collection[Path],
    game: Game,
    *,
    house: bool = False,
    shared: Iterable[Path] | None = None,
) -> Found:
    """The bots at these paths, by name. With `house`, also the house bots of other names."""
    shared_paths = {path.resolve() for path in shared or ()}
    parts = [_read(path, game, shared_paths) for path in paths]
    warnings = [warning for part in parts for warning in part.warnings]
    spares = house_bots(game) if house else []
    owners_in = functools.cache(_owners_in)
    owned = (
        replace(bot, owner=owners_in(bot.path.parent).get(bot.name))
        for part in parts
        for bot in part.bots
    )
    bots, namesakes = _by_name(with_owners_apart(list(owned), {bot.name for bot in spares}))

    entered = [origin_of(bot) for bot in bots.values()]
    accounted = {*entered, *(folder for path in entered for folder in path.parents)}
    passed_over: dict[Path, PassedOver] = {}
    for entry in (*namesakes, *(entry for part in parts for entry in part.passed_over)):
        if (place := Path(entry["path"]).resolve()) not in accounted:
            passed_over.setdefault(place, entry)

    for spare in spares:
        bot = bots.setdefault(spare.name, spare)
        if not _is_copy(bot, spare):
            warnings.append(
                f"{bot.archive or bot.path} takes the place of {HOUSE_PREFIX}{bot.name}: "
                "rename it if both should play"
            )
    in_order = [bots[name] for name in sorted(bots)]
    refused = [
        owner
        for folder in paths
        for owner in owners_in(folder).values()
        if owner.refusal and (folder / owner.name).resolve() not in accounted
    ]
    return Found(in_order, list(passed_over.values()), list(dict.fromkeys(warnings)), refused)


def with_owners_apart(bots: list[Submission], others: Collection[str] = ()) -> list[Submission]:
    """An owner's name is only a label, so it gets the id after it where another bot has it too."""
    origins = defaultdict(set)
    for bot in bots:
        origins[bot.name].add(origin_of(bot))
    taken = {*origins, *others}

    @functools.cache
    def label(name: str, id: str, _place: Path) -> str:
        taken.add(new := distinct_name(name, folder_name(id), taken.__contains__))
        return new

    return [
        replace(bot, name=label(bot.name, bot.owner.id, origin_of(bot)))
        if bot.owner and (len(origins[bot.name]) > 1 or bot.name in others)
        else bot
        for bot in bots
    ]


def _owners_in(folder: Path) -> dict[str, Owner]:
    return {owner.name: owner for owner in Ledger(folder).owners.values()}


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


def _read(given: Path, game: Game, shared_paths: Container[Path]) -> Found:
    path, parameters = _split(given)
    if parameters or not os.path.isdir(path):  # noqa: PTH112 (it never raises)
        return Found([_with(parameters, _one_bot(path, game))], [], [])
    if is_bot_folder(path):
        return _one_or_many(path, game, shared_paths)
    field = read_field(path, game, shared_paths)
    # A project that keeps its code in `src` is no field of one bot with that name.
    if [bot.name for bot in field.bots] == ["src"] and (whole := bot_at(path)):
        return Found([whole], [], [])
    return field


def _one_or_many(folder: Path, game: Game, shared_paths: Container[Path]) -> Found:
    """A `bot.py` marks a folder bot, unless it lies among bots that have nothing to do with it."""
    others = [path for path in listed(folder) if path.name != FOLDER_MAIN]
    own = _imported_by(folder / FOLDER_MAIN)
    for path in others:
        is_entry = may_be_bot(path) or _could_play(path)
        # A script that trains or tests the bot has its `act` by importing it.
        if is_entry and path.stem not in own and "bot" not in _imports(path):
            field = read_field(folder, game, shared_paths)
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
        if origin_of(first) == origin_of(bot):
            continue
        kept, other = (each.archive or each.path for each in (first, bot))
        if _packing(first) == _packing(bot):
            raise UsageError(f"two bots are named {bot.name}: {kept} and {other}. Rename one")
        reason = f"{kept} has its name: rename one of them if both should play"
        namesakes.append({"path": str(other), "reason": reason})
    return found, namesakes


def _packing(bot: Submission) -> tuple[bool, bool]:
    return bot.archive is not None, bot.inner != FOLDER_MAIN


def origin_of(bot: Submission) -> Path:
    return (bot.archive or bot.path).resolve()


def _is_copy(bot: Submission, original: Submission) -> bool:
    try:
        return bot.main.read_bytes().splitlines() == original.main.read_bytes().splitlines()
    except OSError:
        return False


def read_field(folder: Path, game: Game, shared_paths: Container[Path] = ()) -> Found:
    """The `shared_paths`, which are resolved, are neither entered nor passed over."""
    paths = [path for path in listed(folder) if path.resolve() not in shared_paths]
    found, labels = Found([], [], []), _labels(paths)
    for path in paths:
        if path.name in GAMES.keys() - {game.name} and path.is_dir() and not is_bot_folder(path):
            continue
        if bot := bot_at(path):
            found.bots.append(bot)
        elif reason := why_not_a_bot(path) or _why_left(labels.get(path)):
            found.passed_over.append({"path": str(path), "reason": reason})
    if len({(label.owner, label.id) for label in labels.values()}) > 1:
        systems = " and ".join(sorted({label.layout.name for label in labels.values()}))
        found.warnings.append(
            f"{folder} looks like a download from {systems}: "
            f"{_INTAKE} makes one bot of each person's files, under their name"
        )
    return found


def listed(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if not path.name.startswith((".", "_"))]


def why_not_a_bot(path: Path) -> str | None:
    """The reason and the remedy, for a file or folder that could be someone's entry."""
    form = form_of(path.name)
    if path.is_dir():
        return _about_folder(path)
    if not path.is_file():
        is_code = form not in (Form.DATA, Form.DOCUMENT)
        return "it is a broken link or a special file: copy the file here" if is_code else None
    if form is Form.NOTEBOOK:
        return "it is a notebook: export it as a .py file"
    if form is Form.ARCHIVE:
        if path.suffix.lower() != ".zip":
            return f"only zip archives are read: unpack it, make a zip of it, or use {_INTAKE}"
        return f"it does not hold exactly one bot named {FOLDER_MAIN}: unpack it, or use {_INTAKE}"
    if (backup := _BACKUP.fullmatch(path.name)) and path.with_name(backup["original"]).exists():
        return None
    return "its name does not end in .py: rename it" if could_be_entry(File.at(path)) else None


def _about_folder(folder: Path) -> str | None:
    if not os.access(folder, os.R_OK | os.X_OK):
        return "it cannot be read: change its permissions"
    if is_skipped(folder):
        return None
    code = (
        file.name
        for file in list_folder(folder)
        if not file.skipped
        and (form_of(file.name) in (Form.MODULE, Form.NOTEBOOK) or could_be_entry(file))
    )
    if (first := next(code, None)) is None:
        return None
    return (
        f"it holds {first}, but not exactly one bot named {FOLDER_MAIN}: "
        f"put that file at its top, or use {_INTAKE}"
    )


def _labels(paths: list[Path]) -> dict[Path, Label]:
    """The names that a download gave to its owners' files and folders."""
    labels = {
        path: found for path in paths if (found := read_label(path.name + "/" * path.is_dir()))
    }
    # Data can be named like a Canvas upload, as `net_64_2_weights.npy` is.
    forms = {form_of(path.name) for path, label in labels.items() if label.layout is CANVAS}
    if forms <= {Form.DATA}:
        return {path: label for path, label in labels.items() if label.layout is not CANVAS}
    return labels


def _why_left(label: Label | None) -> str | None:
    if label is None:
        return None
    return f"it came from {label.owner}, but is not a bot: {_INTAKE} shows whether they sent one"


def common_game(paths: Iterable[Path], settings: Container[str] = ()) -> Game:
    """The game that all these bots play, or else the default.

    Where they leave it open, as a broken file does, the names of the given settings may tell.
    """
    fitting = list(GAMES.values())
    for path in paths:
        # A path that suits no game is for someone else to refuse.
        if suited := [game for game in GAMES.values() if _may_play(path, game)]:
            fitting = [game for game in fitting if game in suited]
    if len(fitting) > 1:
        fitting = [game for game in fitting if any(name in settings for name in game.options)]
    return fitting[0] if len(fitting) == 1 else DEFAULT_GAME


def _may_play(path: Path, game: Game) -> bool:
    try:
        bots = discover([path], game).bots
    except UsageError:
        return False
    return all(declared_game(bot) in (None, game.name) for bot in bots)


def bots_settings(given: Mapping[str, object]) -> Settings:
    """A contest's config file leaves the bots no say."""
    values = gather_values(given)
    if values.get("bots") and not values.keys() & {"game", "config"}:
        values["game"] = common_game(values["bots"], values)
    return build_settings(
        values | {"seed_is_secret": "seed" in values and given.get("seed") is None}
    )
