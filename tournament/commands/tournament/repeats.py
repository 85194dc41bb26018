"""Finds the bots of a run whose legs vary, and keeps the repeats that measure them."""

from collections import Counter
from dataclasses import replace
from itertools import compress

from msgspec import structs

from bscore.tournament.commands.tournament.contest import Contest
from bscore.tournament.engine.repeats import plan_repeats
from bscore.tournament.model.leg import FATAL_FAULTS, LegResult, LegSpec, leg_seed
from bscore.tournament.stats.noise import legs_vary
from bscore.tournament.stats.ratings import LOPSIDED
from bscore.tournament.store.database import Store


class Repeats:
    """Gives a run's stored legs just the repeats that they would have in a fresh run."""

    def __init__(self, contest: Contest, store: Store) -> None:
        self._contest, self._store = contest, store
        survey = _Survey(contest, store)
        self._varying, self._stored = survey.varying, survey.repeats
        #: By the key of the leg that they repeat.
        self._wins: dict[str, list[list[int]]] = {key: [] for key in self._stored}
        #: Those to be played, each with that key and its number.
        self.missing: dict[LegSpec, tuple[str, int]] = {}
        # Under --debug, an author wants to see the games that were asked for and no others.
        wanted = () if contest.settings.debug else self._varying
        plan = plan_repeats(contest.schedule.each_match(), wanted, survey.routs)
        for tables, times in plan.items():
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


class _Survey:
    """What the counted legs show."""

    def __init__(self, contest: Contest, store: Store) -> None:
        #: By the key of the leg that they repeat.
        self.repeats: dict[str, list[list[int]]] = {}
        #: The line-ups in which one bot won nearly every game of a leg.
        self.routs: set[tuple[str, ...]] = set()
        failed, winners, tables = set[str](), set[str](), Counter[str]()
        for key, leg in store.legs():
            wins = list(map(sum, zip(*leg.wins, strict=True)))
            if leg.repeats:
                self.repeats[key] = leg.repeats
            if max(wins) > (1 - LOPSIDED) * sum(leg.games):
                self.routs.add(tuple(leg.bots))
            tables.update(dict.fromkeys(leg.bots, len(leg.games)))
            winners.update(compress(leg.bots, wins))
            fatal = (any(part.faults[kind] for kind in FATAL_FAULTS) for part in leg.players)
            failed.update(compress(leg.bots, fatal))
        bots = contest.entrants.values()
        varying = {bot.name for bot in bots if legs_vary(bot.scope, tables[bot.name])}
        # A process that fails loses games at all its tables at once, unless it never wins anyway.
        self.varying = sorted((varying | failed) - (failed - winners))
