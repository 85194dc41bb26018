"""How long a contest will take, and which bots take the time."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace

from bscore.tournament.commands.tournament.contest import Contest
from bscore.tournament.execution.venue import Venue
from bscore.tournament.model.leg import Leg, LegResult
from bscore.tournament.settings.settings import available_cores

#: Seconds of play that make one leg a measurement: at most, and over all the sampled legs.
_ENOUGH = 0.15
_BUDGET = 4.0
#: More line-ups are tried than it takes to see every bot, because opponents change a game's length.
_FEWEST_SAMPLES = 15

#: A bot is named if it takes this many times what the others usually do, and this share of it all.
_OUT_OF_LINE = 3
_NOTABLE_SHARE = 0.1


@dataclass(frozen=True)
class Estimate:
    #: The wall time on this machine, if no leg were stored.
    seconds: float
    #: The work for each bot, over all the cores.
    seconds_by_bot: dict[str, float]


def estimate(contest: Contest) -> Estimate:
    """Measure what each bot costs for a leg and for a game, and multiply by its schedule."""
    schedule, venue = contest.schedule, contest.field.session.venue
    stride = -(-schedule.matches // _FEWEST_SAMPLES)
    legs, games, sampled = Counter[str](), Counter[str](), []
    for number, match in enumerate(schedule.each_match()):
        if number % stride == 0 or not all(bot in legs for bot in match.bots):
            sampled.append(next(match.slots()))
        for bot in match.bots:
            legs[bot] += match.legs
            games[bot] += match.games
    enough = min(_ENOUGH, _BUDGET / len(sampled))
    samples = venue.each(lambda slot: _sample(venue, contest.terms.leg(slot), enough), sampled)
    costs: defaultdict[str, list[float]] = defaultdict(list)
    longest = 0.0
    for slot, sample in zip(sampled, samples, strict=True):
        longest = max(longest, sum(per_leg + slot.games * per_game for per_leg, per_game in sample))
        for bot, (per_leg, per_game) in zip(slot.match.bots, sample, strict=True):
            costs[bot].append(legs[bot] * per_leg + games[bot] * per_game)
    by_bot = {bot: statistics.fmean(seconds) for bot, seconds in costs.items()}
    at_once = min(contest.settings.jobs, available_cores(), schedule.legs)
    # A leg is not shared out, so at the end the other cores wait for about half of one.
    idle = (at_once - 1) * longest / 2
    return Estimate(max(longest, (sum(by_bot.values()) + idle) / at_once), by_bot)


def time_takers(seconds_by_bot: Mapping[str, float]) -> dict[str, float]:
    """The bots that take far more time than the rest, slowest first, with their shares of it."""
    if not (total := sum(seconds_by_bot.values())):
        return {}
    usual = statistics.median_low(seconds_by_bot.values())
    least = max(_OUT_OF_LINE * usual, _NOTABLE_SHARE * total)
    slowest = sorted(seconds_by_bot.items(), key=lambda entry: -entry[1])
    return {bot: seconds / total for bot, seconds in slowest if seconds >= least}


def _sample(venue: Venue, leg: Leg, enough: float) -> list[tuple[float, float]]:
    """Each player's seconds for a leg and for a game, with its share of the referee's."""
    # The first leg on a thread also starts a template, which a run pays for only once.
    result = _play_part(venue, leg, games := 1)
    whole = sum(table.games for table in leg.tables)
    while True:
        is_slow = _playing_time(result) > enough
        result = _play_part(venue, leg, games := games if is_slow else games * 8)
        if _playing_time(result) > enough or games >= whole:
            break
    players, playing = result.performances, _playing_time(result)
    rest = max(0.0, result.seconds - playing - sum(part.load_seconds for part in players))
    # What is left is the referee's play in a long sample, and the ending of processes in a short.
    per_leg, per_game = (0.0, rest) if playing > enough else (rest, 0.0)
    return [
        (
            part.load_seconds + per_leg / len(players),
            (part.play_seconds + per_game / len(players)) / result.games,
        )
        for part in players
    ]


def _play_part(venue: Venue, leg: Leg, games: int) -> LegResult:
    """About so many games, spread first across the tables, since their number sets the speed."""
    tables = leg.tables[:games]
    each = max(1, games // len(tables))
    tables = [table._replace(games=min(each, table.games)) for table in tables]
    return venue.play(replace(leg, tables=tables, record=0))


def _playing_time(result: LegResult) -> float:
    return sum(part.play_seconds for part in result.performances)
