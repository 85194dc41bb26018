"""What can be told about a Python file without running it."""

import ast
import difflib
import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bscore.tournament.entrants.futile import futile_code
from bscore.tournament.entrants.syntax import (
    LONGEST_PARSED,
    LONGEST_SEARCHED,
    ParseBudget,
    parse,
    searchable,
)
from bscore.tournament.model.bots import Submission
from bscore.tournament.model.games import DEFAULT_GAME, GAMES
from bscore.tournament.model.hooks import BATCH_HOOKS, HOOKS, SINGLE_HOOKS

_ENTRY_POINTS = {"act", "act_batch", "Bot"}
#: Each starts with a word of its own, which `re` finds far faster than one of several.
_ENTRY_POINTS_IN_TEXT = (
    re.compile(rb"def +act(_batch)?\b"),
    re.compile(rb"class +Bot\b"),
    re.compile(rb"act(?<![^\n]act)(_batch)? *="),
)
_IMPORT_IN_TEXT = re.compile(r"^[ \t]*(?:from|import) +(\w+)([\w.]* +import +\*)?", re.M)
_GAME_IN_TEXT = re.compile(rb"""^GAME *(?:: *str *)?= *(?:['"](\w+))?""", re.M)
#: What people call the hooks before they have read the guide.
_GUESSES = {
    "act": ("act", "action", "play", "move", "decide"),
    "challenge": ("challenge", "call", "should_call", "call_bs", "doubt"),
    "act_batch": ("act_batch", "batch_act", "act_many", "act_all"),
    "challenge_batch": ("challenge_batch", "batch_challenge", "call_batch"),
    "observe": ("observe", "showdown", "on_showdown", "reveal", "on_reveal"),
}
_MEANT = {guess: hook for hook, guesses in _GUESSES.items() for guess in guesses}
_Definition = ast.FunctionDef | ast.AsyncFunctionDef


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
        return None if path.stat().st_size > LONGEST_PARSED else parse(path.read_bytes())
    except OSError:
        return None


def outline(path: Path) -> Outline | None:
    """None for a file that cannot be read or parsed."""
    try:
        status = path.stat()
    except OSError:
        return None
    return _cached_outline(path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)


class Outliner:
    """Outlines the files of one submission, each once, and parses only so much of them."""

    def __init__(self) -> None:
        self._budget = ParseBudget()
        self._known: dict[bytes, Outline | None] = {}

    def __call__(self, source: bytes) -> Outline | None:
        """None for source that cannot be parsed."""
        if source not in self._known:
            fits = self._budget.spend_on(source)
            self._known[source] = (
                outline_of_tree(parse(source)) if fits else _outline_of_text(source)
            )
        return self._known[source]


def may_be_bot(path: Path) -> bool:
    """Whether a file would be an entry if it were in a folder of bots. A broken file may be."""
    if not is_python(path) or path.name.startswith(("_", ".")):
        return False
    return has_entry_point(path) or (not outline(path) and path.stat().st_size <= LONGEST_SEARCHED)


def has_entry_point(path: Path) -> bool:
    """Whether a Python file has `act` or `Bot`. The text tells for one that cannot be parsed."""
    if found := outline(path):
        borrowed = (outline(path.parent / f"{module}.py") for module in found.star_imports)
        return any(part and part.has_entry_point for part in (found, *borrowed))
    try:
        with path.open("rb") as source:
            return any(map(spells_entry_point, iter(lambda: source.read(LONGEST_SEARCHED), b"")))
    except OSError:
        return True


def spells_entry_point(content: bytes) -> bool:
    """Whether text of any kind has a bot's code in it."""
    return any(pattern.search(content) for pattern in _ENTRY_POINTS_IN_TEXT)


@functools.lru_cache(maxsize=4096)
def _cached_outline(path: Path, *_version: int) -> Outline | None:
    source = searchable(path)
    return None if source is None else Outliner()(source)


def _outline_of_text(source: bytes) -> Outline:
    plays = spells_entry_point(source)
    found = _IMPORT_IN_TEXT.findall(source.decode(errors="replace")) if b"import" in source else []
    stars = frozenset(module for module, star in found if star)
    return Outline(plays, plays, frozenset(module for module, _ in found), stars)


def outline_of_tree(tree: ast.Module | None) -> Outline | None:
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


