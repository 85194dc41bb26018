"""Without the Linux launcher too, no bot outlives its leg or a runner that is killed."""

import subprocess
import sys

import psutil
import pytest

from support.contests import PLAIN, doing, wait_until, write

RUNNER = """
from bscore.tournament.engine.isolation import pool, spawning
pool.new_launcher = spawning.SpawningLauncher
from bscore.tournament import run
patient = {"decision_timeout": "1000s", "mean_cpu": "1000s"}
run(bots="bots", rounds=1, jobs=1, out="run", require_sandbox=False, **patient)
"""
#: The bot's child starts another and exits, so that no walk of the process tree finds that one.
LEAVES_AN_ORPHAN = """
orphan = int(subprocess.check_output("sleep 1000 >/dev/null & echo $!", shell=True))
pathlib.Path({note!r} + "~").write_text(f"{{os.getpid()}} {{orphan}}")
os.replace({note!r} + "~", {note!r})
"""
SETUP = "import os, pathlib, signal, subprocess"


def ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("then", "killed"),
    [
        ("sum(range(10**11))", True),
        ("os.kill(os.getpid(), signal.SIGSTOP)", True),
        ("return None", False),
    ],
    ids=["in a long C call", "stopped", "at the end of its leg"],
)
def test_a_bot_goes_with_all_that_it_started(tmp_path, then, killed):
    note = tmp_path / "pids"
    source = doing(LEAVES_AN_ORPHAN.format(note=str(note)) + then, setup=SETUP)
    write(tmp_path / "bots", {"parent.py": source, "plain.py": PLAIN})
    with subprocess.Popen([sys.executable, "-c", RUNNER], cwd=tmp_path) as runner:
        try:
            wait_until(note.exists)
            pids = [int(pid) for pid in note.read_text().split()]
            if killed:
                assert not any(map(ended, pids))
            else:
                assert runner.wait() == 0
        finally:
            runner.kill()
    wait_until(lambda: all(map(ended, pids)))
