"""What the champion costs a tournament."""

import runpy
import time
from pathlib import Path

import pytest

import bscore
from bscore.poker import Game, Rules
from support.timing import best_of, empty_call, timer

BOT = str(Path(bscore.__file__).parent / "house" / "champion" / "bot.py")


def self_play(champion, seats, games):
    """The views and showdowns that seat 0 gets."""
    bots, views, showdowns = [champion() for _ in range(seats)], [], []
    for seed in range(games):
        game = Game(Rules(seats), seed=seed, opener=seed % seats)
        while not game.over:
            views += [game.view()] * (game.turn == 0)
            if showdown := game.play(bots[game.turn].act(game.view())):
                showdowns += [showdown] * bool(showdown.hands[0])
                for bot in bots:
                    bot.observe(showdown)
    return views, showdowns


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_a_decision_takes_at_most_100_e(benchmark, figure, seats):
    champion = runpy.run_path(BOT)["Bot"]
    views, showdowns = self_play(champion, seats, games=600 // seats)
    bot = champion()
    statement = "for view in views: bot.act(view)\nfor end in showdowns: bot.observe(end)"
    play = timer(statement, 1, bot=bot, views=views, showdowns=showdowns)
    seconds, e = benchmark.pedantic(best_of, (play, empty_call()), rounds=1)
    figure(f"The champion at {seats} seats, a decision", seconds / len(views) / e, "E", most=100)


def test_it_loads_in_under_50_ms(benchmark, figure):
    def load():
        began = time.process_time()
        runpy.run_path(BOT)
        return time.process_time() - began

    figure("Loading the champion", 1000 * benchmark.pedantic(load, rounds=1), "ms", most=50)
