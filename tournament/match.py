"""`bots.match`: one line-up in the caller's process, seated as in a tournament."""

import html
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import numpy as np

from bscore import IllegalMoveError, WrongTypeError, cheat, poker
from bscore.tournament.engine.executor import play_match, rankings
from bscore.tournament.engine.inprocess import InProcessExecutor
from bscore.tournament.engine.loading import describe_bot, load_bot
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import Rules, game_of
from bscore.tournament.model.hooks import LoadedBot
from bscore.tournament.model.leg import LegResult
from bscore.tournament.model.seeds import derive_number, fresh_seed
from bscore.tournament.model.text import counted, plain
from bscore.tournament.model.units import read_as, whole
from bscore.tournament.report.logs import describe_fault
from bscore.tournament.schedule import Match
from bscore.tournament.worker.context import restoring_context
from bscore.tournament.worker.generators import seed_globals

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
        return "\n".join(
            [self._caption(), *(line.plain for line in columns(cells, left={0}, gap=2))]
        )

    def _repr_html_(self) -> str:
        def row(tag: str, cells: tuple[str, ...]) -> str:
            return f"<tr>{''.join(f'<{tag}>{html.escape(cell)}</{tag}>' for cell in cells)}</tr>"

        body = "".join(row("td", cells) for cells in self._rows())
        return (
            f"<table><caption>{self._caption()}</caption>"
            f"<thead>{row('th', _HEADINGS)}</thead><tbody>{body}</tbody></table>"
        )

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

    def players(leg: object) -> list[LoadedBot]:
        """Files are loaded afresh for each leg, so their globals last as in a contest."""
        seed_globals(derive_number("globals", leg))
        return [load_bot(bot, game_of(rules)) for bot in bots]

    def faultless(result: LegResult) -> LegResult:
        for bot, part in zip(bots, result.players, strict=True):
            for fault in part.first_faults:
                raise IllegalMoveError(f"{describe_bot(bot)}: {describe_fault(fault).rstrip()}")
        return result

    legs = play_match(InProcessExecutor(), rules, match, players, ("match", seed), until_fault=True)
    with _keeping_generators(), restoring_context():
        rows = rankings(match, map(faultless, legs))
    return MatchResult(
        names=tuple(map(describe_bot, bots)),
        games=match.games,
        wins=[row["wins"] for row in rows],
        intervals=[(row["win_rate_low"], row["win_rate_high"]) for row in rows],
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


@contextmanager
def _keeping_generators() -> Iterator[None]:
    """The bots' use of the global generators is seeded, and the caller's goes on undisturbed."""
    python, numpy = random.getstate(), np.random.get_state(legacy=False)
    try:
        yield
    finally:
        random.setstate(python)
        np.random.set_state(numpy)
