"""The main job, and how time, memory and descriptors grow with a contest."""

import json
import subprocess
import time
from contextlib import suppress
from typing import NamedTuple

import psutil

from bscore.tournament.commands.tournament.contest import Contest
from bscore.tournament.commands.tournament.runner import screened
from bscore.tournament.execution.executor import play_all
from bscore.tournament.execution.isolation.launcher import host_command
from bscore.tournament.settings.config import gather_settings
from support import workloads
from support.contests import BSCORE, PLAIN, cli
from support.timing import best_of
from support.workloads import copies, cpu_of_all_processes


class Watched(NamedTuple):
    results: dict
    seconds: float
    cpu: float
    #: Of any one process.
    megabytes: float
    descriptors: int


def watch(folder, *arguments):
    """Run `bscore tournament`, looking at its processes five times a second."""
    began, cpu = time.monotonic(), cpu_of_all_processes()
    memory = descriptors = 0
    with (folder / "out.json").open("w+") as output:
        command = [BSCORE, "tournament", "--seed", "1", "--json", *map(str, arguments)]
        runner = subprocess.Popen(command, cwd=folder, stdout=output, stderr=subprocess.DEVNULL)
        watcher_cpu = time.process_time()
        while runner.poll() is None:
            with suppress(psutil.Error, OSError, IndexError, subprocess.TimeoutExpired):
                parent = psutil.Process(runner.pid)
                descriptors = max(descriptors, parent.num_fds())
                for process in (parent, *parent.children(recursive=True)):
                    memory = max(memory, process.memory_info().rss)
                runner.wait(0.2)
        seconds = time.monotonic() - began
        cpu = cpu_of_all_processes() - cpu - (time.process_time() - watcher_cpu)
        output.seek(0)
        return Watched(json.load(output), seconds, cpu, memory / 1e6, descriptors)


def test_the_main_job(benchmark, figure, tmp_path):
    job = benchmark.pedantic(watch, (tmp_path, "--house", "--rounds", 100_000), rounds=1)
    cores = job.results["timing"]["jobs"]
    figure("The main job, six bots at 100,000 rounds", job.seconds, "s", most=60)
    figure("... cores busy", 100 * job.cpu / job.seconds / cores, "%", least=90)
    figure("... largest process", job.megabytes, "MB", most=150)


def test_ten_times_the_rounds(benchmark, figure, tmp_path):
    bots = copies(tmp_path, PLAIN, 2)
    small, large = benchmark.pedantic(
        lambda: [watch(tmp_path, "--bots", bots, "--rounds", n) for n in (100_000, 1_000_000)],
        rounds=1,
    )
    figure("1,000,000 rounds over 100,000: time", large.seconds / small.seconds, "×", most=11)
    figure("... largest process at 100,000", small.megabytes, "MB", most=150)
    figure("... and at 1,000,000", large.megabytes, "MB", most=150)


def test_a_field_of_200(benchmark, figure, tmp_path):
    def field(bots):
        return watch(tmp_path, "--bots", copies(tmp_path, PLAIN, bots), "--rounds", 100)

    small, middle, large = benchmark.pedantic(lambda: [field(n) for n in (20, 64, 200)], rounds=1)
    per_match = [run.seconds / len(run.results["matches"]) for run in (small, middle, large)]
    figure("200 bots at 100 rounds", large.seconds, "s")
    figure("... time a match, over 20 bots", per_match[2] / per_match[0], "×", most=1)
    figure(
        "... open descriptors, over 20 bots", large.descriptors / small.descriptors, "×", most=1.1
    )
    figure(
        "... ten times the matches (64 bots to 200): time",
        10 * per_match[2] / per_match[1],
        "×",
        most=11,
    )
    figure("... largest process with 64 bots", middle.megabytes, "MB")
    figure("... and with 200", large.megabytes, "MB", most=150)
    before = cpu_of_all_processes()
    assert cli("report", large.results["timing"]["folder"], cwd=tmp_path).returncode == 0
    reporting = cpu_of_all_processes() - before
    figure("... its standings and report", 100 * reporting / large.cpu, "% of play", most=10)


def test_limits_sandbox_and_store_together(benchmark, figure, tmp_path, monkeypatch):
    """The main job's legs, against the same legs unconfined, unwatched and thrown away."""
    rounds = 256 * 60
    unconfine = "import bscore.tournament.host.confinement as c; c.confine = lambda setup: {};"

    def unconfined(*arguments):
        command = host_command(*arguments)
        command[command.index("-c") + 1] = unconfine + command[command.index("-c") + 1]
        return command

    def bare():
        before = cpu_of_all_processes()
        with monkeypatch.context() as patch:
            patch.setattr("bscore.tournament.execution.isolation.forking.host_command", unconfined)
            patch.setattr(
                "bscore.tournament.execution.isolation.process.tick_for", lambda limits: 3600.0
            )
            settings = gather_settings({"house": True, "rounds": rounds, "seed": 1})
            with screened(settings) as session:
                contest = Contest(settings, session.entrants, ())
                legs = ((slot, contest.leg(slot)) for slot in contest.schedule)
                for _ in play_all(session.venue, legs):
                    pass
        return cpu_of_all_processes() - before

    def whole():
        return workloads.timed_run(tmp_path, None, house=True, rounds=rounds)[1]

    without, with_all = benchmark.pedantic(best_of, (bare, whole), {"slices": 3}, rounds=1)
    figure(
        "The main job over one without limits, sandbox or store", with_all / without, "×", most=1.15
    )


def test_the_fixed_cost_of_a_leg(benchmark, figure, tmp_path):
    bots = copies(tmp_path, workloads.ONE_BID, 40)
    results, cpu = benchmark.pedantic(
        workloads.timed_run, (tmp_path, bots), {"rounds": 1}, rounds=1
    )
    figure("The CPU of a one-game leg", 1000 * cpu / results["legs"]["played"], "ms", most=30)
