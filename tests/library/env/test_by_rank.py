"""Observations by rank and habits are what docs/by-rank.md says."""

import copy
import math
import pickle
import random
import re
from pathlib import Path

import numpy as np
import pytest

from bscore import LADDER, Bid, BscoreError, Deck, Rank, WrongTypeError, cheat, env, poker
from bscore.cheat import Claim, Play, Reveal

GUIDE = Path(__file__).parents[3] / "docs" / "by-rank.md"
CALL, PASS = 72, 73
ALL_RULES = [
    poker.Rules(2),
    poker.Rules(5),
    cheat.Rules(3, max_plays=40),
    cheat.Rules(6, sequential=True, max_plays=40),
    cheat.Rules(4, no_look=True, max_plays=40),
]


def assert_documented(heading, features, **expected):
    """The guide's parts fill the features, and those that are not named are zeros."""
    table = GUIDE.read_text(encoding="utf-8").split(f"### {heading}\n")[1].split("##")[0]
    end = 0
    for first, last, name in re.findall(r"^\| (\d+)–?(\d*) \| (\w+) \|", table, re.MULTILINE):
        assert int(first) == end
        end = int(last or first) + 1
        part = features[int(first) : end].tolist()
        assert part == pytest.approx(expected.pop(name, [0] * len(part)), abs=1e-6), name
    assert end == len(features) and not expected


def hot(width, *places):
    return [int(place in places) for place in range(width)]


def test_pokers_layout():
    bids = [(2, "high five"), (3, "pair kings"), (0, "pair aces"), (2, "triple kings")]
    view = poker.View(seat=3, hand="Kh Kd 2c", sizes=[6, 0, 1, 3], history=bids)
    (seen,) = env.by_rank([view])
    high, pair, triple = ((cards - 10 / 6.5) / 2 for cards in (1, 2, 3))
    chances = [view.chance(bid) * (bid > view.bid) for bid in LADDER[24:96]]
    assert (seen["lowest"], seen["bid"], seen["seat"], seen["challenge"]) == (24, 34, 3, False)
    assert seen["chances"].tolist() == pytest.approx([*chances, 1])
    assert seen["action_mask"].nonzero()[0].tolist() == list(range(11, CALL))
    kings, aces = seen["ranks"][10:]
    assert_documented(
        *("BS Poker ranks", kings),
        chances=2 * np.sqrt(chances[10::12]),
        held=[1, 1.5],
        height=[9 / 11],
        named=hot(5, 0, 2),
        mine=[1, pair],
        rivals=[0.5, triple, 1 / 4],
        moves=[1 / 4, 6 / 4],
        neighbours=[1, 0],
        choice=[triple],
    )
    assert aces[9:].tolist() == pytest.approx(
        [*hot(5, 1), 1, 0, 0, 0, 0.5, pair, 6 / 4, 6 / 4, 1 / 4, 0, 1, pair]
    )
    assert_documented(
        *("BS Poker table", seen["table"]),
        flags=[0, 1, 0],
        totals=[3 / 4, 10 / 16, 2 / 7],
        others=[1 / 3, 1 / 3, 2],
        sizes=[1, 1 / 3, 2],
        size_flags=hot(18, 2, 6, 17),
        hand=[0.5, 1],
        chance=[2, 2, 1],
        floor=hot(12, 2),
        deal=[1, 0],
        made=[1] * 4,
        boldness=[triple, pair, pair, high, high],
        heights=np.array([10, -1, -2, -22, -22]) / 24,
        rank=hot(12, 10),
        standing=np.delete(kings, [*range(6), 9, 14, 19, 23]),
        step=[1, 0, 0],
    )


