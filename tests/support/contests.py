"""Bots and tournaments for tests."""

import json
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import psutil

from bscore.tournament import run

BSCORE = str(Path(sys.executable).with_name("bscore"))

#: A sound BS Poker bot, and its hook under another name for bots that add to it.
STEADY = """
from bscore import CALL

def steady(view):
    if view.bid is not None and view.chance(view.bid) < 0.4:
        return CALL
    return view.safest_raise or CALL
"""
PLAIN = STEADY + "\nact = steady\n"

BURN = """
import time
def burn(seconds):
    until = time.process_time() + seconds
    while time.process_time() < until: pass
"""


def doing(statements, *, setup=""):
    """A bot that runs `setup` as it loads and `statements` before each move."""
    body = textwrap.indent(textwrap.dedent(statements).strip(), "    ")
    return f"{STEADY}\n{textwrap.dedent(setup)}\ndef act(view):\n{body}\n    return steady(view)\n"


def write(folder, files):
    """Write text or bytes to paths under a folder, and return the folder."""
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(textwrap.dedent(content).encode() if isinstance(content, str) else content)
    return folder


def play(folder, files=(), **settings):
    """A small tournament of the bots in folder/bots, stored in folder/run."""
    bots = write(folder / "bots", dict(files))
    return run(
        **{"bots": bots, "rounds": 4, "seed": 1, "jobs": 1, "out": folder / "run"} | settings
    )


def cli(*arguments, cwd, **options):
    command = [BSCORE, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, **options)


def row(results, bot):
    return next(entry for entry in results["standings"] if entry["bot"] == bot)


def faults(results):
    """The kinds of fault that each bot had, for the bots that had any."""
    kinds = {
        entry["bot"]: {kind: count for kind, count in entry["faults"].items() if count}
        for entry in results["standings"]
    }
    return {bot: counts for bot, counts in kinds.items() if counts}


def rejections(results):
    return {entry["bot"]: entry["reason"] for entry in results["rejected"]}


def untimed(results):
    return json.dumps({key: value for key, value in results.items() if key != "timing"})


def log_of(folder, bot):
    return (folder / "run" / "logs" / f"{bot}.log").read_text()


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result


def processes_naming(folder):
    """The live processes with this folder in their command line, as a run's are with TMPDIR."""
    found = psutil.process_iter(["cmdline", "cpu_times"])
    return [process for process in found if str(folder) in " ".join(process.info["cmdline"] or ())]
