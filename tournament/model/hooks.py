"""A bot's hooks, and a bot that is ready to play in this process."""

import enum
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from types import ModuleType
from typing import NoReturn, Self, TypeVar

OPTIONAL_HOOKS = ("challenge", "observe")

#: The hook that answers many of each single hook's questions at once.
BATCH_HOOKS = {"act": "act_batch", "challenge": "challenge_batch"}

SINGLE_HOOKS = {batch: single for single, batch in BATCH_HOOKS.items()}
#: Every hook that a bot may have.
HOOKS = ("act", *OPTIONAL_HOOKS, *BATCH_HOOKS.values())

Outcome = TypeVar("Outcome")


class Scope(enum.IntEnum):
    """The games that a bot's state ties together, so that their results swing as one."""

    #: It keeps nothing from one game to the next.
    GAME = 0
    TABLE = 1
    #: It keeps state across tables, or draws a style as it loads.
    LEG = 2


def pass_on(error: BaseException) -> NoReturn:
    raise error


def can_act(owner: object) -> bool:
    return not {"act", BATCH_HOOKS["act"]}.isdisjoint(hooks_of(owner))


def hooks_of(owner: object) -> tuple[str, ...]:
    """The hooks that are used of a module, a class or an object: one of each kind at most.

    Single hooks come before the batch hooks of their kinds, unless a subclass overrides them all.
    """
    present = [name for name in HOOKS if getattr(owner, name, None) is not None]
    singles = [name for name in present if name in BATCH_HOOKS]
    if all(_is_overridden(owner, name) for name in singles):
        unused = singles
    else:
        unused = [BATCH_HOOKS[name] for name in singles]
    return tuple(name for name in present if name not in unused)


def _is_overridden(owner: object, single: str) -> bool:
    """Whether its batch hook is defined lower in the hierarchy of classes than a single hook is."""
    if hasattr(getattr(owner, single), "stands_in"):  # So say the bots that version 0.2.0 saved.
        return True
    for scope in owner.__mro__ if isinstance(owner, type) else (owner, *type(owner).__mro__):
        if defined := {single, BATCH_HOOKS[single]}.intersection(getattr(scope, "__dict__", ())):
            return single not in defined
    return False


class Context:
    """Where a bot's code runs. Unless it came from a path, that is where its caller's does."""

    def run(self, work: Callable[[], Outcome]) -> Outcome:
        return work()


#: For a house bot, which has no helpers or relative paths, and so can run in any other's context.
ANYWHERE = Context()


@dataclass(frozen=True)
class LoadedBot:
    """A bot in this process, as the Rust loop uses it."""

    #: Gives the object whose methods play one table, or all tables if it decides `in_batches`.
    new_instance: Callable[..., object]
    #: The hooks that it has. Unless `act_batch` is among them it has `act`, named here or not.
    hooks: tuple[str, ...]
    #: Describes an exception from a hook. By default it raises it instead, which ends the leg.
    explain: Callable[[BaseException], str] = pass_on
    context: Context = field(default_factory=Context)
    #: In a leg, what enters its context before the referee asks it anything.
    on_visit: Callable[[], object] | None = None
    #: Gives the modules that were loaded for it alone, by name.
    own_modules: Callable[[], Mapping[str, ModuleType]] = dict

    @classmethod
    def of(cls, instance: object) -> Self:
        """A bot whose every table is played by this one object."""
        return cls(lambda: instance, hooks_of(instance))

    @property
    def in_batches(self) -> bool:
        return any(name in self.hooks for name in BATCH_HOOKS.values())
