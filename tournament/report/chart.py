"""A league's ratings over time, laid out as a chart. Places are percentages of its box."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from typing import NamedTuple

from bscore.tournament.model.results import Edition, PastStanding
from bscore.tournament.stats.ratings import LOPSIDED

_MAX_EDITIONS = 60
_MAX_DATES = 4
_LABEL_HEIGHT = 6


class Point(NamedTuple):
    x: float
    y: float
    rating: float
    date: str
    new_version: bool


@dataclass
class Line:
    bot: str
    points: list[Point]
    #: "leader", "baseline" or "other". The others have no label.
    kind: str
    label_y: float = 0


@dataclass(frozen=True)
class Chart:
    lines: list[Line]
    #: The place and the value of each gridline, and of each date that is written.
    levels: list[tuple[float, int]]
    dates: list[tuple[float, str]]


def rating_chart(
    history: Sequence[Edition], bots: Sequence[str], leaders: Sequence[str]
) -> Chart | None:
    """The lines of `bots`, at one step for each run. None until there are two runs to join."""
    editions = history[-_MAX_EDITIONS:]
    tracks: dict[str, list[tuple[int, PastStanding]]] = {bot: [] for bot in bots}
    for step, edition in enumerate(editions):
        for row in edition["standings"]:
            if row["bot"] in tracks and row["games"]:
                tracks[row["bot"]].append((step, row))
    if not any(len(track) > 1 for track in tracks.values()):
        return None

    # A bot that never wins is rated far below the rest, and would flatten every other line.
    rows = [row for track in tracks.values() for _, row in track]
    framed = [row for row in rows if row["bot"] in leaders or row["win_rate"] >= LOPSIDED]
    levels = _levels([row["rating"] for row in framed or rows])
    labels, last = _date_labels(editions), len(editions) - 1

    def height(rating: float) -> float:
        return round(min(100, 100 * (levels[-1] - rating) / (levels[-1] - levels[0])), 2)

    def points(track: Sequence[tuple[int, PastStanding]]) -> Iterator[Point]:
        for (_, before), (step, row) in pairwise([track[0], *track]):
            x, changed = round(100 * step / last, 2), row["version"] != before["version"]
            yield Point(x, height(row["rating"]), row["rating"], labels[step], changed)

    lines = [
        Line(bot, list(points(track)), "leader" if bot in leaders else _kind(track[-1][1]))
        for bot, track in tracks.items()
        if track
    ]
    _spread([line for line in lines if line.kind != "other"])
    dated = sorted({round(last * n / (_MAX_DATES - 1)) for n in range(_MAX_DATES)})
    return Chart(
        lines,
        levels=[(height(level), level) for level in levels],
        dates=[(100 * step / last, labels[step]) for step in dated],
    )


def _kind(row: PastStanding) -> str:
    return "baseline" if row["rank"] is None else "other"


def _levels(ratings: Sequence[float]) -> range:
    """A few round ratings, from below the lowest to above the highest."""
    low, high = min(ratings) - 1, max(ratings) + 1
    gap = next((gap for gap in (10, 25, 50, 100, 200, 500) if high - low <= 6 * gap), 1000)
    return range(math.floor(low / gap) * gap, math.ceil(high / gap) * gap + 1, gap)


def _date_labels(editions: Sequence[Edition]) -> list[str]:
    """With the time of day only if the days do not tell the runs apart."""
    moments = [datetime.fromisoformat(edition["date"]) for edition in editions]
    days = [f"{moment.day} {moment:%b}" for moment in moments]
    if len(set(days)) == len(days):
        return days
    return [f"{day} {moment:%H:%M}" for day, moment in zip(days, moments, strict=True)]


def _spread(lines: list[Line]) -> None:
    """Put each label as near to its line's end as it can be without covering another."""
    lines.sort(key=lambda line: line.points[-1].y)
    gap = min(_LABEL_HEIGHT, 100 / max(len(lines), 1))
    edge = 0.0
    for line in lines:
        line.label_y = max(line.points[-1].y, edge)
        edge = line.label_y + gap
    edge = 100
    for line in reversed(lines):
        line.label_y = min(line.label_y, edge)
        edge = line.label_y - gap
