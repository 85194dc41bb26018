"""Screening finds how far a bot's state reaches."""

import pytest

from bscore.tournament.engine.session import open_session
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.model.hooks import Scope
from bscore.tournament.settings import Settings
from support.contests import PLAIN, STEADY, doing, write
from support.kinds import KINDS


def a_class(body, hook="act", setup=""):
    """A bot whose class has this body, and calls its method `note` before each move."""
    move = "steady(view)" if hook == "act" else "list(map(steady, view))"
    lines = ["def note(self, view): pass", *body.splitlines(), f"def {hook}(self, view):"]
    lines += ["    self.note(view)", f"    return {move}"]
    return f"{STEADY}\nimport random\n{setup}\nclass Bot:\n    " + "\n    ".join(lines)


COUNTS = "def __init__(self): self.moves = 0\ndef note(self, view): self.moves += 1"
DRAWS = "def __init__(self): self.bold = random.random() < 1e-6"
BOTS = {
    Scope.GAME: {
        "global random": KINDS["stateless"],
        "numpy at each move": doing("np.random.random()", setup="import numpy as np"),
        "its own generators": doing(
            "A.random(), B.random(), gauss(0, 1)",
            setup="import random, numpy\nfrom random import gauss\n"
            "A, B = random.Random(), numpy.random.default_rng()",
        ),
        "a fixed seed": doing("random.random()", setup="import random\nrandom.seed(5)"),
        "a cache": doing(
            "size(view.hand)", setup="import functools\nsize = functools.cache(lambda x: len(x))"
        ),
        "constants": doing(
            "pass",
            setup="import enum, logging, re, threading, numpy\nclass Mood(enum.Enum): CALM = 1\n"
            "ALL = Mood.CALM, re.compile('a'), logging.getLogger('a'), threading.Lock(), "
            "numpy.eye(99).T, {str(n): n for n in range(9999)}",
        ),
        "a late import": doing("global aid\nfrom . import aid"),
        "a class with parameters": a_class("def __init__(self, doubt=0.4): self.doubt = doubt"),
        "watches and keeps nothing": PLAIN + "def observe(showdown): pass",
        "batches": a_class("", "act_batch"),
    },
    Scope.TABLE: {
        "learns at a table": KINDS["learns at a table"],
        "draws for a table": a_class(DRAWS),
    },
    Scope.LEG: {
        "learns in globals": KINDS["learns in globals"],
        "draws a style": KINDS["draws a style"],
        "a rare style": doing("pass", setup="import random\nBOLD = random.random() < 1e-6"),
        "a style from numpy": doing(
            "pass", setup="import numpy\nBOLD = numpy.random.rand() < 1e-6"
        ),
        "a style with no seed": doing("pass", setup="import os\nSTYLE = os.urandom(8)"),
        "a style at its first move": doing("global STYLE\nSTYLE = STYLE or 1", setup="STYLE = 0"),
        "a cached style": doing(
            "style()",
            setup="import functools, random\nstyle = functools.cache(lambda: random.random())",
        ),
        "a class attribute": a_class("moves = 0\ndef note(self, view): Bot.moves += 1"),
        "a default": doing("note()", setup="def note(seen=[]): seen.append(0)"),
        "a closure": doing("note()", setup="note = (lambda seen: lambda: seen.append(0))([])"),
        "a generator": doing("next(TURNS)", setup="TURNS = (turn for turn in range(10**9))"),
        "an array": doing("SEEN[3] += 1", setup="import numpy\nSEEN = numpy.zeros(9)"),
        "a helper": doing("from . import aid\naid.SEEN.append(0)"),
        "a package": doing(
            "os.seen = 1 + getattr(os, 'seen', 0)\nprint(os.seen)", setup="import os"
        ),
        "notes shared late": a_class(
            "def __init__(self): self.seen = []\ndef note(self, view):\n"
            "    (SHARED if view.game_number > 50 else self.seen).append(0)",
            setup="SHARED = []",
        ),
        "learns from a lost game": PLAIN + "LOST = []\ndef observe(showdown):\n"
        "    if showdown.winner not in (None, showdown.seat): LOST.append(0)",
        "batches that count": a_class(COUNTS, "act_batch"),
        "batches that draw": a_class(DRAWS, "act_batch"),
    },
}
EXPECTED = {name: scope for scope, bots in BOTS.items() for name in bots}
EXPECTED |= {"odds": Scope.GAME, "reader": Scope.TABLE, "champion": Scope.LEG}


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    folder, settings = tmp_path_factory.mktemp("bots"), Settings()
    for bots in BOTS.values():
        for name, source in bots.items():
            write(folder / name, {"bot.py": source, "aid.py": "SEEN = []"})
    with open_session(discover([folder], settings.game, house=True).bots, settings) as session:
        return {bot.name: bot.scope for bot in session.require_all()}


def test_each_bot_has_the_scope_of_its_state(found):
    assert {name: found[name] for name in EXPECTED} == EXPECTED
