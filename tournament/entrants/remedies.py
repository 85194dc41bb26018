"""Adds to a fault's summary the cause and the remedy, where it is one that beginners often meet.

A bot's process may be anywhere, so this goes by the fault's text and the runner's copy of the bot.
"""

import ast
import functools
import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from bscore.tournament.entrants.futile import MAIN_GUARD, NO_INPUT, futile_code
from bscore.tournament.entrants.syntax import parse
from bscore.tournament.model.bots import FOLDER_MAIN, Entrant

_EXITS = "this ends the program, as sys.exit(), unittest.main() and argparse do"
_BACKSLASH = "a backslash in a string starts an escape, and separates folders only on Windows"
_ELSEWHERE = "a contest has only the bot's own files, so a path on your computer will not work"
_CASE = "upper and lower case differ in a contest"

_EXCEPTION = re.compile(r"(?:, line \d+|\.py): (\w+)(?:: (.*))?$", re.IGNORECASE)
_NO_MODULE = re.compile(r"(?:No module named|cannot import name) '([\w.]+)'(?: from '([\w.]+))?")
_NO_FILE = re.compile(
    r"FileNotFound|No ?such ?file|not found|n.t exist|not open|Errno (13|20|22)\b", re.IGNORECASE
)
#: The first part of a relative path, in quotes or out of them.
_TOPS = (r"""['"](?:\.[/\\]+)?([^'"/\\]+)""", r"""\s(?:\.[/\\]+)?([\w.-]*\w)""")
_QUOTED = re.compile(r"""(?<!\w)(?:'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*")""")
#: What a backslash and the start of a name turn into: `\t`, `\n` or the `\202` of `\2024.txt`.
_ESCAPED = re.compile(r"[\0-\x1f\x7f-\x9f]")
_ESCAPES = dict(zip("\a\b\f\n\r\t\v", "abfnrtv", strict=True))
#: For the errors that name no path, by their words: a backslash in the line that can cause each.
_BROKEN_STRINGS = {
    "'unicodeescape' codec": r"\\[UuNx]",
    "unterminated string": r"""\w\\['"]""",
    "embedded null": r"\w\\0",
}
_DRIVE = r"\b[A-Za-z]:[/\\\0-\x1f]"
_PERSONAL = re.compile(
    rf"{_DRIVE}|\\\\|~|\$TMPDIR/(Desktop|Documents|Downloads)/"
    r"|/(home|Users|root|Volumes|mnt|media|content|kaggle)/"
)
#: A bot writes the text, and must not be able to keep the runner busy with it.
_LONGEST, _MOST_PARTS, _MOST_PATHS = 8192, 8, 8


class _Error(NamedTuple):
    kind: str
    #: Uncut, and with any line breaks that the summary lost.
    reason: str
    traceback: str


def with_remedy(bot: Entrant, message: str) -> str:
    """The remedy follows the summary, which has been cut to length by now."""
    summary, newline, rest = message.partition("\n")
    error = _error(message[:_LONGEST].replace(f"{bot.folder}{os.sep}", ""))
    remedies = [*_for_error(bot, error), *_for_neighbour(bot, error)] or [*_for_stdin(bot)]
    return f"{summary} ({'; '.join(remedies)}){newline}{rest}" if remedies else message


def _error(message: str) -> _Error:
    summary, _, traceback = message.partition("\n")
    if not (found := _EXCEPTION.search(summary)):
        return _Error("", "", traceback)
    whole = re.search(rf"^(?:\w+\.)*{found[1]}: (.*)", traceback, re.MULTILINE | re.DOTALL)
    return _Error(found[1], whole[1] if whole else found[2] or "", traceback)


def _for_error(bot: Entrant, error: _Error) -> Iterator[str]:
    kind, reason, traceback = error
    if kind == "SystemExit" and ", in <module>\n" in traceback:
        yield f"{_EXITS}, while the bot is being imported: put a script's code in {MAIN_GUARD}"
    elif kind == "SystemExit":
        yield f"{_EXITS}, but a bot must play on: use return, and keep argparse out of its hooks"
    elif kind == "EOFError" and ("reading a line" in reason or "getpass" in traceback):
        yield NO_INPUT
    elif any(why in reason and re.search(at, traceback) for why, at in _BROKEN_STRINGS.items()):
        yield f"{_BACKSLASH}: write / in a path"
        if re.search(_DRIVE, traceback):
            yield f"{_ELSEWHERE}: {_bring_it(bot)}"
    elif module := _NO_MODULE.search(reason):
        yield from _for_module(bot, ".".join(filter(None, (module[2], module[1]))).split("."))
    elif _NO_FILE.search(f"{kind}: {reason}"):
        remedies = (_for_path(bot, path) for path in _paths(error)[:_MOST_PATHS])
        yield from [*filter(None, remedies)][:1]


def _for_module(bot: Entrant, parts: list[str]) -> Iterator[str]:
    if parts[1:] and parts[0] in (Path(bot.main).stem, "bscore_entrant"):  # A relative import.
        parts = parts[1:]
    for wanted in ([*parts[:-1], f"{parts[-1]}.py"], parts):
        if (own := _own_path(bot, wanted)) and own[-len(wanted) :] != wanted:
            yield f"{_CASE}: spell the import as in {'/'.join(own)!r}"
            return


