"""The files that a run leaves for people to read."""

import json
import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from bscore.tournament.model.errors import TournamentError, UsageError
from bscore.tournament.model.recording import RecordedGame
from bscore.tournament.model.results import Edition, Results
from bscore.tournament.output.page import report_html
from bscore.tournament.output.samples import sample_games
from bscore.tournament.output.spreadsheet import (
    csv_lines,
    gauntlet_rows,
    match_rows,
    standings_rows,
)
from bscore.tournament.storage.database import RESULTS_FILE, STORE_FILE
from bscore.tournament.storage.folder import RunFolder

log = logging.getLogger("bscore")

_PAGE = "report.html"
_SHEETS = {
    "standings.csv": standings_rows,
    "matches.csv": match_rows,
    "gauntlet.csv": gauntlet_rows,
}
_STAND_INS = 9

#: What every page of ours has had, in every release, and what only a report has. No bot's text can
#: pass for either, since it is escaped.
_OUR_PAGE, _REPORT = b'<footer class="column">Played with bscore ', b'<a href="#standings">'


def json_text(document: object) -> Iterator[str]:
    """In pieces: holding them all, as `dumps` does, takes ten times the size of the text."""
    yield from json.JSONEncoder(indent=1).iterencode(document)
    yield "\n"


def write_results(folder: Path, results: Results) -> None:
    write_atomically(folder / RESULTS_FILE, json_text(results))


def publish(folder: RunFolder, results: Results) -> None:
    """Write the run's page and its CSV files."""
    write_report(folder.path, results, sample_games(folder, results), folder.store.history())


def refresh_page(folder: RunFolder, results: Results) -> None:
    """Write only the page, for those who watch a run that is playing."""
    page = report_html(results, sample_games(folder, results), folder.store.history())
    write_atomically(folder.path / _PAGE, [page])


def write_report(
    folder: Path,
    results: Results,
    games: Iterable[RecordedGame],
    history: Sequence[Edition] = (),
    *,
    with_seed: bool = False,
) -> list[Path]:
    """Write the CSV files and the page, whose viewer shows `games`. Returns where they went."""
    page = report_html(results, games, history, with_seed=with_seed)
    written = [write_atomically(folder / _PAGE, [page])]
    for name, rows in _SHEETS.items():
        if rows is gauntlet_rows and not results["baselines"]:
            _discard(folder / name)
        else:
            written.append(write_atomically(folder / name, csv_lines(rows(results))))
    return written


def make_outside_folder(into: Path) -> None:
    """A folder for what is sent out. A run's own would mix that with what is private."""
    if into.exists() and (not into.is_dir() or (into / STORE_FILE).exists()):
        raise UsageError(f"--into {into}: give the pages a folder of their own")
    into.mkdir(parents=True, exist_ok=True)


def refuse_to_replace_others_files(into: Path) -> None:
    """The CSV files in a folder count as ours if the report beside them is."""
    if page_kind(into / _PAGE) != "report":
        for name in (_PAGE, *_SHEETS):
            if os.path.lexists(into / name):
                raise UsageError(
                    f"{into / name} is not bscore's report: move it, or give another --into"
                )


def page_kind(path: Path) -> Literal["report", "feedback"] | None:
    """None for anything that bscore did not write."""
    text = path.read_bytes() if path.is_file() else b""
    if _OUR_PAGE not in text:
        return None
    return "report" if _REPORT in text else "feedback"


def write_atomically(path: Path, pieces: Iterable[str]) -> Path:
    """A reader sees the old file or the new one, never a part. Returns where it went."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        return _put_in_place(draft, path)
    except OSError as error:
        raise TournamentError(f"cannot write {path}: {error.strerror}") from error
    finally:
        _discard(draft)


def _put_in_place(draft: Path, path: Path) -> Path:
    """Windows replaces no file that a spreadsheet has open, so a stand-in takes the new text."""
    places = [path, *(path.with_stem(f"{path.stem}~new{n + 1}") for n in range(_STAND_INS))]
    while True:
        try:
            place = draft.replace(places.pop(0))
            break
        except PermissionError:
            if not places:
                raise
    if place != path:
        log.warning("%s is open in another program, so the new one is %s", path, place)
    for outdated in places:
        _discard(outdated)
    return place


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
