"""`bscore new`."""

import shlex
from pathlib import Path

import click

from bscore.tournament import starters, units
from bscore.tournament.cli import options
from bscore.tournament.entrants.discovery import HOUSE_PREFIX
from bscore.tournament.errors import TournamentError, UsageError
from bscore.tournament.games import DEFAULT_GAME
from bscore.tournament.output.text import plain


@click.command(
    epilog="\b\nExamples:\n  bscore new my_bot.py\n  bscore new my_cheat.py --game cheat"
)
@click.argument("file")
@options.game
def new(file: str, game: str | None) -> None:
    """Write a small working bot to start from.

    It never overwrites a file.
    """
    chosen = options.settings_from({"game": game}).game
    path = _bot_path(file)
    source = Path(starters.__file__).with_name(f"{chosen.name}.py").read_bytes()
    if not path.parent.exists():
        path.parent.mkdir(parents=True)
    try:
        with path.open("xb") as bot:
            bot.write(source)
    except FileExistsError:
        raise TournamentError(f"{path} exists already: choose another name") from None

    typed = shlex.quote(f"./{path}" if str(path).startswith(("-", HOUSE_PREFIX)) else str(path))
    flag = "" if chosen is DEFAULT_GAME else f" --game {chosen.name}"
    steps = {
        f"check {typed}": "look for faults",
        f"compare {typed} house:chaos": "does it beat random play?",
        f"tournament --bots {typed} --house{flag}": "meet all the house bots",
    }
    click.echo(plain(f"Wrote {path}, a bot for {chosen.title}. Edit it, then:"))
    for command, purpose in steps.items():
        click.echo(plain(f"  bscore {command:<{max(map(len, steps))}}  # {purpose}"))


def _bot_path(file: str) -> Path:
    """The file to write, with `.py` added to a bare name."""
    try:
        path = units.path(file)
    except ValueError:
        path = Path()
    if path.is_dir() or file.endswith(("/", "\\")):
        raise UsageError(f"give the bot's file a name, such as {path / 'my_bot.py'}")
    if path.suffix.lower() not in ("", ".py"):
        raise UsageError(f"a bot is a .py file: try {path.with_suffix('.py')}")
    return path if path.suffix else path.with_suffix(".py")
