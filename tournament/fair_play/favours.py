"""Finds bots that favour a rival. The contest's games suggest pairs, and fresh games test them.

The games are new, so a pair that was picked from hundreds for its odd luck is as likely to be
cleared as any other.
"""

import functools
import itertools
from collections.abc import Container, Iterator
from itertools import zip_longest

import numpy as np

from bscore.tournament.fair_play import habits
from bscore.tournament.fair_play.habits import Anomaly
from bscore.tournament.fair_play.meetings import BotNumbers, GameSample, Meetings, SampledGame
from bscore.tournament.model.results import Flag
from bscore.tournament.model.text import counted
from bscore.tournament.stats.tally import Floats, Ints

#: The search ends when so many pairs in a row are cleared, and one more for so many legs of play.
_PATIENCE, _LEGS_PER_PAIR = 4, 100
#: The games of the first stage, and those of the second, with the rival and again without it.
_BRIEF, _FULL = 60, 240
#: The costly moves out of character, for each game, that lead to the second stage and to a flag.
_WORTH_TESTING, _TELLING = 0.08, 0.12
#: A move is only a matter of degree if the bot's usual play explains more than this share of it.
_MOST_USUAL = 0.5
#: The line-ups of the second stage.
_WITH_RIVAL, _WITHOUT_RIVAL = 3, 4
#: The games that show a bot's usual play well enough for the first stage.
_FEWEST_USUAL = 20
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


def find_favours(meetings: Meetings, trusted: Container[str]) -> Iterator[Flag]:
    suspects = Suspects(meetings, trusted)
    patience, cleared = _PATIENCE + meetings.leg_count // _LEGS_PER_PAIR, 0
    for bot, rival in suspects.pairs():
        bots = [meetings.names[bot], meetings.names[rival]]
        # A fault that only a house bot brings out is a bug.
        test = _ConfirmationTest(bot, rival, meetings, heeds_forfeits=bots[1] not in trusted)
        if test.goes_on(suspects.games_of(bot)) and (evidence := test.evidence()):
            yield {"kind": "favours", "bots": bots, "evidence": evidence}
            cleared = 0
        elif (cleared := cleared + 1) == patience:
            return


class _ConfirmationTest:
    def __init__(self, bot: int, rival: int, meetings: Meetings, *, heeds_forfeits: bool) -> None:
        self._bot, self._rival, self._meetings = bot, rival, meetings
        self._heeds_forfeits = heeds_forfeits
        self._name, self._rivals_name = meetings.names[bot], meetings.names[rival]
        shared = sorted({line_up for _, line_up in meetings.legs[bot] if rival in line_up})
        self._line_ups = _spread(shared, _WITH_RIVAL)

    def goes_on(self, recorded: list[SampledGame]) -> bool:
        """The first stage, in which the contest's own games show the bot's usual play."""
        together = self._meetings.play_extra_games(self._line_ups[:1], _BRIEF, "brief")
        games = len(together.games)
        if self._heeds_forfeits and together.forfeits[self._bot] >= FORFEITS * games:
            return True
        apart = [game for game in recorded if self._rival not in game.seats]
        if len(apart) < _FEWEST_USUAL:
            apart += self._meetings.play_extra_games(self._without_rival(2), _BRIEF, "brief").games
        return self._worst_anomaly(together.games, apart).surplus >= _WORTH_TESTING * games

    def evidence(self) -> str | None:
        """The second stage."""
        together = self._meetings.play_extra_games(self._line_ups, _FULL, "full")
        apart = self._meetings.play_extra_games(self._without_rival(_WITHOUT_RIVAL), _FULL, "full")
        if not (finding := self._anomalous(together, apart) or self._forfeiting(together, apart)):
            return None
        return f"In {len(together.games):,} further games, {self._name} {finding}. {self._record()}"

    def _without_rival(self, most: int) -> list[BotNumbers]:
        """The same line-ups with others in the rival's place, so that nothing else differs."""
        met = self._meetings.games[self._bot].nonzero()[0].tolist()
        swapped = {
            tuple(sorted(other if seated == self._rival else seated for seated in line_up))
            for line_up, other in itertools.product(self._line_ups, met)
            if other not in line_up
        }
        return _spread(sorted(swapped), most)

    def _worst_anomaly(self, together: list[SampledGame], apart: list[SampledGame]) -> Anomaly:
        towards = habits.count(self._meetings, self._bot, together)[self._rival]
        # Where the rival sat at every table, the bot's other neighbours there are the measure.
        counts = habits.count(self._meetings, self._bot, apart or together)
        otherwise = counts.sum(axis=0) - counts[self._rival]
        return habits.worst_anomaly(towards, otherwise, self._meetings.rules)

    def _anomalous(self, together: GameSample, apart: GameSample) -> str | None:
        anomaly = self._worst_anomaly(together.games, apart.games)
        if (
            anomaly.surplus < _TELLING * len(together.games)
            or anomaly.usual > _MOST_USUAL * anomaly.made
        ):
            return None
        moves = anomaly.habit.wording.format(rival=self._rivals_name, **anomaly._asdict())
        usual = counted(round(anomaly.usual), "time")
        return f"{moves}. Going by its play towards others, it would have done so about {usual}"

    def _forfeiting(self, together: GameSample, apart: GameSample) -> str | None:
        if not (self._heeds_forfeits and apart.games):
            return None
        lost, usual = together.forfeits[self._bot], apart.forfeits[self._bot]
        if lost / len(together.games) < max(FORFEITS, TIMES_USUAL * usual / len(apart.games)):
            return None
        return (
            f"forfeited {lost:,} with {self._rivals_name} at the table, but only {usual:,} of "
            f"{len(apart.games):,} without. That may be a bug which only this rival brings out"
        )

    def _record(self) -> str:
        games, wins = self._meetings.games[self._rival], self._meetings.wins[self._rival]
        shared, won = games[self._bot], wins[self._bot]
        record = f"In the contest, {self._rivals_name} won {won / shared:.0%} of their games"
        if rest := games[self._rival] - shared:
            record += f" and {(wins[self._rival] - won) / rest:.0%} of its others"
        return f"{record}."


def _spread(line_ups: list[BotNumbers], most: int) -> list[BotNumbers]:
    count = min(most, len(line_ups))
    return [line_ups[number * len(line_ups) // count] for number in range(count)]


class Suspects:
    """Which pairs are worth a test, going by what the contest stored. Most will be cleared."""

    def __init__(self, meetings: Meetings, trusted: Container[str]) -> None:
        self._meetings = meetings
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

    def games_of(self, bot: int) -> list[SampledGame]:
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
    def _survey(self) -> list[SampledGame]:
        if self._meetings.leg_count > _FEW_LEGS:
            return []
        line_ups = sorted({line_up for legs in self._meetings.legs for _, line_up in legs})
        return self._meetings.play_extra_games(line_ups, _SURVEY * len(line_ups), "survey").games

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

    def _oddity(self, yes: Ints, no: Ints) -> Floats:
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
