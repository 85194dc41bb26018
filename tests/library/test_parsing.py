"""Input as people type it."""

import contextlib

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bscore import LADDER, Bid, BscoreError, Card, Cards, ParseError, Rank, Rung, WrongTypeError
from support.reference.ladder import DECK

seeded = settings(derandomize=True, database=None, deadline=None)
PARSERS = [Bid, Card, Cards, Rank, Rung]
SUITS = {"c": "cC♣♧", "d": "dD♦♢", "h": "hH♥♡", "s": "sS♠♤"}


@pytest.mark.parametrize("text", ["Th", "10h", "TH", "th", "10♥", "T♡", "10♥\ufe0f", " Th\r\n"])
def test_spellings_of_a_card(text):
    assert str(Card(text)) == "Th"


@pytest.mark.parametrize(
    "cards",
    [
        *("2c Th", "Th,2c", "Th, 2c,", "10h2c", "2♣10♥", "\ufeffTh\t2c\r\n", "Th\xa02c"),
        *(["Th", "2c"], (Card("Th"), "2♧"), {"Th", "2c"}, np.array(["Th", "2c"]), Cards("Th2c")),
    ],
)
def test_spellings_of_cards(cards):
    assert str(Cards(cards)) == "2c Th"


@pytest.mark.parametrize(
    ("name", "spellings"),
    {
        "Triple Kings": ["triple k", "three kings", "trips K", "3 Ks", " TRIPLE_KINGS\n"],
        "Pair Nines": ["pair of 9s", "a pair of nines", "pair 9's", "two nines", "one pair 9"],
        "Quad Aces": ["four of a kind aces", "quads A", "4-of-a-kind, aces", "four aces"],
        "Full House Queens": ["full-house queens", "fullhouse q", "full house of queens"],
        "High Ten": ["high 10", "ten high", "high card T", "one ten", "- high ten,"],
        "Triple Threes": ["three threes", "3 3s", "three of a kind 3"],
        "Six of a Kind Sixes": ["six sixes", "6 of a kind 6s"],
    }.items(),
)
def test_spellings_of_a_bid(name, spellings):
    assert [str(Bid(text)) for text in spellings] == [name] * len(spellings)


def test_ranks_and_rungs_take_the_same_spellings():
    assert Rank("king") is Rank("K") is Rank("k") is Rank("Kings") is Rank.KING
    assert Rank("10") is Rank.TEN
    assert Rung("pair") is Rung.PAIR
    assert Bid("full house", "q") is Bid(Rung.FULL_HOUSE, Rank.QUEEN) is Bid("Full House Queens")
    for member in [*Rank, *Rung]:
        assert type(member)(str(member).lower()) is type(member)(member.name) is member


@pytest.mark.parametrize(
    ("parse", "text", "message"),
    [
        (Card, "1c", '"1c" is not a card'),
        (Card, "Kh 2c", '"Kh 2c" is not a card'),
        (Card, "", '"" is not a card'),
        (Cards, "Kh 1c 2d", '"1c" is not a card'),
        (Cards, "Kh1c2d", '"1c" is not a card'),
        (Cards, ["Kh", "1c"], '"1c" is not a card'),
        (Cards, "Kh 2", '"2" is not a card'),
        (Cards, "hearts", '"hearts" is not a card'),
        (Cards, "Kh \x1b[2J", r'"\u{1b}[2J" is not a card'),
        (Cards, "Kh 2c K♥", "Kh is given twice"),
        (Cards, ["10h", Card("Th")], "Th is given twice"),
        (Bid, "pair twos", "twos are wild"),
        (Bid, "three deuces", "twos are wild"),
        (Bid, "pair kinks", '"kinks" is not a rank'),
        (Bid, "two pair kings", '"two pair" is not a rung'),
        (Bid, "full house", '"full house" is not a bid'),
        (Bid, "five of a kind", '"five of a kind" is not a bid'),
        (Bid, "kings", '"kings" is not a bid'),
        (Bid, " A 2-", '"A" is not a rung'),
        (Bid, "two pair", '"two pair" is not a bid'),
        (Bid, "34", '"34" is not a bid'),
        (Rank, "Ks", '"Ks" is not a rank'),
        (Rung, "flush", '"flush" is not a rung'),
    ],
)
def test_a_refusal_names_the_offending_part(parse, text, message):
    with pytest.raises(ParseError) as refusal:
        parse(text)
    assert str(refusal.value).startswith(message)


