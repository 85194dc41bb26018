"""The failures that beginners meet name their cause and their remedy."""

from pathlib import Path

import pytest

from bscore.tournament import check
from bscore.tournament.entrants.source import BotSource
from bscore.tournament.model.bots import Submission
from support.authors import answer, bscore
from support.contests import PLAIN, doing, play, rejections, row, write

pytestmark = pytest.mark.usefixtures("empty_folder")

GUARD = 'in an `if __name__ == "__main__":` block'
KEYBOARD = "a bot has no keyboard or standard input"
IMPORTING = f"while the bot is being imported: put a script's code {GUARD}"
SLASH, CASE, OWN = "only on Windows: write ", "differ in a contest: ", "will not work: "
FILES = dict.fromkeys(["data/table.txt", "data/new.txt", "data/2024.txt", "data/w.npy"], "1")
FILES |= {"utils.py": "", "kit/part.py": "", "quits.py": "exit()"}

#: What a folder bot runs as it is imported, and what it is told. None is for no remedy.
AT_IMPORT = {
    "input('Name? ')": KEYBOARD,
    "import sys; line = sys.stdin.readline()\nint(line)": "line 10 reads sys.stdin",
    "import sys; sys.exit()": IMPORTING,
    "import quits": IMPORTING,
    "import unittest; unittest.main()": IMPORTING,
    "from argparse import *; p = ArgumentParser(); p.add_argument('n'); p.parse_args()": IMPORTING,
    "raise SystemExit('long ' * 999)": IMPORTING,
    r"open('data\\table.txt')": SLASH + "'data/table.txt'",
    r"open('data\table.txt')": SLASH + "'data/table.txt'",
    r"open('data\2024.txt')": SLASH + "'data/2024.txt'",
    r"open('data\0.txt')": SLASH + "/",
    r"open('data\' + 'new.txt')": SLASH + "/",
    r"open('data\\' + 'long' * 50 + '\\x' * 20)": SLASH + "/",
    r"import numpy; numpy.loadtxt('data\new.txt')": SLASH + "'data/new.txt'",
    r"import numpy; numpy.load(r'.\Data\w.npy')": SLASH + "'data/w.npy'",
    r"import os; open(os.path.dirname(__file__) + '\\utils.py')": SLASH + "'utils.py'",
    r"open('C:\Users\al\table.txt')": OWN + "put the file beside bot.py",
    r"open(r'C:\Users\al\table.txt')": OWN + "write 'data/table.txt'",
    "open('/Users/al/my bot/absent.txt')": OWN + "put the file beside bot.py",
    "open('/srv/al/data/new.txt')": OWN + "write 'data/new.txt'",
    "import os; open(os.path.expanduser('~/Desktop/absent.txt'))": OWN + "put the file",
    "open('Data/Table.TXT')": CASE + "write 'data/table.txt'",
    "open('Data/out.txt', 'w')": CASE + "the folder is 'data'",
    "from pathlib import Path; (Path(__file__).resolve().parent / 'data/New.txt').read_text()": (
        CASE + "write 'data/new.txt'"
    ),
    "import Utils": CASE + "spell the import as in 'utils.py'",
    "from . import Utils": CASE + "spell the import as in 'utils.py'",
    "from kit import Part": CASE + "spell the import as in 'kit/part.py'",
    "import Kit.part": CASE + "spell the import as in 'kit'",
    "from utils import Bot": None,
    "open('data/absent.txt')": None,
    r"open('absent.txt\n')": None,
    "import pickle; pickle.loads(b'')": None,
}
IN_A_HOOK = {
    "input()": KEYBOARD,
    "return sys.stdin.readline()": KEYBOARD,
    "sys.exit(1)": "but a bot must play on",
    r"open('data\new.txt')": SLASH + "'data/new.txt'",
}


def folders(sources):
    return {
        f"b{number:02}/{name}": text
        for number, source in enumerate(sources)
        for name, text in (FILES | {"bot.py": source}).items()
    }


def test_check_names_each_cause_and_its_remedy():
    sources = [PLAIN + code for code in AT_IMPORT]
    sources += [doing(code, setup="import sys") for code in IN_A_HOOK]
    write(Path("bots"), folders(sources))
    reports = answer("check bots --table-size 2 --rounds 2")["bots"]
    for (code, remedy), report in zip((AT_IMPORT | IN_A_HOOK).items(), reports, strict=True):
        summary = report["rejected"] or report["faults"][0]["message"]
        assert remedy in summary if remedy else "contest" not in summary, code
        assert "UTF-8" not in summary


def test_a_tournament_names_them_too_and_the_guard_protects(tmp_path):
    guarded = PLAIN + "if __name__ == '__main__':\n    input()\n    exit()"
    files = {
        "guarded.py": guarded,
        "late.py": doing("input()"),
        "joins.py": PLAIN + r"import os; open(os.path.dirname(__file__) + '\table.txt')",
        "lone.py": PLAIN + "import Aid",
        "aid.py": "",
    }
    results = play(tmp_path, files, rounds=1)
    reasons = rejections(results)
    assert KEYBOARD in row(results, "late")["first_faults"][0]["message"]
    assert row(results, "guarded")["first_faults"] == []
    assert r"directory: '.\table.txt' (a backslash" in reasons["joins"]
    assert "(aid.py lies beside lone.py" in reasons["lone"]
    assert "spell it as in 'aid.py'" in reasons["lone"]


@pytest.mark.parametrize(
    "code",
    ["input('Name? ')", "import sys; sys.exit()", r"open('data\table.txt')", "import Utils"],
)
def test_debug_names_them_too(code):
    write(Path(), folders([PLAIN + code]))
    assert AT_IMPORT[code] in bscore("check b00 --debug").stderr


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        ("import atexit\natexit.register(print)", "bot.py, line 2: exit handlers never run"),
        ("from atexit import register as r\n@r\ndef save(): pass", "bot.py, line 2: exit"),
        ("import saver\nclass Bot:\n def __init__(_): saver.start()", "saver.py, line 3: exit"),
        ("from kit.log import x", "kit/log.py, line 1: exit"),
        ("from sys import stdin\nfor line in stdin: pass", f"bot.py, line 2: {KEYBOARD}"),
        ("import sys\ndef act(view): sys.stdin.buffer.read()", f"line 2: {KEYBOARD}"),
        ("import saver, logging, sys\nsys.stdin.isatty()", None),
        ("import saver\ndef main(): saver.start()\nif __name__ == '__main__': main()", None),
        ("if __name__ == '__main__':\n import kit.log", None),
    ],
)
@pytest.mark.parametrize("path", ["mine", "mine/bot.py"], ids=["folder", "single file"])
def test_code_that_does_nothing_in_a_contest(source, warning, path):
    helpers = {
        "saver.py": "import atexit\ndef start():\n atexit.register(print)",
        "kit/log.py": "import atexit; atexit.register(print)",
    }
    write(Path("mine"), helpers | {"bot.py": source})
    warnings = list(BotSource(Submission("mine", Path(path))).warnings())
    assert [warning in text for text in warnings] == ([True] if warning else [])


def test_a_shared_helper_is_warned_of_wherever_it_lies(tmp_path):
    files = {
        "bots/mine.py": PLAIN + "import kit",
        "lib/kit.py": "import atexit\natexit.register(int)",
    }
    write(tmp_path, files)
    outcome = check(tmp_path / "bots", shared=tmp_path / "lib/kit.py", rounds=2, table_size=2)
    [[warning]] = (bot["warnings"] for bot in outcome["bots"])
    assert warning.startswith("kit.py, line 2: exit handlers never run")
