"""What recording, statistics and the report cost, and how true the intervals are.

`pytest -s` prints the figures.
"""

import os
import subprocess
import sys
from dataclasses import replace
from itertools import count

import pytest

from support.simulated import EQUALS, FIELDS, coverage, told_apart
from support.timing import best_of

pytestmark = pytest.mark.timeout(3600)

TOURNAMENTS = 2000
BSCORE = [sys.executable, "-c", "from bscore.tournament.cli import main; main()"]
LOWEST_RAISE = """
from bscore import CALL

def act(view):
    return CALL if len(view.history) > 3 else view.raises[0]
"""


def run(*args):
    """The CPU seconds of a command and its children, and the MB of the largest of them."""
    quiet = subprocess.DEVNULL
    with subprocess.Popen([*BSCORE, *map(str, args)], stdout=quiet, stderr=quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def field(folder, bots):
    """The start of a command for so many trivial bots, which make the overheads look worst."""
    (folder / "bots").mkdir()
    for number in range(bots):
        (folder / "bots" / f"bot{number}.py").write_text(LOWEST_RAISE)
    return "tournament", "--bots", folder / "bots", "--seed", 1


def record(benchmark, **figures):
    benchmark.extra_info.update(figures)
    print(f"\n{benchmark.name}:", ", ".join(f"{key} {value:.3g}" for key, value in figures.items()))


def test_default_recording_adds_at_most_a_tenth(benchmark, tmp_path):
    play = (*field(tmp_path, 2), "--rounds", 150_000, "--jobs", 1)
    folders = (tmp_path / str(number) for number in count())

    def timer(*flags):
        return lambda: run(*play, *flags, "--out", next(folders))[0]

    timers = timer("--record", 0), timer(), timer("--record", "all")
    none, default, everything = benchmark.pedantic(best_of, timers, {"slices": 5})
    record(benchmark, seconds=none, default=default / none, everything=everything / none)
    assert default / none <= 1.1


def test_recording_and_exporting_all_take_flat_memory(benchmark, tmp_path):
    play = (*field(tmp_path, 2), "--record", "all", "--jobs", 1)

    def peaks(rounds):
        out = tmp_path / str(rounds)
        return run(*play, "--rounds", rounds, "--out", out)[1], run("export", out)[1]

    playing, exporting = peaks(50_000)
    playing_more, exporting_more = benchmark.pedantic(peaks, [500_000])
    record(
        benchmark,
        playing=playing,
        playing_ten_times=playing_more,
        exporting=exporting,
        exporting_ten_times=exporting_more,
        bytes_a_game=(tmp_path / "500000" / "run.sqlite").stat().st_size / 500_000,
    )
    assert playing_more <= 1.2 * playing
    assert exporting_more <= 1.2 * exporting


def test_reporting_200_bots_takes_under_a_tenth_of_playing_them(benchmark, tmp_path):
    out = tmp_path / "run"
    whole, _ = run(*field(tmp_path, 200), "--rounds", 100, "--out", out)
    reporting, megabytes = benchmark.pedantic(run, ["report", out])
    record(benchmark, playing=whole - reporting, reporting=reporting, megabytes=megabytes)
    assert reporting < (whole - reporting) / 10


@pytest.mark.parametrize("name", FIELDS)
def test_coverage(benchmark, name):
    win_rates, ratings = benchmark.pedantic(coverage, [FIELDS[name], TOURNAMENTS])
    record(benchmark, win_rates=win_rates, ratings=ratings)
    assert 0.93 <= win_rates <= 0.97
    assert 0.93 <= ratings <= 0.97


@pytest.mark.parametrize(
    "units", [{"legs": 2}, {"legs": 1, "tables": 2, "table_luck": 0.1}], ids=["legs", "tables"]
)
def test_coverage_with_only_two_correlated(benchmark, units):
    heads_up = EQUALS["2 seats, legs correlated"]
    win_rates, ratings = benchmark.pedantic(coverage, [replace(heads_up, **units), TOURNAMENTS])
    record(benchmark, win_rates=win_rates, ratings=ratings)
    assert min(win_rates, ratings) >= 0.8


@pytest.mark.parametrize("name", EQUALS)
def test_identical_bots_told_apart(benchmark, name):
    share = benchmark.pedantic(told_apart, [EQUALS[name], TOURNAMENTS])
    record(benchmark, share=share)
    assert share <= 0.06  # 5%, and two standard errors
