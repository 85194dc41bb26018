import codecs
import csv
import json
import logging
from pathlib import Path

import numpy as np
import pytest

from bscore.tournament.model.errors import TournamentError
from bscore.tournament.report.files import json_text
from bscore.tournament.report.summary import HeadToHead
from bscore.tournament.stats.tally import LegSums
from support.made_up_games import cheat_line
from support.made_up_results import SEED, field_results, results_of, with_fault
from support.pages import write_pages
from support.simulated import leg


def written_rows(folder, results):
    write_pages(folder, results)
    with (folder / "standings.csv").open(encoding="utf-8-sig", newline="") as file:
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


@pytest.mark.parametrize(("name", "start"), [("zoe", b""), ("zoë", codecs.BOM_UTF8)])
def test_only_a_csv_with_accents_has_the_mark_that_excel_needs(tmp_path, name, start):
    write_pages(tmp_path, field_results([name, "b"]))
    assert (tmp_path / "standings.csv").read_bytes().startswith(start + b"rank,bot,")


def test_no_name_is_a_formula(tmp_path):
    names = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "<b>x"]
    cells = {row["bot"] for row in written_rows(tmp_path, field_results(names))}
    assert cells == {"'=1+1", "'+1", "'-1", "'@SUM(A1)", "' =1", r"\t=1", "<b>x"}


@pytest.mark.parametrize("with_seed", [False, True])
def test_the_seed_is_published_only_on_request(tmp_path, with_seed):
    results = field_results("ab")
    results["settings"]["seed"] = SEED
    write_pages(tmp_path, results, with_seed=with_seed)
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
    write_pages(tmp_path, results_of([leg(scores)], finished=finished))
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert f"<h1>{headline}</h1>" in page
    assert ("Unfinished:" in page) != finished


def test_long_games_do_not_swell_the_page(tmp_path):
    games = (cheat_line("abcdef", seed, no_look=True, max_plays=1000) for seed in range(16))
    write_pages(tmp_path, field_results("abcdef", seats=6, game="cheat"), games)
    assert 200_000 < (tmp_path / "report.html").stat().st_size < 1_500_000


def test_a_failed_write_keeps_the_old_files(tmp_path, monkeypatch):
    write_pages(tmp_path, field_results("ab"))
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}

    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "replace", full_disk)
    with pytest.raises(TournamentError, match=r"report\.html: No space left on device"):
        write_pages(tmp_path, field_results("abc"))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def gauntlet():
    def copies(bot, baseline, wins):
        return LegSums((baseline, bot, baseline), np.array([sum(wins) + 10]), np.array([wins]))

    legs = [
        copies("b", "x", [10, 60, 20]),
        copies("b", "=y", [40, 10, 40]),
        copies("a", "x", [30, 30, 30]),
    ]
    results = results_of(legs, baselines=["x", "=y"], rejected=[{"bot": "c", "reason": "oops"}])
    results["settings"]["gauntlet"] = True
    return results


def test_the_gauntlets_csv_has_a_row_for_every_entrant(tmp_path):
    write_pages(tmp_path, gauntlet())
    lines = (tmp_path / "gauntlet.csv").read_text().splitlines()
    assert lines == ["bot,'=y,x", "a,,0.3", "b,0.1,0.6", "c,,"]
    write_pages(tmp_path, field_results("ab"))
    assert not (tmp_path / "gauntlet.csv").exists()


def test_the_matches_csv_counts_each_seat_of_a_copy(tmp_path):
    write_pages(tmp_path, gauntlet())
    assert (tmp_path / "matches.csv").read_text().splitlines()[:5] == [
        "match,bot,opponents,seats,games,wins,draws,forfeits",
        "1,x,b,2,200,30,20,0",
        "1,b,x,1,100,60,10,0",
        "2,'=y,b,2,200,80,20,0",
        "2,b,'=y,1,100,10,10,0",
    ]


def test_a_fair_share_against_copies_is_level_head_to_head():
    assert HeadToHead(gauntlet()).shares(["a", "b"], ["x"]).tolist() == [[0.5], [0.8]]


@pytest.mark.parametrize(
    ("scores", "headline"),
    [({"x": 90, "a": 50, "b": 10}, "a wins"), ({"x": 75, "a": 25}, "a won 25.0% of its games")],
)
def test_the_headline_is_never_about_a_baseline(tmp_path, scores, headline):
    write_pages(tmp_path, results_of([leg(scores)], baselines=["x"]))
    assert f"<h1>{headline}</h1>" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_csv_that_is_open_in_a_spreadsheet_gets_a_stand_in(tmp_path, monkeypatch, caplog):
    before = written_rows(tmp_path, field_results("ab"))
    replace, held = Path.replace, {"standings.csv", "standings~new1.csv"}

    def as_on_windows(draft, target):
        if target.name in held:
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr(logging.getLogger("bscore"), "handlers", [caplog.handler])
    assert written_rows(tmp_path, field_results("abc")) == before
    assert len((tmp_path / "standings~new2.csv").read_text().splitlines()) == 4
    assert f"so the new one is {tmp_path / 'standings~new2.csv'}" in caplog.text
    held.clear()
    assert len(written_rows(tmp_path, field_results("abcd"))) == 4
    assert [path.name for path in tmp_path.glob("*standings*")] == ["standings.csv"]


@pytest.mark.parametrize("text", ["zoë 🂡", "caf\udce9", "C:\\udo\\\udce9", "\n¤", "\\n¤"])
def test_json_reads_back_as_it_was(text):
    document = {text: [text, 0.1, 2**70, None, {}]}
    assert json.loads("".join(json_text(document))) == document
