"""standings.csv."""

import csv
import io
from typing import Final

from bscore.tournament.model.leg import FAULT_KINDS
from bscore.tournament.model.results import Results
from bscore.tournament.output.text import plain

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


def standings_csv(results: Results) -> str:
    """A row for each bot, best first."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["rank", "bot", *_FIGURES, "ahead_of_next", *FAULT_KINDS, "finished"])
    for row in results["standings"]:
        writer.writerow(
            [
                row["rank"],
                _inert(row["bot"]),
                *(row[figure] for figure in _FIGURES),
                str(row["ahead_of_next"]).lower(),
                *(row["faults"][kind] for kind in FAULT_KINDS),
                str(results["finished"]).lower(),
            ]
        )
    return text.getvalue()


def _inert(name: str) -> str:
    """A spreadsheet would run a cell that starts like a formula; an apostrophe makes it text."""
    name = plain(name)
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
