"""Flags for the settings, made from their declarations.

A flag that is not given is None, so that a config file can fill it. `settings` reads the values.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

import click

from bscore.tournament.commands.choosing import bots_settings
from bscore.tournament.settings.config import gather_settings
from bscore.tournament.settings.declaration import Setting, flag, spelt
from bscore.tournament.settings.settings import LIMITS, SETTINGS, VARIATIONS, Settings

Command = TypeVar("Command", bound=Callable[..., None])

RULES = ("game", "table_size", *VARIATIONS)
CONFINEMENT = (*LIMITS, "require_sandbox")
#: For a command that takes the game from its bots, in place of the usual default.
BOTS_OWN = "the bots' own"


def flags(*names: str, **defaults: str) -> Callable[[Command], Command]:
    """The flags of these settings. `defaults` has words for those that a command fills its way."""

    def add_all(command: Command) -> Command:
        for name in reversed(names):
            setting = SETTINGS[name]
            setting = replace(setting, default=defaults.get(name, setting.default))
            command = _flag(name, setting)(command)
        return command

    return add_all


def _flag(name: str, setting: Setting) -> Callable[[Command], Command]:
    kind = setting.kind
    text = setting.help + " Repeatable." * kind.repeatable
    text += f"  [default: {setting.default}]" if setting.default else ""
    if kind.metavar is None:
        # A pair, so that either can overrule a config file.
        return click.option(f"{spelt(name, True)}/{spelt(name, False)}", default=None, help=text)
    return click.option(flag(name), name, metavar=kind.metavar, multiple=kind.repeatable, help=text)


def given(flags: dict[str, object]) -> dict[str, object]:
    """Without the repeatable flags that were not typed."""
    return {name: value for name, value in flags.items() if value != ()}


def settings_from(flags: dict[str, object]) -> Settings:
    return gather_settings(given(flags))


def settings_for_bots(paths: tuple[str, ...], flags: dict[str, object]) -> Settings:
    return bots_settings(given(flags | {"bots": paths}))


debug = click.option(
    "--debug",
    is_flag=True,
    help="Play in this process, unconfined and with no limits, and stop at the first fault. "
    "Prints and breakpoint() work.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
