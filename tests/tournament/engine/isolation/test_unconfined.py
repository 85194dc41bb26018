"""Where there is no sandbox, a stranger's bot runs only if the user has said so."""

import os
import shutil
from pathlib import Path

import pexpect
import pytest

from bscore.tournament import TournamentError, UsageError, run
from bscore.tournament.engine.isolation import pool
from bscore.tournament.engine.isolation.spawning import SpawningLauncher
from support.authors import bscore
from support.contests import BSCORE, PLAIN, write

TESTS = Path(__file__).parents[3]
DUEL = "tournament --bots mine.py --bots house:odds --rounds 1"
MINE = PLAIN + "\ntry:\n    open({!r}, 'w')\nexcept PermissionError:\n    pass\n"


@pytest.fixture(autouse=True)
def ran(tmp_path, monkeypatch):
    """A private file, which mine.py writes if it is run unconfined."""
    monkeypatch.chdir(write(tmp_path, {"mine.py": MINE.format(str(tmp_path / "ran"))}))
    return tmp_path / "ran"


@pytest.fixture
def no_sandbox(monkeypatch):
    monkeypatch.setattr(pool, "new_launcher", SpawningLauncher)


@pytest.mark.parametrize(
    "command",
    [
        DUEL,
        f"{DUEL} --dry-run",
        f"{DUEL} --config lax.toml",
        "check mine.py",
        "compare mine.py house:odds",
        "exploit mine.py",
        "play mine.py",
    ],
)
@pytest.mark.usefixtures("no_sandbox")
def test_every_command_refuses_before_the_bot_runs(ran, command):
    write(Path(), {"lax.toml": "require-sandbox = false"})
    done = bscore(command)
    assert (done.exit_code, ran.exists(), Path("runs").exists()) == (1, False, False)
    assert "mine is not run" in done.stderr and "--no-require-sandbox" in done.stderr


@pytest.mark.parametrize(
    "command",
    ["replay run {} --rerun", "tournament --from run --top 2 --rounds 1", "tournament --out run"],
)
@pytest.mark.usefixtures("no_sandbox")
def test_a_stored_run_does_not_remember_that_it_was_trusted(ran, command):
    assert bscore(f"{DUEL} --out run --no-require-sandbox").exit_code == 0
    ran.unlink()
    command = command.format(bscore("replay run").stdout.split()[0])
    assert (bscore(command).exit_code, ran.exists()) == (1, False)
    assert (bscore(f"{command} --no-require-sandbox").exit_code, ran.exists()) == (0, True)


@pytest.mark.usefixtures("no_sandbox")
def test_the_environment_opts_out_and_the_flag_overrules_it(ran, monkeypatch):
    monkeypatch.setenv("BSCORE_REQUIRE_SANDBOX", "0")
    with pytest.raises(TournamentError, match=r"--require-sandbox: .* use the network"):
        run(["mine.py", "house:odds"], rounds=1, require_sandbox=True)
    assert not ran.exists()
    assert not any(run(["mine.py", "house:odds"], rounds=1)["sandbox"].values())
    monkeypatch.setenv("BSCORE_REQUIRE_SANDBOX", "off")
    with pytest.raises(UsageError, match="must be 0 or 1"):
        run(["mine.py", "house:odds"])


@pytest.mark.usefixtures("no_sandbox")
def test_house_bots_are_known_by_their_files_and_not_by_their_names():
    for name in ("champion", "odds.py"):
        copy = shutil.copytree if name == "champion" else shutil.copy
        Path("bots").mkdir(exist_ok=True)
        copy(TESTS.parent / "bots" / name, Path("bots", name))
    command = "tournament --bots bots --rounds 1"
    done = bscore(command)
    assert (done.exit_code, "confine" in done.stderr) == (0, False)
    assert "odds is not run" in bscore(f"{command} --shared mine.py").stderr
    write(Path("bots"), {"champion/numpy.py": ""})
    assert "champion is not run" in bscore(command).stderr


@pytest.mark.parametrize(("key", "code"), [("y", 0), ("", 1)])
def test_a_person_at_a_terminal_is_asked(ran, key, code):
    Path("mac").mkdir()
    shutil.copy(TESTS / "platforms/as_on_macos.py", "mac/sitecustomize.py")
    environment = os.environ | {"PYTHONPATH": "mac"}
    terminal = pexpect.spawn(BSCORE, DUEL.split(), env=environment, encoding="utf-8", timeout=60)
    terminal.expect_exact("run them anyway? [y/N]")
    assert not ran.exists()
    terminal.sendline(key)
    terminal.expect(pexpect.EOF)
    assert (terminal.wait(), ran.exists()) == (code, code == 0)
