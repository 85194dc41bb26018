"""Stored legs as a cache: whatever happened before, a run gives what a fresh one would."""

import json
import os
import random
import resource
import shlex
import shutil
import signal
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from bscore.tournament import TournamentError, run
from bscore.tournament.store.folder import RunFolder
from bscore.tournament.store.records import unpack_games
from support.contests import (
    BSCORE,
    PLAIN,
    cli,
    doing,
    faults,
    play,
    processes_naming,
    untimed,
    wait_until,
    write,
)
from support.pile import zipped
from support.reference.replay import referee

WILD = doing("if view.rng.random() < {}: return view.raises[0]")
FIELD = {"a.py": PLAIN, "b.py": WILD.format(0.2), "c.py": WILD.format(0.4)}
#: Three legs a match.
LONG = {"rounds": 600, "games_per_table": 1}
COMMAND = ["tournament", "--bots", "bots", "--games-per-table", "1", "--jobs", "2", "--json"]


def again(tmp_path, files=(), **settings):
    """Run in the same folder, check against a fresh run, and return the legs that were played."""
    resumed = play(tmp_path, files, **LONG | {"seed": None} | settings)
    shutil.rmtree(tmp_path / "fresh", ignore_errors=True)
    fresh = play(tmp_path, **LONG | settings | {"seed": resumed["seed"], "out": tmp_path / "fresh"})
    assert untimed(resumed) == untimed(fresh)
    return resumed["timing"]["legs_played"]