def _paths(error: _Error) -> list[str]:
    """Whatever in an error's words may be the path that it is about."""
    is_about_files = error.kind == "FileNotFoundError" or "[Errno " in error.reason
    if is_about_files and error.reason.endswith(" not found."):  # NumPy's way.
        return [error.reason.removesuffix(" not found.")]
    quoted = [*filter(None, map(_unquoted, _QUOTED.findall(error.reason)))]
    if quoted and is_about_files:
        return quoted
    words = (word.rstrip(".,:") for word in quoted or error.reason.split())
    return [word for word in words if re.search(r"\w\.\w+$", word)]


def _unquoted(literal: str) -> str:
    match parse(literal.encode(errors="replace")):
        case ast.Module(body=[ast.Expr(value=ast.Constant(value=str(text)))]):
            return text
    return ""


def _for_path(bot: Entrant, path: str) -> str | None:
    path = path.rstrip()  # A line break at its end came from a file, and not from a backslash.
    meant = _ESCAPED.sub(lambda char: f"/{_ESCAPES.get(char[0], f'{ord(char[0]):o}')}", path)
    parts = [part for part in re.split(r"[/\\]", meant) if part not in ("", ".")][-_MOST_PARTS:]
    tails = (_own_path(bot, parts[start:]) for start in range(len(parts)))
    own = next(filter(None, tails), [])
    write = f"write {'/'.join(own)!r}" if own else ""
    is_miscased = any(a != b and a.lower() == b.lower() for a in parts for b in own)
    # The bot's own copy lies among the temporary files, which may be in a home folder.
    if _PERSONAL.match(path) and not path.startswith(tempfile.gettempdir() + os.sep):
        return f"{_ELSEWHERE}: {write or _bring_it(bot)}"
    if meant != path or ("\\" in path and os.sep != "\\"):
        return f"{_BACKSLASH}: {write or 'write / in a path'}"
    if is_miscased:
        return f"{_CASE}: {write}"
    if own and path.startswith("/") and own == parts[-len(own) :]:
        return f"{_ELSEWHERE}: {write}"
    # A file that is to be written is not there, but its folder must be.
    folder = [] if own or not parts[1:] else _own_path(bot, parts[:-1])
    if folder and folder[1 - len(parts) :] != parts[:-1]:
        return f"{_CASE}: the folder is {'/'.join(folder)!r}"
    return None


def _bring_it(bot: Entrant) -> str:
    if bot.is_single:
        where = f"in a folder, with {bot.main} as its {FOLDER_MAIN},"
    else:
        where = f"beside {FOLDER_MAIN},"
    return f"put the file {where} and open it by its name alone"


def _own_path(bot: Entrant, parts: Sequence[str]) -> list[str]:
    """The way from the bot's working folder to what ends with these names, in whichever case."""
    known = _endings((bot.folder / bot.main).parent)
    return known.get("/".join(parts)) or known.get("/".join(parts).lower(), [])


@functools.lru_cache(maxsize=16)  # A copy is named by its contents, so it never changes.
def _endings(home: Path) -> dict[str, list[str]]:
    paths = [list(path.relative_to(home).parts) for path in home.rglob("*")]
    known: dict[str, list[str]] = {}
    for parts in sorted(paths, key=lambda parts: (len(parts), parts)):
        for start in range(len(parts))[-_MOST_PARTS:]:
            ending = "/".join(parts[start:])
            known.setdefault(ending, parts)
            known.setdefault(ending.lower(), parts)
    return known


def _for_neighbour(bot: Entrant, error: _Error) -> Iterator[str]:
    if not (bot.is_single and bot.origin):
        return
    for wanted in _wanted(error):
        name = _name_in(bot.origin, wanted)
        if name and not (bot.folder / name).exists():
            yield (
                f"{name} lies beside {bot.main}, but a single file gets no neighbours: put both "
                f"in a folder, with {bot.main} as its {FOLDER_MAIN}, or name {name} with --shared"
            )
            if name != wanted:
                yield f"{_CASE}, so spell it as in {name!r}"
            return


def _wanted(error: _Error) -> list[str]:
    text = " ".join(f"{error.kind}: {error.reason}".splitlines())
    modules = (name.partition(".")[0] for name, _ in _NO_MODULE.findall(text))
    names = [name for module in modules for name in (f"{module}.py", module)]
    if _NO_FILE.search(text):
        names += (name for pattern in _TOPS for name in re.findall(pattern, text))
    return names[: 4 * _MOST_PATHS]


def _name_in(folder: Path, wanted: str) -> str | None:
    try:
        names = [name for name in os.listdir(folder) if name.lower() == wanted.lower()]  # noqa: PTH208
    except OSError:
        return None
    return wanted if wanted in names else min(names, default=None)


def _for_stdin(bot: Entrant) -> Iterator[str]:
    """Reading it raises nothing, so the fault may be of any kind, and somewhere else."""
    if place := _reader_of_stdin(bot.folder, bot.main):
        yield f"{place} reads sys.stdin, but {NO_INPUT}"


@functools.lru_cache(maxsize=4096)
def _reader_of_stdin(folder: Path, main: str) -> str | None:
    return next((place for place, advice in futile_code(folder, main) if advice == NO_INPUT), None)
