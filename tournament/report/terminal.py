"""A tournament's plan and its results, for a terminal or a pipe."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

import numpy as np
from rich.cells import cell_len
from rich.console import Console, Group
from rich.text import Text

from bscore.tournament.model.games import Rules, game_of
from bscore.tournament.model.results import Edition, Results, Standing
from bscore.tournament.model.text import counted, fault_counts, joined, some_of
from bscore.tournament.model.units import spelt
from bscore.tournament.report import summary
from bscore.tournament.report.console import columns, literal, say
from bscore.tournament.report.summary import HeadToHead, hand_size, traits_of
from bscore.tournament.schedule import Schedule

_GAP = 2
_CELL = len("100.0")
_LONGEST_NAME = 24  # in the head-to-head table; the standings give every name in full
_MOST_NAMED = 30


def show_results(results: Results, console: Console, history: Sequence[Edition] = ()) -> None:
    """Print the standings, the head-to-head table and whatever needs the organiser's eye."""
    if title := results["title"]:
        date = results["timing"].get("date")
        say(console, f"{title}, {summary.day(date)}" if date else title, "bold")
        say(console)
    if not results["finished"]:
        say(console, summary.progress(results), "bold yellow")
        say(console)
    _standings(results, console, _previous(results, history))
    _head_to_head(results, console)
    if bot := results["statistics"]["unbeaten"]:
        say(console)
        say(console, summary.unbeaten(bot))
    _section(console, "Cycles", map(summary.ring, results["statistics"]["cycles"]))
    if capped := summary.total(results, "capped"):
        games = counted(summary.total(results, "games"), "game")
        say(console)
        say(console, f"The cap on plays ended {capped:,} of {games}.")
    _section(console, "Faults", _fault_lines(results))
    kept = summary.kept_last(results)
    rejected = ((e["bot"], e["reason"]) for e in results["rejected"] if e["bot"] not in kept)
    _section(console, "Rejected", map(_explained, rejected))
    _section(console, "Rejected, so an earlier version played", map(_explained, kept.items()))
    if passed_over := len(results["passed_over"]):
        say(console)
        say(console, f"Passed over: {counted(passed_over, 'path')}, which report.html lists.")
    _section(console, "Fair play: worth a look, and no result is changed", _flag_lines(results))


def standings_so_far(results: Results, console: Console, rows: int = 10) -> Group:
    """The first few entrants, a line each whatever the console's width."""
    leaders = results["standings"][:rows]
    cells = [
        [Text(str(row["rank"])), _short_name(console, row["bot"]), *map(Text, _win_rate(row))]
        for row in leaders
    ]
    lines = list(_laid_out(["#", "So far", "Win rate", "95% interval"], cells))
    if more := len(results["standings"]) - len(leaders):
        lines.append(Text(f"and {more:,} more", "dim"))
    for line in lines:
        line.truncate(console.width, overflow="crop")
    return Group(*lines)


def show_profile(row: Standing, console: Console) -> None:
    """How one bot plays, and where it loses."""
    profile = row["profile"]
    say(console, f"How {row['bot']} plays", "bold")
    for trait in traits_of([profile]):
        say(console, f"  {trait.title:7} {trait.share([profile]):6.1%}  {trait.meaning}")
    if not row["losses"]:
        return
    say(console)
    say(console, "Showdowns, by its hand size and that of the other party to the call", "bold")
    heads = ["Own", "Rival", "Showdowns", "Lost", "By a wrong call", "By a caught bluff"]
    cells = (
        [
            hand_size(cell["cards"]),
            hand_size(cell["rival_cards"]),
            f"{cell['showdowns']:,}",
            f"{(cell['wrong_calls'] + cell['caught_bluffs']) / cell['showdowns']:.1%}",
            f"{cell['wrong_calls']:,}",
            f"{cell['caught_bluffs']:,}",
        ]
        for cell in row["losses"]
    )
    _table(console, heads, [list(map(Text, line)) for line in cells])


