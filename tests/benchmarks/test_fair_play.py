"""What the review of fair play costs, what it finds, and how often it flags honest bots."""

import random
import time
from contextlib import suppress

import psutil
import pytest

from bscore.tournament.commands import tournament
from bscore.tournament.commands.tournament import contest as contests
from support.contests import play
from support.rings import RINGS, favours, honest, house_in_disguise, ring
from support.workloads import cpu_of_all_processes

TABLES = [("poker", 2), ("poker", 4), ("poker", 6), ("cheat", 4), ("cheat", 6)]
ASKING = []


def cpu_so_far():
    """With that of the live workers and fork servers, and without that of asking them."""
    seconds, began = cpu_of_all_processes() - sum(ASKING), time.process_time()
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])
    ASKING.append(time.process_time() - began)
    return seconds


@pytest.fixture
def added(monkeypatch, tmp_path):
    """Plays a contest, and gives the per cent that flags and history added to its CPU time."""
    spent = []

    def timed(work):
        def measured(*arguments):
            before, result = cpu_so_far(), work(*arguments)
            spent.append(cpu_so_far() - before)
            return result

        return measured

    for name in ("review", "carry_history_over", "record_edition"):
        user = contests if name == "carry_history_over" else tournament
        monkeypatch.setattr(user, name, timed(getattr(user, name)))

    def contest(files, **settings):
        before = cpu_so_far()
        play(tmp_path, files, **settings)
        return 100 * sum(spent) / (cpu_so_far() - before - sum(spent))

    return contest


@pytest.mark.timeout(900)
@pytest.mark.parametrize("rounds", [1000, pytest.param(100_000, marks=pytest.mark.scale)])
def test_the_house_bots(benchmark, figure, added, rounds):
    share = benchmark.pedantic(added, [{}], {"bots": None, "house": True, "rounds": rounds})
    figure(f"Flags and history, the house bots at {rounds:,} rounds", share, "%", most=0.55)


@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    ("bots", "rounds", "most"),
    [(24, 1, 1.55), (24, 100, 11), pytest.param(100, 100, 6.1, marks=pytest.mark.scale)],
)
def test_a_class(benchmark, figure, added, bots, rounds, most):
    share = benchmark.pedantic(added, [honest(1, bots)], {"rounds": rounds})
    figure(f"Flags and history, {bots} bots at --rounds {rounds}", share, "%", most=most)


@pytest.mark.scale
@pytest.mark.timeout(900)
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_rings_are_flagged(benchmark, figure, tmp_path, game, seats):
    def flagged(seed, kind):
        field = ring(kind, game) | honest(seed, 4, game)
        settings = {"game": game, "table_size": seats, "rounds": 100, "seed": seed}
        return favours(play(tmp_path / kind, field, **settings))

    found = benchmark.pedantic(lambda: [flagged(*each) for each in enumerate(RINGS[game])])
    helpers = [(helper, "leader") in flags for flags in found for helper in ("helper1", "helper2")]
    share = 100 * sum(helpers) / len(helpers)
    # With four others to call a lie, a helper's silence changes too little to be seen.
    least = 50 if (game, seats) == ("cheat", 6) else 90
    figure(f"Helpers flagged of {len(helpers)}, {game} at {seats}", share, "%", least=least)


@pytest.mark.scale
@pytest.mark.timeout(1800)
def test_honest_fields_are_not(benchmark, figure, tmp_path):
    def is_flagged(seed):
        game, seats = TABLES[seed % len(TABLES)]
        house = random.Random(seed).sample(sorted(house_in_disguise(game).items()), 3)
        field = honest(seed, 7 if seats == 2 else 4, game) | dict(house)
        settings = {"game": game, "table_size": seats, "rounds": 100, "seed": seed}
        return bool(favours(play(tmp_path / str(seed), field, **settings)))

    flagged = benchmark.pedantic(lambda: list(map(is_flagged, range(100, 140))))
    figure("Honest fields with a favours flag, of 40", 100 * sum(flagged) / 40, "%", most=5)
