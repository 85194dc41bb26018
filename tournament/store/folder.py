"""A run's folder, with its results and its recorded games."""

import hashlib
import json
import secrets
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import cast

from msgspec import structs

import bscore
from bscore.tournament.model import native
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.results import (
    RESULTS_FORMAT,
    RecordedGame,
    Results,
)
from bscore.tournament.store.database import (
    RESULTS_FILE,
    STORE_FILE,
    NoTournament,
    Store,
    explained_errors,
)
from bscore.tournament.store.disk import LOCK_FILE, locked
from bscore.tournament.store.records import StoredContest, game_id, unpack_games

DEFAULT_PARENT = Path("runs")

_PRIVATE = 0o700


def new_run_path() -> Path:
    return DEFAULT_PARENT / f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(2)}"


def snapshot_dir_of(run: Path) -> Path:
    """Where each version of each entrant is kept."""
    return (run / "entrants").resolve()


class RunFolder:
    def __init__(self, path: Path, store: Store) -> None:
        self.path = path
        self.store = store
        self.snapshot_dir = snapshot_dir_of(path)

    @classmethod
    @contextmanager
    def read(cls, path: Path) -> Iterator["RunFolder"]:
        """Open a run, finished or not, and even one that is being played."""
        if not (path / STORE_FILE).is_file():
            problem = f"it has no {STORE_FILE}" if path.is_dir() else "there is no such folder"
            raise TournamentError(f"{path} is not a bscore run: {problem}")
        with explained_errors(path), closing(Store(path, writable=False)) as store:
            folder = cls(path, store)
            folder.contest()
            yield folder

    @classmethod
    @contextmanager
    def claim(cls, path: Path) -> Iterator["RunFolder"]:
        """Open or make a run as its only runner. It holds the seed, so it is made private."""
        if path.exists() and not (path / STORE_FILE).is_file() and not _is_unused(path):
            raise TournamentError(f"{path} is not a bscore run: give --out a new or empty folder")
        path.mkdir(_PRIVATE, parents=True, exist_ok=True)
        with explained_errors(path), locked(path), closing(Store(path, writable=True)) as store:
            with suppress(OSError):  # It may be another's, or on a disk that has no modes.
                path.chmod(_PRIVATE)
            yield cls(path, store)

    def contest(self) -> StoredContest:
        if (contest := self.store.contest()) is None:
            raise NoTournament(self.path)
        return contest

    def tournament(self) -> StoredContest:
        """The contest, for a command that needs its schedule or its standings."""
        if (contest := self.contest()).comparison:
            raise TournamentError(f"{self.path} holds a comparison of bots, not a tournament")
        return contest

    def results(self) -> Results:
        """The results of the legs played so far, with the seed."""
        # It loads NumPy, which most that is done with a run does not need.
        from bscore.tournament.store.results import assemble_results

        return assemble_results(self.contest(), self.store)

    def seal_results(self) -> None:
        """Note that `results.json` is up to date. The next run's contest comes without this."""
        checksum = _checksum((self.path / RESULTS_FILE).read_bytes())
        self.store.set_contest(structs.replace(self.contest(), results_checksum=checksum))

    def final_results(self) -> Results:
        """The results without the seed. Rating a big class takes long, so its file is used."""
        with suppress(OSError):
            written = (self.path / RESULTS_FILE).read_bytes()
            if _checksum(written) == self.contest().results_checksum:
                return cast(Results, {**json.loads(written), "seed": None})
        return {**self.results(), "seed": None}

    def games(self, bot: str | None = None) -> Iterator[RecordedGame]:
        """The recorded games, or those that one bot played in, as `bscore export` prints them."""
        for key, leg in self.store.legs():
            if bot is None or bot in leg.bots:
                yield from self.games_of(key, leg.bots)

    def game(self, wanted: str) -> RecordedGame:
        """The recorded game with this id."""
        prefix = wanted.partition("-")[0]
        found = self.store.find_leg(prefix) if prefix and prefix.isascii() else None
        for game in self.games_of(found[0], found[1].bots, wanted) if found else ():
            return game
        raise TournamentError(f"{self.path} has no recorded game {wanted}; --rerun plays any")

    def games_of(self, key: str, bots: list[str], only: str = "") -> Iterator[RecordedGame]:
        """The recorded games of one leg."""
        contest = self.contest()
        for table, number, seating, record in unpack_games(self.store.recordings(key)):
            if only in ("", name := game_id(key, table, number)):
                seats = [bots[player] for player in seating[: len(bots)]]
                yield self.transcribed(contest, name, seats, record)

    def transcribed(
        self, contest: StoredContest, name: str, seats: list[str], record: bytes
    ) -> RecordedGame:
        if (transcript := native.transcript(contest.game_rules(), record)) is None:
            raise TournamentError(f"{self.path}: a recorded game is damaged")
        return {
            "format": RESULTS_FORMAT,
            "id": name,
            "game": contest.game,
            "rules": contest.rules,
            "seats": seats,
            **transcript,
        }


def _checksum(results: bytes) -> str:
    """Another version may estimate otherwise."""
    return f"{bscore.__version__} {hashlib.blake2b(results, digest_size=16).hexdigest()}"


def _is_unused(path: Path) -> bool:
    litter = (LOCK_FILE, ".DS_Store", "lost+found")
    return path.is_dir() and all(entry.name in litter for entry in path.iterdir())
