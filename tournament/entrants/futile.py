"""Finds code that raises nothing and can do nothing in a contest, in a bot and its helpers.

Only code that a contest could run counts: a function does once code that counts has named it.
"""

import ast
import os
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bscore.tournament.entrants.files import list_folder
from bscore.tournament.entrants.syntax import ParseBudget, parse, searchable
from bscore.tournament.model.hooks import HOOKS

MAIN_GUARD = 'an `if __name__ == "__main__":` block'
NO_INPUT = (
    "a bot has no keyboard or standard input: take what it needs from the view, and put code for "
    f"trying it out in {MAIN_GUARD}"
)
_NO_EXIT = (
    "exit handlers never run in a contest: do that work in a hook, such as observe, and print "
    "what you want to keep"
)
_STDIN = re.compile(r"sys\.(stdin|__stdin__)(\.buffer)?(?P<read>\.read\w*)?")


class Futile(NamedTuple):
    place: str
    advice: str


def futile_code(folder: Path, main: str) -> list[Futile]:
    """The first place that reads standard input, and the first that registers an exit handler."""
    found: dict[str, Futile] = {}
    for path, nodes in _Reach(folder, main).nodes.items():
        for line, advice in sorted(_futile_lines(nodes)):
            place = f"{path.relative_to(folder).as_posix()}, line {line}"
            found.setdefault(advice, Futile(place, advice))
    return list(found.values())


def _futile_lines(nodes: list[ast.AST]) -> Iterator[tuple[int, str]]:
    imported: dict[str, str] = {}
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            imported |= {alias.asname or alias.name: module + alias.name for alias in node.names}

    def dotted(node: ast.AST) -> str:
        attributes = ""
        while isinstance(node, ast.Attribute):
            attributes, node = f".{node.attr}{attributes}", node.value
        return imported.get(node.id, "") + attributes if isinstance(node, ast.Name) else ""

    for node in nodes:
        match node:
            case ast.Name() | ast.Attribute():
                stdin = _STDIN.fullmatch(name := dotted(node))
                if name == "atexit.register":
                    yield node.lineno, _NO_EXIT
                elif name == "fileinput.input" or (stdin and stdin["read"]):
                    yield node.lineno, NO_INPUT
            case ast.For(iter=read) | ast.comprehension(iter=read) | ast.Call(args=[read, *_]):
                if _STDIN.fullmatch(dotted(read)):
                    yield read.lineno, NO_INPUT


class _Reach:
    """The syntax that a contest could run, by file. Installed packages are not followed."""

    def __init__(self, folder: Path, main: str) -> None:
        self.nodes: dict[Path, list[ast.AST]] = {}
        self._home, self._budget = (folder / main).parent, ParseBudget()
        self._helpers = _helpers(self._home) if "/" in main else None
        self._named = {"Bot", *HOOKS}
        self._unnamed: defaultdict[str, list[tuple[Path, ast.AST]]] = defaultdict(list)
        self._waiting: list[tuple[Path, ast.AST]] = []
        self._open(folder / main)
        while self._waiting:
            self._visit(*self._waiting.pop())

    def _open(self, path: Path) -> None:
        if path not in self.nodes:
            self.nodes[path] = []
            source = searchable(path) if os.path.isfile(path) else None  # noqa: PTH113
            if source and self._budget.spend_on(source) and (tree := parse(source)):
                self._waiting.append((path, tree))

    def _visit(self, path: Path, node: ast.AST) -> None:
        children: list[ast.AST] = list(ast.iter_child_nodes(node))
        match node:
            case ast.If(test=test) if _is_main_guard(test):
                children = list(node.orelse)
            case ast.FunctionDef(name=name, decorator_list=[]) | ast.ClassDef(name=name) if (
                name not in self._named and not name.startswith("__")
            ):
                self._unnamed[name].append((path, node))
                return
            case ast.Name(id=name) | ast.Attribute(attr=name):
                self._name(name)
            case ast.alias(name=name, asname=str()):
                self._name(name)
            case ast.Import(names=aliases) | ast.ImportFrom(module=None, names=aliases):
                for alias in aliases:
                    self._import(alias.name)
            case ast.ImportFrom(module=str(module)):
                self._import(module)
        self.nodes[path].append(node)
        self._waiting += ((path, child) for child in children)

    def _name(self, name: str) -> None:
        self._named.add(name)
        self._waiting += self._unnamed.pop(name, ())

    def _import(self, module: str) -> None:
        """A package counts as a whole."""
        top = module.partition(".")[0]
        if self._helpers is not None:
            paths = self._helpers.pop(top, [])
        elif top in sys.stdlib_module_names:  # A single file's neighbours never shadow one.
            paths = []
        else:
            paths = _neighbours(self._home / top)
        for path in paths:
            self._open(path)


def _is_main_guard(test: ast.expr) -> bool:
    match test:
        case ast.BoolOp(op=ast.And(), values=values):
            return any(map(_is_main_guard, values))
        case ast.Compare(left=left, ops=[ast.Eq()], comparators=[right]):
            names = {getattr(side, "id", getattr(side, "value", None)) for side in (left, right)}
            return names == {"__name__", "__main__"}
    return False


def _helpers(home: Path) -> dict[str, list[Path]]:
    """By each name that may import them, since a bot can put any of its folders on the path."""
    found = defaultdict(list)
    for name in _python_files(home):
        for part in name.removesuffix(".py").split("/"):
            found[part].append(home / name)
    return found


def _neighbours(module: Path) -> list[Path]:
    """What a single file gets by this name, if that is shared."""
    return [module.with_suffix(".py"), *(module / name for name in _python_files(module))]


def _python_files(folder: Path) -> list[str]:
    try:
        return [
            file.name for file in list_folder(folder) if file.name.endswith(".py") and file.size
        ]
    except (OSError, RecursionError):
        return []
