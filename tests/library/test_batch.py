"""`bscore.batch` gives what single calls give, for any array that NumPy users may pass."""

import sys
import threading
import tracemalloc

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import mutually_broadcastable_shapes

import bscore
from bscore import LADDER, Bid, BscoreError, Cards, ParseError, WrongTypeError, batch

INTEGERS = ["i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", ">i2", ">i8", ">u8", "q", "Q"]
POOLS = np.concatenate([batch.deal(100, size, seed=size) for size in range(31)])


def one_by_one(function, dtype, *arrays):
    arrays = np.broadcast_arrays(*arrays)
    answers = [function(*values) for values in zip(*(a.flat for a in arrays), strict=True)]
    return np.array(answers, dtype).reshape(arrays[0].shape)


def exists(bid, mask):
    return bscore.exists(bid, Cards.from_mask(mask))


def best_bid(mask):
    return int(bscore.best_bid(Cards.from_mask(mask))) if mask else -1


def chance(bid, mask, unknown):
    return bscore.chance(bid, Cards.from_mask(mask), unknown)


def assert_same(found, expected):
    np.testing.assert_array_equal(found, expected, strict=True)


def unaligned(array):
    return np.frombuffer(b"\0" + array.tobytes(), array.dtype, offset=1).reshape(array.shape)


LAYOUTS = [
    np.asarray,
    unaligned,
    lambda array: np.array(array, order="F"),
    lambda array: np.stack([array, array], axis=-1)[..., 0],
    lambda array: np.flip(np.flip(array).copy()),
    lambda array: array.tolist() if array.size else array,
]


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    mutually_broadcastable_shapes(num_shapes=3, min_side=0, max_side=5, max_dims=4),
    st.lists(st.sampled_from(LAYOUTS), min_size=3, max_size=3),
    st.integers(0, 2**32),
)
def test_any_shapes_and_layouts_agree_with_single_calls(shapes, layouts, seed):
    rng = np.random.default_rng(seed)
    choices = [np.arange(204), POOLS, np.arange(23)]
    arrays = [np.asarray(rng.choice(*pair)) for pair in zip(choices, shapes[0], strict=True)]
    bids, pools, unknown = (layout(array) for layout, array in zip(layouts, arrays, strict=True))
    assert_same(batch.exists(bids, pools), one_by_one(exists, bool, *arrays[:2]))
    assert_same(batch.best_bid(pools), one_by_one(best_bid, np.int16, arrays[1]))
    assert_same(batch.chance(bids, pools, unknown), one_by_one(chance, float, *arrays))


@pytest.mark.parametrize("threads", [1, 2, 3, None])
def test_a_large_batch_broadcasts_across_blocks_and_threads(threads):
    bids = np.arange(204)
    expected = np.zeros((len(POOLS), 204), bool)
    for row, mask in zip(expected, POOLS, strict=True):
        row[list(map(int, bscore.true_bids(Cards.from_mask(mask))))] = True
    assert_same(batch.exists(bids, POOLS[:, None], threads=threads), expected)
    assert_same(batch.exists(bids[:, None], POOLS, threads=threads), expected.T)
    assert_same(batch.chance(bids, POOLS[:, None], 0, threads=threads), expected.astype(float))


@pytest.mark.parametrize("dtype", INTEGERS)
def test_every_integer_type_works(dtype):
    numbers = np.arange(128)
    expected = one_by_one(exists, bool, numbers[:, None], numbers)
    assert_same(batch.exists(numbers.astype(dtype)[:, None], numbers.astype(dtype)), expected)


@pytest.mark.parametrize("dtype", [dtype for dtype in INTEGERS if np.dtype(dtype).kind == "i"])
def test_a_negative_number_never_wraps_into_range(dtype):
    numbers = np.array([1, -100], dtype)
    with pytest.raises(BscoreError, match=r"^bids\[1\]: -100 is not on the ladder"):
        batch.exists(numbers, 0)
    with pytest.raises(BscoreError, match=r"^pools\[1\]: -100 is not a mask"):
        batch.best_bid(numbers)


