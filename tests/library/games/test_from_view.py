"""A game made from a view shows that view, and hides only what could be so."""

import random
from collections import Counter

import pytest
from scipy.stats import chisquare

from bscore import BscoreError, Card, Cards, Deck, WrongTypeError, cheat, poker
from bscore.cheat import Claim, Play, Reveal
from support.reference.wander import VARIATIONS, described, new_game, step, wander

DECK = Cards(Deck().shuffled())
SIGHTED = [rules for rules in VARIATIONS if not getattr(rules, "no_look", True)]
BLIND = [rules for rules in VARIATIONS if getattr(rules, "no_look", False)]


def moments(rules, games, forfeits=0.0):
    """Games in progress, each with the view of a random seat."""
    rng = random.Random(1)
    for seed in range(games):
        game = new_game(rules, seed)
        for _ in wander(game, rng, forfeits):
            yield game, game.view(rng.randrange(rules.seats))


@pytest.mark.parametrize("rules", VARIATIONS, ids=repr)
@pytest.mark.parametrize("forfeits", [0, 0.03])
def test_the_view_is_reproduced_and_play_goes_on(rules, forfeits):
    rng = random.Random(2)
    for seed, (game, view) in enumerate(moments(rules, 3, forfeits)):
        guess = type(game).from_view(view, seed=seed)
        assert described(guess.view(view.seat)) == described(view)
        assert (guess.turn, guess.challengers) == (game.turn, game.challengers)
        assert guess.hands == type(game).from_view(view, seed=seed).hands
        assert type(game).from_view(view, hands=game.hands).hands == game.hands
        step(guess, rng)


