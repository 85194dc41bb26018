"""How the games of an environment that Python steps begin."""

import random
from typing import SupportsIndex

from bscore import cheat, poker
from bscore.env._arrays import whole_number


class Episodes:
    """A series of games. A seed fixes each one's deals, opener and lots, however the last went."""

    def __init__(self, rules: poker.Rules | cheat.Rules, seed: SupportsIndex | None) -> None:
        self.rules = rules
        self.luck = random.Random(None if seed is None else whole_number(seed, "a seed"))

    def deal(self) -> tuple[poker.Game | cheat.Game, random.Random]:
        """The next game, and the lots that pick among its callers."""
        rules, luck = self.rules, self.luck
        opener, seed = luck.randrange(rules.seats), luck.getrandbits(128)
        lots = random.Random(luck.getrandbits(64))
        if isinstance(rules, poker.Rules):
            return poker.Game(rules, seed=seed, opener=opener), lots
        return cheat.Game(rules, seed=seed, opener=opener), lots