def test_library_values_and_strings_work_too():
    pools = [Cards("Kh Kd"), "Kh 7c", Cards("2c 2d").mask]
    assert batch.exists("pair kings", pools).tolist() == [True, False, True]
    assert batch.exists([Bid("high k"), "pair 7s", 203], Cards("Kh")).tolist() == [1, 0, 0]
    assert batch.chance(LADDER, "9d", 5).tolist() == list(bscore.chances("9d", 5))
    assert batch.best_bid(np.array(["", "3c"])).tolist() == [-1, 0]
    assert batch.exists(0, []).shape == batch.best_bid(np.array([])).shape == (0,)
    assert batch.exists("high k", "Kh") is np.True_


@pytest.mark.parametrize("dtype", ["i8", "u8", "i4", "i2", "u1"])
def test_contiguous_input_is_not_copied(dtype):
    pools, bids = batch.deal(1_000_000, 12, seed=1), np.zeros(1_000_000, dtype)
    batch.exists(0, 0)
    tracemalloc.start()
    held = batch.exists(bids, pools)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert held.nbytes <= peak < 1.1 * held.nbytes


@pytest.mark.parametrize(
    "work", [lambda: batch.deal(200_000, 12, threads=1), lambda: batch.chance(0, POOLS, 3)]
)
def test_other_threads_run_meanwhile(work):
    work()
    go, ran = threading.Event(), []
    other = threading.Thread(target=lambda: ran.append(go.wait()))
    interval = sys.getswitchinterval()
    # Python now never takes the GIL away, so `other` runs only if `work` gives it up.
    sys.setswitchinterval(1000)
    try:
        other.start()
        go.set()
        assert any(work() is not None and ran for _ in range(2000))
    finally:
        sys.setswitchinterval(interval)
        other.join()


@pytest.mark.parametrize("threads", [1, 4])
def test_the_first_bad_position_is_named_whichever_thread_finds_it(threads):
    pools = np.zeros((1000, 1000), np.uint64)
    pools[249, 999] = pools[250:] = 1 << 52
    with pytest.raises(BscoreError, match=r"^pools\[249, 999\]: 4503599627370496 is not a mask"):
        batch.exists(0, pools, threads=threads)


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((np.array([[0], [204]]), [0, 0, 0], 0), BscoreError, "bids[1, 0]: 204 is not on"),
        ((np.array(204), [0, 0], 0), BscoreError, "bids: 204 is not on"),
        ((np.array([204]), [], 0), BscoreError, "bids[0]: 204 is not on"),
        (([0, 2**70], 0, 0), BscoreError, "bids[1]: 1180591620717411303424 is not on"),
        ((["pair k", "pair 2"], 0, 0), ParseError, "bids[1]: twos are wild"),
        (([1, True], 0, 0), WrongTypeError, "bids[1]: expected a bid"),
        ((0, ["Kh", "1c"], 0), ParseError, 'hands[1]: "1c" is not a card'),
        ((0, np.array([1.0]), 0), WrongTypeError, "hands[0]: expected an integer mask"),
        ((0, np.array([True]), 0), WrongTypeError, "hands[0]: expected an integer mask"),
        ((0, [[1, 2], [3]], 0), WrongTypeError, "hands[0]: expected an integer mask"),
        ((0, None, 0), WrongTypeError, "hands: expected an integer mask"),
        ((0, np.ma.array([1, 2], mask=[0, 1]), 0), WrongTypeError, "hands has masked items"),
        ((0, ["Kh", "Kh 2c"], 51), BscoreError, "unknown with hands[1]: 51 cards are wanted"),
        ((0, 0, np.array([52, 53])), BscoreError, "unknown[1] with hands: 53 cards are wanted"),
        ((0, 0, np.array([1, -1])), BscoreError, "unknown[1]: a number of cards must be"),
        ((0, 0, 5.0), WrongTypeError, "unknown: a number of cards must be a whole number"),
        (([0, 1], [0, 1, 2], 0), BscoreError, "the shapes of bids (2,) and hands (3,)"),
    ],
)
def test_a_refusal_names_the_position(arguments, error, message):
    with pytest.raises(error) as refusal:
        batch.chance(*arguments)
    assert str(refusal.value).startswith(message)