def test_every_position_has_an_action_and_all_that_it_allows_are_legal():
    rng, deck = random.Random(1), Deck(seed=1)
    for _ in range(1500):
        sizes = [rng.randint(1, 6) for _ in range(rng.choice([2, 3, 8]))]
        bids = sorted(rng.sample(LADDER[: rng.choice([24, 96, 204])], rng.choice([0, 1, 2, 20])))
        history = [((turn - len(bids)) % len(sizes), bid) for turn, bid in enumerate(bids)]
        view = poker.View(hand=deck.deal(sizes)[0], sizes=sizes, history=history)
        (seen,), (asked,) = env.by_rank([view]), env.by_rank([view], challenge=True)
        chance = view.chance(view.bid) if bids else 1
        reach = LADDER[seen["lowest"] :][:CALL]
        raises = [
            bid in view.raises and sum(bid.groups) <= sum(sizes) and chance > 0 for bid in reach
        ]
        calls = np.float32(chance) < 1 or not any(raises)
        assert seen["action_mask"].tolist() == [*raises, calls, False]
        assert asked["action_mask"].tolist() == [False] * CALL + [
            np.float32(chance) < 1,
            chance > 0,
        ]
        assert np.isfinite(seen["table"]).all() and np.isfinite(seen["ranks"]).all()


def test_cheats_layout():
    game = cheat.Game(hands=["Ac 5h 6h 3s 9c", "2c 9s 5d 5c Qh", "3c Kd 7d 7c"])
    for cards, caller in ("9c", None), ("2c", None), ("Kd", 1), ("3s", None), ("5d 5c", None):
        game.play(Play(cards))
        if cards != "5d 5c":
            game.accept() if caller is None else game.call(caller)
    # Seat 2 took my nine, a claimed two and its own king. Seat 1 has just claimed two fives.
    (seen,) = env.by_rank([game.view(0)], challenge=True)
    order = [int(rank) for rank in game.view(0).upcoming_ranks]
    assert seen["order"].tolist() == order and (seen["size"], seen["verdict"]) == (3, 0)
    assert seen["held"].tolist() == [rank in (12, 3, 4) for rank in order]
    rows = {rank: seen["ranks"][order.index(int(rank))] for rank in Rank}
    for rank, parts in {
        Rank.NINE: {"unplaced": [1.5], "others": [0.5, 0], "left": [1 / 3]},
        Rank.KING: {"unplaced": [1.5], "others": [0.5, 0], "left": [1 / 4]},
        Rank.TWO: {"unplaced": [2], "others": [0, 0.5], "left": [1 / 3]},
        Rank.THREE: {"mine": [0, 0, 0.5], "unplaced": [1.5], "left": [1 / 4]},
        Rank.SIX: {"mine": [0.5, 0, 0], "unplaced": [1.5], "holds": [1], "left": [1 / 3]},
    }.items():
        assert_documented("Cheat ranks", rows[rank], **parts)
    assert_documented(
        *("Cheat table", seen["table"]),
        flags=[1, 0, 0],
        turns=[3 / 4, 2 / 3, 1],
        progress=[math.log(4) / 2, 3 / 16, 20 / 1015],
        sizes=np.array([3, 2, 2, 2]) / 12,
        nearness=[2 / 4, 2 / 3, 2 / 3, 2 / 3],
        means=[4 / 12, 3 / 6],
        claimed=rows[Rank.FIVE][:13],
        spare=[0.5],
        expected=[(3 * 4 / 46 - 2) / 2, 1],
        margins=[1, 1, -1, -1],
        count=hot(4, 1),
    )


def test_a_card_is_followed_into_a_hand_and_out_again():
    def seen_with_the_claimant(*later):
        lie = Claim(1, "A", 1)
        history = [lie, Reveal(claim=lie, cards="2h", caller=2, taker=1), *later]
        view = cheat.View(hand="5c", sizes=[1, 9, 9], history=history, pile_size=len(later))
        (seen,) = env.by_rank([view], challenge=True)
        return seen["ranks"][seen["order"].tolist().index(0), [7, 4, 5]].tolist()

    assert seen_with_the_claimant(Claim(1, "K", 1)) == [0.5, 0, 0]
    assert seen_with_the_claimant(Claim(1, "2", 1)) == [0, 0.5, 0]
    assert seen_with_the_claimant(Claim(1, "2", 1), Claim(1, "3", 1)) == [0, 0, 0.5]


