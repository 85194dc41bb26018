"""What must hold of every game, under random play."""

import copy
import pickle
import random
from functools import reduce
from operator import or_

import pytest

from bscore import CALL, Cards, IllegalMoveError, cheat, poker


class Poker:
    module = poker

    @staticmethod
    def step(game, rng):
        raises = game.view().raises[1:30]
        if game.challengers and rng.random() < 0.1:
            game.call(rng.choice(game.challengers))
        elif game.view().bid is not None and (not raises or rng.random() < 0.3):
            game.play(CALL)
        else:
            game.play(rng.choice(raises))

    @staticmethod
    def misstep(game):
        game.play(CALL if game.view().bid is None else game.view().bid)

    @staticmethod
    def cards(game):
        """The places where cards are, and how many there should be in all."""
        return game.hands, sum(game.sizes)


class Cheat:
    module = cheat

    @staticmethod
    def step(game, rng):
        view = game.view()
        if game.turn is not None:
            count = rng.randint(1, min(4, view.sizes[view.seat]))
            cards = count if view.hand is None else rng.sample(list(view.hand), count)
            game.play(cheat.Play(cards, rng.choice(view.ranks)))
        elif rng.random() < 0.2:
            game.call(rng.choice(game.challengers))
        else:
            game.accept()

    @staticmethod
    def misstep(game):
        game.play(cheat.Play(0 if game.rules.no_look else ""))

    @staticmethod
    def cards(game):
        return [*game.hands, game.pile], 52


TABLES = [
    *((Poker, poker.Rules(seats)) for seats in (2, 3, 8)),
    (Poker, poker.Rules(4, out_of_turn=False)),
    *((Cheat, cheat.Rules(seats, max_plays=100)) for seats in (3, 6)),
    (Cheat, cheat.Rules(4, sequential=True, max_plays=100)),
    (Cheat, cheat.Rules(4, no_look=True, max_plays=100)),
    (Cheat, cheat.Rules(5, sequential=True, no_look=True, max_plays=100)),
]
pytestmark = pytest.mark.parametrize(("driver", "rules"), TABLES, ids=repr)


def positions(driver, rules, seed):
    """The game, before each step. It fails if the game does not end."""
    game, rng = driver.module.Game(rules, seed=seed), random.Random(0)
    for _ in range(2000):
        if game.over:
            return
        yield game
        driver.step(game, rng)
    pytest.fail("the game did not end")


def snapshot(game):
    return game.hands, game.turn, [repr(game.view(seat)) for seat in range(game.rules.seats)]


def test_cards_are_conserved_and_the_game_ends(driver, rules):
    for game in positions(driver, rules, seed=1):
        places, total = driver.cards(game)
        assert len(reduce(or_, places)) == sum(map(len, places)) == total
    assert game.turn is None


def test_an_illegal_move_changes_nothing(driver, rules):
    undisturbed = positions(driver, rules, seed=2)
    for game, twin in zip(positions(driver, rules, seed=2), undisturbed, strict=True):
        with pytest.raises(IllegalMoveError):
            driver.misstep(game)
        assert snapshot(game) == snapshot(twin)


def test_a_seed_repeats_and_another_does_not(driver, rules):
    first, again, other = (
        [snapshot(game) for game in positions(driver, rules, seed)] for seed in (3, 3, 4)
    )
    assert first == again != other


def test_hidden_cards_never_reach_a_seat(driver, rules):
    """Before anything is turned up, a view is the same however the others' cards lie."""
    dealt = driver.module.Game(rules, seed=5).hands
    spare = Cards.from_mask(2**52 - 1) - dealt[0]
    views = set()
    for seed in range(5):
        cards = iter(random.Random(seed).sample(list(spare), len(spare)))
        hands = [list(dealt[0]), *([next(cards) for _ in hand] for hand in dealt[1:])]
        game = driver.module.Game(rules, hands=hands, opener=1, seed=5)
        driver.step(game, random.Random(0))
        views.add(pickle.dumps(game.view(0)))
    assert len(views) == 1


def test_a_kept_view_stays_as_it_was(driver, rules):
    views = [(game.view(), repr(game.view())) for game in positions(driver, rules, seed=6)]
    for view, printed in views[::10]:
        assert repr(view) == repr(copy.deepcopy(view)) == printed
    with pytest.raises(AttributeError):
        view.seat = 1


def test_when_all_forfeit_at_once_the_game_is_drawn(driver, rules):
    game = driver.module.Game(rules, seed=7)
    game.forfeit(*range(rules.seats))
    assert (game.over, game.winner) == (True, None)
