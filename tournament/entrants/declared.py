"""Which game a bot says that it plays, read without running it."""

import ast
from collections.abc import Container, Iterable
from pathlib import Path

from bscore.tournament.entrants.discovery import discover
from bscore.tournament.entrants.source import may_be_bot, syntax_tree
from bscore.tournament.model.bots import Submission
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import DEFAULT_GAME, GAMES, Game


def common_game(paths: Iterable[Path], settings: Container[str] = ()) -> Game:
    """The game that all these bots play, or else the default.

    Where they leave it open, as a broken file does, the names of the given settings may tell.
    """
    fitting = list(GAMES.values())
    for path in paths:
        # A path that suits no game is for someone else to refuse.
        if suited := [game for game in GAMES.values() if _may_play(path, game)]:
            fitting = [game for game in fitting if game in suited]
    if len(fitting) > 1:
        fitting = [game for game in fitting if any(name in settings for name in game.options)]
    return fitting[0] if len(fitting) == 1 else DEFAULT_GAME


def declared_game(bot: Submission) -> str | None:
    """The name that it gives `GAME`, or the default game's. None if only running it would tell."""
    tree = syntax_tree(bot.main)
    if tree is None:
        return None
    for node in ast.walk(tree):
        match node:
            case (
                ast.Assign(targets=[ast.Name(id="GAME")], value=value)
                | ast.AnnAssign(target=ast.Name(id="GAME"), value=value)
            ):
                return str(value.value).lower() if isinstance(value, ast.Constant) else None
    return DEFAULT_GAME.name if may_be_bot(bot.main) else None


def _may_play(path: Path, game: Game) -> bool:
    try:
        bots = discover([path], game).bots
    except UsageError:
        return False
    return all(declared_game(bot) in (None, game.name) for bot in bots)
