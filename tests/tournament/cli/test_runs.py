"""`bscore replay`, `export` and `report` on real runs."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from click.testing import CliRunner

from bscore import tournament
from bscore.tournament.cli import main
from bscore.tournament.model.results import forfeits
from support.made_up_games import frames_of

FLAKY = r"""
GAME = {game!r}

def act(view):
    if view.rng.random() < 0.03:
        raise ValueError("<b>[red]\x1b[2J")
    return {move}

def challenge(view):
    return view.rng.random() < 0.2 or (view.rng.random() < 0.02 and 1 / 0)
"""
MOVES = {
    "poker": "view.safest_raise or __import__('bscore').CALL",
    "cheat": "__import__('bscore').cheat.Play(next(iter(view.hand)))",
}
NAMES = ["[red]", "=1+1", "odd one"]


def bscore(*args, code=0):
    result = CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def exported(run):
    return [json.loads(line) for line in bscore("export", run).stdout.splitlines()]


def listed(run, *filters):
    return [line.split()[0] for line in bscore("replay", run, *filters).stdout.splitlines()]


@pytest.fixture(scope="module", params=MOVES)
def run(request, tmp_path_factory):
    """A run of three bots that often forfeit, with every game recorded and the bots deleted."""
    game, folder = request.param, tmp_path_factory.mktemp("commands")
    bots = [folder / f"{name}.py" for name in NAMES]
    for bot in bots:
        bot.write_text(FLAKY.format(game=game, move=MOVES[game]))
    out = folder / "run"
    tournament.run(bots, game=game, table_size=3, rounds=180, seed=271828, record="all", out=out)
    for bot in bots:
        bot.unlink()
    return out


@pytest.fixture
def copy(run, tmp_path):
    return shutil.copytree(run, tmp_path / "copy")


def test_the_export_adds_up_to_the_standings(run):
    games = exported(run)
    winners = [game["seats"][game["winner"]] for game in games if game["winner"] is not None]
    leavers = [game["seats"][forfeit["seat"]] for game in games for forfeit in forfeits(game)]
    for row in json.loads((run / "results.json").read_text())["standings"]:
        counts = len(games), winners.count(row["bot"]), leavers.count(row["bot"])
        assert counts == (row["games"], row["wins"], row["forfeits"])


def test_every_recorded_game_can_be_told(run):
    for game in exported(run):
        frames = frames_of(game)
        assert (frames[0].kind, frames[-1].actor) == ("start", game["winner"])
        assert sum(frame.kind == "forfeit" for frame in frames) == len(forfeits(game))


def test_replay_shows_every_hand_and_every_step(run):
    game = exported(run)[7]
    text = bscore("replay", run, game["id"]).stdout
    frames = frames_of(game)
    steps = [line.strip() for line in text.splitlines()[1:] if line and "|" not in line]
    assert steps == [frame.text for frame in frames]
    for name, hand in zip(game["seats"], frames[0].hands, strict=True):
        assert f"| {name:7}  {hand}\n" in text


def test_the_list_can_be_filtered(run):
    games, bot = exported(run), "[red]"

    def ids(wanted):
        return [game["id"] for game in games if wanted(game, game["seats"].index(bot))]

    lost = ids(lambda game, seat: game["winner"] not in (seat, None))
    forfeited = ids(lambda game, seat: seat in [forfeit["seat"] for forfeit in forfeits(game)])
    assert 0 < len(forfeited) <= len(games) and 0 < len(lost) < len(games)
    assert listed(run) == ids(lambda *_: True)
    assert listed(run, "--bot", bot, "--lost") == lost
    assert listed(run, "--bot", bot, "--faults") == forfeited
    assert listed(run, "--faults") == ids(lambda game, _: forfeits(game))


@pytest.mark.parametrize(
    ("args", "code", "message"),
    [
        (["--lost"], 2, "--lost needs --bot"),
        (["--bot", "odd on"], 2, "did you mean 'odd one'?"),
        (["abc-1-1", "--faults"], 2, "leave out GAME"),
        (["abc-1-1"], 1, "no recorded game abc-1-1"),
        ([""], 2, "GAME is empty"),
    ],
)
def test_replay_refuses_in_one_line(run, args, code, message):
    [line] = bscore("replay", run, *args, code=code).stderr.splitlines()
    assert message in line


@pytest.mark.parametrize("command", ["replay", "export", "report"])
def test_a_folder_that_is_no_run(command, tmp_path):
    assert "is not a bscore run" in bscore(command, tmp_path, code=1).stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(not hasattr(signal, "SIGPIPE"), reason="needs POSIX pipes")
@pytest.mark.parametrize("command", ["export", "replay"])
def test_a_closed_pipe_ends_it_quietly(run, command):
    reader, writer = os.pipe()
    os.close(reader)
    program = [sys.executable, "-c", "from bscore.tournament.cli import main; main()"]
    ended = subprocess.run([*program, command, run], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (0, b"")


def test_report_writes_what_the_run_wrote(run, copy):
    names = ("report.html", "standings.csv")
    for name in names:
        (copy / name).unlink()
    shown = bscore("report", copy).stdout
    assert [(copy / name).read_bytes() for name in names] == [(run / n).read_bytes() for n in names]
    assert r"ValueError: <b>[red]\x1b[2J" in shown
    assert b"271828" not in (copy / "report.html").read_bytes()
    bscore("report", copy, "--with-seed")
    assert b"271828" in (copy / "report.html").read_bytes()


def test_report_marks_a_run_that_has_not_finished(copy):
    with closing(sqlite3.connect(copy / "run.sqlite")) as store, store:
        store.execute("DELETE FROM legs")
    assert bscore("report", copy).stdout.startswith("Unfinished: 0 of 1 leg played.")
    assert b"Unfinished: 0 of 1 leg played." in (copy / "report.html").read_bytes()
    assert "No such games" in bscore("replay", copy).stderr
