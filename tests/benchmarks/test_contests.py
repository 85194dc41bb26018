"""Whole contests: the main job, a class's short matches, and the legs of a bot with PyTorch."""

import random
import subprocess
import sys

import numpy as np
import pytest

from bscore.tournament.model import native
from bscore.tournament.worker.generators import GENERATORS
from support.contests import doing, write
from support.timing import best_of, empty_call, timer
from support.workloads import (
    a_class,
    cpu_of_all_processes,
    decisions,
    open_spiel_timer,
    thresholds,
    timed_run,
    watch,
)

TORCH = doing("pass", setup="import torch\ntorch.nn.Linear(64, 64)(torch.zeros(64))")


def test_the_main_job(benchmark, figure, tmp_path):
    job = benchmark.pedantic(watch, (tmp_path, "--house", "--rounds", 100_000), rounds=1)
    cores = job.results["timing"]["jobs"]
    figure("The main job, six bots at 100,000 rounds", job.seconds, "s")
    figure("... CPU", job.cpu, "s", most=65)
    figure("... cores busy", 100 * job.cpu / job.seconds / cores, "%", least=85)
    figure("... largest process", job.megabytes, "MB", most=85)


@pytest.mark.parametrize(
    ("field", "rounds", "seats", "most"),
    [
        (thresholds, 100, 2, 3.1),
        (thresholds, 1000, 2, 0.67),
        (a_class, 100, 2, 5.8),
        (a_class, 1000, 2, 2.6),
        (a_class, 100, 4, 2.5),
    ],
)
def test_a_class_of_24_beside_open_spiel(benchmark, figure, tmp_path, field, rounds, seats, most):
    contest, jobs = ("--bots", field(tmp_path, 24), "--rounds", rounds, "--table-size", seats), []

    def a_decision():
        jobs.append(job := watch(tmp_path, *contest))
        return job.cpu / decisions(job.results)

    timers = a_decision, open_spiel_timer(random.choice)
    ours, theirs = benchmark.pedantic(best_of, timers, {"slices": 3}, rounds=1)
    kind = "simple bots" if field is thresholds else "bots with habits"
    title = f"24 {kind}, {rounds:,} rounds at tables of {seats}"
    matches = len(jobs[0].results["matches"])
    figure(f"{title}: a match", 1000 * min(job.cpu for job in jobs) / matches, "ms")
    figure("... a decision", 1e6 * ours, "µs")
    figure("... over one of OpenSpiel's random bots", ours / theirs, "×", most=most)


def test_going_from_one_leg_to_another(benchmark, figure):
    """In the worst case: each leg has three modules, and has drawn from both generators."""
    modules = {}
    switch = native.Switch(modules, lambda: None)
    for name in ("__main__", "bot", "helper"):
        switch.add_entry(modules, name)
    for name, module in (("random", random), ("numpy.random", np.random)):
        state = GENERATORS[name].locate(module)
        for block in state.blocks:
            switch.add_block(block)
        for owner, key in state.entries:
            switch.add_entry(owner, key, owner[key])
    for slot in range(24):
        switch.prepare(slot, None)
        switch.enter(slot)
        modules.update(__main__=slot, bot=slot, helper=slot)
    names = {"enter": switch.enter, "draw": random.random, "draw_too": np.random.random}
    drawing = "for slot in range(24): draw(); draw_too()"
    timers = timer(f"{drawing}; enter(slot)", 50, **names), timer(drawing, 50, **names)
    swapping, staying, empty = benchmark.pedantic(best_of, (*timers, empty_call()), rounds=1)
    figure("Swapping a leg's modules and generators", 1e9 * (swapping - staying) / 24, "ns")
    figure("... in empty calls", (swapping - staying) / 24 / empty, "E", most=22)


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
        "... over each further leg of a bot that uses it", 100 * once / (many - few), "×", least=23
    )
