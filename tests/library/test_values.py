"""The library's values behave like Python's own."""

import copy
import operator
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bscore
from bscore import CALL, LADDER, Bid, Card, Cards, Rank, Rung
from support.reference.ladder import DECK

CARDS = [Card(name) for name in DECK]
VALUES = [*LADDER, *CARDS, *Rank, *Rung, CALL, Cards(), Cards("Kh 2c"), Cards(DECK)]
COMPARISONS = [operator.lt, operator.le, operator.eq, operator.ne, operator.ge, operator.gt]
card_sets = st.frozensets(st.sampled_from(CARDS[:6])) | st.frozensets(st.sampled_from(CARDS))


def test_values_survive_repr_copy_and_pickle():
    names = {name: getattr(bscore, name) for name in bscore.__all__}
    for value in VALUES:
        twins = [eval(repr(value), names), copy.copy(value), copy.deepcopy(value)]
        for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
            twins.append(pickle.loads(pickle.dumps(value, protocol)))
        assert all(twin == value for twin in twins) and {*twins} == {value}


def test_values_of_different_kinds_are_never_equal():
    assert len({*VALUES, *range(204), *DECK}) == len(VALUES) + 204 + 52


@pytest.mark.parametrize("ascending", [LADDER, CARDS, list(Rank), list(Rung)])
def test_values_order_as_their_numbers_do(ascending):
    assert [int(value) for value in ascending] == list(range(len(ascending)))
    for compare in COMPARISONS:
        for left in ascending:
            expected = [compare(int(left), place) for place in range(len(ascending))]
            assert [compare(left, right) for right in ascending] == expected


@pytest.mark.parametrize("value", [Bid(3), Card("Kh"), Cards("Kh"), Rank.KING, Rung.PAIR])
@pytest.mark.parametrize("other", [3, "Kh", None, CALL])
def test_values_order_only_among_their_own_kind(value, other):
    assert value != other
    with pytest.raises(TypeError):
        sorted([value, other])


def test_the_lowest_values_are_true_and_no_cards_are_false():
    assert all([LADDER[0], CARDS[0], Rank.TWO, Rung.HIGH])
    assert not Cards()


@settings(derandomize=True, database=None, deadline=None)
@given(card_sets, card_sets)
def test_cards_act_as_a_frozenset_does(left, right):
    cards = Cards(left)
    for compare in COMPARISONS:
        assert compare(cards, Cards(right)) is compare(left, right)
    for combine in [operator.or_, operator.and_, operator.sub, operator.xor]:
        assert list(combine(cards, Cards(right))) == sorted(combine(left, right))
    assert [card in cards for card in CARDS] == [card in left for card in CARDS]
    assert (len(cards), cards.wilds) == (len(left), cards.count("2"))
    assert Cards.from_mask(cards.mask) == cards
    for rank in Rank:
        assert set(cards.of_rank(rank)) == {card for card in left if card.rank is rank}
        assert cards.count(rank) == len(cards.of_rank(rank))


def test_values_cannot_be_changed():
    for value, name in [(Bid(3), "rank"), (Card("Kh"), "suit"), (Cards("Kh"), "mask")]:
        with pytest.raises(AttributeError):
            setattr(value, name, getattr(value, name))


def test_values_line_up_in_formatted_text():
    for value in [Bid(3), Card("Kh"), Cards("Kh 2c"), Rank.KING, Rung.PAIR]:
        assert (f"{value}", f"{value:>20}") == (str(value), str(value).rjust(20))
