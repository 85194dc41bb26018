"""What users stored. Commit 268a3f5 wrote tests/cases/release-1, and a9c2cae wrote release-2."""

import json
import pickle
import re
import shutil
from pathlib import Path

import pytest

from bscore import bots, cheat, poker
from bscore.tournament import run
from bscore.tournament.entrants.discovery import EARLIER_HOUSE_BOTS, house_bots
from bscore.tournament.entrants.snapshot import snapshot
from bscore.tournament.model.games import GAMES
from bscore.tournament.store.folder import RunFolder
from support.authors import answer, bscore
from support.contests import PLAIN, faults, rejections, write
from support.pile import contents

CASES = Path(__file__).parents[1] / "cases"
FIRST, SECOND = CASES / "release-1", CASES / "release-2"
RUNS = [FIRST / "poker", FIRST / "cheat", SECOND / "league", SECOND / "gauntlet"]
ESTIMATE = re.compile("^rating|_low$|_high$|^ahead_of_next$")


def holds(new, old):
    """Whether `new` says all that `old` does. It may have more keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == (pytest.approx(old) if isinstance(old, float) else old)


def stored_results(contest):
    """Ratings with baselines and intervals with the champion are now estimated otherwise."""
    results = json.loads((contest / "run/results.json").read_text())
    if results.get("baselines"):
        del results["statistics"]["method"]
        for row in (*results["standings"], *results["baselines"]):
            for key in list(filter(ESTIMATE.search, row)):
                del row[key]
    return results


def lines_of(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


@pytest.fixture(params=RUNS, ids=lambda path: path.name)
def contest(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "contest")


@pytest.fixture
def league(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(SECOND / "league", tmp_path / "league"))


def test_a_released_run_resumes_without_playing_a_leg(contest):
    stored = stored_results(contest)
    for _ in range(2):  # The first time may migrate the store.
        results = run(config=contest / "contest.toml")
        assert results["timing"]["legs_played"] == 0
        assert results["timing"]["legs_reused"] == stored["legs"]["planned"]
        for key in ("seed", "settings", "standings", "statistics", "matches", "sandbox"):
            assert holds(results[key], stored[key]), key
        assert holds(results["entrants"], stored.get("entrants", results["entrants"]))
        assert rejections(results).keys() == rejections(stored).keys() - {"thresholds"}  # A helper.


def test_a_released_run_exports_the_same_games_before_and_after_resuming(contest):
    expected = lines_of(contest / "games.jsonl")
    for _ in range(2):
        exported = bscore(f"export '{contest / 'run'}'").stdout.splitlines()
        assert holds([json.loads(line) for line in exported], expected)
        run(config=contest / "contest.toml")


def test_a_released_run_plays_only_the_matches_of_a_bot_that_changed(tmp_path):
    contest = shutil.copytree(FIRST / "poker", tmp_path / "contest")
    (contest / "bots/team/luck.py").write_text("RISK = 0.3")
    timing = run(config=contest / "contest.toml")["timing"]
    assert (timing["legs_played"], timing["legs_reused"]) == (6, 6)


@pytest.mark.parametrize(
    ("files", "settings"), [({"bots/below.txt": "0.9"}, {}), ({}, {"shared": "none"})]
)
@pytest.mark.usefixtures("league")
def test_a_copy_with_neighbours_goes_when_one_changes_or_sharing_is_set(files, settings):
    write(Path(), files)
    results = run(config="contest.toml", keep_last=False, **settings)
    assert "aid.py lies beside helped.py" in rejections(results)["helped"]


@pytest.mark.parametrize("contest", RUNS[2:], indirect=True, ids=lambda path: path.name)
def test_a_released_run_resumes_with_no_setting_but_its_bots(contest):
    stored = stored_results(contest)
    for given in (contest / "bots", None):  # From then on it remembers those too.
        results = run(given, out=contest / "run")
        assert results["timing"]["legs_played"] == 0
        for key in ("title", "settings", "standings", "baselines"):
            assert holds(results[key], stored[key]), key


def test_every_released_house_bot_is_unchanged_or_known_by_its_digest(tmp_path):
    house = [bot for game in GAMES.values() for bot in house_bots(game)]
    known = {bot.digest for bot in snapshot(house, tmp_path, frozenset())} | EARLIER_HOUSE_BOTS
    released = (SECOND / "house.txt").read_text().splitlines()
    assert [line for line in released if line.split()[-1] not in known] == []


def test_released_pickles_load():
    stored = pickle.loads((FIRST / "values.pickle").read_bytes())
    assert [repr(value) for value, _ in stored["values"]] == [text for _, text in stored["values"]]
    deck, next_hand = stored["deck"]
    assert str(deck.deal([5])[0]) == next_hand


@pytest.mark.usefixtures("league")
def test_a_released_league_keeps_its_history_and_its_pseudonyms():
    history, key = json.loads(Path("history.json").read_text()), Path("run/pseudonyms.csv")
    names = key.read_bytes()
    run(config="contest.toml")
    assert bscore("report run --pseudonyms").exit_code == 0
    with RunFolder.read(Path("run")) as folder:
        assert holds(folder.store.history(), history)
    assert key.read_bytes() == names


@pytest.mark.usefixtures("league")
def test_a_late_entrant_to_a_released_league_plays_only_its_own_matches():
    write(Path("bots"), {"late.py": PLAIN})
    results = run(config="contest.toml")
    assert (results["timing"]["legs_played"], faults(results)) == (6, {})


@pytest.mark.usefixtures("league")
def test_a_released_game_is_played_again_as_it_was():
    game = next(
        line
        for line in lines_of(Path("games.jsonl"))
        if line["seats"][0] == "helped" and "champion" not in line["seats"]
    )  # Its net rounds by the processor.
    assert "came out as it did" in bscore(f"replay run {game['id']} --rerun").stdout


def test_a_released_intake_folder_is_updated(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(SECOND / "intake", tmp_path / "intake"))
    before = contents(Path("class/Student 2"))
    write(Path("download"), {"student1_101_511_bot-1.py": PLAIN})
    rows = answer("intake download --into class --roster roster.csv")["submissions"]
    assert [row["status"] for row in rows] == ["entered"] * 2
    assert Path("class/Student 1/bot.py").read_text() == PLAIN
    assert contents(Path("class/Student 2")) == before


def test_released_saved_games_load():
    lines = lines_of(SECOND / "games/games.jsonl")
    pickled = pickle.loads((SECOND / "games/games.pickle").read_bytes())
    for line, unpickled in zip(lines, pickled, strict=True):
        library = {"poker": poker, "cheat": cheat}[line["saved"]["game"]]
        for game in (library.Game.from_dict(line["saved"]), unpickled):
            assert (game.over, game.winner) == (line["over"], line["winner"])
            assert list(map(str, game.hands)) == line["hands"]
            assert holds(game.to_dict(), line["saved"])


def test_a_released_counter_strategy_still_wins_and_decides_in_batches(tmp_path):
    results = run([SECOND / "nemesis.py", "house:honest"], rounds=200, seed=1, out=tmp_path / "run")
    first = results["standings"][0]
    assert (first["bot"], first["forfeits"], first["win_rate"] > 0.9) == ("nemesis", 0, True)
    assert hasattr(bots.load(SECOND / "nemesis.py"), "act_batch")
