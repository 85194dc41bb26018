"""A setting that is newer than a run, left at its default, changes nothing that the run stored."""

import json
import sqlite3
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.limits import Limits
from bscore.tournament.store.records import LegKeys
from support.contests import play

BOTS = [Entrant(name, Path(), name * 32, f"{name}.py") for name in "ab"]


def key(limits, defaults):
    return LegKeys(limits, defaults, record=5).key(BOTS, first=0, tables=2, games=100)


def test_a_new_limit_changes_a_key_only_when_it_is_set():
    usual = asdict(Limits())
    later = usual | {"new_limit": 7}
    assert key(later, later) == key(usual, usual) != key(later | {"new_limit": 8}, later)


def test_the_order_in_which_limits_are_declared_changes_no_key():
    usual = asdict(Limits())
    assert key(dict(reversed(usual.items())), usual) == key(usual, usual)


def test_a_run_from_before_a_rule_existed_resumes_with_its_default(tmp_path):
    bots = ["house:odds", "house:honest"]
    play(tmp_path, bots=bots)
    with closing(sqlite3.connect(tmp_path / "run/run.sqlite")) as store, store:
        [[text]] = store.execute("SELECT json FROM facts WHERE name = 'contest'")
        contest = json.loads(text)
        del contest["rules"]["out_of_turn"], contest["settings"]["out_of_turn"]
        store.execute("UPDATE facts SET json = ? WHERE name = 'contest'", [json.dumps(contest)])
        store.execute("DROP TABLE checksums")
    assert play(tmp_path, bots=bots)["timing"]["legs_played"] == 0
