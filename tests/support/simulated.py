"""Tournaments whose truth is known, as the sums that the statistics read."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, permutations, product

import numpy as np

from bscore.tournament.engine.repeats import plan_repeats
from bscore.tournament.model.hooks import Scope
from bscore.tournament.model.native import MAX_TABLES
from bscore.tournament.schedule import Match
from bscore.tournament.stats import analyse
from bscore.tournament.stats.noise import legs_vary
from bscore.tournament.stats.tally import LegSums


@dataclass(frozen=True)
class Field:
    """Bots that win by the Luce model, with luck that lasts a whole table or a whole leg.

    A `*_luck` is the correlation that it puts between two games. It never moves a mean, because
    the chances are drawn from a Dirichlet distribution around the true ones.
    """

    elo: tuple[float, ...]
    seats: int = 2
    legs: int = 1
    tables: int = 10
    games: int = 60
    table_luck: float = 0.0
    leg_luck: float = 0.0
    draws: float = 0.0
    #: How many of the first bots are baselines.
    anchors: int = 0
    #: Whether each other bot meets only copies of each baseline.
    gauntlet: bool = False
    #: Whether the legs that a tournament would repeat are repeated.
    repeats: bool = True
    #: Whether the statistics are told whose luck lasts.
    is_screened: bool = True

    @property
    def baselines(self):
        return self.names[: self.anchors]

    @cached_property
    def names(self):
        return [f"bot{number:04}" for number in range(len(self.elo))]

    @property
    def lineups(self):
        if self.gauntlet:
            pairs = [*product(range(self.anchors, len(self.elo)), range(self.anchors))]
            pairs += permutations(range(self.anchors), 2)
            return [[bot, *[baseline] * (self.seats - 1)] for bot, baseline in pairs]
        return [list(lineup) for lineup in combinations(range(len(self.elo)), self.seats)]

    @cached_property
    def varying(self):
        """As screening would find them."""
        scope = Scope.LEG if self.leg_luck else Scope.TABLE if self.table_luck else Scope.GAME
        matches = sum(len(self.elo) - 1 in lineup for lineup in self.lineups)
        return (
            self.names
            if self.is_screened and legs_vary(scope, matches * self.legs * self.tables)
            else []
        )

    @cached_property
    def repeated(self):
        """The repeats of each line-up. A full leg of one game a table stands for each leg."""
        size = MAX_TABLES * self.legs
        matches = [Match(tuple(self.names[bot] for bot in up), size, 1) for up in self.lineups]
        plan = plan_repeats(matches, self.varying if self.repeats else ())
        return Counter({tables.match.bots: times for tables, times in plan.items()})

    def chances(self, lineup):
        strengths = 10 ** (np.array([self.elo[bot] for bot in lineup]) / 400)
        return strengths / strengths.sum()

    def win_rates(self):
        total, matches = np.zeros((2, len(self.elo)))
        for lineup in self.lineups:
            np.add.at(total, lineup, self.chances(lineup) * (1 - self.draws))
            np.add.at(matches, lineup, 1)
        return total / matches

    def ratings(self):
        return 1500 + np.array(self.elo) - np.mean(self.elo[: self.anchors or None])

    def play(self, seed):
        rng = np.random.default_rng(seed)
        for lineup in self.lineups:
            first = self._leg(rng, lineup)
            repeats = [self._leg(rng, lineup) for _ in range(self.repeated[first.bots])]
            yield replace(first, repeats=[leg.wins.sum(axis=0) for leg in repeats])
            yield from (self._leg(rng, lineup) for _ in range(1, self.legs))

    def _leg(self, rng, lineup):
        chances = _swayed(rng, self.chances(lineup), self.leg_luck)
        chances = _swayed(rng, np.tile(chances, (self.tables, 1)), self.table_luck)
        games = np.full(self.tables, self.games)
        wins = rng.multinomial(rng.binomial(games, 1 - self.draws), chances)
        return LegSums(tuple(self.names[bot] for bot in lineup), games, wins)


_SPREAD = (0, 50, 100, 150, 300)
FIELDS = {
    "independent games": Field(_SPREAD),
    "tables correlated": Field(_SPREAD, table_luck=0.1),
    "one table a match": Field(_SPREAD, tables=1, table_luck=0.1, is_screened=False),
    "legs correlated": Field(_SPREAD[:3], legs=7, tables=30, table_luck=0.02, leg_luck=0.01),
    "tables of 4, draws": Field(_SPREAD, 4, legs=3, table_luck=0.05, leg_luck=0.02, draws=0.2),
    "two baselines": Field(_SPREAD, table_luck=0.1, anchors=2),
    "two baselines, tables of 4": Field(_SPREAD, 4, table_luck=0.05, draws=0.2, anchors=2),
    "a gauntlet of copies": Field((0, *_SPREAD), 4, table_luck=0.05, anchors=2, gauntlet=True),
}
EQUALS = {
    "2 seats": Field((0, 0), tables=100),
    "2 seats, tables correlated": Field((0, 0), tables=100, table_luck=0.1),
    "2 seats, legs correlated": Field((0, 0), legs=7, tables=30, leg_luck=0.01),
    "5 seats": Field((0,) * 5, 5, tables=100),
    "5 seats, both correlated": Field((0,) * 5, 5, legs=7, table_luck=0.1, leg_luck=0.01),
}


def coverage(field, tournaments):
    """The shares of the win rates' and of the ratings' intervals that hold the truth."""
    truths = {"win_rate": field.win_rates(), "rating": field.ratings()}
    names = field.names
    hits = [
        [
            row[f"{key}_low"] <= truth[names.index(row["bot"])] <= row[f"{key}_high"]
            for key, truth in truths.items()
        ]
        for seed in range(tournaments)
        for row in _standings(field, seed)
    ]
    return np.mean(hits, axis=0).tolist()


def told_apart(field, tournaments):
    """The share of tournaments in which any bot is called ahead of its neighbour."""
    results = (_standings(field, seed) for seed in range(tournaments))
    return sum(any(row["ahead_of_next"] for row in rows) for rows in results) / tournaments


def too_close(wins, tournaments):
    """How often so many wins in 200 independent games, at four tables, are no clear lead."""
    games, rng = np.array([60, 60, 60, 20]), np.random.default_rng(1)

    def clear(won):
        legs = [LegSums(("a", "b"), games, np.column_stack((won, games - won)))]
        return analyse("ab", legs).standings[0]["ahead_of_next"]

    return 1 - np.mean(
        [clear(w) for w in rng.multivariate_hypergeometric(games, wins, tournaments)]
    )


def _standings(field, seed):
    return analyse(field.names, field.play(seed), field.baselines, field.varying).standings


def leg(scores, *, draws=0, tables=1):
    """A leg of identical tables, from each bot's wins at one."""
    wins = np.tile(list(scores.values()), (tables, 1))
    return LegSums(tuple(scores), wins.sum(axis=1) + draws, wins)


def _swayed(rng, chances, correlation):
    if not correlation:
        return chances
    shares = rng.gamma(chances * (1 / correlation - 1))
    return shares / shares.sum(axis=-1, keepdims=True)
