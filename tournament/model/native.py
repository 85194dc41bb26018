"""The Rust side of a leg."""

from bscore._core import arena as _native

MAX_TABLES = _native.MAX_TABLES
SOURCE = _native.SOURCE
Meter = _native.Meter
Player = _native.Player
choices = _native.choices
play_leg = _native.play_leg
serve = _native.serve
transcript = _native.transcript
linux = _native
