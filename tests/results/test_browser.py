"""report.html in a real browser."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from bscore.tournament.output.files import write_report
from bscore.tournament.output.narration import narrate
from bscore.tournament.output.summary import head_to_head
from bscore.tournament.output.text import plain
from support.made_up_games import cheat_line, poker_line
from support.made_up_results import AWKWARD_MESSAGE, AWKWARD_NAMES, field_results, with_fault


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser, tmp_path):
    """Open a report. The test fails if the page then complains or asks for anything."""
    page = browser.new_page()
    url = (tmp_path / "report.html").as_uri()
    events = []
    for event in ("console", "pageerror", "dialog"):
        page.on(event, lambda happened: events.append(str(happened)))
    page.on("request", lambda request: events.append(request.url))

    def visit(results, games=()):
        write_report(tmp_path, results, games)
        page.goto(url)
        return page

    yield visit
    page.close()
    assert events == [url]


def texts(page, selector):
    return page.locator(selector).all_text_contents()


@pytest.mark.parametrize("line", [poker_line("abc"), cheat_line("abc")], ids=["poker", "cheat"])
def test_the_viewer_steps(visit, line):
    frames = narrate(line)
    page = visit(field_results("abc", seats=3, game=line["game"]), [line])

    def assert_at(step):
        assert texts(page, "#log li")[-1] == frames[step].text
        assert page.locator("#seats .card").count() == sum(map(len, frames[step].hands))
        assert page.locator("#shown .card").count() == len(frames[step].shown)

    assert_at(0)
    page.click("#forward")
    assert_at(1)
    page.keyboard.press("ArrowRight")
    assert_at(2)
    page.click("#back")
    assert_at(1)
    page.click("#chapter-forward")
    assert_at([frame.kind for frame in frames].index("verdict"))
    page.locator("#position").press("End")
    assert_at(-1)


def test_the_viewer_shows_the_wilds_that_made_a_bid_true(visit):
    deal = {"hands": ["Kh 9c", "2d 5s"], "moves": [[0, "Pair Kings"], [1, "call"]], "loser": 1}
    games = [poker_line("ab"), poker_line("ab") | {"deals": [deal]}]
    page = visit(field_results("ab"), games)
    page.select_option("#game", index=1)
    page.click("#chapter-forward")
    assert texts(page, "#caption") == ["Pair Kings is true"]
    assert [card[:3] for card in texts(page, "#shown .card")] == ["K\n♥", "2\n♦"]
    assert [card[:3] for card in texts(page, "#seats .wild")] == ["2\n♦"]


def test_the_leaders_game_comes_first(visit):
    page = visit(field_results("abc"), [poker_line("cb"), poker_line("ba"), poker_line("ac")])
    assert texts(page, "#game option") == ["1. b v a", "2. a v c", "3. c v b"]


def test_a_fault_links_to_its_game(visit):
    forfeits = [{"seat": seat, "kind": "error"} for seat in (0, 1)]
    deal = {"hands": ["Kh", "2d"], "moves": [], "loser": None, "forfeits": forfeits}
    lost = poker_line("ab", seed=1) | {"deals": [deal], "winner": None}
    page = visit(with_fault(field_results("ab"), "oops", lost["id"]), [poker_line("ab"), lost])
    page.click("#faults a")
    assert texts(page, "#log li")[-1] == "b forfeits the game for an error."


def test_names_and_messages_stay_plain_text(visit):
    rejected = [{"bot": "<i>y", "reason": AWKWARD_MESSAGE}]
    results = with_fault(field_results(AWKWARD_NAMES, rejected=rejected), AWKWARD_MESSAGE)
    seats = AWKWARD_NAMES
    page = visit(results, [poker_line(seats)])
    assert texts(page, ".standings tbody .bot") == [plain(r["bot"]) for r in results["standings"]]
    assert texts(page, "#seats strong") == list(map(plain, seats))
    assert texts(page, "samp") == [f"error: {plain(AWKWARD_MESSAGE)}", plain(AWKWARD_MESSAGE)]
    assert page.locator("img").count() == 0


def test_a_big_field_can_be_searched_unfolded_and_pointed_at(visit):
    results = field_results([f"<b>{number}." for number in range(60)], tables=1)
    bots = [row["bot"] for row in results["standings"]]
    page = visit(results)
    visible = ".standings tbody tr:not([hidden]) .bot"
    assert texts(page, visible) == bots[:16]
    page.fill("#standings .find", "B>45.")
    assert texts(page, visible) == ["<b>45."]
    page.fill("#standings .find", "")
    page.click("#standings .more")
    assert texts(page, visible) == bots

    cell = page.locator("canvas").bounding_box()["width"] / 60
    page.hover("canvas", position={"x": 45.5 * cell, "y": 20.5 * cell})
    share = head_to_head(results, bots)[20, 45]
    assert texts(page, "#pair-share") == [f"{bots[20]} won {share:.0%} against {bots[45]}"]


@pytest.mark.parametrize("bots", [4, 12, 20])
def test_long_names_fit_a_phone_and_a_tablet(visit, bots):
    names = [f"{'W' * 40}{number}" for number in range(bots)]
    results = with_fault(field_results(names, seats=3, tables=1), "x" * 300)
    page = visit(results, [cheat_line(names[:3])])
    page.click("#forward")
    overflowing = """() => [document.documentElement, ...document.querySelectorAll('.panel')]
        .filter(box => box.scrollWidth > box.clientWidth).map(box => box.className)"""
    for width in (360, 760):
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate(overflowing) == []
        for table in (".standings", ".profiles"):
            assert page.locator(f"{table} tbody .bot").first.bounding_box()["width"] > 100
