"""Exported games from random play, without running a tournament."""

from random import Random

from bscore import Deck, cheat, poker
from bscore.tournament.games import SUPPORT
from bscore.tournament.report.narration import narrate


def poker_line(names, seed=0):
    rng = Random(seed)
    rules = {"seats": len(names), "out_of_turn": True}
    game = poker.Game(poker.Rules(**rules), seed=seed)
    deals = []
    while not game.over:
        hands, moves = [_spelled(hand) for hand in game.hands], []
        while (view := game.view()).bid is None or (view.raises and rng.random() < 0.7):
            bid = rng.choice(view.raises[:14])
            moves.append([game.turn, str(bid)])
            game.play(bid)
        caller = rng.choice([game.turn, *game.challengers])
        moves.append([caller, "call"])
        deals.append({"hands": hands, "moves": moves, "loser": game.call(caller).loser})
    return _line("poker", names, seed, rules, game.winner) | {"deals": deals}


def cheat_line(names, seed=0, **variations):
    rng = Random(seed)
    seats = len(names)
    rules = {"seats": seats, "sequential": False, "no_look": False, "max_plays": 200} | variations
    deck = Deck(seed).shuffled()
    hands = [_spelled(deck[seat::seats]) for seat in range(seats)]
    game = cheat.Game(cheat.Rules(**rules), hands=hands)
    plays = []
    while not game.over:
        seat, rank = game.turn, rng.choice(game.view().ranks)
        hand = game.hands[seat]
        cards = hand.of_rank(rank) or rng.sample(list(hand), min(len(hand), 2))
        if rules["no_look"]:
            reveal = game.play(cheat.Play(len(cards), rank))
            cards = reveal.cards if reveal else hand - game.hands[seat]
        else:
            game.play(cheat.Play(cards, rank))
        caller = None
        if game.challengers and rng.random() < 0.25:
            game.call(caller := rng.choice(game.challengers))
        elif game.challengers:
            game.accept()
        plays.append({"seat": seat, "rank": rank.value, "cards": _spelled(cards), "caller": caller})
    return _line("cheat", names, seed, rules, game.winner) | {"hands": hands, "plays": plays}


def _line(game, names, seed, rules, winner):
    return {
        "format": 1,
        "id": f"3fa91c07be-0-{seed}",
        "game": game,
        "rules": rules,
        "seats": list(names),
        "opener": 0,
        "winner": winner,
    }


def _spelled(cards):
    return " ".join(map(str, cards))


def frames_of(line):
    return narrate(line, SUPPORT[line["game"]])
