"""The flags that several commands share.

A flag that is not given is None, so that a config file can fill it. `settings` reads the values.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from bscore import cheat
from bscore.tournament.config import gather_settings
from bscore.tournament.entrants.declared import common_game
from bscore.tournament.games import DEFAULT_GAME, GAMES
from bscore.tournament.settings import Limits, Settings, read_values
from bscore.tournament.units import show_duration, show_size

Command = TypeVar("Command", bound=Callable[..., Any])
Decorator = Callable[[Command], Command]


def option(declaration: str, metavar: str, text: str, default: object = None) -> Decorator[Any]:
    suffix = "" if default is None else f"  [default: {default}]"
    return click.option(declaration, metavar=metavar, help=text + suffix)


def switch(declaration: str, text: str) -> Decorator[Any]:
    """A pair of flags, such as `--house/--no-house`, so that either can overrule a config file."""
    return click.option(declaration, default=None, help=text)


def together(*decorators: Decorator[Any]) -> Decorator[Any]:
    def apply(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def settings_from(flags: dict[str, Any]) -> Settings:
    return gather_settings({name: value for name, value in flags.items() if value != ()})


def settings_for_bots(paths: tuple[str, ...], flags: dict[str, Any]) -> Settings:
    """The same, for bots that may choose the game. A contest's config file leaves them no say."""
    if paths and flags["game"] is None and flags["config"] is None:
        given = read_values(flags | {"bots": paths})
        flags = flags | {"game": common_game(given["bots"], given).name}
    return settings_from(flags | {"bots": paths})


game = option("--game", "|".join(GAMES), "The game to play.", DEFAULT_GAME.name)

game_of_bots = option("--game", "|".join(GAMES), "The game to play.", "the bots' own")
variations = together(
    switch("--out-of-turn/--no-out-of-turn", "Poker: allow calls out of turn.  [default: on]"),
    switch("--sequential/--no-sequential", "Cheat: each play is one rank above or below the last."),
    switch("--no-look/--look", "Cheat: hands are stacks that their owners cannot see."),
    option("--max-plays", "N", "Cheat: end a game after N plays.", cheat.Rules().max_plays),
)
_table_size = option("--table-size", "K", "Seats at a table.", "2 in poker, 4 in cheat")
rules = together(game, _table_size, variations)
rules_of_bots = together(game_of_bots, _table_size, variations)

timeouts = together(
    option("--load-timeout", "TIME", "Time to load a bot.", show_duration(Limits.load_timeout)),
    option(
        "--decision-timeout",
        "TIME",
        "Time for one decision.",
        show_duration(Limits.decision_timeout),
    ),
)
confinement = together(
    option("--memory-limit", "SIZE", "Memory for a bot.", show_size(Limits.memory_limit)),
    option("--output-limit", "SIZE", "Output kept of a bot.", show_size(Limits.output_limit)),
    option("--file-limit", "SIZE", "Largest scratch file.", show_size(Limits.file_limit)),
    switch("--require-sandbox/--no-require-sandbox", "Refuse to run bots that cannot be confined."),
)
limits = together(
    timeouts,
    option("--mean-cpu", "TIME", "Mean CPU for a decision.", show_duration(Limits.mean_cpu)),
    confinement,
)

seed = option("--seed", "S", "Fixes the deals and the bots' luck.", "128 random bits")
jobs = option("--jobs", "J", "Legs to play at once.", "the cores available")
config = option("--config", "FILE", "A TOML file of these settings. Flags win.")
debug = click.option(
    "--debug",
    is_flag=True,
    help="Play in this process, unconfined and with no limits, and stop at the first fault. "
    "Prints and breakpoint() work.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
