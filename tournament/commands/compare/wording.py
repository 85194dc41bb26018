"""A comparison in words."""

from collections.abc import Iterator

from bscore.tournament.commands.compare.result import Comparison
from bscore.tournament.commands.compare.sprt import elo_of
from bscore.tournament.output.text import counted, fault_counts


def details(result: Comparison) -> Iterator[str]:
    a, b = result["bots"]
    lost, half_lost, split, half_won, won = result["pairs"]
    yield (
        f"{counted(result['games'] // 2, 'pair')} of mirrored games: {a} won {won + half_won:,}, "
        f"{b} won {lost + half_lost:,}, and they split {split:,}."
    )
    for bot, counts, first in zip((a, b), result["faults"], result["first_faults"], strict=True):
        if faults := fault_counts(counts):
            yield f"{bot} lost games by faults ({faults}), which bscore check explains. The first:"
            yield f"  {first}"


def conclusion(result: Comparison) -> str:
    """One sentence, from the stronger bot's side."""
    a, b = result["bots"]
    score, low, high = result["score"], result["score_low"], result["score_high"]
    if result["stronger"] == b:
        a, b, score, low, high = b, a, 1 - score, 1 - high, 1 - low
    games = counted(result["games"], "game")
    elo = elo_of(score)
    margin = f"{_percent(score)} (95% interval {_percent(low)} to {_percent(high)})"
    margin += "" if elo is None else f", or {round(elo):+} Elo"
    match result["verdict"]:
        case "stronger":
            return f"{a} is stronger than {b}: in {games} it scored {margin}."
        case "level":
            bound = f"{result['sprt']['elo1']:g} Elo"
            return f"{a} and {b} are level, to within {bound}: in {games} {a} scored {margin}."
    return f"It is undecided at --max-games: in {games} {a} scored {margin}."


def _percent(share: float) -> str:
    """Rounding never makes a clean sweep of what was not one."""
    return f"{min(max(share, 0.001), 0.999) if 0 < share < 1 else share:.1%}"
