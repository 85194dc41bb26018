"""A folder that is run again as its entries change: its history, and each last good version."""

import logging
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

import msgspec

from bscore.tournament.entrants.kept import kept_bot
from bscore.tournament.model.bots import Rejection, Submission
from bscore.tournament.model.results import PastStanding, Results
from bscore.tournament.storage.folder import RunFolder
from bscore.tournament.storage.store import STORE_FILE

log = logging.getLogger("bscore")


def dated(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp).astimezone().isoformat(timespec="seconds")


def record_edition(folder: RunFolder, results: Results, date: str) -> None:
    """Add finished standings to the history, unless they are the same as the last."""
    versions, history = folder.contest().bots, folder.store.history()
    rows = (*results["standings"], *results["baselines"])
    versioned = [{**row, "version": versions[row["bot"]]} for row in rows]
    standings = msgspec.convert(versioned, list[PastStanding])
    if results["finished"] and not (history and history[-1]["standings"] == standings):
        folder.store.set_history([*history, {"date": date, "standings": standings}])


def begin_history(folder: RunFolder) -> None:
    """A run of the first release has no history, so its standings become the first edition."""
    written = folder.path / "results.json"
    if folder.store.contest() and written.exists() and not folder.store.history():
        record_edition(folder, folder.results(), dated(written.stat().st_mtime))


def last_good_versions(run: Path, rejected: Iterable[Rejection]) -> list[Submission]:
    """For each rejected bot that has played in this folder, the version that played last."""
    if not (run / STORE_FILE).is_file():
        return []
    with RunFolder.claim(run) as folder:
        past = (row for edition in folder.store.history() for row in edition["standings"])
        versions = {row["bot"]: row["version"] for row in past}
        versions |= contest.bots if (contest := folder.store.contest()) else {}
    names = [bot.name for bot in rejected if bot.name in versions]
    for name in names:
        log.warning("%s plays on with its last good version (--keep-last)", name)
    return [kept_bot(name, folder.shelf / versions[name]) for name in names]
