"""Copies of the entrants, so that nothing that happens to the originals changes a run."""

import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence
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
from bscore.tournament.entrants.sharing import shared_files
from bscore.tournament.model.bots import Entrant, Rejection, Submission
from bscore.tournament.model.games import GAMES

__all__ = ["pack", "snapshot", "unpack"]

unpack = write_files


def snapshot(
    submissions: Iterable[Submission],
    shelf: Path,
    private: frozenset[Path],
    shared: Sequence[Path] | None = None,
) -> Iterator[Entrant | Rejection]:
    """Copy each bot into a folder of its own under `shelf`. No bot shares the `private` paths.

    A single file gets the `shared` paths, and nothing else.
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
            entrant = _entrant(bot, files, shelf)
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


def _entrant(bot: Submission, files: dict[str, bytes], shelf: Path) -> Entrant:
    main = bot.main.relative_to(bot.path.parent).as_posix()
    digest = digest_of(files)
    portable = {name: _portable(name, content) for name, content in files.items()}
    return Entrant(
        bot.name,
        shelf,
        digest,
        main,
        parameters=bot.parameters,
        shared=() if bot.path.is_dir() else tuple(sorted(files.keys() - {main})),
        portable_digest=digest if portable == files else digest_of(portable),
        source_folder=bot.path.parent.absolute() if _is_single(bot) else None,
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
