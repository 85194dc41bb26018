"""A bot's code without its names, numbers, comments and layout."""

import ast
import hashlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath

from bscore.tournament.entrants.files import File
from bscore.tournament.entrants.source import LONGEST_PARSED, parse
from bscore.tournament.model.hooks import HOOKS

#: The names that bscore itself looks for.
_FIXED = {*HOOKS, "Bot", "GAME", "__init__"}
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class Code:
    """Its main file and the modules of its own that it imports. Nothing else can hide a copy."""

    def __init__(self, main: str, files: Iterable[File]) -> None:
        home = PurePosixPath(main).parent
        modules: dict[str, list[File]] = {}
        for file in files:
            if (path := PurePosixPath(file.name)).suffix.lower() == ".py" and home in path.parents:
                modules.setdefault(
                    path.relative_to(home).parts[0].removesuffix(path.suffix), []
                ).append(file)
        #: The names of those modules.
        self._own: set[str] = set()
        self._trees: list[ast.Module] = []
        #: The hashes of the files that are too long to parse, or cannot be parsed.
        self._unread: list[str] = []
        waiting, room = modules.pop(PurePosixPath(main).stem, []), 2 * LONGEST_PARSED
        while waiting:
            source = (file := waiting.pop()).read()
            if file.name != main:
                self._own.update(PurePosixPath(file.name).relative_to(home).with_suffix("").parts)
            if len(source) > min(room, LONGEST_PARSED) or (tree := parse(source)) is None:
                self._unread.append(hashlib.blake2b(source).hexdigest())
                continue
            room -= len(source)
            self._trees.append(tree)
            for name in _imported(tree) if modules else ():
                waiting += modules.pop(name, [])

    def size(self) -> tuple[int, ...]:
        """Equal for the same code, and much quicker to work out than its `skeleton`."""
        return tuple(sorted(len(_statements(tree.body)) for tree in self._trees))

    def skeleton(self) -> object:
        nodes = [node for tree in self._trees for node in ast.walk(tree)]
        try:
            words = _Words(nodes, self._own)
            return *sorted(map(words.spelt, self._trees)), *sorted(self._unread)
        except RecursionError:
            return self  # Like no other.


class _Words:
    """Spells out code, with a blank for each name that its author chose."""

    def __init__(self, nodes: list[ast.AST], modules: set[str]) -> None:
        #: The attributes that are the author's wherever they stand, and all of the author's names.
        self._defined = {node.name for node in nodes if isinstance(node, _DEFINITIONS)} - _FIXED
        self._names = self._defined | modules
        #: Whatever is an attribute of these is the author's too.
        self._holders = {"self", *modules}
        aliases: dict[str, str] = {}
        for node in nodes:
            match node:
                case (
                    ast.Name(id=name, ctx=ast.Store())
                    | ast.arg(arg=name)
                    | ast.ExceptHandler(name=str(name))
                ):
                    self._names.add(name)
                case ast.alias(name=name, asname=str(alias)):
                    aliases[alias] = name
                case ast.ClassDef(body=body):
                    methods = (each.args.args for each in body if isinstance(each, ast.FunctionDef))
                    self._holders.update(arg.arg for args in methods for arg in args[:1])
        self._names -= _FIXED
        self._aliases: Mapping[str, str] = aliases

    def spelt(self, node: object) -> str:
        match node:
            case ast.Name(id=name):
                return self._word(self._aliases.get(name, name))
            case ast.Constant(value=value):
                return "0" if type(value) in (int, float, complex) else repr(value)
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant()):
                return "0"
            case ast.Attribute(value=value, attr=name):
                holder = (
                    self._aliases.get(value.id, value.id) if isinstance(value, ast.Name) else ""
                )
                is_own = name in self._defined or (holder in self._holders and name not in _FIXED)
                return f"{self.spelt(value)}.{'_' if is_own else name}"
            case ast.alias(name=name):
                return self._word(name)
            case ast.AST():
                parts = (self._field(node, *field) for field in ast.iter_fields(node))
                return f"{type(node).__name__}({','.join(parts)})"
            case list():
                return f"[{','.join(map(self.spelt, node))}]"
        return self._word(node) if isinstance(node, str) else repr(node)

    def _field(self, node: ast.AST, name: str, value: object) -> str:
        if name != "body" or not isinstance(value, list):
            return self.spelt(value)
        lines = list(map(self.spelt, _statements(value)))
        # The order of definitions is layout too.
        return ";".join(sorted(lines) if isinstance(node, ast.Module | ast.ClassDef) else lines)

    def _word(self, name: str) -> str:
        return ".".join("_" if part in self._names else part for part in name.split("."))


def _statements(body: list[ast.stmt]) -> list[ast.stmt]:
    """Without docstrings, and other text that stands as a comment."""
    return [s for s in body if not (isinstance(s, ast.Expr) and isinstance(s.value, ast.Constant))]


def _imported(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.alias(name=name) | ast.ImportFrom(module=str(name)):
                yield name.partition(".")[0]
