"""What short calls and commands cost, each beside the least that it could."""

import runpy
import subprocess
import sys
import time

from bscore import bots
from support.contests import BSCORE, PLAIN, write
from support.timing import best_of, timer
from support.workloads import a_class


def command(*words, cwd=None):
    """A timer of a whole command, by the clock."""

    def measure():
        began = time.perf_counter()
        subprocess.run(list(map(str, words)), cwd=cwd, capture_output=True, check=True)
        return time.perf_counter() - began

    return measure


def test_a_short_match_by_paths(benchmark, figure, tmp_path):
    paths = [write(tmp_path / name, {"bot.py": PLAIN}) for name in "ab"]
    functions = [runpy.run_path(path / "bot.py")["act"] for path in paths]
    timers = [
        timer("match(entries, games=120, seed=1)", 3, match=bots.match, entries=entries)
        for entries in (paths, functions)
    ]
    by_paths, by_functions = benchmark.pedantic(best_of, timers, rounds=1)
    figure("`bots.match` of 120 games between two folders", by_paths * 1e3, "ms")
    figure("... over the same between functions", by_paths / by_functions, "×", most=3.5)


def test_short_commands(benchmark, figure, tmp_path):
    duel = "--bots", "house:odds", "--bots", "house:honest", "--rounds", 10
    timers = (
        command(BSCORE, "--help"),
        command(sys.executable, "-c", "import click"),
        command(BSCORE, "tournament", *duel, cwd=tmp_path),
        command(sys.executable, "-c", "import click, jinja2, msgspec, numpy, rich.console"),
    )
    usage, click, contest, packages = benchmark.pedantic(best_of, timers, {"slices": 5}, rounds=1)
    figure("`bscore --help`", usage * 1e3, "ms")
    figure("... over importing click", usage / click, "×", most=1.9)
    figure("A tournament of ten games", contest * 1e3, "ms")
    figure("... over importing its packages", contest / packages, "×", most=3)


def test_a_class_is_checked_and_its_league_is_run_again(benchmark, figure, tmp_path):
    entries = a_class(tmp_path / "class", 37)
    league = command(
        BSCORE, "tournament", "--bots", entries, "--rounds", 100, "--out", tmp_path / "run"
    )
    first = league()
    timers = league, command(BSCORE, "check", entries)
    again, check = benchmark.pedantic(best_of, timers, {"slices": 2}, rounds=1)
    figure("A league of 37 with nothing changed", again, "s")
    figure("... over its first run", again / first, "×", most=0.15)
    figure("`check` of those 37", check, "s")
    figure("... over that first run", check / first, "×", most=1)
