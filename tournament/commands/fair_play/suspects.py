"""Which pairs are worth a hearing, going by what the contest stored. Most will be cleared."""

import functools
from collections.abc import Container, Iterator
from itertools import zip_longest

import numpy as np

from bscore.tournament.commands.fair_play import habits
from bscore.tournament.commands.fair_play.habits import Counts, Floats
from bscore.tournament.commands.fair_play.hall import Hall
from bscore.tournament.commands.fair_play.meetings import Meetings, Sample

#: A pair that shared fewer games cannot have done much.
_FEWEST_GAMES = 20
#: The recorded games of each pair that are read, for each seat beyond the first.
_GAMES_READ = 20
#: A contest of so few legs records too little, so each of its line-ups plays so many games again.
_FEW_LEGS, _SURVEY = 12, 60
#: Moves out of character.
_SURPLUS = 2
#: How far from the expected a pair's totals must be, in log-odds, and in standard errors.
_ODD_RESULT, _ODD_CALLS, _CLEAR = 0.4, 0.7, 2.5
#: The share of its games with a rival that a bot forfeits, and how many times its usual share.
FORFEITS, TIMES_USUAL = 0.2, 10


class Suspects:
    def __init__(self, meetings: Meetings, hall: Hall, trusted: Container[str]) -> None:
        self._meetings, self._hall = meetings, hall
        names = meetings.names
        self._met = (meetings.games > 0) & ~np.eye(len(names), dtype=bool)
        doubted = np.array([name not in trusted and name not in meetings.broken for name in names])
        # A bot with one rival has no other play to be held against.
        doubted &= self._met.sum(axis=1) > 1
        # Nobody gains by lifting a baseline, which takes no rank.
        ranked = [name not in meetings.baselines for name in names]
        #: Whether the row could have favoured the column.
        self._possible = self._met & (meetings.games >= _FEWEST_GAMES) & np.outer(doubted, ranked)

    def pairs(self) -> Iterator[tuple[int, int]]:
        """Each bot and rival, the most suspicious first. The kinds of suspicion take turns."""
        meetings = self._meetings
        results = self._oddity(meetings.wins.T, meetings.wins)
        calls = self._oddity(meetings.calls, meetings.chances_to_call - meetings.calls)
        rankings = (
            self._ranked(self._forfeits(), FORFEITS),
            self._ranked(self._moves(), _SURPLUS),
            self._ranked(results, _ODD_RESULT),
            self._ranked(abs(calls), _ODD_CALLS),
        )
        return iter(dict.fromkeys(pair for turn in zip_longest(*rankings) for pair in turn if pair))

    def games_of(self, bot: int) -> list[Sample]:
        """Enough of a bot's games with each rival, as far as there are any to read."""
        meetings = self._meetings
        games = [game for game in self._survey if bot in game.seats]
        lacking = [_GAMES_READ * (meetings.rules.seats - 1)] * len(meetings.names)
        for key, line_up in meetings.legs[bot]:
            if (wanted := max(lacking[other] for other in line_up)) > 0:
                games += (recorded := list(meetings.recorded(key, line_up, wanted)))
                for other in line_up:
                    lacking[other] -= len(recorded)
        return games

    @functools.cached_property
    def _survey(self) -> list[Sample]:
        if self._meetings.leg_count > _FEW_LEGS:
            return []
        line_ups = sorted({line_up for legs in self._meetings.legs for _, line_up in legs})
        return self._hall.play(line_ups, _SURVEY * len(line_ups), "survey").games

    def _ranked(self, suspicion: Floats, least: float) -> list[tuple[int, int]]:
        found = self._possible & (suspicion >= least)
        pairs = np.argwhere(found)[np.argsort(-suspicion[found], kind="stable")]
        return [(bot, rival) for bot, rival in pairs.tolist()]

    def _moves(self) -> Floats:
        meetings, surplus = self._meetings, np.zeros(self._met.shape)
        for bot in np.flatnonzero(self._possible.any(axis=1)).tolist():
            counts = habits.count(meetings, bot, self.games_of(bot))
            surplus[bot] = habits.hints(counts, meetings.rules)
        return surplus

    def _oddity(self, yes: Counts, no: Counts) -> Floats:
        """How far each pair's log-odds clearly are from what its row and its column suggest."""
        yes_, no_ = yes + 0.5, no + 0.5
        left = np.log(yes_ / no_) * self._met
        for axis in (1, 0) * 3:
            met = np.maximum(self._met.sum(axis, keepdims=True), 1)
            left = (left - left.sum(axis, keepdims=True) / met) * self._met
        return np.asarray(left * (abs(left) > _CLEAR * np.sqrt(1 / yes_ + 1 / no_)))

    def _forfeits(self) -> Floats:
        """The share of a pair's games that the row forfeited, if that is far above its usual."""
        games, forfeits = self._meetings.games, self._meetings.forfeits
        other_games, other_forfeits = (
            sums.diagonal()[:, None] - sums for sums in (games, forfeits)
        )
        share = forfeits / np.maximum(games, 1)
        usual = (other_forfeits + 0.5) / np.maximum(other_games, 1)
        return np.asarray(share * (share >= TIMES_USUAL * usual))