def _standings(results: Results, console: Console, previous: Edition | None) -> None:
    rows, close = summary.everyone(results), summary.too_close(results)
    kept, pad = summary.kept_last(results), " " * bool(close)
    tags = dict.fromkeys(kept, " (earlier version)")
    tags |= dict.fromkeys(summary.names(results["baselines"]), " (baseline)")
    table = {
        f"#{pad}": [f"{row['rank'] or ''}{'~' if row['bot'] in close else pad}" for row in rows],
        "Bot": [row["bot"] + tags.get(row["bot"], "") for row in rows],
        "Win rate": [_win_rate(row)[0] for row in rows],
        "95% interval": [_win_rate(row)[1] for row in rows],
        "Rating": _ratings(rows),
    }
    if previous:
        table["Change"] = _changes(rows, previous)
    table["Games"] = [f"{row['games']:,}" for row in rows]
    if any(row["forfeits"] for row in rows):
        table["Forfeits"] = [f"{row['forfeits']:,}" for row in rows]
    lines = [
        [literal(console, cell, "" if row["rank"] else "dim") for cell in cells]
        for row, *cells in zip(rows, *table.values(), strict=True)
    ]
    _table(console, list(table), lines)
    if close:
        below = "next entrant" if results["baselines"] else "bot below"
        say(console, f"~ too close to the {below} to tell which is better", "dim")
    if unmeasured := summary.unmeasured(results):
        say(console, unmeasured, "yellow")
    if results["baselines"]:
        say(console, summary.ANCHORED, "dim")
    if previous:
        say(console, f"The change in rating is since {summary.day(previous['date'])}.", "dim")


def _win_rate(row: Standing) -> tuple[str, str]:
    if not row["games"]:
        return "-", "-"
    return f"{row['win_rate']:.2%}", "-".join(summary.interval(row, 2))


def _ratings(rows: Sequence[Standing]) -> list[str]:
    margins = [f"+/-{margin}" if (margin := summary.rating_margin(row)) else "" for row in rows]
    width = max(map(len, margins), default=0)
    return [
        f"{row['rating']:.0f} {margin:<{width}}" if row["games"] else "-"
        for row, margin in zip(rows, margins, strict=True)
    ]


def _previous(results: Results, history: Sequence[Edition]) -> Edition | None:
    """The latest edition that is not these results themselves."""
    now = {row["bot"]: (row["games"], row["wins"]) for row in summary.everyone(results)}
    for edition in reversed(history):
        if now != {row["bot"]: (row["games"], row["wins"]) for row in edition["standings"]}:
            return edition
    return None


def _changes(rows: Sequence[Standing], previous: Edition) -> list[str]:
    before = {row["bot"]: round(row["rating"]) for row in previous["standings"]}

    def change(row: Standing) -> str:
        if row["bot"] not in before:
            return "new"
        points = round(row["rating"]) - before[row["bot"]]
        return f"{points:+}" if points else "0"

    return [change(row) if row["games"] else "-" for row in rows]


def _head_to_head(results: Results, console: Console) -> None:
    """As many of the leaders as fit across the console. A gauntlet shows all its entrants."""
    if not summary.total(results, "games"):
        return
    bots, rivals = summary.head_to_head_axes(results)
    names = [_short_name(console, bot) for bot in bots]

    def width(heads: Sequence[str]) -> int:
        margin = len(str(len(heads))) + _GAP + max(name.cell_len for name in names[: len(heads)])
        return margin + sum(_GAP + max(cell_len(head), _CELL) for head in heads)

    heads = [_short_name(console, rival).plain for rival in rivals]
    if bots == rivals and width(heads) > console.width:
        heads = ["1", "2"]
        while len(heads) < len(bots) and width([*heads, "next"]) <= console.width:
            heads.append(str(len(heads) + 1))

    shown = bots[: len(heads)] if bots == rivals else bots
    shares = HeadToHead(results).shares(shown, rivals[: len(heads)])
    rows = [
        [Text(str(row + 1)), names[row], *map(_share_cell, shares[row])]
        for row in range(len(shown))
    ]
    say(console)
    say(console, "Head to head: the row's % of the games won by row or column", "bold")
    _table(console, ["", "", *heads], rows)
    if summary.has_copies(results):
        say(console, summary.COPIES, "dim")
    if len(shown) < len(bots):
        say(console, f"The first {len(shown)} of {len(bots):,} bots; report.html has all.", "dim")