@pytest.mark.parametrize(
    ("parse", "number"),
    [(Bid, -1), (Bid, 204), (Bid, 2**64), (Cards.from_mask, 1 << 52), (Cards.from_mask, -1)],
)
def test_a_number_out_of_range_is_named(parse, number):
    with pytest.raises(BscoreError, match=f"^{number} is not"):
        parse(number)


@pytest.mark.parametrize("parse", [*PARSERS, Cards.from_mask])
@pytest.mark.parametrize("value", [7.0, np.float64(7), True, np.True_, None, b"Kh", b"", [7.0]])
def test_a_wrong_type_is_refused(parse, value):
    with pytest.raises(WrongTypeError):
        parse(value)


@pytest.mark.parametrize("parse", [Rank, Rung, Card, Cards, Cards("7c").count])
def test_a_bare_number_names_no_rank_or_card(parse):
    with pytest.raises(WrongTypeError, match="not 7") as refusal:
        parse(7)
    assert isinstance(refusal.value, ValueError) and isinstance(refusal.value, TypeError)


@pytest.mark.parametrize(
    ("methods", "function"),
    [
        ({"__repr__": lambda _: "Kh"}, "str"),
        ({"__repr__": lambda _: "Kh", "__str__": lambda _: "KING OF HEARTS"}, "repr"),
    ],
)
def test_another_librarys_card_is_named_with_the_way_to_convert_it(methods, function):
    card = type("Card", (), methods | {"__module__": "their.cards"})()
    for convert in (Card, Cards, lambda card: Cards([card])):
        with pytest.raises(WrongTypeError) as refusal:
            convert(card)
        assert str(refusal.value).endswith(f"Kh of type their.cards.Card: give {function}(card)")
    with pytest.raises(WrongTypeError, match=r"not Kh of type their\.cards\.Card"):
        Rank(card)


@pytest.mark.parametrize("parse", PARSERS)
@pytest.mark.parametrize("length", [1000, 1001, 1_000_000])
def test_long_text_gets_a_short_refusal(parse, length):
    with pytest.raises(ParseError) as refusal:
        parse("♥" * length)
    assert len(str(refusal.value)) < 120
    assert ("longer than 1000" in str(refusal.value)) == (length > 1000)


@seeded
@given(st.lists(st.sampled_from(DECK), unique=True), st.randoms(use_true_random=False))
def test_cards_parse_however_they_are_spelt(names, rng):
    def spelt(rank, suit):
        rank = rng.choice([rank, rank.lower(), rank.replace("T", "10")])
        return rank + rng.choice(SUITS[suit]) + rng.choice(["", " ", ",", ", ", "\n"])

    cards = Cards("".join(spelt(*name) for name in names))
    assert str(cards).split() == sorted(names, key=DECK.index)
    assert cards.mask == sum(1 << DECK.index(name) for name in names)


@seeded
@given(st.sampled_from(LADDER), st.sampled_from([" ", "-", "_", "  "]), st.booleans())
def test_a_bid_parses_in_any_case_and_with_any_gaps(bid, gap, by_symbol):
    text = f"{bid.rung} {bid.rank.value}" if by_symbol else str(bid)
    assert Bid(text.swapcase().replace(" ", gap)) is bid


@seeded
@given(st.text(st.characters()) | st.text("10Kkhs♥ ,-'\ud800"))
def test_any_text_is_refused_or_survives_printing(text):
    for parse in PARSERS:
        value = None
        with contextlib.suppress(ParseError):
            value = parse(text)
        assert value is None or parse(str(value)) == value
