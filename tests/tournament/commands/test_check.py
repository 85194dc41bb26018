"""`bscore check`."""

from pathlib import Path
from types import SimpleNamespace

import pytest

from bscore import LADDER, Bid
from bscore.house import chaos, reader
from bscore.house.cheat import counter, dumper
from bscore.tournament.commands.check import USUAL_SEED, scenarios
from bscore.tournament.engine.inprocess import InProcessExecutor
from bscore.tournament.entrants.discovery import common_game
from bscore.tournament.entrants.source import BotSource
from bscore.tournament.games.support import scripted
from bscore.tournament.model.bots import Submission
from bscore.tournament.settings import gather_settings
from support.authors import answer, bscore
from support.contests import PLAIN, doing, write

pytestmark = pytest.mark.usefixtures("empty_folder")

CHEAT = """
from bscore.cheat import Play
GAME = "cheat"
def act(view): return Play(min(view.hand))
"""

POKER_CORNERS = {
    "opening": lambda view: view.bid is None,
    "Mansion Aces": lambda view: view.bid == LADDER[-1],
    "one raise left": lambda view: view.bid == Bid("Mansion Kings"),
    "a last life": lambda view: len(view.hand) == 6,
    "a seat that is out": lambda view: 0 in view.sizes,
    "long bidding": lambda view: len(view.history) > 6,
    "the last of eight seats": lambda view: view.seat == 7,
}
CHEAT_CORNERS = {
    "the first play": lambda view: view.claim is None,
    "none of the rank": lambda view: not view.hand.count(view.ranks[0]),
    "a last card": lambda view: len(view.hand) == 1,
    "a huge hand": lambda view: len(view.hand) > 26,
    "a seat that has left": lambda view: 0 in view.sizes,
    "the last of six seats": lambda view: view.seat == 5,
}


@pytest.mark.parametrize(
    ("game", "player", "corners"),
    [
        ("poker", reader.Bot(), POKER_CORNERS),
        ("poker", chaos, POKER_CORNERS),
        ("cheat", counter, CHEAT_CORNERS),
        ("cheat", dumper, CHEAT_CORNERS),
    ],
    ids=["strong at poker", "weak at poker", "strong at cheat", "weak at cheat"],
)
def test_the_scenarios_reach_every_corner(game, player, corners):
    views = []
    spy = scripted(lambda view: views.append(view) or player.act(view), player.challenge)
    settings = gather_settings({"game": game})
    for scenario, rules in scenarios(settings):
        InProcessExecutor().play_one(scenario.leg(spy, rules, USUAL_SEED))
    assert [name for name, is_in in corners.items() if not any(map(is_in, views))] == []


