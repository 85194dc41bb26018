"""Lists what programs can depend on: public names, arguments, flags and JSON keys.

Run it with a release's Python to write that release's list into tests/cases.
"""

import importlib
import inspect
import json
import shlex
import tempfile
from contextlib import chdir, suppress
from pathlib import Path

import click
from click.testing import CliRunner

from bscore.tournament.cli import main

MODULES = ("", ".poker", ".cheat", ".batch", ".bots", ".env", ".tournament")
#: Bots saved by `bscore exploit` import these.
SAVED_BOTS_USE = ("Player", "Strategy", "Team")
PROTOCOLS = {
    f"__{name}__"
    for name in ("and", "bytes", "contains", "index", "int", "iter", "len", "or", "sub", "xor")
}

FLAKY = """
import bscore
GAME = {game!r}
def act(view):
    assert view.game_number % 2
    return {move}
def challenge(view):
    assert view.game_number != 1
"""
FILES = {
    "poker/flaky.py": FLAKY.format(game="poker", move="view.safest_raise or bscore.CALL"),
    "poker/broken.py": "def act(",
    "poker/notes.ipynb": "{}",
    "cheat/flaky.py": FLAKY.format(game="cheat", move="bscore.cheat.Play(min(view.hand))"),
}
POKER = "--bots poker --bots house:odds --rounds 4 --seed 1"
CHEAT = "--bots cheat --bots house:honest --bots house:doubter --game cheat --max-plays 9"
COMMANDS = {
    "poker": f"tournament {POKER} --record all --out poker-run --json",
    "cheat": f"tournament {CHEAT} --rounds 24 --seed 1 --record all --out cheat-run --json",
    "gauntlet": f"tournament {POKER} --baseline house:honest --gauntlet --out gauntlet-run --json",
    "intake": "intake poker --into entries --json",
    "dry-run": f"tournament {POKER} --dry-run --json",
    "export-poker": "export poker-run",
    "export-cheat": "export cheat-run",
    "check": "check poker --table-size 2 --json",
    "compare": "compare poker/flaky.py house:odds --max-games 8 --seed 1 --json",
    "exploit": "exploit house:honest --budget 100 --games 400 --seed 1 --json",
    "odds": "odds Kh --unknown 1 --json",
}
#: Objects whose keys are data, such as the bots' names.
KEYED_BY_DATA = ("seconds_per_decision", "seconds_by_bot", "chances")


def names():
    for suffix in MODULES:
        module = importlib.import_module(f"bscore{suffix}")
        for name in module.__all__:
            yield from _described(f"{module.__name__}.{name}", getattr(module, name))
    solver = importlib.import_module("bscore._solver")
    for name in SAVED_BOTS_USE:
        yield from _described(f"bscore._solver.{name}", getattr(solver, name))


def _described(path, value):
    yield f"name {path}"
    if inspect.isclass(value) and issubclass(value, BaseException):
        yield from (f"base {path} {base.__name__}" for base in value.__mro__[1:-2])
        return
    if callable(value) and not hasattr(value, "__members__"):
        with suppress(ValueError):  # A class that cannot be called has no signature.
            yield from _arguments(path, inspect.signature(value))
    if inspect.isclass(value):
        for name in sorted({*vars(value), *getattr(value, "__members__", ())}):
            if name in PROTOCOLS:
                yield f"name {path}.{name}"
            elif not name.startswith("_"):
                yield from _described(f"{path}.{name}", getattr(value, name))


def _arguments(path, signature):
    """A line for each way to pass an argument, so that allowing another way loses no line."""
    for place, argument in enumerate(signature.parameters.values()):
        if argument.kind in (argument.VAR_POSITIONAL, argument.VAR_KEYWORD):
            yield f"argument {path} {argument.kind.name.lower()}"
        if argument.kind in (argument.POSITIONAL_ONLY, argument.POSITIONAL_OR_KEYWORD):
            yield f"argument {path} {place} {argument.name}"
        if argument.kind in (argument.POSITIONAL_OR_KEYWORD, argument.KEYWORD_ONLY):
            yield f"keyword {path} {argument.name}"
        if argument.default is not argument.empty:
            yield f"default {path} {argument.name}={argument.default!r}"


def flags():
    for name in main.list_commands(None):
        for place, parameter in enumerate(main.get_command(None, name).params):
            if isinstance(parameter, click.Argument):
                yield f"operand {name} {place}"
                continue
            takes = "" if parameter.is_flag else " VALUE..." if parameter.multiple else " VALUE"
            for spelling in (*parameter.opts, *parameter.secondary_opts):
                yield f"flag {name} {spelling}{takes}"


def json_keys():
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for name, source in FILES.items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(source)
        for name, command in COMMANDS.items():
            printed = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False).stdout
            for text in printed.splitlines() if name.startswith("export") else [printed]:
                yield from _keys(f"key {name} ", json.loads(text))
        header = Path("poker-run/standings.csv").read_text().splitlines()[0]
        yield from (f"column {place} {name}" for place, name in enumerate(header.split(",")))
        for sheet in ("matches", "gauntlet"):
            yield f"column {sheet} {Path(f'gauntlet-run/{sheet}.csv').read_text().split()[0]}"


def _keys(path, value):
    if isinstance(value, list):
        for item in value:
            yield from _keys(f"{path}[]", item)
    elif isinstance(value, dict) and not path.endswith(KEYED_BY_DATA):
        for key, item in value.items():
            yield f"{path}.{key}"
            yield from _keys(f"{path}.{key}", item)


if __name__ == "__main__":
    print(*sorted({*names(), *flags(), *json_keys()}), sep="\n")
