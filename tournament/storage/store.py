"""A run's SQLite store: what the run is, and every leg that it has ever played."""

import contextlib
import json
import sqlite3
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

import msgspec

from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.results import Edition, RunTiming
from bscore.tournament.storage.records import FORMAT, StoredContest, StoredLeg

STORE_FILE = "run.sqlite"

Record = TypeVar("Record")

_decode_leg = msgspec.json.Decoder(StoredLeg).decode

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


class Store:
    def __init__(self, folder: Path, *, writable: bool) -> None:
        self._writable = writable
        path = (folder / STORE_FILE).resolve()
        self._db = sqlite3.connect(
            f"{path.as_uri()}?mode={'rwc' if writable else 'rw'}", timeout=30, uri=True
        )
        try:
            self._prepare(folder)
        except BaseException:
            self._db.close()
            raise

    def close(self) -> None:
        if self._writable:
            # Back to one file, which can be copied, or read from a read-only place.
            with contextlib.suppress(sqlite3.Error):
                self._db.execute("PRAGMA busy_timeout = 0")
                self._db.execute("PRAGMA journal_mode = DELETE")
        self._db.close()

    def contest(self) -> StoredContest | None:
        """None until a runner has begun to play."""
        return self._fact("contest", StoredContest)

    def timing(self) -> RunTiming:
        return self._fact("timing", RunTiming) or RunTiming(jobs=0, folder=None, seconds=0.0)

    def set_timing(self, timing: RunTiming) -> None:
        self._set_fact("timing", timing)

    def history(self) -> list[Edition]:
        """The standings of each finished run, oldest first."""
        return self._fact("history", list[Edition]) or []

    def adopt(self, contest: StoredContest, keys: Iterable[str]) -> None:
        """In one step, make this the present contest and the legs with these keys its own."""
        if self._db.execute("SELECT 1 FROM legs").fetchone():
            self._db.execute("UPDATE legs SET position = NULL")
            self._db.executemany("UPDATE legs SET position = ? WHERE key = ?", enumerate(keys))
        self._set_fact("contest", contest)

    def has_leg(self, key: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM legs WHERE key = ?", [key]).fetchone())

    def add_leg(self, key: str, position: int, summary: StoredLeg, recordings: bytes) -> None:
        text = msgspec.json.encode(summary).decode()
        with self._db:
            self._db.execute("INSERT INTO legs VALUES (?, ?, ?)", [key, position, text])
            self._db.execute("INSERT INTO recordings VALUES (?, ?)", [key, recordings])

    def legs(self) -> Iterator[tuple[str, StoredLeg]]:
        """The key and summary of each played leg of the present schedule, in its order."""
        query = "SELECT key, json FROM legs WHERE position IS NOT NULL ORDER BY position"
        return ((key, _decode_leg(text)) for key, text in self._db.execute(query))

    def find_leg(self, prefix: str) -> tuple[str, StoredLeg] | None:
        query = "SELECT key, json FROM legs WHERE key >= ? ORDER BY key LIMIT 1"
        row = self._db.execute(query, [prefix]).fetchone()
        return (row[0], _decode_leg(row[1])) if row and row[0].startswith(prefix) else None

    def recordings(self, key: str) -> bytes:
        query = "SELECT games FROM recordings WHERE key = ?"
        return bytes(self._db.execute(query, [key]).fetchone()[0])

    # Facts go through `json`, which keeps the undecodable bytes that a path can have.
    def _fact(self, name: str, record: type[Record]) -> Record | None:
        row = self._db.execute("SELECT json FROM facts WHERE name = ?", [name]).fetchone()
        return msgspec.convert(json.loads(row[0]), record) if row else None

    def _set_fact(self, name: str, value: object) -> None:
        text = json.dumps(msgspec.to_builtins(value))
        with self._db:
            self._db.execute("REPLACE INTO facts VALUES (?, ?)", [name, text])

    def _prepare(self, folder: Path) -> None:
        def pragma(name: str) -> int:
            return int(self._db.execute(f"PRAGMA {name}").fetchone()[0])

        if self._writable and not self._db.execute("SELECT 1 FROM sqlite_master").fetchone():
            self._db.executescript(_SCHEMA)
        if pragma("application_id") != _APPLICATION_ID:
            raise TournamentError(f"{folder} is not a bscore run: its {STORE_FILE} is not ours")
        if (version := pragma("user_version")) > FORMAT:
            raise TournamentError(
                f"{folder} has format {version}, which is newer than this bscore reads "
                f"({FORMAT}): upgrade bscore"
            )
        if self._writable:
            # Commits without a sync each. A power cut loses the last few legs, and nothing else.
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = NORMAL")
        else:
            self._db.execute("PRAGMA query_only = ON")
            self._db.execute("BEGIN")  # One consistent picture, even while a runner adds legs.