def test_an_organiser_screens_a_folder(tmp_path):
    bots = {
        "sound.py": doing("random.random(); utils.help()", setup="import random, utils"),
        "utils.py": "def help(): pass",
        "cornered.py": doing("assert view.raises or print('oh no')"),
        "illegal.py": "def act(view):\n    return 'High Three'",
        "broken.py": "def act(view)",
        "nameless.py": "def action(view): pass",
        "crashing.py": doing("ctypes.string_at(0)", setup="import ctypes"),
        "stuck.py": doing("while True: pass"),
        "fickle.py": doing(
            "if view.raises and dice.random() < 0.3: return dice.choice(view.raises)",
            setup="import random; dice = random.Random()",
        ),
    }
    contest = 'bots = "bots"\ntable-size = 2\ngames-per-table = 2\ndecision-timeout = "200ms"'
    write(tmp_path, {"contest.toml": contest} | {f"bots/{name}": bots[name] for name in bots})
    result = answer("check --config contest.toml --shared bots/utils.py")
    reports = {report["bot"]: SimpleNamespace(**report) for report in result["bots"]}
    assert not result["passed"]
    assert [name for name, report in reports.items() if report.passed] == ["fickle", "sound"]
    assert "utils" not in reports

    sound, fickle = reports["sound"], reports["fickle"]
    assert (sound.warnings, sound.repeats, sound.table_sizes) == ([], True, [2])
    assert 0 < result["timing"]["seconds_per_decision"]["sound"] < 1
    assert (fickle.repeats, "view.rng" in fickle.warnings[0]) == (False, True)

    [fault] = reports["cornered"].faults
    assert fault["message"] == "cornered.py, line 11: AssertionError"
    assert "'Mansion Aces')]" in fault["asked"]
    assert (fault["legal_moves"], fault["output"].splitlines()[-1]) == ("CALL", "oh no")
    [fault] = reports["illegal"].faults
    assert fault["message"].startswith("illegal.py, act on line 1: answered High Three")
    [fault] = reports["stuck"].faults
    assert (fault["kind"], "200ms" in fault["message"]) == ("timeout", True)
    [fault] = reports["crashing"].faults
    assert 'File "crashing.py", line 11 in act' in fault["output"]
    assert (fault["kind"], "session.py" in fault["output"]) == ("crash", False)
    assert reports["broken"].rejected.startswith("broken.py, line 1: SyntaxError")
    assert "did you mean act?" in reports["nameless"].warnings[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-8"])
def test_a_file_as_windows_saves_it_is_read_the_same(encoding):
    source = f"# Café{CHEAT}def challange(view): pass".replace("\n", "\r\n")
    write(Path(), {"bot.py": source.encode(encoding)})
    assert common_game([Path("bot.py")]).name == "cheat"
    assert list(BotSource(Submission("bot", Path("bot.py"))).warnings()) == [
        "bot.py, line 5: challange is never called: did you mean challenge?"
    ]


def test_a_warning_fails_no_bot(tmp_path):
    write(tmp_path, {"meek.py": CHEAT + "def challange(view): return True"})
    done = bscore("check meek.py --table-size 3 --max-plays 20 --mean-cpu 1us")
    assert done.exit_code == 0
    for warning in ("did you mean challenge?", "it never calls", "little room under --mean-cpu"):
        assert warning in done.stdout


def test_what_is_passed_over_is_counted_and_fails_a_strict_check(tmp_path):
    shares = doing("", setup="import utils")
    files = {"a.py": shares, "utils.py": "", "b.py": PLAIN, "lost/main.py": PLAIN}
    command = "check bots --shared bots/utils.py --table-size 2 --rounds 2 --games-per-table 2"
    write(tmp_path / "bots", files)
    result = answer(command)
    assert result["passed"]
    assert ["lost" in entry["path"] for entry in result["passed_over"]] == [True]
    assert [bot["shared"] for bot in result["bots"]] == [["utils.py"]] * 2

    done = bscore(f"{command} --strict")
    assert done.exit_code == 1
    assert "It gets the shared file utils.py." in done.stdout
    assert "2 of 2 bots passed, and 1 path was passed over." in done.stdout


def test_a_warning_fails_a_strict_check(tmp_path):
    write(tmp_path, {"sound.py": PLAIN, "typo.py": PLAIN + "def obsrve(showdown): pass"})
    result = answer("check . --strict --table-size 2 --rounds 2 --games-per-table 2")
    assert [result["passed"], *(bot["passed"] for bot in result["bots"])] == [False, True, False]


def test_a_folder_with_nothing_that_can_enter_is_no_pass(tmp_path):
    write(tmp_path, {"bots/entry.ipynb": "{}"})
    done = bscore("check bots")
    assert (done.exit_code, "entry.ipynb" in done.stdout) == (1, True)


def test_a_failure_exits_with_1_and_stays_plain_text(tmp_path):
    write(tmp_path, {"[red]bot.py": doing(r"raise ValueError('\x1b[2J[bold]')")})
    done = bscore("check [red]bot.py --table-size 2")
    assert done.exit_code == 1
    assert done.stdout.startswith("[red]bot: FAILED")
    assert r"ValueError: \x1b[2J[bold]" in done.stdout
    assert "\x1b" not in done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("", "give a PATH"), (".", "no bots in ."), ("absent.py", "no such file")],
)
def test_checking_nothing_is_no_pass(arguments, cause):
    done = bscore(f"check {arguments}")
    assert (done.exit_code, cause in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("source", "warning"),
    [
        (PLAIN + "def Observe(showdown): pass", "did you mean observe?"),
        (PLAIN + "def should_call(view): pass", "did you mean challenge?"),
        ("class Bot:\n def act(s, v): pass\n def obsrve(s, e): pass", "line 3: obsrve"),
        ("class Bot:\n def act(s, v): pass\ndef challenge(v): pass", "define it beside act"),
        ("class MyBot:\n def act(s, v): pass", "name it Bot"),
        ("from bscore.cheat import Play\ndef act(v): pass", 'set GAME = "cheat"'),
        ("def should_call(v): pass\ndef act(v): should_call(v)", None),
        ("def challenge2(v): pass\ndef challenge(v): pass\ndef act(v): pass", None),
        ("def challenge2(v): pass\nchallenge = print\ndef act(v): pass", None),
        ("class MyBot:\n def act(s, v): pass\nBot = MyBot", None),
        (PLAIN + "def main(): pass\ndef chance(v): pass", None),
        (CHEAT, None),
        ("def act_batch(v): pass\ndef challenge_batch(v): pass\ndef observe(e): pass", None),
        ("def act_batch(v): pass\ndef action(v): pass", None),
        ("def act(v): pass\ndef challenge_batch(v): pass\ndef challange(v): pass", None),
        ("def act_batch(v): pass\ndef act(v): pass", "act is used in its place"),
        ("def act_batch(v): pass\ndef act(v): act_batch([v])", None),
        ("def actbatch(v): pass", "did you mean act_batch?"),
        ("def act(v): pass\ndef challange_batch(v): pass", "did you mean challenge_batch?"),
        ("class Bot:\n def act_batch(s, v): pass\ndef observe(e): pass", "beside act_batch"),
        ("class Net:\n def act_batch(s, v): pass", "name it Bot"),
    ],
)
def test_hooks_that_will_never_be_called(source, warning):
    write(Path(), {"bot.py": source})
    warnings = list(BotSource(Submission("bot", Path("bot.py"))).warnings())
    assert [warning in text for text in warnings] == ([True] if warning else [])


