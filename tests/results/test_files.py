import csv
from pathlib import Path

import pytest

from bscore.tournament.model.errors import TournamentError
from bscore.tournament.output.files import write_report
from support.made_up_games import cheat_line
from support.made_up_results import SEED, field_results, results_of, with_fault
from support.simulated import leg


def written_rows(folder, results):
    write_report(folder, results, [])
    with (folder / "standings.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_the_csv_holds_the_standings(tmp_path):
    results = with_fault(field_results(["zoë", 'a,"b'], finished=False), "oops")
    rows = written_rows(tmp_path, results)
    for row, expected in zip(rows, results["standings"], strict=True):
        assert row["bot"] == expected["bot"]
        for key in ("rank", "games", "wins", "forfeits", "win_rate_low", "rating_high"):
            assert float(row[key]) == expected[key]
    flags = [(row["ahead_of_next"], row["error"], row["finished"]) for row in rows]
    assert flags == [("true", "0", "false"), ("false", "3", "false")]


def test_no_name_is_a_formula(tmp_path):
    names = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "<b>x"]
    cells = {row["bot"] for row in written_rows(tmp_path, field_results(names))}
    assert cells == {"'=1+1", "'+1", "'-1", "'@SUM(A1)", "' =1", r"\t=1", "<b>x"}


@pytest.mark.parametrize("with_seed", [False, True])
def test_the_seed_is_published_only_on_request(tmp_path, with_seed):
    results = field_results("ab")
    results["settings"]["seed"] = SEED
    write_report(tmp_path, results, [], with_seed=with_seed)
    assert any(SEED.encode() in path.read_bytes() for path in tmp_path.iterdir()) == with_seed


@pytest.mark.parametrize(
    ("scores", "finished", "headline"),
    [
        ({"a": 50, "b": 10}, True, "a wins"),
        ({"a": 50, "b": 10}, False, "a leads"),
        ({"a": 31, "b": 29}, True, "a and b are too close to call"),
        ({"a": 0, "b": 0}, False, "No games yet"),
    ],
)
def test_the_headline_claims_no_more_than_the_data(tmp_path, scores, finished, headline):
    write_report(tmp_path, results_of([leg(scores)], finished=finished), [])
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert f"<h1>{headline}</h1>" in page
    assert ("Unfinished:" in page) != finished


def test_long_games_do_not_swell_the_page(tmp_path):
    games = (cheat_line("abcdef", seed, no_look=True, max_plays=1000) for seed in range(8))
    write_report(tmp_path, field_results("abcdef", seats=6, game="cheat"), games)
    assert 200_000 < (tmp_path / "report.html").stat().st_size < 1_500_000


def test_a_failed_write_keeps_the_old_files(tmp_path, monkeypatch):
    write_report(tmp_path, field_results("ab"), [])
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}

    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "replace", full_disk)
    with pytest.raises(TournamentError, match=r"standings\.csv: No space left on device"):
        write_report(tmp_path, field_results("abc"), [])
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
