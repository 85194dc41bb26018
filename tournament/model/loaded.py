"""A bot that is ready to play in this process."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NoReturn, Self

OPTIONAL_HOOKS = ("challenge", "observe")

#: The hook that answers many of each single hook's questions at once.
BATCH_HOOKS = {"act": "act_batch", "challenge": "challenge_batch"}

#: Every hook that a bot may have.
HOOKS = ("act", *OPTIONAL_HOOKS, *BATCH_HOOKS.values())


def _pass_on(error: BaseException) -> NoReturn:
    raise error


def hooks_of(owner: object) -> tuple[str, ...]:
    """The hooks that are used of a module, a class or an object: one of each kind at most.

    A single hook comes before the batch hook of its kind, which an older bot may have as a helper.
    """
    present = [name for name in HOOKS if getattr(owner, name, None) is not None]
    unused = {BATCH_HOOKS.get(name) for name in present}
    return tuple(name for name in present if name not in unused)


@dataclass(frozen=True)
class LoadedBot:
    """A bot in this process, as the Rust loop uses it."""

    #: Gives the object whose methods play one table, or all tables if it decides `in_batches`.
    new_player: Callable[[], object]
    #: The hooks that it has. Unless `act_batch` is among them it has `act`, named here or not.
    hooks: tuple[str, ...]
    #: Describes an exception from a hook. By default it raises it instead, which ends the leg.
    explain: Callable[[BaseException], str] = _pass_on

    @classmethod
    def of(cls, player: object) -> Self:
        """A bot whose every table is played by this one object."""
        return cls(lambda: player, hooks_of(player))

    @property
    def in_batches(self) -> bool:
        return any(name in self.hooks for name in BATCH_HOOKS.values())
