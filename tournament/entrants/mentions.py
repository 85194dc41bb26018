"""The files that a file may go on to open, as far as reading it can tell."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from bscore.tournament.entrants.source import LONGEST_PARSED, Outline, is_python, outline

_LISTERS = {"listdir", "scandir", "iterdir", "walk"}
_GLOBBERS = {"glob", "iglob", "rglob"}
_IMPORTERS = {"import_module", "__import__"}

_LONGEST_NAME = 255
_JOINTS = ("_", "-", ".")
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|%\d*[sdi]")
_WILDCARD = re.compile(r"[*?\[]")
_WORD = re.compile(r"[\w./-]+")
_IMPORT = re.compile(rb"^[ \t]*(?:import|from) +(\w+)", re.MULTILINE)
#: How each pickle protocol writes the module of a class.
_PICKLED_MODULE = re.compile(rb"(?:\x8c.|c)(?=([A-Za-z_]\w{0,254})[\n.\x94\x8c])", re.DOTALL)


@dataclass(frozen=True)
class Mentions:
    #: Whole names of files and folders, with or without their suffixes.
    names: frozenset[str] = frozenset()
    #: The modules that it imports, or that a pickle's classes come from.
    modules: frozenset[str] = frozenset()
    #: Shell patterns for the names that it puts together or searches for.
    patterns: frozenset[str] = frozenset()
    #: The words in a data file, which name modules to code that imports by name.
    words: frozenset[str] = frozenset()
    imports_by_name: bool = False


def mentions_of(file: Path) -> Mentions:
    try:
        if not is_python(file):
            with file.open("rb") as data:
                return _in_data(data.read(LONGEST_PARSED))
        if found := outline(file):
            return _in_code(found)
        if file.stat().st_size > LONGEST_PARSED:
            return Mentions(patterns=frozenset({"*"}))
        # A bot with a syntax error still has its helpers.
        return Mentions(modules=frozenset(map(bytes.decode, _IMPORT.findall(file.read_bytes()))))
    except OSError:
        return Mentions()


def _in_code(code: Outline) -> Mentions:
    parts = frozenset(_parts(code.strings))
    patterns = {pattern for part in parts for pattern in _patterns(part)}
    globs_all = code.names & _GLOBBERS and parts & {"*", "**", "*.*"}
    if globs_all or code.names & (_LISTERS | _IMPORTERS):
        patterns.add("*")
    return Mentions(
        parts | code.imports | frozenset(_parts(code.pieces)),
        code.imports,
        frozenset(patterns),
        imports_by_name=bool(code.names & _IMPORTERS),
    )


def _in_data(data: bytes) -> Mentions:
    text = data.decode("utf-8", "replace")
    if "\ufffd" in text or "\0" in text:
        # A compressed pickle hides the modules of its classes, hence the pattern.
        modules = frozenset(name.decode() for name in _PICKLED_MODULE.findall(data))
        return Mentions(modules=modules, patterns=frozenset({"*.py"}))
    words = {word.rstrip(".") for word in _WORD.findall(text)}
    paths = (word for word in words if "." in word[1:])
    return Mentions(frozenset(_parts(paths)), words=frozenset(words))


def _parts(paths: Iterable[str]) -> Iterator[str]:
    return (
        part for path in paths if len(path) < _LONGEST_NAME for part in re.split(r"[/\\]", path)
    )


def _patterns(part: str) -> Iterator[str]:
    """What a string stands for if it has gaps, or ends in the middle of a name."""
    pattern = _PLACEHOLDER.sub("*", part)
    may_go_on = part.endswith(_JOINTS) or (pattern != part and "." not in pattern)
    pattern = "*" * part.startswith(_JOINTS) + pattern + "*" * may_go_on
    if _WILDCARD.search(pattern) and _is_telling(pattern):
        yield pattern


def _is_telling(piece: str) -> bool:
    """Whether it says enough of a name to mean some files and not others."""
    return len(piece.replace("*", "")) > 2 and any(char.isalnum() for char in piece)
