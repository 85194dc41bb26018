"""What counts as loading, what counts as memory, and what a bot can count on being there."""

import os

import pytest

from support.authors import bscore
from support.contests import BURN, PLAIN, STEADY, cli, doing, faults, play, rejections, row, write

#: With so little for deciding, loading that was counted as deciding would show at once.
TIGHT = {"decision_timeout": "50ms", "mean_cpu": "200us", "games_per_table": 1}

SLOW_INSTANCES = f"""{STEADY}{BURN}
class Bot:
    def __init__(self): burn(0.015)
    def act(self, view): return steady(view)
"""
COMPILES = doing(
    "global compiled\nif not compiled: burn(0.7)\ncompiled = True", setup=BURN + "compiled = False"
)


@pytest.mark.parametrize("source", [SLOW_INSTANCES, COMPILES], ids=["instances", "first call"])
def test_making_instances_and_a_first_call_are_loading(tmp_path, source):
    assert not faults(play(tmp_path, {"slow.py": source, "plain.py": PLAIN}, rounds=60, **TIGHT))


def test_that_loading_has_a_limit_too(tmp_path):
    files = {"slow.py": SLOW_INSTANCES, "plain.py": PLAIN}
    results = play(tmp_path, files, rounds=120, load_timeout="200ms", **TIGHT)
    assert "--load-timeout" in row(results, "slow")["first_faults"][0]["message"]


def test_addresses_that_are_only_reserved_are_not_memory(tmp_path):
    reserver = doing("space[0] = 1", setup="import mmap\nspace = mmap.mmap(-1, 3 * 2**30)")
    results = play(tmp_path, {"reserver.py": reserver, "plain.py": PLAIN}, memory_limit="128MiB")
    assert not faults(results)
    assert not rejections(results)


def test_the_standard_library_works(tmp_path):
    setup = """
        import mimetypes, os, shelve, shutil, sqlite3
        assert mimetypes.guess_type("a.html")[0] == "text/html"
        with shelve.open(os.path.expanduser("~/shelf")) as shelf:
            shelf["a"] = 1
        shutil.copy(__file__, os.path.expanduser("~/copy"))
        sqlite3.connect(os.path.expanduser("~/db")).execute("create table t (a)")
    """
    results = play(tmp_path, {"user.py": doing("pass", setup=setup), "plain.py": PLAIN})
    assert not faults(results)


def test_packages_on_the_organisers_pythonpath_work(tmp_path):
    files = {"lent/kit/__init__.py": "from kit import part", "lent/kit/part.py": ""}
    write(tmp_path, files | {"lent/single.py": "", "user.py": PLAIN + "import kit, single"})
    environment = os.environ | {"PYTHONPATH": "lent"}
    arguments = "--bots", "user.py", "--bots", "house:odds", "--rounds", 2
    done = cli("tournament", *arguments, cwd=tmp_path, env=environment)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("command", ["tournament --bots dying.py --bots", "compare dying.py"])
def test_a_dying_bots_last_words_come_first(tmp_path, monkeypatch, command):
    dying = "import os, sys\nprint('OMP: Error #179', file=sys.stderr)\nos.abort()"
    monkeypatch.chdir(write(tmp_path, {"dying.py": PLAIN + dying}))
    error = bscore(f"{command} house:odds").stderr.splitlines()[-1]
    assert "dying.py: OMP: Error #179 (its process was killed by signal 6" in error


@pytest.mark.parametrize("details", ["'a', (1, 2, 3, 4)", "'a', (__file__, 'x', None, 5)", "None"])
def test_a_malformed_syntax_error_is_an_error_like_any_other(tmp_path, details):
    bot = doing(f"raise SyntaxError({details})")
    assert faults(play(tmp_path, {"odd.py": bot, "plain.py": PLAIN})) == {"odd": {"error": 4}}
