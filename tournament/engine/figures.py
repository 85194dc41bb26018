"""The win rates and intervals of one match, from the results of its legs."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, Self

from bscore.tournament.model.leg import LegResult
from bscore.tournament.model.results import Ranking
from bscore.tournament.schedule import Match
from bscore.tournament.stats import analyse
from bscore.tournament.stats.tally import LegSums


class MatchFigures(NamedTuple):
    #: In the order of the match's bots.
    rankings: list[Ranking]
    #: Whether a bot's legs vary by an amount that the games cannot tell.
    is_unmeasured: bool

    @classmethod
    def of(cls, match: Match, legs: Iterable[LegSums], varying: Collection[str]) -> Self:
        analysis = analyse(match.bots, legs, varying=varying)
        rows = {row["bot"]: row for row in analysis.standings}
        return cls([rows[bot] for bot in match.bots], bool(analysis.statistics["unmeasured"]))


def sums_of(match: Match, leg: LegResult) -> LegSums:
    return LegSums.of(match.bots, leg.table_games, leg.table_wins)
