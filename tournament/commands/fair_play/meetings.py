"""Who met whom in a stored contest, and how it went. One pass over the legs gathers it all."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from bscore.tournament.storage.recordings import unpack_games
from bscore.tournament.storage.records import StoredContest
from bscore.tournament.storage.store import Store

#: Bots, each by its place in `Meetings.names`.
LineUp = tuple[int, ...]

#: The faults that end a process, and may first have kept the referee waiting.
_FATAL = "timeout", "crash", "memory"


class Sample(NamedTuple):
    """A recorded game."""

    seats: list[int]
    record: bytes


class Meetings:
    def __init__(self, contest: StoredContest, store: Store) -> None:
        self._store = store
        self.names = sorted(contest.bots)
        self.rules = contest.game_rules()
        self.seed = int(contest.seed)
        self.baselines = set(contest.baselines)
        self.leg_count = contest.legs
        #: The row's counts at tables with the column; on the diagonal, its counts in all.
        sums = np.zeros((5, len(self.names), len(self.names)), np.int64)
        self.games, self.wins, self.forfeits, self.calls, self.chances_to_call = sums
        #: The key and line-up of each bot's legs.
        self.legs: list[list[tuple[str, LineUp]]] = [[] for _ in self.names]
        #: The most games that one instance of a bot played.
        self.longest_table = 0
        #: The bots whose processes failed in every leg. It is slow to ask them anything.
        self.broken = set(self.names)
        numbers = {name: number for number, name in enumerate(self.names)}
        for key, leg in store.legs():
            line_up, games = tuple(numbers[name] for name in leg.bots), sum(leg.games)
            wins = map(sum, zip(*leg.wins, strict=True))
            self.longest_table = max(self.longest_table, *leg.games)
            for bot, played, won in zip(line_up, leg.players, wins, strict=True):
                calling = played.profile["calls"], played.profile["chances_to_call"]
                sums.T[line_up, bot] += games, won, played.forfeits, *calling
                self.legs[bot].append((key, line_up))
                if not any(played.faults[kind] for kind in _FATAL):
                    self.broken.discard(self.names[bot])

    def recorded(self, key: str, line_up: LineUp, most: int) -> Iterator[Sample]:
        for _, _, seating, record in islice(unpack_games(self._store.recordings(key)), most):
            yield Sample([line_up[player] for player in seating[: len(line_up)]], record)
