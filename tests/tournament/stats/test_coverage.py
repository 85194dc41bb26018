"""Intervals against a known truth. The benchmarks repeat this with many more tournaments."""

from dataclasses import replace

import pytest

from bscore.tournament.stats import analyse
from support.simulated import EQUALS, FIELDS, Field, coverage, leg, told_apart, too_close

TOURNAMENTS = 150


@pytest.mark.parametrize("name", FIELDS)
def test_intervals_cover_the_truth(name):
    win_rates, ratings = coverage(FIELDS[name], TOURNAMENTS)
    assert 0.91 <= win_rates <= 0.985
    assert 0.91 <= ratings <= 0.985


@pytest.mark.parametrize("name", EQUALS)
def test_identical_bots_are_seldom_told_apart(name):
    assert told_apart(EQUALS[name], TOURNAMENTS) <= 0.086  # 5%, and two standard errors


def test_a_small_real_difference_is_found():
    assert told_apart(Field((0, 15), tables=256), 20) == 1


@pytest.mark.parametrize("repeats", [True, False])
@pytest.mark.parametrize(("bots", "seats"), [(2, 2), (3, 2), (6, 2), (6, 4)])
def test_luck_that_lasts_a_leg_is_allowed_for_in_one_leg(bots, seats, repeats):
    field = Field((0,) * bots, seats, leg_luck=0.02, repeats=repeats)
    assert min(coverage(field, 60)) >= 0.92
    assert max(coverage(replace(field, repeats=False, is_screened=False), 20)) < 0.7


def test_luck_that_lasts_a_leg_makes_no_cycle():
    def cycles(field):
        runs = (analyse(field.names, field.play(seed), (), field.varying) for seed in range(20))
        return sum(bool(run.statistics["cycles"]) for run in runs)

    field = Field((0,) * 6, leg_luck=0.1)
    assert cycles(field) <= 1 and cycles(replace(field, is_screened=False)) > 10


def test_where_the_games_cannot_tell_they_say_so_and_separate_nobody():
    legs = [leg({"a": 50, "b": 10}, tables=17)]
    analysis = analyse("ab", legs, varying="b")
    first = analysis.standings[0]
    assert (analysis.statistics["unmeasured"], first["ahead_of_next"]) == (["b"], False)
    assert first["win_rate_high"] - first["win_rate_low"] > 0.8


@pytest.mark.parametrize(("wins", "most"), [(122, 0.12), (130, 0.07)])
def test_the_score_decides_a_short_run_more_than_how_it_fell_among_tables(wins, most):
    assert too_close(wins, 200) <= most


@pytest.mark.parametrize(
    "field",
    [
        *(Field((0, 0), tables=tables, table_luck=0.1) for tables in (2, 4)),
        Field((0, 0), legs=2, tables=30, leg_luck=0.01),
    ],
    ids=["2 tables", "4 tables", "2 legs"],
)
def test_a_few_correlated_units_keep_their_coverage(field):
    assert min(coverage(field, 200)) >= 0.92
