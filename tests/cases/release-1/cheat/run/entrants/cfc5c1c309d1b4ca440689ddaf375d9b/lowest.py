from bscore.cheat import Play

GAME = "cheat"


def act(view):
    return Play(min(view.hand), view.ranks[-1])


def challenge(view):
    return 1 / (view.rng.random() > 0.01) and view.rng.random() < 0.2
