import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.console import Console

from bscore.tournament.model.text import command_line, listed, plain, some_of
from bscore.tournament.report.page import as_html, as_text
from bscore.tournament.report.terminal import show_results, standings_so_far, where_the_time_goes
from support.made_up_results import (
    AWKWARD_MESSAGE,
    AWKWARD_NAMES,
    SEED,
    edition_of,
    field_results,
    results_of,
    with_fault,
)
from support.simulated import leg


def shown(results, encoding="utf-8", history=(), **options):
    file = io.TextIOWrapper(io.BytesIO(), encoding, newline="")
    show_results(results, Console(file=file, width=80, **options), history)
    file.seek(0)
    return file.read()


def test_a_small_tournament():
    pairs = [{"odds": 45, "honest": 15}, {"odds": 58, "chaos": 2}, {"honest": 31, "chaos": 29}]
    results = results_of(leg(scores) for scores in pairs)
    assert shown(results).splitlines() == [
        "#   Bot     Win rate  95% interval      Rating  Games",
        "1   odds      85.83%  78.72-90.73%  1708 +/-60    120",
        "2~  honest    38.33%  30.37-47.02%  1431 +/-53    120",
        "3   chaos     25.83%  19.83-33.33%  1361 +/-52    120",
        "~ too close to the bot below to tell which is better",
        "",
        "Head to head: the row's % of the games won by row or column",
        "            odds  honest  chaos",
        "1  odds        -    75.0   96.7",
        "2  honest   25.0       -   51.7",
        "3  chaos     3.3    48.3      -",
    ]


def test_two_hundred_bots_fit_80_columns():
    names = [f"entrant_number_{number}" for number in range(200)]
    text = shown(field_results(names, tables=1))
    assert max(map(cell_len, text.splitlines())) <= 80
    assert set(names) <= set(text.split())
    assert "of 200 bots; report.html has all" in text


def test_everything_that_went_wrong_is_told():
    ring = [leg({a: 50, b: 10}, tables=3) for a, b in ("ab", "bc", "ca")]
    results = results_of(
        ring,
        finished=False,
        legs={"played": 3, "planned": 1200},
        rejected=[{"bot": "broken", "reason": "broken.py, line 3: SyntaxError"}],
    )
    results["matches"][0]["capped"] = 7
    text = shown(with_fault(results, "KeyError: 1", "ab-1-2"))
    assert text.startswith("Unfinished: 3 of 1,200 legs played.")
    assert "a beats b beats c beats a" in text
    assert "The cap on plays ended 7 of 540 games." in text
    assert "  c: error 3\n    error: KeyError: 1 (game ab-1-2)\n\n" in text
    assert text.endswith("Rejected\n  broken: broken.py, line 3: SyntaxError\n")


@pytest.mark.parametrize("colour", [False, True])
def test_names_and_messages_stay_plain_text(colour):
    results = with_fault(field_results(AWKWARD_NAMES), AWKWARD_MESSAGE)
    text = shown(results, force_terminal=colour)
    for words in (*AWKWARD_NAMES, AWKWARD_MESSAGE):
        assert plain(words) in text
    assert "\x1b[2J" not in text
    assert "\x07" not in text


def test_a_console_that_knows_only_ascii():
    assert r"zo\xeb" in shown(field_results(["zoë", "odds"]), "ascii")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Zoë 机器人 [red]", "Zoë 机器人 [red]"),
        ("a\u200db\xa0c", "a\u200db\xa0c"),
        ("\x1b[2J\x9b", r"\x1b[2J\x9b"),
        ("one\r\ntwo\u2028", r"one\r\ntwo\u2028"),
        ("\u202egnirts", r"\u202egnirts"),
        ("caf\udce9", r"caf\udce9"),
    ],
    ids=["ordinary", "joiners", "escapes", "lines", "right to left", "undecodable"],
)
def test_plain(text, expected):
    assert plain(text) == expected


@settings(derandomize=True, max_examples=100)
@given(st.text(st.characters()))
def test_plain_gives_one_encodable_line_and_can_be_repeated(text):
    once = plain(text)
    assert len(once.splitlines()) <= 1
    assert all(byte >= 0x20 and byte != 0x7F for byte in once.encode())
    assert plain(once) == once


