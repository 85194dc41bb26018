"""Copies of the entrants, so that nothing that happens to the originals changes a run."""

import functools
import shutil
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from bscore.tournament.entrants.discovery import EARLIER_HOUSE_BOTS, house_bots, is_house_bot
from bscore.tournament.entrants.files import (
    File,
    Refused,
    digest_of,
    list_folder,
    read_files,
    write_files,
)
from bscore.tournament.entrants.finder import name_of, outermost_mains
from bscore.tournament.entrants.source import is_python, may_be_bot
from bscore.tournament.model.bots import (
    FOLDER_MAIN,
    Entrant,
    Rejection,
    Submission,
    read_parameters,
    splits,
)
from bscore.tournament.model.errors import TournamentError, UsageError
from bscore.tournament.model.games import GAMES
from bscore.tournament.model.text import joined, some_of

_MOST_SHOWN = 8


def snapshot(
    submissions: Iterable[Submission],
    snapshot_dir: Path,
    private: frozenset[Path],
    shared: Sequence[Path] | None = None,
) -> Iterator[Entrant | Rejection]:
    """Copy each bot into a folder of its own under `snapshot_dir`.

    A single file gets the `shared` paths and nothing else. No `private` path can be shared.
    """
    bots = list(submissions)
    entered = {(bot.archive or bot.path).resolve() for bot in bots}
    extras = shared_files(shared or (), private, entered)
    for bot in bots:
        try:
            files = _own_files(bot)
            if _is_single(bot) and not is_house_bot(bot):
                files = extras | files
        except Refused as refusal:
            yield Rejection(bot.name, f"{bot.path.name}: {refusal}")
        except (OSError, RecursionError) as error:
            yield Rejection(bot.name, f"{bot.path.name}: cannot read its files: {error}")
        else:
            entrant = _entrant(bot, files, snapshot_dir)
            write_files(files, entrant.folder)
            yield entrant


def pack(entrant: Entrant) -> dict[str, bytes]:
    """An entrant's files by their relative paths."""
    paths = (path for path in entrant.folder.rglob("*") if path.is_file())
    return {path.relative_to(entrant.folder).as_posix(): path.read_bytes() for path in paths}


def _is_single(bot: Submission) -> bool:
    return not (bot.kept or bot.path.is_dir())


def _own_files(bot: Submission) -> dict[str, bytes]:
    if bot.refusal:
        raise Refused(bot.refusal)
    if bot.kept:
        return read_files(list_folder(bot.path.parent))
    if bot.path.is_dir():
        return read_files(list_folder(bot.path, f"{bot.path.name}/"))
    return read_files([File.at(bot.path)])


def _entrant(bot: Submission, files: dict[str, bytes], snapshot_dir: Path) -> Entrant:
    main = bot.main_from_parent
    digest = digest_of(files)
    portable = {name: _portable(name, content) for name, content in files.items()}
    return Entrant(
        bot.name,
        snapshot_dir,
        digest,
        main,
        parameters=bot.parameters,
        shared=() if bot.path.is_dir() else tuple(sorted(files.keys() - {main})),
        portable_digest=digest if portable == files else digest_of(portable),
        origin=bot.path.parent.resolve(),
        is_single=_is_single(bot),
        is_house=digest in EARLIER_HOUSE_BOTS or _nameless(portable) in _house_files(),
    )


@functools.cache
def _house_files() -> list[list[tuple[str, bytes]]]:
    return [_nameless(_own_files(bot)) for game in GAMES.values() for bot in house_bots(game)]


def _nameless(files: Mapping[str, bytes]) -> list[tuple[str, bytes]]:
    """A bot's files, without the name of its own file or folder."""
    return sorted((name.partition("/")[2], content) for name, content in files.items())


def _portable(name: str, content: bytes) -> bytes:
    # Mixed endings stay, since an author could spell out remembered deals in them.
    if name.lower().endswith(".py") and content.count(b"\r\n") == content.count(b"\n"):
        return content.replace(b"\r\n", b"\n")
    return content


