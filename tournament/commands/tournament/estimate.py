"""`--dry-run`: a contest's plan, how long it will take, and which bots take the time."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import TypedDict

from bscore.tournament.commands.tournament.contest import Contest, open_contest
from bscore.tournament.engine.executor import Adaptive
from bscore.tournament.engine.repeats import plan_repeats
from bscore.tournament.engine.shape import games_at
from bscore.tournament.model.leg import LegResult, LegSpec, leg_seed
from bscore.tournament.model.results import Entry, PassedOver, Published, Rejected
from bscore.tournament.schedule import ceil
from bscore.tournament.settings import Settings, available_cores

#: Seconds of play that make one leg a measurement: at most, and over all the sampled legs.
_ENOUGH = 0.15
_BUDGET = 4.0
#: More line-ups are tried than it takes to see every bot, because opponents change a game's length.
_FEWEST_SAMPLES = 15
#: All the line-ups within each so many bots are tried, because legs cost less in a heat than alone.
_GROUP = 8

#: A bot is named if it takes this many times what the others usually do, and this share of it all.
_OUT_OF_LINE = 3
_NOTABLE_SHARE = 0.1


class PlanTiming(TypedDict):
    #: The wall time on this machine, if no leg were stored.
    estimated_seconds: float
    jobs: int
    #: The work for each bot, over all the cores.
    seconds_by_bot: dict[str, float]


class Plan(TypedDict):
    """What `--dry-run --json` prints. These names are public."""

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
    with open_contest(settings) as contest:
        timing = estimate(contest)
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
        timing=timing,
    )
    return plan, list(contest.described())


def estimate(contest: Contest) -> PlanTiming:
    """Measure what each bot costs for a leg and for a game, and multiply by its schedule."""
    schedule, jobs = contest.schedule, contest.settings.jobs
    stride = ceil(schedule.matches, _FEWEST_SAMPLES)
    legs, games, sampled = Counter[str](), Counter[str](), []
    groups = {bot: number // _GROUP for number, bot in enumerate(contest.entrants)}
    for number, match in enumerate(schedule.each_match()):
        is_in_a_group = len({groups[bot] for bot in match.bots}) == 1
        if is_in_a_group or number % stride == 0 or not all(bot in legs for bot in match.bots):
            sampled.append(next(match.table_ranges()))
        for bot in match.bots:
            legs[bot] += match.legs
            games[bot] += match.games
    repeats = plan_repeats(schedule.each_match(), contest.stateful)
    for tables, times in repeats.items():
        for bot in tables.match.bots:
            legs[bot] += times
            games[bot] += times * tables.games
    enough = min(_ENOUGH, _BUDGET / len(sampled))
    tasks = [_sample(contest.leg(tables), enough) for tables in sampled]
    samples = contest.session.executor.play_adaptively(tasks, together=True)
    costs: defaultdict[str, list[float]] = defaultdict(list)
    longest = 0.0
    for tables, sample in zip(sampled, samples, strict=True):
        whole_leg = sum(per_leg + tables.games * per_game for per_leg, per_game in sample)
        longest = max(longest, whole_leg)
        for bot, (per_leg, per_game) in zip(tables.match.bots, sample, strict=True):
            costs[bot].append(legs[bot] * per_leg + games[bot] * per_game)
    # A few samples pay for a process's start, which a run does only now and then.
    by_bot = {bot: statistics.median(seconds) for bot, seconds in costs.items()}
    at_once = min(jobs, available_cores(), schedule.legs + sum(repeats.values()))
    # A leg is not shared out, so at the end the other cores wait for about half of one.
    idle = (at_once - 1) * longest / 2
    seconds = max(longest, (sum(by_bot.values()) + idle) / at_once)
    return {"estimated_seconds": seconds, "jobs": jobs, "seconds_by_bot": by_bot}


def time_takers(seconds_by_bot: Mapping[str, float]) -> dict[str, float]:
    """The bots that take far more time than the rest, slowest first, with their shares of it."""
    if not (total := sum(seconds_by_bot.values())):
        return {}
    usual = statistics.median_low(seconds_by_bot.values())
    least = max(_OUT_OF_LINE * usual, _NOTABLE_SHARE * total)
    slowest = sorted(seconds_by_bot.items(), key=lambda entry: -entry[1])
    return {bot: seconds / total for bot, seconds in slowest if seconds >= least}


def _sample(leg: LegSpec, enough: float) -> Adaptive[list[tuple[float, float]]]:
    """Each player's seconds for a leg and for a game, with its share of the referee's."""
    seatings = list(leg.seatings)

    def part(games: int) -> LegSpec:
        """About so many games, spread first across the tables, whose number sets the speed."""
        each = ceil(games, len(tables := seatings[:games]))
        shorter = [table._replace(games=min(each, table.games)) for table in tables]
        return replace(leg, seatings=shorter, seed=leg_seed((leg.seed, games)))

    result = yield part(games := 1)
    while _playing_time(result) <= enough and games < games_at(seatings):
        result = yield part(games := games * 8)
    players, rest = result.players, max(0.0, result.seconds - _playing_time(result))
    # The rest went on loading the players, and beyond that on the referee's play.
    loads = sum(player.load_seconds for player in players) or 1.0
    per_leg = rest if result.games >= games_at(seatings) else min(rest, loads)
    return [
        (
            per_leg * player.load_seconds / loads,
            (player.play_seconds + (rest - per_leg) / len(players)) / result.games,
        )
        for player in players
    ]


def _playing_time(result: LegResult) -> float:
    return sum(part.play_seconds for part in result.players)
