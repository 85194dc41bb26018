"""Which game a bot says that it plays, read without running it."""

import ast
from collections.abc import Iterable
from pathlib import Path

from bscore.tournament.entrants.discovery import HOUSE_PREFIX, discover
from bscore.tournament.entrants.entrant import Submission
from bscore.tournament.entrants.source import may_be_bot, syntax_tree
from bscore.tournament.errors import UsageError
from bscore.tournament.games import DEFAULT_GAME, GAMES, Game


def common_game(paths: Iterable[Path]) -> Game:
    """The game that all these bots play, or else the default."""
    fitting = list(GAMES.values())
    for path in paths:
        fitting = [game for game in fitting if _may_play(path, game)]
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
        bots = discover([path], game)
    except UsageError:
        return not str(path).startswith(HOUSE_PREFIX)
    return all(declared_game(bot) in (None, game.name) for bot in bots)
