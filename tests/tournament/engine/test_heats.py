"""Legs share processes, and each still comes out as it would alone."""

import random
import re
from collections import Counter
from contextlib import ExitStack

import psutil
import pytest

from bscore.tournament.engine.heat import Heat
from bscore.tournament.engine.isolation import pool
from bscore.tournament.engine.isolation.shared import SharedProcess
from bscore.tournament.engine.isolation.spawning import SpawningLauncher
from bscore.tournament.engine.session import open_session
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.settings import Settings
from bscore.tournament.store.folder import RunFolder
from support import habits
from support.cluster import Cluster
from support.contests import (
    BURN,
    PLAIN,
    STEADY,
    cli,
    doing,
    faults,
    log_of,
    play,
    wait_until,
    write,
)

FEUD = ["crashes against one", "provokes"]


@pytest.fixture
def started(monkeypatch):
    """How many processes each bot has had."""
    counts, start = Counter(), SharedProcess.__init__

    def counted(process, entrant, *arguments):
        counts[entrant.name] += 1
        start(process, entrant, *arguments)

    monkeypatch.setattr(SharedProcess, "__init__", counted)
    return counts


def stored_legs(out):
    with RunFolder.read(out) as folder:
        return [(leg, list(folder.store.recordings(key))) for key, leg in folder.store.legs()]


def outcome(folder, **settings):
    """Every move, fault, count and printed word of a tournament, leg by leg."""
    results = play(folder, record="all", output_limit="8MiB", **settings)
    assert not results["rejected"]
    legs = stored_legs(settings["out"])
    for leg, _ in legs:
        for player in leg.players:
            player.cpu = player.imports = leg.sandbox = None
    return legs


def outcome_alone(folder, **settings):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Heat, "admits", lambda heat, leg: not heat)
        patch.setattr(SharedProcess, "admits", lambda process, leg: False)
        return outcome(folder, **settings, jobs=2, out=folder / "alone")


def field(folder, names, game, seats):
    for habit in names:
        write(folder / "bots", habits.files_of(habit, game))
    short = {"max_plays": 20} if game == "cheat" else {}
    return {"game": game, "table_size": seats, "rounds": 10, "games_per_table": 5} | short


@pytest.mark.parametrize("seed", range(6))
def test_every_leg_is_as_it_would_be_alone(tmp_path, seed):
    """Each three seeds deal out all the habits."""
    rng, others = random.Random(seed // 3), [name for name in habits.NAMES if name not in FEUD]
    rng.shuffle(others)
    names = others[seed % 3 :: 3]
    game, seats = [("poker", 2), ("cheat", 3), ("poker", 2), ("poker", 4)][seed % 4]
    settings = field(tmp_path, [*names, *FEUD], game, seats) | {"seed": seed}
    if seats > 2:
        settings |= {"games": 180 * seats, "rounds": None}
    alone = outcome_alone(tmp_path, **settings)
    assert outcome(tmp_path, **settings, jobs=1 + seed % 3, out=tmp_path / "run") == alone
    crashed = [leg.bots for leg, _ in alone if any(p.faults["crash"] for p in leg.players)]
    assert crashed
    assert all("provokes" in line_up for line_up in crashed)


def test_so_it_is_on_a_cluster_and_without_fork(tmp_path, monkeypatch):
    names = ["globals", "names from random", "a late helper", "a late scratch file", *FEUD]
    settings = field(tmp_path, names, "poker", 2)
    alone = outcome_alone(tmp_path, **settings)
    with ExitStack() as stack:
        cluster = Cluster(tmp_path, stack)
        cluster.add_worker("only")
        assert outcome(tmp_path, **settings, cluster=cluster.address, out=tmp_path / "far") == alone
    monkeypatch.setattr(pool, "new_launcher", SpawningLauncher)
    assert outcome(tmp_path, **settings, require_sandbox=False, out=tmp_path / "spawned") == alone


def test_ordinary_habits_need_one_process_and_a_narrow_bot_narrows_no_other(tmp_path, started):
    wide = ["globals", "random at the top", "numpy", "a late helper", "pickles", "batches"]
    narrow = ["a scratch file", "a thread", "state in a package"]
    play(tmp_path, **field(tmp_path, [*wide, "prints", *narrow], "poker", 2))
    counts = {name.replace("_", " "): count for name, count in started.items()}
    assert [counts[name] for name in (*wide, "prints")] == [1] * 7
    assert min(counts[name] for name in narrow) > 9


def test_a_process_that_waits_for_a_leg_is_paused(tmp_path):
    settings = Settings(jobs=1)
    bots = discover([write(tmp_path, {"a.py": PLAIN, "b.py": PLAIN})], settings.game).bots

    def paused():
        processes = psutil.Process().children(recursive=True)
        return [each.status() for each in processes].count(psutil.STATUS_STOPPED)

    with open_session(bots, settings):
        wait_until(lambda: paused() == 2)
    assert paused() == 0


def test_a_package_is_imported_once_and_the_bots_own_code_is_compiled_once(tmp_path, monkeypatch):
    write(tmp_path, {"lent/kit.py": "import os\nIMPORTED = os.urandom(8).hex()"})
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "lent"))
    monkeypatch.syspath_prepend(tmp_path / "lent")
    files = {
        "team/bot.py": doing("aid.work(view)", setup="from . import aid"),
        "team/aid.py": "import kit\nassert 1 is 1\n"
        "def work(view):\n    if view.game_number == 3: raise KeyError(kit.IMPORTED)",
    }
    assert faults(play(tmp_path, files | {"a.py": PLAIN, "b.py": PLAIN})).keys() == {"team"}
    errors = re.findall("error: team/aid.py, line 4: KeyError: (.*)", log_of(tmp_path, "team"))
    assert len(errors) >= 2
    assert len(set(errors)) == 1


