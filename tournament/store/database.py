"""A run's SQLite store: what the run is, and every leg that it has ever played.

Each leg and each fact has a checksum, and a leg that fails it counts as not played. The store keeps
SQLite's rollback journal, because a write-ahead log is unsafe on network file systems. With that
journal a reader holds up the writer, so nobody keeps a query or a transaction open.
"""

import functools
import json
import logging
import sqlite3
import struct
import time
import zlib
from array import array
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from json import JSONDecodeError
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec
from msgspec import DecodeError

from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.results import Edition, RunTiming
from bscore.tournament.store.records import FORMAT, StoredContest, StoredLeg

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
log = logging.getLogger("bscore")
Fact = TypeVar("Fact")
#: Seconds. Each commit waits for the disk, so legs are committed in groups.
_COMMIT_EVERY = 1.0
_LEGS_PER_QUERY = 500
_LEGS = "SELECT legs.rowid, key, json, checksum FROM legs LEFT JOIN checksums USING (key)"
_FACTS = ("contest", "timing", "history")
_decode_leg = msgspec.json.Decoder(StoredLeg).decode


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


class _NewLeg(NamedTuple):
    key: str
    position: int
    summary: StoredLeg
    recordings: Iterable[bytes]


class Store:
    """A reader sees the run as it was at one moment, even while a runner adds legs."""

    def __init__(self, folder: Path, *, writable: bool) -> None:
        self._db = connect(folder, writable=writable)
        self._unsaved: list[_NewLeg] = []
        self._last_commit = time.monotonic()
        self._contest: StoredContest | None = None
        self._damaged: set[int] = set()
        try:
            check_indexes(self._db, writable=writable)
            with self._db:
                self._db.execute("BEGIN")
                self._facts = _read_facts(self._db)
                self._snapshot = None if writable else self._present_rows()
                if writable:
                    self._remove_damaged_legs()
        except BaseException:
            self._db.close()
            raise

    def close(self) -> None:
        try:
            self.commit()
        finally:
            self._db.close()

    def contest(self) -> StoredContest | None:
        """None until a runner has begun to play."""
        self._contest = self._contest or self._fact("contest", StoredContest)
        return self._contest

    def timing(self) -> RunTiming:
        return self._fact("timing", RunTiming) or RunTiming(jobs=0, folder=None, seconds=0.0)

    def history(self) -> list[Edition]:
        """The standings of each finished run, oldest first."""
        return self._fact("history", list[Edition]) or []

    def set_contest(self, contest: StoredContest) -> None:
        self._set_fact("contest", contest)
        self._contest = contest

    def set_timing(self, timing: RunTiming) -> None:
        self._set_fact("timing", timing)

    def set_history(self, history: list[Edition]) -> None:
        self._set_fact("history", history)

    def adopt(self, contest: StoredContest, keys: Iterable[str]) -> None:
        """In one step, make this the present contest and the legs with these keys its own."""
        if self._db.execute("SELECT 1 FROM legs LIMIT 1").fetchall():
            self._db.execute("UPDATE legs SET position = NULL")
            self._db.executemany("UPDATE legs SET position = ? WHERE key = ?", enumerate(keys))
        self.set_contest(contest)

    def has_leg(self, key: str) -> bool:
        """Whether it is stored, and counts."""
        query = "SELECT 1 FROM legs WHERE key = ? AND position IS NOT NULL"
        return bool(self._db.execute(query, [key]).fetchall())

    def set_aside(self, key: str) -> None:
        """From the next commit, a leg stays in the store but does not count."""
        self._db.execute("UPDATE legs SET position = NULL WHERE key = ?", [key])

    def amend(self, key: str, summary: StoredLeg) -> None:
        """From the next commit, a stored leg has this summary."""
        text = msgspec.json.encode(summary)
        self._db.execute("UPDATE legs SET json = ? WHERE key = ?", [text.decode(), key])
        self._seal(key, text)

    def add_leg(
        self, key: str, position: int, summary: StoredLeg, recordings: Iterable[bytes]
    ) -> None:
        """`recordings` are packed parts, and may be read more than once."""
        self._unsaved.append(_NewLeg(key, position, summary, recordings))
        self.commit_if_due()

    def commit_if_due(self) -> None:
        if time.monotonic() - self._last_commit > _COMMIT_EVERY:
            self.commit()

    def commit(self) -> None:
        try:
            self._insert(self._unsaved)
        except sqlite3.OperationalError:
            # On a disk that is filling up, keep as many legs as fit.
            legs, self._unsaved = self._unsaved, []
            for leg in legs:
                self._insert([leg])
        self._unsaved, self._last_commit = [], time.monotonic()

    def legs(self) -> Iterator[tuple[str, StoredLeg]]:
        """The key and summary of each played leg of the present schedule, in its order."""
        self.commit()
        rows = self._present_rows() if self._snapshot is None else self._snapshot
        for first in range(0, len(rows), _LEGS_PER_QUERY):
            wanted = ",".join(map(str, rows[first : first + _LEGS_PER_QUERY]))
            yield from self._sound_legs(f"WHERE legs.rowid IN ({wanted}) ORDER BY position")

    def find_leg(self, prefix: str) -> tuple[str, StoredLeg] | None:
        """A leg by the start of its key, whether or not it is in the present schedule."""
        for key, leg in self._sound_legs("WHERE key >= ? ORDER BY key LIMIT 1", prefix):
            return (key, leg) if key.startswith(prefix) else None
        return None

    def position(self, key: str) -> int | None:
        """A stored leg's place in the present schedule, if it has one."""
        [[position]] = self._db.execute("SELECT position FROM legs WHERE key = ?", [key]).fetchall()
        return None if position is None else int(position)

    def recordings(self, key: str) -> Iterator[bytes]:
        """A leg's packed games, a part at a time."""
        query, part = "SELECT games FROM recordings WHERE key = ?", 0
        while found := self._db.execute(query, [_part_key(key, part)]).fetchall():
            yield found[0][0]
            part += 1

    def _insert(self, legs: Iterable[_NewLeg]) -> None:
        with self._db:
            for key, position, summary, recordings in legs:
                text = msgspec.json.encode(summary)
                # A commit that Ctrl-C cut short is made again, so these must bear repeating.
                self._db.execute(
                    "REPLACE INTO legs VALUES (?, ?, ?)", [key, position, text.decode()]
                )
                self._seal(key, text)
                # A leg that is played again may come to fewer parts.
                self._db.execute(
                    "DELETE FROM recordings WHERE key BETWEEN ? AND ?", [f"{key}+", f"{key},"]
                )
                parts = ((_part_key(key, part), games) for part, games in enumerate(recordings))
                self._db.executemany("REPLACE INTO recordings VALUES (?, ?)", parts)

    def _present_rows(self) -> "array[int]":
        query = "SELECT rowid FROM legs WHERE position IS NOT NULL ORDER BY position"
        return array("q", (row for (row,) in self._db.execute(query)))

    def _sound_legs(self, clause: str, *values: str) -> Iterator[tuple[str, StoredLeg]]:
        for row, key, text, checksum in self._db.execute(f"{_LEGS} {clause}", values).fetchall():
            if _is_sound(key, text, checksum):
                yield key.decode(), _decode_leg(text)
            elif row not in self._damaged:
                self._damaged.add(row)
                log.warning("a damaged leg is left out: resume the tournament to play it again")

    def _remove_damaged_legs(self) -> None:
        """Also gives a checksum to each sound leg that has none."""
        damaged, unsealed = [], []
        for row, key, text, checksum in self._db.execute(_LEGS):
            if not (_is_sound(key, text, checksum) and self._can_be_read(key, text)):
                damaged.append([row])
            elif checksum is None:
                unsealed.append((key.decode(), _checksum(key, text)))
        self._db.executemany("DELETE FROM legs WHERE rowid = ?", damaged)
        self._db.executemany("REPLACE INTO checksums VALUES (?, ?)", unsealed)
        if damaged:
            log.warning(
                "%s of the stored legs were damaged, and will be played again", len(damaged)
            )

    def _can_be_read(self, key: bytes, text: bytes) -> bool:
        with suppress(zlib.error, msgspec.DecodeError, UnicodeDecodeError, TypeError):
            _decode_leg(text)
            return bool([len(zlib.decompress(part)) for part in self.recordings(key.decode())])
        return False

    def _fact(self, name: str, record: type[Fact]) -> Fact | None:
        return _decoded(self._facts.get(name.encode()), record)

    def _set_fact(self, name: str, value: object) -> None:
        text = json.dumps(msgspec.to_builtins(value))
        with self._db:
            self._db.execute("REPLACE INTO facts VALUES (?, ?)", [name, text])
            self._seal(name, text.encode())
        self._facts[name.encode()] = text.encode()

    def _seal(self, key: str, text: bytes) -> None:
        self._db.execute(
            "REPLACE INTO checksums VALUES (?, ?)", [key, _checksum(key.encode(), text)]
        )


