"""A run's folder, and the results that add up from the legs in its store."""

import hashlib
import json
import secrets
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import cast

from msgspec import structs

import bscore
from bscore.tournament.model import native
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.leg import Losses, PlayerResult
from bscore.tournament.model.results import (
    RESULTS_FORMAT,
    FirstFault,
    LossesRow,
    MatchRow,
    Ranking,
    RecordedGame,
    Results,
    Standing,
)
from bscore.tournament.stats import analyse
from bscore.tournament.stats.tally import LegSums
from bscore.tournament.store.database import (
    RESULTS_FILE,
    STORE_FILE,
    NoTournament,
    Store,
    explained_errors,
)
from bscore.tournament.store.disk import LOCK_FILE, locked
from bscore.tournament.store.records import StoredContest, StoredLeg, game_id, unpack_games

DEFAULT_PARENT = Path("runs")

_PRIVATE = 0o700
_FIRST_FAULTS = 3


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


def assemble_results(contest: StoredContest, store: Store) -> Results:
    totals = {bot: PlayerResult(places=[0] * contest.rules["seats"]) for bot in contest.bots}
    faults: dict[str, list[FirstFault]] = {bot: [] for bot in contest.bots}
    matches: list[MatchRow] = []
    sandbox: dict[str, bool] = {}
    legs = 0
    for key, leg in store.legs():
        legs += 1
        if not matches or matches[-1]["bots"] != leg.bots:
            matches.append(_new_match(leg.bots))
        _add_to_match(matches[-1], leg)
        sandbox = {name: held and sandbox.get(name, True) for name, held in leg.sandbox.items()}
        for bot, played in zip(leg.bots, leg.players, strict=True):
            totals[bot] += played.restored()
            for fault in played.first_faults[: _FIRST_FAULTS - len(faults[bot])]:
                game = fault.game and game_id(key, *fault.game)
                faults[bot].append({"kind": fault.kind, "message": fault.summary, "game": game})

    sums = (LegSums.of(leg.bots, leg.games, leg.wins, leg.repeats) for _, leg in store.legs())
    analysis = analyse(list(totals), sums, contest.baselines, contest.varying)
    rows = [_standing(row, totals[row["bot"]], faults[row["bot"]]) for row in analysis.standings]
    speeds = {bot: total.cpu / max(1, total.decisions) for bot, total in totals.items()}
    return {
        "format": RESULTS_FORMAT,
        "version": contest.version,
        "title": contest.title,
        "game": contest.game,
        "stage": contest.stage,
        "seed": contest.seed,
        "settings": contest.settings,
        "finished": legs == contest.legs,
        "legs": {"played": legs, "planned": contest.legs},
        "sandbox": sandbox,
        "standings": [row for row in rows if row["bot"] not in contest.baselines],
        "baselines": [row for row in rows if row["bot"] in contest.baselines],
        "statistics": analysis.statistics,
        "matches": matches,
        "rejected": contest.rejected,
        "passed_over": contest.passed_over,
        "excluded": contest.excluded,
        "entrants": contest.entries,
        "owners": [owner.row() for owner in contest.owners],
        "flags": contest.flags,
        "timing": {**store.timing(), "seconds_per_decision": speeds},
    }


def _standing(ranking: Ranking, total: PlayerResult, faults: list[FirstFault]) -> Standing:
    counts = Counter(total.profile)
    return {
        **ranking,
        "forfeits": total.forfeits,
        "faults": total.faults,
        "first_faults": faults,
        "profile": {
            "decisions": total.decisions,
            "claims": counts["claims"],
            "false_claims": counts["false_claims"],
            "caught": counts["caught"],
            "chances_to_call": counts["chances_to_call"],
            "calls": counts["calls"],
            "right_calls": counts["right_calls"],
            "calls_out_of_turn": counts["calls_out_of_turn"],
            "places": total.places,
        },
        "losses": list(map(losses_row, total.losses)),
    }


def losses_row(losses: Losses) -> LossesRow:
    return {
        "cards": list(losses.own),
        "rival_cards": list(losses.rival),
        "showdowns": losses.showdowns,
        "wrong_calls": losses.wrong_calls,
        "caught_bluffs": losses.caught_bluffs,
    }


def _new_match(bots: list[str]) -> MatchRow:
    each = [0] * len(bots)
    return MatchRow(bots=bots, games=0, wins=each, forfeits=each, draws=0, decisions=0, capped=0)


def _add_to_match(match: MatchRow, leg: StoredLeg) -> None:
    match["games"] += sum(leg.games)
    match["wins"] = _added(match["wins"], *leg.wins)
    match["forfeits"] = _added(match["forfeits"], [bot.forfeits for bot in leg.players])
    match["draws"] = match["games"] - sum(match["wins"])
    match["decisions"] += sum(bot.decisions for bot in leg.players)
    match["capped"] += leg.capped


def _added(*rows: list[int]) -> list[int]:
    return [sum(column) for column in zip(*rows, strict=True)]
