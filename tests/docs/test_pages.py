"""The examples in the README and the docs run, and their links lead somewhere."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from bscore import LADDER, Rung
from bscore.tournament.settings import gather_settings
from support.contests import cli, write

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_python_examples_run(page, tmp_path):
    write(tmp_path, {"examples.py": "\n".join(blocks(page, "python"))})
    done = subprocess.run([sys.executable, "examples.py"], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


def test_the_readmes_bot_plays_by_the_readmes_command(tmp_path):
    readme = ROOT / "README.md"
    write(tmp_path, {"my_bot.py": blocks(readme, "python")[0]})
    command = re.search(
        r"^bscore (tournament --bots my_bot.py.*)$", readme.read_text(), re.MULTILINE
    )
    done = cli(*shlex.split(command[1], comments=True), "--rounds", 20, cwd=tmp_path)
    assert done.returncode == 0
    assert "my_bot" in done.stdout
    assert "No faults" in next(tmp_path.glob("runs/*/logs/my_bot.log")).read_text()


def test_the_example_config_is_accepted(tmp_path):
    [example] = blocks(ROOT / "docs/organising.md", "toml")
    config = write(tmp_path, {"contest.toml": example}) / "contest.toml"
    assert gather_settings({"config": config}).options == {"out_of_turn": False}


def test_the_ladder_in_the_rules_is_the_real_one():
    rows = re.findall(
        r"^\| ([\w ]+) \| (\d) \| (\d)? ?\|$", (ROOT / "docs/rules.md").read_text(), re.MULTILINE
    )
    printed = [(Rung(name), tuple(int(size) for size in sizes if size)) for name, *sizes in rows]
    assert printed == [(bid.rung, bid.groups) for bid in LADDER[::12]]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)$", linked.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]