def declared_game(bot: Submission) -> str | None:
    """The name that it gives `GAME`, or the default game's. None if only running it would tell."""
    tree = syntax_tree(bot.main)
    if tree is None and outline(bot.main) is None:
        return None
    if tree is None and (written := _GAME_IN_TEXT.search(searchable(bot.main) or b"")):
        return written[1].decode().lower() if written[1] else None
    for node in ast.walk(tree) if tree else ():
        match node:
            case (
                ast.Assign(targets=[ast.Name(id="GAME")], value=value)
                | ast.AnnAssign(target=ast.Name(id="GAME"), value=value)
            ):
                return str(value.value).lower() if isinstance(value, ast.Constant) else None
    return DEFAULT_GAME.name if may_be_bot(bot.main) else None


class BotSource:
    """A bot's main file, and its mistakes that raise nothing, such as a misnamed hook."""

    def __init__(self, bot: Submission) -> None:
        self._bot = bot
        self._file = bot.main_from_parent
        self._tree = syntax_tree(bot.main) or ast.Module([], [])
        self._classes = {n.name: n for n in self._tree.body if isinstance(n, ast.ClassDef)}
        self._functions = _definitions(self._tree)
        self._methods = _definitions(self._classes["Bot"]) if "Bot" in self._classes else {}
        self._used = set(_names_used(self._tree))
        self._assigned = {
            node.id
            for node in ast.walk(self._tree)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
        } & _GUESSES.keys()

    def place_of_act(self) -> str:
        act = _mover(self._methods) or _mover(self._functions)
        return f"{self._file}, {act.name} on line {act.lineno}" if act else self._file

    def warnings(self, copy: Path | None = None) -> Iterator[str]:
        hooks = self._methods if _mover(self._methods) else self._functions
        for scope in (self._functions, self._methods):
            for name, definition in scope.items():
                if name not in self._used and (advice := self._advice(name, scope, hooks)):
                    yield f"{self._at(definition)}: {name} is never called: {advice}"
        if not _mover(hooks) and "Bot" not in self._used | self._classes.keys():
            for name, player in self._classes.items():
                if _mover(_definitions(player)) and name not in self._used:
                    yield f"{self._at(player)}: class {name} is never used: name it Bot"
        if declared_game(self._bot) == DEFAULT_GAME.name and "GAME" not in self._used:
            imported = {name for name in GAMES if f"bscore.{name}" in _imports(self._tree)}
            for name in imported if DEFAULT_GAME.name not in imported else ():
                yield f'{self._file} imports bscore.{name}: to play that game, set GAME = "{name}"'
        # Only the folder of its `copy` has the shared files too.
        for place, advice in futile_code(copy or self._bot.path.parent, self._file):
            yield f"{place}: {advice}"

    def _advice(
        self, name: str, scope: dict[str, _Definition], hooks: dict[str, _Definition]
    ) -> str | None:
        present = {SINGLE_HOOKS.get(hook, hook) for hook in hooks.keys() | self._assigned}
        if name in HOOKS:
            if scope is hooks and SINGLE_HOOKS.get(name) in hooks.keys() | self._assigned:
                return f"{SINGLE_HOOKS[name]} is used in its place, so keep only one of the two"
            astray = scope is not hooks and SINGLE_HOOKS.get(name, name) not in present
            return f"define it beside {act.name}" if astray and (act := _mover(hooks)) else None
        nearest = difflib.get_close_matches(name.lower(), _MEANT, n=1, cutoff=0.75)
        if not nearest or name.startswith("_"):
            return None
        meant = _MEANT[nearest[0]]
        return None if SINGLE_HOOKS.get(meant, meant) in present else f"did you mean {meant}?"

    def _at(self, node: ast.stmt) -> str:
        return f"{self._file}, line {node.lineno}"


def _definitions(scope: ast.Module | ast.ClassDef) -> dict[str, _Definition]:
    return {node.name: node for node in scope.body if isinstance(node, _Definition)}


def _mover(scope: dict[str, _Definition]) -> _Definition | None:
    return scope.get("act") or scope.get(BATCH_HOOKS["act"])


def _names_used(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Name(id=name) | ast.Attribute(attr=name):
                yield name


def _imports(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Import(names=aliases):
                yield from (alias.name for alias in aliases)
            case ast.ImportFrom(module=str(module), names=aliases):
                yield module
                yield from (f"{module}.{alias.name}" for alias in aliases)
