"""What would change in a longer contest, for a check or a comparison that was given no length."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean, pvariance
from typing import NamedTuple

from bscore.tournament.commands.check.rehearsal import Rehearsal
from bscore.tournament.commands.check.trial import Course
from bscore.tournament.execution.venue import Venue
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.games import Rules, game_of
from bscore.tournament.model.leg import Leg, LegResult, Performance
from bscore.tournament.model.native import MAX_TABLES
from bscore.tournament.model.seeds import derive_number
from bscore.tournament.settings.limits import Limits
from bscore.tournament.settings.units import show_duration, show_size

#: How many times longer the contest is in which a change of strength is looked for.
LONGER = 4

ADVICE = "give your contest's --rounds"

_TABLES_APART = 2
#: The share of a limit that growth must take to be worth a warning.
_NOTABLE = 0.25
#: In standard errors.
_CLEAR = 3.5


class Cost(NamedTuple):
    """What one process used over so many games."""

    games: int
    used: Performance


def apart(leg: Leg) -> Leg:
    """A leg's last tables, in processes with other seeds and no other tables."""
    seeds = [derive_number("apart", seed) for seed in leg.player_seeds]
    return replace(leg, tables=leg.tables[-_TABLES_APART:], player_seeds=seeds, record=0)


def depends_on_process(together: LegResult, alone: LegResult) -> bool:
    """Whether the tables went differently `apart`, as they do when a bot uses module globals."""
    return together.winners[-len(alone.winners) :] != alone.winners


def clearly_differ(some: Sequence[float], others: Sequence[float]) -> bool:
    """Whether two sets of tables have different mean scores."""
    spread = fmean(map(pvariance, (some, others)), (len(some), len(others)))
    error = math.sqrt(spread * (1 / len(some) + 1 / len(others)))
    return abs(fmean(some) - fmean(others)) > _CLEAR * error


def play_widest(venue: Venue, bot: Entrant, rules: Rules, seed: int) -> Performance:
    """One game at each of the most tables that a process can have."""
    course: Course = game_of(rules).part(__package__).COURSE
    leg = replace(course.ordinary, tables=MAX_TABLES, games=1).leg(bot, rules, seed)
    return venue.play(replace(leg, record=0)).performances[0]


def cost_warnings(
    short: Cost, usual: Cost, widest: Performance, rehearsal: Rehearsal, limits: Limits
) -> Iterator[str]:
    """Each way in which a bot comes near a limit as its process gets more tables and games."""
    where = f"with the {MAX_TABLES} tables that a long contest gives one process"
    broken = [fault for fault in widest.first_faults if fault.kind not in ("error", "illegal")]
    if broken:
        yield f"it fails {where}: {broken[0].summary}; {ADVICE}"
        return
    if widest.load_seconds - usual.used.load_seconds > _NOTABLE * limits.load_timeout:
        took, limit = about_seconds(widest.load_seconds), show_duration(limits.load_timeout)
        yield f"it takes {took} to load {where} (--load-timeout is {limit}); {ADVICE}"

    def at_full_leg(less: float, more: float) -> float:
        if usual.games <= short.games:
            return more
        slope = (more - less) / (usual.games - short.games)
        return more + slope * (rehearsal.full_leg - usual.games)

    when = f"in a match of {rehearsal.full_leg:,} games or more"
    memory = max(widest.peak_memory, at_full_leg(short.used.peak_memory, usual.used.peak_memory))
    if memory - usual.used.peak_memory > _NOTABLE * limits.memory_limit:
        yield (
            f"its memory grows with a contest's length, from {about_size(usual.used.peak_memory)} "
            f"here to about {about_size(memory)} {when} (--memory-limit is "
            f"{show_size(limits.memory_limit)}); {ADVICE}"
        )
    early, later = (cost.used.cpu / max(1, cost.used.decisions) for cost in (short, usual))
    # On a busy machine the same work can take twice the CPU.
    if later > 3 * early and (cpu := at_full_leg(early, later)) > _NOTABLE * limits.mean_cpu:
        yield (
            f"its decisions slow down as it plays, from {about_seconds(later)} here to about "
            f"{about_seconds(cpu)} {when} (--mean-cpu is {show_duration(limits.mean_cpu)}); "
            f"{ADVICE}"
        )


def about_seconds(seconds: float) -> str:
    return show_duration(float(f"{seconds:.2g}"))


def about_size(size: float) -> str:
    return show_size(round(size / 1024**2) * 1024**2)
