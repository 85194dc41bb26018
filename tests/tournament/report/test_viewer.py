"""The viewer in a real browser."""

from itertools import combinations

import pytest

from support.made_up_games import cheat_line, frames_of, poker_line
from support.made_up_results import field_results
from support.pages import overflowing, texts

KINGS = {
    "hands": ["Kh Ks 9c", "2d 5s 5c"],
    "moves": [[0, "Full House Kings"], [1, "call"]],
    "loser": 1,
}


@pytest.fixture
def watch(visit):
    def watch(*games, fragment=""):
        seats = games[0]["seats"]
        results = field_results(seats, seats=len(seats), game=games[0]["game"])
        return visit(results, games, fragment=fragment)

    return watch


def step(page):
    return int(page.input_value("#position"))


@pytest.mark.parametrize("line", [poker_line("abc"), cheat_line("abc")], ids=["poker", "cheat"])
def test_the_viewer_steps_by_mouse_and_by_keyboard(watch, line):
    frames, page = frames_of(line), watch(line)
    verdicts = [number for number, frame in enumerate(frames) if frame.kind == "verdict"]
    page.uncheck("#hide")

    def assert_at(number):
        frame = frames[number]
        assert texts(page, "#log li")[-1:] == texts(page, "#told") == [frame.text]
        held = [hand for seat, hand in enumerate(frame.hands) if seat not in frame.out]
        assert page.locator(".hand .card i").count() == sum(map(len, held))
        assert page.locator("#claim .card i").count() == len(frame.shown)

    assert_at(0)
    page.click("#forward")
    assert_at(1)
    page.keyboard.press("ArrowRight")
    assert_at(2)
    page.click("#back")
    assert_at(1)
    page.click("#chapter-forward")
    assert_at(verdicts[0])
    page.keyboard.press("Shift+ArrowRight")
    assert_at(verdicts[1])
    page.locator("#position").press("End")
    assert_at(-1)


def test_a_bid_is_drawn_as_its_cards_and_hands_stay_down_until_the_showdown(watch):
    page = watch(poker_line("ab") | {"deals": [KINGS]})
    page.click("#forward")
    assert texts(page, "#claim .group") == ["KKK", "??"]
    assert texts(page, ".hand .card") == [""] * 6
    assert "true" not in page.inner_text("#viewer")
    page.click("#chapter-forward")
    assert texts(page, "#caption") == ["Full House Kings is true"]
    assert texts(page, "#claim .group b") == list("KK255")
    assert texts(page, "#claim .wild b") == texts(page, ".hand .wild b") == ["2"]
    assert texts(page, ".hand .idle b") == ["9"]


def test_wilds_are_marked_whenever_the_cards_are_up(watch):
    page = watch(poker_line("ab") | {"deals": [KINGS]})
    page.locator("#viewer").press("h")
    assert texts(page, ".hand .wild b") == ["2"]


def test_a_call_in_cheat_turns_up_only_the_play(watch):
    play = {"seat": 0, "rank": "A", "cards": "4d As", "caller": 1}
    page = watch(cheat_line("abc") | {"hands": ["As 4d 5d", "2c", "7c"], "plays": [play]})
    page.click("#forward")
    assert texts(page, "#claim b") == ["A", "A"]
    assert texts(page, "#log li")[-1] == "a plays two aces."
    page.click("#chapter-forward")
    assert (texts(page, "#claim b"), texts(page, "#claim .wrong b")) == (["4", "A"], ["4"])
    assert texts(page, ".hand b") == []


def test_autoplay_keeps_its_speed_and_goes_on_to_the_next_game(watch):
    short = poker_line("ab") | {"deals": [KINGS]}
    page = watch(short, poker_line("ab", seed=1))
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.locator("#viewer").press(" ")
    page.clock.run_for(1000)
    assert step(page) == 1
    page.select_option("#speed", "4")
    page.clock.run_for(600)
    assert step(page) == 3
    page.clock.run_for(2100)
    assert (texts(page, "#game-id"), step(page)) == (["3fa91c07be-0-1"], 0)
    page.click("[aria-label=Pause]")
    page.clock.run_for(9000)
    assert step(page) == 0


def test_a_link_opens_its_game_at_its_step(watch):
    games = poker_line("ab"), poker_line("ab", seed=1)
    page = watch(*games)
    page.select_option("#game", index=1)
    page.uncheck("#hide")
    page.click("#chapter-forward")
    page.click("#link")
    link, table = page.url, page.inner_html("#table")
    page.goto("about:blank")
    page.goto(link)
    assert (texts(page, "#game-id"), page.inner_html("#table")) == ([games[1]["id"]], table)


def test_a_link_to_a_game_that_has_gone_says_so(watch):
    page = watch(poker_line("ab"), fragment="#game=gone&step=x")
    assert "no longer on this page" in page.inner_text("#told")


def test_full_screen(watch):
    page = watch(poker_line("abcdefgh"))
    page.locator("#viewer").press("f")
    page.locator("#viewer:fullscreen").wait_for()
    assert page.locator("#viewer").evaluate("box => box.scrollHeight <= box.clientHeight")


@pytest.mark.parametrize(("make", "size"), [(poker_line, 8), (cheat_line, 6)])
def test_a_full_table_fits_a_phone_clockwise_and_without_overlap(watch, make, size):
    line = make([f"{seat}{'W' * 30}" for seat in range(size)])
    page = watch(line)
    page.set_viewport_size({"width": 360, "height": 740})
    page.uncheck("#hide")
    frames = frames_of(line)
    fullest = max(range(len(frames)), key=lambda at: (len("".join(frames[at].claimed)), at))
    page.fill("#position", str(fullest))
    assert overflowing(page) == []
    assert page.locator("#viewer").bounding_box()["height"] <= 740
    boxes = page.locator(".seat, .middle").evaluate_all(
        "parts => parts.map(part => part.getBoundingClientRect())"
    )
    for a, b in combinations(boxes, 2):
        across = min(a["right"], b["right"]) - max(a["left"], b["left"])
        assert min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) <= 0
    *seats, middle = (complex(b["left"] + b["right"], b["top"] + b["bottom"]) for b in boxes)
    assert all(((seats[n] - middle) / (seats[n - 1] - middle)).imag > 0 for n in range(size))
