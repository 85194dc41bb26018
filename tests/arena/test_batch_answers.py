"""What a batch hook may answer, and what a wrong answer costs."""

import random
from collections import defaultdict
from functools import partial

import numpy as np
import pytest

from bscore import CALL, LADDER, cheat, poker
from support.legs import any_call, any_move, bot, casual, play_here

HEADS_UP = poker.Rules(2)


def each(policy):
    return lambda views: [policy(view) for view in views]


@pytest.mark.parametrize("batched", [["act"], ["challenge"], ["act", "challenge"]])
def test_a_batch_bot_plays_the_games_of_the_same_policy(rules, batched):
    """Its rivals draw from one generator at all tables, so a change of order would show."""

    def play(batched):
        rng, observed = random.Random(1), defaultdict(list)
        singles = {"act": any_move, "challenge": any_call}
        hooks = {
            f"{name}_batch" if name in batched else name: each(hook) if name in batched else hook
            for name, hook in singles.items()
        }
        mine = bot(**hooks, observe=lambda event: observed[event.table].append(event))
        rival = bot(**{name: partial(hook, rng=rng) for name, hook in singles.items()})
        return play_here(rules, [mine, *[rival] * (rules.seats - 1)]), observed

    played, observed = play(batched)
    assert (played, observed) == play([])
    assert len(observed) == len(played["winners"])
    assert not any(tally["forfeits"] for tally in played["tallies"])


def test_a_table_is_observed_before_its_next_decision():
    dealt = defaultdict(lambda: 2)

    def observe(showdown):
        dealt[showdown.table] = 2 if showdown.winner is not None else dealt[showdown.table] + 1

    def act_batch(views):
        assert views.sizes.sum(axis=1).tolist() == [dealt[table] for table in views.table]
        return each(any_move)(views)

    played = play_here(HEADS_UP, [bot(act_batch=act_batch, observe=observe), casual()])
    assert played["tallies"][0]["first_faults"] == []


def lowest(views):
    return np.where(views.bid < 30, views.bid + 1, 204)


class Tensor:
    def __init__(self, array):
        self.__array__ = lambda dtype=None, copy=None: array


MOVES = (*LADDER, CALL)


@pytest.mark.parametrize(
    "form",
    [
        lambda numbers: numbers,
        lambda numbers: numbers.astype(np.uint8),
        lambda numbers: numbers.astype(">i8"),
        lambda numbers: numbers.repeat(2)[::2],
        Tensor,
        np.ndarray.tolist,
        tuple,
        lambda numbers: [MOVES[number] for number in numbers],
        lambda numbers: [str(MOVES[number]) for number in numbers],
        lambda numbers: np.array(MOVES, object)[numbers],
    ],
)
def test_every_form_of_answer_plays_alike(form):
    single = bot(act=lambda view: view.raises[0] if len(view.raises) > 173 else CALL)
    batch = bot(act_batch=lambda views: form(lowest(views)))
    assert play_here(HEADS_UP, [batch, casual()]) == play_here(HEADS_UP, [single, casual()])


@pytest.mark.parametrize(
    "form",
    [
        list,
        np.array,
        lambda calls: np.array(calls, int),
        lambda calls: 205 - np.array(calls),
        lambda calls: list(np.array(calls)),
        lambda calls: [CALL if calls else None for calls in calls],
    ],
)
def test_every_form_of_call_plays_alike(form):
    batch = bot(act=any_move, challenge_batch=lambda views: form(each(any_call)(views)))
    rules, rivals = poker.Rules(3), [casual()] * 2
    assert play_here(rules, [batch, *rivals]) == play_here(rules, [casual(), *rivals])


