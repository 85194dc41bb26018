"""What can be told about a Python file without running it."""

import ast
import functools
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bscore.tournament.settings.saved_text import decode

#: A longer file is not parsed, which could take gigabytes outside any bot's limits.
LONGEST_PARSED = 2 * 1024**2

_ENTRY_POINTS = {"act", "act_batch", "Bot"}
_LISTINGS = {"listdir", "scandir", "iterdir", "walk", "import_module", "__import__"}


@dataclass(frozen=True)
class Outline:
    #: Whether it defines `act` or `Bot` at the top level.
    has_entry_point: bool
    #: The modules that it imports everything from.
    star_imports: frozenset[str]
    #: The modules that it imports, and the strings in its code.
    mentions: frozenset[str]
    #: Whether it may reach files without naming them.
    lists_files: bool


def is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py" and path.is_file()


def syntax_tree(path: Path) -> ast.Module | None:
    """None for a file that cannot be read or parsed."""
    try:
        if path.stat().st_size > LONGEST_PARSED:
            return None
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(decode(path.read_bytes()))
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def outline(path: Path) -> Outline | None:
    """None for a file that cannot be read or parsed."""
    try:
        status = path.stat()
        return _outline(path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    except (OSError, RecursionError, MemoryError):
        return None


def may_be_bot(path: Path) -> bool:
    """Whether a file may be someone's entry, and so is private. A broken file may be."""
    if not is_python(path) or path.name.startswith(("_", ".")):
        return False
    found = outline(path)
    if found is None:
        return path.stat().st_size <= LONGEST_PARSED or _names_entry_point(path)
    borrowed = (outline(path.with_name(f"{module}.py")) for module in found.star_imports)
    return any(part and part.has_entry_point for part in (found, *borrowed))


def _names_entry_point(path: Path) -> bool:
    with path.open("rb") as lines:
        return any(line.startswith((b"def act", b"act ", b"class Bot")) for line in lines)


@functools.lru_cache(maxsize=4096)
def _outline(path: Path, *_version: int) -> Outline | None:
    if (tree := syntax_tree(path)) is None:
        return None
    nodes = list(ast.walk(tree))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    mentions, stars, names = set[str](), set[str](), set[str]()
    for node in nodes:
        match node:
            case ast.Constant(value=str(text)) if node not in docstrings:
                mentions.add(text)
            case ast.Import(names=aliases):
                mentions.update(alias.name.partition(".")[0] for alias in aliases)
            case ast.ImportFrom(module=str(module), names=aliases):
                mentions.add(module.partition(".")[0])
                stars.update(module for alias in aliases if alias.name == "*")
            case ast.Attribute(attr=name) | ast.Name(id=name):
                names.add(name)
    return Outline(
        has_entry_point=not _ENTRY_POINTS.isdisjoint(_top_level_names(tree)),
        star_imports=frozenset(stars),
        mentions=frozenset(mentions),
        lists_files=not _LISTINGS.isdisjoint(names),
    )


def _top_level_names(node: ast.AST) -> Iterator[str]:
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.comprehension():
                pass
            case ast.ClassDef(bases=[]) if _ENTRY_POINTS.isdisjoint(_top_level_names(child)):
                pass
            case (
                ast.FunctionDef(name=name)
                | ast.AsyncFunctionDef(name=name)
                | ast.ClassDef(name=name)
            ):
                yield name
            case ast.Name(id=name, ctx=ast.Store()):
                yield name
            case ast.alias():
                yield child.asname or child.name
            case _:
                yield from _top_level_names(child)
