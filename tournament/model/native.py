"""The Rust side of a leg."""

from bscore._core import arena as _native

MAX_TABLES = _native.MAX_TABLES
SOURCE = _native.SOURCE
CHOICE_SHAPE = _native.CHOICE_SHAPE
EFFECT_COST, EFFECT_PAID = _native.EFFECT_COST, _native.EFFECT_PAID
QUESTION_CALL_IN_TURN = _native.QUESTION_CALL_IN_TURN
QUESTION_CALL_OUT_OF_TURN = _native.QUESTION_CALL_OUT_OF_TURN
QUESTION_CLAIM_RASHLY = _native.QUESTION_CLAIM_RASHLY
BotFailure = _native.BotFailure
Meter = _native.Meter
Player = _native.Player
choices = _native.choices
play_leg = _native.play_leg
serve = _native.serve
transcript = _native.transcript
#: The same module. The stub gives it only the functions that exist on Linux alone.
linux = _native
