"""Keeps a second runner out of a run's folder."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bscore.tournament.model.errors import TournamentError

LOCK_FILE = "runner.lock"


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
