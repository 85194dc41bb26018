"""Opponents for the Cheat champion."""

from random import Random

from bscore.cheat import Play, View
from bscore.house.cheat import chaos, counter, doubter, dumper, honest, tipster
from bscore.tournament.model.loaded import LoadedBot
from bscore.tournament.training.styles.medley import medley_of


class Stylist:
    """Has its own taste for padding plays, and its own reasons to call."""

    def __init__(self, rng: Random) -> None:
        self.pads = rng.choice([0, rng.random(), rng.random()])
        self.longest_lie = rng.randint(1, 4)
        self.cheap_pile = rng.choice([2, 4, 8, 52])
        self.plans = rng.random() < 0.7
        self.counts_cards = rng.random() < 0.5
        self.whim = rng.choice([0, 0, 0.05, rng.uniform(0, 0.6)])
        self.nearly_out = rng.choice([0, 1, 2, 4])
        self.suspicious_count = rng.choice([3, 4, 4, 5, 5])

    def act(self, view: View) -> Play:
        hand, size = view.hand, view.sizes[view.seat]
        pads = view.pile_size <= self.cheap_pile and view.rng.random() < self.pads
        count = view.rng.randint(1, max(1, min(self.longest_lie, size - 1))) if pads else 1
        if hand is None:
            return Play(count, view.rng.choice(view.ranks))
        rank = max(view.ranks, key=hand.count)
        cards = hand.of_rank(rank)
        while len(cards) < count:
            spare = hand - cards
            lie = counter.least_useful(view, spare, rank) if self.plans else min(spare)
            cards |= type(cards)(lie)
        return Play(cards, rank)

    def challenge(self, view: View) -> bool:
        claim, hand = view.claim, view.hand
        if claim is None or hand is None:
            return view.rng.random() > self.whim
        cards = hand.count(claim.rank) + claim.count
        if cards > 4 or (self.counts_cards and counter.challenge(view)):
            return True
        if view.sizes[claim.seat] <= self.nearly_out:
            return True
        tempted = cards >= self.suspicious_count or view.rng.random() < self.whim
        return tempted and view.pile_size <= self.cheap_pile


def medley(rng: Random) -> LoadedBot:
    """At each table a house bot or a stylist."""
    house = [chaos, counter, counter, doubter, dumper, honest, tipster]
    return medley_of([*[lambda: rng.choice(house)] * 2, *[lambda: Stylist(rng)] * 3], rng)


def counters() -> LoadedBot:
    return LoadedBot.of(counter)
