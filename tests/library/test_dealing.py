"""Deals are uniform, and a seed fixes them."""

import copy
import itertools
import math
import pickle

import numpy as np
import pytest
from scipy import stats

from bscore import BscoreError, Cards, Deck, WrongTypeError, batch


def assert_fits(statistic, freedom):
    """A chi-square test on both tails: deals that are too even are no more random."""
    assert 1e-4 < stats.chi2.cdf(statistic, freedom) < 1 - 1e-4


def assert_uniform(outcomes, kinds):
    counts = np.unique(outcomes, return_counts=True)[1]
    assert len(counts) == kinds
    assert_fits(stats.chisquare(counts).statistic, kinds - 1)


def assert_even_cards(masks, size):
    held = masks[:, None] >> np.arange(52, dtype=np.uint64) & np.uint64(1)
    assert (held.sum(axis=1) == size).all()
    # A hand holds no card twice, which narrows the counts by this factor.
    assert_fits(stats.chisquare(held.sum(axis=0)).statistic * 51 / (52 - size), 51)


def test_shuffled_puts_every_card_in_every_place_equally_often():
    deck = Deck(seed=1)
    orders = np.array([list(map(int, deck.shuffled())) for _ in range(10_000)])
    assert (np.sort(orders) == np.arange(52)).all()
    counts = np.bincount((orders * 52 + np.arange(52)).ravel())
    assert_fits(stats.chisquare(counts).statistic * 51 / 52, 51 * 51)


def test_deal_gives_every_seat_even_cards_and_no_card_twice():
    deck = Deck(seed=2)
    hands = np.array([[hand.mask for hand in deck.deal([1, 1, 6])] for _ in range(60_000)], "u8")
    assert (hands.sum(axis=1) == np.bitwise_or.reduce(hands, axis=1)).all()
    assert_even_cards(hands[:, 2], 6)
    assert_uniform(np.log2(hands[:, 0]) * 52 + np.log2(hands[:, 1]), 52 * 51)


@pytest.mark.parametrize("size", [1, 12, 40])
def test_a_batch_deals_every_card_equally_often(size):
    assert_even_cards(batch.deal(100_000, size, seed=3), size)


@pytest.mark.parametrize("size", [2, 3, 50])
def test_a_batch_deals_every_pool_equally_often(size):
    assert_uniform(batch.deal(1_000_000, size, seed=4), math.comb(52, size))


@pytest.mark.parametrize("gap", [1, 256])
def test_pools_of_a_batch_are_independent(gap):
    cards = np.log2(batch.deal(1 << 18, 1, seed=5)).reshape(-1, 2, gap)
    assert_uniform(cards[:, 0] * 52 + cards[:, 1], 52 * 52)


def test_a_seed_deals_the_same_cards_in_every_release():
    assert Deck(seed=1).deal([1, 3]) == [Cards("Tc"), Cards("5h 6s Kh")]
    assert Cards.from_mask(batch.deal(1000, 4, seed=1)[-1]) == Cards("3c 6c 6h Tc")


def test_without_a_seed_deals_differ():
    assert Deck().shuffled() != Deck().shuffled()
    assert (batch.deal(4, 26) != batch.deal(4, 26)).any()


def test_a_batch_is_the_same_for_any_threads_and_any_count():
    pools = batch.deal(1_000_003, 12, seed=6, threads=1)
    for threads in [None, 2, 3, 1000]:
        assert (batch.deal(1_000_003, 12, seed=6, threads=threads) == pools).all()
    assert (batch.deal(300, 12, seed=6) == pools[:300]).all()


def test_a_batch_can_deal_nothing_and_everything():
    assert batch.deal(0, 12).shape == (0,)
    assert (batch.deal(2, 0).tolist(), batch.deal(2, 52).tolist()) == ([0, 0], [2**52 - 1] * 2)


@pytest.mark.parametrize(
    "twin_of", [copy.copy, copy.deepcopy, lambda d: pickle.loads(pickle.dumps(d))]
)
@pytest.mark.parametrize("seed", [None, 2**128 - 1])
def test_a_copy_of_a_deck_carries_on_as_the_deck_would(twin_of, seed):
    deck = Deck(seed)
    deck.deal([3, 4])
    twin = twin_of(deck)
    assert [twin.shuffled(), twin.deal([5])] == [deck.shuffled(), deck.deal([5])]


def test_sizes_may_come_from_the_same_deck():
    deck = Deck(seed=1)
    assert [len(hand) for hand in deck.deal(len(deck.deal([n])[0]) for n in (1, 2))] == [1, 2]


@pytest.mark.parametrize(
    ("deal", "error", "message"),
    [
        (lambda: Deck().deal([50, 3]), BscoreError, "53 cards are wanted"),
        (lambda: Deck().deal([-1]), BscoreError, "-1 is not"),
        (lambda: Deck().deal(itertools.repeat(0)), BscoreError, "at most"),
        (lambda: Deck().deal([6.0]), WrongTypeError, "not 6.0"),
        (lambda: Deck().deal(6), WrongTypeError, "a list, not 6"),
        (lambda: Deck(-1), BscoreError, "-1 is not a seed"),
        (lambda: Deck("1"), WrongTypeError, "seed"),
        (lambda: batch.deal(0, 53), BscoreError, "53 cards are wanted"),
        (lambda: batch.deal(10**6, 53), BscoreError, "53 cards are wanted"),
        (lambda: batch.deal(-1, 5), BscoreError, "count must be"),
        (lambda: batch.deal(2**62, 5), BscoreError, "too large"),
        (lambda: batch.deal(1e6, 5), WrongTypeError, "count must be a whole number"),
        (lambda: batch.deal(1, 5, seed=0.5), WrongTypeError, "seed"),
        (lambda: batch.deal(1, 5, threads=0), BscoreError, "threads must be from 1"),
    ],
)
def test_an_impossible_deal_is_refused(deal, error, message):
    with pytest.raises(error, match=message):
        deal()


@pytest.mark.parametrize("hands", [0, 8, 9, 52])
def test_a_list_of_sizes_deals_as_any_iterable_does(hands):
    dealt = Deck(seed=1).deal([1] * hands)
    assert dealt == Deck(seed=1).deal((1,) * hands)
    assert dealt == [Cards(card) for card in Deck(seed=1).shuffled()[:hands]]
