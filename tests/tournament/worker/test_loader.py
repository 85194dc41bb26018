"""Bots as people really write and save them."""

import os
import pickle

import pytest

from bscore.tournament import TournamentError, UsageError, run
from support.contests import PLAIN, STEADY, doing, faults, log_of, play, rejections, write

ACCENTED = f"# Stratégie\n{PLAIN}"
USES_UTILS = "import utils\nassert utils.OWNER == {!r}"

ORDINARY = {
    "bom.py": ACCENTED.encode("utf-8-sig"),
    "crlf.py": ACCENTED.replace("\n", "\r\n").encode(),
    "declared.py": f"# coding: cp1252\nNAME = 'Zoë'{PLAIN}".encode("cp1252"),
    "Zoë's Bot (2).PY": PLAIN,
    "random.py": doing("random.random()", setup="import random"),
    "script.py": PLAIN + "\nif __name__ == '__main__':\n    raise SystemExit('training')",
    "pickler.py": doing(
        "assert pickle.loads(pickle.dumps(Memory(view.hand))) == Memory(view.hand)",
        setup="""
            import dataclasses, pickle
            @dataclasses.dataclass
            class Memory:
                hand: "object"
            assert pickle.loads(b"c__main__\\nMemory\\n.") is Memory
        """,
    ),
    "numeric.py": doing("assert np.linalg.inv(np.eye(2)).sum() == 2", setup="import numpy as np"),
    "printer.py": doing("print('thinking about', view.bid, end='')"),
    "threaded.py": doing(
        "assert pool.submit(len, view.hand).result()",
        setup="from concurrent.futures import ThreadPoolExecutor\npool = ThreadPoolExecutor(2)",
    ),
    "neighbourly.py": doing(
        "import common\nassert open(f'data/table_{1}.txt').read() == common.word()"
    ),
    "common.py": "import json\ndef word(): return json.load(open('words.json'))[0]",
    "words.json": '["one"]',
    "data/table_1.txt": "one",
    "first/bot.py": doing(USES_UTILS.format("first")),
    "first/utils.py": "OWNER = 'first'",
    "second/bot.py": doing(
        USES_UTILS.format("second") + "\nassert weights == [1, 2]",
        setup="import pickle\nweights = pickle.load(open('weights.pkl', 'rb'))",
    ),
    "second/utils.py": "OWNER = 'second'",
    "second/weights.pkl": pickle.dumps([1, 2]),
    "relative/bot.py": doing(
        "from . import aid\nfrom relative import statistics\n"
        "import statistics as own\nassert aid.MINE and own.MINE"
    ),
    "relative/aid.py": "from .statistics import MINE",
    "relative/statistics.py": "MINE = True",
    "modelled.py": doing(
        "assert pickle.load(open(glob.glob('m?.pkl')[0], 'rb')).TOP == ['a']",
        setup="import glob, pickle",
    ),
    "m1.pkl": b"\x80\x02cbase\nBot\n.",
    "base.py": "TOP = [act for act in 'a']\nclass Bot:\n    TOP = TOP",
    "bot.py": PLAIN,
    "zipped/zipped/bot.py": PLAIN,
}
SHARED = ("common.py", "words.json", "data", "m1.pkl", "base.py")
NOT_ENTRANTS = {
    ".hidden.py": PLAIN,
    "_draft.py": PLAIN,
    "__pycache__/bot.py": PLAIN,
    "__MACOSX/._bom.py": b"\0\5\x16\7",
    "cheat/other.py": PLAIN,
    "notes.txt": "",
}

BROKEN = {
    "syntax": ("x = 1\n\ndef act(view)\n", "syntax.py, line 3: SyntaxError: expected ':'"),
    "missing": ("\nimport nowhere", "missing.py, line 2: ModuleNotFoundError: No module named"),
    "empty": ("", "empty.py: not a bot"),
    "binary": (b"\0\1\2\0\0\0", "SyntaxError"),
    "utf16": (PLAIN.encode("utf-16"), "utf16.py, line 1: SyntaxError: its encoding is not UTF-8"),
    "cp1252": ("\nNAME = 'Zoë'".encode("cp1252"), "line 2: SyntaxError: its encoding is not UTF-8"),
    "exits": ("import sys\nsys.exit(3)", "exits.py, line 2: SystemExit: 3"),
    "dies": ("import os\nos._exit(0)", "dies.py: its process exited with code 0 while loading"),
    "asks": ("name = input()", "asks.py, line 1: EOFError"),
    "spins": ("while True: pass", "spins.py: loading took more than 500ms (--load-timeout)"),
    "hoards": ("x = bytearray(2**50)", "hoards.py, line 1: MemoryError"),
    "needy": (
        "class Bot:\n  def __init__(self): 1 / 0\n  def act(self, view): ...",
        "needy.py, line 2: ZeroDivisionError",
    ),
    "awaits": ("async def act(view): ...", "act must be an ordinary function"),
    "other": (PLAIN + "GAME = 'cheat'", "enter it with --game cheat"),
    "unknown": (PLAIN + "GAME = 'chess'", "GAME must be 'poker' or 'cheat', not 'chess'"),
    "logs": ("import os; open(os.__file__, 'a')", "writes only in its own folder"),
    "deep": ("x = " + "(" * 5000, "SyntaxError"),
}


