"""`--debug`."""

import json
import sys
from pathlib import Path

import pexpect
import pytest

from support.authors import answer, bscore
from support.contests import BSCORE, PLAIN, doing, write

pytestmark = pytest.mark.usefixtures("empty_folder")

TOURNAMENT = "tournament --bots bots --rounds 12 --games-per-table 3 --seed 1"


def private_bot(name):
    checks = f"""
        import utils
        from kit import part
        import extra
        assert utils.NAME == part.NAME == extra.NAME == open("data.txt").read() == "{name}"
        assert utils is sys.modules["utils"] is first.setdefault("utils", utils)
    """
    setup = "import sys; sys.path.append('lib'); first = {}"
    files = dict.fromkeys(["utils.py", "kit/part.py", "lib/extra.py"], f"NAME = '{name}'")
    files |= {"bot.py": doing(checks, setup=setup), "data.txt": name}
    return {f"bots/{name}/{file}": text for file, text in files.items()}


def test_bots_keep_their_own_files_and_play_the_same_games(tmp_path):
    write(tmp_path, private_bot("a") | private_bot("b") | {"bots/helper.py": ""})
    before = list(sys.path), Path.cwd(), sys.modules["__main__"], list(sys.meta_path)
    debugged = answer(f"{TOURNAMENT} --bots house:chaos --debug")
    assert (sys.path, Path.cwd(), sys.modules["__main__"], sys.meta_path) == before
    assert "utils" not in sys.modules
    isolated = answer(f"{TOURNAMENT} --bots house:chaos --out run")
    for part in ("standings", "matches", "rejected"):
        assert debugged[part] == isolated[part]


def test_it_plays_one_table_at_a_time_with_no_limits_and_stores_nothing(tmp_path):
    talker = doing("print(view.game_number)", setup="import time; time.sleep(0.01)")
    write(tmp_path, {"bots/talker.py": talker, "bots/plain.py": PLAIN})
    done = bscore(f"{TOURNAMENT} --debug --json --load-timeout 1ms --out run")
    assert json.loads(done.stdout)["finished"]
    numbers = [line for line in done.stderr.splitlines() if line.isdigit()]
    changes = [now for was, now in zip([None, *numbers], numbers, strict=False) if was != now]
    assert changes == list("012") * 4
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["bots", "plain.py", "talker.py"]


@pytest.mark.parametrize("command", ["check bots", f"{TOURNAMENT} --house"])
@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        (doing("print('once'); 1 / 0"), 11, "ZeroDivisionError"),
        (doing("if view.bid: return print('once')"), 11, "illegal: answered None"),
        ("print('once')\nimport absent", 2, "ModuleNotFoundError"),
        ("class Bot:\n act = print\n def __init__(_): raise SystemExit(print('once'))", 3, "Exit"),
    ],
    ids=["error", "illegal", "import", "init"],
)
def test_the_first_fault_stops_it_at_the_authors_line(tmp_path, command, source, line, cause):
    write(tmp_path, {"bots/mine.py": source})
    done = bscore(f"{command} --debug")
    assert (done.exit_code, done.stdout) == (1, "once\n")
    assert cause in done.stderr
    assert f'File "{tmp_path / "bots/mine.py"}", line {line}' in done.stderr
    assert done.stderr.count('File "') == 1


def test_a_config_file_cannot_turn_it_on(tmp_path):
    write(tmp_path, {"contest.toml": "debug = true"})
    assert "unknown setting 'debug'" in bscore("check house:odds --config contest.toml").stderr


def test_breakpoint_works_in_a_terminal(tmp_path):
    write(tmp_path, {"mine.py": doing("breakpoint()\npass")})
    terminal = pexpect.spawn(BSCORE, ["check", "mine.py", "--debug"], encoding="utf-8", timeout=60)
    terminal.expect_exact("(Pdb) ")
    assert terminal.before.startswith(f"> {tmp_path / 'mine.py'}(")
    terminal.sendline("p view.sizes")
    terminal.expect_exact("(1, 1)")
    terminal.sendline("quit")
    if terminal.expect(["Quit anyway", pexpect.EOF]) == 0:  # Newer Pythons ask.
        terminal.sendline("y")
        terminal.expect(pexpect.EOF)
    assert "Traceback" not in terminal.before


def test_ctrl_c_shows_where_a_bot_hangs(tmp_path):
    write(tmp_path, {"mine.py": doing("while not print('stuck', end='\\r', flush=True): pass")})
    terminal = pexpect.spawn(BSCORE, ["check", "mine.py", "--debug"], encoding="utf-8", timeout=60)
    terminal.expect_exact("stuck")
    terminal.sendintr()
    terminal.expect_exact('mine.py", line 11, in act')
    terminal.expect(pexpect.EOF)
    assert terminal.wait() == 130
