"""What can be told about a Python file without running it."""

import ast
import functools
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

#: A longer file is not parsed, which could take gigabytes outside any bot's limits.
LONGEST_PARSED = 2 * 1024**2

_ENTRY_POINTS = {"act", "act_batch", "Bot"}
_ENTRY_POINT_IN_TEXT = re.compile(rb"\bdef +act(_batch)?\b|\bclass +Bot\b|^act(_batch)? *=", re.M)


@dataclass(frozen=True)
class Outline:
    #: Whether it has `act`, `act_batch` or `Bot` at the top level.
    has_entry_point: bool
    #: Whether it makes one of those itself, and does not just import it.
    defines_entry_point: bool
    #: The top-level modules that it imports.
    imports: frozenset[str]
    #: The modules that it imports everything from.
    star_imports: frozenset[str]


def is_python(path: Path) -> bool:
    return path.suffix.lower() == ".py" and path.is_file()


def syntax_tree(path: Path) -> ast.Module | None:
    """None for a file that cannot be read or parsed."""
    try:
        return None if path.stat().st_size > LONGEST_PARSED else _parse(path.read_bytes())
    except OSError:
        return None


def outline(path: Path) -> Outline | None:
    """None for a file that cannot be read or parsed."""
    try:
        status = path.stat()
    except OSError:
        return None
    return _cached_outline(path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def outline_of(source: bytes) -> Outline | None:
    """None for source that cannot be parsed."""
    return None if len(source) > LONGEST_PARSED else _outline(_parse(source))


def may_be_bot(path: Path) -> bool:
    """Whether a file would be an entry if it were in a folder of bots. A broken file may be."""
    if not is_python(path) or path.name.startswith(("_", ".")):
        return False
    return has_entry_point(path) or (not outline(path) and path.stat().st_size <= LONGEST_PARSED)


def has_entry_point(path: Path) -> bool:
    """Whether a Python file has `act` or `Bot`. The text tells for one that cannot be parsed."""
    if found := outline(path):
        borrowed = (outline(path.parent / f"{module}.py") for module in found.star_imports)
        return any(part and part.has_entry_point for part in (found, *borrowed))
    try:
        with path.open("rb") as source:
            return any(map(spells_entry_point, iter(lambda: source.read(LONGEST_PARSED), b"")))
    except OSError:
        return True


def spells_entry_point(content: bytes) -> bool:
    """Whether text of any kind has a bot's code in it."""
    return _ENTRY_POINT_IN_TEXT.search(content) is not None


def _parse(source: bytes) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


@functools.lru_cache(maxsize=4096)
def _cached_outline(path: Path, *_version: int) -> Outline | None:
    return _outline(syntax_tree(path))


def _outline(tree: ast.Module | None) -> Outline | None:
    if tree is None:
        return None
    try:
        entry_points = [node for name, node in _bindings(tree) if name in _ENTRY_POINTS]
    except RecursionError:
        return None
    imports, stars = set[str](), set[str]()
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=aliases) | ast.ImportFrom(module=None, names=aliases):
                imports.update(alias.name.partition(".")[0] for alias in aliases)
            case ast.ImportFrom(module=str(module), names=aliases):
                imports.add(module.partition(".")[0])
                stars.update(module for alias in aliases if alias.name == "*")
    return Outline(
        has_entry_point=bool(entry_points),
        defines_entry_point=any(not isinstance(node, ast.alias) for node in entry_points),
        imports=frozenset(imports),
        star_imports=frozenset(stars),
    )


def _bindings(node: ast.AST) -> Iterator[tuple[str, ast.AST]]:
    """The names that a module or a class gives values to. A class that cannot play is left out."""
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.comprehension():
                pass
            case ast.ClassDef(bases=[]) if _ENTRY_POINTS.isdisjoint(dict(_bindings(child))):
                pass
            case (
                ast.FunctionDef(name=name)
                | ast.AsyncFunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.Name(id=name, ctx=ast.Store())
            ):
                yield name, child
            case ast.alias():
                yield child.asname or child.name, child
            case _:
                yield from _bindings(child)