def names(results):
    return {entry["bot"] for entry in results["standings"]}


def test_ordinary_bots_just_work_from_any_directory(tmp_path, monkeypatch, caplog):
    monkeypatch.chdir("/")
    shared = [tmp_path / "bots" / name for name in SHARED]
    results = play(tmp_path, ORDINARY | NOT_ENTRANTS, shared=shared, rounds=1, jobs=2)
    assert not rejections(results)
    assert not faults(results)
    singles = {name[:-3] for name in ORDINARY if name.lower().endswith(".py") and "/" not in name}
    folders = {"first", "second", "relative", "zipped"}
    assert names(results) == singles - {"base", "common"} | folders
    assert "passed over" not in caplog.text
    assert "thinking about None" in log_of(tmp_path, "printer")


def test_a_bot_that_fails_to_load_is_rejected_while_the_others_play(tmp_path):
    files = {f"{name}.py": source for name, (source, _) in BROKEN.items()}
    files |= {"a.py": PLAIN, "b.py": PLAIN, "nested/bot.py": "import aid", "nested/aid.py": "\n1/0"}
    results = play(tmp_path, files, load_timeout="500ms")
    reasons = rejections(results)
    assert names(results) == {"a", "b"}
    assert reasons.pop("nested").startswith("nested/aid.py, line 2: ZeroDivisionError")
    assert set(reasons) == set(BROKEN)
    for name, (_, cause) in BROKEN.items():
        assert cause in reasons[name]
    assert 'File "missing.py", line 2' in log_of(tmp_path, "missing")


def test_a_poker_bot_is_turned_away_from_cheat_with_the_flag_to_use(tmp_path):
    bots = [tmp_path / "bots", "house:honest", "house:doubter", "house:counter"]
    results = play(tmp_path, {"poker.py": PLAIN}, bots=bots, game="cheat", max_plays=5)
    assert "--game poker" in rejections(results)["poker"]


def test_two_bots_with_one_name_are_refused_but_one_bot_twice_is_not(tmp_path):
    write(tmp_path, {"x/same.py": PLAIN, "y/same.py": PLAIN, "x/other/bot.py": PLAIN})
    with pytest.raises(UsageError, match="two bots are named same"):
        run([tmp_path / "x", tmp_path / "y"])
    twice = [tmp_path / "x", tmp_path / "x/same.py", tmp_path / "x/other"]
    assert names(run(twice, rounds=1, out=tmp_path / "run")) == {"same", "other"}


def test_an_entered_bot_keeps_its_name_from_the_house(tmp_path):
    results = play(tmp_path, {"odds.py": "def act(view): return None"}, house=True, rounds=1)
    assert set(faults(results)) == {"odds"}


def test_a_link_cannot_bring_a_rivals_file_in(tmp_path):
    files = {"a.py": doing("assert not os.path.exists('notes.txt')", setup="import os")}
    bots = write(tmp_path / "bots", files | {"b.py": PLAIN, "linker/bot.py": PLAIN})
    (bots / "linker" / "loot.txt").symlink_to("../b.py")
    (bots / "notes.txt").symlink_to("b.py")
    os.mkfifo(bots / "pipe.py")
    results = play(tmp_path)
    assert "loot.txt is a link" in rejections(results)["linker"]
    assert (names(results), faults(results)) == ({"a", "b"}, {})


def test_a_bot_past_the_size_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("bscore.tournament.entrants.files.MOST_BYTES", 1024)
    files = {"big/bot.py": PLAIN, "big/table.bin": bytes(2000), "a.py": PLAIN, "b.py": PLAIN}
    assert (
        "with big/table.bin, it comes to more than 1KiB" in rejections(play(tmp_path, files))["big"]
    )


def test_too_few_bots_leave_no_run_behind(tmp_path):
    with pytest.raises(TournamentError, match="a table needs 2, and only a can play"):
        play(tmp_path, {"a.py": PLAIN, "helper.py": STEADY})
    assert not (tmp_path / "run").exists()
