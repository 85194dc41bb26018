"""`--dry-run`: the plan of a tournament and its likely time. The names in `Plan` are public."""

from typing import TypedDict

from bscore.tournament.commands.tournament.contest import Contest
from bscore.tournament.commands.tournament.estimate import estimate
from bscore.tournament.commands.tournament.field import screened_field
from bscore.tournament.commands.tournament.runner import described
from bscore.tournament.model.results import Entry, PassedOver, Published, Rejected
from bscore.tournament.settings.settings import Settings


class PlanTiming(TypedDict):
    estimated_seconds: float
    jobs: int
    seconds_by_bot: dict[str, float]


class Plan(TypedDict):
    bots: list[str]
    game: str
    settings: Published
    rejected: list[Rejected]
    passed_over: list[PassedOver]
    entrants: list[Entry]
    matches: int
    games: int
    timing: PlanTiming


def dry_run(settings: Settings) -> tuple[Plan, list[str]]:
    """The plan, as data and as lines of text."""
    with screened_field(settings) as field:
        contest = Contest(settings, field, stage=0)
        guess = estimate(contest)
    stored = contest.stored()
    plan = Plan(
        bots=list(stored.bots),
        game=stored.game,
        settings=stored.settings,
        rejected=stored.rejected,
        passed_over=stored.passed_over,
        entrants=stored.entries,
        matches=contest.schedule.matches,
        games=contest.schedule.games,
        timing=PlanTiming(
            estimated_seconds=guess.seconds, jobs=settings.jobs, seconds_by_bot=guess.seconds_by_bot
        ),
    )
    return plan, list(described(contest))
