"""Nobody meets a contest's deals twice, and its seed stays in its store."""

import json
import stat

import pytest

from bscore.tournament import run
from bscore.tournament.store.folder import RunFolder
from support.contests import PLAIN, STEADY, cli, log_of, play, row, write
from support.pile import contents

SEED = str(2**100 + 7)

#: It prints each pool. Given its own log, it plays a deal that it finds there with open cards.
REMEMBERS = f"""{STEADY}
import os
import bscore
KNOWN = {{}}
for line in open("notes.txt") if os.path.exists("notes.txt") else ():
    if line.startswith("pool|"):
        _, key, pool = line.strip().split("|")
        KNOWN[key] = bscore.Cards(pool)

class Bot:
    table = None
    def act(self, view):
        self.table = self.table or view.rng.getrandbits(24)
        self.key = f"{{self.table}} {{view.game_number}} {{sum(view.sizes)}}"
        pool = KNOWN.get(self.key)
        if pool is None or not view.hand <= pool:
            return steady(view)
        print("recognised")
        best = bscore.best_bid(pool)
        is_true = view.bid is None or bscore.exists(view.bid, pool) and best > view.bid
        return best if is_true else CALL
    def observe(self, showdown):
        print("pool", self.key, showdown.pool, sep="|")
"""


def first_hands(path):
    with RunFolder.read(path) as folder:
        return [game["deals"][0]["hands"] for game in folder.games()]


def test_a_resubmission_cannot_look_up_yesterdays_cards(tmp_path):
    files = {"memory/bot.py": REMEMBERS, "rival.py": PLAIN}
    play(tmp_path, files, rounds=100, seed=None)
    notes = log_of(tmp_path, "memory")
    assert notes.count("pool|") > 500
    second = play(tmp_path, {"memory/notes.txt": notes}, rounds=100, seed=None)
    assert "recognised" not in log_of(tmp_path, "memory")
    assert row(second, "memory")["win_rate"] < 0.7


@pytest.mark.parametrize(
    ("changed", "same_deals"),
    [
        (PLAIN + "# A comment.", False),
        (PLAIN.replace("\n", "\r\n", 1).encode(), False),
        (PLAIN.replace("\n", "\r\n").encode(), True),
    ],
    ids=["any change", "data in line endings", "a checkout on Windows"],
)
def test_changed_files_mean_new_deals(tmp_path, changed, same_deals):
    play(tmp_path, {"a.py": PLAIN, "b.py": PLAIN}, record="all")
    before = first_hands(tmp_path / "run")
    play(tmp_path, {"a.py": changed}, record="all")
    assert (first_hands(tmp_path / "run") == before) == same_deals


@pytest.mark.parametrize("source", [["--seed", SEED], ["--config", "contest.toml"], []])
def test_the_terminal_says_where_the_seed_is_and_not_what_it_is(tmp_path, source):
    write(tmp_path, {"contest.toml": f'seed = "{SEED}"'})
    pair = ["--bots", "house:odds", "--bots", "house:honest"]
    done = cli("tournament", *pair, "--rounds", 1, "--out", "run", *source, cwd=tmp_path)
    with RunFolder.read(tmp_path / "run") as folder:
        assert folder.contest().seed not in done.stdout + done.stderr
    assert "Seed kept in run/run.sqlite" in done.stderr


@pytest.mark.parametrize(
    ("flags", "is_shown"),
    [
        ("", False),
        ("--config contest.toml", False),
        ("--with-seed", True),
        (f"--seed {SEED}", True),
    ],
)
def test_only_the_store_has_a_seed_that_was_neither_typed_nor_asked_for(tmp_path, flags, is_shown):
    write(tmp_path, {"contest.toml": f'seed = "{SEED}"'})
    command = (
        f"tournament --bots house:odds --bots house:honest --rounds 1 --out run --json {flags}"
    )
    printed = json.loads(cli(*command.split(), cwd=tmp_path).stdout)
    with RunFolder.read(tmp_path / "run") as folder:
        seed = folder.contest().seed
    holders = {name for name, data in contents(tmp_path / "run").items() if seed.encode() in data}
    assert holders == {"run.sqlite", *["results.json"] * is_shown}
    assert printed["seed"] == (seed if is_shown else None)
    assert run(out=tmp_path / "run")["seed"] == seed
    assert json.loads((tmp_path / "run/results.json").read_text())["seed"] is None


def test_a_runs_folder_is_private_even_if_it_was_not(tmp_path):
    for _ in range(2):
        play(tmp_path, bots=["house:odds", "house:honest"])
        assert stat.S_IMODE((tmp_path / "run").stat().st_mode) == 0o700
        (tmp_path / "run").chmod(0o755)
