"""The tutorial's commands print what it shows, and the bots' reference leaves nothing out."""

import doctest
import re
from pathlib import Path

import pytest

from bscore import cheat, poker
from support.authors import bscore

pytestmark = pytest.mark.usefixtures("empty_folder")

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "tutorial.md").read_text()

#: Counts of games, scores, times and sizes, which the tutorial says will differ.
FIGURE = re.compile(
    r"(?<=in )[\d,]+(?= games)|(?<=none of )[\d,]+|[+-]?\d[\d.]*(%|[um]s|MiB)|[+-][\d.]+"
)


def test_the_commands_print_what_the_guide_shows(monkeypatch):
    Path("tutorial").mkdir()  # Its tournament does leave a run.
    monkeypatch.chdir("tutorial")
    commands = 0
    for language, text in re.findall(r"^```(\w+)\n(.*?)^```", GUIDE, re.MULTILINE | re.DOTALL):
        if language == "python" and (named := re.match(r"# (\w+\.py)\n", text)):
            Path(named[1]).write_text(text)
        elif language == "console":
            command, _, shown = text.partition("\n")
            done = bscore(command.removeprefix("$ bscore "))
            shown = FIGURE.sub("...", shown)
            printed = done.stderr + done.stdout
            assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed
            assert done.exit_code == ("FAILED" in shown or "Error: --debug" in shown)
            commands += 1
    assert commands == GUIDE.count("\n$ bscore ")


@pytest.mark.parametrize(
    "kind", [poker.View, poker.Showdown, poker.Rules, cheat.View, cheat.Reveal, cheat.Rules]
)
def test_the_reference_names_every_field(kind):
    reference = (DOCS / "bots.md").read_text()
    fields = [name for name in vars(kind) if not name.startswith("_")]
    assert fields
    assert [name for name in fields if not re.search(rf"`{name}[`(]", reference)] == []
