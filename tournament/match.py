"""`bots.match`: one line-up in the caller's process, seated as in a tournament."""

import functools
import html
import itertools
import random
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass

import numpy as np

from bscore import IllegalMoveError, WrongTypeError, cheat, poker
from bscore.tournament.engine.executor import MatchFigures, play_match, sums_of
from bscore.tournament.engine.inprocess import InProcessExecutor
from bscore.tournament.engine.loading import describe_bot, load_bot
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import Rules, game_of
from bscore.tournament.model.hooks import LoadedBot, Scope
from bscore.tournament.model.leg import LegResult
from bscore.tournament.model.seeds import derive_number, fresh_seed
from bscore.tournament.model.text import cannot_tell, counted, plain
from bscore.tournament.model.units import read_as, whole
from bscore.tournament.report.logs import describe_fault
from bscore.tournament.schedule import Match
from bscore.tournament.stats.tally import LegSums
from bscore.tournament.worker.context import restoring_context
from bscore.tournament.worker.generators import SeedOnImport, seed_globals
from bscore.tournament.worker.state import StateWatch

_MOST_GAMES = 10**9
_HEADINGS = ("Bot", "Wins", "Win rate", "95% interval")


@dataclass(frozen=True, repr=False)
class MatchResult:
    """The result of a match. Each sequence is in the order in which the bots were given."""

    names: tuple[str, ...]
    games: int
    wins: list[int]
    #: The 95% interval of each win rate.
    intervals: list[tuple[float, float]]
    #: The seed that plays this match again.
    seed: int
    #: The bots whose results vary from leg to leg by an amount that these games cannot tell.
    unmeasured: tuple[str, ...] = ()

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
            yield plain(cannot_tell(self.unmeasured, "bscore.tournament.compare can tell."))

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

    watches, loaded = [StateWatch() for _ in bots], list[LoadedBot]()
    scopes, leg_seed = [Scope.GAME] * len(bots), 0

    def look() -> None:
        scopes[:] = (
            each.look(bot.own_modules()) for each, bot in zip(watches, loaded, strict=True)
        )

    def players(leg: object) -> list[LoadedBot]:
        """Files are loaded afresh for each leg, so their globals last as in a contest."""
        nonlocal leg_seed
        seed_globals(leg_seed := derive_number("globals", leg))
        loaded[:] = (
            watch.watched(watch.load(functools.partial(load_bot, bot, game_of(rules))))
            for watch, bot in zip(watches, bots, strict=True)
        )
        look()
        return loaded.copy()

    def sums(result: LegResult) -> LegSums:
        for bot, part in zip(bots, result.players, strict=True):
            for fault in part.first_faults:
                raise IllegalMoveError(f"{describe_bot(bot)}: {describe_fault(fault).rstrip()}")
        look()
        return sums_of(match, result)

    legs = play_match(InProcessExecutor(), rules, match, players, ("match", seed), until_fault=True)
    with _keeping_generators(), restoring_context(), closing(SeedOnImport(lambda: leg_seed)):
        played = list(map(sums, legs))
    rows, unmeasured = MatchFigures.of(match, played, scopes)
    names = tuple(map(describe_bot, bots))
    return MatchResult(
        names=names,
        games=match.games,
        wins=[row["wins"] for row in rows],
        intervals=[(row["win_rate_low"], row["win_rate_high"]) for row in rows],
        seed=seed,
        unmeasured=tuple(itertools.compress(names, unmeasured)),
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


@contextmanager
def _keeping_generators() -> Iterator[None]:
    """The bots' use of the global generators is seeded, and the caller's goes on undisturbed."""
    python, numpy = random.getstate(), np.random.get_state(legacy=False)
    try:
        yield
    finally:
        random.setstate(python)
        np.random.set_state(numpy)
