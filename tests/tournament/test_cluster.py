"""A real scheduler and real workers, on loopback."""

import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from bscore.tournament import TournamentError
from support.cluster import Cluster
from support.contests import (
    PLAIN,
    cli,
    doing,
    faults,
    play,
    processes_naming,
    untimed,
    wait_until,
    write,
)

FIELD = {
    "a.py": PLAIN,
    "b/bot.py": doing(
        "if view.rng.random() < RATE: return view.raises[0]", setup="from aid import *"
    ),
    "b/aid.py": "RATE = float(open('rate.txt').read())",
    "b/rate.txt": "0.3",
    "c.py": doing("if view.rng.random() < 0.001: 1 / 0"),
}
SETTINGS = {"rounds": 4000, "games_per_table": 1}


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack:
        yield Cluster(tmp_path, stack)


def test_a_cluster_gives_the_local_result_even_if_a_worker_is_killed(tmp_path, cluster):
    doomed, _ = cluster.add_worker("doomed"), cluster.add_worker("survivor")
    local = play(tmp_path, FIELD, **SETTINGS, out=tmp_path / "local")
    assert set(faults(local)) == {"c"}
    cluster.client.wait_for_workers(2)

    whole = play(tmp_path, **SETTINGS, cluster=cluster.address, out=tmp_path / "whole")
    assert untimed(whole) == untimed(local)
    assert not processes_naming(tmp_path / "doomed")

    with ThreadPoolExecutor() as background:
        running = background.submit(play, tmp_path, **SETTINGS, cluster=cluster.address)
        wait_until(lambda: len(processes_naming(tmp_path / "doomed")) > 1)  # Bots are playing.
        doomed.kill()
        assert not running.done()
        assert untimed(running.result()) == untimed(local)
    assert play(tmp_path, **SETTINGS, cluster=cluster.address)["timing"]["legs_played"] == 0


def test_a_lost_scheduler_is_one_line_and_the_run_resumes(tmp_path, cluster):
    cluster.add_worker("only")
    bots = write(tmp_path / "field", FIELD)
    command = ("tournament", "--bots", bots, "--rounds=4000", "--games-per-table=1", "--out=run")
    with ThreadPoolExecutor() as background:
        running = background.submit(cli, *command, "--cluster", cluster.address, cwd=tmp_path)
        wait_until(lambda: len(processes_naming(tmp_path / "only")) > 1)
        cluster.scheduler.kill()
        stopped = running.result()
    assert stopped.returncode == 1
    assert "Traceback" not in stopped.stderr
    assert stopped.stderr.splitlines()[-1].startswith("Error: the cluster failed")
    assert cli(*command, cwd=tmp_path).returncode == 0


def test_a_worker_with_another_version_is_refused(tmp_path, cluster):
    cluster.add_worker("old", "--preload", "import bscore; bscore.__version__ = '0.0.1'")
    cluster.client.wait_for_workers(1)
    with pytest.raises(TournamentError, match=r"has bscore 0\.0\.1"):
        play(tmp_path, FIELD, cluster=cluster.address)


def test_an_unreachable_scheduler_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("bscore.tournament.execution.cluster.client._CONNECT_TIMEOUT", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(TournamentError, match=f"cannot reach a Dask scheduler at {address}"):
            play(tmp_path, FIELD, cluster=address)


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(TournamentError, match=r"bscore\[cluster\]"):
        play(tmp_path, FIELD, cluster="tcp://127.0.0.1:1")