def start(tmp_path, *arguments):
    (tmp_path / "temp").mkdir(exist_ok=True)
    return subprocess.Popen(
        [BSCORE, *COMMAND, *arguments],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(tmp_path / "temp")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def wait_for_play(runner):
    while not (line := runner.stderr.readline()).startswith("Seed"):
        assert line, "the run ended before play"


def test_only_the_missing_legs_are_played(tmp_path):
    assert again(tmp_path, FIELD) == 9
    assert again(tmp_path, {"README.txt": "no bot reads this"}) == 0
    assert again(tmp_path, rounds=800) == 6
    assert again(tmp_path, {"late/bot.py": doing("import aid"), "late/aid.py": ""}) == 9
    assert again(tmp_path, {"late/aid.py": "CHANGED = True"}) == 9
    (tmp_path / "bots" / "a.py").unlink()
    assert again(tmp_path) == 0
    assert again(tmp_path, {"b.py": WILD.format(0.3)}) == 6


REMEMBERED = {
    "baseline": ["house:odds", "house:honest"],
    "gauntlet": True,
    "keep_last": True,
    "title": "Grades",
    "rounds": 6,
    "games_per_table": 2,
    "out_of_turn": False,
    "record": 1,
    "mean_cpu": "2ms",
    "thread_limit": 9,
}


def test_a_run_remembers_its_settings_wherever_its_contest_is_moved(tmp_path):
    files = {"a.py": doing("import aid"), "aid.py": "", "b.py": PLAIN}
    first = play(tmp_path / "here", files, shared=tmp_path / "here/bots/aid.py", **REMEMBERED)
    there = (tmp_path / "here").rename(tmp_path / "there")
    grades = (there / "run/gauntlet.csv").read_bytes()
    resumed = run(out=there / "run")
    assert (resumed["timing"]["legs_played"], untimed(resumed)) == (0, untimed(first))
    assert (there / "run/gauntlet.csv").read_bytes() == grades

    write(there / "bots", {"late.py": doing("import aid"), "b.py": "def act("})
    later = run(out=there / "run")
    assert (later["timing"]["legs_played"], len(later["standings"]), faults(later)) == (2, 3, {})


def test_flags_and_then_a_config_override_what_a_run_remembers(tmp_path):
    first = play(tmp_path, FIELD, **REMEMBERED)
    config = write(tmp_path, {"contest.toml": "rounds = 2\nrecord = 3"}) / "contest.toml"
    changes = {"baseline": "none", "gauntlet": False, "record": 4}
    results = run(out=tmp_path / "run", config=config, **changes)
    del first["settings"]["gauntlet"]
    assert results["settings"] == first["settings"] | {"rounds": 2, "record": 4}
    assert results["baselines"] == run(out=tmp_path / "run")["baselines"] == []


def test_folders_that_no_cleaner_lived_to_remove_go_with_the_next_run(tmp_path, monkeypatch):
    write(
        tmp_path, {"bots/a.zip": zipped({"bot.py": doing("while True: pass")}), "bots/b.py": PLAIN}
    )
    runner = start(tmp_path, "--decision-timeout", "100s")
    wait_for_play(runner)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    write(tmp_path / "temp", {"bscore-notes/mine.txt": ""})
    in_use = sorted((tmp_path / "temp").iterdir())
    play(tmp_path, bots=["house:odds", "house:honest"])
    assert sorted((tmp_path / "temp").iterdir()) == in_use and len(in_use) == 4

    runner.send_signal(signal.SIGSTOP)  # Or it would notice that its children have gone.
    for process in (*psutil.Process(runner.pid).children(), runner):
        process.kill()
    runner.communicate()
    assert sorted((tmp_path / "temp").iterdir()) == in_use
    run(out=tmp_path / "run")
    assert [path.name for path in (tmp_path / "temp").iterdir()] == ["bscore-notes"]


def test_a_late_entrant_joins_at_the_table_size_that_the_run_began_with(tmp_path):
    bots = ["house:honest", "house:doubter", "house:counter", "house:tipster"]
    for count in (3, 4):
        results = play(tmp_path, bots=bots[:count], game="cheat", max_plays=10)
        assert (len(results["standings"]), results["settings"]["table_size"]) == (count, 3)


def test_the_run_keeps_the_entrants_as_they_were(tmp_path):
    play(tmp_path, FIELD | {"broken.py": "def act("})
    copies = {path.name: path.read_text() for path in (tmp_path / "run/entrants").glob("*/*")}
    assert copies == {path.name: path.read_text() for path in (tmp_path / "bots").iterdir()}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": 2}, "another seed"),
        ({"table_size": 3}, "--table-size 2, not --table-size 3"),
        ({"out_of_turn": False}, "--out-of-turn, not --no-out-of-turn"),
        ({"games_per_table": 5}, "--games-per-table 60"),
        ({"game": "cheat", "house": True, "bots": None}, "--game poker, not --game cheat"),
    ],
)
def test_other_rules_are_refused_with_nothing_lost(tmp_path, change, cause):
    before = play(tmp_path, FIELD)
    with pytest.raises(TournamentError, match=cause):
        play(tmp_path, **change)
    with RunFolder.read(tmp_path / "run") as folder:
        assert folder.results() == before


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"run/thesis.txt": "precious"}, "is not a bscore run"),
        ({"run": "a file"}, "is not a bscore run"),
        ({"run/run.sqlite": "not a database, but long enough to look at" * 9}, "is damaged"),
    ],
)
def test_a_folder_that_is_not_a_run_is_left_alone(tmp_path, files, cause):
    write(tmp_path, files)
    with pytest.raises(TournamentError, match=cause):
        play(tmp_path, FIELD)
    assert {name: (tmp_path / name).read_text() for name in files} == files


def test_a_newer_format_and_a_second_runner_are_refused(tmp_path):
    play(tmp_path, FIELD)
    with RunFolder.claim(tmp_path / "run"):
        second = cli("tournament", "--bots", "bots", "--out", "run", cwd=tmp_path)
    assert (second.returncode, second.stderr) == (1, "Error: run is in use by another bscore run\n")
    with closing(sqlite3.connect(tmp_path / "run/run.sqlite")) as store:
        store.execute("PRAGMA user_version = 2")
    with pytest.raises(TournamentError, match=r"format 2.*upgrade"):
        play(tmp_path)


