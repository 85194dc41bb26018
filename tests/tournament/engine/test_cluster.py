"""A real scheduler and real workers, on loopback."""

import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import distributed
import pytest

from bscore.tournament import TournamentError, UsageError
from support.cluster import Cluster
from support.contests import (
    BSCORE,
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
UNCONFINED = """
from bscore.tournament.engine.isolation import pool
from bscore.tournament.engine.isolation.spawning import SpawningLauncher
pool.new_launcher = SpawningLauncher
"""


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


@pytest.mark.parametrize(
    "change",
    [
        "import bscore; bscore.__version__ = '0.0.1'",
        "from bscore.tournament.model import native; native.SOURCE = 'another commit'",
    ],
    ids=["version", "commit"],
)
def test_a_worker_with_another_build_is_refused(tmp_path, cluster, change):
    cluster.add_worker("old", "--preload", change)
    cluster.client.wait_for_workers(1)
    with pytest.raises(TournamentError, match="install the same commit everywhere"):
        play(tmp_path, FIELD, cluster=cluster.address)


def test_what_a_worker_lacks_is_told_and_is_no_bots_fault(tmp_path, cluster, monkeypatch, caplog):
    """The worker has no sandbox, and none of the packages on the organiser's PYTHONPATH."""
    packages = write(tmp_path / "packages", {"early_aid.py": "", "late_aid.py": ""})
    monkeypatch.setenv("PYTHONPATH", str(packages))
    monkeypatch.syspath_prepend(packages)
    cluster.add_worker("bare", "--preload", UNCONFINED)
    files = {"a.py": PLAIN, "b.py": PLAIN, "early.py": "import early_aid\n" + PLAIN}
    results = play(
        tmp_path,
        files | {"late.py": doing("import late_aid")},
        cluster=cluster.address,
        require_sandbox=False,
    )
    assert not faults(results)
    assert results["matches"] == play(tmp_path, out=tmp_path / "local")["matches"]
    for words in ("cannot load early: early_aid", "lacks late_aid", "on a worker, this system"):
        assert caplog.text.count(words) == 1


def test_a_worker_without_a_sandbox_runs_no_strangers_bot(tmp_path, cluster, caplog):
    cluster.add_worker("bare", "--preload", UNCONFINED)
    results = play(tmp_path, {"a.py": PLAIN, "b.py": PLAIN}, cluster=cluster.address)
    assert all(results["sandbox"].values())
    assert "has no sandbox. This machine will play those legs" in caplog.text


def test_a_cluster_is_sent_each_legs_seed_and_never_the_runs(tmp_path, cluster, monkeypatch):
    sent, submit, seed = [], distributed.Client.submit, 2**127 + 12345

    def spy(client, function, *arguments, **options):
        sent.extend(map(repr, arguments))
        return submit(client, function, *arguments, **options)

    monkeypatch.setattr(distributed.Client, "submit", spy)
    cluster.add_worker("only")
    files = {"a.py": PLAIN, "b.py": doing("open('w.csv')"), "w.csv": ""}
    results = play(tmp_path, files, seed=seed, cluster=cluster.address)
    assert "entrants" in "".join(sent) and str(seed) not in "".join(sent)
    assert untimed(results) == untimed(play(tmp_path, seed=seed, out=tmp_path / "local"))


@pytest.mark.parametrize(
    ("address", "is_refused"),
    [
        ("tcp://scheduler.invalid:8786", True),
        ("192.0.2.1:8786", True),
        ("ws://[2001:db8::1]:8786", True),
        ("tcp://127.0.0.1.invalid:8786", True),
        ("tcp://127.0.0.1:1@scheduler.invalid:8786", True),
        ("tls://x/tcp://scheduler.invalid:8786", True),
        ("tls://scheduler.invalid:8786", False),
        ("tcp://127.0.0.1:8786", False),
        ("localhost:8786", False),
        ("tcp://[::1]:8786", False),
    ],
)
def test_a_scheduler_on_an_open_network_is_refused(tmp_path, monkeypatch, address, is_refused):
    monkeypatch.setitem(sys.modules, "distributed", None)  # So nothing can connect.
    config = write(tmp_path, {"contest.toml": "insecure-cluster = true"}) / "contest.toml"
    bots, passed = ["house:odds", "house:honest"], (TournamentError, "needs Dask")
    error, cause = (UsageError, "--insecure-cluster") if is_refused else passed
    with pytest.raises(error, match=cause):
        play(tmp_path, bots=bots, cluster=address, config=config)
    with pytest.raises(TournamentError, match="needs Dask"):
        play(tmp_path, bots=bots, cluster=address, insecure_cluster=True)


def test_an_adaptive_cluster_sees_a_reason_to_grow(tmp_path, cluster):
    slow = doing("time.sleep(0.002)", setup="import time")
    bots = write(tmp_path / "field", {"a.py": slow, "b.py": slow})
    command = [BSCORE, "tournament", "--bots", bots, "--rounds=1000000", "--games-per-table=1"]

    def workers_wanted():
        return cluster.client.run_on_scheduler(
            lambda dask_scheduler: dask_scheduler.adaptive_target()
        )

    with subprocess.Popen([*command, "--cluster", cluster.address], cwd=tmp_path) as runner:
        try:
            wait_until(lambda: workers_wanted() >= 1)
            cluster.add_worker("first")
            wait_until(lambda: workers_wanted() >= 2)
        finally:
            runner.terminate()


def test_an_unreachable_scheduler_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr("bscore.tournament.engine.cluster._CONNECT_TIMEOUT", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(TournamentError, match=f"cannot reach a Dask scheduler at {address}"):
            play(tmp_path, FIELD, cluster=address)


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(TournamentError, match=r"\.\[cluster\]"):
        play(tmp_path, FIELD, cluster="tcp://127.0.0.1:1")
