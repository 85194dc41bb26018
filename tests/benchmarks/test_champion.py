"""What the champions cost a tournament."""

import time

import pytest

from bscore import bots
from bscore.tournament.model.games import GAMES
from bscore.tournament.model.native import MAX_TABLES
from support.timing import best_of, empty_call


@pytest.mark.parametrize(
    ("game", "seats", "games_per_table", "most"),
    [("poker", 2, 10, 2450), ("poker", 4, 2, 2750), ("cheat", 4, 1, 1750)],
)
def test_a_decision_in_a_full_leg(benchmark, figure, game, seats, games_per_table, most):
    """Self-play, so that both of BS Poker's nets play, and no time is another bot's."""

    class Counted(bots.load("house:champion", game=game)):
        decisions = 0

        def act_batch(self, views):
            Counted.decisions += len(views)
            return super().act_batch(views)

        def challenge_batch(self, views):
            Counted.decisions += len(views)
            return super().challenge_batch(views)

    def play():
        Counted.decisions, began = 0, time.process_time()
        length = {"games": (MAX_TABLES - 16) * games_per_table, "games_per_table": games_per_table}
        bots.match([Counted] * seats, GAMES[game].rules(seats), seed=1, **length)
        return (time.process_time() - began) / Counted.decisions

    seconds, e = benchmark.pedantic(best_of, (play, empty_call()), {"slices": 3}, rounds=1)
    work = f"The champion of {GAMES[game].title} at {seats} seats, a decision"
    figure(work, seconds / e, "E", most=most)
