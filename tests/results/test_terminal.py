import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.console import Console

from bscore.tournament.output.terminal import show_results
from bscore.tournament.output.text import command_line, plain
from support.made_up_results import (
    AWKWARD_MESSAGE,
    AWKWARD_NAMES,
    field_results,
    results_of,
    with_fault,
)
from support.simulated import leg


def shown(results, encoding="utf-8", **options):
    file = io.TextIOWrapper(io.BytesIO(), encoding, newline="")
    show_results(results, Console(file=file, width=80, **options))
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
