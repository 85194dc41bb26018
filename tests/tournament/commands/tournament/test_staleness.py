"""A stored leg counts only while all that its bots imported is as it was."""

import os
import shutil
import sysconfig
import tempfile
from pathlib import Path

import pytest

from bscore.tournament import run
from bscore.tournament.commands.tournament import staleness
from support.contests import PLAIN, doing, play, row, untimed, write

RIVALS = {"a.py": PLAIN, "b.py": PLAIN.replace("0.4", "0.3")}
WILD = "if view.rng.random() < RATE: return view.raises[0]"
OPTIONAL = "try:\n    from kit import RATE\nexcept ImportError:\n    RATE = 0"

#: A bot, what is installed at first, and what then changes.
CASES = {
    "a module": (
        doing(WILD, setup="from kit import RATE"),
        {"kit.py": "RATE = 0"},
        {"kit.py": "RATE = 1"},
    ),
    "in a hook": (
        doing(f"from kit import RATE\n{WILD}"),
        {"kit.py": "RATE = 0"},
        {"kit.py": "RATE = 1"},
    ),
    "at second hand": (
        doing(WILD, setup="from kit import RATE"),
        {"kit.py": "from deep import RATE", "deep.py": "RATE = 0"},
        {"deep.py": "RATE = 1"},
    ),
    "a package's data": (
        doing(WILD, setup="from kit import RATE"),
        {"kit/__init__.py": "RATE = int(open(__path__[0] + '/rate').read())", "kit/rate": "0"},
        {"kit/rate": "1"},
    ),
    "newly installed": (doing(WILD, setup=OPTIONAL), {"unused.py": ""}, {"kit.py": "RATE = 1"}),
    "under a name of Python's": (
        doing(WILD, setup="from colorsys import RATE"),
        {"colorsys.py": "RATE = 0"},
        {"colorsys.py": "RATE = 1"},
    ),
}


@pytest.fixture
def lent(tmp_path, monkeypatch):
    (tmp_path / "lent").mkdir()
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "lent"))
    monkeypatch.syspath_prepend(tmp_path / "lent")
    return tmp_path / "lent"


@pytest.mark.parametrize(("user", "before", "change"), CASES.values(), ids=CASES)
def test_a_change_replays_its_users_legs_and_is_told(tmp_path, lent, caplog, user, before, change):
    write(lent, before)
    first = play(tmp_path, RIVALS | {"user.py": user}, rounds=20)
    write(lent, change)
    resumed = play(tmp_path, rounds=20)
    assert resumed["timing"]["legs_played"] == 2
    assert untimed(resumed) == untimed(play(tmp_path, rounds=20, out=tmp_path / "fresh"))
    assert row(resumed, "user")["wins"] < row(first, "user")["wins"]
    module = Path(min(change)).parts[0].removesuffix(".py")
    assert caplog.messages[-1:] == [
        f"the module {module} has changed, so 2 stored legs of user will be played again"
    ]
    assert play(tmp_path, rounds=20)["timing"]["legs_played"] == 0


def test_an_installed_package_counts_as_a_module_does(tmp_path):
    with tempfile.TemporaryDirectory(prefix="kit_", dir=sysconfig.get_path("purelib")) as folder:
        package = write(Path(folder), {"__init__.py": "VERSION = 1"})
        play(tmp_path, RIVALS | {"user.py": PLAIN + f"import {package.name}"})
        write(package, {"__init__.py": "VERSION = 2"})
        assert play(tmp_path)["timing"]["legs_played"] == 2


def test_new_dates_caches_and_unused_modules_replay_nothing(tmp_path, lent):
    write(lent, {"kit/__init__.py": ""})
    play(tmp_path, RIVALS | {"user.py": PLAIN + "import kit"})
    write(lent, {"kit/__pycache__/x.pyc": "", "unused.py": "", "user.py": ""})
    os.utime(lent / "kit/__init__.py", (1, 1))
    assert play(tmp_path)["timing"]["legs_played"] == 0


def test_a_new_build_replays_only_the_legs_of_its_native_solver(tmp_path, monkeypatch, caplog):
    files = {
        "shim.py": doing("from bscore import _solver"),
        "heir.py": "from bscore.house.odds import *",
    }
    play(tmp_path, files | {"a.py": PLAIN})
    assert play(tmp_path)["timing"]["legs_played"] == 0
    monkeypatch.setattr("bscore.tournament.model.native.SOURCE", "changed")
    assert play(tmp_path)["timing"]["legs_played"] == 2
    assert "native solver has changed, so 2 stored legs of shim" in caplog.text


def test_a_released_run_notices_changes_from_its_first_resuming(tmp_path, monkeypatch):
    league = shutil.copytree(Path(__file__).parents[3] / "cases/release-2/league", tmp_path / "old")
    assert run(config=league / "contest.toml")["timing"]["legs_played"] == 0
    monkeypatch.setattr(staleness, "_hash", lambda places: "another NumPy")
    # Those of the champion and of the one entrant that imports it.
    assert run(config=league / "contest.toml")["timing"]["legs_played"] == 9