@pytest.mark.parametrize("ace", ["Ac", "As"])
def test_a_card_that_i_gave_is_seen_whatever_its_suit(ace):
    lie = Claim(1, "A", 1)
    history = [lie, Claim(0, "A", 1), lie, Reveal(claim=lie, cards="2h", caller=2, taker=1)]
    view = cheat.View(hand="5c", sizes=[1, 9, 9], history=history, given=["", ace, ""])
    (seen,) = env.by_rank([view])
    assert seen["ranks"][seen["order"].tolist().index(12), [3, 7]].tolist() == [1.5, 0.5]


def test_under_no_look_nothing_is_known_of_a_stack_that_has_left():
    """Seat 1 took back an ace and later forfeited, with a stack of any length above that ace."""
    lie, rules = Claim(1, "K", 1), cheat.Rules(3, no_look=True)
    history = [lie, Reveal(claim=lie, cards="Ah", caller=2, taker=1), Claim(1, "A", 1)]
    view = cheat.View(hand=None, sizes=[9, 0, 9], history=history, pile_size=1, rules=rules)
    assert env.by_rank([view], challenge=True)["verdict"] == 0


def test_under_no_look_the_stacks_are_learnt_and_never_wrong():
    rng, game, verdicts = random.Random(1), cheat.Game(cheat.Rules(3, no_look=True), seed=1), []
    tops = 0
    while not game.over and len(verdicts) < 400:
        view = game.view()
        (mine,) = env.by_rank([view])
        count = min(rng.choice([1, 1, 2]), view.sizes[view.seat])
        if game.play(Play(count, view.ranks[0])) is None:
            verdicts.append(verdict := env.by_rank([game.view(0)], challenge=True)["verdict"][0])
            reveal = game.call(game.challengers[0])
            assert verdict in (0, 1 if reveal.held else -1)
            if count == 1 and mine["table"][71]:
                tops += 1
                assert mine["table"][47] == reveal.held
    assert verdicts[-50:].count(0) < 15 and 1 in verdicts and tops > 50


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_the_environments_show_what_a_bot_is_shown(rules):
    rng = np.random.default_rng(1)
    alone, against = env.make_vector(rules, 4, seed=1), ["house:chaos"] * (rules.seats - 1)
    among = env.against(against, rules, 4, seed=1, autoreset_mode="SameStep")
    with pytest.raises(BscoreError, match="reset"):
        among.by_rank()
    for tables, seen in (alone, alone.reset()), (among, among.reset()[0]):
        picks = 0
        for _ in range(60):
            for table, record in enumerate(tables.by_rank()):
                (own,) = env.by_rank([tables.view(table)], challenge=record["challenge"])
                assert record["challenge"] == seen["observation"][table, 0]
                if isinstance(rules, cheat.Rules) and (picked := record["ranks"][:, 1]).any():
                    picks += 1
                    assert (record["ranks"][:, 0] + picked == own["ranks"][:, 0]).all()
                else:
                    assert record.tobytes() == own.tobytes()
            seen = tables.step(
                (rng.random(seen["action_mask"].shape) + seen["action_mask"]).argmax(1)
            )[0]
        assert bool(picks) == (isinstance(rules, cheat.Rules) and not rules.no_look)


def test_a_view_of_cheat_reads_the_same_whatever_was_read_before_it():
    rng, game, views = random.Random(1), cheat.Game(cheat.Rules(3), seed=1), []
    for _ in range(60):
        game.play(Play(rng.sample(list(game.view().hand), 1)))
        views.append(game.view(rng.choice([0, 0, 0, 1])))
        game.call(game.challengers[0]) if rng.random() < 0.4 else game.accept()
    fresh = [env.by_rank([copy.deepcopy(view)]).tobytes() for view in views]
    assert env.by_rank(views).tobytes() == b"".join(fresh)
    assert env.by_rank(views[::-1]).tobytes() == b"".join(fresh[::-1])


def habit(did, could):
    return (2 * did - could) / (could + 3)


