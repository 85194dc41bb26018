"""What the terminal and the pages all work out from the results."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Literal

from bscore.tournament.model.results import FirstFault, Flag, Rank, Results, Standing
from bscore.tournament.output.text import counted, listed, some_of

ANCHORED = "Baselines take no rank. Ratings measure each bot against the baselines alone."
COPIES = "A win against copies of a baseline counts once for each, so 50 is level."
FLAG_TITLES = {"same-files": "Same files", "same-moves": "Same moves", "favours": "Favours"}


def everyone(results: Results) -> list[Standing]:
    """The entrants in order, with the baselines where their win rates would put them.

    A gauntlet's baselines come last, since they met other opponents than the entrants did.
    """
    rows = [*results["standings"], *results["baselines"]]
    if is_gauntlet(results):
        return rows
    return sorted(rows, key=lambda row: (not row["games"], -row["win_rate"]))


def names(rows: Iterable[Rank]) -> list[str]:
    return [row["bot"] for row in rows]


def is_gauntlet(results: Results) -> bool:
    """Whether each match had one entrant, among baselines."""
    baselines = set(names(results["baselines"]))
    return bool(baselines) and all(
        len(set(match["bots"]) - baselines) == 1 for match in results["matches"]
    )


def has_copies(results: Results) -> bool:
    return any(len(set(match["bots"])) < len(match["bots"]) for match in results["matches"])


def head_to_head_axes(results: Results) -> tuple[list[str], list[str]]:
    """The bots of the table's rows, and of its columns."""
    if is_gauntlet(results):
        return names(results["standings"]), names(results["baselines"])
    return names(everyone(results)), names(everyone(results))


def headline(results: Results) -> str:
    """Name a winner only if the data do, and never a baseline."""
    standings = results["standings"]
    if not any(row["games"] for row in standings):
        return "No games yet"
    first = standings[0]
    if len(standings) == 1:
        return f"{first['bot']} won {first['win_rate']:.1%} of its games"
    if not first["ahead_of_next"]:
        return f"{first['bot']} and {standings[1]['bot']} are too close to call"
    return f"{first['bot']} {'wins' if results['finished'] else 'leads'}"


def day(date: str) -> str:
    """Such as "3 May 2027", in the time zone of the run."""
    moment = datetime.fromisoformat(date)
    return f"{moment.day} {moment:%B %Y}"


def total(results: Results, key: Literal["games", "draws", "decisions", "capped"]) -> int:
    """A count summed over the matches."""
    return sum(match[key] for match in results["matches"])


def too_close(results: Results) -> set[str]:
    """The entrants that the data cannot separate from the next."""
    return {row["bot"] for row in results["standings"][:-1] if not row["ahead_of_next"]}


def interval(row: Rank, digits: int) -> tuple[str, str]:
    """The ends of a win rate's interval as percentages, rounded outwards."""
    scale = 100 * 10**digits
    low, high = math.floor(row["win_rate_low"] * scale), math.ceil(row["win_rate_high"] * scale)
    return f"{100 * low / scale:.{digits}f}", f"{100 * high / scale:.{digits}f}%"


def rating_margin(row: Rank) -> int:
    """Half the rating's interval, rounded up. It is 0 only for a baseline that sets the scale."""
    return math.ceil(float(row["rating_high"] - row["rating_low"]) / 2)


def faulty(results: Results) -> list[Standing]:
    """The standings of the bots that made a fault."""
    rows = (*results["standings"], *results["baselines"])
    return [row for row in rows if any(row["faults"].values())]


def distinct_faults(row: Standing) -> list[FirstFault]:
    """A bot's first faults without repeats, each with a recorded game if it has one."""
    distinct: dict[tuple[str, str], FirstFault] = {}
    for fault in row["first_faults"]:
        key = fault["kind"], fault["message"]
        if key not in distinct or not distinct[key]["game"]:
            distinct[key] = fault
    return list(distinct.values())


def kept_last(results: Results) -> dict[str, str]:
    """The bots that played an earlier version, each with why its latest upload was rejected."""
    entries = results["entrants"]
    return {entry["bot"]: why for entry in entries if (why := entry["kept_last"]) is not None}


def shared_files(results: Results) -> Iterator[str]:
    """A line for each set of files that some bots were given."""
    readers = defaultdict(list)
    for entry in results["entrants"]:
        if entry["shared"]:
            readers[tuple(entry["shared"])].append(entry["bot"])
    return (f"{some_of(files)}: given to {some_of(bots)}" for files, bots in readers.items())


def progress(results: Results) -> str:
    """How far an unfinished run got."""
    legs = results["legs"]
    return f"Unfinished: {legs['played']:,} of {counted(legs['planned'], 'leg')} played."


def ring(cycle: Sequence[str]) -> str:
    """Such as "a beats b beats c beats a"."""
    return " beats ".join([*cycle, cycle[0]])


def unbeaten(bot: str) -> str:
    return (
        f"{bot} beats every other entrant head to head, yet is not first. "
        "A win rate depends on who else entered, and near-copies of one bot can tilt it."
    )


def flagged(flag: Flag) -> str:
    """A flag's bots."""
    return (
        " gives way to ".join(flag["bots"]) if flag["kind"] == "favours" else listed(flag["bots"])
    )
