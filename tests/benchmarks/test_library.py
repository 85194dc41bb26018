"""The library's speed, each call beside its reference."""

import os
import subprocess
import sys
import time

import numpy as np
import pytest

import bscore
from bscore import Bid, Cards, Deck, batch, bots, cheat, poker
from bscore.poker import View
from support import workloads
from support.timing import best_of, empty_call, timer

MILLION = 1_000_000


def compare(benchmark, measure, reference, slices=40):
    """How many times as long `measure` takes as `reference`."""
    timers = measure, reference
    seconds, reference_seconds = benchmark.pedantic(best_of, timers, {"slices": slices}, rounds=1)
    return seconds / reference_seconds


@pytest.fixture(scope="module")
def mixed():
    """A million bids from the whole ladder, and pools of 2 to 21 cards."""
    rng = np.random.default_rng(1)
    pools = np.concatenate([batch.deal(MILLION // 20, size, seed=size) for size in range(2, 22)])
    return {"bids": rng.integers(204, size=MILLION), "pools": rng.permutation(pools)}


@pytest.mark.parametrize(
    ("statement", "most"),
    [
        ("exists(bid, pool)", 1.75),
        ("bid < other", 1.2),
        ("best_bid(pool)", 1.6),
        ("chance(bid, hand, 5)", 2.85),
        ("view.safest_raise", 3.5),
        ("deck.deal([6, 6])", 10),
    ],
)
def test_single_calls_in_empty_calls(benchmark, figure, statement, most):
    names = {name: getattr(bscore, name) for name in ("exists", "best_bid", "chance")}
    names |= {
        "bid": Bid("full house kings"),
        "other": Bid("quad nines"),
        "hand": Cards("Kh 2c 7d"),
        "pool": Cards("Kh Kd 2c 7c 7d 9d 4s Ah"),
        "view": View(hand="Kh 2c 7d", sizes=[3, 5], history=[(1, "pair nines")]),
        "deck": Deck(seed=1),
    }
    # Both sides get slices of about the same length, or the longer would be interrupted more.
    calling = timer(statement, int(20_000 / most), **names)
    ratio = compare(benchmark, calling, empty_call(20_000), slices=200)
    figure(f"`{statement}`", ratio, "E", most=most)


def test_best_bid_beside_poker_evaluators(benchmark, figure):
    eval7, phevaluator = map(pytest.importorskip, ("eval7", "phevaluator"))
    pool = Cards("Kh Kd 2c 7c 7d 9d 4s")
    names = list(map(str, pool))
    numbers = [int(phevaluator.Card(name)) for name in names]
    timers = (
        timer("best(pool)", 10_000, best=bscore.best_bid, pool=pool),
        timer("best(pool)", 1000, best=eval7.evaluate, pool=list(map(eval7.Card, names))),
        timer("best(*pool)", 500, best=phevaluator.evaluate_cards, pool=numbers),
    )
    ours, *theirs = benchmark.pedantic(best_of, timers, {"slices": 100}, rounds=1)
    for name, least, seconds in zip(("eval7", "phevaluator"), (9, 19), theirs, strict=True):
        figure(f"{name} over `best_bid`, on seven cards", seconds / ours, "×", least=least)


def poker_in_progress():
    game = poker.Game(seed=1, hands=Deck(seed=1).deal([3, 4]))
    for bid in ("high ace", "pair nines", "pair kings"):
        game.play(bid)
    return game


def cheat_in_progress():
    """After 40 plays between house bots, with their calls."""
    game, player = cheat.Game(seed=1), bots.load("house:tipster", game="cheat")()
    for _ in range(40):
        game.play(player.act(game.view()))
        if callers := [seat for seat in game.challengers if player.challenge(game.view(seat))]:
            game.call(callers[0])
        elif game.challengers:
            game.accept()
    return type(game).from_view(game.view(), seed=1)


@pytest.mark.parametrize(
    ("name", "statement", "most"),
    [
        ("BS Poker", "game.copy()", 5.5),
        ("BS Poker", "Game.from_view(view, seed=1)", 19),
        ("Cheat", "game.copy()", 18),
        ("Cheat", "Game.from_view(view, seed=1)", 320),
    ],
)
def test_games_as_values_in_empty_calls(benchmark, figure, name, statement, most):
    game = poker_in_progress() if name == "BS Poker" else cheat_in_progress()
    calling = timer(statement, int(20_000 / most), Game=type(game), game=game, view=game.view())
    ratio = compare(benchmark, calling, empty_call(20_000), slices=200)
    figure(f"`{statement}` in {name}", ratio, "E", most=most)


def test_a_match_beside_the_tournament(benchmark, figure, tmp_path):
    games, module = 2 * 256 * 60, {}
    exec(workloads.RANDOM, module)
    folder = workloads.copies(tmp_path, workloads.RANDOM, 2)

    def match():
        began = time.process_time()
        bots.match([module["act"]] * 2, games=games, seed=1)
        return time.process_time() - began

    def tournament():
        return workloads.timed_run(tmp_path, folder, rounds=games)[1]

    ratio = compare(benchmark, tournament, match, slices=2)
    figure("A tournament's CPU over that of `bots.match`", ratio, "×", least=1.15)


def test_batch_exists_in_sums(benchmark, figure, mixed):
    judging = timer("batch.exists(bids, pools, threads=1)", 1, batch=batch, **mixed)
    ratio = compare(benchmark, judging, timer("pools.sum()", 5, **mixed), slices=200)
    figure("`batch.exists`, one thread, over NumPy's `sum` of the pools", ratio, "×", most=4.8)


def dealing(threads):
    timed = timer(f"batch.deal({MILLION}, 12, seed=1, threads={threads})", 1, batch=batch)
    return lambda: timed() / MILLION


def test_batch_deal_in_permuted_rows(benchmark, figure):
    rows, rng = np.tile(np.arange(52), (10_000, 1)), np.random.default_rng(1)
    permuting = timer("rng.permuted(rows, axis=1, out=rows)", 1, rng=rng, rows=rows)
    ratio = compare(benchmark, dealing(1), lambda: permuting() / len(rows))
    figure("A row of `permuted` over a `batch.deal` of 12, one thread", 1 / ratio, "×", least=28)


@pytest.mark.skipif(len(os.sched_getaffinity(0)) < 2, reason="needs two cores")
def test_batch_deal_on_one_thread_against_two(benchmark, figure):
    ratio = compare(benchmark, dealing(1), dealing(2), slices=100)
    figure("`batch.deal`, one thread over two", ratio, "×", least=1.6)


def test_import_in_imports_of_numpy(benchmark, figure):
    def importing(module):
        program = f"import time; t = time.time(); import {module}; print(time.time() - t)"
        return lambda: float(subprocess.check_output([sys.executable, "-I", "-c", program]))

    ratio = compare(benchmark, importing("bscore"), importing("numpy"), slices=15)
    figure("`import numpy` over `import bscore`", 1 / ratio, "×", least=29)