def test_pokers_habits_are_those_of_each_rival_at_each_table():
    history = [(1, "High Nine"), (2, "Pair Fives"), (0, "Pair Kings"), (1, "Triple Kings")]
    habits = env.Habits()
    habits.observe(poker.Showdown(hands=["Kc", "9d", "5c"], history=history, caller=2))
    view = poker.View(hand="3c", sizes=[1, 1, 1])
    here, elsewhere = habits.of(poker.Views([view, view], tables=[0, 10**12]))
    pair = poker.View(hand="5c", sizes=[1, 1, 1]).chance("Pair Fives")
    yes, no = habit(1, 1), habit(0, 1)
    bidder = [
        0,
        0,
        0,
        yes,
        habit(pair, 1),
        no,
        no,
        no,
        no,
        0,
        0,
        0,
        no,
        0,
        habit(1, 2),
        habit(0, 2),
    ]
    after = [yes, yes, yes, no, no, no, yes, no, no, yes, no, 0, 0, 0, no, habit(2, 2)]
    assert here.tolist() == pytest.approx([*bidder, 2 / 60, *after, 2 / 60])
    assert not elsewhere.any()


def test_pokers_habits_can_be_counted_from_a_vector_environment():
    tables, habits = env.make_vector(poker.Rules(2), 2, seed=1), env.Habits()
    for _ in range(40):
        tables.step(np.where(tables.by_rank()["bid"] < 0, 0, 204))
        for showdown in tables.reveals().values():
            habits.observe(showdown)
    for seat in 0, 1:
        views = poker.Views([tables.view(table, seat) for table in (0, 1)])
        assert habits.of(views)[:, 16].tolist() == pytest.approx([20 / 60] * 2)


def test_pokers_habits_follow_a_rival_that_changes():
    habits, views = env.Habits(), poker.Views([poker.View(hand="3c", sizes=[1, 1])])
    for hand, least, most in ("9d", 0.95, 1), ("4d", -1, -0.9):
        for _ in range(1000):
            habits.observe(poker.Showdown(hands=["Kc", hand], history=[(1, "High Nine")], caller=0))
        assert least < habits.of(views)[0, 0] < most


def test_cheats_habits_add_up_over_games_and_count_each_event_once():
    lie = Claim(1, "A", 2)
    history = [lie, Reveal(claim=lie, cards="2h Ac", caller=0, taker=1), Claim(2, "2", 1)]
    habits, position = env.Habits(), {"hand": "5c", "sizes": [1, 9, 9], "pile_size": 1}
    for games in 1, 1, 2, 2, 3:
        view = cheat.View(**position, history=history, game_number=games)
        me, claimant, after = habits.of(cheat.Views([view])).reshape(3, 8).tolist()
        yes, no = habit(games, games), habit(0, games)
        assert me == pytest.approx([0, 0, 0, 0, 0, yes, 0, 0])
        assert claimant == pytest.approx([0, 0, no, 0, no, 0, no, 0])
        assert after == pytest.approx([0, yes, 0, yes, yes, 0, no, 0])


def test_habits_can_be_copied_and_pickled():
    habits, views = env.Habits(), poker.Views([poker.View(hand="3c", sizes=[1, 1])])
    habits.observe(poker.Showdown(hands=["Kc", "9d"], history=[(1, Bid("High Nine"))], caller=0))
    protocols = range(pickle.HIGHEST_PROTOCOL + 1)
    for twin in copy.copy(habits), *(pickle.loads(pickle.dumps(habits, n)) for n in protocols):
        assert twin.of(views).tolist() == habits.of(views).tolist() and twin.of(views).any()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda view: env.by_rank(view), "a list of views"),
        (lambda view: env.by_rank([view, cheat.Game(cheat.Rules(3)).view()]), "a poker.View"),
        (lambda view: env.Habits().of([view]), "a poker.Views or a cheat.Views"),
        (lambda view: env.Habits().observe(view), "a poker.Showdown or a cheat.Reveal"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises(WrongTypeError, match=cause):
        call(poker.View(hand="3c", sizes=[1, 1]))
