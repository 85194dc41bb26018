"""A bot that is ready to play in this process."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import NoReturn, Self, TypeVar

OPTIONAL_HOOKS = ("challenge", "observe")

#: The hook that answers many of each single hook's questions at once.
BATCH_HOOKS = {"act": "act_batch", "challenge": "challenge_batch"}

#: Every hook that a bot may have.
HOOKS = ("act", *OPTIONAL_HOOKS, *BATCH_HOOKS.values())

_ANYWHERE = nullcontext()


def pass_on(error: BaseException) -> NoReturn:
    raise error


_Hook = TypeVar("_Hook")


def stand_in(hook: _Hook) -> _Hook:
    """Marks a single hook that only passes its view to the batch hook, which is the faster."""
    vars(hook)["stands_in"] = True
    return hook


def can_act(owner: object) -> bool:
    return not {"act", BATCH_HOOKS["act"]}.isdisjoint(hooks_of(owner))


def hooks_of(owner: object) -> tuple[str, ...]:
    """The hooks that are used of a module, a class or an object: one of each kind at most.

    A single hook comes before the batch hook of its kind, which an older bot may have as a helper.
    """
    present = [name for name in HOOKS if getattr(owner, name, None) is not None]
    singles = [name for name in present if name in BATCH_HOOKS]
    if all(getattr(getattr(owner, name), "stands_in", False) for name in singles):
        unused = singles
    else:
        unused = [BATCH_HOOKS[name] for name in singles]
    return tuple(name for name in present if name not in unused)


@dataclass(frozen=True)
class LoadedBot:
    """A bot in this process, as the Rust loop uses it."""

    #: Gives the object whose methods play one table, or all tables if it decides `in_batches`.
    new_player: Callable[..., object]
    #: The hooks that it has. Unless `act_batch` is among them it has `act`, named here or not.
    hooks: tuple[str, ...]
    #: Describes an exception from a hook. By default it raises it instead, which ends the leg.
    explain: Callable[[BaseException], str] = pass_on
    #: What its code runs inside: its own folder and helpers, if it shares the process with others.
    surroundings: AbstractContextManager[None] = _ANYWHERE

    @classmethod
    def of(cls, player: object) -> Self:
        """A bot whose every table is played by this one object."""
        return cls(lambda: player, hooks_of(player))

    @property
    def in_batches(self) -> bool:
        return any(name in self.hooks for name in BATCH_HOOKS.values())
