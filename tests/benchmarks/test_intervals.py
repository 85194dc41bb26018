"""How true the intervals are: for real bots in real tournaments, and for simulated counts."""

from dataclasses import replace

import pytest

from support import kinds
from support.kinds import KINDS
from support.simulated import EQUALS, FIELDS, coverage, told_apart, too_close

TOURNAMENTS = 2000
#: By the size of a field and of its tables: the tournaments to play, and their rounds.
SHAPES = {
    (2, 2): (150, 1000),
    (3, 2): (80, 1000),
    (6, 2): (120, 1000),
    (24, 2): (10, 300),
    (6, 4): (40, 1000),
    (24, 4): (10, 300),
}


@pytest.mark.scale
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("bots", "seats"), SHAPES)
def test_copies_of_a_real_bot(benchmark, figure, tmp_path, kind, bots, seats):
    runs, rounds = SHAPES[bots, seats]
    field = tmp_path, [KINDS[kind]] * bots, range(runs)
    ours, plain = benchmark.pedantic(
        kinds.intervals, field, {"rounds": rounds, "table_size": seats}
    )
    title = f"Coverage: {bots} bots at tables of {seats}, {kind}"
    figure(title, 100 * kinds.coverage(ours, 1 / seats), "%", least=92)
    figure("... with no allowance for state", 100 * kinds.coverage(plain, 1 / seats), "%")
    wider = kinds.width(ours) / kinds.width(plain)
    figure("... width over that", wider, "×", most=1.15 if kind == "stateless" else None)


@pytest.mark.scale
@pytest.mark.parametrize("kind", list(KINDS)[2:])
@pytest.mark.parametrize("seats", [2, 4])
def test_one_real_bot_with_state_among_five_without(benchmark, figure, tmp_path, kind, seats):
    """The mean of all the runs stands for the truth."""
    field = tmp_path, [KINDS[kind], *[KINDS["stateless"]] * 5], range(60)
    ours, plain = benchmark.pedantic(kinds.intervals, field, {"table_size": seats})
    truth, title = ours[0].mean(axis=0), f"Coverage at tables of {seats}: a bot that {kind}"
    figure(title, 100 * kinds.coverage(ours[..., 0], truth[0]), "%", least=92)
    figure("... five stateless", 100 * kinds.coverage(ours[..., 1:], truth[1:]), "%", least=92)
    figure("... with no allowance for state", 100 * kinds.coverage(plain[..., 1:], truth[1:]), "%")
    figure("... width over that", kinds.width(ours[..., 1:]) / kinds.width(plain[..., 1:]), "×")


@pytest.mark.parametrize(("wins", "most"), [(122, 11.5), (130, 5.8)])
def test_short_runs_are_steady(benchmark, figure, wins, most):
    share = benchmark.pedantic(too_close, [wins, TOURNAMENTS])
    figure(f"{wins} wins of 200 called too close", 100 * share, "%", most=most)


@pytest.mark.scale
@pytest.mark.parametrize("name", FIELDS)
def test_coverage(benchmark, figure, name):
    win_rates, ratings = benchmark.pedantic(coverage, [FIELDS[name], TOURNAMENTS])
    figure(f"Coverage of win rates: {name}", 100 * win_rates, "%", least=93, most=97)
    figure(f"Coverage of ratings: {name}", 100 * ratings, "%", least=93, most=97)


@pytest.mark.scale
@pytest.mark.parametrize(
    "units", [{"legs": 2}, *({"legs": 1, "tables": n, "table_luck": 0.1} for n in (2, 4))], ids=str
)
def test_coverage_with_few_correlated(benchmark, figure, units):
    field = EQUALS["2 seats, legs correlated"]
    win_rates, ratings = benchmark.pedantic(coverage, [replace(field, **units), TOURNAMENTS])
    figure(f"Coverage with {units}", 100 * min(win_rates, ratings), "%", least=92)


@pytest.mark.scale
@pytest.mark.parametrize("name", EQUALS)
def test_identical_bots_told_apart(benchmark, figure, name):
    share = benchmark.pedantic(told_apart, [EQUALS[name], TOURNAMENTS])
    # 5%, and two standard errors.
    figure(f"Identical bots told apart: {name}", 100 * share, "%", most=6)
