"""Counts cards, and lies with the ones that the cycle of ranks will ask for last."""

from bscore import Card, Cards, Rank
from bscore.cheat import Play, View

GAME = "cheat"


def act(view: View) -> Play:
    if view.hand is None:
        return Play(1, view.ranks[0])
    rank = max(view.ranks, key=view.hand.count)
    return Play(view.hand.of_rank(rank) or least_useful(view, view.hand, rank), rank)


def least_useful(view: View, hand: Cards, rank: Rank) -> Card:
    for needed in reversed(view.upcoming_ranks):
        if cards := hand.of_rank(needed):
            return min(cards)
    # Where ranks move a step at a time, the farthest round the circle comes last.
    return min(hand, key=lambda card: abs((int(card.rank) - int(rank)) % 13 - 6.5))


def challenge(view: View) -> bool:
    claim, hand, in_pile = view.claim, view.hand, view.my_pile_cards
    if claim is None or hand is None or in_pile is None:
        return True  # A blind play is almost never true.
    mine = hand | in_pile
    if mine.count(claim.rank) + claim.count > 4:
        return True
    if view.sizes[claim.seat] > 3 and view.pile_size > 6:
        return False  # Without proof, only a small pile or a player nearly out is worth the risk.
    seen_elsewhere = mine
    for seat, (picked_up, given) in enumerate(zip(view.picked_up, view.given, strict=True)):
        if seat not in (claim.seat, view.seat):
            seen_elsewhere |= picked_up | given
    return seen_elsewhere.count(claim.rank) + claim.count > 4
