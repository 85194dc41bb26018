"""Baselines, gauntlets, finals, and one folder that is run again as its entries change."""

import csv
import shutil
from pathlib import Path

import pytest

from bscore.tournament import TournamentError, UsageError, run
from bscore.tournament.commands.tournament import play_tournament, playing
from bscore.tournament.report import summary
from bscore.tournament.settings import gather_settings
from bscore.tournament.store.folder import RunFolder
from support.contests import PLAIN, doing, faults, log_of, play, rejections, row, untimed, write

CLASS = {f"{name}.py": PLAIN.replace("0.4", below) for name, below in ("a0", "b1")} | {
    "c.py": PLAIN.replace("0.4", "0.2")
}
BASELINES = ["house:odds", "house:honest"]


def names(rows):
    return [entry["bot"] for entry in rows]


def history(tmp_path):
    with RunFolder.read(tmp_path / "run") as folder:
        return folder.store.history()


def test_baselines_take_no_rank_and_fix_the_scale(tmp_path):
    alone = play(tmp_path, {"c.py": CLASS["c.py"]}, baseline=BASELINES, rounds=200)
    crowded = play(tmp_path, CLASS, baseline=BASELINES, rounds=200)
    assert (names(alone["standings"]), row(alone, "c")["rank"]) == (["c"], 1)
    assert {entry["bot"]: entry["rank"] for entry in crowded["baselines"]} == {
        "odds": None,
        "honest": None,
    }
    assert sorted(entry["rank"] for entry in crowded["standings"]) == [1, 2, 3]
    for results in (alone, crowded):
        assert sum(entry["rating"] for entry in results["baselines"]) == pytest.approx(3000)
    ratings = [entry["rating"] for entry in crowded["standings"]]
    assert ratings == sorted(ratings, reverse=True)


def test_a_gauntlets_baselines_are_rated_and_listed_by_their_strength(tmp_path):
    baselines = ["house:odds", "house:chaos"]
    results = play(tmp_path, CLASS, baseline=baselines, gauntlet=True, rounds=200)
    listed = {entry["bot"]: entry["rating"] for entry in summary.everyone(results)}
    assert [bot for bot in listed if bot != "a"] == ["c", "odds", "b", "chaos"]
    assert listed["odds"] == 1500 > listed["b"] > listed["chaos"]


def test_a_house_bot_that_is_also_a_baseline_enters_once(tmp_path):
    results = run(BASELINES, baseline="house:odds", rounds=1, out=tmp_path / "run")
    assert (names(results["standings"]), names(results["baselines"])) == (["honest"], ["odds"])


