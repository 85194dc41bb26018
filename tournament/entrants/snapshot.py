"""Copies of the entrants, so that nothing that happens to the originals changes a run."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from bscore.tournament.entrants.discovery import is_house_bot
from bscore.tournament.entrants.files import (
    File,
    Refused,
    digest_of,
    list_folder,
    read_files,
    write_files,
)
from bscore.tournament.entrants.sharing import Inferred, stated_files
from bscore.tournament.model.bots import Entrant, Rejection, Submission

__all__ = ["pack", "snapshot", "unpack"]

unpack = write_files


def snapshot(
    submissions: Iterable[Submission],
    shelf: Path,
    private: frozenset[Path],
    shared: Sequence[Path] | None = None,
) -> Iterator[Entrant | Rejection]:
    """Copy each bot into a folder of its own under `shelf`. No bot shares the `private` paths.

    A single file gets the `shared` paths. If that is None, it gets the neighbours that it mentions.
    """
    bots = list(submissions)
    entered = {(bot.archive or bot.path).resolve() for bot in bots}
    inferred = Inferred(private, entered)
    stated = stated_files(shared or (), private, entered)

    def files_of(bot: Submission) -> dict[str, bytes]:
        if bot.refusal:
            raise Refused(bot.refusal)
        if bot.kept:
            return read_files(list_folder(bot.path.parent))
        if bot.path.is_dir():
            return read_files(list_folder(bot.path, f"{bot.path.name}/"))
        if shared is None or is_house_bot(bot):
            return read_files(inferred.files_for(bot.path))
        return stated | read_files([File.at(bot.path)])

    for bot in bots:
        try:
            files = files_of(bot)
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
    )


def _portable(name: str, content: bytes) -> bytes:
    # Mixed endings stay, since an author could spell out remembered deals in them.
    if name.lower().endswith(".py") and content.count(b"\r\n") == content.count(b"\n"):
        return content.replace(b"\r\n", b"\n")
    return content
