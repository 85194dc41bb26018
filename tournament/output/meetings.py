"""How each bot did at the tables that it shared with each other."""

from collections.abc import Sequence

import numpy as np

from bscore.tournament.model.results import Results
from bscore.tournament.stats.tally import Floats, Seating


class Meetings:
    """Each method gives a matrix, with a row for each of some bots and a column for each rival."""

    def __init__(self, results: Results) -> None:
        rows = (*results["standings"], *results["baselines"])
        self._numbers = {row["bot"]: number for number, row in enumerate(rows)}
        matches = results["matches"]
        shape = len(matches), int(results["settings"]["table_size"])
        seated = np.array([self._numbered(match["bots"]) for match in matches], np.int64)
        order = seated.reshape(shape).argsort(axis=1)
        seating = Seating(len(rows), np.take_along_axis(seated.reshape(shape), order, axis=1))
        won = np.array([match["wins"] for match in matches], np.float64).reshape(shape)
        won = seating.pooled(np.take_along_axis(won, order, axis=1))[:, :, None]
        played = np.array([match["games"] for match in matches])[:, None] * seating.copies
        rival_seats = seating.copies[:, None, :] * (1 - np.eye(shape[1]))
        self._games = seating.per_pair(played[:, :, None] * (rival_seats > 0))
        self._wins = seating.per_pair(won * (rival_seats > 0))
        self._beaten = seating.per_pair(won * rival_seats)

    def games(self, bots: Sequence[str], rivals: Sequence[str]) -> Floats:
        return self._part(self._games, bots, rivals)

    def wins(self, bots: Sequence[str], rivals: Sequence[str]) -> Floats:
        return self._part(self._wins, bots, rivals)

    def shares(self, bots: Sequence[str], rivals: Sequence[str]) -> Floats:
        """The bot's share of the games that it or the rival won; NaN for none.

        A win against copies of a rival counts once for each, so that equal bots come out level.
        """
        won, lost = self._part(self._beaten, bots, rivals), self._part(self._beaten.T, bots, rivals)
        with np.errstate(invalid="ignore"):
            return won / (won + lost)

    def _part(self, matrix: Floats, bots: Sequence[str], rivals: Sequence[str]) -> Floats:
        return matrix[self._numbered(bots)][:, self._numbered(rivals)]

    def _numbered(self, bots: Sequence[str]) -> list[int]:
        return [self._numbers[bot] for bot in bots]
