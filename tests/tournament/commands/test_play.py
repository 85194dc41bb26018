"""`bscore play`, with the bots in their own processes."""

import re
import sys
import time

import pexpect
import pytest
from click.testing import CliRunner

from bscore.tournament.cli import main
from bscore.tournament.commands.play import opponents
from bscore.tournament.settings import gather_settings

#: Always wrong: it answers each of the three questions within three lines.
RECKLESS = "n\nmansion aces\ncall\n" * 400


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def play(arguments, typed=""):
    done = CliRunner().invoke(main, ["play", *arguments.split()], input=typed)
    assert done.exception is None or isinstance(done.exception, SystemExit), done.exc_info
    return done.exit_code, " ".join(done.output.split())


def in_terminal(arguments):
    command = ["-c", "from bscore.tournament.cli import main; main()", "play", *arguments.split()]
    return pexpect.spawn(sys.executable, command, encoding="utf-8", timeout=60)


def seated(**given):
    return [bot.name for bot in opponents(gather_settings(given), seed=1)]


def test_house_bots_take_the_empty_seats():
    assert len(set(seated())) == len(set(seated(game="cheat"))) == 3
    assert seated(bots="house:odds") == ["odds"]
    assert len(seated(bots="house:counter", game="cheat")) == 2
    five = seated(bots="house:odds", table_size=6)
    assert five[0] == "odds" and not any("#" in name for name in five)
    assert len(set(seated(table_size=8))) == 7


def test_no_two_players_share_a_name(tmp_path):
    (tmp_path / "you.py").touch()
    assert seated(bots=["house:odds", "you.py", "house:odds"]) == ["odds", "you#2", "odds#2"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("missing.py", "missing.py: no such file"),
        (".", "there are no bots in ."),
        ("house:odds " * 8, "you and 8 bots are too many"),
        ("house:odds house:odds --table-size 2", "a table of 2 has no room for you and 2 bots"),
        ("--no-look", "it needs --game cheat"),
    ],
)
def test_wrong_usage(arguments, reason):
    code, screen = play(arguments)
    assert code == 2 and reason in screen


def test_a_bot_that_cannot_load_is_named(tmp_path):
    (tmp_path / "broken.py").write_text("def act(view:\n")
    code, screen = play("broken.py")
    assert code == 1 and "broken cannot play: broken.py, line 1: SyntaxError" in screen


def test_a_person_who_is_knocked_out_learns_who_won_and_can_have_the_deals_again():
    code, screen = play("house:odds house:odds", RECKLESS)
    game, _, seed = screen.partition(" For the same deals again, add --seed ")
    assert code == 0 and re.search(
        r"You are out\. odds(#2)? (went on to win|wins) the game\.$", game
    )
    assert play(f"house:odds house:odds --seed {seed}", RECKLESS) == (0, game)


def test_the_end_of_input_leaves_the_table(tmp_path):
    (tmp_path / "contest.toml").write_text('game = "cheat"\nbots = ["nowhere"]\nmax-plays = 8\n')
    code, screen = play("house:dumper house:honest --config contest.toml --seed 2", b"\xff\n")
    assert code == 0 and screen.startswith("BS (Cheat) against")
    assert re.search(
        r"You leave the table\. The cap of 8 plays .* went on to win the game\.$", screen
    )


def test_the_bots_choose_the_game():
    code, screen = play("house:counter house:dumper --no-look --max-plays 9", "quit\n")
    assert code == 0 and screen.startswith("BS (Cheat) against counter and dumper.")


def test_a_fault_is_told_at_once_and_explained_at_the_end(tmp_path):
    (tmp_path / "flaky.py").write_text("def act(view): return 1 / 0\nchallenge = act\n")
    code, screen = play("flaky.py house:odds --seed 1", RECKLESS)
    assert code == 0 and screen.index("flaky has faulted") < screen.index("Deal 3")
    assert "flaky forfeited (error): flaky.py, line 1: ZeroDivisionError" in screen


PONDERER = """
import threading, time

def ponder():
    while True:
        sum(range(10_000))
        time.sleep(0)

threading.Thread(target=ponder, daemon=True).start()

def act(view):
    return "call" if view.bid else "high three"
"""


def test_thinking_costs_a_bot_nothing_and_ctrl_c_leaves_cleanly(tmp_path):
    (tmp_path / "ponderer.py").write_text(PONDERER)
    terminal = in_terminal("ponderer.py --seed 1 --decision-timeout 300ms")
    terminal.expect("> $")
    time.sleep(2)  # Longer than a decision, and than a tournament's whole allowance of CPU.
    terminal.sendline("mansion aces")
    terminal.expect("Deal 2(?s:.*)> $")
    terminal.sendintr()
    assert terminal.read().strip() in ("", "^C")
    terminal.close()
    assert terminal.exitstatus == 130
