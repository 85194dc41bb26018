"""A batch's columns say what its views say."""

import pickle

import numpy as np
import pytest

from bscore import Bid, BscoreError, Rank, WrongTypeError, cheat, env, poker
from support.legs import any_call, any_move, bot, casual, play_here


def number(value):
    return -1 if value is None else int(value)


def mask(cards):
    return 0 if cards is None else cards.mask


def padded(ranks, width):
    return [*map(int, ranks), *[-1] * width][:width]


def poker_row(view):
    numbers = ("seat", "game_number", "bid", "bidder", "unknown", "safest_raise")
    row = {name: number(getattr(view, name)) for name in numbers}
    return row | {"hand": view.hand.mask, "sizes": list(view.sizes)}


def cheat_row(view):
    free = view.rules.sequential
    return {
        **{name: getattr(view, name) for name in ("seat", "game_number", "plays", "pile_size")},
        **{name: mask(getattr(view, name)) for name in ("hand", "my_pile_cards")},
        **{name: list(map(mask, getattr(view, name))) for name in ("picked_up", "given")},
        "sizes": list(view.sizes),
        "ranks": padded(view.ranks, 13 if free else 1),
        "upcoming_ranks": list(map(int, view.upcoming_ranks)),
    }


@pytest.fixture
def batches(rules):
    """Every batch of a leg, kept until it is over, with whether it came to `challenge_batch`."""
    kept = []

    def keeping(policy):
        def hook(views):
            kept.append((views, policy is any_call, list(map(repr, views))))
            return list(map(policy, views))

        return hook

    keeper = bot(act_batch=keeping(any_move), challenge_batch=keeping(any_call))
    play_here(rules, [keeper, *[casual()] * (rules.seats - 1)], games=12)
    assert max(len(views) for views, _, _ in kept) > 3
    return kept


def test_a_kept_batch_never_changes(batches):
    for views, _, as_they_were in batches:
        assert list(map(repr, views)) == as_they_were


def test_each_column_agrees_with_the_views(batches):
    for views, _, _ in batches:
        rows = list(map(poker_row if isinstance(views, poker.Views) else cheat_row, views))
        for name in rows[0]:
            column = getattr(views, name)
            assert column.tolist() == [row[name] for row in rows], name
            assert not column.flags.writeable
        assert len(set(views.table)) == len(views)


def test_each_method_agrees_with_the_views(batches):
    for views, _, _ in batches:
        if isinstance(views, poker.Views):
            standing = [np.nan if v.bid is None else v.chance(v.bid) for v in views]
            np.testing.assert_array_equal(views.chance(views.bid), standing)
            np.testing.assert_array_equal(views.chance([v.bid for v in views]), standing)
            assert views.chance("Pair Kings").tolist() == [v.chance("Pair Kings") for v in views]
            assert views.chances().tolist() == [list(v.chances()) for v in views]
            continue
        for part in ("seat", "rank", "count"):
            claimed = [number(getattr(v.claim, part, None)) for v in views]
            assert getattr(views.claim, part).tolist() == claimed
        held = [mask(v.hand and v.hand.of_rank(v.ranks[0])) for v in views]
        assert views.of_rank(views.ranks[:, 0]).tolist() == held
        kings = [v.hand.count(Rank.KING) if v.hand else 0 for v in views]
        assert views.count(Rank.KING).tolist() == kings


def test_observations_are_those_of_the_views(batches):
    for views, challenge, _ in batches[:40]:
        for key, rows in env.observation(views).items():
            singly = [env.observation(view, challenge=challenge)[key] for view in views]
            np.testing.assert_array_equal(rows, singly)


OPENING = poker.View(hand="Kh", sizes=[1, 1])
FACING = poker.View(hand="2c", sizes=[1, 1], history=[(1, "Pair Aces")])


def test_a_batch_built_by_hand_is_a_sequence():
    views = poker.Views([OPENING, FACING, OPENING], tables=[7, 8, 900])
    assert (len(views), views[-2].bid, views[np.int64(0)].bid) == (3, Bid("Pair Aces"), None)
    assert views[::-2].table.tolist() == [900, 7]
    assert views[:0].sizes.shape == (0, 2)
    assert views.bid is views.bid
    assert repr(poker.Views([FACING])) == f"Views([{FACING!r}])"
    assert pickle.loads(pickle.dumps(views)).table.tolist() == [7, 8, 900]
    with pytest.raises(IndexError):
        views[3]


def test_a_batch_built_by_hand_can_be_a_challenge():
    views = pickle.loads(pickle.dumps(poker.Views([FACING], challenge=True)))
    assert env.observation(views)["action_mask"].nonzero()[1].tolist() == [204, 205]


PAIR = poker.Views([OPENING, FACING])
PLAYING = cheat.Views([cheat.View(hand="Kh", sizes=[1, 1, 1])])


@pytest.mark.parametrize(
    ("attempt", "error", "reason"),
    [
        (lambda: poker.Views([]), BscoreError, "at least one view"),
        (lambda: poker.Views(OPENING), WrongTypeError, "a list of views"),
        (lambda: cheat.Views([OPENING]), WrongTypeError, "a cheat.View"),
        (lambda: poker.Views([OPENING], [1, 2]), BscoreError, "a number for each view"),
        (
            lambda: poker.Views([OPENING, poker.View(hand="Kh", sizes=[1, 1, 1])]),
            BscoreError,
            "the same rules",
        ),
        (lambda: PAIR.chance(np.array([1, 204])), BscoreError, "204 is not on the ladder"),
        (lambda: PAIR.chance(np.array([1.0, 2.0])), WrongTypeError, "integer array"),
        (lambda: PAIR.chance(np.ones((2, 1), int)), WrongTypeError, "flat"),
        (lambda: PAIR.chance([1, 2, 3]), BscoreError, "2 in all, not 3"),
        (lambda: PLAYING.count(13), BscoreError, "13 is not a rank"),
    ],
)
def test_a_wrong_argument_is_named(attempt, error, reason):
    with pytest.raises(error, match=reason):
        attempt()
