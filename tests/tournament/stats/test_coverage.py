"""Intervals against a known truth. The benchmarks repeat this with many more tournaments."""

from dataclasses import replace

import pytest

from support.simulated import EQUALS, FIELDS, Field, coverage, told_apart, too_close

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


def test_luck_that_lasts_a_leg_is_invisible_in_one_leg():
    """The limit that the docs state, and proof that the simulated luck is enough to matter."""
    win_rates, _ = coverage(replace(FIELDS["legs correlated"], legs=1), 30)
    assert win_rates < 0.7


@pytest.mark.parametrize(("wins", "most"), [(122, 0.12), (130, 0.07)])
def test_the_score_decides_a_short_run_more_than_how_it_fell_among_tables(wins, most):
    assert too_close(wins, 200) <= most


def test_a_few_correlated_tables_keep_their_coverage():
    assert min(coverage(Field((0, 0), tables=4, table_luck=0.1), 400)) >= 0.9
