"""Enters a bot again from the copy that a run keeps of it."""

from pathlib import Path

from bscore.tournament.entrants.files import Refused, digest_of, list_folder, read_files
from bscore.tournament.entrants.single import name_of
from bscore.tournament.entrants.source import is_python, may_be_bot
from bscore.tournament.model.bots import FOLDER_MAIN, Submission
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.parameters import read_parameters, splits


def kept_bot(name: str, copy: Path) -> Submission:
    """The bot that played under this name, from its folder `entrants/DIGEST` in a run."""
    try:
        files = read_files(list_folder(copy))
    except (OSError, Refused):
        files = {}
    if digest_of(files) != copy.name:
        raise TournamentError(f"the run's copy of {name}, {copy}, is missing or has been changed")
    path = _own_path(name, [copy / top for top in sorted({file.split("/")[0] for file in files})])
    # A colon in the file's own name starts no parameters.
    written = (text for bot, text in splits(name) if not name_of(path).startswith(f"{bot}:"))
    parameters = next(map(read_parameters, written), ())
    mains = (file.partition("/")[2] for file in files if file.endswith(f"/{FOLDER_MAIN}"))
    inner = min(mains, key=lambda main: main.count("/"), default=FOLDER_MAIN)
    return Submission(name, path, parameters, inner, kept=True)


def _own_path(name: str, tops: list[Path]) -> Path:
    """The bot's own file or folder, among the files that were shared with it."""
    if len(tops) == 1:
        return tops[0]
    modules = list(filter(is_python, tops))
    for own in (name, *(bot for bot, _ in splits(name))):
        if named := [path for path in modules if name_of(path) == own]:
            return named[0]
    # `compare` and `play` give namesakes other names, which hold their own.
    return max(modules, key=lambda path: (may_be_bot(path), name_of(path) in name))
