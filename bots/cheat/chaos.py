"""Plays at random: any cards, any rank allowed, and a call one time in five."""

from bscore.cheat import Play, View

GAME = "cheat"


def act(view: View) -> Play:
    count = view.rng.randint(1, min(4, view.sizes[view.seat]))
    cards = count if view.hand is None else view.rng.sample(list(view.hand), count)
    return Play(cards, view.rng.choice(view.ranks))


def challenge(view: View) -> bool:
    return view.rng.random() < 0.2
