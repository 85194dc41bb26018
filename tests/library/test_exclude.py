"""Cards that are known to be out of play are neither dealt nor counted."""

import itertools
import random
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from scipy.stats import chisquare

import bscore
from bscore import LADDER, BscoreError, Cards, Deck, batch
from support.reference import ladder

DECK = Cards(ladder.DECK)
OUT = Cards("2c 2d 7h Kc Kh As")


@pytest.mark.parametrize("seed", range(6))
def test_a_chance_is_the_share_of_the_pools_that_are_left(seed):
    rng = random.Random(seed)
    # Few ranks, so that the high rungs are within reach.
    cards = rng.sample([card for card in ladder.DECK if card[0] in "23KA"], 14)
    hand, left, unknown = cards[:seed], cards[seed : seed + 7], rng.randint(2, 6)
    pools = [[*hand, *drawn] for drawn in itertools.combinations(left, unknown)]
    exclude = DECK - Cards(hand + left)
    chances = bscore.chances(hand, unknown, exclude=exclude)
    for bid, name in list(zip(LADDER, ladder.BIDS, strict=True))[seed::7]:
        share = Fraction(sum(ladder.exists(name, pool) for pool in pools), len(pools))
        assert chances[bid] == bscore.chance(bid, hand, unknown, exclude=exclude) == float(share)
    assert tuple(batch.chance(range(204), Cards(hand), unknown, exclude=exclude)) == chances


def test_exclusions_broadcast():
    found = batch.chance("pair kings", "Kd", 5, exclude=["", "Kc Kh Ks 2c 2d 2h 2s"])
    assert found.tolist() == [bscore.chance("pair kings", "Kd", 5), 0]


def test_the_cards_that_are_left_are_dealt_evenly():
    deck = Deck(1)
    singly = [deck.deal([1, 3], exclude=OUT)[1] for _ in range(6000)]
    at_once = map(Cards.from_mask, batch.deal(6000, 3, seed=1, exclude=OUT))
    for hands in (singly, list(at_once)):
        counts = Counter(card for hand in hands for card in hand)
        assert set(counts) == set(DECK - OUT) and {len(hand) for hand in hands} == {3}
        assert chisquare(list(counts.values())).pvalue > 0.001
    assert Cards(deck.shuffled(exclude=OUT)) == DECK - OUT
    assert batch.deal(1, 46, exclude=OUT.mask)[0] == (DECK - OUT).mask


def test_excluding_nothing_changes_no_deal():
    assert Deck(1).deal([5, 5], exclude="") == Deck(1).deal([5, 5])
    assert np.array_equal(batch.deal(300, 5, seed=1, exclude=[]), batch.deal(300, 5, seed=1))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Deck().deal([47], exclude=OUT), "47 cards are wanted, but the deck has only 46"),
        (lambda: batch.deal(1, 47, exclude=OUT), "47 cards are wanted, but the deck has only 46"),
        (lambda: bscore.chance(0, "3c", 46, exclude=OUT), "the deck has only 45 left"),
        (lambda: bscore.chances("Kh", 1, exclude=OUT), "Kh is both held and excluded"),
        (lambda: batch.chance(0, ["3c", "Kh"], 1, exclude=OUT), r"exclude with hands\[1\]: Kh is"),
        (lambda: batch.chance(0, "3c", [1, 46], exclude=OUT), r"unknown\[1\] with hands: 46 cards"),
    ],
)
def test_impossible_exclusions_are_named(call, message):
    with pytest.raises(BscoreError, match=message):
        call()