def shared_files(
    paths: Iterable[Path], private: Collection[Path], entered: Collection[Path]
) -> dict[str, bytes]:
    """What `--shared` names, by the names that it has beside each bot."""
    sources: dict[str, Path] = {}
    files: list[File] = []
    try:
        for path in paths:
            place = path.resolve()
            name = place.name if path.name in ("", "..") else path.name
            if name in sources:
                if sources[name].resolve() == place:
                    continue
                raise Refused(f"{sources[name]} and {path} have the same name. Rename one")
            sources[name] = path
            _check_shareable(path, private, entered)
            files += list_folder(path, f"{name}/") if path.is_dir() else [File.at(path)]
        return read_files(files)
    except Refused as refusal:
        raise UsageError(f"--shared: {refusal}") from None
    except OSError as error:
        raise UsageError(f"--shared: cannot read {error.filename}: {error.strerror}") from None


def describe_sharing(entrants: Sequence[Entrant]) -> list[str]:
    """Which files go to which bots, with a line for each set of files."""
    receivers: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for bot in entrants:
        if bot.shared:
            receivers[bot.shared].append(bot.name)
    some = functools.partial(some_of, shown=_MOST_SHOWN, spare=0, whole=joined)
    return [f"Shared with {some(bots)}: {some(files)}" for files, bots in receivers.items()]


def _check_shareable(path: Path, private: Collection[Path], entered: Collection[Path]) -> None:
    place = path.resolve()
    if not (path.is_dir() or path.is_file()):
        raise Refused(f"{path}: no such file or folder")
    for secret in private:
        if secret.is_relative_to(place) or place.is_relative_to(secret):
            raise Refused(f"{path} would show the bots {secret}, which may hold the seed")
    for bot in entered:
        if place in bot.parents:
            raise Refused(f"{path} holds the entrant {bot.name}. Name the files to share instead")


def keep_copy(copy: Path, snapshot_dir: Path) -> None:
    """Put a copy in a run's folder. Wherever this is cut short, no sound copy is harmed."""
    if not _sound_files(place := snapshot_dir / copy.name):
        draft = snapshot_dir / ".draft"
        for old in (draft, place):
            shutil.rmtree(old, ignore_errors=True)
        shutil.copytree(copy, draft, copy_function=shutil.copyfile)
        draft.rename(place)


def kept_bot(name: str, copy: Path) -> Submission:
    """The bot that played under this name, from its folder `entrants/DIGEST` in a run."""
    if not (files := _sound_files(copy)):
        raise TournamentError(f"the run's copy of {name}, {copy}, is missing or has been changed")
    path = _own_path(name, [copy / top for top in sorted({file.split("/")[0] for file in files})])
    # A colon in the file's own name starts no parameters.
    written = (text for bot, text in splits(name) if not name_of(path).startswith(f"{bot}:"))
    parameters = next(map(read_parameters, written), ())
    [inner, *_] = outermost_mains(file.partition("/")[2] for file in files) or [FOLDER_MAIN]
    return Submission(name, path, parameters, inner, kept=True)


def kept_house_bot(bot: Submission, copy: Path) -> Submission | None:
    """The run's copy of a house bot, if a later version of bscore has changed that bot."""
    is_earlier = is_house_bot(bot) and copy.name in EARLIER_HOUSE_BOTS and _sound_files(copy)
    return kept_bot(bot.name, copy) if is_earlier else None


def kept_single_file(bot: Submission, copy: Path) -> Submission | None:
    """The run's copy of a single file and its neighbours, if none of them has changed since."""
    if bot.archive or not bot.path.is_file() or len(files := _sound_files(copy)) < 2:
        return None
    originals = {bot.path.parent / name: content for name, content in files.items()}
    try:
        is_changed = any(
            path.is_file() and path.read_bytes() != was for path, was in originals.items()
        )
    except OSError:
        return None
    if is_changed or bot.path not in originals:
        return None
    return replace(bot, path=copy / bot.path.name, kept=True)


def _sound_files(copy: Path) -> dict[str, bytes]:
    """Nothing, if the copy is missing or has been changed."""
    try:
        files = read_files(list_folder(copy))
    except (OSError, Refused):
        return {}
    return files if digest_of(files) == copy.name else {}


def _own_path(name: str, tops: list[Path]) -> Path:
    """The bot's own file or folder, among the files that were shared with it."""
    if len(tops) == 1:
        return tops[0]
    modules = list(filter(is_python, tops))
    for own in (name, *(bot for bot, _ in splits(name))):
        if named := [path for path in modules if name_of(path) == own]:
            return named[0]
    # `compare` and `play` give namesakes other names, which hold their own.
    return max(modules, key=lambda path: (may_be_bot(path), name_of(path) in name))
