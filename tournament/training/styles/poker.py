"""Opponents for the BS Poker champion."""

from collections import defaultdict
from random import Random

from bscore import CALL, Bid, Call, exists
from bscore._solver import Player, Team, shipped
from bscore.house import bluffer, chaos, honest, odds, reader
from bscore.poker import Showdown, View
from bscore.tournament.model.loaded import LoadedBot
from bscore.tournament.training.styles.medley import medley_of


class Stylist:
    """Plays the odds, with its own trust in bids, nerve, taste for bluffs and way of raising."""

    def __init__(self, rng: Random) -> None:
        self.trust = rng.choice([0, rng.random(), rng.random()])
        self.patience = rng.uniform(-0.2, 0.3)
        self.nerve = rng.uniform(0.2, 1)
        self.bluffs = rng.choice([0, 0, rng.uniform(0, 0.7)])
        self.follows = rng.choice([0, rng.random()])
        self.pounces_below = rng.choice([0, 0.02, rng.uniform(0, 0.2)])
        self.pick = rng.choice([min, max, rng.choice, None])

    def belief(self, view: View, bid: Bid) -> float:
        return float(view.chance(bid) ** (1 - 0.75 * self.trust))

    def act(self, view: View) -> Bid | Call:
        standing, bid, luck = view.bid, view.safest_raise, view.rng.random
        if bid is None:
            return CALL
        if standing is not None:
            if view.chance(bid) + self.patience < 1 - self.belief(view, standing):
                return CALL
            same_rank = view.raises[11:12]
            if luck() < self.follows and same_rank and self.belief(view, same_rank[0]) > 0.4:
                return same_rank[0]
        if luck() < self.bluffs:
            return view.rng.choice(view.likely_raises(0.15)[:24] or [bid])
        return self.pick(view.likely_raises(self.nerve) or [bid]) if self.pick else bid

    def challenge(self, view: View) -> bool:
        return view.bid is not None and self.belief(view, view.bid) < self.pounces_below


#: A kind of move, and how often it has won and been tried.
_Record = defaultdict[tuple[object, ...], list[float]]


class Tallier:
    """Makes the kind of move that has won most often, at all the tables that share its record."""

    def __init__(self, record: _Record) -> None:
        self.record = record
        self.raised: list[list[float]] = []
        self.faced: list[tuple[list[float], Bid]] = []

    def act(self, view: View) -> Bid | Call:
        chances, standing, unknown = view.chances(), view.bid, view.unknown
        best: tuple[float, Bid | Call, list[float]] = 0, CALL, [0, 1]
        for bid in view.likely_raises(0.03)[:36]:
            rung, rank = divmod(int(bid), 12)
            follows = standing is not None and int(standing) % 12 == rank
            tally = self.record[unknown, rung, int(chances[bid] * 8), follows]
            if (hope := tally[0] / tally[1] + tally[1] ** -0.5) >= best[0]:
                best = hope, bid, tally
        _, move, tally = best
        if standing is not None:
            calls = self.record[unknown, int(standing) // 12, int(chances[standing] * 16)]
            self.faced.append((calls, standing))
            if calls[0] / calls[1] > tally[0] / tally[1]:
                return CALL
        self.raised.append(tally)
        return move

    def observe(self, showdown: Showdown) -> None:
        outcomes = [(tally, not exists(bid, showdown.pool)) for tally, bid in self.faced]
        outcomes += [(tally, showdown.loser != showdown.seat) for tally in self.raised]
        for tally, won in outcomes:
            tally[0] += won
            tally[1] += 1
        self.raised, self.faced = [], []


def medley(rng: Random) -> LoadedBot:
    """At each table a house bot or a stylist."""
    house = [lambda: bluffer, lambda: chaos, lambda: honest, lambda: odds, reader.Bot, reader.Bot]
    return medley_of([*house, *[lambda: Stylist(rng)] * 12], rng)


def talliers() -> LoadedBot:
    record: _Record = defaultdict(lambda: [1.0, 2.0])
    return LoadedBot(lambda: Tallier(record), ("observe",))


def solved() -> LoadedBot:
    """The solver's player."""
    team = Team(shipped())
    return LoadedBot(lambda: Player(team), ("challenge", "observe"))
