"""Flags for the settings, made from their declarations.

A flag that is not given is None, so that a config file can fill it. `settings` reads the values.
"""

import functools
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar, cast

import click

from bscore.tournament.entrants.discovery import bots_settings
from bscore.tournament.model.errors import SandboxMissing
from bscore.tournament.model.units import Setting, flag, spelt
from bscore.tournament.settings import LIMITS, SETTINGS, VARIATIONS, Settings

Command = TypeVar("Command", bound=Callable[..., None])

RULES = ("game", "table_size", *VARIATIONS)
CONFINEMENT = (*LIMITS, "require_sandbox")
#: For a command that takes the game from its bots, in place of the usual default.
BOTS_OWN = "the bots' own"

_UNCONFINED = "This system has no sandbox, so bots can do anything that you can: run them anyway?"


def flags(*names: str, **defaults: str) -> Callable[[Command], Command]:
    """The flags of these settings. `defaults` has words for those that a command fills its way."""

    def add_all(command: Command) -> Command:
        for name in reversed(names):
            setting = SETTINGS[name]
            setting = replace(setting, default=defaults.get(name, setting.default))
            command = _flag(name, setting)(command)
        return _asking_to_go_unconfined(command) if "require_sandbox" in names else command

    return add_all


def _asking_to_go_unconfined(command: Command) -> Command:
    """The refusal comes in screening, before anything is stored, so the command can begin again."""

    @functools.wraps(command)
    def ask_if_refused(**flags: object) -> None:
        try:
            return command(**flags)
        except SandboxMissing:
            is_asked = sys.stdin.isatty() and sys.stderr.isatty()
            if not (is_asked and click.confirm(_UNCONFINED, err=True)):
                raise
        return command(**flags | {"require_sandbox": False})

    return cast(Command, ask_if_refused)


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


def settings_for_bots(paths: tuple[str, ...], flags: dict[str, object]) -> Settings:
    return bots_settings(given(flags | {"bots": paths}))


debug = click.option(
    "--debug",
    is_flag=True,
    help="Play in this process, unconfined and with no limits, and stop at the first fault. "
    "Prints and breakpoint() work.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
