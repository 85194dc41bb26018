"""What users stored with the release. The files in tests/cases/release-1 were written by it."""

import json
import pickle
import shutil
from pathlib import Path

import pytest

from bscore.tournament import run
from support.authors import bscore

RELEASE = Path(__file__).parents[1] / "cases/release-1"


def holds(new, old):
    """Whether `new` says all that `old` does. It may have more keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == (pytest.approx(old) if isinstance(old, float) else old)


@pytest.fixture(params=["poker", "cheat"])
def contest(request, tmp_path):
    return shutil.copytree(RELEASE / request.param, tmp_path / "contest")


def test_a_released_run_resumes_without_playing_a_leg(contest):
    stored = json.loads((contest / "run/results.json").read_text())
    for _ in range(2):  # The first time may migrate the store.
        results = run(config=contest / "contest.toml")
        assert results["timing"]["legs_played"] == 0
        assert results["timing"]["legs_reused"] == stored["legs"]["planned"]
        for key in ("seed", "settings", "standings", "statistics", "matches", "sandbox"):
            assert holds(results[key], stored[key]), key
        assert "broken" in str(results["rejected"]) or results["game"] == "cheat"


def test_a_released_run_exports_the_same_games_before_and_after_resuming(contest):
    expected = [json.loads(line) for line in (contest / "games.jsonl").read_text().splitlines()]
    for _ in range(2):
        exported = bscore(f"export '{contest / 'run'}'").stdout.splitlines()
        assert holds([json.loads(line) for line in exported], expected)
        run(config=contest / "contest.toml")


def test_a_released_run_plays_only_the_matches_of_a_bot_that_changed(tmp_path):
    contest = shutil.copytree(RELEASE / "poker", tmp_path / "contest")
    (contest / "bots/call_below.txt").write_text("0.3")
    timing = run(config=contest / "contest.toml")["timing"]
    assert (timing["legs_played"], timing["legs_reused"]) == (6, 6)


def test_released_pickles_load():
    stored = pickle.loads((RELEASE / "values.pickle").read_bytes())
    assert [repr(value) for value, _ in stored["values"]] == [text for _, text in stored["values"]]
    deck, next_hand = stored["deck"]
    assert str(deck.deal([5])[0]) == next_hand
