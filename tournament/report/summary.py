"""What the terminal and the pages all work out from the results."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

import msgspec
import numpy as np

from bscore.tournament.model.leg import Losses, add_losses
from bscore.tournament.model.results import (
    FirstFault,
    Flag,
    LossesRow,
    Profile,
    Ranking,
    Results,
    Standing,
)
from bscore.tournament.model.text import cannot_tell, counted, listed, some_of
from bscore.tournament.stats.tally import Floats, LineUpTable
from bscore.tournament.store.results import losses_row

ANCHORED = "Baselines take no rank. They fix where the scale of ratings lies."
COPIES = "A win against copies of a baseline counts once for each, so 50 is level."
FLAG_TITLES = {
    "same-files": "Same files",
    "same-code": "Same code",
    "same-moves": "Same moves",
    "favours": "Favours",
}
_Count = Literal[
    "claims",
    "false_claims",
    "caught",
    "chances_to_call",
    "calls",
    "right_calls",
    "calls_out_of_turn",
]


def everyone(results: Results) -> list[Standing]:
    """The entrants in order, with the baselines where their win rates would put them.

    A gauntlet's baselines met other opponents than the entrants did, so their ratings place them.
    """
    if is_gauntlet(results):
        baselines = sorted(results["baselines"], key=_by_rating)
        return list(heapq.merge(results["standings"], baselines, key=_by_rating))
    rows = [*results["standings"], *results["baselines"]]
    return sorted(rows, key=lambda row: (not row["games"], -row["win_rate"]))


def _by_rating(row: Standing) -> tuple[bool, float]:
    return not row["games"], -row["rating"]


def names(rows: Iterable[Ranking]) -> list[str]:
    return [row["bot"] for row in rows]


def is_gauntlet(results: Results) -> bool:
    return bool(results["settings"].get("gauntlet"))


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


def billing(results: Results) -> str:
    """Who plays, in an order that says nothing of the result."""
    bots = sorted(names(results["standings"]))
    return " v ".join(bots) if 1 < len(bots) < 4 else counted(len(bots), "finalist")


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


def interval(row: Ranking, digits: int) -> tuple[str, str]:
    """The ends of a win rate's interval as percentages, rounded outwards."""
    scale = 100 * 10**digits
    low, high = math.floor(row["win_rate_low"] * scale), math.ceil(row["win_rate_high"] * scale)
    return f"{100 * low / scale:.{digits}f}", f"{100 * high / scale:.{digits}f}%"


def rating_margin(row: Ranking) -> int:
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


def unmeasured(results: Results) -> str:
    """Why some intervals are wide, if they are."""
    bots = results["statistics"]["unmeasured"]
    return cannot_tell(bots, "A shorter contest or a much longer one would tell.") if bots else ""


def flagged(flag: Flag) -> str:
    """A flag's bots."""
    return (
        " gives way to ".join(flag["bots"]) if flag["kind"] == "favours" else listed(flag["bots"])
    )


class HeadToHead:
    """Each method gives a matrix, with a row for each of some bots and a column for each rival."""

    def __init__(self, results: Results) -> None:
        rows = (*results["standings"], *results["baselines"])
        self._numbers = {row["bot"]: number for number, row in enumerate(rows)}
        matches = results["matches"]
        shape = len(matches), int(results["settings"]["table_size"])
        seated = np.array([self._numbered(match["bots"]) for match in matches], np.int64)
        order = seated.reshape(shape).argsort(axis=1)
        seating = LineUpTable(len(rows), np.take_along_axis(seated.reshape(shape), order, axis=1))
        won = np.array([match["wins"] for match in matches], np.float64).reshape(shape)
        won = seating.pooled(np.take_along_axis(won, order, axis=1))[:, :, None]
        played = np.array([match["games"] for match in matches])[:, None] * seating.copies
        rival_seats = seating.copies[:, None, :] * (1 - np.eye(shape[1]))
        self._games = seating.per_pair(played[:, :, None] * (rival_seats > 0))
        self._wins = seating.per_pair(won * (rival_seats > 0))
        self._beaten = seating.per_pair(won * rival_seats)

    def games(self, bots: Sequence[str], rivals: Sequence[str]) -> Floats:
        return self._part(self._games, bots, rivals)

    def wins(self, bots: Sequence[str], rivals: Sequence[str]) -> Floats:
        return self._part(self._wins, bots, rivals)

    def shares(self, bots: Sequence[str], rivals: Sequence[str]) -> Floats:
        """The bot's share of the games that it or the rival won; NaN for none.

        A win against copies of a rival counts once for each, so that equal bots come out level.
        """
        won, lost = self._part(self._beaten, bots, rivals), self._part(self._beaten.T, bots, rivals)
        with np.errstate(invalid="ignore"):
            return won / (won + lost)

    def _part(self, matrix: Floats, bots: Sequence[str], rivals: Sequence[str]) -> Floats:
        return matrix[np.ix_(self._numbered(bots), self._numbered(rivals))]

    def _numbered(self, bots: Sequence[str]) -> list[int]:
        return [self._numbers[bot] for bot in bots]


@dataclass(frozen=True)
class Trait:
    """One count as a share of another."""

    title: str
    meaning: str
    count: _Count
    out_of: _Count

    def share(self, profiles: Sequence[Profile]) -> float | None:
        """Over these profiles together; None if they never had the chance."""
        chances = sum(profile[self.out_of] for profile in profiles)
        return sum(profile[self.count] for profile in profiles) / chances if chances else None


_TRAITS = (
    Trait("Bluffs", "claims that were false", "false_claims", "claims"),
    Trait("Caught", "false claims that were turned up", "caught", "false_claims"),
    Trait("Calls", "chances to call that it took first", "calls", "chances_to_call"),
    Trait("Right", "calls that found a lie", "right_calls", "calls"),
    Trait("Pounces", "calls made out of turn", "calls_out_of_turn", "calls"),
)


def traits_of(profiles: Sequence[Profile]) -> list[Trait]:
    """The traits that any of these bots showed."""
    return [trait for trait in _TRAITS if trait.share(profiles)]


def pooled_losses(rows: Iterable[Standing]) -> list[LossesRow]:
    """The lost deals of several bots, as if they were one."""
    total: list[Losses] = []
    for row in rows:
        cells = [list(cell.values()) for cell in row["losses"]]  # In the order of a `Losses`.
        add_losses(total, msgspec.convert(cells, list[Losses]))
    return list(map(losses_row, total))


def hand_size(sizes: Sequence[int]) -> str:
    """Such as "3" or "6-10"."""
    return "-".join(map(str, sorted(set(sizes))))
