"""Who met whom in a stored contest and how it went, and further games between its bots."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from bscore.tournament.engine.executor import Executor
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.leg import FATAL_FAULTS, RECORD_ALL, LegSpec, leg_seed
from bscore.tournament.schedule import Match, ceil, circles
from bscore.tournament.store.folder import RunFolder
from bscore.tournament.store.records import unpack_games

#: Bots, each by its place in `Meetings.names`.
BotNumbers = tuple[int, ...]

_LONGEST_TABLE = 120


class SampledGame(NamedTuple):
    """A recorded game."""

    seats: list[int]
    record: bytes


class GameSample(NamedTuple):
    games: list[SampledGame]
    #: The games that each bot forfeited, by its number.
    forfeits: list[int]


class Meetings:
    def __init__(
        self, folder: RunFolder, entrants: Mapping[str, Entrant], executor: Executor
    ) -> None:
        contest, self._store = folder.contest(), folder.store
        self.executor = executor
        self.names = sorted(contest.bots)
        self.entrants = [entrants[name] for name in self.names]
        self.rules = contest.game_rules()
        self.seed = int(contest.seed)
        self.baselines = set(contest.baselines)
        self.leg_count = contest.legs
        size = len(self.names)
        sums = np.zeros((5, size, size), np.int64)
        #: The row's counts at tables with the column; on the diagonal, its counts in all.
        self.games, self.wins, self.forfeits, self.calls, self.chances_to_call = sums
        cells = sums.data  # For a few numbers, indexing this is much quicker.
        #: The key and line-up of each bot's legs.
        self.legs: list[list[tuple[str, BotNumbers]]] = [[] for _ in self.names]
        #: The most games that one instance of a bot played.
        self.longest_table = 0
        #: The bots whose processes failed in every leg. It is slow to ask them anything.
        self.broken = set(self.names)
        numbers = {name: number for number, name in enumerate(self.names)}
        for key, leg in self._store.legs():
            line_up, games = tuple(numbers[name] for name in leg.bots), sum(leg.games)
            wins, present = map(sum, zip(*leg.wins, strict=True)), set(line_up)
            self.longest_table = max(self.longest_table, *leg.games)
            for bot, played, won in zip(line_up, leg.players, wins, strict=True):
                calling = played.profile["calls"], played.profile["chances_to_call"]
                for kind, count in enumerate((games, won, played.forfeits, *calling)):
                    for rival in present:
                        cells[kind, bot, rival] += count
                self.legs[bot].append((key, line_up))
                if not any(played.faults[kind] for kind in FATAL_FAULTS):
                    self.broken.discard(self.names[bot])

    def recorded(self, key: str, line_up: BotNumbers, most: int) -> Iterator[SampledGame]:
        return islice(_sampled(self._store.recordings(key), line_up), most)

    def play_extra_games(
        self, line_ups: Sequence[BotNumbers], games: int, label: str
    ) -> GameSample:
        """At least so many games, shared evenly among the line-ups. A label has its own deals.

        Their tables last as long as the contest's, so a ring has as long to recognise its leader.
        """
        length = min(self.longest_table, _LONGEST_TABLE)
        block = length * len(circles(self.rules.seats))

        def leg_of(line_up: BotNumbers) -> LegSpec:
            bots = [self.entrants[bot] for bot in line_up]
            each = block * ceil(games, block * len(line_ups))
            tables = next(Match(tuple(bot.name for bot in bots), each, length).table_ranges())
            identity = "fair play", self.seed, label, [(bot.name, bot.identity) for bot in bots]
            return LegSpec(self.rules, bots, tables, leg_seed(identity), RECORD_ALL)

        sample = GameSample([], [0] * len(self.names))
        results = self.executor.play_in_order(map(leg_of, line_ups))
        for line_up, result in zip(line_ups, results, strict=True):
            sample.games.extend(_sampled(result.recordings, line_up))
            for bot, played in zip(line_up, result.players, strict=True):
                sample.forfeits[bot] += played.forfeits
        return sample


def _sampled(recordings: Iterable[bytes], line_up: BotNumbers) -> Iterator[SampledGame]:
    for game in unpack_games(recordings):
        yield SampledGame([line_up[player] for player in game.seating[: len(line_up)]], game.record)
