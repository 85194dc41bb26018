"""Referees an exported game again, and counts what a profile counts."""

from collections import Counter

from support.reference.cheat import Cheat
from support.reference.ladder import DECK, exists
from support.reference.poker import Poker


def referee(line):
    """Returns the winning seat and each seat's counts. It asserts that every move was legal."""
    counts = [Counter() for _ in line["seats"]]
    winner = {"poker": _poker, "cheat": _cheat}[line["game"]](line, counts)
    return winner, counts


def _leavers(entry, counts):
    seats = [forfeit["seat"] for forfeit in entry.get("forfeits", [])]
    for seat in seats:
        counts[seat]["forfeits"] += 1
    return seats


def _poker(line, counts):
    game = Poker(opener=line["opener"], **line["rules"])
    for deal in line["deals"]:
        assert not game.over()
        game.deal([hand.split() for hand in deal["hands"]])
        loser = None
        for seat, move in deal["moves"]:
            for asked in game.may_call():
                counts[asked]["chances_to_call"] += 1
            if move == "call":
                bidder, turn = game.history[-1][0], game.turn
                held, loser = game.call(seat)
                counts[seat].update(calls=1, right_calls=not held, calls_out_of_turn=seat != turn)
                counts[bidder]["caught"] += not held
            else:
                assert seat == game.turn
                game.bid(move)
                counts[seat].update(claims=1, false_claims=not exists(move, game.pool()))
        assert loser == deal["loser"]
        if leavers := _leavers(deal, counts):
            game.forfeit(leavers)
    assert game.over()
    return game.winner()


def _cheat(line, counts):
    hands = [hand.split() for hand in line["hands"]]
    assert sorted(card for hand in hands for card in hand) == sorted(DECK)
    rules = {name: value for name, value in line["rules"].items() if name != "seats"}
    game = Cheat(hands, line["opener"], **rules)
    for play in line["plays"]:
        assert not game.over
        if "cards" not in play:
            game.forfeit(_leavers(play, counts))
            continue
        seat, cards, caller = play["seat"], play["cards"].split(), play["caller"]
        assert seat == game.next
        lie = any(card[0] != play["rank"] for card in cards)
        shown = game.play(cards, play["rank"])
        if leavers := _leavers(play, counts):
            game.forfeit(leavers)
        for asked in game.may_call():
            counts[asked]["chances_to_call"] += 1
        if caller is not None:
            counts[caller].update(calls=1, right_calls=lie, calls_out_of_turn=caller != game.next)
            shown = game.call(caller)
        elif game.open:
            game.settle()
        counts[seat].update(claims=1, false_claims=lie, caught=lie and shown is not None)
    assert game.over
    return game.winner
