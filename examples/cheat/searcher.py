"""Imagines the hidden cards, plays on for a while after each choice, and takes the best."""

from collections.abc import Iterator

from bscore import Cards
from bscore.cheat import Claim, Game, Play, View

GAME = "cheat"


class Bot:
    def __init__(self, worlds: int = 8, depth: int = 6) -> None:
        self.worlds, self.depth = worlds, depth

    def act(self, view: View) -> Play:
        plays = list(candidates(view))
        scores = dict.fromkeys(plays, 0)
        for _ in range(self.worlds if len(plays) > 1 else 0):
            world = Game.from_view(view, seed=view.rng.getrandbits(64))
            for play in plays:
                game = world.copy()
                game.play(play)
                scores[play] += self.score(game, view.seat)
        return max(plays, key=scores.__getitem__)

    def challenge(self, view: View) -> bool:
        if disproves(view):
            return True
        claim = view.claim
        assert claim is not None
        if claim.count > 1:
            return False  # Few players lie with several cards at once.
        gain = 0
        for _ in range(self.worlds):
            world = with_a_likely_play(view, claim)
            called = world.copy()
            called.call(view.seat)
            world.accept()
            gain += self.score(called, view.seat) - self.score(world, view.seat)
        return gain > 0

    def score(self, game: Game, me: int) -> int:
        """My lead in cards after a few plays by players who call only what they can disprove."""
        last = game.view(me).plays + self.depth if not game.over else 0
        while not game.over and (view := game.view()).plays <= last:
            if not view.open:
                game.play(next(candidates(view)))
            elif callers := [seat for seat in game.challengers if disproves(game.view(seat))]:
                game.call(callers[0])
            else:
                game.accept()
        if game.over:
            return 20 if game.winner == me else -20
        others = [size for seat, size in enumerate(game.sizes) if size and seat != me]
        return sum(others) // len(others) - game.sizes[me]


def with_a_likely_play(view: View, claim: Claim) -> Game:
    """A drawn world's plays are random, but a real player tells the truth whenever it can."""
    world = Game.from_view(view, seed=view.rng.getrandbits(64))
    held = world.hands[claim.seat] | world.copy().call(view.seat).cards
    if not (true := held.of_rank(claim.rank)):
        return world
    hands, played = list(world.hands), Cards([min(true)])
    hands[claim.seat] = held - played
    return Game.from_view(view, seed=view.rng.getrandbits(64), hands=hands, last_play=played)


def candidates(view: View) -> Iterator[Play]:
    """The truth where that is possible, and then some small lies."""
    if view.hand is None:
        yield Play(1, view.ranks[0])
        return
    rank = max(view.ranks, key=view.hand.count)
    if true := view.hand.of_rank(rank):
        yield Play(true, rank)
    else:
        spare = [cards for due in view.upcoming_ranks[::-1] if (cards := view.hand.of_rank(due))]
        for cards in spare[:3] or [view.hand]:
            yield Play(min(cards), rank)


def disproves(view: View) -> bool:
    claim, hand, in_pile = view.claim, view.hand, view.my_pile_cards
    if claim is None or hand is None or in_pile is None:
        return True  # A blind play is almost never true.
    return (hand | in_pile).count(claim.rank) + claim.count > 4
