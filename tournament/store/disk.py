"""Locks, whole files and temporary folders, which stand up to a kill and to what a bot leaves."""

import os
import sqlite3
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from bscore.tournament.model.errors import TournamentError

LOCK_FILE = "runner.lock"
_PREFIX = "bscore-"
#: Made only once the lock is held, so a folder with this and a free lock has lost its process.
_CONTENTS = "bscore-files"
#: Waits for our end of its input to close. A bot may still be writing, hence the second try.
_CLEANER = 'read _; rm -rf "$TOP" || { sleep 1; chmod -R u+rwx "$TOP"; rm -rf "$TOP"; }'


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """SQLite's file lock works on every system, and goes when its process does."""
    file = folder / LOCK_FILE
    if file.is_file() and file.stat().st_size:
        file.write_bytes(b"")  # A runner never writes to it, and SQLite would refuse anything else.
    try:
        lock = sqlite3.connect(file, timeout=0, check_same_thread=False)
    except sqlite3.Error as error:
        raise TournamentError(f"cannot use {file}: {error}") from None
    with closing(lock):
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise TournamentError(f"{folder} is in use by another bscore run") from None
            raise TournamentError(f"cannot use {file}: {error}") from None
        yield


def write_whole(
    path: Path,
    write: Callable[[BinaryIO], object],
    *,
    draft: Path | None = None,
    put_in_place: Callable[[Path, Path], Path] = Path.replace,
) -> Path:
    """A reader sees the old file or the new one, never a part. Returns where it went."""
    draft = draft or path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            write(file)
        return put_in_place(draft, path)
    finally:
        discard(draft)


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """An empty folder that only this user can enter."""
    with ExitStack() as stack:
        top = Path(tempfile.mkdtemp(prefix=_PREFIX)).resolve()
        if sys.platform != "win32":
            stack.enter_context(_removed_if_killed(top))
        stack.callback(remove_tree, top)
        with suppress(TournamentError):  # Where locks do not work, no folder counts as abandoned.
            stack.enter_context(locked(top))
        (top / _CONTENTS).mkdir()
        maker = os.getpid()
        try:
            yield top / _CONTENTS
        finally:
            if os.getpid() != maker:  # A fork of this process may exit first.
                stack.pop_all()


def remove_abandoned_folders() -> None:
    """Those that a power cut left, or a kill that no cleaner outlived."""
    for top in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError, TournamentError):
            is_own = sys.platform == "win32" or top.stat().st_uid == os.getuid()
            if is_own and not top.is_symlink() and (top / _CONTENTS).is_dir():
                with locked(top):
                    remove_tree(top / _CONTENTS)
                remove_tree(top)


@contextmanager
def _removed_if_killed(top: Path) -> Iterator[None]:
    with ExitStack() as stack:
        with suppress(FileNotFoundError):  # A container may have no shell.
            cleaner = subprocess.Popen(
                ["/bin/sh", "-c", _CLEANER],
                env={"PATH": os.environ.get("PATH", os.defpath), "TOP": str(top)},
                cwd="/",
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            stack.enter_context(cleaner)
            stack.callback(cleaner.kill)
        yield


def remove_tree(top: Path) -> None:
    """As far as it can be done, however deep its folders go and whoever may enter them."""
    folders = [top]
    while folders:
        folder = folders.pop()
        with suppress(OSError):
            folders += _empty(folder, top)
            if folder != top:
                folder.rmdir()
    with suppress(OSError):
        top.rmdir()


def _empty(folder: Path, top: Path) -> list[Path]:
    """Remove a folder's files, and move its folders to the top, so that no path grows long."""
    moved = []
    for entry in list(os.scandir(folder)):
        path = Path(entry)
        with suppress(OSError):
            if not _is_real_folder(entry):
                path.unlink()
                continue
            path.chmod(0o700)
            moved.append(path if folder == top else path.rename(top / os.urandom(8).hex()))
    return moved


def _is_real_folder(entry: os.DirEntry[str]) -> bool:
    """Neither a symbolic link nor a Windows junction."""
    return entry.is_dir(follow_symlinks=False) and not getattr(
        entry.stat(follow_symlinks=False), "st_reparse_tag", 0
    )
