"""What a leg costs the two processes that a cluster has only one of."""

import time
from contextlib import ExitStack

import psutil
import pytest

from bscore.tournament import run
from bscore.tournament.commands import tournament
from support.cluster import Cluster
from support.contests import PLAIN
from support.workloads import copies


@pytest.mark.parametrize(
    ("rounds", "fields", "most"), [(100, (20, 60), 1.6), (8 * 256 * 60, (3, 9), 2.9)]
)
def test_a_leg_on_a_cluster(benchmark, figure, tmp_path, monkeypatch, rounds, fields, most):
    """The cost of one more leg, as the difference between a large run and a small one."""
    in_play, run_missing_legs = [], tournament.run_missing_legs

    def timed(*arguments):
        before = time.process_time()
        run_missing_legs(*arguments)
        in_play.append(time.process_time() - before)

    monkeypatch.setattr(tournament, "run_missing_legs", timed)
    with ExitStack() as stack:
        cluster = Cluster(tmp_path, stack)
        workers = [cluster.add_worker(name) for name in ("first", "second")]
        cluster.client.wait_for_workers(len(workers))

        def clocks():
            # A worker's bots count as its children's once the run has ended.
            scheduler, *players = (
                sum(psutil.Process(process.pid).cpu_times()[:4])
                for process in (cluster.scheduler, *workers)
            )
            return time.monotonic(), time.process_time(), scheduler, sum(players)

        def spent(since):
            return [after - before for after, before in zip(clocks(), since, strict=True)]

        def play(bots):
            field, before = copies(tmp_path, PLAIN, bots), clocks()
            out = tmp_path / f"run{bots}"
            results = run(field, rounds=rounds, seed=1, cluster=cluster.address, out=out)
            return results["legs"]["played"], *spent(before)

        play(2)  # The first run pays for imports.
        small, large = benchmark.pedantic(lambda: list(map(play, fields)), rounds=1)
        before = clocks()
        time.sleep(3)
        rest, _, scheduler_at_rest, _ = spent(before)
    legs, wall, organiser, scheduler, worker = (
        more - less for more, less in zip(large, small, strict=True)
    )
    heartbeats = wall * scheduler_at_rest / rest
    title = f"A leg of {min(rounds, 256 * 60):,} games on a cluster"
    figure(f"{title}: the organiser", 1000 * organiser / legs, "ms", most=most)
    figure("... while the legs are played", 1000 * (in_play[-1] - in_play[-2]) / legs, "ms")
    figure("... the scheduler", 1000 * scheduler / legs, "ms")
    figure("... less what it uses at rest", 1000 * (scheduler - heartbeats) / legs, "ms", most=1)
    figure("... the worker", 1000 * worker / legs, "ms")
