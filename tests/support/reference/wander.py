"""Games of the library played at random, to reach states of every kind."""

from bscore import CALL, cheat, poker

VARIATIONS = [
    poker.Rules(2),
    poker.Rules(4, out_of_turn=False),
    poker.Rules(8),
    cheat.Rules(3, max_plays=80),
    cheat.Rules(4, sequential=True, max_plays=80),
    cheat.Rules(4, no_look=True, max_plays=80),
    cheat.Rules(6, sequential=True, no_look=True, max_plays=80),
    cheat.Rules(6, max_plays=80),
]


def new_game(rules, seed):
    library = poker if isinstance(rules, poker.Rules) else cheat
    return library.Game(rules, seed=seed, opener=seed % rules.seats)


def wander(game, rng, forfeits=0.0):
    """Plays the game out, and yields before each step."""
    while not game.over:
        yield
        step(game, rng, forfeits)


def step(game, rng, forfeits=0.0):
    if rng.random() < forfeits:
        return game.forfeit(rng.choice([seat for seat, size in enumerate(game.sizes) if size]))
    if game.challengers and rng.random() < 0.3:
        return game.call(rng.choice(game.challengers))
    if game.turn is None:
        return game.accept()
    view = game.view()
    if isinstance(game, poker.Game):
        return game.play(rng.choice([*view.raises[:20], *[CALL] * (6 if view.history else 0)]))
    count = rng.randint(1, min(4, view.sizes[view.seat]))
    rank = rng.choice(view.ranks)
    if view.hand is None:
        return game.play(cheat.Play(count, rank))
    true = view.hand.of_rank(rank) if rng.random() < 0.6 else None
    return game.play(cheat.Play(true or rng.sample(list(view.hand), count), rank))


def described(view):
    """All that a view says, but for its generator."""
    names = [name for name in dir(view) if not name.startswith("_") and name != "rng"]
    values = {name: getattr(view, name) for name in names if not callable(getattr(view, name))}
    return values | {"history": tuple(view.history)}
