"""A finished run that is run again starts no bot, unless something has changed."""

import shutil

import pytest

from bscore.tournament import TournamentError
from bscore.tournament.engine import local
from bscore.tournament.fair_play.copies import Copies
from support.contests import PLAIN, play, rejections, untimed, write
from support.kinds import KINDS

CLASS = {"a.py": PLAIN + "import aid", "b.py": PLAIN, "twin.py": PLAIN}


@pytest.fixture
def screened(tmp_path, monkeypatch):
    """The names of the bots as they are screened."""
    monkeypatch.setenv("PYTHONPATH", str(write(tmp_path / "lib", {"aid.py": ""})))
    monkeypatch.syspath_prepend(tmp_path / "lib")
    names, screen = [], local.screen

    def noted(pool, bot, rules):
        names.append(bot.name)
        return screen(pool, bot, rules)

    monkeypatch.setattr(local, "screen", noted)
    return names


def test_nothing_is_screened_or_reviewed_again_and_the_results_are_the_same(
    tmp_path, screened, monkeypatch
):
    first = play(tmp_path, CLASS | {"learner.py": KINDS["learns in globals"], "bad.py": "def act("})
    screened.clear()
    monkeypatch.delattr(Copies, "same_files")
    for _ in range(2):
        assert untimed(play(tmp_path)) == untimed(first)
    assert screened == ["bad", "bad"] and first["flags"]


@pytest.mark.parametrize(
    ("files", "settings"),
    [
        ({"bots/b.py": PLAIN + "\n"}, {}),
        ({"lib/aid.py": "CHANGED = True"}, {}),
        ({}, {"rounds": 8}),
        ({}, {"baseline": "bots/b.py"}),
    ],
)
def test_any_change_has_all_screened_again(tmp_path, screened, monkeypatch, files, settings):
    monkeypatch.chdir(tmp_path)
    play(tmp_path, CLASS)
    screened.clear()
    play(write(tmp_path, files), **settings)
    assert screened == ["a", "b", "twin"]


def test_a_rejected_bot_joins_once_it_can_load(tmp_path, screened):
    assert list(rejections(play(tmp_path, CLASS | {"c.py": PLAIN + "import late"}))) == ["c"]
    screened.clear()
    results = play(write(tmp_path, {"lib/late.py": ""}))
    assert (results["timing"]["legs_played"], screened) == (3, ["c", "a", "b", "twin"])


def test_a_kept_version_that_withdraws_takes_its_flags_along(tmp_path, screened):
    play(tmp_path, {"a.py": PLAIN.replace("0.4", "0.9"), "b.py": PLAIN, "twin/bot.py": PLAIN})
    (tmp_path / "bots/twin/link").symlink_to(tmp_path / "lib/aid.py")
    assert "twin" in str(play(tmp_path, keep_last=True)["flags"])
    shutil.rmtree(tmp_path / "bots/twin")
    assert "twin" not in str(play(tmp_path, keep_last=True)["flags"])


def test_a_review_that_was_cut_short_is_made_again(tmp_path, screened, monkeypatch):
    def fail(_):
        raise TournamentError("no room")

    with monkeypatch.context() as patch:
        patch.setattr(Copies, "same_files", fail)
        assert not play(tmp_path, CLASS)["flags"]
    assert play(tmp_path)["flags"]
