"""Entries with the same files, or the same moves."""

import json
import re
from pathlib import Path

import pytest

import bscore.house
from bscore.tournament.entrants.files import File
from bscore.tournament.fair_play.code import Code
from bscore.tournament.fair_play.copies import Copies
from bscore.tournament.games import SUPPORT
from bscore.tournament.model.errors import TournamentError
from support.authors import bscore as command
from support.contests import PLAIN, STEADY, doing, log_of, play, write
from support.workloads import LOWEST_RAISE, LOWEST_RAISE_BATCH

HOUSE = Path(bscore.house.__path__[0])


def flagged(results):
    return {(flag["kind"], *flag["bots"]) for flag in results["flags"]}


def test_the_same_files_are_flagged_whatever_they_are_called(tmp_path):
    field = {"a.py": PLAIN, "b/bot.py": PLAIN, "as_long.py": PLAIN.replace("0.4", "0.2")}
    field["mine.py"] = (HOUSE / "odds.py").read_text()
    assert flagged(play(tmp_path, field)) == {
        ("same-files", "a", "b"),
        ("same-files", "house:odds", "mine"),
        ("same-code", "a", "as_long", "b"),
    }


def test_the_same_moves_are_flagged_in_other_words(tmp_path):
    field = {
        "a.py": PLAIN,
        "b.py": doing("print('all my own work')"),
        "near.py": PLAIN.replace("0.4", "0.35"),
        "single.py": LOWEST_RAISE,
        "batch.py": LOWEST_RAISE_BATCH,
    }
    results = play(tmp_path, field, rounds=10)
    assert flagged(results) == {
        ("same-code", "a", "near"),
        ("same-moves", "a", "b"),
        ("same-moves", "batch", "single"),
    }
    assert "in 160 games on the same deals" in results["flags"][-1]["evidence"]


def test_two_edits_of_a_house_bot_have_the_same_code(tmp_path):
    reader = (HOUSE / "reader.py").read_text()
    renamed = reader.replace("surprise", "gap").replace("view", "v").replace("belief", "trust")
    field = {"a.py": reader.replace("0.8", "0.7"), "b/bot.py": renamed.replace("0.15", "-0.2")}
    field["own.py"] = reader.replace("return safest\n", "return view.bid and CALL or safest\n")
    assert flagged(play(tmp_path, field)) == {("same-code", "a", "b", "house:reader")}


@pytest.mark.parametrize("game", ["poker", "cheat"])
def test_those_who_kept_the_starter_are_no_copies_of_each_other(tmp_path, game):
    starter = SUPPORT[game].STARTER.read_text()
    tuned = re.sub(r"(CALL_\w+ =) \S+", r"\1 0.25", starter)
    field = {"same.py": starter, "same_too.py": starter, "a.py": tuned, "b.py": f"# Mine\n{tuned}"}
    field["batch.py"] = SUPPORT[game].BATCH_STARTER.read_text()
    kept = {("same-code", name.removesuffix(".py"), "the starter") for name in field}
    field["c.py"] = starter + "def challenge(view): return False"
    field["d.py"] = starter + "def challenge(view): return view.rng.random() < 0.1"
    assert flagged(play(tmp_path, field, game=game, rounds=2)) == kept


def skeleton(files):
    sent = [File.holding(name, source.encode()) for name, source in files.items()]
    return Code("x/bot.py", sent).keywords(), Code("x/bot.py", sent).skeleton()


ORIGINAL = {
    "x/bot.py": "import numpy as np, aid\n"
    "def act(view):\n  bid = view.bid\n  return aid.go(bid, n=np.e)",
    "x/aid.py": "LIMIT = 3\ndef go(bid, n): return bid if n > LIMIT else 'call'",
}