def test_a_gauntlet_has_each_entrant_meet_only_copies_of_each_baseline(tmp_path):
    files = {name: CLASS[name] for name in ("a.py", "c.py")}
    results = play(tmp_path, files, baseline=BASELINES, gauntlet=True, table_size=4, rounds=12)
    assert [match["bots"] for match in results["matches"]] == [
        [entrant, *[baseline] * 3] for entrant in "ac" for baseline in ("honest", "odds")
    ] + [["honest", *["odds"] * 3], [*["honest"] * 3, "odds"]]
    assert {entry["games"] for entry in results["standings"]} == {2 * 24}
    with (tmp_path / "run/gauntlet.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *grades = csv.reader(file)
    assert sorted(grade[0] for grade in grades) == ["a", "c"]
    assert "honest" in " ".join(header) and "odds" in " ".join(header)


def test_a_budget_sets_the_length(tmp_path):
    results = play(tmp_path, CLASS, games=60, rounds=None)
    assert [match["games"] for match in results["matches"]] == [20, 20, 20]
    assert (results["settings"]["games"], results["settings"]["rounds"]) == (60, 20)


def test_a_final_enters_the_leaders_as_they_played(tmp_path):
    tuned = (
        "class Bot:\n  def __init__(self, below): self.below = below\n  act = staticmethod(steady)"
    )
    files = {"c.py": "from aid import *\n" + CLASS["c.py"], "aid.py": "", "weak.py": doing("1 / 0")}
    write(tmp_path, {"tuned/bot.py": f"{PLAIN.replace('0.4', '0.25')}\n{tuned}"})
    bots = [tmp_path / "bots", f"{tmp_path / 'tuned'}:below=0.25"]
    first = play(
        tmp_path,
        files,
        bots=bots,
        shared=tmp_path / "bots/aid.py",
        rounds=300,
        out_of_turn=False,
        mean_cpu="2ms",
    )
    shutil.rmtree(tmp_path / "bots")
    shutil.rmtree(tmp_path / "tuned")

    final = run(from_=tmp_path / "run", top=2, rounds=300, seed=1, out=tmp_path / "final")
    leaders = set(names(first["standings"][:2]))
    assert set(names(final["standings"])) == leaders == {"c", "tuned:below=0.25"}
    assert final["entrants"] == [entry for entry in first["entrants"] if entry["bot"] in leaders]
    assert final["settings"] == first["settings"]
    assert not faults(final)
    assert final["matches"][0] not in first["matches"]  # One seed, and yet new deals.
    shutil.rmtree(tmp_path / "run")
    assert untimed(run(out=tmp_path / "final")) == untimed(final)


@pytest.mark.parametrize(("top", "is_close"), [(2, True), (3, False)])
def test_a_cut_between_bots_that_were_not_separated_is_told(tmp_path, caplog, top, is_close):
    field = dict.fromkeys(("x.py", "y.py"), PLAIN) | {
        name: CLASS[name] for name in ("b.py", "c.py")
    }
    play(tmp_path, field, rounds=200)
    run(**{"from": tmp_path / "run"}, top=top, rounds=1, out=tmp_path / "final")
    assert ("the cut falls between" in caplog.text) == is_close


def test_each_finished_run_leaves_its_standings_and_versions(tmp_path):
    first = play(tmp_path, CLASS, title="Week one")
    play(tmp_path)
    second = play(tmp_path, {"a.py": PLAIN})
    editions = history(tmp_path)
    assert [edition["date"][:10] for edition in editions] == [second["timing"]["date"][:10]] * 2
    for edition, results in zip(editions, (first, second), strict=True):
        versions = {entry["bot"]: entry["version"] for entry in results["entrants"]}
        assert {past["bot"]: past["version"] for past in edition["standings"]} == versions
        assert [past["wins"] for past in edition["standings"]] == [
            entry["wins"] for entry in results["standings"]
        ]
        assert all((tmp_path / "run/entrants" / digest).is_dir() for digest in versions.values())
    assert second["title"] == "Week one"


def test_the_standings_of_a_released_run_become_its_first_edition(tmp_path):
    shutil.copytree(
        Path(__file__).parents[3] / "cases/release-1/poker", tmp_path, dirs_exist_ok=True
    )
    (tmp_path / "bots/windows.py").unlink()
    run(config=tmp_path / "contest.toml")
    assert [len(edition["standings"]) for edition in history(tmp_path)] == [4, 3]


def test_a_broken_upload_leaves_the_last_good_version_playing(tmp_path):
    good = play(tmp_path, CLASS, keep_last=True)
    broken = {"a.py": "def act(", "new.py": "def act("}
    assert "a" in rejections(play(tmp_path, broken, keep_last=False))
    for _ in range(2):
        kept = play(tmp_path, keep_last=True)
        assert (kept["standings"], kept["timing"]["legs_played"]) == (good["standings"], 0)
        marks = {entry["bot"]: entry["kept_last"] for entry in kept["entrants"]}
        assert marks.pop("a").startswith("a.py, line 1: SyntaxError")
        assert (set(marks.values()), set(rejections(kept))) == ({None}, {"new"})
        assert "SyntaxError" in log_of(tmp_path, "a")


@pytest.mark.parametrize("had_a_good_one", [True, False])
def test_a_version_that_forfeited_its_games_is_not_the_last_good_one(tmp_path, had_a_good_one):
    good = play(tmp_path, CLASS) if had_a_good_one else None
    assert row(play(tmp_path, CLASS | {"a.py": doing("1 / 0")}), "a")["forfeits"] == 8
    results = play(tmp_path, {"a.py": "def act("}, keep_last=True)
    assert not faults(results)
    assert results["standings"] == good["standings"] if good else "a" in rejections(results)


def test_the_page_and_the_standings_are_shown_during_a_run(tmp_path, monkeypatch):
    monkeypatch.setattr(playing, "_STANDINGS_EVERY", 0)
    monkeypatch.setattr(playing, "_PAGE_EVERY", 0)
    monkeypatch.setattr(playing, "_SHARE_OF_THE_TIME", float("inf"))
    seen, page = [], tmp_path / "run/report.html"

    def look(results):
        seen.append((results["legs"]["played"], page.exists() and "Unfinished" in page.read_text()))

    settings = {"bots": write(tmp_path / "bots", CLASS), "rounds": 2, "out": tmp_path / "run"}
    play_tournament(gather_settings(settings), playing.ProgressListener(standings=look))
    assert (2, True) in seen
    assert "Unfinished" not in page.read_text()


@pytest.mark.parametrize(
    ("settings", "error", "cause"),
    [
        ({"gauntlet": True}, UsageError, "needs at least one --baseline"),
        ({"top": 2}, UsageError, "--from DIR and --top N go together"),
        ({"from_": "nowhere", "top": 2}, TournamentError, "nowhere is not a bscore run"),
        ({"games": 2}, UsageError, "--games 2 is too few"),
        ({"baseline": "broken.py"}, TournamentError, "the baseline broken cannot play"),
        ({"baseline": "bots", "gauntlet": True}, TournamentError, "needs an entrant besides"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_no_run(tmp_path, monkeypatch, settings, error, cause):
    monkeypatch.chdir(write(tmp_path, {"broken.py": doing("(")}))
    with pytest.raises(error, match=cause):
        play(tmp_path, CLASS, **settings)
    assert not (tmp_path / "run").exists()
