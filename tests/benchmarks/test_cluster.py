"""What a leg costs the two processes that a cluster has only one of."""

import time
from contextlib import ExitStack

import psutil
import pytest

from bscore.tournament import run
from support.cluster import Cluster
from support.contests import PLAIN
from support.workloads import copies


@pytest.mark.parametrize(("rounds", "fields"), [(100, (10, 40)), (256 * 60, (4, 16))])
def test_a_leg_on_a_cluster(benchmark, figure, tmp_path, rounds, fields):
    with ExitStack() as stack:
        cluster = Cluster(tmp_path, stack)
        workers = [cluster.add_worker(name) for name in ("first", "second")]
        cluster.client.wait_for_workers(len(workers))

        def cpu():
            # A worker's bots count as its children's once the run has ended.
            scheduler, *players = (
                sum(psutil.Process(process.pid).cpu_times()[:4])
                for process in (cluster.scheduler, *workers)
            )
            return time.process_time(), scheduler, sum(players)

        def play(bots):
            before, out = cpu(), tmp_path / f"run{bots}"
            field = copies(tmp_path, PLAIN, bots)
            results = run(field, rounds=rounds, seed=1, cluster=cluster.address, out=out)
            spent = (after - start for after, start in zip(cpu(), before, strict=True))
            return results["legs"]["played"], *spent

        play(2)  # The first run pays for imports.
        small, large = benchmark.pedantic(lambda: list(map(play, fields)), rounds=1)
    legs, *seconds = (more - less for more, less in zip(large, small, strict=True))
    for who, spent in zip(("organiser", "scheduler", "worker"), seconds, strict=True):
        figure(f"A leg of {rounds:,} games on a cluster: the {who}", 1000 * spent / legs, "ms")
