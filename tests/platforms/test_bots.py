"""A bot's process on this platform: what it can count on, and each way that it can fail."""

import sys

import pytest

from bscore.tournament.model import native
from support.contests import PLAIN, doing, faults, log_of, rejections, row
from support.portable import bscore, save

SETUP = "import faulthandler, os, sys, threading, time"
BRIEF = ("--decision-timeout", "2s")
FAULTS = {
    "raises": ("1 / 0", (), "error", "ZeroDivisionError"),
    "illegal": ("return None", (), "illegal", "answered None"),
    "exits": ("os._exit(3)", (), "crash", "exited with code 3"),
    "segfault": ("faulthandler._sigsegv()", (), "crash", "Segmentation fault"),
    "long C call": ("sum(range(10**11))", BRIEF, "timeout", "--decision-timeout"),
    "sleeps": ("time.sleep(1000)", BRIEF, "timeout", "--decision-timeout"),
    "hoards": ("x = b'x' * 2**29; time.sleep(20)", ("--memory-limit", "400MiB"), "memory", ""),
}


def duel(folder, source, *arguments):
    save(folder / "bots", {"plain.py": PLAIN, "tried.py": source})
    command = ("--bots", "bots", "--rounds", "2", "--out", "run", *arguments)
    return bscore("tournament", *command, cwd=folder)


@pytest.mark.parametrize(("code", "limit", "kind", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_named_and_costs_only_its_bot(tmp_path, code, limit, kind, cause):
    source = doing(f"if view.game_number == 1: {code}", setup=SETUP)
    results = duel(tmp_path, source, *limit, "--games-per-table", "2")
    assert faults(results) == {"tried": {kind: 1}}
    assert (row(results, "tried")["forfeits"], row(results, "plain")["games"]) == (1, 2)
    assert cause in log_of(tmp_path, "tried")


def test_a_bot_that_dies_between_legs_does_not_end_the_run(tmp_path):
    waits = native.Server.next_order.__name__  # Were it renamed, the bot would never die.
    has_an_order = f"event == 'c_return' and called.__name__ == {waits!r}"
    dies = f"sys.setprofile(lambda _, event, called: {has_an_order} and os._exit(0))"
    results = duel(tmp_path, doing("pass", setup=f"{SETUP}\n{dies}"))
    assert results["finished"]
    assert not faults(results)


def test_an_answer_that_takes_many_ticks_arrives(tmp_path):
    setup = f"{SETUP}\ntime.sleep(0.5)\nnaps = [0.3, 0.3]"
    assert not faults(duel(tmp_path, doing("if naps: time.sleep(naps.pop())", setup=setup)))


def test_a_bot_has_this_environment_and_prints_any_text(tmp_path):
    setup = f"import sys\nassert sys.prefix == {sys.prefix!a}\nprint('Zoë holds ♠')"
    assert not faults(duel(tmp_path, doing("pass", setup=setup)))
    assert "Zoë holds ♠".encode() in (tmp_path / "run/logs/tried.log").read_bytes()


def test_a_bot_writes_in_its_folder_and_the_next_leg_finds_nothing(tmp_path):
    setup = "import os\nassert not os.path.exists('log')\nlog = open('log', 'w')"
    results = duel(tmp_path, doing("print(view, file=log, flush=True)", setup=setup))
    assert not rejections(results) and not faults(results)
    assert not list(tmp_path.rglob("log"))


def test_a_bot_that_cannot_load_is_rejected_with_its_line(tmp_path):
    save(tmp_path / "bots", {"broken.py": "\nimport no_such_module\n"})
    reason = rejections(duel(tmp_path, PLAIN))["broken"]
    assert reason.startswith("broken.py, line 2: ModuleNotFoundError")


@pytest.mark.parametrize(("game", "seats"), [("poker", 2), ("cheat", 3)])
def test_a_champion_plays_with_this_numpy(tmp_path, game, seats):
    field = [f"--bots=house:{name}" for name in ("champion", "chaos", "honest")[:seats]]
    rules = (f"--game={game}", f"--table-size={seats}", "--rounds=1")
    results = bscore("tournament", *field, *rules, cwd=tmp_path)
    assert not rejections(results) and not faults(results)
