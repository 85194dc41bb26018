"""What the champions cost a tournament."""

import time

import pytest

from bscore import bots, cheat, poker
from bscore.tournament.model.games import GAMES
from bscore.tournament.model.native import MAX_TABLES
from bscore.tournament.training import config_for
from support.timing import best_of, empty_call, timer
from support.workloads import watch


@pytest.mark.parametrize(
    ("game", "seats", "games_per_table", "most"),
    [("poker", 2, 10, 900), ("poker", 4, 2, 750), ("cheat", 4, 1, 600)],
)
def test_a_decision_in_a_full_leg(benchmark, figure, game, seats, games_per_table, most):
    """Self-play, so that BS Poker's larger net plays too, and no time is another bot's."""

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


@pytest.mark.parametrize(("game", "library", "most"), [("poker", poker, 50), ("cheat", cheat, 80)])
def test_a_call_with_one_row(benchmark, figure, game, library, most):
    """BS Poker's is shown no cards, so its larger net plays."""
    views = library.Views([library.Game(library.Rules(4), seed=1).view()])
    champion = config_for(GAMES[game]).bot.Bot()
    call = timer("act_batch(views)", 200, act_batch=champion.act_batch, views=views)
    (seconds,) = benchmark.pedantic(best_of, (call,), rounds=1)
    figure(
        f"The champion of {GAMES[game].title}, a call with one row", 1e6 * seconds, "µs", most=most
    )


@pytest.mark.parametrize(("game", "most"), [("poker", 6), ("cheat", 11)])
def test_the_house_bots_at_tables_of_four(benchmark, figure, tmp_path, game, most):
    contest = tmp_path, "--house", "--game", game, "--table-size", 4
    job = benchmark.pedantic(watch, contest, rounds=1)
    figure(f"The house bots of {GAMES[game].title} at four seats, CPU", job.cpu, "s", most=most)
