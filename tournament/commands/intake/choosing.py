"""Which of an owner's files is the bot."""

from collections.abc import Callable, Sequence
from pathlib import PurePosixPath

from bscore.tournament.commands.intake.unpacking import Unpacked
from bscore.tournament.entrants.files import Refused
from bscore.tournament.entrants.source import Outline, outline_of, spells_entry_point
from bscore.tournament.entrants.suspects import Form, could_be_entry, form_of, is_test
from bscore.tournament.model.bots import FOLDER_MAIN
from bscore.tournament.output.text import listed

_SIDE_FOLDERS = {"old", "backup", "backups", "archive", "example", "examples"}
_MOST_NAMED = 4


def choose_main(unpacked: Unpacked) -> tuple[str, list[str]]:
    """The file to load, and the other files that are bots in their own right."""
    code = {
        name: outline_of(content)
        for name, content in unpacked.contents.items()
        if form_of(name) is Form.MODULE
    }
    bots = [name for name, found in code.items() if _plays(name, found, unpacked.contents[name])]
    if not bots:
        bots = _last_resorts(unpacked, code)
    bots = _preferring(bots, lambda name: not is_test(name))
    bots = standalone = _standalone(bots, code)
    bots = _preferring(bots, lambda name: _SIDE_FOLDERS.isdisjoint(name.lower().split("/")))
    newest = max(unpacked.orders[name] for name in bots)
    bots = [name for name in bots if unpacked.orders[name] == newest]
    if named := list(filter(_has_the_name, bots)):
        depth = min(name.count("/") for name in named)
        bots = [name for name in named if name.count("/") == depth]
    if len(bots) > 1:
        question = "the two" if len(bots) == 2 else "them"
        raise Refused(
            f"{some(bots)} are bots: which of {question}? Keep one, or name it {FOLDER_MAIN}"
        )
    return bots[0], [name for name in standalone if name != bots[0]]


def some(names: Sequence[str]) -> str:
    rest = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{rest:,} more"] if rest > 1 else names)


def _plays(name: str, found: Outline | None, content: bytes) -> bool:
    if found is None:
        return _has_the_name(name) or spells_entry_point(content)
    return found.has_entry_point or (_has_the_name(name) and bool(found.star_imports))


def _last_resorts(unpacked: Unpacked, code: dict[str, Outline | None]) -> list[str]:
    """Python under another suffix, or else a file about which `check` can say more."""
    files = list(map(unpacked.file, unpacked.contents))
    texts = (file for file in files if form_of(file.name) in (Form.DATA, Form.RENAMED))
    if bots := [file.name for file in texts if could_be_entry(file) and outline_of(file.read())]:
        return bots
    for file in files:
        if form_of(file.name) is Form.NOTEBOOK:
            raise Refused(f"{file.name} is a notebook: export it as a .py file")
        if form_of(file.name) is Form.ARCHIVE and could_be_entry(file):
            raise Refused(f"{file.name} is not a plain zip: unpack it, or make a zip of it")
    if bots := [name for name, found in code.items() if found is None or _has_the_name(name)]:
        return bots
    if code:
        raise Refused(f"no bot: there is no act(view) or class Bot in {some(list(code))}")
    if files:
        raise Refused(f"no bot: there is no Python, only {some(list(unpacked.contents))}")
    raise Refused("no bot: it is empty, cannot be read, or is a virtual environment")


def _standalone(bots: list[str], code: dict[str, Outline | None]) -> list[str]:
    """Leaves out the scripts that only use a bot, and the helpers that a bot builds on."""
    outlines = {name: found for name in bots if (found := code.get(name))}
    scripts = {name for name, found in outlines.items() if not found.defines_entry_point}
    scripts = {name for name in scripts if PurePosixPath(name).stem.lower() != "main"}
    if any(map(_has_the_name, bots)):
        scripts |= {name for name, found in outlines.items() if "bot" in found.imports}
    bots = _preferring(bots, lambda name: _has_the_name(name) or name not in scripts)
    importers = [found for name in bots if (found := outlines.get(name))]
    imported = {module for found in importers for module in found.imports}

    def is_helper(name: str) -> bool:
        path = PurePosixPath(name)
        # A bot in `random.py` may import the real module of that name.
        own = {path.stem} & outlines[name].imports if name in outlines else set()
        return not imported.isdisjoint({*path.parent.parts, path.stem} - own)

    return _preferring(bots, lambda name: _has_the_name(name) or not is_helper(name))


def _has_the_name(name: str) -> bool:
    return PurePosixPath(name).name.lower() == FOLDER_MAIN


def _preferring(names: list[str], is_better: Callable[[str], bool]) -> list[str]:
    return list(filter(is_better, names)) or names