def test_names_numbers_comments_layout_and_unused_files_hide_no_copy():
    assert skeleton(ORIGINAL) == skeleton(
        {
            "x/bot.py": '"""Mine, if "for" me."""\nimport numpy, kit as k\n\n\n'
            "def act(v):  # Mine, and don't copy\n"
            "    b = (v.bid)\n    return k.run(b,\n depth=numpy.e)",
            "x/kit.py": 'def run(b, depth):\n  "Why."\n'
            '  return b if depth > TOP else "call"\nTOP = -1.5',
            "x/test_it.py": "assert 1",
        }
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("n > L", "n < L"),
        ("view.bid", "view.hand"),
        ("act", "challenge"),
        ("np.e", "np.pi"),
        ("'call'", "None"),
    ],
)
def test_other_logic_is_other_code(old, new):
    changed = {name: source.replace(old, new) for name, source in ORIGINAL.items()}
    assert skeleton(changed) != skeleton(ORIGINAL)


@pytest.mark.parametrize(
    ("game", "seats", "module", "original"),
    [
        ("poker", 2, "champion.bot", "champion"),
        ("poker", 4, "chaos", "chaos"),
        ("cheat", 3, "cheat.champion.bot", "champion"),
    ],
)
def test_a_house_bot_need_not_play_to_be_recognised(tmp_path, game, seats, module, original):
    field = {"mine.py": f"from bscore.house.{module} import *"}
    settings = {"game": game, "table_size": seats, "baseline": ["house:honest"], "gauntlet": True}
    results = play(tmp_path, field, rounds=30, **settings)
    assert flagged(results) == {("same-moves", f"house:{original}", "mine")}


def test_a_copy_of_a_baseline_is_flagged_under_the_baselines_name(tmp_path):
    results = play(tmp_path, {"mine.py": (HOUSE / "odds.py").read_text()}, baseline=["house:odds"])
    assert flagged(results) == {("same-files", "mine", "odds")}


def test_parameters_make_other_bots_unless_they_change_nothing(tmp_path):
    source = """
class Bot:
    def __init__(self, bold, note=""): self.bold = bold
    def act(self, view): return CALL if self.bold and view.bid else steady(view)
"""
    write(tmp_path, {"p.py": STEADY + source})
    variants = ("bold=0", "bold=1", "bold=1,note=2")
    results = play(tmp_path, bots=[f"{tmp_path}/p.py:{text}" for text in variants], rounds=15)
    [flag] = results["flags"]
    assert flag["kind"] == "same-moves" and ["bold=1" in bot for bot in flag["bots"]] == [True] * 2


def test_bots_that_only_fail_are_not_alike(tmp_path):
    field = {"a.py": doing("1 / 0"), "b.py": doing("[][0]"), "c.py": PLAIN}
    assert play(tmp_path, field, rounds=15)["flags"] == []


def test_the_trials_leave_nothing_in_the_results_or_the_logs(tmp_path):
    results = play(tmp_path, {"a.py": doing("print('moved')"), "b.py": PLAIN}, rounds=30)
    assert flagged(results) == {("same-moves", "a", "b")}
    [own] = [row for row in results["standings"] if row["bot"] == "a"]
    assert own["games"] == 30
    assert log_of(tmp_path, "a").count("moved\n") == own["profile"]["decisions"]


def test_a_review_that_fails_says_so_and_spares_the_standings(tmp_path, monkeypatch, caplog):
    def no_processes(*_):
        raise TournamentError("cannot start a process")

    monkeypatch.setattr(Copies, "same_moves", no_processes)
    results = play(tmp_path, {"a.py": PLAIN, "b.py": PLAIN})
    assert results["finished"] and flagged(results) == {("same-files", "a", "b")}
    assert "cut short, so run this again: cannot start a process" in caplog.text


def test_nothing_is_reviewed_under_debug(tmp_path):
    write(tmp_path, {"a.py": PLAIN, "b.py": PLAIN})
    done = command(f"tournament --bots {tmp_path} --rounds 2 --debug --json")
    assert json.loads(done.stdout)["flags"] == []
