"""The solver's player and learner. Saved bots import `Strategy`, `Team` and `Player`."""

from bscore._core import _solver as _native

__all__ = ["Leaks", "Model", "Player", "Strategy", "Team"]

Leaks = _native.Leaks
Model = _native.Model
Player = _native.Player
Strategy = _native.Strategy
Team = _native.Team
