"""Which files a single-file bot is given."""

from pathlib import Path

import pytest

from bscore.tournament import UsageError
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.entrants.snapshot import describe_sharing, snapshot
from bscore.tournament.model.games import DEFAULT_GAME as POKER
from support.authors import bscore
from support.contests import PLAIN, doing, faults, log_of, play, rejections, row, write

pytestmark = pytest.mark.usefixtures("in_tmp_path")

NEIGHBOURS = {
    "rival.py": PLAIN,
    "rival_aid.py": "",
    "table.npy": b"\0",
    "grades.csv": "",
    "credentials.json": "{}",
    "data/x.txt": "",
}
NOSY = f"""
import os
WANTED = {list(NEIGHBOURS)}
assert os.listdir() == os.listdir(os.path.dirname(__file__)) == ["nosy.py"], os.listdir()
"""


def copies(*paths, shared=None, private=()):
    bots = discover(map(Path, paths), POKER).bots
    shared = shared and list(map(Path, shared))
    private = frozenset(Path(path).resolve() for path in private)
    return {bot.name: bot for bot in snapshot(bots, Path("shelf"), private, shared)}


def test_a_single_file_in_a_field_reads_only_itself(tmp_path):
    results = play(tmp_path, NEIGHBOURS | {"nosy.py": NOSY + "print(os.listdir())" + PLAIN})
    assert "\n['nosy.py']\n" in log_of(tmp_path, "nosy")
    assert [entry["shared"] for entry in results["entrants"]] == [[], []]


@pytest.mark.parametrize(
    "command",
    [
        "tournament --rounds 1 --bots house:odds --bots",
        "tournament --rounds 1 --debug --bots house:odds --bots",
        "check --table-size 2 --rounds 2",
        "compare --max-games 2 house:odds",
    ],
)
def test_a_single_file_that_is_named_brings_no_neighbour(command):
    write(Path("Downloads"), NEIGHBOURS | {"nosy.py": NOSY + PLAIN})
    done = bscore(f"{command} Downloads/nosy.py")
    assert done.exit_code == 0, done.output


def test_a_bot_that_wants_a_neighbour_is_told_both_remedies(tmp_path):
    wants = {
        "import aid": "aid.py",
        "from . import aid": "aid.py",
        "import kit.part": "kit",
        "open('my notes.txt')": "my notes.txt",
        "open('./kit/part.py')": "kit",
        "import numpy; numpy.loadtxt('w.csv')": "w.csv",
        "import pathlib; pathlib.Path(__file__).with_name('w.csv').read_text()": "w.csv",
    }
    files = {"aid.py": "", "kit/part.py": "", "my notes.txt": "", "w.csv": "1"}
    files |= {f"bot{n}.py": PLAIN + code for n, code in enumerate(wants)}
    files |= {"late.py": doing("open('w.csv')"), "plain.py": PLAIN}
    files |= {"absent.py": PLAIN + "import nowhere", "other.py": PLAIN + "{}['kit']"}
    results = play(tmp_path, files)
    reasons = rejections(results)
    for n, name in enumerate(wants.values()):
        assert f"({name} lies beside bot{n}.py, " in reasons[f"bot{n}"]
        assert (
            f"in a folder, with bot{n}.py as its bot.py, or name {name} with --shared)"
            in reasons[f"bot{n}"]
        )
    assert "w.csv lies beside late.py" in row(results, "late")["first_faults"][0]["message"]
    assert "beside" not in reasons["absent"] + reasons["other"]


def test_debug_gives_what_is_shared_and_shows_the_authors_own_file(tmp_path):
    write(
        tmp_path,
        {"a.py": doing("open('w.csv')", setup="import aid"), "kit/aid.py": "", "w.csv": ""},
    )
    done = bscore("check a.py --debug --shared kit/aid.py")
    assert "w.csv lies beside a.py" in done.output
    assert f'File "{tmp_path / "a.py"}", line' in done.output


def test_shared_states_exactly_what_single_files_get():
    files = {"bots/a.py": "open('x.txt')\n" + PLAIN, "bots/x.txt": "", "bots/team/bot.py": PLAIN}
    write(Path(), files | {"bots/b.py": PLAIN, "kit/aid.py": "", "far/table.bin": ""})
    made = copies("bots", "house:odds", shared=["kit", "far/table.bin", "./kit"])
    assert describe_sharing(list(made.values())) == ["Shared with a, b: kit/aid.py, table.bin"]
    assert {bot.shared for bot in copies("bots", shared=()).values()} == {()}


def test_a_bot_plays_with_what_is_shared_and_not_without(tmp_path):
    write(tmp_path, {"kit/aid.py": "N = 1"})
    files = {"a.py": doing("assert aid.N", setup="import aid"), "b.py": PLAIN, "c.py": PLAIN}
    results = play(tmp_path, files, shared="kit/aid.py", rounds=1)
    assert (rejections(results), faults(results)) == ({}, {})
    results = play(tmp_path, {"aid.py": "N = 1"}, shared="none", rounds=1)
    assert "No module named 'aid'" in rejections(results)["a"]


@pytest.mark.parametrize(
    ("shared", "cause"),
    [
        (["absent"], "absent: no such file or folder"),
        (["bots"], "holds the entrant a.py"),
        (["own"], "may hold the seed"),
        (["one/x.txt", "two/x.txt"], "have the same name"),
    ],
)
def test_a_mistake_in_shared_is_refused(shared, cause):
    write(Path(), {"bots/a.py": PLAIN, "own/contest.toml": "", "one/x.txt": "", "two/x.txt": ""})
    with pytest.raises(UsageError, match=cause):
        copies("bots", shared=shared, private=["own/contest.toml"])
