"""A run on this platform: stopping it, resuming it, and where it can be stored."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from support.contests import PLAIN, cli, doing, untimed, wait_until
from support.portable import PATIENT, bscore, save

FIELD = {"a.py": PLAIN, "b.py": doing("if view.rng.random() < 0.2: return view.raises[0]")}
STUCK = doing(
    "open(os.path.join(tempfile.gettempdir(), 'stuck'), 'w').close(); sum(range(10**12))",
    setup="import os, tempfile",
)
CONTEST = ("--bots", "my bots", "--rounds", "10")
#: The command. It says which process it is, behind any launcher, and takes a file for a Ctrl-C.
RUNNER = """
import os, signal, threading, time
from bscore.tournament.cli import main

def await_interrupt():
    while not os.path.exists("interrupt"):
        time.sleep(0.05)
    signal.raise_signal(signal.SIGINT)

signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Thread(target=await_interrupt, daemon=True).start()
print(os.getpid(), flush=True)
main()
"""


@contextlib.contextmanager
def stuck_run(folder):
    """A run that has stored a match, and is now held up by a late entrant's long C call."""
    save(folder / "my bots", FIELD)
    bscore("tournament", *CONTEST, "--out", "my run", cwd=folder)
    save(folder / "my bots", {"stuck.py": STUCK})
    (folder / "temp").mkdir()
    with subprocess.Popen(
        [
            sys.executable,
            "-c",
            RUNNER,
            "tournament",
            *CONTEST,
            *PATIENT,
            "--out",
            "my run",
            "--json",
        ],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(folder / "temp")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as started:
        runner = psutil.Process(int(started.stdout.readline()))
        try:
            wait_until(lambda: any("stuck" in names for *_, names in os.walk(folder / "temp")), 600)
            bots = runner.children(recursive=True)
            assert bots
            yield started, runner
            wait_until(lambda: all(map(has_ended, bots)))
        finally:
            with contextlib.suppress(psutil.NoSuchProcess):
                runner.kill()
    (folder / "my bots/stuck.py").unlink()


def has_ended(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    return True


def test_a_killed_runner_leaves_no_bot_and_resumes_to_a_fresh_result(tmp_path):
    with stuck_run(tmp_path) as (_, runner):
        runner.kill()
    save(tmp_path / "my bots", {"late.py": doing("if not view.bid: return view.raises[0]")})
    resumed = bscore("tournament", *CONTEST, "--out", "my run", cwd=tmp_path)
    assert (resumed["timing"]["legs_reused"], resumed["timing"]["legs_played"]) == (1, 2)
    assert untimed(resumed) == untimed(bscore("tournament", *CONTEST, cwd=tmp_path))


def test_ctrl_c_prints_a_command_that_resumes_in_this_shell(tmp_path):
    with stuck_run(tmp_path) as (started, _):
        (tmp_path / "interrupt").touch()
        _, errors = started.communicate()
    assert started.returncode == 130
    assert not list((tmp_path / "temp").iterdir())
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    resumed = subprocess.check_output(
        errors.splitlines()[-1].strip(), shell=True, cwd=tmp_path, env=os.environ | {"PATH": path}
    )
    assert json.loads(resumed)["timing"]["legs_reused"] == 1


def test_a_run_goes_on_while_its_standings_are_open_elsewhere(tmp_path):
    save(tmp_path / "my bots", FIELD)
    bscore("tournament", *CONTEST, "--out", "run", cwd=tmp_path)
    with (tmp_path / "run/standings.csv").open():  # On Windows it cannot be replaced meanwhile.
        bscore("tournament", *CONTEST, "--out", "run", "--rounds", "20", cwd=tmp_path)
    assert json.loads((tmp_path / "run/results.json").read_bytes())["matches"][0]["games"] == 20


@pytest.fixture(params=["local", "network share"])
def place(request, tmp_path):
    if request.param == "local":
        yield tmp_path
        return
    if "BSCORE_TEST_SHARE" not in os.environ:
        pytest.skip("BSCORE_TEST_SHARE names no UNC path")
    with tempfile.TemporaryDirectory(dir=os.environ["BSCORE_TEST_SHARE"]) as share:
        yield Path(share)


def test_a_stored_run_is_read_from_an_awkward_path(tmp_path, place):
    save(tmp_path / "my bots", FIELD)
    run = place / "Zoë's 100% #1"
    bscore("tournament", *CONTEST, "--out", run, cwd=tmp_path)
    (run / "report.html").unlink()
    for command in (["replay", run, "--bot", "a"], ["report", run], ["export", run]):
        done = cli(*command, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
    assert len(done.stdout.splitlines()) == 5
    assert (run / "report.html").exists()


def test_a_new_bot_passes_its_check_and_a_broken_one_fails(tmp_path):
    assert cli("new", "mine.py", cwd=tmp_path).returncode == 0
    save(tmp_path, {"broken.py": doing("1 / 0")})
    checked = bscore("check", "mine.py", "broken.py", "--table-size", "2", cwd=tmp_path, code=1)
    assert {bot["bot"]: bot["passed"] for bot in checked["bots"]} == {"mine": True, "broken": False}
