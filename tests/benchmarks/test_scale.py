"""How time, memory and descriptors grow with a contest."""

import pytest

from support.contests import cli
from support.workloads import cpu_of_all_processes, thresholds, watch

pytestmark = pytest.mark.scale


def test_ten_times_the_rounds(benchmark, figure, tmp_path):
    bots = thresholds(tmp_path, 2)
    small, large = benchmark.pedantic(
        lambda: [watch(tmp_path, "--bots", bots, "--rounds", n) for n in (100_000, 1_000_000)],
        rounds=1,
    )
    figure("1,000,000 rounds over 100,000: CPU", large.cpu / small.cpu, "×", most=8)
    figure("... largest process", large.megabytes / small.megabytes, "×", most=1.2)


def test_a_field_of_300(benchmark, figure, tmp_path):
    def field(bots):
        return watch(tmp_path, "--bots", thresholds(tmp_path, bots), "--rounds", 100, adds_up=True)

    # With 96 bots, two jobs keep as many processes as they ever do.
    _, full, large = runs = benchmark.pedantic(lambda: list(map(field, (20, 96, 300))), rounds=1)
    few, more, many = (run.cpu / len(run.results["matches"]) for run in runs)
    figure("300 bots at 100 rounds: a match", 1000 * many, "ms")
    figure("... over a match of 20 bots", many / few, "×", most=1.1)
    figure("... over a match of 96 bots", many / more, "×")
    figure("... descriptors, over 96 bots", large.descriptors / full.descriptors, "×", most=1.3)
    figure("... largest process", large.megabytes, "MB", most=200)
    figure("... all processes together", large.all_megabytes, "MB", most=1500)
    before = cpu_of_all_processes()
    assert cli("report", large.results["timing"]["folder"], cwd=tmp_path).returncode == 0
    reporting = cpu_of_all_processes() - before
    figure("... its standings and report", 100 * reporting / large.cpu, "% of the run", most=1.5)
