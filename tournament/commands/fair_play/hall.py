"""Further games between a contest's bots, played to be read and never stored."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bscore.tournament.commands.fair_play.meetings import LineUp, Meetings, Sample
from bscore.tournament.execution.venue import Venue
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.leg import RECORD_ALL, Leg
from bscore.tournament.schedule.match import Match, ceil, circles
from bscore.tournament.schedule.seeding import seeded_leg

_LONGEST_TABLE = 120


class Sitting(NamedTuple):
    games: list[Sample]
    #: The games that each bot forfeited, by its number.
    forfeits: list[int]


class Hall:
    """Its tables last as long as the contest's, so a ring has as long to recognise its leader."""

    def __init__(self, venue: Venue, entrants: Mapping[str, Entrant], meetings: Meetings) -> None:
        self._venue, self._meetings = venue, meetings
        self._bots = [entrants[name] for name in meetings.names]

    def play(self, line_ups: Sequence[LineUp], games: int, label: str) -> Sitting:
        """At least so many games, shared evenly among the line-ups. A label has its own deals."""
        rules, length = self._meetings.rules, min(self._meetings.longest_table, _LONGEST_TABLE)
        block = length * len(circles(rules.seats))

        def leg_of(line_up: LineUp) -> Leg:
            bots = [self._bots[bot] for bot in line_up]
            each = block * ceil(games, block * len(line_ups))
            tables = next(Match(tuple(bot.name for bot in bots), each, length).slots()).seatings()
            identity = "fair play", self._meetings.seed, label, [(b.name, b.identity) for b in bots]
            return seeded_leg(rules, bots, tables, identity, record=RECORD_ALL)

        legs = list(map(leg_of, line_ups))
        sitting = Sitting([], [0] * len(self._bots))
        results = self._venue.each(self._venue.play, legs)
        for line_up, leg, result in zip(line_ups, legs, results, strict=True):
            seats = [[line_up[player] for player in table.seating] for table in leg.tables]
            sitting.games.extend(Sample(seats[at], record) for at, _, record in result.recordings)
            for bot, played in zip(line_up, result.performances, strict=True):
                sitting.forfeits[bot] += played.forfeits
        return sitting
