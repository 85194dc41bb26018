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


@dataclass(frozen=True)
class LoadedBot:
    """A bot in this process, as the Rust loop uses it."""

    #: Gives the object whose methods play one table.
    new_player: Callable[[], object]
    #: The optional hooks that it has.
    hooks: tuple[str, ...]
    #: Describes an exception from a hook. By default it raises it instead, which ends the leg.
    explain: Callable[[BaseException], str] = _pass_on

    @classmethod
    def of(cls, player: object) -> Self:
        """A bot whose every table is played by this one object."""
        hooks = tuple(name for name in OPTIONAL_HOOKS if getattr(player, name, None))
        return cls(lambda: player, hooks)
