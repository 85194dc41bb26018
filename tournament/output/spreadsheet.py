"""The results as CSV, a line at a time."""

import csv
import io
from collections.abc import Iterable, Iterator
from typing import Final

from bscore.tournament.model.leg import FAULT_KINDS
from bscore.tournament.model.results import Results
from bscore.tournament.output.meetings import Meetings
from bscore.tournament.output.summary import names
from bscore.tournament.output.text import plain

Rows = Iterator[list[object]]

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


def standings_rows(results: Results) -> Rows:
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


def match_rows(results: Results) -> Rows:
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


def gauntlet_rows(results: Results) -> Rows:
    """Each entrant's win rate at the tables of each baseline. A rejected one has empty cells."""
    entrants, baselines = names(results["standings"]), sorted(names(results["baselines"]))
    meetings = Meetings(results)
    wins, games = meetings.wins(entrants, baselines), meetings.games(entrants, baselines)
    rates = {
        bot: [won / played if played else "" for won, played in zip(*counts, strict=True)]
        for bot, *counts in zip(entrants, wins.tolist(), games.tolist(), strict=True)
    }
    yield ["bot", *baselines]
    for bot in sorted({*entrants, *(entry["bot"] for entry in results["rejected"])} - {*baselines}):
        yield [bot, *rates.get(bot, [""] * len(baselines))]


def csv_lines(rows: Iterable[Iterable[object]]) -> Iterator[str]:
    for row in rows:
        line = io.StringIO()
        csv.writer(line).writerow(inert(cell) if isinstance(cell, str) else cell for cell in row)
        yield line.getvalue()


def inert(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula; an apostrophe makes it text."""
    name = plain(name)
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
