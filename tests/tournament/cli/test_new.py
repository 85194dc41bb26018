"""`bscore new`, and the help that leads to it."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from bscore.tournament.cli import COMMANDS, main
from bscore.tournament.model.games import GAMES
from support.authors import answer, bscore

pytestmark = pytest.mark.usefixtures("empty_folder")


@pytest.mark.parametrize("game", GAMES)
def test_the_starter_beats_random_play(game):
    assert bscore(f"new mine.py --game {game}").exit_code == 0
    result = answer("compare mine.py house:chaos --seed 1 --max-games 40")
    assert result["game"] == game
    assert result["score_low"] > 0.6
    assert result["first_faults"] == [None, None]


@pytest.mark.parametrize("variation", ["", "--sequential", "--no-look"])
def test_the_cheat_starter_plays_each_variation(variation):
    bscore("new mine.py --game cheat")
    [report] = answer(f"check mine.py --table-size 3 --max-plays 20 --debug {variation}")["bots"]
    assert (report["passed"], report["warnings"]) == (True, [])


@pytest.mark.parametrize(
    "flags",
    [
        "--table-size 2",
        "--table-size 3",
        *(f"--game cheat --max-plays 30 {flag}" for flag in ("", "--sequential", "--no-look")),
    ],
)
def test_the_batch_starter_plays_the_games_of_the_plain_one(flags, deals_by_name):
    game = "cheat" if "cheat" in flags else "poker"
    played = []
    for folder, kind in [("plain", ""), ("batch", "--batch")]:
        bscore(f"new {folder}/mine.py --game {game} {kind}")
        for rival in ("a", "b"):
            bscore(f"new {folder}/{rival}.py --game {game}")
        results = answer(f"tournament --bots {folder} {flags} --rounds 12 --seed 1 --debug")
        played.append((results["standings"], results["matches"]))
    assert played[0] == played[1]


def test_it_says_what_to_run_next():
    lines = bscore("new 'my bots/first' --game cheat").stdout.splitlines()
    assert Path("my bots/first.py").is_file()
    assert [shlex.split(line, comments=True)[1:] for line in lines[1:]] == [
        ["check", "my bots/first.py"],
        ["compare", "my bots/first.py", "house:chaos"],
        ["tournament", "--bots", "my bots/first.py", "--house", "--game", "cheat"],
    ]


def test_it_never_overwrites():
    Path("mine.py").write_text("precious")
    Path("link.py").symlink_to("elsewhere.py")
    for name in ("mine.py", "mine", "link.py"):
        done = bscore(f"new {name}")
        assert (done.exit_code, "exists already" in done.stderr) == (1, True)
    assert Path("mine.py").read_text() == "precious"
    assert not Path("elsewhere.py").exists()


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ("mine.txt", "try mine.py"),
        ("bots/", "such as bots/my_bot.py"),
        (".", "such as my_bot.py"),
        ("''", "such as my_bot.py"),
        ("mine.py --game chess", "poker or cheat"),
    ],
)
def test_wrong_usage_writes_nothing(arguments, advice):
    done = bscore(f"new {arguments}")
    assert (done.exit_code, list(Path().iterdir())) == (2, [])
    assert advice in done.stderr


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_that_its_command_accepts(name):
    [example] = [
        line for line in bscore("--help").stdout.splitlines() if f"$ bscore {name}" in line
    ]
    arguments = shlex.split(example.partition(">")[0])[3:]
    command = main.get_command(None, name)
    assert command.make_context(name, arguments).args == []
    assert command.help.startswith(COMMANDS[name][0])


@pytest.mark.parametrize(
    ("arguments", "unneeded"),
    [("--help", "msgspec"), ("check -h", "numpy"), ("intake -h", "numpy"), ("export -h", "numpy")],
)
def test_a_command_starts_without_the_packages_that_it_does_not_need(arguments, unneeded):
    code = (
        "import sys; from bscore.tournament.cli import main; "
        f"main({arguments.split()}, standalone_mode=False); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "click" in loaded and unneeded not in loaded


@pytest.mark.parametrize(
    "name", ["new", "odds", "replay", "export", "report", "feedback", "grades"]
)
def test_a_command_that_plays_nothing_starts_without_the_engine(name):
    code = f"import sys, bscore.tournament.cli.{name}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert f"bscore.tournament.cli.{name}" in loaded
    assert "bscore.tournament.engine" not in loaded
