"""Bots entered again from the copies that a run keeps."""

import contextlib
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from bscore.tournament import TournamentError
from bscore.tournament.engine.session import open_session
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.entrants.snapshot import kept_bot, snapshot
from bscore.tournament.model.games import DEFAULT_GAME as POKER
from bscore.tournament.settings import Settings
from support.contests import PLAIN, play, write
from support.pile import contents

pytestmark = pytest.mark.usefixtures("in_tmp_path")

RELEASED = Path(__file__).parents[2] / "cases/release-1/poker/run/entrants"


def test_a_copy_enters_as_the_bot_did(tmp_path):
    files = {
        "a.py": "import _base, aid\n" + PLAIN,
        "_base.py": PLAIN,
        "aid.py": "open('data/x.txt')",
        "data/x.txt": "",
        "odd:x=1.py": PLAIN,
        "team/bot.py": PLAIN,
        "team/old/bot.py": PLAIN,
        "wrapped/hw4/bot.py": PLAIN,
    }
    bots = write(tmp_path / "bots", files)
    paths = [bots, bots / "a.py:x='a/b',y=2", bots / "odd:x=1.py:y=2", bots / "team:x=1"]
    found = discover(paths, POKER, shared=[bots / "aid.py"]).bots
    found.append(replace(found[0], name="new/a.py"))
    shared = [bots / name for name in ("_base.py", "aid.py", "data")]
    for first in snapshot(found, tmp_path / "first", frozenset(), shared):
        [again] = snapshot([kept_bot(first.name, first.folder)], tmp_path / "again", frozenset())
        assert (
            replace(
                again,
                snapshot_dir=first.snapshot_dir,
                origin=first.origin,
                is_single=first.is_single,
            )
            == first
        )


def test_the_copies_of_a_released_run_pass_screening():
    digests = {
        "single": "f6612393c7f6d38cba2c99ce0bde80a7",
        "team": "726c5f19e07d02cf10e912e734ce8ae7",
    }
    bots = [kept_bot(name, RELEASED / digest) for name, digest in digests.items()]
    with open_session(bots, Settings(jobs=1)) as session:
        assert {bot.name: bot.digest for bot in session.require_all()} == digests


def test_a_changed_or_missing_copy_is_refused(tmp_path):
    write(tmp_path, {"0123/a.py": PLAIN})
    for digest in ("0123", "4567"):
        with pytest.raises(TournamentError, match="missing or has been changed"):
            kept_bot("a", tmp_path / digest)


@pytest.mark.parametrize("upload", [PLAIN, "def act("], ids=["identical", "broken"])
def test_ctrl_c_while_copies_are_stored_harms_none_that_is_there(tmp_path, monkeypatch, upload):
    play(tmp_path, {"a.py": PLAIN, "b.py": PLAIN})
    before = contents(tmp_path / "run/entrants")

    def interrupted(*_paths, **_options):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, contextlib.suppress(KeyboardInterrupt):
        patch.setattr(shutil, "copytree", interrupted)
        play(tmp_path, {"a.py": upload}, keep_last=True)
    assert contents(tmp_path / "run/entrants") == before
    assert len(play(tmp_path, {"a.py": "def act("}, keep_last=True)["standings"]) == 2


def test_a_damaged_copy_is_replaced(tmp_path):
    play(tmp_path, {"a.py": PLAIN, "b.py": PLAIN})
    before = contents(tmp_path / "run/entrants")
    next(tmp_path.glob("run/entrants/*/a.py")).write_text("spoilt")
    play(tmp_path)
    assert contents(tmp_path / "run/entrants") == before
