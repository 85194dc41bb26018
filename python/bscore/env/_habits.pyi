from typing import Self, final

import numpy as np
from numpy.typing import NDArray

from bscore import cheat, poker

@final
class Habits:
    """Counts how the players at each of a bot's tables play, as features for a net."""

    def __new__(cls) -> Self: ...
    def observe(self, event: poker.Showdown | cheat.Reveal) -> None:
        """Count what a showdown shows. In Cheat the views show it all, so a reveal adds nothing."""

    def of(self, views: poker.Views | cheat.Views) -> NDArray[np.float32]:
        """A row of features for each view."""
