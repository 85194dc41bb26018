"""`bscore tournament` as typed, and its config file."""

import json
import os
import re
import subprocess
from pathlib import Path

import pexpect
import pytest
from click.testing import CliRunner

from bscore.tournament import UsageError
from bscore.tournament.cli import main
from bscore.tournament.settings import gather_settings
from support.contests import BSCORE, PLAIN, cli, doing, write
from support.pile import zipped

PAIR = ["--bots", "house:odds", "--bots", "house:honest"]
FULL_DISK = Path("/dev/full")
CONFIG = """\
# Règles du concours
bots = ["entries", "house:odds"]
rounds = 1_000
table-size = 3
no_out_of_turn = true
seed = "340282366920938463463374607431768211455"
decision-timeout = "250 ms"
mean_cpu = 0.001
memory-limit = "0.5GiB"
record = "all"
"""


def test_results_go_to_standard_output_and_the_plan_to_standard_error(tmp_path):
    write(tmp_path / "bots", {"broken.py": "def act(", "[red].py": PLAIN})
    done = cli(
        "tournament", *PAIR, "--bots", "bots", "--rounds", "1,000", "--seed", 7, cwd=tmp_path
    )
    assert done.returncode == 0
    for notice in ("3,000 games in 3 matches", "Seed 7", "need --table-size 3", "rejected broken"):
        assert notice in done.stderr
    assert "\x1b" not in done.stderr + done.stdout
    for result in ("Win rate", "Head to head", "[red]", "broken.py, line 1: SyntaxError"):
        assert result in done.stdout
    [folder] = (tmp_path / "runs").iterdir()
    kept = {"run.sqlite", "entrants", "logs", "results.json", "standings.csv", "report.html"}
    assert kept <= {path.name for path in folder.iterdir()}


def test_json_prints_what_results_json_holds(tmp_path):
    done = cli("tournament", *PAIR, "--rounds", 3, "--json", "--out", "run", cwd=tmp_path)
    assert done.stdout == (tmp_path / "run/results.json").read_text()
    results = json.loads(done.stdout)
    assert (results["format"], results["game"], results["matches"][0]["games"]) == (1, "poker", 3)


def test_a_terminal_gets_a_progress_bar(tmp_path):
    terminal = pexpect.spawn(BSCORE, ["tournament", *PAIR, "--rounds", "2000"], cwd=tmp_path)
    terminal.expect(r"of 2,000 games.* left", timeout=60)
    terminal.expect("Win rate", timeout=60)
    terminal.read()
    assert terminal.wait() == 0


