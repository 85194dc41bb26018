"""The files that a run leaves for people to read: its page, its results and its CSV files."""

import csv
import functools
import io
import json
import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, Final, Literal

import msgspec

from bscore.tournament.model.errors import TournamentError, UsageError
from bscore.tournament.model.leg import FAULT_KINDS
from bscore.tournament.model.results import Edition, OwnerRow, RecordedGame, Results
from bscore.tournament.model.text import plain
from bscore.tournament.report.narration import Narrator
from bscore.tournament.report.page import report_html
from bscore.tournament.report.samples import sample_games
from bscore.tournament.report.summary import HeadToHead, names
from bscore.tournament.store.database import STORE_FILE
from bscore.tournament.store.disk import discard, write_whole
from bscore.tournament.store.folder import RunFolder

log = logging.getLogger("bscore")

_PAGE = "report.html"
_STAND_INS = 9

#: What every page of ours has had, in every release, and what only a report has. No bot's text can
#: pass for either, since it is escaped.
_OUR_PAGE, _REPORT = b'<footer class="column">Played with bscore ', b'<a href="#standings">'
CsvRows = Iterator[list[object]]
_FIGURES: Final = (
    "games",
    "wins",
    "forfeits",
    "win_rate",
    "win_rate_low",
    "win_rate_high",
    "rating",
    "rating_low",
    "rating_high",
)


def standings_rows(results: Results) -> CsvRows:
    """A row for each entrant, best first."""
    yield ["rank", "bot", *_FIGURES, "ahead_of_next", *FAULT_KINDS, "finished"]
    for row in results["standings"]:
        yield [
            row["rank"],
            row["bot"],
            *(row[figure] for figure in _FIGURES),
            str(row["ahead_of_next"]).lower(),
            *(row["faults"][kind] for kind in FAULT_KINDS),
            str(results["finished"]).lower(),
        ]


def match_rows(results: Results) -> CsvRows:
    """A row for each bot of each match, so that the columns are the same at any size of table."""
    yield ["match", "bot", "opponents", "seats", "games", "wins", "draws", "forfeits"]
    for number, match in enumerate(results["matches"], 1):
        bots = dict.fromkeys(match["bots"])
        for bot in bots:
            seats = [seat for seat, name in enumerate(match["bots"]) if name == bot]
            yield [
                number,
                bot,
                "; ".join(rival for rival in bots if rival != bot),
                len(seats),
                len(seats) * match["games"],
                sum(match["wins"][seat] for seat in seats),
                len(seats) * match["draws"],
                sum(match["forfeits"][seat] for seat in seats),
            ]


def gauntlet_rows(results: Results) -> CsvRows:
    """Each entrant's win rate at the tables of each baseline. A rejected one has empty cells."""
    entrants, baselines = names(results["standings"]), sorted(names(results["baselines"]))
    table = HeadToHead(results)
    wins, games = table.wins(entrants, baselines), table.games(entrants, baselines)
    rates = {
        bot: [won / played if played else "" for won, played in zip(*counts, strict=True)]
        for bot, *counts in zip(entrants, wins.tolist(), games.tolist(), strict=True)
    }
    yield ["bot", *baselines]
    for bot in sorted({*entrants, *(entry["bot"] for entry in results["rejected"])} - {*baselines}):
        yield [bot, *rates.get(bot, [""] * len(baselines))]


_SHEETS = {
    "standings.csv": standings_rows,
    "matches.csv": match_rows,
    "gauntlet.csv": gauntlet_rows,
}


def json_text(document: object) -> Iterator[str]:
    """`json` indents ten times as slowly. It alone takes a lone surrogate, so those are masked."""
    masked = json.dumps(document).replace(r"\ud", r"\n¤")
    yield msgspec.json.format(masked, indent=1).replace(r"\n¤", r"\ud")
    yield "\n"


def refresh_page(folder: RunFolder, results: Results, narrator: Narrator) -> None:
    """Write only the page, for those who watch a run that is playing."""
    games = sample_games(folder, results, narrator)
    page = report_html(results, games, narrator, folder.store.history())
    write_text(folder.path / _PAGE, [page])


def publish(folder: RunFolder, results: Results, narrator: Narrator) -> None:
    """Write the run's page and its CSV files."""
    games = sample_games(folder, results, narrator)
    write_report(folder.path, results, games, narrator, folder.store.history())


def write_report(
    folder: Path,
    results: Results,
    games: Iterable[RecordedGame],
    narrator: Narrator,
    history: Sequence[Edition] = (),
    *,
    with_seed: bool = False,
) -> list[Path]:
    """Write the CSV files and the page, whose viewer shows `games`. Returns where they went."""
    page = report_html(results, games, narrator, history, with_seed=with_seed)
    written = [write_text(folder / _PAGE, [page])]
    for name, rows in _SHEETS.items():
        if rows is gauntlet_rows and not results["baselines"]:
            discard(folder / name)
        else:
            written.append(
                write_text(folder / name, csv_text(_with_owners(rows(results), results)))
            )
    return written


def _with_owners(rows: CsvRows, results: Results) -> CsvRows:
    """With the owner of each row's bot at the end, if any bot came through intake."""
    if not (owners := {owner["bot"]: owner for owner in results["owners"]}):
        yield from rows
        return
    cells = {bot: [owner["id"], _members(owner)] for bot, owner in owners.items()}
    yield [*(heads := next(rows)), "id", "members"]
    column = heads.index("bot")
    yield from ([*row, *cells.get(str(row[column]), ("", ""))] for row in rows)


def _members(owner: OwnerRow) -> str:
    return "; ".join(m["name"] + f" ({m['id']})" * bool(m["id"]) for m in owner["members"])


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


def write_text(path: Path, pieces: Iterable[str]) -> Path:
    """Returns where it went."""

    def write(file: BinaryIO) -> None:
        file.writelines(map(str.encode, pieces))
        file.flush()
        os.fsync(file.fileno())

    try:
        return write_whole(path, write, put_in_place=_put_in_place)
    except OSError as error:
        raise TournamentError(f"cannot write {path}: {error.strerror}") from error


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
        discard(outdated)
    return place


def csv_text(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    """Excel reads UTF-8 only after a byte order mark, so text that is not ASCII gets one."""
    cells = ([inert(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    csv.writer(written := io.StringIO()).writerows(cells)
    text = written.getvalue()
    yield from (text,) if text.isascii() else ("\ufeff", text)


@functools.lru_cache(maxsize=4096)
def inert(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula; an apostrophe makes it text."""
    name = plain(name)
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
