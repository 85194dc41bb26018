"""Uncounted legs make the intervals of bots with state honest, and change nothing else."""

from collections import Counter

import pytest

from bscore.tournament.engine.local import LocalExecutor
from bscore.tournament.engine.repeats import plan_repeats
from bscore.tournament.schedule import Gauntlet, Length, RoundRobin
from bscore.tournament.store.folder import RunFolder
from support import kinds
from support.authors import bscore
from support.contests import PLAIN, doing, log_of, play, untimed
from support.kinds import KINDS

STYLISH, STATELESS = KINDS["draws a style"], KINDS["stateless"]


def repeats(out):
    with RunFolder.read(out) as folder:
        return {tuple(leg.bots): leg.repeats for _, leg in folder.store.legs() if leg.repeats}


def test_two_copies_that_draw_a_style_are_not_told_apart(tmp_path):
    ours, plain = kinds.intervals(tmp_path, [STYLISH] * 2, range(10), rounds=480)
    assert kinds.coverage(ours, 0.5) >= 0.9 and kinds.coverage(plain, 0.5) <= 0.5


def test_a_bot_without_state_keeps_its_interval_and_costs_no_repeat(tmp_path):
    ours, plain = kinds.standings(tmp_path, [STATELESS] * 3, 1, rounds=120)
    assert [{key: row[key] for key in plain[0]} for row in ours] == plain


def test_repeats_count_for_nothing_and_leave_no_trace(tmp_path):
    files = {"a.py": STYLISH + "\nprint('loaded')", "b.py": PLAIN}
    results = play(tmp_path, files, rounds=60, record="all")
    assert len(repeats(tmp_path / "run")["a", "b"]) == 5
    assert [row["games"] for row in results["standings"]] == [60, 60]
    assert (results["legs"]["played"], results["timing"]["legs_played"]) == (1, 1)
    assert log_of(tmp_path, "a").count("loaded") == 1
    assert len(bscore(f"export '{tmp_path / 'run'}'").stdout.splitlines()) == 60


def test_a_resumed_run_has_the_repeats_of_a_fresh_one_and_plays_none_twice(tmp_path, monkeypatch):
    play(tmp_path, {"a.py": STYLISH, "b.py": PLAIN})
    resumed = play(tmp_path, {"c.py": STYLISH, "d.py": STATELESS})
    fresh = play(tmp_path, out=tmp_path / "fresh", jobs=2)
    assert untimed(resumed) == untimed(fresh)
    assert repeats(tmp_path / "run") == repeats(tmp_path / "fresh")

    counts, playing = [], LocalExecutor.play

    def counting(executor, legs, **options):
        counts.append(options.get("count", 0))
        return playing(executor, legs, **options)

    monkeypatch.setattr(LocalExecutor, "play", counting)
    assert (untimed(play(tmp_path)), set(counts)) == (untimed(fresh), {0})


@pytest.mark.parametrize(("rounds", "repeated"), [(6, True), (7, False)])
def test_a_bot_that_learns_at_a_table_is_repeated_if_it_has_few(tmp_path, rounds, repeated):
    play(tmp_path, bots=["house:reader", "house:odds"], rounds=rounds, games_per_table=1)
    assert bool(repeats(tmp_path / "run")) == repeated


def test_so_is_a_bot_whose_process_fails_now_and_then(tmp_path):
    crash = doing("if view.rng.random() < 0.003: os._exit(1)", setup="import os")
    results = play(tmp_path, {"a.py": crash, "b.py": PLAIN}, rounds=120)
    assert all(row["wins"] for row in results["standings"])
    assert len(repeats(tmp_path / "run")["a", "b"]) == 5


def test_no_repeat_is_spent_on_a_rout_if_another_match_can_show_more(tmp_path):
    play(
        tmp_path,
        {"a.py": STYLISH},
        baseline=["house:odds", "house:chaos"],
        gauntlet=True,
        rounds=60,
    )
    assert {bots: len(wins) for bots, wins in repeats(tmp_path / "run").items()} == {
        ("a", "odds"): 5
    }


def test_one_that_only_ever_fails_is_not(tmp_path):
    results = play(
        tmp_path, {"a.py": STYLISH + "\nact = lambda view: os._exit(1)\nimport os", "b.py": PLAIN}
    )
    assert (repeats(tmp_path / "run"), results["statistics"]["unmeasured"]) == ({}, [])


def test_where_repeats_would_cost_too_much_nothing_is_claimed(tmp_path):
    first = play(tmp_path, {"ann.py": STYLISH, "bob.py": PLAIN}, rounds=5000)
    assert (repeats(tmp_path / "run"), first["statistics"]["unmeasured"]) == ({}, ["ann"])
    assert all(row["win_rate_high"] - row["win_rate_low"] > 0.8 for row in first["standings"])
    shown = " ".join(bscore(f"report '{tmp_path / 'run'}' --pseudonyms").stdout.split())
    assert "The games cannot tell how much the results of " in shown
    page = (tmp_path / "run/public/report.html").read_text()
    assert "The games cannot tell" in page and "results of ann" not in page
    final = f"--from '{tmp_path / 'run'}' --top 1 --bots house:odds --out '{tmp_path / 'final'}'"
    assert "could not separate" in bscore(f"tournament {final} --rounds 1").stderr


def repeated_legs(schedule, varying):
    plan = plan_repeats(schedule.each_match(), varying)
    games = sum(tables.games * times for tables, times in plan.items())
    return games, Counter(b for tables, n in plan.items() for b in [*set(tables.match.bots)] * n)


@pytest.mark.parametrize(("bots", "seats"), [(24, 2), (24, 4), (100, 2)])
def test_a_whole_class_with_state_is_measured_for_a_quarter_more(bots, seats):
    names = [f"{number:03}" for number in range(bots)]
    schedule = RoundRobin(names, seats, 1000, 60)
    games, legs = repeated_legs(schedule, names)
    assert games <= schedule.games / 4 and min(legs[name] for name in names) >= 5


def test_a_match_of_many_legs_needs_no_repeat():
    assert repeated_legs(RoundRobin("ab", 2, 100_000, 60), "ab") == (0, {})


def test_a_baseline_is_measured_before_the_entrants():
    names = [f"{number:02}" for number in range(24)]
    games, legs = repeated_legs(Gauntlet(names, ["z"], 2, Length(4000, 60)), [*names, "z"])
    assert (games, legs["z"]) == (24_000, 6)
