"""What recording and the pages cost."""

import os
import subprocess
import time
from itertools import count

import pytest

from bscore.tournament.commands.feedback import write_feedback
from bscore.tournament.games import poker
from bscore.tournament.report.files import publish
from bscore.tournament.report.samples import sample_games
from bscore.tournament.store.folder import RunFolder
from support.contests import BSCORE
from support.timing import best_of
from support.workloads import ONE_BID, copies


def run(*args):
    """The CPU seconds of a command and its children, and the MB of the largest of them."""
    quiet = subprocess.DEVNULL
    with subprocess.Popen([BSCORE, *map(str, args)], stdout=quiet, stderr=quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def heads_up(folder):
    """The start of a command for two trivial bots, which make the overheads look worst."""
    return "tournament", "--bots", copies(folder, ONE_BID, 2), "--seed", 1


def test_default_recording_adds_little(benchmark, figure, tmp_path):
    play = (*heads_up(tmp_path), "--rounds", 100_000, "--jobs", 1)
    folders = (tmp_path / str(number) for number in count())

    def timer(*flags):
        return lambda: run(*play, *flags, "--out", next(folders))[0]

    timers = timer("--record", 0), timer(), timer("--record", "all")
    none, default, everything = benchmark.pedantic(best_of, timers, {"slices": 3})
    figure("Default recording over `--record 0`", default / none, "×", most=1.35)
    figure("`--record all` over `--record 0`", everything / none, "×")


@pytest.mark.scale
def test_recording_and_exporting_all_take_flat_memory(benchmark, figure, tmp_path):
    play = (*heads_up(tmp_path), "--record", "all", "--jobs", 1)

    def peaks(rounds):
        out = tmp_path / str(rounds)
        return run(*play, "--rounds", rounds, "--out", out)[1], run("export", out)[1]

    playing, exporting = peaks(50_000)
    playing_more, exporting_more = benchmark.pedantic(peaks, [500_000])
    figure("`--record all`, ten times the games: memory", playing_more / playing, "×", most=1.2)
    figure("`export`, ten times the games: memory", exporting_more / exporting, "×", most=1.2)


def cpu(work, *args):
    began = time.process_time()
    work(*args)
    return time.process_time() - began


@pytest.mark.timeout(900)
@pytest.mark.parametrize("bots", [40, pytest.param(200, marks=pytest.mark.scale)])
def test_the_pages_of_a_big_field(benchmark, figure, tmp_path, bots):
    out = tmp_path / "run"
    run("tournament", "--bots", copies(tmp_path, ONE_BID, bots), "--rounds", 5, "--out", out)
    with RunFolder.read(out) as folder:
        results = folder.results()
        timers = lambda: cpu(folder.results), lambda: cpu(sample_games, folder, results, poker)
        adding_up, sampling = benchmark.pedantic(best_of, timers, {"slices": 3})
        publishing = cpu(publish, folder, results, poker)
        feedback = cpu(write_feedback, folder, results, tmp_path / "pages")
    legs = f"{results['legs']['played']:,} legs"
    figure(f"Choosing sample games over adding up, {legs}", sampling / adding_up, "×", most=0.27)
    figure(f"Writing the page and the CSV files, {legs}", publishing, "s")
    figure(f"A feedback page, {bots} entrants", 1000 * feedback / bots, "ms")
