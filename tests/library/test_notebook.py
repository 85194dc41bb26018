"""What a notebook shows for cards, bids and views."""

import re
from html import unescape

from bscore import Bid, Card, Cards, cheat, poker


def shown(value):
    return " ".join(unescape(re.sub("<[^>]*>", " ", value._repr_html_())).split())


def test_cards_have_their_suits_and_colours():
    assert shown(Cards("Th 2c As Kd")) == "2♣ 10♥ K♦ A♠" and shown(Cards()) == "no cards"
    assert "#c00" in Card("Th")._repr_html_() and "#c00" not in Card("Ts")._repr_html_()


def test_a_bid_shows_what_it_claims():
    assert shown(Bid("full house tens")) == "Full House Tens 10 10 10 ? ?"
    assert shown(Bid("high ace")) == "High Ace A"


def test_a_poker_view():
    view = poker.View(hand="Kh", sizes=[2, 1, 0], seat=1, history=[(0, "high king")])
    expected = "Seat Cards Hand 0 2 1 (me) 1 K♥ 2 out Bidder Bid Chance 0 High King K 100.0%"
    assert shown(view) == expected


def test_a_cheat_view_shows_no_hidden_card():
    game = cheat.Game(hands=["Qh 3c", "Kc 4c", "5c 5d"])
    game.play(cheat.Play("Qh"))
    game.call(1)
    game.play(cheat.Play("Kc"))
    assert shown(game.view(2)) == (
        "Seat Cards Last seen there 0 2 Q♥ 1 1 2 (me) 2 5♣ 5♦ Pile 1 Seat 0 claims A "
        "Seat 1 calls: Q♥ is a lie, and seat 0 takes the pile Seat 1 claims 2 "
        "The last play can still be called."
    )
    assert "due is Ace" in shown(cheat.Game(cheat.Rules(no_look=True)).view())