def test_a_dry_run_estimates_and_stores_nothing(tmp_path):
    arguments = ["tournament", *PAIR, "--dry-run", "--rounds"]
    plan = json.loads(cli(*arguments, 10**8, "--json", cwd=tmp_path).stdout)
    assert (plan["bots"], plan["games"]) == (["honest", "odds"], 10**8)
    assert plan["timing"]["estimated_seconds"] > 10
    assert "Estimated time" in cli(*arguments, 10, cwd=tmp_path).stdout
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("", 2, "no bots"),
        ("--bots nowhere", 2, "nowhere: no such file or folder"),
        ("--bots house:nobody", 2, "try house:bluffer"),
        ("--bots .", 1, "too few bots"),
        ("--bots house:odds", 1, "only odds can play"),
        ("--house --table-size 8", 1, "a table needs 8"),
        ("--house --rounds 0", 2, "--rounds must be a whole number from 1"),
        ("--house --rounds 1.5", 2, "not '1.5'"),
        ("--house --rounds 9999999999999", 2, "to 1,000,000,000"),
        ("--house --jobs 0", 2, "--jobs must be"),
        ("--house --seed -1", 2, "--seed must be"),
        ("--house --table-size 9", 2, "2 to 8, not 9"),
        ("--house --game cheat --table-size 2", 2, "3 to 6, not 2"),
        ("--house --game chess", 2, "poker or cheat"),
        ("--house --no-look", 2, "needs --game cheat"),
        ("--house --game cheat --no-out-of-turn", 2, "--no-out-of-turn is a rule of BS Poker"),
        ("--house --decision-timeout soon", 2, "such as 250ms"),
        ("--house --memory-limit 512", 2, "such as 512MiB"),
        ("--house --record some", 2, "'all' or"),
        ("--config missing.toml", 2, "cannot read missing.toml"),
    ],
)
def test_bad_input_gets_one_clear_line(tmp_path, monkeypatch, arguments, status, cause):
    monkeypatch.chdir(tmp_path)
    done = CliRunner().invoke(main, ["tournament", *arguments.split()])
    [line] = done.stderr.splitlines()
    assert (done.exit_code, done.stdout) == (status, "")
    assert cause in line
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "saved",
    [
        CONFIG.encode(),
        CONFIG.encode("utf-8-sig"),
        CONFIG.replace("\n", "\r\n").encode(),
    ],
)
def test_a_config_holds_the_flags_and_flags_win(tmp_path, saved):
    config = write(tmp_path, {"contest.toml": saved}) / "contest.toml"
    settings = gather_settings({"config": config, "rounds": "5", "table_size": None})
    assert [str(path) for path in settings.bots] == [str(tmp_path / "entries"), "house:odds"]
    assert (settings.rounds, settings.table_size, settings.seed) == (5, 3, 2**128 - 1)
    assert (settings.options, settings.record) == ({"out_of_turn": False}, "all")
    limits = settings.limits
    assert (limits.decision_timeout, limits.mean_cpu, limits.memory_limit) == (0.25, 0.001, 2**29)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("round = 5", "unknown setting 'round'; did you mean 'rounds'"),
        ("tabel-size = 5", "did you mean 'table-size'"),
        ("rounds =\xa05", "no-break spaces"),
        ("rounds = 5".encode("utf-16"), "encoding of .* is not UTF-8"),
        ("rounds = 5".encode("utf-16-le"), "encoding of .* is not UTF-8"),
        ("title = 'Café'".encode("cp1252"), "encoding of .* is not UTF-8"),
        ("rounds = true", "rounds must be a whole number"),
        ("house = 'yes'", "true or false"),
        ("rounds = \n", "not valid TOML.*line 1"),
        ("[limits]\nrounds = 5", "top level"),
        ("table_size = 3\ntable-size = 4", "set twice"),
        ("#" * 2**21, "too long"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_bad_config_names_the_cause(tmp_path, text, cause):
    config = write(tmp_path, {"contest.toml": text}) / "contest.toml"
    with pytest.raises(UsageError, match=cause):
        gather_settings({"config": config})


@pytest.mark.skipif(not FULL_DISK.exists(), reason="needs a device that is always full")
@pytest.mark.parametrize(
    "command", [["tournament", *PAIR, "--rounds", "10"], ["check", "house:odds"]]
)
def test_output_to_a_full_disk_ends_in_one_error(tmp_path, monkeypatch, command):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with FULL_DISK.open("w") as full:
        ended = subprocess.run(
            [BSCORE, *command, "--json"], cwd=tmp_path, stdout=full, stderr=subprocess.PIPE
        )
    assert ended.returncode == 1
    assert ended.stderr.endswith(b"Error: [Errno 28] No space left on device\n")


def test_a_dry_run_names_the_bot_that_takes_the_time(tmp_path):
    write(tmp_path, {"sleepy.py": doing("time.sleep(0.02)", setup="import time")})
    done = cli("tournament", *PAIR, "--bots", "sleepy.py", "--dry-run", cwd=tmp_path)
    assert done.stdout.splitlines()[-1].startswith("sleepy takes")


def test_the_progress_display_names_it_before_any_of_its_legs_has_ended(tmp_path):
    write(tmp_path, {"sleepy.py": doing("time.sleep(0.02)", setup="import time")})
    arguments = ["tournament", *PAIR, "--bots", "sleepy.py", "--seed", str(2**70)]
    terminal = pexpect.spawn(BSCORE, arguments, cwd=tmp_path, encoding="utf-8", timeout=60)
    terminal.expect("sleepy takes")
    terminal.sendintr()
    terminal.expect("To resume")
    assert "seed" not in terminal.read()


def test_a_dry_run_does_not_walk_through_every_leg(tmp_path):
    huge = ["--rounds", 10**9, "--games-per-table", 1]
    done = cli("tournament", *PAIR, *huge, "--dry-run", "--json", cwd=tmp_path, timeout=60)
    assert json.loads(done.stdout)["games"] == 10**9


@pytest.mark.parametrize("flag", ["--out", "--bots", "--config", "--shared", "--from"])
def test_a_loop_of_links_gets_one_clear_line(tmp_path, monkeypatch, flag):
    monkeypatch.chdir(tmp_path)
    Path("loop").symlink_to("loop")
    done = CliRunner().invoke(main, ["tournament", *PAIR, flag, "loop/run"])
    [line] = done.stderr.splitlines()
    assert done.exit_code == 2 and "loop/run" in line and "links" in line


@pytest.mark.parametrize("closed", [[1], [2], [0, 1, 2]], ids=["output", "errors", "all three"])
def test_a_run_with_closed_streams_succeeds(tmp_path, closed):
    def close():
        for number in closed:
            os.close(number)

    done = cli("tournament", *PAIR, "--rounds", 3, "--out", "run", cwd=tmp_path, preexec_fn=close)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)
    assert json.loads((tmp_path / "run/results.json").read_text())["finished"]


ASCII_ONLY = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.mark.parametrize(
    "command",
    ["intake sent --into bots --roster class.csv", "check team.zip", "check --config contest.toml"],
)
def test_an_ascii_locale_says_which_name_it_cannot_spell(tmp_path, command):
    files = {
        "sent/zoe_1_2_bot.py": PLAIN,
        "class.csv": "id,name\n1,Zoë",
        "team.zip": zipped({"bot.py": PLAIN, "Zoë.txt": ""}),
        "contest.toml": 'bots = "Zoë.py"',
    }
    done = cli(*command.split(), cwd=write(tmp_path, files), env=os.environ | ASCII_ONLY)
    assert re.fullmatch("Error: .*Zo.* cannot be spelt in ascii.*PYTHONUTF8=1\n", done.stderr)


def test_an_ascii_locale_plays_a_bot_with_an_accent(tmp_path):
    write(tmp_path / "bots", {"café.py": doing("print('é')"), "plain.py": PLAIN})
    arguments = ["tournament", "--bots", "bots", "--rounds", 3, "--out", "run", "--json"]
    done = cli(*arguments, cwd=tmp_path, env=os.environ | ASCII_ONLY)
    assert {entry["bot"] for entry in json.loads(done.stdout)["standings"]} == {"café", "plain"}
    assert len(list((tmp_path / "run/logs").iterdir())) == 2
