"""What the terminal and the page both work out from the results."""

import math
from collections.abc import Sequence
from itertools import permutations
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from bscore.tournament.model.results import FirstFault, Results, Standing
from bscore.tournament.output.text import counted


def head_to_head(results: Results, bots: Sequence[str]) -> NDArray[np.float64]:
    """The row's share of the games that it or the column won against each other; NaN for none."""
    rows = {bot: row for row, bot in enumerate(bots)}
    wins = np.zeros((len(bots), len(bots)))
    for match in results["matches"]:
        scores = zip(match["bots"], match["wins"], strict=True)
        shown = [(rows[bot], won) for bot, won in scores if bot in rows]
        for (row, won), (column, _) in permutations(shown, 2):
            wins[row, column] += won
    with np.errstate(invalid="ignore"):
        return wins / (wins + wins.T)


def total(results: Results, key: Literal["games", "draws", "decisions", "capped"]) -> int:
    """A count summed over the matches."""
    return sum(match[key] for match in results["matches"])


def too_close(standings: Sequence[Standing]) -> list[bool]:
    """For each row, whether there is a row below that the data cannot separate it from."""
    return [not row["ahead_of_next"] and row is not standings[-1] for row in standings]


def interval(row: Standing, digits: int) -> tuple[str, str]:
    """The ends of a win rate's interval as percentages, rounded outwards."""
    scale = 100 * 10**digits
    low, high = math.floor(row["win_rate_low"] * scale), math.ceil(row["win_rate_high"] * scale)
    return f"{100 * low / scale:.{digits}f}", f"{100 * high / scale:.{digits}f}%"


def rating_margin(row: Standing) -> int:
    """Half the rating's interval, rounded up so that it never reads as 0."""
    return math.ceil(float(row["rating_high"] - row["rating_low"]) / 2)


def faulty(results: Results) -> list[Standing]:
    """The standings of the bots that made a fault."""
    return [row for row in results["standings"] if any(row["faults"].values())]


def distinct_faults(row: Standing) -> list[FirstFault]:
    """A bot's first faults without repeats, each with a recorded game if it has one."""
    distinct: dict[tuple[str, str], FirstFault] = {}
    for fault in row["first_faults"]:
        key = fault["kind"], fault["message"]
        if key not in distinct or not distinct[key]["game"]:
            distinct[key] = fault
    return list(distinct.values())


def progress(results: Results) -> str:
    """How far an unfinished run got."""
    legs = results["legs"]
    return f"Unfinished: {legs['played']:,} of {counted(legs['planned'], 'leg')} played."


def ring(cycle: Sequence[str]) -> str:
    """Such as "a beats b beats c beats a"."""
    return " beats ".join([*cycle, cycle[0]])
