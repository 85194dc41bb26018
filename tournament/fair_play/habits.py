"""Moves that are out of character.

A result cannot tell a ring from an honest cycle, since one bot may simply suit another. Its moves
can. An honest bot answers like positions alike, whoever it faces, or else changes where that pays.
One that gives way changes where that costs it. So a bot's choices are sorted by what it could see,
and those that it made towards one rival are held against those that it made otherwise.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from bscore.tournament.fair_play.meetings import Meetings, SampledGame
from bscore.tournament.games import SUPPORT
from bscore.tournament.model import native
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.games import Rules, game_of
from bscore.tournament.stats.tally import Floats, Ints

_POSITIONS = -3, -2, -1
#: A bot's usual rate in a position is known from so many choices.
_KNOWN = 4
#: A move is out of character beyond so many times its usual odds.
_LEEWAY = 4
#: In standard deviations.
_LUCK = 1.5


class Habit(NamedTuple):
    questions: tuple[int, ...]
    answer: bool
    wording: str


_CALLING = native.QUESTION_CALL_IN_TURN, native.QUESTION_CALL_OUT_OF_TURN

_HABITS = (
    Habit(
        _CALLING,
        answer=False,
        wording="let {made:,} of {chances:,} doubtful claims by {rival} pass, which saved {rival} "
        "from {costly:,} showdowns that it would have lost",
    ),
    Habit(
        _CALLING,
        answer=True,
        wording="called {made:,} of {chances:,} likely claims by {rival}, and was wrong about "
        "{costly:,}",
    ),
    Habit(
        (native.QUESTION_CLAIM_RASHLY,),
        answer=True,
        wording="made a needlessly bad claim in {made:,} of {chances:,} turns before {rival}, and "
        "paid for {costly:,}",
    ),
)


class Anomaly(NamedTuple):
    """One habit, over the positions in which it was out of character."""

    #: The costly moves that neither the bot's usual play nor luck explains.
    surplus: float
    habit: Habit
    chances: int
    made: int
    costly: int
    #: The moves that its usual play would give.
    usual: float


class _HabitCounts(NamedTuple):
    """By position: the chances to show a habit, the times that it did, and how those turned out."""

    chances: Ints
    made: Ints
    paid: Ints
    costly: Ints


def count(meetings: Meetings, bot: int, games: Sequence[SampledGame]) -> Ints:
    """A bot's choices in these games, by the rival that each bore on and then by `CHOICE_SHAPE`."""
    shape, rules = (len(meetings.names), *native.CHOICE_SHAPE), meetings.rules
    read = [_choices(rules, game, bot) for game in games]
    rival_seats, *rest = np.frombuffer(b"".join(read), np.uint8).reshape(-1, len(shape)).T
    seats = np.array([game.seats for game in games], np.intp).reshape(-1, rules.seats)
    game_numbers = np.arange(len(games)).repeat([len(part) // len(shape) for part in read])
    cells = np.ravel_multi_index((seats[game_numbers, rival_seats], *rest), shape)
    return np.bincount(cells, minlength=math.prod(shape)).reshape(shape)


def _choices(rules: Rules, game: SampledGame, bot: int) -> bytes:
    if (choices := native.choices(rules, game.record, game.seats.index(bot))) is None:
        raise TournamentError("a recorded game is damaged")
    return choices


def hints(counts: Ints, rules: Rules) -> Floats:
    """A rough surplus towards each rival, from games that are too few for a verdict."""
    towards = counts.sum(axis=3, keepdims=True)  # So few cannot fill the columns.
    otherwise = towards.sum(axis=0) - towards
    each = (
        _surplus(
            _habit_counts(habit, towards, rules),
            _habit_counts(habit, otherwise, rules),
            rules.seats,
            0,
        )
        for habit in _HABITS
    )
    return np.asarray(np.max([surplus.sum(axis=_POSITIONS) for surplus in each], axis=0))


def worst_anomaly(towards: Ints, otherwise: Ints, rules: Rules) -> Anomaly:
    def anomaly(habit: Habit) -> Anomaly:
        seen, usual = _habit_counts(habit, towards, rules), _habit_counts(habit, otherwise, rules)
        surplus = _surplus(seen, usual, rules.seats, _LUCK)
        chances, made, _, costly = (int(part[surplus > 0].sum()) for part in seen)
        expected = seen.chances * usual.made / np.maximum(usual.chances, 1)
        return Anomaly(surplus.sum(), habit, chances, made, costly, expected[surplus > 0].sum())

    return max(map(anomaly, _HABITS), key=lambda found: found.surplus)


def _habit_counts(habit: Habit, counts: Ints, rules: Rules) -> _HabitCounts:
    rows = slice(None) if habit.answer else SUPPORT[game_of(rules).name].SUSPECT_PASSES
    asked = counts[..., habit.questions, rows, :, :, :]
    shown = asked[..., int(habit.answer), :]
    chances, made = asked.sum(axis=(-2, -1)), shown.sum(axis=-1)
    return _HabitCounts(
        chances, made, shown[..., native.EFFECT_PAID], shown[..., native.EFFECT_COST]
    )


def _surplus(seen: _HabitCounts, usual: _HabitCounts, seats: int, luck: float) -> Floats:
    known = usual.chances >= _KNOWN
    rate = _most_nearby(np.where(known, (usual.made + 0.25) / (usual.chances + 0.5), 0))
    allowed = _LEEWAY * rate / (1 + (_LEEWAY - 1) * rate)
    doubt = luck * np.sqrt(seen.chances * allowed * (1 - allowed))
    beyond = seen.made - seen.chances * allowed - doubt
    # At a larger table, a bot and its rival can both gain by sparing each other.
    harm = (seen.costly - seen.paid / min(seats - 1, 3)) / np.maximum(seen.made, 1)
    return np.asarray(known * np.maximum(beyond, 0) * np.maximum(harm, 0))


def _most_nearby(rates: Floats) -> Floats:
    """A bot's threshold may lie inside a row, and an honest rival may aim just to one side of it.

    The next row shows what the bot does there.
    """
    padded = np.pad(rates, [(0, 0)] * (rates.ndim - 2) + [(1, 1), (0, 0)])
    return np.asarray(sliding_window_view(padded, 3, axis=-2).max(axis=-1))
