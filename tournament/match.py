"""`bots.match`: one line-up in the caller's process, seated as in a tournament."""

import functools
import html
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice

import numpy as np

from bscore import IllegalMoveError, WrongTypeError, cheat, poker
from bscore.tournament.engine.executor import play_match
from bscore.tournament.engine.figures import MatchFigures, sums_of
from bscore.tournament.engine.inprocess import InProcessExecutor
from bscore.tournament.engine.loading import describe_bot, is_renewable, loader_of
from bscore.tournament.engine.repeats import plan_repeats
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import Rules, game_of
from bscore.tournament.model.hooks import LoadedBot, Scope
from bscore.tournament.model.leg import LegResult
from bscore.tournament.model.seeds import derive_number, fresh_seed
from bscore.tournament.model.text import cannot_tell, counted, plain
from bscore.tournament.model.units import read_as, whole
from bscore.tournament.report.logs import describe_fault
from bscore.tournament.schedule import Match
from bscore.tournament.stats.noise import legs_vary
from bscore.tournament.stats.tally import LegSums
from bscore.tournament.worker.generators import seed_globals, seed_on_import
from bscore.tournament.worker.state import StateWatch

_MOST_GAMES = 10**9
_HEADINGS = ("Bot", "Wins", "Win rate", "95% interval")


@dataclass(frozen=True, repr=False)
class MatchResult:
    """The result of a match. Each sequence is in the order in which the bots were given."""

    names: tuple[str, ...]
    games: int
    wins: list[int]
    #: The seed that plays this match again.
    seed: int
    _find_intervals: Callable[[], list[tuple[float, float]]] = field(compare=False)
    #: The bots whose results vary from leg to leg by an amount that these games cannot tell.
    unmeasured: tuple[str, ...] = ()

    @functools.cached_property
    def intervals(self) -> list[tuple[float, float]]:
        """The 95% interval of each win rate. It may take repeats, which a tuner never pays for."""
        return self._find_intervals()

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"intervals": self.intervals, "_find_intervals": None}

    @property
    def draws(self) -> int:
        return self.games - sum(self.wins)

    @property
    def win_rates(self) -> list[float]:
        """Each bot's share of the games won."""
        return [wins / self.games for wins in self.wins]

    def __repr__(self) -> str:
        from rich.text import Text  # Few programs print a result, and rich is slow to import.

        from bscore.tournament.report.console import columns

        cells = [list(map(Text, row)) for row in (_HEADINGS, *self._rows())]
        lines = (line.plain for line in columns(cells, left={0}, gap=2))
        return "\n".join([self._caption(), *lines, *self._notes()])

    def _repr_html_(self) -> str:
        def row(tag: str, cells: tuple[str, ...]) -> str:
            return f"<tr>{''.join(f'<{tag}>{html.escape(cell)}</{tag}>' for cell in cells)}</tr>"

        body = "".join(row("td", cells) for cells in self._rows())
        return (
            f"<table><caption>{self._caption()}</caption>"
            f"<thead>{row('th', _HEADINGS)}</thead><tbody>{body}</tbody></table>"
        ) + "".join(f"<p>{html.escape(note)}</p>" for note in self._notes())

    def _notes(self) -> Iterator[str]:
        if self.unmeasured:
            yield plain(cannot_tell(self.unmeasured, "bscore.tournament.compare would tell."))

    def _caption(self) -> str:
        return f"{counted(self.games, 'game')}, {counted(self.draws, 'draw')}, seed {self.seed}"

    def _rows(self) -> list[tuple[str, ...]]:
        return [
            (plain(name), f"{wins:,}", f"{wins / self.games:.1%}", f"{low:.1%} to {high:.1%}")
            for name, wins, (low, high) in zip(self.names, self.wins, self.intervals, strict=True)
        ]


