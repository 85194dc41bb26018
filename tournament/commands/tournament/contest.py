"""A tournament with everything decided: its entrants, its rules, its schedule and its seed."""

from collections.abc import Collection, Iterator
from dataclasses import asdict

import bscore
from bscore.tournament.commands.tournament.field import Field
from bscore.tournament.commands.tournament.resuming import sources_of
from bscore.tournament.execution.ground import Job
from bscore.tournament.execution.slots import Terms
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.results import Published
from bscore.tournament.model.seeds import fresh_seed
from bscore.tournament.schedule.gauntlet import Gauntlet
from bscore.tournament.schedule.plan import Length, Schedule
from bscore.tournament.schedule.round_robin import RoundRobin
from bscore.tournament.settings.limits import Limits
from bscore.tournament.settings.settings import Settings
from bscore.tournament.storage.keys import LegKeys
from bscore.tournament.storage.records import StoredContest, StoredPlan


class Contest:
    def __init__(self, settings: Settings, field: Field, stage: int) -> None:
        self.settings = settings
        self.field = field
        self.rules = settings.rules(field.table_size(settings))
        self._seed = str(fresh_seed() if settings.seed is None else settings.seed)
        self.terms = Terms(
            game=settings.game.name,
            rule_values=settings.game.arguments(self.rules),
            seed=self._seed,
            stage=stage,
            record=settings.record,
            entrants={entrant.name: entrant for entrant in field.session.entrants},
        )
        self._plan = plan_of(settings)
        self.schedule = scheduled(
            self._plan, self.terms.entrants, field.baselines, self.rules.seats
        )
        if field.baselines and not self.schedule.shared[0]:
            raise UsageError(
                f"--games {settings.games:,} is too few for every bot to meet the baselines: "
                "raise it, or add --gauntlet"
            )
        self._keys = LegKeys(asdict(settings.limits), asdict(Limits()), settings.record)

    def jobs(self) -> Iterator[Job]:
        """Each leg, with the key under which a run with the same rules and seed stores it."""
        for position, slot in enumerate(self.schedule):
            key = self._keys.key(self.terms.players(slot), slot.tables, slot.games)
            yield Job(key, position, slot)

    def stored(self) -> StoredContest:
        field, terms = self.field, self.terms
        return StoredContest(
            version=bscore.__version__,
            title=self.settings.title,
            game=terms.game,
            seed=self._seed,
            stage=terms.stage,
            rules=terms.rule_values,
            settings=self._published_settings(),
            plan=self._plan,
            sources=sources_of(self.settings, field.finalists),
            legs=self.schedule.legs,
            bots={name: entrant.digest for name, entrant in terms.entrants.items()},
            baselines=field.baselines,
            entries=field.entries(),
            rejected=[{"bot": bot.name, "reason": bot.reason} for bot in field.rejected],
            passed_over=field.passed_over,
        )

    def _published_settings(self) -> Published:
        settings, options = self.settings, dict(self.terms.rule_values)
        unusual = {"games": settings.games, "gauntlet": settings.gauntlet}
        return {
            "rounds": min(self._plan.rounds or self.schedule.shared[0], self.schedule.shared[0]),
            **{name: value for name, value in unusual.items() if value},
            "table_size": options.pop("seats"),
            "games_per_table": settings.games_per_table,
            **options,
            **asdict(settings.limits),
            "record": settings.record,
        }


def plan_of(settings: Settings) -> StoredPlan:
    rounds = settings.rounds if settings.games else settings.contest_rounds
    return StoredPlan(rounds, settings.games_per_table, settings.games, settings.gauntlet)


def scheduled(
    plan: StoredPlan, bots: Collection[str], baselines: list[str], seats: int
) -> Schedule:
    if plan.gauntlet:
        length = Length(plan.rounds, plan.games_per_table, plan.budget)
        return Gauntlet([bot for bot in bots if bot not in baselines], baselines, seats, length)
    return RoundRobin(list(bots), seats, plan.rounds, plan.games_per_table, plan.budget)