@pytest.mark.parametrize(
    ("platform", "expected"),
    [
        ("linux", r"bscore 'my runs\' 'a.py:x=1,y=(2)' --out"),
        ("win32", r'bscore "my runs\\" "a.py:x=1,y=(2)" --out'),
    ],
)
def test_a_command_is_quoted_for_the_systems_shell(monkeypatch, platform, expected):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", platform)
        line = command_line(["bscore", "my runs\\", "a.py:x=1,y=(2)", "--out"])
    assert line == expected


def test_a_league_with_a_baseline():
    pairs = [{"x": 45, "a": 15}, {"x": 15, "b": 45}, {"a": 5, "b": 55}]
    before = results_of([leg({"x": 50, "a": 10})], baselines=["x"])
    results = results_of(map(leg, pairs), baselines=["x"], title="Week 2")
    results["timing"]["date"] = "2027-05-09T23:30:00-07:00"
    results["entrants"] = [{"bot": "a", "version": "1", "shared": [], "kept_last": "line 3"}]
    results["flags"] = [{"kind": "favours", "bots": ["a", "b"], "evidence": "It never calls."}]
    results["statistics"]["unbeaten"] = "a"
    history = [
        edition_of(before, "2027-05-02T12:00:00"),
        edition_of(results, "2027-05-09T12:00:00"),
    ]
    text = shown(results, history=history)
    assert text.splitlines()[:8] == [
        "Week 2, 9 May 2027",
        "",
        "#  Bot                  Win rate  95% interval      Rating  Change  Games",
        "1  b                      83.33%  75.76-88.84%  1697 +/-90     new    120",
        "   x (baseline)           50.00%  42.27-57.73%  1500             0    120",
        "2  a (earlier version)    16.67%  11.16-24.24%  1303 +/-90     +79    120",
        "Baselines take no rank. They fix where the scale of ratings lies.",
        "The change in rating is since 2 May 2027.",
    ]
    assert "a beats every other entrant head to head, yet is not first." in text
    assert "so an earlier version played\n  a: line 3\n" in text
    assert text.endswith("  Favours: a gives way to b\n    It never calls.\n")


def test_a_gauntlets_head_to_head_has_a_column_for_each_baseline():
    pairs = [{"a": 45, "x": 15}, {"a": 30, "y": 30}, {"b": 15, "x": 45}, {"b": 6, "y": 54}]
    results = results_of(map(leg, pairs), baselines=["x", "y"])
    results["settings"]["gauntlet"] = True
    lines = shown(results).splitlines()
    assert [line.split() for line in lines[-3:]] == [
        ["y", "x"],
        ["1", "a", "50.0", "75.0"],
        ["2", "b", "10.0", "25.0"],
    ]


def test_the_standings_so_far_keep_to_their_lines():
    console = Console(file=io.StringIO(), width=30)
    results = field_results([f"[red]{'w' * 40}{number}" for number in range(12)], tables=1)
    console.print(standings_so_far(results, console, rows=3))
    lines = console.file.getvalue().splitlines()
    assert [line[:9] for line in lines] == [
        "#  So far",
        *(f"{n}  [red]w" for n in "123"),
        "and 9 mor",
    ]


def test_a_notebook_shows_names_as_text_and_no_seed():
    results = with_fault(field_results(AWKWARD_NAMES), AWKWARD_MESSAGE)
    text, page = as_text(results), as_html(results)
    assert all(plain(name) in text for name in AWKWARD_NAMES) and "\x1b" not in text
    assert "&lt;b&gt;x" in page and "<img" not in page and "<details open>" in page
    assert SEED not in text + page


@pytest.mark.parametrize(
    ("shares", "words"),
    [
        ({}, ""),
        ({"a": 0.97}, "a takes 97% of the time"),
        ({"b": 0.3, "a": 0.6}, "a takes 60% of the time, and b 30%"),
    ],
)
def test_where_the_time_goes(shares, words):
    assert where_the_time_goes(shares) == words


def test_names_with_commas_can_be_told_apart_in_a_list():
    names = ["Ito, Al", "Lee, Zoë", "odds"]
    assert listed(names) == "Ito, Al; Lee, Zoë; and odds"
    assert some_of(names, 1, spare=0) == "Ito, Al; and 2 more"
    assert (
        where_the_time_goes({"Ito, Al": 0.6, "b": 0.3})
        == "Ito, Al takes 60% of the time; and b 30%"
    )
