"""Writes a bot to start from. Each game's starters are the modules of its name."""

from importlib.resources import files
from pathlib import Path

from bscore.tournament.model.errors import TournamentError, UsageError
from bscore.tournament.model.games import Game
from bscore.tournament.settings import units


def write_starter(file: str, game: Game, *, batch: bool = False) -> Path:
    """Never overwrites. Returns the file's path, with `.py` added to a bare name."""
    path = _bot_path(file)
    source = (files(__name__) / f"{game.name}{'_batch' if batch else ''}.py").read_bytes()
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
