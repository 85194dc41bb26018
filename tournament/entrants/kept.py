"""The copies that a run keeps of its bots, and entering a bot again from one."""

import shutil
from dataclasses import replace
from pathlib import Path

from bscore.tournament.entrants.discovery import EARLIER_HOUSE_BOTS, is_house_bot
from bscore.tournament.entrants.files import Refused, digest_of, list_folder, read_files
from bscore.tournament.entrants.single import name_of
from bscore.tournament.entrants.source import is_python, may_be_bot
from bscore.tournament.model.bots import FOLDER_MAIN, Submission
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.parameters import read_parameters, splits


def keep_copy(copy: Path, shelf: Path) -> None:
    """Move a copy to a run's shelf. Wherever this is cut short, no sound copy is harmed."""
    if not _sound_files(place := shelf / copy.name):
        draft = shelf / ".draft"
        for old in (draft, place):
            shutil.rmtree(old, ignore_errors=True)
        shutil.move(copy, draft)
        draft.rename(place)


def kept_bot(name: str, copy: Path) -> Submission:
    """The bot that played under this name, from its folder `entrants/DIGEST` in a run."""
    if not (files := _sound_files(copy)):
        raise TournamentError(f"the run's copy of {name}, {copy}, is missing or has been changed")
    path = _own_path(name, [copy / top for top in sorted({file.split("/")[0] for file in files})])
    # A colon in the file's own name starts no parameters.
    written = (text for bot, text in splits(name) if not name_of(path).startswith(f"{bot}:"))
    parameters = next(map(read_parameters, written), ())
    mains = (file.partition("/")[2] for file in files if file.endswith(f"/{FOLDER_MAIN}"))
    inner = min(mains, key=lambda main: main.count("/"), default=FOLDER_MAIN)
    return Submission(name, path, parameters, inner, kept=True)


def kept_house_bot(bot: Submission, copy: Path) -> Submission | None:
    """The run's copy of a house bot, if a later version of bscore has changed that bot."""
    is_earlier = is_house_bot(bot) and copy.name in EARLIER_HOUSE_BOTS and _sound_files(copy)
    return kept_bot(bot.name, copy) if is_earlier else None


def kept_single_file(bot: Submission, copy: Path) -> Submission | None:
    """The run's copy of a single file and its neighbours, if none of them has changed since."""
    if bot.archive or not bot.path.is_file() or len(files := _sound_files(copy)) < 2:
        return None
    originals = {bot.path.parent / name: content for name, content in files.items()}
    try:
        is_changed = any(
            path.is_file() and path.read_bytes() != was for path, was in originals.items()
        )
    except OSError:
        return None
    if is_changed or bot.path not in originals:
        return None
    return replace(bot, path=copy / bot.path.name, kept=True)


def _sound_files(copy: Path) -> dict[str, bytes]:
    """Nothing, if the copy is missing or has been changed."""
    try:
        files = read_files(list_folder(copy))
    except (OSError, Refused):
        return {}
    return files if digest_of(files) == copy.name else {}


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