#: It hides each table's first five games where no check looks, and objects if it meets them again.
REMEMBERS = f"""{STEADY}
import json
SEEN = vars(json).setdefault("seen", set())
class Bot:
    def __init__(self):
        self.hands = []
    def act(self, view):
        if view.game_number < 5 and self.hands[-1:] != [(view.game_number, view.hand)]:
            self.hands += [(view.game_number, view.hand)] * (sum(view.sizes) == 2)
        elif view.game_number == 5 and (hands := tuple(self.hands)):
            self.hands = []
            assert hands not in SEEN, "the same deals again"
            SEEN.add(hands)
            print("tables remembered:", len(SEEN))
        return steady(view)
"""


def test_a_leg_that_is_played_again_meets_nobody_who_saw_its_cards(tmp_path, started):
    crasher = doing("if view.game_number == 7: os._exit(1)", setup="import os")
    files = {"a.py": REMEMBERS, "b.py": REMEMBERS + "#", "c.py": PLAIN, "crasher.py": crasher}
    assert faults(play(tmp_path, files, rounds=10, games_per_table=10)).keys() == {"crasher"}
    assert started["a"] > 1
    assert "tables remembered: 2" in log_of(tmp_path, "a") + log_of(tmp_path, "b")


@pytest.mark.parametrize("against", [[], ["--against", "rival.py"]], ids=["a duel", "a field"])
def test_the_two_sides_of_a_mirrored_pair_share_no_process(tmp_path, against):
    write(tmp_path, {"a.py": REMEMBERS, "b.py": REMEMBERS + "#", "rival.py": REMEMBERS + "##"})
    options = "--rounds", 20, "--games-per-table", 10, "--max-games", 400, "--seed", 1
    ran = cli("compare", "a.py", "b.py", *against, *options, "--out", "run", cwd=tmp_path)
    legs = [leg for leg, _ in stored_legs(tmp_path / "run")]
    assert legs, ran.stderr
    assert not any(any(player.faults.values()) for leg in legs for player in leg.players)
    assert any("remembered: 3" in player.output for leg in legs for player in leg.players)


def test_no_process_learns_more_of_a_line_up_than_a_full_leg_holds(tmp_path):
    hoarder = doing(
        "if view.game_number == 2: SEEN.add(view.rng)",
        setup="import json\nSEEN = vars(json).setdefault('seen', set())\nprint(len(SEEN))",
    )
    play(tmp_path, {"a.py": hoarder, "b.py": PLAIN}, rounds=3 * 600, games_per_table=3)
    assert [leg.players[0].output for leg, _ in stored_legs(tmp_path / "run")] == ["0\n"] * 3


def feud(statements, setup=""):
    """A field in which one bot does this against one rival only."""
    rash = doing("if view.bid is None and view.game_number == 3: return 'Mansion Kings'")
    touchy = doing(
        f"if view.bid == Bid('Mansion Kings'): {statements}",
        setup=f"from bscore import Bid\n{setup}",
    )
    return {"touchy.py": touchy, "rash.py": rash, "a.py": PLAIN, "b.py": PLAIN, "c.py": PLAIN}


def test_time_is_accounted_to_the_bot_and_the_leg_that_used_it(tmp_path, started):
    play(tmp_path, feud("burn(0.1)", BURN), rounds=8, games_per_table=4)
    cpu = {
        (bot, *(set(leg.bots) - {bot})): player.cpu
        for leg, _ in stored_legs(tmp_path / "run")
        for bot, player in zip(leg.bots, leg.players, strict=True)
    }
    assert started["touchy"] == 1
    assert cpu.pop(("touchy", "rash")) > 0.08 > 4 * max(cpu.values())


@pytest.mark.parametrize(
    ("statements", "kind"),
    [("sum(range(10**11))", "timeout"), ("bytearray(2**31)", "memory"), ("os.abort()", "crash")],
)
def test_a_fault_that_ends_a_process_counts_only_in_its_own_leg(tmp_path, statements, kind):
    limits = {"decision_timeout": "300ms", "memory_limit": "128MiB"}
    play(tmp_path, feud(statements, "import os"), rounds=8, games_per_table=4, **limits)
    found = {
        (*leg.bots, bot, name)
        for leg, _ in stored_legs(tmp_path / "run")
        for bot, player in zip(leg.bots, leg.players, strict=True)
        for name, count in player.faults.items()
        if count
    }
    assert found == {("rash", "touchy", "touchy", kind)}


def test_legs_that_pass_a_limit_only_together_have_no_fault(tmp_path):
    hoard = "if view.game_number == 2 and not KEPT: KEPT.append(b'x' * 2**26)"
    files = {f"{name}.py": PLAIN for name in "abcde"} | {"big.py": doing(hoard, setup="KEPT = []")}
    assert not faults(play(tmp_path, files, rounds=30, memory_limit="128MiB"))
