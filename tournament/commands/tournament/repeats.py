"""Repeats: uncounted legs that show how much a bot's results vary from one leg to another."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from msgspec import structs

from bscore.tournament.commands.tournament.contest import Contest
from bscore.tournament.model.leg import FATAL_FAULTS, LegResult, LegSpec, leg_seed
from bscore.tournament.model.seeds import derive
from bscore.tournament.schedule import Match, TableRange
from bscore.tournament.stats.noise import LEG_FREEDOM, freedom_of, legs_vary
from bscore.tournament.store.database import Store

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


def plan_repeats(matches: Iterable[Match], varying: Sequence[str]) -> dict[TableRange, int]:
    """How often to repeat which legs. A bot gets all that it needs, or nothing."""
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
        return candidate.repeats, -needs, candidate.lot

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


class Repeats:
    """Gives a run's stored legs just the repeats that they would have in a fresh run."""

    def __init__(self, contest: Contest, store: Store) -> None:
        self._contest, self._store = contest, store
        self._varying, self._stored = _survey(contest, store)
        #: By the key of the leg that they repeat.
        self._wins: dict[str, list[list[int]]] = {key: [] for key in self._stored}
        #: Those to be played, each with that key and its number.
        self.missing: dict[LegSpec, tuple[str, int]] = {}
        # Under --debug, an author wants to see the games that were asked for and no others.
        wanted = () if contest.settings.debug else self._varying
        for tables, times in plan_repeats(contest.schedule.each_match(), wanted).items():
            key, leg = contest.key(tables), contest.leg(tables)
            kept = self._stored.get(key, [])[:times]
            self._wins[key] = kept + [[]] * (times - len(kept))
            for number in range(len(kept), times):
                repeat = replace(leg, seed=leg_seed((leg.seed, number)), record=0)
                self.missing[repeat] = key, number

    def add(self, repeat: LegSpec, result: LegResult) -> None:
        key, number = self.missing[repeat]
        self._wins[key][number] = result.wins

    def save(self) -> None:
        """Once all have been added."""
        for key, wins in self._wins.items():
            if wins != self._stored.get(key) and (found := self._store.find_leg(key)):
                self._store.amend(key, structs.replace(found[1], repeats=wins))
        self._store.set_contest(structs.replace(self._contest.stored(), varying=self._varying))


def _survey(contest: Contest, store: Store) -> tuple[list[str], dict[str, list[list[int]]]]:
    """The bots whose legs vary more than their tables can show, and the stored repeats by key."""
    repeats, failed, winners = {}, set(), set()
    tables = Counter[str]()
    for key, leg in store.legs():
        if leg.repeats:
            repeats[key] = leg.repeats
        tables.update(dict.fromkeys(leg.bots, len(leg.games)))
        for bot, part, *wins in zip(leg.bots, leg.players, *leg.wins, strict=True):
            failed.update([bot] * any(part.faults[kind] for kind in FATAL_FAULTS))
            winners.update([bot] * any(wins))
    varying = {name for name, bot in contest.entrants.items() if legs_vary(bot.scope, tables[name])}
    # A process that fails loses games at all its tables at once. One that never wins is steady.
    return sorted(varying | failed & winners), repeats