def _short_name(console: Console, bot: str) -> Text:
    name = literal(console, bot)
    name.truncate(_LONGEST_NAME, overflow="crop")
    return name


def _share_cell(share: float) -> Text:
    if np.isnan(share):
        return Text("-".rjust(_CELL), "dim")
    return Text(f"{share * 100:{_CELL}.1f}", "cyan" if share > 0.5 else "")


def _fault_lines(results: Results) -> Iterator[str]:
    for row in summary.faulty(results):
        yield f"{row['bot']}: {fault_counts(row['faults'])}"
        for fault in summary.distinct_faults(row):
            game = f" (game {fault['game']})" if fault["game"] else ""
            yield f"  {_explained((fault['kind'], fault['message']))}{game}"


def _flag_lines(results: Results) -> Iterator[str]:
    for flag in results["flags"]:
        yield f"{summary.FLAG_TITLES[flag['kind']]}: {summary.flagged(flag)}"
        yield f"  {flag['evidence']}"


def _explained(subject_and_reason: tuple[str, str]) -> str:
    """Public results have no reasons."""
    return ": ".join(filter(None, subject_and_reason))


def _laid_out(heads: Sequence[str], rows: Sequence[Sequence[Text]]) -> Iterator[Text]:
    return columns([[Text(head, "bold") for head in heads], *rows], left={1}, gap=_GAP)


def _table(console: Console, heads: Sequence[str], rows: Sequence[Sequence[Text]]) -> None:
    for line in _laid_out(heads, rows):
        console.print(line, soft_wrap=True)


def _section(console: Console, title: str, lines: Iterable[str]) -> None:
    for number, line in enumerate(lines):
        if number == 0:
            say(console)
            say(console, title, "bold")
        say(console, f"  {line}")


def describe_plan(
    rules: Rules,
    bots: Collection[str],
    schedule: Schedule,
    baselines: Collection[str] = (),
    *,
    gauntlet: bool = False,
) -> Iterator[str]:
    """`bots` may include the `baselines`."""
    game = game_of(rules)
    chosen, usual = game.arguments(rules), game.defaults()
    variations = (spelt(name, chosen[name]) for name in usual if chosen[name] != usual[name])
    yield f"{' '.join([game.title, *variations])}, at tables of {rules.seats}"
    yield _named(sorted(bot for bot in bots if bot not in baselines), "bot")
    if baselines:
        yield _named(sorted(baselines), "baseline")
    games, matches = counted(schedule.games, "game"), counted(schedule.matches, "match")
    shared = " to ".join(f"{count:,}" for count in sorted(set(schedule.shared)))
    each = f"entrant plays {shared} against each baseline" if gauntlet else f"pair shares {shared}"
    yield f"{games} in {matches}; each {each}"
    for name, option in game.options.items():
        if option.needs_seats and chosen[name] and rules.seats < option.needs_seats[0]:
            yield "{1} need --table-size {0} or more".format(*option.needs_seats)


def where_the_time_goes(shares: Mapping[str, float]) -> str:
    """Such as "a takes 60% of the time, and b 30%"; nothing for no bots."""
    if not shares:
        return ""
    first, *rest = sorted(shares, key=lambda bot: -shares[bot])
    parts = [f"{first} takes {shares[first]:.0%} of the time"]
    parts += (f"{bot} {shares[bot]:.0%}" for bot in rest)
    return joined([*parts[:-1], "and " * bool(rest) + parts[-1]])


def _named(bots: list[str], noun: str) -> str:
    return f"{counted(len(bots), noun)}: {some_of(bots, _MOST_NAMED, spare=0, whole=joined)}"