def stored_contest(folder: Path) -> StoredContest | None:
    """What a folder is a run of, if anything. No leg is read, and nothing is changed."""
    if (folder / STORE_FILE).is_file():
        with (
            suppress(NoTournament),
            explained_errors(folder),
            closing(connect(folder, writable=False)) as database,
        ):
            database.execute("BEGIN")
            return _decoded(_read_facts(database).get(b"contest"), StoredContest)
    return None


def _read_facts(database: sqlite3.Connection) -> dict[bytes, bytes]:
    """A fact whose name or row is damaged must not pass for one that was never written."""
    query = "SELECT key, checksum FROM checksums WHERE key IN (?, ?, ?)"
    checksums = dict(database.execute(query, _FACTS).fetchall())
    facts = dict(database.execute("SELECT name, json FROM facts").fetchall())
    has_legs = bool(database.execute("SELECT 1 FROM legs LIMIT 1").fetchall())
    expected = checksums.keys() | ({b"contest"} if has_legs else set())
    is_whole = expected <= facts.keys() <= {name.encode() for name in _FACTS}
    if not (is_whole and all(_is_sound(*fact, checksums.get(fact[0])) for fact in facts.items())):
        raise sqlite3.DatabaseError("its description of the run fails its checksum")
    return facts


def _decoded(fact: bytes | None, record: type[Fact]) -> Fact | None:
    """Facts go through `json`, which keeps the undecodable bytes that a path can have."""
    return None if fact is None else msgspec.convert(json.loads(fact), record)


def _checksum(key: bytes, text: bytes) -> int:
    return zlib.crc32(text, zlib.crc32(key))


def _is_sound(key: object, text: object, checksum: object) -> bool:
    """Damage can change even a column's type."""
    if not (isinstance(key, bytes) and isinstance(text, bytes)):
        return False
    return checksum in (None, _checksum(key, text))


def _part_key(key: str, part: int) -> str:
    return f"{key}+{part}" if part else key
