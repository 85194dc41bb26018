"""Chooses repeats: uncounted legs that show how much a bot's results vary from leg to leg."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

from bscore.tournament.model.seeds import derive
from bscore.tournament.schedule import Match, TableRange
from bscore.tournament.stats.noise import LEG_FREEDOM, freedom_of

#: Repeats add at most one part in so many to a contest's games, or so many games if that is more.
_SHARE, _FEW_GAMES = 4, 20_000
#: A bot with many legs gets up to so many degrees of freedom, which narrows its interval.
_AMPLE_FREEDOM = 12


@dataclass(eq=False)
class _Candidate:
    """A match whose first leg can be repeated."""

    match: Match
    #: The games of each of its legs.
    legs: list[int]
    #: A place in an order that has nothing to do with the bots' strength.
    lot: bytes
    repeats: int = 0

    @property
    def freedom(self) -> float:
        sizes = self.legs + self.legs[:1] * self.repeats
        return float(freedom_of(sum(sizes) ** 2 / sum(size**2 for size in sizes)))


def plan_repeats(
    matches: Iterable[Match], varying: Sequence[str], routs: Container[tuple[str, ...]] = ()
) -> dict[TableRange, int]:
    """How often to repeat which legs. A bot gets all that it needs, or nothing.

    The line-ups among the `routs` would go the same way again, so they are the last resort.
    """
    own: dict[str, list[_Candidate]] = {bot: [] for bot in varying}
    games = 0
    for match in matches:
        games += match.games
        if bots := own.keys() & match.bots:
            legs = [tables.games for tables in match.table_ranges()]
            candidate = _Candidate(match, legs, derive(match.bots))
            for bot in bots:
                own[bot].append(candidate)
    budget = max(games // _SHARE, _FEW_GAMES)
    #: The degrees of freedom that each bot still lacks.
    lack = {bot: _wanted(own[bot]) - sum(each.freedom for each in own[bot]) for bot in own}

    def repeat(candidate: _Candidate, times: int) -> None:
        nonlocal budget
        before = candidate.freedom
        candidate.repeats += times
        budget -= times * candidate.legs[0]
        for bot in own.keys() & candidate.match.bots:
            lack[bot] -= candidate.freedom - before

    def priority(candidate: _Candidate) -> tuple[object, ...]:
        """Spread a bot's repeats over its rivals, and let one serve several bots where it can."""
        needs = sum(max(0, lack.get(bot, 0)) for bot in candidate.match.bots)
        return candidate.match.bots in routs, candidate.repeats, -needs, candidate.lot

    # A baseline's noise is in every entrant's figures, so those with most matches come first.
    for bot in sorted(own, key=lambda bot: -len(own[bot])):
        chosen = []
        while own[bot] and lack[bot] >= 0.5:
            chosen.append(min(own[bot], key=priority))
            repeat(chosen[-1], 1)
        for candidate in chosen if budget < 0 else ():
            repeat(candidate, -1)
    repeated = (each for bot in own for each in own[bot] if each.repeats)
    return {next(each.match.table_ranges()): each.repeats for each in repeated}


def _wanted(matches: Sequence[_Candidate]) -> int:
    return min(max(len(matches) // _SHARE, LEG_FREEDOM), _AMPLE_FREEDOM)
