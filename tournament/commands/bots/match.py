"""`bots.match`: one line-up, under the tournament's referee and seating, with nothing stored."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np

from bscore import IllegalMoveError, WrongTypeError, cheat, poker
from bscore.tournament.commands.bots.result import MatchResult
from bscore.tournament.execution.guests import loaded, name_of
from bscore.tournament.execution.surroundings import restoring_surroundings
from bscore.tournament.host.seeding import seed_globals
from bscore.tournament.model import native
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import Rules, game_of
from bscore.tournament.model.leg import Fault, Performance
from bscore.tournament.model.seeds import derive_number, fresh_seed
from bscore.tournament.model.sums import LegSums
from bscore.tournament.output.logs import describe_fault
from bscore.tournament.output.text import counted
from bscore.tournament.schedule.match import Match, Slot, balanced_games, ceil
from bscore.tournament.schedule.seeding import seeded_leg
from bscore.tournament.settings import units
from bscore.tournament.stats import analyse

_MOST_GAMES = 10**9


def play_match(
    bots: Sequence[object], rules: Rules | None, games: int, games_per_table: int, seed: int | None
) -> MatchResult:
    rules = _rules_for(bots, rules)
    fair = balanced_games(rules.seats)
    match = Match(
        # Entries are known by their places, so a change of one bot leaves the deals as they are.
        bots=tuple(map(str, range(rules.seats))),
        games=fair * ceil(_whole("games", games, 1, _MOST_GAMES), fair),
        games_per_table=_whole("games_per_table", games_per_table, 1, _MOST_GAMES),
    )
    seed = fresh_seed() if seed is None else _whole("seed", seed, 0, 2**128 - 1)
    with _keeping_generators(), restoring_surroundings():
        legs = [_play_leg(bots, rules, slot, seed) for slot in match.slots()]
    standings = sorted(analyse(match.bots, lambda: legs).standings, key=lambda row: row["bot"])
    return MatchResult(
        names=tuple(map(name_of, bots)),
        games=match.games,
        wins=[row["wins"] for row in standings],
        intervals=[(row["win_rate_low"], row["win_rate_high"]) for row in standings],
        seed=seed,
    )


def _rules_for(bots: Sequence[object], rules: Rules | None) -> Rules:
    if not isinstance(bots, Sequence) or isinstance(bots, str):
        raise WrongTypeError(f"expected a list of bots, not {type(bots).__name__}")
    if rules is None:
        return poker.Rules(len(bots))
    if not isinstance(rules, poker.Rules | cheat.Rules):
        raise WrongTypeError(f"expected a poker.Rules or a cheat.Rules, not {rules!r}")
    if rules.seats != len(bots):
        raise UsageError(f"the rules have {rules.seats} seats, for {counted(len(bots), 'bot')}")
    return rules


def _whole(name: str, value: object, least: int, most: int) -> int:
    try:
        return units.whole(least, most)(value)
    except ValueError as expected:
        raise UsageError(f"{name} must be {expected}, not {value!r}") from None


@contextmanager
def _keeping_generators() -> Iterator[None]:
    """The bots' use of the global generators is seeded, and the caller's goes on undisturbed."""
    python, numpy = random.getstate(), np.random.get_state(legacy=False)
    try:
        yield
    finally:
        random.setstate(python)
        np.random.set_state(numpy)


def _play_leg(bots: Sequence[object], rules: Rules, slot: Slot, seed: int) -> LegSums:
    identity = ("match", seed, slot.tables.start)
    seed_globals(derive_number("globals", identity))
    # Files are loaded afresh for each leg, as in a contest, so their globals last no longer.
    players = [loaded(bot, game_of(rules)) for bot in bots]
    tables = seeded_leg(rules, players, slot.seatings(), identity).tables
    here = list(map(native.Player.Local, players))
    played = native.play_leg(rules, tables, here, 0, True, native.Meter())
    for bot, tally in zip(bots, played["tallies"], strict=True):
        for fault in Performance.counted(tally).first_faults:
            raise _illegal(bot, fault)
    wins = [list(map(table.count, range(rules.seats))) for table in played["winners"]]
    return LegSums(slot.match.bots, np.array([table.games for table in tables]), np.array(wins))


def _illegal(bot: object, fault: Fault) -> IllegalMoveError:
    return IllegalMoveError(f"{name_of(bot)}: {describe_fault(fault).rstrip()}")
