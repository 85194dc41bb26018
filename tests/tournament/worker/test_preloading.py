"""An installed package is imported once for all legs, unless a fork would change what it does."""

import re

import pytest

from support.contests import PLAIN, doing, faults, log_of, play, write

#: Each package notes the process that imported it.
NOTE = "import os\nIMPORTER = os.getpid()\n"
REPORT = "import os, kit\nprint('forked' if kit.IMPORTER != os.getpid() else 'afresh', VALUE)"

UNFIT = {
    "starts a thread": "import threading, time\n"
    "threading.Thread(target=time.sleep, args=[99], daemon=True).start()",
    "draws from the global generator": "import random\nVALUE = random.random()",
    "seeds the global generator": "import random\nrandom.seed(5)",
    "makes a generator": "import random\nrng = random.Random()",
    "reads entropy": "SALT = os.urandom(8)",
    "keeps a file open": "FILE = open(__file__)",
    "shares memory": "import mmap\nMEMORY = mmap.mmap(-1, 4096)",
    "writes a file": "import tempfile\nos.close(tempfile.mkstemp()[0])",
}


@pytest.fixture
def legs_of(tmp_path, monkeypatch):
    """How a bot got its package in each of two legs, and the value that it printed."""

    def legs(package, *, before="", value="0", each_move="pass"):
        write(tmp_path, {"lent/kit/__init__.py": NOTE + package})
        monkeypatch.setenv("PYTHONPATH", str(tmp_path / "lent"))
        monkeypatch.syspath_prepend(tmp_path / "lent")
        user = doing(each_move, setup=before + REPORT.replace("VALUE", value))
        assert not faults(play(tmp_path, {"user.py": user, "a.py": PLAIN, "b.py": PLAIN}))
        return re.findall(r"^(forked|afresh) (.*)$", log_of(tmp_path, "user"), re.MULTILINE)

    return legs


def test_a_package_is_imported_once_and_no_leg_sees_anothers_changes(legs_of):
    legs = legs_of("notes = []", value="kit.notes", each_move="kit.notes.append(1)")
    assert legs == [("forked", "[]")] * 2


@pytest.mark.parametrize("package", UNFIT.values(), ids=UNFIT)
def test_a_package_that_a_fork_would_change_is_imported_afresh(legs_of, package):
    assert [how for how, _ in legs_of(package)] == ["afresh"] * 2


def test_a_setting_that_the_bot_makes_first_reaches_the_package(legs_of):
    before = "import os\nos.environ['KIT_MODE'] = 'small'\n"
    legs = legs_of("MODE = os.environ.get('KIT_MODE')", before=before, value="kit.MODE")
    assert legs == [("afresh", "small")] * 2


def test_a_package_that_fails_only_after_a_fork_costs_its_user_nothing(legs_of):
    package = "def work():\n    assert os.getpid() == IMPORTER"
    assert [how for how, _ in legs_of(package, each_move="kit.work()")] == ["afresh"] * 2


def test_numpys_generator_is_seeded_alike_with_a_template_and_without(tmp_path, monkeypatch):
    user = doing("pass", setup="import numpy.random\nprint('drew', numpy.random.random())")
    files = {"user.py": user, "a.py": PLAIN, "b.py": PLAIN}
    play(tmp_path / "forked", files)
    monkeypatch.setattr("bscore.tournament.engine.isolation.forking._MOST_SERVERS", 0)
    play(tmp_path / "afresh", files)
    forked, afresh = (
        re.findall("drew .*", log_of(tmp_path / how, "user")) for how in ("forked", "afresh")
    )
    assert forked == afresh
    assert len(set(forked)) == 2


def test_code_that_an_earlier_leg_compiled_plays_and_fails_as_its_source_does(tmp_path):
    files = {
        "team/bot.py": doing("aid.work(view)", setup="from . import aid"),
        "team/aid.py": "assert 1 is 1\ndef work(view):\n    1 / view.game_number",
    }
    results = play(tmp_path, files | {"a.py": PLAIN, "b.py": PLAIN})
    assert faults(results) == {"team": {"error": 2}}
    log = log_of(tmp_path, "team")
    assert log.count("error: team/aid.py, line 3: ZeroDivisionError") == 2
    assert log.count("SyntaxWarning") == 1
