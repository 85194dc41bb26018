"""The sequential test, against published values, SciPy and simulation."""

import itertools

import numpy as np
import pytest
from scipy import optimize, stats

from bscore.tournament.model.hooks import Scope
from bscore.tournament.stats.sprt import Evidence, Sprt, Verdict, misfit, score_interval, weigh
from support.authors import made_up_batches, made_up_comparisons, scope_of, verdict_shares

pytestmark = pytest.mark.usefixtures("empty_folder")


def test_published_values():
    sprt = Sprt(elo0=0.5, elo1=2.5)
    assert sprt.llr([223, 9863, 21279, 10037, 246]) == pytest.approx(-3.07, abs=0.005)
    assert (sprt.lower, sprt.upper) == pytest.approx((-2.944, 2.944), abs=0.0005)


def test_each_risk_sets_its_own_bound():
    sprt = Sprt(alpha=0.01, beta=0.2)
    assert np.exp([sprt.lower, sprt.upper]) == pytest.approx([0.2 / 0.99, 80])


@pytest.mark.parametrize(
    "counts", [[3, 5, 9, 4, 2], [0, 0, 7, 0, 0], [0, 0, 5, 0, 9], [6, 0, 0, 0, 0]]
)
@pytest.mark.parametrize("mean", [0.3, 0.5, 0.8])
def test_the_misfit_is_that_of_the_likeliest_distribution(counts, mean):
    counts = np.array(counts)
    seen = counts > 0
    best = optimize.minimize(
        lambda chances: counts[seen] @ np.log(counts[seen] / counts.sum() / chances[seen]),
        np.full(5, 0.2),
        bounds=[(1e-9, 1)] * 5,
        constraints=optimize.LinearConstraint(
            [[1] * 5, np.linspace(0, 1, 5)], [1, mean], [1, mean]
        ),
    )
    assert misfit(counts, mean) == pytest.approx(best.fun, abs=1e-4)


def test_a_large_samples_interval_is_the_usual_one():
    usual = stats.binomtest(6000, 10_000).proportion_ci(method="wilson")
    assert score_interval([4000, 0, 0, 0, 6000], 1.96) == pytest.approx(usual, abs=1e-4)


@pytest.mark.parametrize(
    ("points", "verdict"), [(0, Verdict.B), (2, Verdict.LEVEL), (3, Verdict.A), (4, Verdict.A)]
)
@pytest.mark.parametrize(("scope", "legs"), [(Scope.GAME, 1), (Scope.TABLE, 1), (Scope.LEG, 3)])
def test_it_stops_as_soon_as_it_may_when_only_one_outcome_occurs(points, verdict, scope, legs):
    batches = itertools.repeat([[[points] * 60] * 17], 100)
    found, evidence = weigh(batches, Sprt(), scope)
    assert (found, evidence.games) == (verdict, legs * 2040)
    low, high = evidence.interval()
    assert low <= points / 4 <= high
    assert 0 < high - low < 0.01


@pytest.mark.parametrize("swings", [{}, {"table_swing": 0.2}, {"leg_swing": 0.1}], ids=str)
def test_it_keeps_its_error_rates_and_its_interval_holds(swings):
    # Wide bounds keep it quick. The benchmarks measure the rates at the usual ones.
    sprt = Sprt(elo1=30, alpha=0.1, beta=0.1)
    equal, _, held = made_up_comparisons(sprt, 0, runs=100, **swings)
    assert held >= 0.92
    assert max(equal[Verdict.A], equal[Verdict.B]) <= 0.1
    assert verdict_shares(sprt, 30, runs=100, **swings)[Verdict.A] >= 0.9


def test_a_bot_that_wins_or_loses_each_leg_by_a_coin_is_seldom_named():
    shares = verdict_shares(Sprt(elo1=200), 0, runs=200, leg_swing=0.45)
    assert max(shares[Verdict.A], shares[Verdict.B]) <= 0.05


def test_opponents_that_differ_are_no_noise():
    batch = [[[points] * 60] * 17 for points in (4, 4, 1)]
    found, evidence = weigh(itertools.repeat(batch, 100), Sprt(), Scope.LEG, samples=1)
    assert (found, evidence.games) == (Verdict.A, 2 * 3 * 2040)


def test_a_negative_bound_asks_only_whether_a_is_no_worse():
    sprt = Sprt(elo0=-30, elo1=0)
    assert verdict_shares(sprt, 0, runs=40)[Verdict.NO_WORSE] >= 0.95
    assert verdict_shares(sprt, 100, runs=5) == {Verdict.NO_WORSE: 1}
    assert verdict_shares(sprt, -30, runs=40)[Verdict.WORSE] >= 0.95


@pytest.mark.parametrize(
    ("swings", "expected"),
    [({}, 1), ({"table_swing": 0.2}, 17.4), ({"leg_swing": 0.05}, 1.15 * 11.2)],
)
def test_pairs_that_move_together_count_for_less(swings, expected):
    # With a swing s shared by n pairs, it is (1 + (2n - 1) 4s^2) / (1 + 4s^2). The two legs of a
    # mirror swing apart, which gives 1 + 4s^2 (n - 1), and the test adds a margin.
    evidence = Evidence(Sprt(), scope_of(swings), samples=2)
    for batch in itertools.islice(made_up_batches(np.random.default_rng(1), 0, **swings), 600):
        evidence.add(batch)
    assert evidence.design_effect() == pytest.approx(expected, rel=0.15)
