"""Gathers each benchmark's figure, and ends the run with them as a table."""

import os
import platform
from pathlib import Path

import pytest

from support.timing import best_of, empty_call

ROWS = []
MISSES = pytest.StashKey()


@pytest.fixture
def figure(benchmark, request):
    """Notes a figure. To show a slip, a ratio's bound is within a third of what it measures."""
    misses = request.node.stash[MISSES] = []

    def note(work, value, unit, *, most=None, least=None):
        met = (most is None or value <= most) and (least is None or value >= least)
        limits = (("≥", least), ("≤", most))
        bound = ", ".join(f"{sign} {limit:g}" for sign, limit in limits if limit is not None)
        shown = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
        ROWS.append(f"| {work} | {shown} {unit} | {bound}{'' if met else ', FAILED'} |")
        benchmark.extra_info[work] = value
        misses.extend([] if met else [f"{work}: {shown} {unit}, wanted {bound}"])

    return note


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A benchmark notes all its figures first, and then fails if any has passed its bound."""
    yield
    assert not item.stash.get(MISSES, [])


def pytest_terminal_summary(terminalreporter):
    if not ROWS:
        return
    cpuinfo = Path("/proc/cpuinfo")
    lines = cpuinfo.read_text().splitlines() if cpuinfo.exists() else []
    models = (line.partition(": ")[2] for line in lines if line.startswith("model name"))
    [empty] = best_of(empty_call())
    terminalreporter.section("ratios")
    for line in (
        f"{next(models, platform.machine())}, {os.cpu_count()} cores, {platform.system()}, "
        f"Python {platform.python_version()}; E = {empty * 1e9:.0f} ns.",
        "Timers that are compared take turns, and each gives its best slice. The runner's figures",
        "count the CPU of every process, with default isolation, limits, store and recording.",
        "OpenSpiel plays Liar's Dice: the nearest game, and not the same one.",
        "",
        "| Work | Measured | Bound |",
        "|---|---|---|",
        *ROWS,
    ):
        terminalreporter.write_line(line)
