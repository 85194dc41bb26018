"""The solved tables for heads-up BS Poker, for a bot to play by."""

from bscore._solver import Player, Team, shipped

__all__ = ["Player", "Solver"]


class Solver:
    """The tables, and what its players have learnt together of one line-up."""

    def __init__(self) -> None:
        self._team = Team(shipped())

    def player(self) -> Player:
        """A bot for one table, with `act`, `challenge` and `observe`."""
        return Player(self._team)
