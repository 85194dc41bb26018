"""The sequential test, against published values, SciPy and simulation."""

import itertools

import numpy as np
import pytest
from scipy import optimize, stats

from bscore.tournament.stats.sprt import Evidence, Sprt, Verdict, misfit, score_interval, weigh
from support.authors import made_up_batches, verdict_shares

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
def test_it_stops_when_only_one_outcome_occurs(points, verdict):
    batches = itertools.repeat([[points] * 60] * 6, 100)
    found, evidence = weigh(batches, Sprt(), fewest=8, legs_vary=True)
    assert (found, evidence.games) == (verdict, 5760)
    low, high = evidence.interval()
    assert low <= points / 4 <= high
    assert 0 < high - low < 0.01


@pytest.mark.parametrize("swings", [{}, {"table_swing": 0.2}], ids=["independent", "learning"])
def test_it_keeps_its_error_rates(swings):
    # Wide bounds keep it quick. The benchmarks measure the rates at the usual ones.
    sprt = Sprt(elo1=30, alpha=0.1, beta=0.1)
    equal = verdict_shares(sprt, 0, runs=100, **swings)
    assert max(equal[Verdict.A], equal[Verdict.B]) <= 0.1
    assert verdict_shares(sprt, 30, runs=100, **swings)[Verdict.A] >= 0.9


def test_a_negative_bound_asks_only_whether_a_is_no_worse():
    sprt = Sprt(elo0=-30, elo1=0)
    assert verdict_shares(sprt, 0, runs=40)[Verdict.NO_WORSE] >= 0.95
    assert verdict_shares(sprt, 100, runs=5) == {Verdict.NO_WORSE: 1}
    assert verdict_shares(sprt, -30, runs=40)[Verdict.WORSE] >= 0.95


@pytest.mark.parametrize(
    ("swings", "expected"),
    [({}, 1), ({"table_swing": 0.2}, 17.4), ({"leg_swing": 0.05}, 21.2)],
)
def test_pairs_that_move_together_count_for_less(swings, expected):
    # With a swing s shared by n pairs, it is (1 + (2n - 1) 4s^2) / (1 + 4s^2).
    evidence = Evidence()
    for batch in itertools.islice(made_up_batches(np.random.default_rng(1), 0, **swings), 600):
        evidence.add(batch)
    assert evidence.design_effect() == pytest.approx(expected, rel=0.15)
