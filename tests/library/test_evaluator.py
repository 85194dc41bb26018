"""Existence and chances, against the recorded cases and the slow reference."""

import csv
import random
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest

import bscore
from bscore import LADDER, Bid, BscoreError, Cards, Rung, WrongTypeError, batch
from support.reference import ladder as reference


def cases(name):
    with (Path(__file__).parents[1] / "cases" / name).open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows
    return rows


def test_the_ladder_is_that_of_the_rules():
    assert [str(bid) for bid in LADDER] == reference.BIDS
    for bid in LADDER:
        rank, *groups = reference.CLAIMS[str(bid)]
        assert (bid.rank.value, bid.groups) == (rank, tuple(filter(None, groups)))
        assert str(bid).startswith(f"{bid.rung} {bid.rank}")


def test_recorded_existence():
    for case in cases("exists.csv"):
        expected = {"true": True, "false": False}[case["exists"]]
        assert bscore.exists(case["bid"], case["cards"]) is expected, case
        assert batch.exists(case["bid"], case["cards"]) == expected, case


def test_recorded_chances_are_met_to_the_last_bit():
    for case in cases("chance.csv"):
        bid, hand, unknown = Bid(case["bid"]), case["hand"], int(case["unknown"])
        expected = float(Fraction(case["chance"]))
        assert bscore.chance(bid, hand, unknown) == expected, case
        assert bscore.chances(hand, unknown)[bid] == expected, case
        assert batch.chance(bid, hand, unknown) == expected, case


@pytest.mark.parametrize(("wilds", "pools"), [(0, 60), (1, 40), (2, 15), (3, 4), (4, 2)])
def test_true_bids_agree_with_trying_every_assignment_of_the_wilds(wilds, pools):
    rng = random.Random(wilds)
    for _ in range(pools):
        # Pools of few ranks reach the top of the ladder.
        ranks = rng.sample(reference.RANKS[1:], rng.choice([2, 3, 5, 12]))
        naturals = [rank + suit for rank in ranks for suit in "cdhs"]
        pool = reference.DECK[:wilds] + rng.sample(naturals, rng.randint(0, len(naturals)))
        expected = [bid for bid in reference.BIDS if reference.exists(bid, pool)]
        assert [str(bid) for bid in bscore.true_bids(pool)] == expected, pool
        assert bscore.best_bid(pool) == (Bid(expected[-1]) if pool else None)


@pytest.mark.parametrize(
    ("bid", "hand", "unknown"),
    [
        ("Pair Nines", "", 2),
        ("Full House Kings", "Kh Kd 7c", 2),
        ("Evens Fours", "4c 4d 9h 9s 2c", 2),
        ("Fuller House Aces", "As Ah 5c 5d 5h 2d", 2),
        ("Higher Odds Jacks", "Jc Jd Jh Js 3c 3d 3h 2c 2d 2h 2s", 1),
    ],
)
def test_a_chance_is_the_share_of_pools_that_the_reference_accepts(bid, hand, unknown):
    rest = [card for card in reference.DECK if card not in hand.split()]
    held = [reference.exists(bid, [*hand.split(), *more]) for more in combinations(rest, unknown)]
    assert bscore.chance(bid, hand, unknown) == sum(held) / len(held)


def test_the_published_counts_for_deuces_wild():
    by_size = [np.zeros(1, np.uint64)] + [np.zeros(0, np.uint64)] * 5
    for card in range(52):
        for size in range(5, 0, -1):
            with_card = by_size[size - 1] | np.uint64(1 << card)
            by_size[size] = np.concatenate([by_size[size], with_card])
    hands = by_size[5]

    def holding(rung):
        return batch.exists([[bid] for bid in LADDER if bid.rung is rung], hands).any(axis=0)

    assert len(hands) == 2_598_960
    assert holding(Rung.FIVE_OF_A_KIND).sum() == 672
    assert (holding(Rung.FULL_HOUSE) & ~holding(Rung.QUAD)).sum() == 12_672


def test_a_witness_shows_why_a_bid_held():
    pool = "Kh 2c 2d 7c 9d 4s"
    assert bscore.witness("triple kings", pool) == Cards("Kh 2c 2d")
    assert bscore.witness("quad kings", pool) is None


@pytest.mark.parametrize("function", [bscore.chances, lambda *rest: bscore.chance(0, *rest)])
@pytest.mark.parametrize(
    ("unknown", "error", "message"),
    [
        (51, BscoreError, "51 cards are wanted, but the deck has only 50 left"),
        (-1, BscoreError, "-1 is not"),
        (2**64, BscoreError, "18446744073709551616 is not"),
        (5.0, WrongTypeError, "not 5.0"),
        (True, WrongTypeError, "not True"),
        (Bid(5), WrongTypeError, "not Bid"),
        pytest.param("5" * 10**6, WrongTypeError, r"not '5{119}\.\.\.", id="long"),
        ("5", WrongTypeError, "not '5'"),
    ],
)
def test_an_impossible_number_of_unknown_cards_is_refused(function, unknown, error, message):
    with pytest.raises(error, match=message):
        function("Kh 2c", unknown)
