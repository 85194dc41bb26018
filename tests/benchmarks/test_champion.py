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
def test_a_decision_takes_at_most_100_e(benchmark, seats):
    champion = runpy.run_path(BOT)["Bot"]
    views, showdowns = self_play(champion, seats, games=600 // seats)
    bot = champion()
    statement = "for view in views: bot.act(view)\nfor end in showdowns: bot.observe(end)"
    play = timer(statement, 1, bot=bot, views=views, showdowns=showdowns)
    seconds, e = best_of(play, empty_call())
    benchmark.extra_info["E"] = cost = seconds / len(views) / e
    print(f"{seats} seats: {cost:.0f} E a decision, observing included")
    benchmark.pedantic(play, rounds=5)
    assert cost <= 100


def test_it_loads_in_under_50_ms(benchmark):
    def load():
        began = time.process_time()
        runpy.run_path(BOT)
        return time.process_time() - began

    seconds = load()
    print(f"loading: {1000 * seconds:.0f} ms")
    benchmark.pedantic(load, rounds=5)
    assert seconds < 0.05
