"""Whole contests: the main job, a class's short matches, and the legs of a bot with PyTorch."""

import subprocess
import sys

import pytest

from support.contests import doing, write
from support.workloads import cpu_of_all_processes, decisions, thresholds, timed_run, watch

TORCH = doing("pass", setup="import torch\ntorch.nn.Linear(64, 64)(torch.zeros(64))")


def test_the_main_job(benchmark, figure, tmp_path):
    job = benchmark.pedantic(watch, (tmp_path, "--house", "--rounds", 100_000), rounds=1)
    cores = job.results["timing"]["jobs"]
    figure("The main job, six bots at 100,000 rounds", job.seconds, "s")
    figure("... CPU", job.cpu, "s", most=170)
    figure("... cores busy", 100 * job.cpu / job.seconds / cores, "%", least=85)
    figure("... largest process", job.megabytes, "MB", most=150)


@pytest.mark.parametrize(("rounds", "seats"), [(1, 2), (100, 2), (100, 4), (1000, 2)])
def test_a_class_of_24(benchmark, figure, tmp_path, rounds, seats):
    contest = "--bots", thresholds(tmp_path, 24), "--rounds", rounds, "--table-size", seats
    job = benchmark.pedantic(watch, (tmp_path, *contest), rounds=1)
    title = f"24 bots with --rounds {rounds} at tables of {seats}"
    figure(f"{title}: a match", 1000 * job.cpu / len(job.results["matches"]), "ms")
    figure("... a decision", 1e6 * job.cpu / decisions(job.results), "µs")


def test_each_further_leg_of_a_torch_bot(benchmark, figure, tmp_path):
    def cpu_with(rivals):
        field = write(thresholds(tmp_path, rivals), {"net.py": TORCH})
        return timed_run(
            tmp_path, field, rounds=1, jobs=1, baseline=field / "net.py", gauntlet=True
        )[1]

    def importing():
        before = cpu_of_all_processes()
        subprocess.run([sys.executable, "-c", "import torch, os; os._exit(0)"], check=True)
        return cpu_of_all_processes() - before

    once = min(importing(), importing())
    few, many = benchmark.pedantic(lambda: [cpu_with(5), cpu_with(105)], rounds=1)
    figure("Importing PyTorch", once, "s")
    figure(
        "... over each further leg of a bot that uses it", 100 * once / (many - few), "×", least=20
    )
