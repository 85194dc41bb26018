"""Runs of the installed `bscore` command that mean the same on any platform, however slow."""

import json
import textwrap

from support.contests import cli

#: An emulator running a debug build is a hundred times slower than the real thing.
PATIENT = ["--load-timeout", "300s", "--mean-cpu", "1s", "--decision-timeout", "300s"]
#: Most platforms have no sandbox, and these bots are our own.
PATIENT.append("--no-require-sandbox")


def save(folder, files):
    """Write bots as an editor on this platform would, with its own line endings."""
    for name, source in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(textwrap.dedent(source), encoding="utf-8")


def bscore(command, *arguments, cwd, code=0):
    """The JSON that a command prints."""
    done = cli(command, *PATIENT, "--seed", "1", "--jobs", "2", "--json", *arguments, cwd=cwd)
    assert done.returncode == code, done.stderr
    return json.loads(done.stdout)
