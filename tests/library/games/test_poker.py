import random

import pytest

from bscore import CALL, LADDER, Bid, BscoreError, Cards, IllegalMoveError, chance
from bscore.poker import Game, Rules, Showdown, View
from support.reference.ladder import BIDS
from support.reference.poker import Illegal, Poker


def hands_of(game):
    return [str(hand).split() for hand in game.hands]


def compare(game, slow):
    assert list(game.sizes) == slow.sizes
    assert (game.over, game.winner) == (slow.over(), slow.winner())
    if not game.over:
        assert game.turn == slow.turn
        assert list(game.challengers) == [seat for seat in slow.may_call() if seat != slow.turn]
        for seat in slow.live():
            view = game.view(seat)
            assert [(bidder, str(bid)) for bidder, bid in view.history] == slow.history
            assert str(view.hand).split() == slow.hands[seat]
            assert view.unknown == sum(slow.sizes) - slow.sizes[seat]


@pytest.mark.parametrize("out_of_turn", [True, False])
@pytest.mark.parametrize("seats", range(2, 9))
def test_the_referee_agrees_with_the_reference_move_by_move(seats, out_of_turn):
    rng = random.Random(seats)
    for seed in range(6):
        opener = seed % seats
        game = Game(Rules(seats, out_of_turn=out_of_turn), seed=seed, opener=opener)
        slow = Poker(seats, out_of_turn, opener)
        slow.deal(hands_of(game))
        while not game.over:
            dice = rng.random()
            try:
                if dice < 0.005:
                    leavers = rng.sample(slow.live(), rng.randint(1, 2))
                    slow.forfeit(leavers)
                    game.forfeit(*leavers)
                elif dice < 0.3:
                    caller = rng.randrange(seats)
                    move = (game.call, caller)
                    verdict = slow.call(caller)
                    showdown = game.call(caller)
                    assert (showdown.held, showdown.loser) == verdict
                    assert showdown.winner == slow.winner()
                else:
                    floor = BIDS.index(slow.history[-1][1]) if slow.history else 0
                    bid = BIDS[min(203, max(0, floor + rng.randint(-3, 5 * seats)))]
                    move = (game.play, bid)
                    slow.bid(bid)
                    game.play(bid)
            except Illegal:
                with pytest.raises(IllegalMoveError):
                    move[0](move[1])
            else:
                if dice < 0.3 and not game.over:
                    slow.deal(hands_of(game))
            compare(game, slow)


def test_the_rule_texts_worked_example():
    game = Game(hands=["7c", "9d", "2c", "Kh", "2d", "4s"])
    game.play("High Seven")
    assert game.view().chance("Pair Nines") == 45109 / 83895
    game.play("Pair Nines")
    game.play("Triple Kings")
    showdown = game.play(CALL)
    assert (showdown.held, showdown.bidder, showdown.caller, showdown.loser) == (True, 2, 3, 3)
    assert game.sizes == (1, 1, 1, 2, 1, 1)
    assert game.turn == 2


def test_a_right_call_out_of_turn_wins_the_opening():
    game = Game(hands=["7c", "9d", "4s", "5s"])
    game.play("Quad Aces")
    assert game.call(3).loser == 0
    assert game.turn == 3


def test_a_sixth_loss_puts_a_player_out():
    game = Game(hands=["3c 4c 5c 6c 7c 8c", "9d"])
    game.play("Quad Aces")
    assert game.play(CALL).winner == 1
    assert (game.over, game.winner, game.turn, game.sizes) == (True, 1, None, (0, 1))
    with pytest.raises(IllegalMoveError, match="over"):
        game.play("High Ace")


def test_after_mansion_aces_only_a_call_is_left():
    game = Game(seed=1)
    game.play("Mansion Aces")
    view = game.view()
    assert (view.raises, view.safest_raise, view.likely_raises(0)) == ((), None, ())


@pytest.mark.parametrize("move", [None, True, 204, -1, 1.0, "Pair Twos", object()])
def test_what_is_not_a_move_is_never_coerced(move):
    with pytest.raises(BscoreError):
        Game(seed=1).play(move)


def test_a_view_gives_the_raises_that_a_loop_would():
    rng = random.Random(1)
    for _ in range(200):
        hand = Cards.from_mask(sum(1 << bit for bit in rng.sample(range(52), rng.randint(1, 6))))
        floor = rng.randrange(100)
        sizes = [len(hand), rng.randint(1, 6), rng.randint(1, 6)]
        view = View(hand=hand, sizes=sizes, history=[(2, floor)])
        odds = {bid: chance(bid, hand, sum(sizes[1:])) for bid in LADDER[floor + 1 :]}
        assert view.raises == tuple(odds)
        assert view.safest_raise == max(odds, key=lambda bid: (odds[bid], bid))
        assert view.likely_raises(0.25) == tuple(bid for bid in odds if odds[bid] >= 0.25)
        assert view.chances()[floor + 1 :] == tuple(odds.values())


def test_views_and_showdowns_print_as_code_that_rebuilds_them():
    game = Game(Rules(3), seed=1)
    game.play("High Ace")
    view, showdown = game.view(), game.call(2)
    assert (view.bid, view.bidder) == (Bid("High Ace"), 0)
    assert repr(eval(repr(view), {"View": View, "Rules": Rules})) == repr(view)
    assert eval(repr(showdown), {"Showdown": Showdown}) == showdown


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: Rules(9), "2 to 8, not 9"),
        (lambda: Game(hands=["Kh", "Kh"]), "Kh is dealt twice"),
        (lambda: Game(opener=2), "seat 2"),
        (lambda: Game(hands=["3c 4c 5c 6c 7c 8c 9c", "Kh"]), "at most 6"),
        (lambda: View(hand="Kh", sizes=[2, 1]), "its hand has 1"),
        (lambda: View(hand="Kh", sizes=[1, 1], seat=5), "no seat 5"),
        (lambda: View(hand="Kh", sizes=[1, 1], history=[(1, 5), (1, 6)]), "seat 0 to bid"),
        (lambda: View(hand="Kh", sizes=[1, 1], history=[(0, 6), (1, 5)]), "does not beat"),
    ],
)
def test_an_impossible_table_is_refused_with_its_cause(build, cause):
    with pytest.raises(BscoreError, match=cause):
        build()
