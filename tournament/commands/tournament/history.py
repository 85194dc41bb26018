"""A league's earlier standings, and the last good version of each bot in them."""

import logging
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path

import msgspec

from bscore.tournament.entrants.snapshot import kept_bot
from bscore.tournament.model.bots import Rejection, Submission
from bscore.tournament.model.owners import Renaming
from bscore.tournament.model.results import Edition, PastStanding, Results
from bscore.tournament.store.database import RESULTS_FILE, STORE_FILE
from bscore.tournament.store.folder import RunFolder

log = logging.getLogger("bscore")


def dated(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp).astimezone().isoformat(timespec="seconds")


def record_edition(folder: RunFolder, results: Results, date: str) -> None:
    """Add finished standings to the history, unless the last are of the same games."""
    if not results["finished"]:
        return
    history, standings = folder.store.history(), _versioned(folder, results)
    if history and _outcomes(history[-1]["standings"]) == _outcomes(standings):
        # Its figures stay as they were printed. It gains only what it did not keep.
        date, rows = (last := history.pop())["date"], {row["bot"]: row for row in standings}
        standings = [rows[row["bot"]] | row for row in last["standings"]]
    folder.store.set_history([*history, {"date": date, "standings": standings}])


def carry_history_over(folder: RunFolder, renaming: Renaming) -> None:
    """Put the history under the names that its owners have now.

    A run of the first release has no history, so its standings become the first edition.
    """
    written = folder.path / RESULTS_FILE
    if folder.store.contest() and written.exists() and not folder.store.history():
        record_edition(folder, folder.results(), dated(written.stat().st_mtime))
    history = folder.store.history()
    renamed: list[Edition] = [
        {**edition, "standings": _renamed(edition["standings"], renaming)} for edition in history
    ]
    if renamed != history:
        folder.store.set_history(renamed)


def last_good_versions(
    run: Path, rejected: Iterable[Rejection], renaming: Renaming
) -> list[Submission]:
    """For each rejected bot that has had a good version in this folder, the latest such."""
    if not (run / STORE_FILE).is_file():
        return []
    with RunFolder.claim(run) as folder:
        rows = [row for edition in folder.store.history() for row in edition["standings"]]
        rows += _versioned(folder, folder.results()) if folder.store.contest() else []
    rows = _renamed(rows, renaming)
    # An unfinished run may not have reached a bot, and a later verdict overrules an earlier one.
    verdicts = {(row["bot"], row["version"]): _is_good(row) for row in rows if row["games"]}
    versions = {
        row["bot"]: row["version"] for row in rows if verdicts.get((row["bot"], row["version"]))
    }
    names = [bot.name for bot in rejected if bot.name in versions]
    for name in names:
        log.warning("%s plays on with its last good version (--keep-last)", name)
    return [kept_bot(name, folder.snapshot_dir / versions[name]) for name in names]


def _renamed(rows: Iterable[PastStanding], renaming: Renaming) -> list[PastStanding]:
    renamed = []
    for row in (row.copy() for row in rows):
        row["bot"], id = renaming(row["bot"], row.get("id", ""))
        if id:
            row["id"] = id
        renamed.append(row)
    return renamed


def _is_good(row: PastStanding) -> bool:
    """Whether it forfeited under half of its games. An edition with no such count has its wins."""
    return 2 * row["forfeits"] < row["games"] if "forfeits" in row else row["wins"] > 0


def _versioned(folder: RunFolder, results: Results) -> list[PastStanding]:
    versions, rows = folder.contest().bots, (*results["standings"], *results["baselines"])
    ids = {owner["bot"]: {"id": owner["id"]} for owner in results["owners"]}
    versioned = [
        {**row, "version": versions[row["bot"]], **ids.get(row["bot"], {})} for row in rows
    ]
    return msgspec.convert(versioned, list[PastStanding])


def _outcomes(rows: Iterable[PastStanding]) -> set[tuple[object, ...]]:
    return {(row["bot"], row["version"], row["rank"], row["games"], row["wins"]) for row in rows}
