"""Games are values: they can be copied, pickled and saved as JSON."""

import copy
import json
import pickle
import random

import pytest

from bscore import BscoreError, Deck, cheat, poker
from support.reference.wander import VARIATIONS, described, new_game, step, wander

WAYS = [
    lambda game: game.copy(),
    copy.copy,
    copy.deepcopy,
    lambda game: pickle.loads(pickle.dumps(game)),
    lambda game: pickle.loads(pickle.dumps(game)).copy(),
    lambda game: type(game).from_dict(json.loads(json.dumps(game.to_dict()), parse_int=as_double)),
]

every_variation = pytest.mark.parametrize("rules", VARIATIONS, ids=repr)


def as_double(digits):
    """Read a number as JavaScript would."""
    return int(float(digits))


def public(game):
    views = [] if game.over else [described(game.view(seat)) for seat in range(game.rules.seats)]
    capped = getattr(game, "capped", None)
    return game.hands, game.sizes, game.turn, game.challengers, game.winner, capped, views


def future(game):
    rng = random.Random(5)
    luck = [] if game.over else [game.view(seat).rng.gauss() for seat in range(game.rules.seats)]
    steps = [(step(game, rng), game.hands) for _ in range(25) if not game.over]
    return luck, steps, public(game)


@every_variation
def test_every_state_survives_saving(rules):
    rng = random.Random(1)
    for seed in range(4):
        game = new_game(rules, seed)
        for _ in wander(game, rng, forfeits=0.02 * (seed % 2)):
            assert type(game).from_dict(saved := game.to_dict()).to_dict() == saved
        assert all(public(way(game)) == public(game) for way in WAYS)


@every_variation
@pytest.mark.parametrize("steps", [0, 9, 14])
def test_a_copy_goes_on_as_the_original_would_and_leaves_it_alone(rules, steps):
    game, rng = new_game(rules, 3), random.Random(2)
    for _ in range(steps):
        game.view(0).rng.gauss()
        step(game, rng)
    futures = [future(way(game)) for way in WAYS]
    assert futures == [future(game)] * len(WAYS)


@pytest.mark.parametrize("game", [poker.Game(poker.Rules(3)), cheat.Game()], ids=["poker", "cheat"])
def test_a_drawn_game_is_saved(game):
    game.forfeit(*range(game.rules.seats))
    again = type(game).from_dict(game.to_dict())
    assert again.over and again.winner is None


POKER = {
    "format": 1,
    "game": "poker",
    "rules": {"seats": 3, "out_of_turn": True},
    "sizes": [2, 1, 1],
    "hands": ["2c Kh", "Kd", "7s"],
    "opener": 1,
    "history": [{"seat": 1, "bid": "High King"}, {"seat": 2, "bid": "Pair Sevens"}],
    "deck": {"key": ["1", "0"], "stream": "0", "place": "0"},
    "rngs": [1, 2, 3],
    "game_number": 0,
}
LIE = {"cards": "9d", "caller": 2, "taker": 0, "winner": None}
CHEAT = {
    "format": 1,
    "game": "cheat",
    "rules": {"seats": 3, "sequential": False, "no_look": False, "max_plays": 1000},
    "hands": ["9d Ac", "3c", "4c 4d"],
    "pile": "2c 2d",
    "next": 2,
    "open": True,
    "history": [
        {"seat": 0, "rank": "A", "count": 1, "reveal": LIE},
        {"seat": 1, "rank": "2", "count": 2, "reveal": None},
    ],
    "pile_cards": ["", "2c 2d", ""],
    "picked_up": [["9d", "", ""]] * 3,
    "given": [["", "", ""]] * 3,
    "rngs": [1, 2, 3],
    "game_number": 0,
}


def test_the_first_format_stays_readable():
    game = poker.Game.from_dict(POKER)
    assert game.to_dict() == POKER and game.call(0).held
    assert game.hands == tuple(Deck(1).deal([3, 1, 1]))
    game = cheat.Game.from_dict(CHEAT)
    assert game.to_dict() == CHEAT and game.call(0).taker == 0 and game.sizes == (4, 1, 2)


def play(place, **changes):
    history = list(CHEAT["history"])
    history[place] = history[place] | changes
    return {"history": history}


