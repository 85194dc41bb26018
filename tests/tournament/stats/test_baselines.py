"""Baselines, gauntlets and copies in the statistics."""

import json

import numpy as np
import pytest

from bscore.tournament.stats import analyse
from bscore.tournament.stats.tally import LegSums
from support.simulated import Field, leg

RATING = ("rating", "rating_low", "rating_high")


def analysed(legs, baselines):
    return analyse([bot for leg in legs for bot in leg.bots], legs, baselines)


def rows(legs, baselines):
    return {row["bot"]: row for row in analysed(legs, baselines).standings}


def copies(bot, wins, baseline, each):
    return LegSums(
        (baseline, bot, baseline),
        np.array([wins + sum(each)]),
        np.array([[each[0], wins, each[1]]]),
    )


def test_ranks_and_neighbours_pass_over_baselines():
    table = leg({"top": 500, "a": 230, "mid": 215, "b": 200, "c": 10})
    standings = analysed([table], ["top", "mid"]).standings
    assert [(row["bot"], row["rank"], row["ahead_of_next"]) for row in standings] == [
        ("top", None, False),
        ("a", 1, False),
        ("mid", None, False),
        ("b", 2, True),
        ("c", 3, False),
    ]


def test_baselines_move_the_scale_and_change_no_gap_between_ratings():
    field = Field((0, 200, 50, 300, 420, 430))
    legs = list(field.play(1))
    free, anchored = rows(legs, ()), rows(legs, field.names[:2])
    shifts = [anchored[bot]["rating"] - free[bot]["rating"] for bot in field.names]
    assert shifts == pytest.approx([shifts[0]] * 6, abs=0.02)
    assert sum(anchored[bot]["rating"] for bot in field.names[:2]) == pytest.approx(3000)


def test_no_entrant_changes_which_baselines_fix_the_scale():
    before = [leg({"odds": 60, "chaos": 0}, tables=9), leg({"a": 30, "odds": 30}, tables=9)]
    weakling = [leg({"w": 30, "chaos": 30}, tables=9), leg({"w": 0, "odds": 60}, tables=9)]
    for legs in (before, before + weakling):
        assert rows(legs, ["odds", "chaos"])["odds"]["rating"] == 1500


@pytest.mark.parametrize("seats", [2, 4])
def test_ratings_against_baselines_are_on_the_elo_scale(seats):
    field = Field((0, 200, 50, 300, 420), seats, tables=256, games=600, anchors=2)
    found = rows(list(field.play(1)), field.baselines)
    assert [found[bot]["rating"] for bot in field.names] == pytest.approx(field.ratings(), abs=4)


def test_a_baseline_that_never_wins_does_not_blur_the_scale():
    pairs = [{"odds": 60, "chaos": 0}, {"a": 60, "chaos": 0}, {"a": 45, "odds": 15}]
    found = rows([leg(pair, tables=100) for pair in pairs], ["odds", "chaos"])
    assert [found["odds"][key] for key in RATING] == [1500] * 3
    assert [found["a"][key] for key in RATING] == pytest.approx([1691, 1681, 1701], abs=1)


def test_copies_count_a_game_for_each_seat():
    found = rows([copies("a", 200, "x", (190, 210)), copies("b", 400, "x", (110, 90))], ["x"])
    assert [(found[bot]["games"], found[bot]["wins"]) for bot in "abx"] == [
        (600, 200),
        (600, 400),
        (2400, 600),
    ]
    assert [found[bot]["rating"] for bot in "abx"] == pytest.approx([1500, 1741, 1500], abs=1)


def test_a_fair_share_against_copies_is_no_defeat():
    ring = [copies("a", 200, "x", (200, 200)), copies("b", 20, "a", (290, 290))]
    assert analysed([*ring, copies("x", 20, "b", (290, 290))], ()).statistics["cycles"] == []
    ring[0] = copies("a", 150, "x", (225, 225))
    assert analysed([*ring, copies("x", 20, "b", (290, 290))], ()).statistics["cycles"] != []


def test_the_unbeaten_bot_is_an_entrant_that_need_not_beat_the_baselines():
    pairs = [{"u": 35, "a": 25}, {"u": 35, "b": 25}, {"a": 60, "b": 0}]
    pairs += [{"x": 50, bot: 10} for bot in "uab"]
    legs = [leg(pair, tables=20) for pair in pairs]
    assert analysed(legs, ["x"]).statistics["unbeaten"] == "u"
    assert analysed(legs, ()).statistics["unbeaten"] is None


@pytest.mark.parametrize(
    "legs",
    [[], [leg({"a": 3, "b": 1})], [leg({"x": 60, "y": 0})], [leg({"a": 0, "x": 0}, draws=9)]],
    ids=["none", "no baseline yet", "only baselines", "draws"],
)
@pytest.mark.filterwarnings("error")
def test_an_unfinished_run_stays_finite(legs):
    standings = analyse("abxy", legs, ["x", "y"]).standings
    json.dumps(standings, allow_nan=False)
    assert all(row["rating_high"] - row["rating_low"] > 1000 for row in standings if row["rank"])
