"""report.html in a real browser. test_viewer.py has its viewer."""

import pytest

from bscore.tournament.model.text import plain
from bscore.tournament.report.summary import HeadToHead
from support.made_up_games import cheat_line, poker_line
from support.made_up_results import (
    AWKWARD_MESSAGE,
    AWKWARD_NAMES,
    edition_of,
    field_results,
    results_of,
    with_fault,
)
from support.pages import broken_words, overflowing, texts
from support.simulated import leg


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
    results["title"] = AWKWARD_MESSAGE
    results["passed_over"] = [{"path": AWKWARD_MESSAGE, "reason": AWKWARD_MESSAGE}]
    results["flags"] = [{"kind": "favours", "bots": seats, "evidence": AWKWARD_MESSAGE}]
    history = [edition_of(results, f"2027-05-0{day}T12:00:00+00:00") for day in (1, 2)]
    page = visit(results, [poker_line(seats)], history)
    assert texts(page, ".title") == texts(page, "#fair-play .message") == [plain(AWKWARD_MESSAGE)]
    assert sorted(texts(page, ".history .label b")) == sorted(map(plain, seats))
    assert texts(page, ".standings tbody .bot") == [plain(r["bot"]) for r in results["standings"]]
    assert texts(page, ".seat strong") == list(map(plain, seats))
    assert texts(page, "samp") == [
        f"error: {plain(AWKWARD_MESSAGE)}",
        *[plain(AWKWARD_MESSAGE)] * 2,
    ]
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
    share = HeadToHead(results).shares(bots, bots)[20, 45]
    assert texts(page, "#pair-share") == [f"{bots[20]} won {share:.0%} against {bots[45]}"]


@pytest.mark.parametrize("bots", [4, 12, 42])
def test_long_names_fit_a_phone_and_a_tablet(visit, bots):
    names = [f"{'W' * 40}{number}" for number in range(bots)]
    results = with_fault(field_results(names, tables=1), "x" * 300)
    history = [edition_of(results, f"2027-05-0{day}T12:00:00+00:00") for day in (1, 2)]
    page = visit(results | {"game": "cheat"}, [cheat_line(names[:3])], history)
    page.click("#forward")
    for width in (360, 760):
        page.set_viewport_size({"width": width, "height": 800})
        assert overflowing(page) == []
        for table in (".standings", ".profiles"):
            assert page.locator(f"{table} tbody th").first.bounding_box()["width"] > 100


def test_the_heat_map_of_thirty_bots_has_every_name_and_needs_no_scrolling(visit):
    results = field_results([f"entrant_{number}" for number in range(30)], tables=1)
    page, bots = visit(results), [row["bot"] for row in results["standings"]]
    for heads in (".heat thead span", ".heat tbody th"):
        assert page.locator(heads).all_inner_texts() == bots
    assert page.locator(".heat .scroll").evaluate("box => box.scrollWidth <= box.clientWidth")


def test_baselines_stand_among_the_entrants_with_no_rank(visit):
    table = leg({"top": 500, "a": 230, "mid": 215, "b": 200})
    page = visit(results_of([table], baselines=["top", "mid"]))
    assert texts(page, "h1") == ["a and b are too close to call"]
    assert texts(page, ".standings tbody .bot") == ["top", "a", "mid", "b"]
    assert [rank[:1] for rank in texts(page, ".standings tbody .rank")] == ["", "1", "", "2"]
    assert texts(page, ".standings .close-past .bot") == ["mid"]


def test_the_chart_puts_a_higher_rating_higher_and_marks_new_versions(visit):
    before, after = (results_of([leg({"a": a, "b": 60 - a})]) for a in (20, 45))
    history = [
        edition_of(before, "2027-05-01T12:00:00+02:00"),
        edition_of(after, "2027-05-02T12:00:00+02:00", {"a": "2"}),
    ]
    page = visit(after, history=history)
    assert texts(page, ".history .date") == ["1 May", "2 May"]
    assert texts(page, ".history .dot") == ["a: 1594 on 2 May"]
    a, b = (page.locator(f".label[title={bot}]").bounding_box()["y"] for bot in "ab")
    assert a < page.locator(".level", has_text="1500").bounding_box()["y"] < b


def test_a_rating_below_the_chart_is_not_taken_for_its_lowest_line(visit):
    legs = [leg({"a": 40, "x": 20}), leg({"a": 300, "weak": 0}), leg({"x": 300, "weak": 0})]
    results = results_of(legs, baselines=["x", "weak"])
    history = [edition_of(results, f"2027-05-0{day}T12:00:00+00:00") for day in (1, 2)]
    page = visit(results, history=history)
    page.set_viewport_size({"width": 360, "height": 740})
    rating = results["baselines"][-1]["rating"]
    assert texts(page, ".label small:visible") == [f"↓{rating:.0f}"]


def test_any_bots_lost_deals_can_be_chosen(visit):
    results = field_results("abc")
    cell = {"cards": [2, 2], "rival_cards": [1, 1], "showdowns": 2000}
    results["standings"][2]["losses"] = [cell | {"wrong_calls": 200, "caught_bluffs": 1000}]
    page = visit(results)
    page.locator(".losses select").first.select_option("c")
    grid = page.locator(".losses table").first
    assert grid.locator("td:not(.corner)").all_text_contents() == ["", "", "60%", ""]
    assert "200 by a wrong call and 1,000 by a caught bluff" in texts(page, ".losses .note")[0]


def test_a_final_shows_its_games_and_keeps_its_result_until_asked(visit):
    results = field_results("ab", stage=1)
    page = visit(results, [poker_line("ab")])
    assert (page.title(), texts(page, "h1")) == ("a v b · BS Poker", ["a v b"])
    assert page.is_visible("#viewer") and "%" not in page.inner_text("main")
    page.click("#result > summary")
    assert page.inner_text("#result > h2") == f"{results['standings'][0]['bot']} wins"
    assert page.is_visible("#standings")


def test_no_heading_breaks_inside_a_word_on_a_phone(visit):
    page = visit(field_results(["Venkataraghavan, Lakshminarayanan", "Wolfeschlegelstein, Hubert"]))
    page.set_viewport_size({"width": 360, "height": 740})
    assert (overflowing(page), broken_words(page)) == ([], [])
