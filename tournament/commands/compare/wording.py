"""A comparison in words."""

from collections.abc import Iterator

from bscore.tournament.commands.compare.result import Comparison
from bscore.tournament.commands.compare.sprt import elo_of
from bscore.tournament.output.text import command_line, counted, fault_counts


def details(result: Comparison) -> Iterator[str]:
    yield from _against_field(result) if result["against"] else _head_to_head(result)
    faults = zip(result["bots"], result["faults"], result["first_faults"], strict=True)
    for bot, counts, first in faults:
        if kinds := fault_counts(counts):
            yield f"{bot} lost games by faults ({kinds}), which bscore check explains. The first:"
            yield f"  {first}"
    if result["folder"]:
        yield f"To list the recorded games: {command_line(['bscore', 'replay', result['folder']])}"


def conclusion(result: Comparison) -> str:
    """One sentence, from the stronger bot's side."""
    a, b = result["bots"]
    turned = result["stronger"] == b
    if turned:
        a, b = b, a
    games, margin = counted(result["games"], "game"), _margin(result, turned)
    where = " against this field" if result["against"] else ""
    match result["verdict"]:
        case "stronger":
            return f"{a} is stronger than {b}{where}: in {games} it {margin}."
        case "worse":
            return f"{a} is worse than {b}{where}: in {games} it {margin}."
        case "no-worse":
            bound = f"{-result['sprt']['elo0']:g} Elo"
            return f"{a} is no worse than {b}{where}, to within {bound}: in {games} it {margin}."
        case "level":
            bound = f"{result['sprt']['elo1']:g} Elo"
            return f"{a} and {b} are level{where}, to within {bound}: in {games} {a} {margin}."
    return f"It is undecided at --max-games: in {games} {a} {margin}."


def _head_to_head(result: Comparison) -> Iterator[str]:
    a, b = result["bots"]
    lost, half_lost, split, half_won, won = result["pairs"]
    yield (
        f"{counted(result['games'] // 2, 'pair')} of mirrored games: {a} won {won + half_won:,}, "
        f"{b} won {lost + half_lost:,}, and they split {split:,}."
    )
    if draws := result["draws"]:
        elo = elo_of(result["wins"][0] / max(1, sum(result["wins"])))
        rated = "" if elo is None else f", which would put {a} at {round(elo):+} Elo"
        yield (
            f"{counted(draws, 'game')} ended in a draw, which counts here as half a win. "
            f"A tournament's ratings leave draws out{rated}."
        )


def _against_field(result: Comparison) -> Iterator[str]:
    a, b = result["bots"]
    how = "Against" if result["rules"]["seats"] == 2 else "At tables with"
    rows = [(f"{how} {row['bot']}", row["games"], row["wins"]) for row in result["against"]]
    for label, games, wins in [*rows, ("In all", result["games"] // 2, result["wins"])]:
        first, second = (_percent(won / games) for won in wins)
        yield f"{label}: {a} won {first} and {b} won {second}, of {counted(games, 'game')} each."


def _margin(result: Comparison, turned: bool) -> str:
    """A's result, or B's if `turned`."""
    scores = result["score"], result["score_low"], result["score_high"]
    score, *ends = (1 - share if turned else share for share in scores)
    low, high = sorted(ends)
    if result["against"]:
        lead, least, most = (f"{200 * share - 100:+.1f}" for share in (score, low, high))
        margin = f"led by {lead} points of win rate (95% interval {least} to {most})"
    else:
        margin = f"scored {_percent(score)} (95% interval {_percent(low)} to {_percent(high)})"
    if (elo := result["elo"]) is None:
        return margin
    return f"{margin}, or {round(-elo if turned else elo):+} Elo"


def _percent(share: float) -> str:
    """Rounding never makes a clean sweep of what was not one."""
    return f"{min(max(share, 0.001), 0.999) if 0 < share < 1 else share:.1%}"
