"""A bot's code without its names, numbers, comments and layout."""

import ast
import hashlib
import re
from collections import defaultdict
from collections.abc import Hashable, Iterable
from pathlib import PurePosixPath

from bscore.tournament.entrants.files import File
from bscore.tournament.entrants.source import outline_of_tree
from bscore.tournament.entrants.syntax import LONGEST_PARSED, ParseBudget, parse
from bscore.tournament.model.hooks import HOOKS

#: The names that bscore itself looks for.
_FIXED = {*HOOKS, "Bot", "GAME", "__init__"}
_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
#: A comment, or text in quotes.
_PROSE = re.compile(
    rb"""#[^\n]*|('{3}|"{3}|'|")[^'"\\]*+(?:(?:\\.|(?!\1)['"])[^'"\\]*+)*+\1""", re.S
)
#: What no change of names or of layout adds or takes away.
_KEYWORDS = b"def class return if else for while and or not is import < > = [".split()
_WORD = re.compile(rb"\w+|[<>=[]")
_NUMBER = re.compile(rb"\b\d[\d.]*")


class Code:
    """A bot's main file and the modules of its own that it imports, so no other file hides a copy.

    Parsing costs as much as a short match, so two quicker keys come before the `skeleton`.
    """

    def __init__(self, main: str, files: Iterable[File]) -> None:
        home = main[: main.rfind("/") + 1]
        own = (f for f in files if f.name.startswith(home) and f.name.lower().endswith(".py"))
        self._sources = {file.name.removeprefix(home): file for file in own}
        self._main = self._sources.pop(main.removeprefix(home)).read()

    def keywords(self) -> Hashable:
        """Equal whenever the skeletons are."""
        if len(self._main) > LONGEST_PARSED:
            return None
        words = _WORD.findall(_PROSE.sub(b"", self._main))
        return tuple(map(words.count, _KEYWORDS))

    def numberless(self) -> Hashable:
        """Equal only if nothing but numbers differs."""
        others = ((name, _numberless(file.read())) for name, file in self._sources.items())
        return _numberless(self._main), frozenset(others)

    def skeleton(self) -> Hashable:
        modules = defaultdict(list)
        for name in self._sources:
            modules[_parts(name)[0]].append(name)
        trees, unparsed, names = [], [], set[str]()
        waiting, budget = [self._main], ParseBudget()
        while waiting:
            source = waiting.pop()
            tree = parse(source) if budget.spend_on(source) else None
            if tree is None or (found := outline_of_tree(tree)) is None:
                unparsed.append(_numberless(source))
                continue
            trees.append(tree)
            for name in [
                name for module in sorted(found.imports) for name in modules.pop(module, ())
            ]:
                names.update(_parts(name))
                waiting.append(self._sources[name].read())
        try:
            words = _Words([node for tree in trees for node in ast.walk(tree)], names)
            return *sorted(map(words.spelt, trees)), *sorted(unparsed)
        except RecursionError:
            return self.numberless()


def _parts(name: str) -> tuple[str, ...]:
    return PurePosixPath(name).with_suffix("").parts


def _numberless(source: bytes) -> bytes:
    """A hash. Of a file that is too long to parse, even the numbers count."""
    text = source if len(source) > LONGEST_PARSED else _NUMBER.sub(b"0", source)
    return hashlib.blake2b(text).digest()


class _Words:
    """Spells out code, with a blank for each name that its author chose."""

    def __init__(self, nodes: list[ast.AST], modules: set[str]) -> None:
        #: The attributes that are the author's wherever they stand, and all of the author's names.
        self._defined = {node.name for node in nodes if isinstance(node, _DEFINITIONS)} - _FIXED
        self._names = self._defined | modules
        #: Whatever is an attribute of these is the author's too.
        self._holders = {"self", *modules}
        self._aliases: dict[str, str] = {}
        for node in nodes:
            match node:
                case (
                    ast.Name(id=name, ctx=ast.Store())
                    | ast.arg(arg=name)
                    | ast.ExceptHandler(name=str(name))
                ):
                    self._names.add(name)
                case ast.alias(name=name, asname=str(alias)):
                    self._aliases[alias] = name
                case ast.ClassDef(body=body):
                    methods = (each.args.args for each in body if isinstance(each, ast.FunctionDef))
                    self._holders.update(arg.arg for args in methods for arg in args[:1])
        self._names -= _FIXED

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
