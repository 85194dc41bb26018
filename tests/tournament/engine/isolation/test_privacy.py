"""What lies on Python's path is open to bots, but runs and rivals that lie there are not."""

import os
import re
import sysconfig
from pathlib import Path

import pytest

from bscore.tournament import UsageError
from support.contests import PLAIN, cli, doing, faults, log_of, play, rejections, write


def prober(paths):
    setup = f"""
        for name, path in { ({name: str(path) for name, path in paths.items()})!r}.items():
            try:
                open(path).close()
                print("read", name)
            except PermissionError:
                pass
    """
    return doing("pass", setup=setup)


def test_runs_and_rivals_in_the_organisers_project_stay_out_of_reach(tmp_path):
    project = write(
        tmp_path / "project",
        {
            "course/__init__.py": "",
            "grades.csv": "",
            "bots/rival.py": PLAIN,
            "bots/__pycache__/rival.cpython-311.pyc": b"",
        },
    )
    for out in ("runs/first", "course/first"):
        play(project, bots=[project / "bots", "house:odds"], out=project / out)
    paths = {
        "package": project / "course/__init__.py",
        "grades": project / "grades.csv",
        "seed": project / "runs/first/results.json",
        "seed_in_a_package": project / "course/first/results.json",
        "entrant": next(project.glob("runs/first/entrants/*/rival.py")),
        "rival": project / "bots/rival.py",
        "compiled_rival": project / "bots/__pycache__/rival.cpython-311.pyc",
    }
    write(project, {"bots/prober.py": prober(paths)})
    arguments = "tournament", "--bots", project / "bots", "--rounds", 1, "--out", "run"
    assert not cli(*arguments, cwd=tmp_path, env=os.environ | {"PYTHONPATH": project}).returncode
    assert re.findall(r"^read (\w+)", log_of(tmp_path, "prober"), re.MULTILINE) == ["package"]


def test_a_late_entry_beside_a_package_of_entrants_cannot_read_them(tmp_path):
    late = (
        prober({"original": tmp_path / "bots/a.py"})
        + "import os; assert os.listdir() == ['late.py']"
    )
    files = {"bots/__init__.py": "", "bots/a.py": PLAIN, "late.py": late}
    results = play(write(tmp_path, files), bots=[tmp_path / "bots", tmp_path / "late.py"])
    assert not rejections(results)
    assert "read original" not in log_of(tmp_path, "late")


def test_a_run_cannot_be_put_among_the_installed_packages(tmp_path):
    out = Path(sysconfig.get_path("purelib"), tmp_path.name)
    with pytest.raises(UsageError, match="keep runs elsewhere"):
        play(tmp_path, {"a.py": PLAIN, "b.py": PLAIN}, out=out)
    assert not out.exists()


def test_a_house_bots_code_can_be_imported_while_it_plays_too(tmp_path):
    borrower = "from bscore.house.reader import *"
    results = play(tmp_path, {"borrower.py": borrower}, bots=[tmp_path / "bots", "house:reader"])
    assert not faults(results)
    assert len(results["standings"]) == 2