def test_cheat_takes_masks_or_counts_with_or_without_ranks(rules):
    if isinstance(rules, poker.Rules):
        rules = cheat.Rules(rules.seats + 2, max_plays=25)

    def act_batch(views):
        plays = each(any_move)(views)
        cards = np.array([play.cards.mask if play.cards else play.count for play in plays])
        return (cards, np.array([int(play.rank) for play in plays])) if rules.sequential else cards

    batch, rivals = bot(act_batch=act_batch, challenge=any_call), [casual()] * (rules.seats - 1)
    assert play_here(rules, [batch, *rivals]) == play_here(rules, [casual(), *rivals])


@pytest.mark.parametrize(
    ("number", "reason"),
    [
        (204, "answered call"),
        (205, "answered 205: the bids are 0 to 203, and 204 is a call"),
        (-1, "-1"),
    ],
)
def test_an_illegal_row_forfeits_only_its_game(number, reason):
    def act_batch(views):
        spoilt = (views.table == 2) & (views.game_number == 0) & (views.bid < 0)
        return np.where(spoilt, number, lowest(views))

    [tally, _] = play_here(HEADS_UP, [bot(act_batch=act_batch), casual()])["tallies"]
    [fault] = tally["first_faults"]
    assert (tally["forfeits"], fault["kind"], fault["game"]) == (1, "illegal", (2, 0))
    assert reason in fault["message"]
    assert fault["legal_moves"] == "any bid"
    names = {"act_batch": lambda views: views.bid.tolist(), **vars(poker)}
    assert eval(fault["question"], names) == [-1]


@pytest.mark.parametrize(
    ("answer", "kind", "reason"),
    [
        (lambda views: 1 / 0, "error", "ZeroDivisionError"),
        (lambda views: lowest(views)[1:], "illegal", "24 in all, as a list or array of moves"),
        (lambda views: lowest(views)[:, None], "illegal", "not an array of shape (24, 1)"),
        (lambda views: lowest(views) / 1, "illegal", "not an array of float64"),
        (lambda views: views.bid < 0, "illegal", "not an array of bool"),
        (lambda views: [CALL] * 25, "illegal", "not a sequence of 25"),
        (lambda views: None, "illegal", "not an object of type NoneType"),
        (lambda views: "x" * 24, "illegal", "not an object of type str"),
        (lambda views: iter(lowest(views)), "illegal", "not an object of type iterator"),
        (lambda views: (lowest(views), lowest(views)), "illegal", "not these two arrays"),
    ],
)
def test_a_failed_batch_forfeits_its_games_and_is_described_once(answer, kind, reason):
    answers = iter([answer])
    broken_once = bot(act_batch=lambda views: next(answers, lowest)(views))
    [tally, _] = play_here(HEADS_UP, [broken_once, casual()])["tallies"]
    [fault] = tally["first_faults"]
    assert (tally["forfeits"], tally["faults"][kind]) == (24, 24)
    assert (fault["kind"], fault["question"]) == (kind, None)
    assert reason in fault["message"]


def test_a_number_that_is_neither_call_nor_pass_is_illegal():
    unsure = bot(act=any_move, challenge_batch=lambda views: np.full(len(views), 2))
    played = play_here(poker.Rules(3), [unsure, casual(), casual()])
    message = played["tallies"][0]["first_faults"][0]["message"]
    assert message == "answered 2: expected a bool, or else 204 to call and 205 to pass"


@pytest.mark.parametrize("form", [list, lambda items: np.array(items, object)])
@pytest.mark.parametrize(
    "item", [float("nan"), 0.01, np.float32(0.01), "False", (False,)], ids=repr
)
def test_an_item_that_is_no_bool_is_illegal_and_never_a_call(item, form):
    unsure = bot(
        act=lambda view: view.raises[0], challenge_batch=lambda views: form([item] * len(views))
    )
    [tally, *_] = play_here(poker.Rules(3), [unsure, casual(), casual()])["tallies"]
    assert tally["profile"]["calls"] == 0
    assert tally["first_faults"][0]["kind"] == "illegal"
    assert "bool" in tally["first_faults"][0]["message"]
