"""Imagines the hidden hands, plays the deal out after each likely move, and takes the best."""

from bscore import CALL, Bid, Call, chance
from bscore.poker import Game, View


class Bot:
    def __init__(self, worlds: int = 60, raises: int = 5, trust: float = 4.0) -> None:
        self.worlds, self.raises, self.trust = worlds, raises, trust

    def act(self, view: View) -> Bid | Call:
        likeliest = sorted(view.raises, key=view.chances().__getitem__, reverse=True)
        moves: list[Bid | Call] = [*likeliest[: self.raises], *([CALL] if view.history else [])]
        losses = dict.fromkeys(moves, 0.0)
        for _ in range(self.worlds):
            world = Game.from_view(view, seed=view.rng.getrandbits(64))
            weight = self.plausibility(world, view)
            for move in moves:
                losses[move] += weight * (loser(world.copy(), move) == view.seat)
        return min(moves, key=losses.__getitem__)

    def plausibility(self, world: Game, view: View) -> float:
        """A world counts for more if the others' bids looked likely from their own hands."""
        weight, hands, cards = 1.0, world.hands, sum(view.sizes)
        for seat, bid in view.history:
            if seat != view.seat:
                weight *= (0.05 + chance(bid, hands[seat], cards - len(hands[seat]))) ** self.trust
        return weight


def loser(game: Game, move: Bid | Call) -> int:
    """Who loses the deal after this move, if from then on everyone goes by the plain odds."""
    while (showdown := game.play(move)) is None:
        view = game.view()
        assert view.bid is not None
        safest = view.safest_raise
        move = safest if safest and view.chance(safest) > 1 - view.chance(view.bid) else CALL
    return showdown.loser