def match_bots(
    bots: Sequence[object], rules: Rules | None, games: int, games_per_table: int, seed: int | None
) -> MatchResult:
    rules = _rules_for(bots, rules)
    games = read_as("games", whole(1, _MOST_GAMES), games)
    games_per_table = read_as("games_per_table", whole(1, _MOST_GAMES), games_per_table)
    seed = fresh_seed() if seed is None else read_as("seed", whole(0, 2**128 - 1), seed)
    # Bots are known by their places, so a change of one leaves the deals as they are.
    match = Match.of_at_least(games, tuple(map(str, range(rules.seats))), games_per_table)

    line_up = _WatchedBots(bots, rules)
    legs = line_up.play(match, ("match", seed), match.legs)
    varying = [bot for bot, scope in enumerate(line_up.scopes) if legs_vary(scope, match.tables)]
    names = [match.bots[bot] for bot in varying]
    repeats = plan_repeats([match], names) if line_up.can_be_repeated else {}

    def intervals() -> list[tuple[float, float]]:
        again = (line_up.play(match, ("repeat", seed, n), 1) for n in range(sum(repeats.values())))
        first = replace(legs[0], repeats=[leg.wins.sum(axis=0).tolist() for [leg] in again])
        rows, _ = MatchFigures.of(match, [first, *legs[1:]], names)
        return [(row["win_rate_low"], row["win_rate_high"]) for row in rows]

    is_unmeasured = varying and not repeats and MatchFigures.of(match, legs, names).is_unmeasured
    return MatchResult(
        names=tuple(map(describe_bot, bots)),
        games=match.games,
        wins=np.sum([leg.wins.sum(axis=0) for leg in legs], axis=0).tolist(),
        seed=seed,
        _find_intervals=intervals,
        unmeasured=tuple(describe_bot(bots[bot]) for bot in varying if is_unmeasured),
    )


class _WatchedBots:
    """The caller's bots, whose state is watched as they play."""

    def __init__(self, bots: Sequence[object], rules: Rules) -> None:
        self._bots, self._rules = list(bots), rules
        self._loaders = [loader_of(bot, game_of(rules)) for bot in bots]
        self._watches = [StateWatch() for _ in bots]
        self._players: list[LoadedBot] = []
        self._globals_seed = 0
        self.scopes = [Scope.GAME] * len(bots)

    @property
    def can_be_repeated(self) -> bool:
        """An object of the caller's must not go on learning in games that were not asked for."""
        bots = zip(self._bots, self.scopes, strict=True)
        return all(is_renewable(bot) or scope is Scope.GAME for bot, scope in bots)

    def play(self, match: Match, identity: tuple[object, ...], most_legs: int) -> list[LegSums]:
        legs = play_match(
            InProcessExecutor(), self._rules, match, self._load, identity, until_fault=True
        )
        seeding = seed_on_import(lambda: self._globals_seed)
        with closing(seeding), _keeping_generators():
            return [sums_of(match, self._checked(leg)) for leg in islice(legs, most_legs)]

    def _load(self, leg: object) -> list[LoadedBot]:
        """Files are loaded afresh for each leg, so their globals last as in a contest."""
        self._globals_seed = derive_number("globals", leg)
        seed_globals(self._globals_seed)
        bots = zip(self._watches, self._loaders, strict=True)
        self._players = [watch.watched(watch.load(load)) for watch, load in bots]
        self._look()
        return self._players

    def _checked(self, result: LegResult) -> LegResult:
        for bot, part in zip(self._bots, result.players, strict=True):
            for fault in part.first_faults:
                raise IllegalMoveError(f"{describe_bot(bot)}: {describe_fault(fault).rstrip()}")
        self._look()
        return result

    def _look(self) -> None:
        bots = zip(self._watches, self._players, strict=True)
        self.scopes = [watch.look(bot.own_modules()) for watch, bot in bots]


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


@contextmanager
def _keeping_generators() -> Iterator[None]:
    """The bots' use of the global generators is seeded, and the caller's goes on undisturbed."""
    python, numpy = random.getstate(), np.random.get_state(legacy=False)
    try:
        yield
    finally:
        random.setstate(python)
        np.random.set_state(numpy)