@pytest.mark.parametrize(
    ("saved", "changes", "message"),
    [
        (POKER, {"format": 2}, "reads games of format 1, not 2"),
        (POKER, {"game": "cheat"}, "is of 'cheat', not of 'poker'"),
        (POKER, {"hand": []}, "'hand' is not a known key"),
        (POKER, {"hands": ["2c Kh", "Kh", "7s"]}, "Kh is dealt twice"),
        (POKER, {"hands": ["2c", "Kd", "7s"]}, "seat 0 holds 2 cards, not 1"),
        (POKER, {"hands": ["2c Kh", "Kd"]}, "'hands' has 2 items for 3 seats"),
        (POKER, {"sizes": [7, 1, 1]}, "a hand holds at most 6"),
        (POKER, {"opener": 0}, "the first bid is not the opener's"),
        (POKER, {"opener": None}, "only a game that is over has no opener"),
        (POKER, {"history": [{"seat": 1, "bid": 9}, {"seat": 2, "bid": 3}]}, "does not beat"),
        (POKER, {"history": [{"seat": 1, "bid": 3}, {"seat": 0, "bid": 9}]}, "is for seat 2"),
        (POKER, {"deck": POKER["deck"] | {"place": "f" * 18}}, "'deck': 'place': .* not 68 bits"),
        (POKER, {"rngs": [1, 2, {"words": [1], "gauss": None}]}, "'rngs': state vector"),
        (CHEAT, {"pile": "2c 4d"}, "4d is dealt twice"),
        (CHEAT, {"pile": "2c 2d 2h"}, "the pile has 3 cards, but the claims .* come to 2"),
        (CHEAT, {"next": 0}, "the first player after the one who played last"),
        (CHEAT, {"pile_cards": ["2c", "2d", ""]}, "2c cannot be there"),
        (CHEAT, {"picked_up": [["9d", "9d", ""]] * 3}, "9d is dealt twice"),
        (CHEAT, {"rules": CHEAT["rules"] | {"max_plays": 1}}, "past the cap"),
        (CHEAT, play(1, seat=2), "is out of turn"),
        (CHEAT, play(1, seat=5), "names a seat that the table lacks"),
        (CHEAT, play(1, rank="K"), "a rank that cannot follow"),
        (CHEAT, play(0, reveal=LIE | {"taker": 2}), "gives the pile to the wrong player"),
        (CHEAT, play(0, reveal=LIE | {"caller": 0}), "call its own play"),
        (CHEAT, play(0, reveal=LIE | {"winner": 1}), "after the game was won"),
        (CHEAT, play(0, reveal=LIE | {"cards": "9d 9h"}), "does not turn up the play before it"),
        (CHEAT, play(0, count=3, reveal=LIE | {"cards": "9d 9h 9s"}), "fewer cards than"),
    ],
)
def test_an_impossible_state_is_refused(saved, changes, message):
    library = poker if saved is POKER else cheat
    with pytest.raises(BscoreError, match=message):
        library.Game.from_dict(saved | changes)


def damaged(value, rng):
    """The value with one part of it dropped or replaced."""
    if value and isinstance(value, dict | list) and rng.random() < 0.9:
        value = copy.copy(value)
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if rng.random() < 0.1:
            del value[key]
        else:
            value[key] = damaged(value[key], rng)
        return value
    return rng.choice([None, True, False, *range(-1, 8), 2**70, 1.5, "", "Kh", "K", [], {}])


@every_variation
def test_a_damaged_game_is_refused_or_can_be_played_out(rules):
    rng, game, refused = random.Random(3), new_game(rules, 1), 0
    for _ in zip(range(20), wander(game, rng, forfeits=0.03), strict=False):
        for _ in range(25):
            try:
                other = type(game).from_dict(damaged(game.to_dict(), rng))
            except BscoreError:
                refused += 1
                continue
            for _ in zip(range(15), wander(other, rng), strict=False):
                pass
            assert type(game).from_dict(other.to_dict()).hands == other.hands
    assert refused > 50


@pytest.mark.parametrize("is_called", [True, False])
def test_a_game_that_the_cap_ended_is_refused_with_a_higher_cap(is_called):
    game = cheat.Game(cheat.Rules(3, max_plays=1), seed=1)
    game.play(cheat.Play(min(game.hands[game.turn])))
    game.call(game.challengers[0]) if is_called else game.accept()
    saved = game.to_dict()
    assert cheat.Game.from_dict(saved).capped
    saved["rules"]["max_plays"] = 9
    with pytest.raises(BscoreError, match=r"after 1 plays, but 'max_plays' is 9|has a winner"):
        cheat.Game.from_dict(saved)


def test_a_winner_in_the_history_of_an_unfinished_game_is_refused():
    hands = {"hands": ["4d 9d", "3c", "Kh Ks"], "pile": "", "pile_cards": [""] * 3}
    won = {"history": [CHEAT["history"][0] | {"reveal": LIE | {"winner": 1}}], "next": 1}
    with pytest.raises(BscoreError, match="a winner that the rules do not"):
        cheat.Game.from_dict(CHEAT | hands | won | {"open": False})
