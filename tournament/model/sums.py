"""What the statistics need to know of a leg."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class LegSums:
    """A leg's games and wins, table by table. Games that nobody won were drawn."""

    bots: tuple[str, ...]
    games: NDArray[np.int64]  # shape (tables,)
    wins: NDArray[np.int64]  # shape (tables, bots)
