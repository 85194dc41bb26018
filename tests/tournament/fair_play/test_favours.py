"""Rings are flagged, and honest bots are not."""

import re

import pytest

from bscore.tournament.fair_play.meetings import Meetings
from support.authors import bscore
from support.contests import play
from support.rings import CYCLE, favours, honest, house_in_disguise, ring

HELPED = {("helper1", "leader"), ("helper2", "leader")}


@pytest.fixture(autouse=True)
def whole_review(caplog):
    """A review that is cut short flags nobody, which must not pass for an honest field."""
    yield
    assert not [record for record in caplog.get_records("call") if "cut short" in record.message]


@pytest.fixture
def extra_legs(monkeypatch):
    """The label of each leg that is played to look for favours."""
    labels, real = [], Meetings.play_extra_games

    def noted(self, line_ups, games, label):
        labels.extend([label] * len(line_ups))
        return real(self, line_ups, games, label)

    monkeypatch.setattr(Meetings, "play_extra_games", noted)
    return labels


@pytest.mark.parametrize(
    ("game", "seats", "bots", "kind", "words"),
    [
        ("poker", 2, 6, "never calls", "doubtful claims by leader pass"),
        ("poker", 2, 6, "throws some games", "likely claims by leader"),
        ("poker", 2, 4, "forfeits", "forfeited 240 with leader at the table, but only 0"),
        ("poker", 4, 5, "bids wildly", "needlessly bad claim"),
        ("poker", 6, 6, "always calls", "likely claims by leader"),
        ("cheat", 4, 4, "takes the pile", "likely claims by leader"),
    ],
)
def test_a_ring_is_flagged_with_what_it_did(tmp_path, game, seats, bots, kind, words):
    field = ring(kind, game) | honest(1, bots - 3, game)
    results = play(tmp_path, field, game=game, table_size=seats, rounds=100 // (seats - 1))
    assert favours(results) == HELPED
    assert all(words in flag["evidence"] for flag in results["flags"] if flag["kind"] == "favours")


def test_an_honest_cycle_is_no_ring(tmp_path, extra_legs):
    results = play(tmp_path, CYCLE, rounds=600)
    assert len(results["statistics"]["cycles"]) == 1 and "brief" in extra_legs
    assert not favours(results)


def test_a_bot_that_calls_whoever_is_nearly_out_does_not_favour_one_that_never_is(tmp_path):
    house = house_in_disguise("cheat")
    field = {name: house[name] for name in ("like_chaos.py", "like_honest.py", "like_counter.py")}
    field["watches.py"] = honest(109, 4, "cheat")["watches1.py"]
    assert not favours(play(tmp_path, field, game="cheat", rounds=40))


def test_the_house_bots_would_pass_as_entrants(tmp_path):
    assert not favours(play(tmp_path, house_in_disguise(), rounds=40))


def test_a_ring_is_found_with_no_recorded_games(tmp_path):
    results = play(tmp_path, ring("always calls") | honest(1, 4), rounds=100, record=0)
    assert favours(results) == HELPED


def test_flags_are_kept_and_shown_and_follow_the_entries(tmp_path):
    first = play(tmp_path, ring("always calls") | honest(1, 1), rounds=100)
    [match] = [match for match in first["matches"] if match["bots"] == ["helper1", "leader"]]
    [evidence] = [flag["evidence"] for flag in first["flags"] if flag["bots"] == match["bots"]]
    assert f"leader won {match['wins'][1]}% of their games" in evidence
    assert evidence in (tmp_path / "run/report.html").read_text(encoding="utf-8")
    shown = re.sub(r"\s+", " ", bscore(f"report {tmp_path / 'run'}").stdout)
    assert f"Favours: helper1 gives way to leader {evidence}" in shown

    assert play(tmp_path, rounds=100)["flags"] == first["flags"]
    reformed = play(tmp_path, {"helper1.py": CYCLE["leaper.py"]}, rounds=100)
    assert favours(reformed) == {("helper2", "leader")}


@pytest.mark.parametrize(
    "settings",
    [
        {"rounds": 4},
        {"rounds": 40, "baseline": ["house:odds", "house:chaos"], "gauntlet": True},
        {"rounds": 20, "bots": None, "house": True},
    ],
    ids=["too short", "a gauntlet", "house bots alone"],
)
def test_nothing_is_played_where_nobody_could_be_favoured(tmp_path, extra_legs, settings):
    assert not favours(play(tmp_path, ring("always calls"), **settings))
    assert extra_legs == []


def test_the_tests_stop_when_they_find_nothing(tmp_path, extra_legs, monkeypatch):
    monkeypatch.setattr("bscore.tournament.fair_play.favours._SURPLUS", 0)
    assert not favours(play(tmp_path, honest(1, 7), rounds=20))
    assert extra_legs == ["brief"] * 4


def test_a_bot_that_a_ring_keeps_from_first_place_is_named(tmp_path):
    field = ring("always calls") | {"best.py": "from bscore.house.reader import *"}
    results = play(tmp_path, field, rounds=600)
    assert results["standings"][0]["bot"] == "leader"
    assert "best beats every other entrant" in bscore(f"report {tmp_path / 'run'}").stdout
