"""Mistakes that raise nothing: hooks that will never be called, and a game that is not declared."""

import ast
import difflib
from collections.abc import Iterator

from bscore.tournament.entrants.discovery import declared_game
from bscore.tournament.entrants.source import syntax_tree
from bscore.tournament.model.bots import Submission
from bscore.tournament.model.games import DEFAULT_GAME, GAMES
from bscore.tournament.model.hooks import BATCH_HOOKS, HOOKS, SINGLE_HOOKS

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


class BotSource:
    """A bot's main file. One that cannot be parsed has nothing to say."""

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

    def warnings(self) -> Iterator[str]:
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
