"""Keywords after a bot's path, and the identity that they are part of."""

import ast
import pickle
from dataclasses import replace
from pathlib import Path, PureWindowsPath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bscore.tournament import UsageError
from bscore.tournament.entrants.discovery import discover, find_bot
from bscore.tournament.entrants.snapshot import snapshot
from bscore.tournament.model.bots import bot_path, full_name, read_parameters, splits
from bscore.tournament.model.games import DEFAULT_GAME as POKER
from support.contests import PLAIN, STEADY, faults, log_of, play, rejections, write

pytestmark = pytest.mark.usefixtures("in_tmp_path")

TUNED = f"""{STEADY}
class Bot:
    def __init__(self, limit=0.4, depth=1):
        print("made with", repr(limit), repr(depth))
    def act(self, view):
        return steady(view)
"""


def values(parameters):
    return {name: ast.literal_eval(literal) for name, literal in parameters}


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("limit=0.2,depth=3", {"limit": 0.2, "depth": 3}),
        (" limit = -1e3 , on=True", {"limit": -1000.0, "on": True}),
        ("sizes=[1,2],pair=1,2", {"sizes": [1, 2], "pair": (1, 2)}),
        ("style=bold,wild,n=None", {"style": "bold,wild", "n": None}),
        ("say='a,b=c',n=1", {"say": "a,b=c", "n": 1}),
        ("say=it's,n='1'", {"say": "it's", "n": "1"}),
        ("url=http://a//b/./,dir=c:\\nets\\", {"url": "http://a//b/./", "dir": "c:\\nets\\"}),
        ("tag=1#2,code=007,none=", {"tag": "1#2", "code": "007", "none": ""}),
        ("x=__import__('os').getpid()", {"x": "__import__('os').getpid()"}),
        ("x=2**99**99,y={[]},z=1e999", {"x": "2**99**99", "y": "{[]}", "z": float("inf")}),
    ],
)
def test_values_are_literals_or_else_text(tmp_path, written, meant):
    write(tmp_path, {"a.py": PLAIN})
    typed = f"{tmp_path / 'a.py'}:{written}"
    for given_as in (typed, bot_path(typed)):
        assert values(find_bot(given_as, POKER).parameters) == meant


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.dictionaries(st.sampled_from("abc"), st.text("ab1,=:/\\.'\"#[] "), min_size=1))
def test_any_text_survives_a_name_and_a_path(meant):
    parameters = read_parameters(",".join(f"{name}={text!r}" for name, text in meant.items()))
    name = full_name("no-such-bot", parameters)
    for text in (name, str(bot_path(name))):
        assert values(read_parameters(next(splits(text))[1])) == meant


def test_a_windows_path_keeps_its_drive_and_its_values():
    assert list(splits(r"C:\x.py")) == []
    [(bot, written)] = splits(str(PureWindowsPath(bot_path(r"C:\x.py:url=a//b"))))
    assert (bot, values(read_parameters(written))) == (r"C:\x.py", {"url": "a//b"})


def test_a_name_has_one_spelling(tmp_path):
    write(tmp_path, {"a.py": PLAIN, "team/bot.py": PLAIN})
    typed = ["a.py:y=.50,x='bold'", "a.py:x=bold, y=0.5", "a.py", "team/:x='1'", "team:x=1"]
    paths = [*(tmp_path / text for text in typed), Path("house:odds:x=1")]
    names = [bot.name for bot in discover(paths, POKER).bots]
    assert names == ["a", "a:x=bold,y=0.5", "odds:x=1", "team:x='1'", "team:x=1"]


def test_a_real_file_may_have_a_colon(tmp_path):
    write(tmp_path, {"v:n=1/a:b=2.py": PLAIN})
    bot = find_bot(tmp_path / "v:n=1/a:b=2.py", POKER)
    assert (bot.name, bot.parameters) == ("a:b=2", ())
    assert find_bot(tmp_path / "v:n=1/a:b=2.py:c=3", POKER).parameters == (("c", "3"),)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("a.py:x=1,x=2", "x is given twice"),
        ("a.py:x", "Give parameters as .*a.py:NAME=VALUE"),
        ("field:x=1", "field is not a bot"),
        ("a.py:x=" + "1" * 2000, "may take 1,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_parameters_are_refused(tmp_path, typed, cause):
    write(tmp_path, {"a.py": PLAIN, "field/a.py": PLAIN, "field/b.py": PLAIN})
    with pytest.raises(UsageError, match=cause):
        discover([tmp_path / typed], POKER)


def test_one_file_enters_several_times_from_a_config(tmp_path):
    listed = ["bots/a.py", "bots/a.py:limit=0.2,depth=3", "bots/a.py:width=1"]
    write(tmp_path, {"contest.toml": f"bots = {listed}"})
    results = play(tmp_path, {"a.py": TUNED}, bots=None, config=tmp_path / "contest.toml")
    assert not faults(results)
    assert "width" in rejections(results)["a:width=1"]
    assert {row["bot"] for row in results["standings"]} == {"a", "a:depth=3,limit=0.2"}
    assert "made with 0.4 1" in log_of(tmp_path, "a")
    assert any("made with 0.2 3" in log.read_text() for log in tmp_path.glob("run/logs/*"))


def test_identity_follows_files_and_parameters_but_not_line_endings(tmp_path):
    def entered(source, parameters="", data=b"1\n"):
        write(tmp_path, {"team/bot.py": source.encode(), "team/data.bin": data})
        bot = find_bot(f"{tmp_path / 'team'}{parameters}", POKER)
        [entrant] = snapshot([bot], tmp_path / "shelf", frozenset())
        return entrant

    plain, windows = entered(PLAIN), entered(PLAIN.replace("\n", "\r\n"))
    assert plain.identity == windows.identity
    assert plain.digest != windows.digest
    assert (
        pickle.loads(pickle.dumps(replace(windows, snapshot_dir=Path()))).identity == plain.identity
    )
    others = [entered(PLAIN + "#"), entered(PLAIN, ":x=1"), entered(PLAIN, data=b"1\r\n")]
    assert len({bot.identity for bot in [plain, *others]}) == 4
