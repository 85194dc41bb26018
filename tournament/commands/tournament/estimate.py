"""How long a contest will take, from a short sample of its legs."""

import time
from dataclasses import replace

from bscore.tournament.commands.tournament.contest import Contest
from bscore.tournament.execution.venue import Venue
from bscore.tournament.model.leg import Leg, LegResult
from bscore.tournament.settings.settings import available_cores

_SAMPLED_LEGS = 15
#: Seconds: for the whole sample, and for one leg's play to count as a measurement.
_BUDGET = 5.0
_ENOUGH = 0.05


def estimate_seconds(contest: Contest, venue: Venue) -> float:
    """The wall time on this machine, if no leg were stored."""
    schedule = contest.schedule
    stride = -(-schedule.legs // _SAMPLED_LEGS)
    deadline = time.monotonic() + _BUDGET
    starts: list[float] = []
    game_costs: list[float] = []
    for position, slot in enumerate(schedule):
        if position % stride == 0 and (not starts or time.monotonic() < deadline):
            result = _play_enough(venue, contest.leg(slot))
            starts.append(result.start_seconds)
            game_costs.append((result.seconds - result.start_seconds) / result.games)
    # The first start also pays for the template, which a run starts once.
    work = schedule.legs * min(starts) + schedule.games * sum(game_costs) / len(game_costs)
    return work / min(contest.settings.jobs, available_cores(), schedule.legs)


def _play_enough(venue: Venue, leg: Leg) -> LegResult:
    """Play more and more of a leg: first across its tables, since their number sets the speed."""
    games = 4
    while True:
        tables = leg.tables[:games]
        each = max(1, games // len(tables))
        tables = [table._replace(games=min(each, table.games)) for table in tables]
        result = venue.play(replace(leg, tables=tables, record=0))
        if result.seconds - result.start_seconds > _ENOUGH or tables == leg.tables:
            return result
        games *= 8
