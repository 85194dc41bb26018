"""BS Poker: its rules, a seat's view, and a game to step by hand."""

from bscore._core import poker as _native

__all__ = ["Game", "Rules", "Showdown", "View", "Views"]

Game = _native.Game
Rules = _native.Rules
Showdown = _native.Showdown
View = _native.View
Views = _native.Views
