"""A folder that is run again as its entries change: its history, and each last good version."""

import logging
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

import msgspec

from bscore.tournament.entrants.kept import kept_bot
from bscore.tournament.model.bots import Rejection, Submission
from bscore.tournament.model.results import PastStanding, Results
from bscore.tournament.storage.database import RESULTS_FILE
from bscore.tournament.storage.folder import RunFolder
from bscore.tournament.storage.store import STORE_FILE

log = logging.getLogger("bscore")


def dated(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp).astimezone().isoformat(timespec="seconds")


def record_edition(folder: RunFolder, results: Results, date: str) -> None:
    """Add finished standings to the history, unless they are the same as the last."""
    if not results["finished"]:
        return
    history, standings = folder.store.history(), _versioned(folder, results)
    if history and _but_for_forfeits(history[-1]["standings"]) == _but_for_forfeits(standings):
        date = history.pop()["date"]
    folder.store.set_history([*history, {"date": date, "standings": standings}])


def begin_history(folder: RunFolder) -> None:
    """A run of the first release has no history, so its standings become the first edition."""
    written = folder.path / RESULTS_FILE
    if folder.store.contest() and written.exists() and not folder.store.history():
        record_edition(folder, folder.results(), dated(written.stat().st_mtime))


def last_good_versions(run: Path, rejected: Iterable[Rejection]) -> list[Submission]:
    """For each rejected bot that has had a good version in this folder, the latest such."""
    if not (run / STORE_FILE).is_file():
        return []
    with RunFolder.claim(run) as folder:
        rows = [row for edition in folder.store.history() for row in edition["standings"]]
        rows += _versioned(folder, folder.results()) if folder.store.contest() else []
    # An unfinished run may not have reached a bot, and a later verdict overrules an earlier one.
    verdicts = {(row["bot"], row["version"]): _is_good(row) for row in rows if row["games"]}
    versions = {
        row["bot"]: row["version"] for row in rows if verdicts.get((row["bot"], row["version"]))
    }
    names = [bot.name for bot in rejected if bot.name in versions]
    for name in names:
        log.warning("%s plays on with its last good version (--keep-last)", name)
    return [kept_bot(name, folder.shelf / versions[name]) for name in names]


def _is_good(row: PastStanding) -> bool:
    """Whether it forfeited under half of its games. An edition with no such count has its wins."""
    return 2 * row["forfeits"] < row["games"] if "forfeits" in row else row["wins"] > 0


def _versioned(folder: RunFolder, results: Results) -> list[PastStanding]:
    versions, rows = folder.contest().bots, (*results["standings"], *results["baselines"])
    versioned = [{**row, "version": versions[row["bot"]]} for row in rows]
    return msgspec.convert(versioned, list[PastStanding])


def _but_for_forfeits(rows: Iterable[PastStanding]) -> list[dict[str, object]]:
    return [{**row, "forfeits": None} for row in rows]
