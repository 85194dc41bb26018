"""Imports installed modules in a fork server, and notices those that would not survive a fork."""

import contextlib
import importlib
import os
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, ParamSpec, TypeVar

from bscore.tournament.worker.imports import is_standard, modules_being_run
from bscore.tournament.worker.seeding import are_untouched, seed_now_and_on_import

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class _Holdings(NamedTuple):
    """What a forked process would lose, or would share with its rivals."""

    threads: int
    descriptors: int
    shared_memory: list[bytes]
    files: list[Path]


def preload(modules: Sequence[str], home: Path) -> int:
    """Import modules in turn, and return how many came before the first that is unfit to fork.

    `home` is the folder that they are given to write in.
    """
    seed_now_and_on_import(0)
    before = _holdings(home)
    with _watching_entropy() as drawers:
        for count, name in enumerate(modules):
            try:
                importlib.import_module(name)
            except BaseException:
                return count
            if drawers or not are_untouched() or _holdings(home) != before:
                return count
    return len(modules)


def _holdings(home: Path) -> _Holdings:
    process = Path("/proc/self")
    maps = (process / "maps").read_bytes().splitlines()
    return _Holdings(
        threads=len(list((process / "task").iterdir())),
        descriptors=len(list((process / "fd").iterdir())),
        shared_memory=[line for line in maps if line.split()[1] in (b"rw-s", b"rwxs")],
        files=[path for path in home.rglob("*") if path.is_file()],
    )


@contextlib.contextmanager
def _watching_entropy() -> Iterator[list[str]]:
    """Lists the modules that draw on the system's entropy, which every fork would then repeat."""
    drawers: list[str] = []

    def watched(
        function: Callable[Arguments, Result], draws: Callable[..., bool]
    ) -> Callable[Arguments, Result]:
        def watch(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
            if draws(*arguments, **keywords) and (drawer := _drawer()):
                drawers.append(drawer)
            return function(*arguments, **keywords)

        return watch

    sources: list[tuple[object, str, Callable[..., bool]]] = [
        (os, "urandom", lambda *_: True),
        (random, "_urandom", lambda *_: True),
        (random.Random, "seed", lambda _self, a=None, version=2: a is None),
    ]
    with contextlib.ExitStack() as undo:
        for owner, name, draws in sources:
            undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, watched(getattr(owner, name), draws))
        yield drawers


def _drawer() -> str | None:
    """The module that is being imported, unless what it draws is renewed after a fork."""
    name: str = next((frame.f_globals.get("__name__", "") for frame in modules_being_run()), "")
    caller = sys._getframe(2)
    while caller.f_back and caller.f_globals.get("__name__") == "random":
        caller = caller.f_back
    is_renewed = name.startswith("numpy.random") or caller.f_globals.get("__name__") == "tempfile"
    return None if is_renewed or is_standard(name) else name
