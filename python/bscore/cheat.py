"""BS, also called Cheat: its rules, a seat's view, and a game to step by hand."""

from _collections_abc import Sequence  # Always loaded, unlike `collections.abc`.

from bscore._core import cheat as _native

__all__ = ["Claim", "Game", "Play", "Reveal", "Rules", "View", "Views"]

Claim = _native.Claim
Game = _native.Game
Play = _native.Play
Reveal = _native.Reveal
Rules = _native.Rules
View = _native.View
Views = _native.Views

Sequence.register(_native.History)