def test_a_full_disk_stops_the_run_and_loses_nothing(tmp_path):
    def shrink_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    write(tmp_path / "bots", FIELD)
    arguments = [*COMMAND, "--rounds", "600", "--record", "all", "--out", "run"]
    full = cli(*arguments, cwd=tmp_path, preexec_fn=shrink_disk)
    assert full.returncode == 1
    assert "disk full" in full.stderr.splitlines()[-1]
    assert "Traceback" not in full.stderr
    assert 0 < again(tmp_path, record="all") < 9


def test_ctrl_c_leaves_no_process_and_prints_the_command_that_resumes(tmp_path):
    write(tmp_path / "bots", FIELD | {"stuck.py": doing("while True: pass")})
    runner = start(tmp_path, "--rounds", "5", "--decision-timeout", "100s")
    wait_for_play(runner)

    def is_stuck():
        times = (process.info["cpu_times"] for process in processes_naming(tmp_path / "temp"))
        return any(each and each.user > 0.5 for each in times)

    wait_until(is_stuck)
    os.killpg(runner.pid, signal.SIGINT)
    output, errors = runner.communicate()
    assert (runner.returncode, output) == (130, "")
    assert not processes_naming(tmp_path / "temp")
    assert not list((tmp_path / "temp").iterdir())

    (tmp_path / "bots/stuck.py").unlink()
    resumed = cli(*shlex.split(errors.splitlines()[-1])[1:], cwd=tmp_path)
    assert json.loads(resumed.stdout)["timing"]["legs_reused"] > 0


def test_sigkill_leaves_no_process_and_a_run_that_resumes(tmp_path):
    """Five seeded points: one during start-up, and the rest during play."""
    whole = play(tmp_path, FIELD, rounds=1500, games_per_table=1, jobs=2, out=tmp_path / "whole")
    rng = random.Random(0)
    for point in range(5):
        shutil.rmtree(tmp_path / "run", ignore_errors=True)
        runner = start(tmp_path, "--rounds", "1500", "--seed", "1", "--out", "run")
        if point:
            wait_for_play(runner)
        else:
            wait_until(lambda: processes_naming(tmp_path / "temp"))
        time.sleep(rng.random() * whole["timing"]["seconds"])
        runner.kill()
        runner.communicate()
        wait_until(lambda: not processes_naming(tmp_path / "temp"))
        wait_until(lambda: not list((tmp_path / "temp").iterdir()))
        assert untimed(play(tmp_path, rounds=1500, games_per_table=1, jobs=2)) == untimed(whole)


@pytest.mark.parametrize("game", ["poker", "cheat"])
def test_a_run_stored_in_format_1_opens_whole(tmp_path, game):
    stored = Path(__file__).parents[3] / "cases" / f"format-1-{game}"
    expected = json.loads((stored / "results.json").read_text())
    with RunFolder.read(shutil.copytree(stored, tmp_path / "run")) as folder:
        results, games = folder.results(), list(folder.games())
    for name in ("seed", "settings", "matches", "rejected"):
        assert results[name] == expected[name]
    assert len(games) == sum(match["games"] for match in expected["matches"])
    assert [referee(line)[0] for line in games] == [line["winner"] for line in games]


def test_a_long_recorded_leg_is_stored_in_parts_and_comes_back_whole(tmp_path):
    quick = "from bscore import CALL\ndef act(view): return CALL if view.bid else view.safest_raise"
    settings = {"rounds": 40_000, "games_per_table": 200, "record": "all"}
    play(tmp_path, {"a.py": quick, "b.py": quick}, **settings)
    with RunFolder.read(tmp_path / "run") as folder:
        [(key, _)] = folder.store.legs()
        parts = list(folder.store.recordings(key))
    games = sorted(game[:2] for game in unpack_games(parts))
    assert len(parts) > 1
    assert games == [(table, game) for table in range(200) for game in range(200)]
