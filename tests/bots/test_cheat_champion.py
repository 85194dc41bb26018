"""The Cheat champion."""

from pathlib import Path

import pytest

from bscore import Cards, Rank, bots, env
from bscore.cheat import Claim, Rules, View, Views
from bscore.house.cheat.champion import bot
from support.kinds import least_share

STRANGERS = sorted((Path(__file__).parent / "strangers" / "cheat").glob("*.py"))
VARIATIONS = [{}, {"sequential": True}, {"no_look": True}, {"sequential": True, "no_look": True}]


def champion():
    return bots.load("house:champion", game="cheat")()


def play(rivals, games, **rules):
    """One game a table, so that there are many and the batches are wide."""
    entries = ["house:champion", *rivals]
    table = Rules(len(entries), **{"max_plays": 150} | rules)
    return bots.match(entries, table, games=games, seed=2, games_per_table=1)


@pytest.mark.parametrize("variation", VARIATIONS, ids=str)
@pytest.mark.parametrize("seats", [3, 6])
def test_it_beats_absurd_play_at_any_table(seats, variation):
    """`match` raises at any fault."""
    rivals = (["house:chaos", "house:dumper"] * 3)[: seats - 1]
    wins, *others = play(rivals, 60, **variation).wins
    assert wins > max(others)


@pytest.mark.parametrize("rival", ["house:counter", *STRANGERS], ids=lambda path: Path(path).stem)
def test_it_wins_more_than_an_even_share(rival):
    assert least_share(play([rival] * 3, 120)) > 0.25


def test_it_goes_out_when_it_can():
    view = View(hand="2c 2d", sizes=[2, 9, 9], history=[Claim(2, "A", 1)], pile_size=1)
    assert champion().act(view).cards == Cards("2c 2d")


def test_it_lies_with_the_card_that_it_will_need_last():
    view = View(hand="5c Qd", sizes=[2, 9, 9], history=[Claim(2, "A", 1)], pile_size=1)
    assert view.upcoming_ranks[:2] == (Rank.TWO, Rank.FIVE)
    assert champion().act(view).cards == Cards("Qd")


def test_under_the_sequential_rule_it_lies_with_a_lone_card_that_lies_far_off():
    rules, history = Rules(3, sequential=True), [Claim(2, "A", 1)]
    view = View(hand="4c 7c 7d 9d", sizes=[4, 9, 9], history=history, pile_size=1, rules=rules)
    order = env.by_rank([view])["order"][0].tolist()
    lies = [bot.play_of(view, order, bot.WAYS.index((0, false))).cards for false in (1, 2, 4)]
    assert lies == [Cards("9d"), Cards("9d 4c"), view.hand]


def test_it_calls_what_its_own_cards_disprove():
    view = View(hand="Ac Ad 5c", sizes=[3, 9, 9], history=[Claim(1, "A", 3)], pile_size=20)
    assert champion().challenge(view)


def test_it_plays_at_tables_of_any_number():
    view = View(hand="2c 9d", sizes=[2, 9, 9], history=[Claim(2, "A", 1)], pile_size=1)
    plays = bot.Bot().act_batch(Views([view] * 2, tables=[3, 1000]))
    assert [play.count for play in plays] == [1, 1]


def test_its_weights_fit_in_three_megabytes():
    assert Path(bot.__file__).with_name("weights.npz").stat().st_size <= 3_000_000
