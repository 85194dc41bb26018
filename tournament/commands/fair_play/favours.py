"""Hearings: fresh games that confirm or clear a suspicion that one bot favours another.

The games are new, so a pair that was picked from hundreds for its odd luck is as likely to be
cleared as any other.
"""

import itertools
from collections.abc import Container, Iterator

from bscore.tournament.commands.fair_play import habits
from bscore.tournament.commands.fair_play.habits import Lapse
from bscore.tournament.commands.fair_play.hall import Hall, Sitting
from bscore.tournament.commands.fair_play.meetings import LineUp, Meetings, Sample
from bscore.tournament.commands.fair_play.suspects import FORFEITS, TIMES_USUAL, Suspects
from bscore.tournament.model.results import Flag
from bscore.tournament.output.text import counted

#: The search ends when so many pairs in a row are cleared, and one more for so many legs of play.
_PATIENCE, _LEGS_PER_PAIR = 4, 100
#: The games of the first sitting, and those of the second, with the rival and again without it.
_BRIEF, _FULL = 60, 240
#: The costly moves out of character, for each game, that lead to the second sitting and to a flag.
_WORTH_HEARING, _TELLING = 0.08, 0.12
#: A move is only a matter of degree if the bot's usual play explains more than this share of it.
_MOST_USUAL = 0.5
#: The line-ups of the second sitting.
_WITH_RIVAL, _WITHOUT_RIVAL = 3, 4
#: The games that show a bot's usual play well enough for the first sitting.
_FEWEST_USUAL = 20


def find_favours(meetings: Meetings, hall: Hall, trusted: Container[str]) -> Iterator[Flag]:
    suspects = Suspects(meetings, hall, trusted)
    patience, cleared = _PATIENCE + meetings.leg_count // _LEGS_PER_PAIR, 0
    for bot, rival in suspects.pairs():
        bots = [meetings.names[bot], meetings.names[rival]]
        # A fault that only a house bot brings out is a bug.
        hearing = _Hearing(bot, rival, meetings, hall, heeds_forfeits=bots[1] not in trusted)
        if hearing.goes_on(suspects.games_of(bot)) and (evidence := hearing.evidence()):
            yield {"kind": "favours", "bots": bots, "evidence": evidence}
            cleared = 0
        elif (cleared := cleared + 1) == patience:
            return


class _Hearing:
    def __init__(
        self, bot: int, rival: int, meetings: Meetings, hall: Hall, *, heeds_forfeits: bool
    ) -> None:
        self._bot, self._rival, self._meetings, self._hall = bot, rival, meetings, hall
        self._heeds_forfeits = heeds_forfeits
        self._name, self._rivals_name = meetings.names[bot], meetings.names[rival]
        shared = sorted({line_up for _, line_up in meetings.legs[bot] if rival in line_up})
        self._line_ups = _spread(shared, _WITH_RIVAL)

    def goes_on(self, recorded: list[Sample]) -> bool:
        """The first sitting, in which the contest's own games show the bot's usual play."""
        together = self._hall.play(self._line_ups[:1], _BRIEF, "brief")
        games = len(together.games)
        if self._heeds_forfeits and together.forfeits[self._bot] >= FORFEITS * games:
            return True
        apart = [game for game in recorded if self._rival not in game.seats]
        if len(apart) < _FEWEST_USUAL:
            apart += self._hall.play(self._without_rival(2), _BRIEF, "brief").games
        return self._worst_lapse(together.games, apart).surplus >= _WORTH_HEARING * games

    def evidence(self) -> str | None:
        """The second sitting."""
        together = self._hall.play(self._line_ups, _FULL, "full")
        apart = self._hall.play(self._without_rival(_WITHOUT_RIVAL), _FULL, "full")
        if not (finding := self._lapsing(together, apart) or self._forfeiting(together, apart)):
            return None
        return f"In {len(together.games):,} further games, {self._name} {finding}. {self._record()}"

    def _without_rival(self, most: int) -> list[LineUp]:
        """The same line-ups with others in the rival's place, so that nothing else differs."""
        met = self._meetings.games[self._bot].nonzero()[0].tolist()
        swapped = {
            tuple(sorted(other if seated == self._rival else seated for seated in line_up))
            for line_up, other in itertools.product(self._line_ups, met)
            if other not in line_up
        }
        return _spread(sorted(swapped), most)

    def _worst_lapse(self, together: list[Sample], apart: list[Sample]) -> Lapse:
        towards = habits.count(self._meetings, self._bot, together)[self._rival]
        # Where the rival sat at every table, the bot's other neighbours there are the measure.
        counts = habits.count(self._meetings, self._bot, apart or together)
        otherwise = counts.sum(axis=0) - counts[self._rival]
        return habits.worst_lapse(towards, otherwise, self._meetings.rules)

    def _lapsing(self, together: Sitting, apart: Sitting) -> str | None:
        lapse = self._worst_lapse(together.games, apart.games)
        if lapse.surplus < _TELLING * len(together.games) or lapse.usual > _MOST_USUAL * lapse.made:
            return None
        moves = lapse.habit.wording.format(rival=self._rivals_name, **lapse._asdict())
        usual = counted(round(lapse.usual), "time")
        return f"{moves}. Going by its play towards others, it would have done so about {usual}"

    def _forfeiting(self, together: Sitting, apart: Sitting) -> str | None:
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


def _spread(line_ups: list[LineUp], most: int) -> list[LineUp]:
    count = min(most, len(line_ups))
    return [line_ups[number * len(line_ups) // count] for number in range(count)]
