"""The solver's player and learner. Saved bots import `Strategy`, `Team` and `Player`."""

import functools
from pathlib import Path

from bscore._core import _solver as _native

__all__ = ["Model", "Player", "Strategy", "Team", "shipped"]

Model = _native.Model
Player = _native.Player
Strategy = _native.Strategy
Team = _native.Team


@functools.cache
def shipped() -> Strategy:
    return Strategy(Path(__file__).with_suffix(".bin").read_bytes())
