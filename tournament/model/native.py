"""The Rust side of a heat."""

from bscore._core import arena as _native

MAX_TABLES = _native.MAX_TABLES
SOURCE = _native.SOURCE
CHOICE_SHAPE = _native.CHOICE_SHAPE
EFFECT_COST, EFFECT_PAID = _native.EFFECT_COST, _native.EFFECT_PAID
QUESTION_CALL_IN_TURN = _native.QUESTION_CALL_IN_TURN
QUESTION_CALL_OUT_OF_TURN = _native.QUESTION_CALL_OUT_OF_TURN
QUESTION_CLAIM_RASHLY = _native.QUESTION_CLAIM_RASHLY
BotFailure = _native.BotFailure
Event = _native.Event
Heat = _native.Heat
Server = _native.Server
Switch = _native.Switch
FolderEntry = _native.FolderEntry
Worker = _native.Worker
choices = _native.choices
transcript = _native.transcript
#: The same module. The stub gives it only the functions that exist on Linux alone.
linux = _native
