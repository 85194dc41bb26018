"""Plays mirrored legs until the test ends, and sees whether another length would change that."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from statistics import fmean

from bscore.tournament.commands.check import forecast
from bscore.tournament.commands.check.forecast import Cost
from bscore.tournament.commands.check.rehearsal import Rehearsal
from bscore.tournament.commands.compare.budget import legs_within
from bscore.tournament.commands.compare.evidence import Batch, Evidence, Verdict, weigh
from bscore.tournament.commands.compare.mirror import Mirror, Pairing, Played
from bscore.tournament.commands.compare.sprt import Sprt
from bscore.tournament.execution.executor import Executor, play_all
from bscore.tournament.execution.venue import Venue
from bscore.tournament.model.leg import Leg, LegResult
from bscore.tournament.schedule.match import ceil
from bscore.tournament.settings.limits import Limits

#: No verdict rests on fewer, since a few can agree by luck and hide how much they differ.
_FEWEST_LEGS, _FEWEST_TABLES = 8, 48
#: The noise between batches cannot be told from fewer.
_FEWEST_VARYING_BATCHES = 3


class Duel:
    def __init__(self, venue: Venue, pairing: Pairing, rehearsal: Rehearsal, pairs: int) -> None:
        """Plays the first batch. `pairs` is the most that each line-up may play."""
        self._venue, self._pairing, self._rehearsal = venue, pairing, rehearsal
        batches = pairing.batches(legs_within(rehearsal, pairs))
        first = next(batches)
        apart = [Mirror(*map(forecast.apart, mirror)) for mirror in first]
        self._played = play_in_order(venue, itertools.chain([apart, first], batches))
        self._apart, self._first = next(self._played), next(self._played)
        self._table_scores: list[float] = []
        #: Whether a process's tables affect one another, so that a whole leg can swing as one.
        self.legs_vary = any(
            forecast.depends_on_process(*results)
            for together, alone in zip(self._first, self._apart, strict=True)
            for results in zip(together.results, alone.results, strict=True)
        )

    @property
    def fewest_batches(self) -> int:
        legs = len(self._first)
        by_legs = max(_FEWEST_VARYING_BATCHES, ceil(_FEWEST_LEGS, legs))
        by_tables = ceil(_FEWEST_TABLES, legs * len(self._first[0].legs.first.tables))
        return by_legs if self.legs_vary else min(by_legs, by_tables)

    @property
    def fewest_games(self) -> int:
        return self.fewest_batches * sum(2 * played.results[0].games for played in self._first)

    def decide(self, sprt: Sprt, take: Callable[[Played], None]) -> tuple[Verdict, Evidence]:
        """`take` is given each mirror that the verdict rests on."""

        def batches() -> Iterator[Batch]:
            for batch in itertools.chain([self._first], self._played):
                for played in batch:
                    take(played)
                tables = self._scores(batch)
                self._table_scores += [fmean(table) / 4 for table in tables]
                yield tables

        return weigh(batches(), sprt, fewest=self.fewest_batches, legs_vary=self.legs_vary)

    def cost_warnings(self, limits: Limits) -> Iterator[str]:
        pairing = self._pairing
        bots = pairing.a, pairing.b
        widest = self._venue.each(
            lambda bot: forecast.play_widest(self._venue, bot, pairing.rules, pairing.seed), bots
        )
        for side, (bot, wide) in enumerate(zip(bots, widest, strict=True)):
            results = (batch[0].results[side] for batch in (self._apart, self._first))
            short, usual = (Cost(result.games, result.performances[0]) for result in results)
            if not usual.used.first_faults:
                warnings = forecast.cost_warnings(short, usual, wide, self._rehearsal, limits)
                yield from (f"{bot.name}: {warning}" for warning in warnings)

    def strength_warnings(self) -> Iterator[str]:
        """Plays one batch of a longer contest, if a bot could have learnt more in it."""
        if not self.legs_vary:
            return
        rounds, longer = self._rehearsal.rounds, self._rehearsal.longer(forecast.LONGER)
        batches = self._pairing.batches([next(longer.legs())], "longer")
        [batch] = play_in_order(self._venue, batches)
        before, after = self._table_scores, [fmean(table) / 4 for table in self._scores(batch)]
        if forecast.clearly_differ(before, after):
            yield (
                f"the result depends on the contest's length, as it does when a bot learns across "
                f"tables: {self._pairing.a.name} scored {fmean(before):.0%} at {rounds:,} rounds, "
                f"and {fmean(after):.0%} at {longer.rounds:,}; {forecast.ADVICE}"
            )

    def _scores(self, batch: list[Played]) -> Batch:
        return [table for played in batch for table in self._pairing.score(played)]


def play_in_order(executor: Executor, batches: Iterable[list[Mirror]]) -> Iterator[list[Played]]:
    """Each batch's results in turn, so that where the test stops does not depend on `--jobs`."""
    batches, ahead = itertools.tee(batches)
    results = _in_order(executor, (leg for batch in ahead for mirror in batch for leg in mirror))
    for batch in batches:
        yield [Played(mirror, (next(results), next(results))) for mirror in batch]


def _in_order(executor: Executor, legs: Iterable[Leg]) -> Iterator[LegResult]:
    early: dict[int, LegResult] = {}
    due = 0
    for number, result in play_all(executor, enumerate(legs)):
        early[number] = result
        while due in early:
            yield early.pop(due)
            due += 1
