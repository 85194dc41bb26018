"""The ledger that intake keeps in a folder of bots: their owners, and the files that it wrote."""

import json
import os
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import msgspec

from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.owners import Owner

#: JSON Lines, each a `WrittenFile` or an `Owner`. An owner's last line counts.
LEDGER = ".bscore-intake.jsonl"


class WrittenFile(NamedTuple):
    folder: str
    name: str
    hash: str


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.path = folder / LEDGER
        #: By their ids.
        self.owners: dict[str, Owner] = {}
        #: For each bot's folder, the hashes of what has been written under each name.
        self.written: defaultdict[str, defaultdict[str, set[str]]]
        self.written = defaultdict(lambda: defaultdict(set))
        try:
            for line in self.path.read_bytes().splitlines() if os.path.isfile(self.path) else ():  # noqa: PTH113
                self._note(msgspec.convert(json.loads(line), Owner | WrittenFile))
        except (ValueError, RecursionError):
            raise TournamentError(
                f"{self.path} is damaged: take the download in again, into a new folder"
            ) from None

    def append(self, *entries: Owner | WrittenFile) -> None:
        with self.path.open("a", encoding="utf-8") as ledger:
            ledger.writelines(map(_line, entries))
        for entry in entries:
            self._note(entry)

    def compacted(self) -> bytes:
        files = (
            WrittenFile(folder, name, digest)
            for folder, written in self.written.items()
            for name, digests in written.items()
            for digest in digests
        )
        return "".join(sorted([*map(_line, files), *map(_line, self.owners.values())])).encode()

    def _note(self, entry: Owner | WrittenFile) -> None:
        parts = (entry.name,) if isinstance(entry, Owner) else entry[:2]
        if (path := Path(*parts)).anchor or ".." in path.parts or not Path(parts[0]).parts:
            raise ValueError(path)
        if isinstance(entry, Owner):
            self.owners[entry.id] = entry
        else:
            self.written[entry.folder][entry.name].add(entry.hash)


def _line(entry: Owner | WrittenFile) -> str:
    """`json` keeps the undecodable bytes that a name can have."""
    return json.dumps(msgspec.to_builtins(entry)) + "\n"
