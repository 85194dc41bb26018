"""Copies of the entrants, so that nothing that happens to the originals changes a run."""

import hashlib
import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from bscore.tournament.entrants.belongings import Neighbourhood, Refused, folder_files
from bscore.tournament.model.bots import Entrant, Rejection, Submission
from bscore.tournament.settings.units import show_size

MOST_FILES = 10_000
MOST_BYTES = 256 * 1024**2


def snapshot(
    submissions: Iterable[Submission],
    shelf: Path,
    private: frozenset[Path],
    shared: Sequence[Path] | None = None,
) -> Iterator[Entrant | Rejection]:
    """Copy each bot into a folder of its own under `shelf`. No bot shares the `private` paths."""
    neighbourhoods: dict[Path, Neighbourhood] = {}
    for bot in submissions:
        home = bot.path.parent
        if bot.kept:
            main, found = bot.main, folder_files(home)
        elif bot.path.is_dir():
            main, found = bot.main, folder_files(bot.path)
        else:
            neighbours = neighbourhoods.setdefault(home, Neighbourhood(home, private))
            main, found = bot.path, neighbours.files_for(bot.path)
        try:
            files = _read(found, home)
        except Refused as refusal:
            yield Rejection(bot.name, f"{bot.path.name}: {refusal}")
        except (OSError, RecursionError) as error:
            yield Rejection(bot.name, f"{bot.path.name}: cannot read its files: {error}")
        else:
            entrant = Entrant(
                bot.name,
                shelf,
                _digest(files),
                main.relative_to(home).as_posix(),
                parameters=bot.parameters,
                shared=() if bot.path.is_dir() else tuple(sorted(files.keys() - {main.name})),
                portable_digest=_digest({name: _portable(name, files[name]) for name in files}),
            )
            unpack(files, entrant.folder)
            yield entrant


def pack(entrant: Entrant) -> dict[str, bytes]:
    """An entrant's files by their relative paths."""
    return _read((path for path in entrant.folder.rglob("*") if path.is_file()), entrant.folder)


def unpack(files: dict[str, bytes], folder: Path) -> None:
    """Make `folder` hold these files and no others."""
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _read(paths: Iterable[Path], home: Path) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    total = 0
    for path in paths:
        total += path.stat().st_size
        if total > MOST_BYTES or len(files) == MOST_FILES:
            most = f"{show_size(MOST_BYTES)} or {MOST_FILES:,} files"
            raise Refused(f"with {path.relative_to(home)}, it comes to more than {most}")
        files[path.relative_to(home).as_posix()] = path.read_bytes()
    return files


def _portable(name: str, content: bytes) -> bytes:
    # Mixed endings stay, since an author could spell out remembered deals in them.
    if name.lower().endswith(".py") and content.count(b"\r\n") == content.count(b"\n"):
        return content.replace(b"\r\n", b"\n")
    return content


def _digest(files: dict[str, bytes]) -> str:
    digest = hashlib.blake2b(digest_size=16)
    for name, content in sorted(files.items()):
        digest.update(os.fsencode(name) + b"\0" + hashlib.blake2b(content).digest())
    return digest.hexdigest()
