"""The SQLite file under a run's store: its tables, its version and how it is shared.

It keeps SQLite's rollback journal, because a write-ahead log is unsafe on network file systems.
With that journal a reader holds up the writer, so nobody keeps a query or a transaction open.
"""

import functools
import sqlite3
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from json import JSONDecodeError
from pathlib import Path

from msgspec import DecodeError

from bscore.tournament.model.errors import TournamentError
from bscore.tournament.storage.records import FORMAT

STORE_FILE, RESULTS_FILE = "run.sqlite", "results.json"

_APPLICATION_ID = int.from_bytes(b"bsco")
_SCHEMA = f"""
BEGIN;
CREATE TABLE facts (name TEXT PRIMARY KEY, json TEXT NOT NULL);
-- `position` is a leg's place in the present schedule, or NULL if it has none.
CREATE TABLE legs (key TEXT PRIMARY KEY, position INTEGER, json TEXT NOT NULL);
CREATE INDEX legs_by_position ON legs (position);
CREATE TABLE recordings (key TEXT PRIMARY KEY, games BLOB NOT NULL);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {FORMAT};
COMMIT;
"""
#: By a leg's key or a fact's name. The first release had no such table.
_CHECKSUMS = "checksums (key TEXT PRIMARY KEY, checksum INTEGER NOT NULL) WITHOUT ROWID"

_UNREADABLE = (sqlite3.DatabaseError, zlib.error, struct.error, JSONDecodeError, DecodeError)


class NoTournament(TournamentError):
    def __init__(self, folder: Path) -> None:
        super().__init__(f"{folder} holds no tournament: it was stopped before play")


def connect(folder: Path, *, writable: bool) -> sqlite3.Connection:
    database = sqlite3.connect(folder / STORE_FILE, timeout=30)
    database.text_factory = bytes  # Damaged text must reach its checksum, not fail to decode.
    try:
        _prepare(database, folder, writable)
    except BaseException:
        database.close()
        raise
    return database


@contextmanager
def explained_errors(folder: Path) -> Iterator[None]:
    file = folder / STORE_FILE
    try:
        yield
    except sqlite3.OperationalError as error:
        hint = "is the disk full?" if "I/O" in str(error) else "finished legs are kept"
        raise TournamentError(f"cannot use {file}: {error} ({hint})") from None
    except _UNREADABLE as error:
        raise TournamentError(f"{file} is damaged: {error}") from None


def check_indexes(database: sqlite3.Connection, *, writable: bool) -> None:
    """A damaged index would hide a leg, or bring back one that no longer counts."""
    for table in ("facts", "legs", "recordings") if writable else ("facts", "legs"):
        if _answer(database, f"PRAGMA integrity_check({table})") != b"ok":
            if not writable:
                raise sqlite3.DatabaseError("resuming the tournament may mend it")
            database.execute(f"REINDEX {table}")


def _prepare(database: sqlite3.Connection, folder: Path, writable: bool) -> None:
    answer = functools.partial(_answer, database)
    if not (answer("SELECT 1 FROM sqlite_master") or answer("PRAGMA application_id")):
        if (folder / RESULTS_FILE).exists():
            raise sqlite3.DatabaseError("it is empty, although this run has results")
        if not writable:
            raise NoTournament(folder)
        database.executescript(_SCHEMA)
    if answer("PRAGMA application_id") != _APPLICATION_ID:
        raise TournamentError(f"{folder} is not a bscore run: its {STORE_FILE} is not ours")
    if (version := answer("PRAGMA user_version")) not in range(FORMAT + 1):
        raise TournamentError(
            f"{folder} has format {version}, which is newer than this bscore reads "
            f"({FORMAT}): upgrade bscore"
        )
    if answer("SELECT 1 FROM sqlite_master WHERE name = 'facts'") is None:
        raise sqlite3.DatabaseError("its list of tables cannot be read")
    if writable:
        database.execute("PRAGMA journal_mode = DELETE")
    if answer("SELECT 1 FROM sqlite_master WHERE name = 'checksums'") is None:
        database.execute(f"CREATE {'' if writable else 'TEMP'} TABLE {_CHECKSUMS}")
    if not writable:
        database.execute("PRAGMA query_only = ON")


def _answer(database: sqlite3.Connection, query: str) -> object:
    try:
        return next(database.execute(query), [None])[0]
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged schema.
        raise sqlite3.DatabaseError("its list of tables cannot be read") from None
