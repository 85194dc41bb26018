import random
from collections.abc import Sequence

import numpy as np
import pytest

from bscore import BscoreError, Cards, Deck, IllegalMoveError, Rank
from bscore.cheat import Claim, Game, Play, Reveal, Rules, View
from support.reference.cheat import CYCLE, Cheat
from support.reference.ladder import DECK
from support.reference.poker import Illegal

HANDS = ["Ac Ad 5h 6h 7h", "2c 2d 9s", "3c Kd Ks"]


def compare(game, slow):
    assert game.hands == tuple(Cards(hand) for hand in slow.hands)
    assert game.pile == Cards(slow.pile)
    assert (game.over, game.winner, game.capped) == (slow.over, slow.winner, slow.capped)
    assert list(game.challengers) == slow.may_call()
    assert game.turn == (None if slow.open or slow.over else slow.next)
    if not game.over:
        view = game.view(slow.next)
        assert {rank.value for rank in view.ranks} == slow.ranks()
        assert view.sizes == tuple(map(len, slow.hands))
        assert (view.pile_size, view.plays) == (len(slow.pile), len(slow.plays))


def random_play(rng, slow):
    """Mostly legal, and true often enough for games to be won."""
    hand = slow.hands[slow.next]
    rank = rng.choice(sorted(slow.ranks() if rng.random() < 0.95 else CYCLE))
    count = rng.choice([0, 1, 1, 1, 1, 2, 3, 4, 5])
    if slow.no_look:
        return [*hand, *DECK][:count] if count <= len(hand) else ["??"] * count, rank
    true = [card for card in hand if card[0] == rank]
    source = DECK if rng.random() < 0.05 else hand
    cards = true if true and rng.random() < 0.7 else rng.sample(source, min(count, len(source)))
    return sorted(cards, key=DECK.index), rank


@pytest.mark.parametrize("no_look", [False, True])
@pytest.mark.parametrize("sequential", [False, True])
@pytest.mark.parametrize("seats", range(3, 7))
def test_the_referee_agrees_with_the_reference_move_by_move(seats, sequential, no_look):
    rng = random.Random(seats)
    options = {"sequential": sequential, "no_look": no_look, "max_plays": 120}
    for seed in range(8):
        deck = [str(card) for card in Deck(seed).shuffled()]
        hands = [deck[seat::seats] for seat in range(seats)]
        game = Game(Rules(seats, **options), hands=hands, opener=seed % seats)
        slow = Cheat(hands, seed % seats, **options)
        while not game.over:
            verdict = reveal = None
            try:
                if rng.random() < 0.004:
                    leavers = rng.sample(slow.live, rng.randint(1, 2))
                    slow.forfeit(leavers)
                    game.forfeit(*leavers)
                elif rng.random() < (0.2 if slow.open else 0.02):
                    move = (game.call, rng.randrange(seats))
                    verdict, reveal = slow.call(move[1]), game.call(move[1])
                elif slow.open and rng.random() < 0.95:
                    slow.settle()
                    game.accept()
                else:
                    cards, rank = random_play(rng, slow)
                    move = (game.play, Play(len(cards) if no_look else cards, rank))
                    verdict, reveal = slow.play(cards, rank), game.play(move[1])
            except Illegal:
                with pytest.raises(IllegalMoveError):
                    move[0](move[1])
            assert verdict == (reveal and (reveal.held, reveal.taker))
            if reveal:
                assert (reveal.cards, reveal.winner) == (Cards(slow.plays[-1][2]), slow.winner)
            compare(game, slow)


def test_the_whole_deck_is_dealt_from_the_opener_on():
    assert Game(Rules(5), seed=1, opener=4).sizes == (11, 10, 10, 10, 11)


@pytest.mark.parametrize(
    ("play", "rules", "cause"),
    [
        (Play("Ac As"), {}, "cards not held: As"),
        (Play(""), {}, "no cards were played"),
        (Play(HANDS[0]), {}, "too many cards.*not 5"),
        (Play("Ac", "K"), {}, "wrong rank: Kings"),
        (Play(1), {}, "a number is only for no-look"),
        (Play("Ac"), {"no_look": True}, "a number of cards"),
        (Play("Ac"), {"sequential": True}, "no rank was named"),
        ("Ac", {}, "expected a cheat.Play"),
    ],
)
def test_an_illegal_play_says_why(play, rules, cause):
    with pytest.raises(BscoreError, match=cause):
        Game(Rules(3, **rules), hands=HANDS).play(play)


def test_a_final_play_is_turned_up_without_a_call():
    false = Game(hands=["Ac Kd", "2c", "3c"])
    reveal = false.play(Play("Ac Kd"))
    assert (reveal.held, reveal.caller, reveal.taker, false.turn) == (False, None, 0, 1)
    reveal = false.play(Play("2c"))
    assert (reveal.held, reveal.taker, reveal.winner, false.over) == (True, None, 1, True)


def test_king_and_ace_are_neighbours():
    game = Game(Rules(3, sequential=True), hands=HANDS)
    game.play(Play("Ac", "K"))
    assert game.view().ranks == (Rank.QUEEN, Rank.ACE)
    assert game.view().upcoming_ranks == ()


def test_a_view_follows_the_cards():
    game = Game(hands=HANDS)
    game.play(Play("Ac 5h"))
    game.accept()
    before = game.view(0)
    game.play(Play("9s"))
    reveal = game.call(2)
    after = game.view(0)
    assert (before.my_pile_cards, after.my_pile_cards) == (Cards("Ac 5h"), Cards())
    assert after.picked_up == (Cards(), Cards("9s"), Cards())
    assert after.given == (Cards(), Cards("Ac 5h"), Cards())
    assert game.view(2).given == (Cards(),) * 3
    assert list(before.history) == [Claim(0, "A", 2)]
    shown = Reveal(claim=reveal.claim, cards="9s", caller=2, taker=1, seat=0)
    assert after.history[1:] == (Claim(1, "2", 1), shown)
    assert isinstance(after.history, Sequence)
    assert next(reversed(after.history)) == after.history[-1] == shown


@pytest.mark.parametrize("seats", range(3, 7))
def test_upcoming_ranks_are_the_ranks_that_come(seats):
    game = Game(Rules(seats), seed=1)
    foretold, came = game.view(2).upcoming_ranks, []
    while len(came) < 13:
        view = game.view()
        came += view.ranks if view.seat == 2 else ()
        game.play(Play(max(view.hand, key=lambda card: card.rank not in view.ranks)))
        game.call(game.challengers[0])
    assert tuple(came) == foretold


def test_no_look_hides_a_players_own_cards():
    game = Game(Rules(3, no_look=True), hands=["5h Ac Ad", "2c", "3c"])
    game.play(Play(np.int64(1)))
    assert (game.view(0).hand, game.view(0).my_pile_cards) == (None, None)
    assert game.call(1).cards == Cards("5h")


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: Rules(2), "3 to 6, not 2"),
        (lambda: Rules(max_plays=0), "cap on plays"),
        (lambda: Play("Ac", 7), "a Rank or a string"),
        (lambda: Play(True), "True"),
        (lambda: Claim(0, "A", 5), "1 to 4"),
        (lambda: Game(hands=["Ac Ac", "2c", "3c"]), "Ac is dealt twice"),
        (lambda: View(hand=None, sizes=[1, 1, 1]), "no-look"),
        (lambda: View(hand="Ac", sizes=[1, 1, 1], pile_size=50), "more than a deck"),
    ],
)
def test_an_impossible_value_is_refused_with_its_cause(build, cause):
    with pytest.raises(BscoreError, match=cause):
        build()