def test_pokers_hidden_cards_are_uniform():
    view = poker.View(hand="Kh 2c", sizes=[1, 2, 0, 2], seat=1, history=[(0, "pair kings")])
    hidden = list(DECK - view.hand)
    games = [poker.Game.from_view(view, seed=seed).hands for seed in range(25_000)]
    singles = Counter(hands[0] for hands in games)
    pairs = Counter(hands[3] for hands in games)
    across = Counter((hands[0], card) for hands in games for card in hands[3])
    for counts, cells in ((singles, 50), (pairs, 50 * 49 // 2), (across, 50 * 49)):
        assert len(counts) == cells and chisquare(list(counts.values())).pvalue > 0.001
    assert set(singles) == set(map(Cards, hidden))


def test_some_hands_can_be_given_and_the_rest_drawn():
    view = poker.View(hand="Kh", sizes=[1, 2, 6], game_number=7)
    games = [poker.Game.from_view(view, seed=n, hands=[None, "Kc Kd", None]) for n in range(200)]
    assert {game.hands[:2] for game in games} == {(Cards("Kh"), Cards("Kc Kd"))}
    assert {card for game in games for card in game.hands[2]} == set(DECK - Cards("Kh Kc Kd"))
    assert games[0].view().game_number == 7


@pytest.mark.parametrize(
    ("hands", "message"),
    [
        (["Kh"], "1 hands are given for 3 seats"),
        (["Ks", None, None], "the hand given for seat 0 is not the one in its view"),
        ([None, "3c", None], "seat 1 holds 2 cards, not 1"),
        ([None, "3c Kh", None], "Kh is dealt twice"),
    ],
)
@pytest.mark.parametrize("library", [poker, cheat])
def test_hands_that_contradict_the_view_are_refused(library, hands, message):
    with pytest.raises(BscoreError, match=message):
        library.Game.from_view(library.View(hand="Kh", sizes=[1, 2, 3]), hands=hands)


def test_a_view_of_the_other_game_is_refused():
    with pytest.raises(WrongTypeError, match=r"expected a cheat\.View"):
        cheat.Game.from_view(poker.Game().view())


def trails(view):
    """For each card turned up, the places that it can have reached. None is the pile."""
    places, history = {}, list(view.history)
    for event, following in zip(history, [*history[1:], None], strict=False):
        if isinstance(event, Claim) and not isinstance(following, Reveal):
            for reached in places.values():
                reached |= {None} if event.seat in reached else set()
        elif isinstance(event, Reveal):
            places |= {card: {None} for card in event.cards}
            for card, reached in places.items():
                if event.taker is not None and None in reached:
                    places[card] = reached - {None} | {event.taker}
    return places


@pytest.mark.parametrize("rules", SIGHTED, ids=repr)
def test_a_card_goes_only_where_the_plays_can_have_taken_it(rules):
    for seed, (_, view) in enumerate(moments(rules, 3)):
        guess = cheat.Game.from_view(view, seed=seed)
        assert view.my_pile_cards <= guess.pile
        for card, reached in trails(view).items():
            holder = next((seat for seat, hand in enumerate(guess.hands) if card in hand), None)
            assert holder in reached


@pytest.mark.parametrize("rules", BLIND, ids=repr)
def test_under_no_look_the_stacks_explain_every_reveal(rules):
    for seed, (_, view) in enumerate(moments(rules, 2)):
        saved = cheat.Game.from_view(view, seed=seed).to_dict()
        stacks, pile = [hand.split() for hand in saved["hands"]], saved["pile"].split()
        piles = [0]
        for event in view.history:
            piles += [0] if isinstance(event, Reveal) else [piles.pop() + event.count]
        for event in reversed(view.history):
            if isinstance(event, Claim):
                stacks[event.seat][:0], pile = pile[-event.count :], pile[: -event.count]
            else:
                piles.pop()
                stack = stacks[event.taker]
                stack[:], pile = stack[: -piles[-1]], stack[-piles[-1] :]
                assert Cards(pile[-event.claim.count :]) == event.cards


def after_a_caught_lie():
    """Seat 1 has picked up its own three kings, and the queen that seat 0 played face down."""
    game = cheat.Game(hands=["Qh 3c 3d 3h", "Kc Kd Kh 4c 4d", "5c 5d 5h 5s"])
    game.play(Play("Qh"))
    game.accept()
    game.play(Play("Kc Kd Kh"))
    game.call(2)
    return game


def test_cards_picked_up_stay_until_their_taker_plays():
    view = after_a_caught_lie().view(0)
    guesses = [cheat.Game.from_view(view, seed=seed).hands[1] for seed in range(100)]
    assert all(Cards("Kc Kd Kh Qh") <= hand for hand in guesses) and len(set(guesses)) > 50
    with pytest.raises(BscoreError, match="Kc cannot be there"):
        cheat.Game.from_view(view, hands=[None, None, "Kc 5d 5h 5s"])


def test_a_play_takes_each_card_of_a_hand_with_the_same_chance():
    game = after_a_caught_lie()
    for cards in ("5c", "3c", "4c 4d"):
        game.play(Play(cards))
        if cards != "4c 4d":
            game.accept()
    view, known = game.view(0), Cards("Kc Kd Kh Qh")
    played = Counter()
    for seed in range(3000):
        guess = cheat.Game.from_view(view, seed=seed)
        hand, cards = guess.hands[1], guess.call(0).cards
        assert known <= hand | cards and Card("3c") not in cards
        played[cards & known] += 1
    # Two of six cards were played, and four of the six are known.
    ways = [{0: 1, 1: 2, 2: 1}[len(cards)] * 3000 / 15 for cards in played]
    assert len(played) == 11 and chisquare(list(played.values()), ways).pvalue > 0.001


@pytest.mark.parametrize("rules", SIGHTED + BLIND, ids=repr)
def test_the_open_play_can_be_given(rules):
    for seed, (game, view) in enumerate(moments(rules, 3, forfeits=0.02)):
        if view.open:
            cards = game.to_dict()["pile"].split()[-view.claim.count :]
            for hands in (None, game.hands):
                guess = cheat.Game.from_view(view, seed=seed, hands=hands, last_play=cards)
                assert described(guess.view(view.seat)) == described(view)
                assert guess.call(guess.challengers[0]).cards == Cards(cards)


@pytest.mark.parametrize(
    ("seat", "cards", "message"),
    [
        (0, "9c", "the last play has 2 cards, not 1"),
        (0, "9c 9c", "9c is dealt twice"),
        (0, "9c 3c", "3c is dealt twice"),
        (0, "9c Kc", "Kc cannot be there"),
        (2, "5c 9c", "9c cannot be there"),
    ],
)
def test_an_open_play_that_contradicts_the_view_is_refused(seat, cards, message):
    game = after_a_caught_lie()
    with pytest.raises(BscoreError, match="only while it is open"):
        cheat.Game.from_view(game.view(seat), last_play=cards)
    game.play(Play("5c 5d"))
    with pytest.raises(BscoreError, match=message):
        cheat.Game.from_view(game.view(seat), last_play=cards)


def test_a_view_built_by_hand_may_leave_out_the_start_of_the_game():
    known = {"hand": "Ac Kh", "sizes": [2, 9, 9], "picked_up": ["", "7c 7d", ""]}
    view = cheat.View(**known, history=[Claim(2, "Q", 2)], pile_size=5, my_pile_cards="3c")
    game = cheat.Game.from_view(view, seed=1)
    assert described(game.view(0)) == described(view) and game.turn == 0
    assert Cards("7c 7d") <= game.hands[1] and Card("3c") in game.pile
    view = cheat.View(**known, history=[Claim(2, "Q", 2)], pile_size=2, open=True)
    assert cheat.Game.from_view(view).challengers == (0, 1)
    with pytest.raises(BscoreError, match=r"the pile has 0 cards, but the claims .* come to 2"):
        cheat.Game.from_view(cheat.View(**known, history=[Claim(2, "Q", 2)]))