@pytest.mark.parametrize(
    ("paths", "game"),
    [
        ("cheat.py", "cheat"),
        ("cheats", "cheat"),
        ("cheat.py house:honest", "cheat"),
        ("house:counter house:honest", "cheat"),
        ("house:honest", "poker"),
        ("cheat.py poker.py", "poker"),
    ],
)
def test_bots_choose_the_game_where_they_agree(paths, game):
    helpers = {"cheats/a/bot.py": CHEAT, "cheats/utils.py": "", "cheats/broken.py": "def act("}
    write(Path(), {"cheat.py": CHEAT, "poker.py": PLAIN} | helpers)
    assert common_game(map(Path, paths.split())).name == game


def test_a_variation_tells_the_game_of_a_broken_bot(tmp_path):
    write(tmp_path, {"broken.py": CHEAT + "("})
    result = answer("check broken.py --no-look")
    assert (result["game"], "SyntaxError" in result["bots"][0]["rejected"]) == ("cheat", True)


def test_a_contests_config_chooses_the_game(tmp_path):
    write(tmp_path, {"cheat.py": CHEAT, "contest.toml": "rounds = 10"})
    [report] = answer("check cheat.py --config contest.toml")["bots"]
    assert "--game cheat" in report["rejected"]


def test_a_check_of_a_class_ends_with_its_failures():
    write(Path(), {"all/a.py": "1 / 0", "all/b.py": PLAIN, "all/c.py": doing("return 'x'")})
    *_, count, first, second = bscore("check all --rounds 2 --table-size 2").stdout.splitlines()
    assert count == "1 of 3 bots passed. These failed:"
    assert first.startswith("  a: a.py, line 1: ZeroDivisionError")
    assert second.startswith("  c: illegal: c.py, act on line")
