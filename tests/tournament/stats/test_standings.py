import json
import random
import tracemalloc

import choix
import numpy as np
import pytest
from scipy import stats

from bscore.tournament.stats import analyse, find_cycles
from bscore.tournament.stats.noise import critical_t
from bscore.tournament.stats.tally import LegSums
from support.simulated import Field, leg

ELO = 400 / np.log(10)


def standings(*legs, bots=None):
    bots = bots or sorted({bot for leg in legs for bot in leg.bots})
    return analyse(bots, legs).standings


def column(rows, key):
    return [row[key] for row in sorted(rows, key=lambda row: row["bot"])]


def cycles(*legs):
    return analyse(sorted({bot for leg in legs for bot in leg.bots}), legs).statistics["cycles"]


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_ratings_agree_with_choix(seats):
    field = Field((0, 40, 90, 200, 210, 380), seats=seats, tables=6, draws=0.1)
    legs = list(field.play(1))
    games = []
    for played in legs:
        lineup = [field.names.index(bot) for bot in played.bots]
        for winner, wins in zip(lineup, played.wins.sum(axis=0), strict=True):
            games += [(winner, [bot for bot in lineup if bot != winner])] * wins
    expected = 1500 + ELO * choix.ilsr_top1(len(field.names), games)
    assert column(standings(*legs), "rating") == pytest.approx(expected, abs=1.0)


def test_three_wins_to_one_is_191_points():
    first, second = standings(leg({"a": 45, "b": 15}, tables=256))
    assert first["rating"] - second["rating"] == pytest.approx(190.85, abs=0.05)
    assert first["rating"] + second["rating"] == pytest.approx(3000)


@pytest.mark.parametrize(("wins", "losses"), [(600, 400), (50, 0), (97, 3)])
def test_independent_games_get_wilsons_interval(wins, losses):
    first, _ = standings(leg({"a": wins, "b": losses}))
    expected = stats.binomtest(wins, wins + losses).proportion_ci(method="wilson")
    assert (first["win_rate_low"], first["win_rate_high"]) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize("risk", [0.05, 1e-7])
def test_critical_values_agree_with_scipy(risk):
    freedom = np.array([1, 1.7, 2, 6, 23.4, 1000, 1e8])
    assert critical_t(risk, 1 / freedom) == pytest.approx(stats.t.isf(risk / 2, freedom), rel=2e-3)


def test_no_order_of_legs_bots_or_seats_changes_a_digit():
    field = Field((0, 30, 60, 90, 120), seats=3, legs=3, table_luck=0.05, draws=0.1)
    legs = list(field.play(2))
    shuffled = [LegSums(leg.bots[::-1], leg.games, leg.wins[:, ::-1]) for leg in legs]
    random.Random(1).shuffle(shuffled)
    assert analyse(field.names[::-1], shuffled) == analyse(field.names, legs)


@pytest.mark.parametrize(
    "legs",
    [
        [],
        [leg({"a": 0, "b": 0})],
        [leg({"a": 1, "b": 0})],
        [leg({"a": 0, "b": 0}, draws=60, tables=3)],
        [leg({"a": 60, "b": 0}, tables=256)] * 70,
        [leg({"a": 60, "b": 0}, tables=9), leg({"c": 30, "d": 30})],
        [leg({a: 10**6, b: 0}, tables=2) for a, b in ("ab", "ac", "ad", "bc", "bd", "cd")],
        [leg({"a": 60, "b": 0, "c": 0, "d": 0}, tables=4)],
    ],
    ids=["none", "empty", "one game", "draws", "unbeaten", "islands", "pecking order", "four"],
)
@pytest.mark.filterwarnings("error")
def test_extreme_results_stay_finite(legs):
    analysis = analyse("abcd", legs)
    json.dumps([analysis.standings, analysis.statistics], allow_nan=False)
    assert column(analysis.standings, "bot") == list("abcd")
    for row in analysis.standings:
        assert 0 <= row["win_rate_low"] <= row["win_rate"] <= row["win_rate_high"] <= 1
        assert row["win_rate_low"] < row["win_rate_high"]
        assert row["rating_low"] < row["rating"] < row["rating_high"]


def test_a_bot_yet_to_play_comes_last_and_is_not_told_apart():
    rows = standings(leg({"b": 60, "c": 0}), bots="abc")
    assert [(row["bot"], row["ahead_of_next"]) for row in rows] == [
        ("b", True),
        ("c", False),
        ("a", False),
    ]


def test_equal_win_rates_share_a_rank():
    rows = standings(leg({"a": 40, "b": 20, "c": 20, "d": 10}))
    assert [row["rank"] for row in rows] == [1, 2, 2, 4]


@pytest.mark.parametrize(
    ("wins", "losses"), [(4, 0), (5, 0), (6, 0), (8, 2), (9, 1), (60, 40), (61, 39)]
)
def test_short_matches_are_called_as_the_exact_test_calls_them(wins, losses):
    first, _ = standings(leg({"a": wins, "b": losses}))
    assert first["ahead_of_next"] == (stats.binomtest(wins, wins + losses).pvalue < 0.05)


@pytest.mark.parametrize(
    "legs",
    [
        [LegSums(("a", "b"), np.array([60, 40]), np.array([[57, 3], [33, 7]]))],
        [leg({"a": 45, "b": 15}), leg({"a": 58, "c": 2}), leg({"b": 31, "c": 29})],
    ],
    ids=["two tables that differ", "three tables that fit no ratings"],
)
def test_a_rout_in_a_short_run_is_still_a_win(legs):
    assert standings(*legs)[0]["ahead_of_next"]


def test_a_bot_that_never_wins_does_not_blur_the_other_ratings():
    match = leg({"a": 35, "b": 25}, tables=100)
    routs = [leg({bot: 60, "broken": 0}, tables=100) for bot in "ab"]
    alone, beside = standings(match)[0], standings(match, *routs)[0]
    for key in ("rating", "rating_low", "rating_high"):
        assert beside[key] == pytest.approx(alone[key], abs=0.1)


@pytest.mark.parametrize(
    ("field", "unit"),
    [
        (Field((0, 0), tables=1), "game"),
        (Field((0, 0), tables=2), "table"),
        (Field((0, 0), legs=2), "leg"),
    ],
)
def test_the_method_names_the_largest_unit_compared(field, unit):
    method = analyse(field.names, field.play(1)).statistics["method"]
    assert method == f"cluster-robust by {unit}"


def test_a_cycle_is_found():
    pairs = [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")]
    pairs += [(bot, "dud") for bot in ("rock", "paper", "scissors")]
    legs = [leg({winner: 40, loser: 20}, tables=5) for winner, loser in pairs]
    assert cycles(*legs) == [["paper", "rock", "scissors"]]


def test_luck_makes_no_cycle():
    assert cycles(*Field((0,) * 60, tables=2).play(1)) == []


def test_a_cycle_may_be_longer_than_three():
    edges = np.zeros((6, 6), bool)
    edges[[0, 1, 3, 2, 4, 2], [1, 3, 2, 4, 1, 5]] = True
    assert find_cycles(edges) == [[1, 3, 2, 4]]


def test_memory_does_not_grow_with_the_legs():
    def peak(legs):
        field = Field((0, 50), legs=legs, tables=256)
        tracemalloc.start()
        analyse(field.names, field.play(1))
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    peak(1)  # Fills the caches.
    # The margin is for the interpreter's free lists. Keeping the legs would take megabytes.
    assert peak(500) < peak(10) + 200_000
