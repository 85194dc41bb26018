"""The results of a tournament, for a terminal or a pipe."""

from collections.abc import Iterable, Sequence

import numpy as np
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from bscore.tournament.model.results import Results
from bscore.tournament.output import summary
from bscore.tournament.output.console import columns, literal, say
from bscore.tournament.output.text import counted, fault_counts

_GAP = 2
_CELL = len("100.0")
_LONGEST_NAME = 24  # in the head-to-head table; the standings give every name in full


def show_results(results: Results, console: Console) -> None:
    """Print the standings, the head-to-head table and whatever went wrong."""
    if not results["finished"]:
        say(console, summary.progress(results), "bold yellow")
        say(console)
    _standings(results, console)
    _head_to_head(results, console)
    _section(console, "Cycles", map(summary.ring, results["statistics"]["cycles"]))
    if capped := summary.total(results, "capped"):
        games = counted(summary.total(results, "games"), "game")
        say(console)
        say(console, f"The cap on plays ended {capped:,} of {games}.")
    _section(console, "Faults", _fault_lines(results))
    rejections = (f"{entry['bot']}: {entry['reason']}" for entry in results["rejected"])
    _section(console, "Rejected", rejections)


def _standings(results: Results, console: Console) -> None:
    standings = results["standings"]
    close = summary.too_close(standings)
    heads = ["#", "Bot", "Win rate", "95% interval", "Rating", "Games"]
    forfeits = any(row["forfeits"] for row in standings)
    rows = [
        [
            f"{row['rank']}{'~' if is_close else ' ' * any(close)}",
            row["bot"],
            f"{row['win_rate']:.2%}" if row["games"] else "-",
            "-".join(summary.interval(row, 2)) if row["games"] else "-",
            rating,
            f"{row['games']:,}",
            *[f"{row['forfeits']:,}"] * forfeits,
        ]
        for row, is_close, rating in zip(standings, close, _ratings(results), strict=True)
    ]
    heads[0] += " " * any(close)
    _table(console, heads + ["Forfeits"] * forfeits, [_cells(console, row) for row in rows])
    if any(close):
        say(console, "~ too close to the bot below to tell which is better", "dim")


def _ratings(results: Results) -> list[str]:
    standings = results["standings"]
    margins = [str(summary.rating_margin(row)) for row in standings]
    width = max(map(len, margins), default=0)
    return [
        f"{row['rating']:.0f} +/-{margin:<{width}}" if row["games"] else "-"
        for row, margin in zip(standings, margins, strict=True)
    ]


def _head_to_head(results: Results, console: Console) -> None:
    """As many of the leaders as fit across the console."""
    bots = [row["bot"] for row in results["standings"]]
    if not summary.total(results, "games"):
        return
    names = [literal(console, bot) for bot in bots]
    for name in names:
        name.truncate(_LONGEST_NAME, overflow="crop")

    def width(heads: Sequence[str]) -> int:
        margin = len(str(len(heads))) + _GAP + max(name.cell_len for name in names[: len(heads)])
        return margin + sum(_GAP + max(cell_len(head), _CELL) for head in heads)

    heads = [name.plain for name in names]
    if width(heads) > console.width:
        heads = ["1", "2"]
        while len(heads) < len(bots) and width([*heads, "next"]) <= console.width:
            heads.append(str(len(heads) + 1))

    shares = summary.head_to_head(results, bots[: len(heads)])
    rows = [
        [Text(str(row + 1)), names[row], *map(_share, shares[row])] for row in range(len(heads))
    ]
    say(console)
    say(console, "Head to head: the row's % of the games won by row or column", "bold")
    _table(console, ["", "", *heads], rows)
    if len(heads) < len(bots):
        say(console, f"The first {len(heads)} of {len(bots):,} bots; report.html has all.", "dim")


def _share(share: float) -> Text:
    if np.isnan(share):
        return Text("-".rjust(_CELL), "dim")
    return Text(f"{share * 100:{_CELL}.1f}", "cyan" if share > 0.5 else "")


def _fault_lines(results: Results) -> Iterable[str]:
    for row in summary.faulty(results):
        yield f"{row['bot']}: {fault_counts(row['faults'])}"
        for fault in summary.distinct_faults(row):
            game = f" (game {fault['game']})" if fault["game"] else ""
            yield f"  {fault['kind']}: {fault['message']}{game}"


def _cells(console: Console, row: Iterable[str]) -> list[Text]:
    return [literal(console, cell) for cell in row]


def _table(console: Console, heads: Sequence[str], rows: Sequence[Sequence[Text]]) -> None:
    for line in columns([[Text(head, "bold") for head in heads], *rows], left={1}, gap=_GAP):
        console.print(line, soft_wrap=True)


def _section(console: Console, title: str, lines: Iterable[str]) -> None:
    for number, line in enumerate(lines):
        if number == 0:
            say(console)
            say(console, title, "bold")
        say(console, f"  {line}")
