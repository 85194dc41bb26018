import rates

from bscore.cheat import Play

GAME = "cheat"


def act(view):
    return Play(min(view.hand))


def challenge(view):
    return view.rng.random() < 2 * rates.RATE
