"""`bscore new`."""

from pathlib import Path

import click

from bscore.tournament.cli import options
from bscore.tournament.games import SUPPORT
from bscore.tournament.model import units
from bscore.tournament.model.bots import HOUSE_PREFIX
from bscore.tournament.model.errors import TournamentError, UsageError
from bscore.tournament.model.games import DEFAULT_GAME, Game
from bscore.tournament.model.text import command_line, plain
from bscore.tournament.settings import gather_settings


@click.command(
    epilog="\b\nExamples:\n  bscore new my_bot.py\n  bscore new my_cheat.py --game cheat"
    "\n  bscore new my_net.py --batch"
)
@click.argument("file")
@options.flags("game")
@click.option("--batch", is_flag=True, help="Decide for many tables at once, over NumPy arrays.")
def new(file: str, game: str | None, batch: bool) -> None:
    """Write a small working bot to start from.

    It never overwrites a file.
    """
    chosen = gather_settings({"game": game}).game
    path = write_starter(file, chosen, batch=batch)
    typed = command_line([f"./{path}" if str(path).startswith(("-", HOUSE_PREFIX)) else str(path)])
    flag = "" if chosen is DEFAULT_GAME else f" --game {chosen.name}"
    steps = {
        f"check {typed}": "look for faults",
        f"compare {typed} house:chaos": "does it beat random play?",
        f"tournament --bots {typed} --house{flag}": "meet all the house bots",
    }
    click.echo(plain(f"Wrote {path}, a bot for {chosen.title}. Edit it, then:"))
    for command, purpose in steps.items():
        click.echo(plain(f"  bscore {command:<{max(map(len, steps))}}  # {purpose}"))


def write_starter(file: str, game: Game, *, batch: bool = False) -> Path:
    """Never overwrites. Returns the file's path, with `.py` added to a bare name."""
    path = _bot_path(file)
    support = SUPPORT[game.name]
    source = (support.BATCH_STARTER if batch else support.STARTER).read_bytes()
    if not path.parent.exists():
        path.parent.mkdir(parents=True)
    try:
        with path.open("xb") as bot:
            bot.write(source)
    except FileExistsError:
        raise TournamentError(f"{path} exists already: choose another name") from None
    return path


def _bot_path(file: str) -> Path:
    try:
        path = units.path(file)
    except ValueError:
        path = Path()
    if path.is_dir() or file.endswith(("/", "\\")):
        raise UsageError(f"give the bot's file a name, such as {path / 'my_bot.py'}")
    if path.suffix.lower() not in ("", ".py"):
        raise UsageError(f"a bot is a .py file: try {path.with_suffix('.py')}")
    return path if path.suffix else path.with_suffix(".py")
