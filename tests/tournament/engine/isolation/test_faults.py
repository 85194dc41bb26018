"""Each way that a bot can fail: the kind of fault, who pays for it, and the log."""

import pytest

from bscore.tournament.engine.isolation import pool
from bscore.tournament.engine.isolation.spawning import SpawningLauncher
from bscore.tournament.store.folder import RunFolder
from support.contests import BURN, PLAIN, STEADY, doing, faults, log_of, play, row

SETUP = "import ctypes, os, signal, socket, stat, struct, sys, threading, time"
CHANNEL = """
def writable_ends():
    for end in range(3, 64):
        try:
            os.write(end, b"")
            if not stat.S_ISREG(os.fstat(end).st_mode):
                yield end
        except OSError:
            pass
def send(data):
    for end in {os.fstat(end).st_ino: end for end in writable_ends()}.values():
        os.write(end, data)
"""

GAME_FAULTS = {
    "raises": ("1 / 0", "error", "line 11: ZeroDivisionError: division by zero"),
    "exits": ("sys.exit(0)", "error", "SystemExit: 0"),
    "interrupts": ("raise KeyboardInterrupt", "error", "KeyboardInterrupt"),
    "recurses": ("act(view)", "error", "RecursionError"),
    "asks": ("input()", "error", "EOFError"),
    "none": ("return None", "illegal", "answered None"),
    "bool": ("return True", "illegal", "answered True"),
    "off_ladder": ("return 204", "illegal", "204 is not on the ladder"),
    "gibberish": ("return 'pair twos'", "illegal", "wild"),
    "too_low": ("return view.bid or 'call'", "illegal", "answered"),
}
PROCESS_FAULTS = {
    "hard_exit": ("os._exit(0)", "crash", "exited with code 0"),
    "segfault": ("ctypes.string_at(0)", "crash", "killed by signal 11"),
    "loops": ("while True: pass", "timeout", "--decision-timeout"),
    "c_call": ("sum(range(10**11))", "timeout", "--decision-timeout"),
    "sleeps": ("time.sleep(1000)", "timeout", "--decision-timeout"),
    "stops": ("os.kill(os.getpid(), signal.SIGSTOP)", "timeout", "--decision-timeout"),
    "maps": ("__import__('mmap').mmap(-1, 2**40)", "memory", "line 12: OSError"),
    "big": ("bytearray(2**40)", "memory", "line 12: MemoryError"),
}
GARBLERS = {
    "noise": "send(b'\\xff' * 100)",
    "short": "send(struct.pack('II', 0, 1)); time.sleep(1000)",
    "long": "send(struct.pack('II', 2**31, 1))",
    "stale": "send(struct.pack('II', 2, 0) + bytes(2))",
    "off_ladder": "send(struct.pack('II', 2, 1) + bytes([0, 250])); time.sleep(1000)",
    "trickle": "send(struct.pack('II', 9999, 1))\nwhile True: time.sleep(0.002); send(b'0')",
}
LIMITS = {"load_timeout": "1s", "decision_timeout": "100ms", "memory_limit": "256MiB"}


def duel(tmp_path, source, **settings):
    return play(tmp_path, {"bad.py": source, "good.py": PLAIN}, **LIMITS | settings)


@pytest.mark.parametrize(("code", "kind", "cause"), GAME_FAULTS.values(), ids=GAME_FAULTS)
def test_an_error_or_illegal_answer_forfeits_that_game(tmp_path, code, kind, cause):
    source = doing(f"if view.game_number == 1: {code}", setup=SETUP)
    results = duel(tmp_path, source, decision_timeout="5s")
    bad = row(results, "bad")
    assert faults(results) == {"bad": {kind: 1}}
    assert (bad["forfeits"], bad["games"]) == (1, 4)
    assert cause in bad["first_faults"][0]["message"]


@pytest.mark.parametrize(("code", "kind", "cause"), PROCESS_FAULTS.values(), ids=PROCESS_FAULTS)
def test_a_failed_process_forfeits_its_games_in_progress(tmp_path, code, kind, cause):
    source = doing(f"if view.game_number == 1 and view.seat == 0:\n    {code}", setup=SETUP)
    results = duel(tmp_path, source, rounds=8, games_per_table=4)
    assert faults(results) == {"bad": {kind: 1}}
    assert row(results, "bad")["forfeits"] == 2
    log = log_of(tmp_path, "bad")
    assert cause in log
    assert "Asked: act(View(seat=0" in log
    assert "game_number=1" in log


@pytest.mark.parametrize("code", GARBLERS.values(), ids=GARBLERS)
def test_a_reply_that_is_not_one_is_that_bots_fault(tmp_path, code):
    results = duel(tmp_path, doing(code, setup=SETUP + CHANNEL), rounds=1)
    assert faults(results) in ({"bad": {"crash": 1}}, {"bad": {"timeout": 1}})
    assert row(results, "good")["wins"] == 1


def test_a_third_failure_forfeits_the_rest_of_the_leg(tmp_path):
    results = duel(tmp_path, doing("os._exit(1)", setup=SETUP), rounds=120)
    assert faults(results) == {"bad": {"crash": 3}}
    assert (row(results, "bad")["forfeits"], row(results, "good")["wins"]) == (120, 120)


def test_bots_that_fault_at_once_draw(tmp_path):
    blind = PLAIN + "def observe(showdown): 1 / 0"
    [match] = play(tmp_path, {"a.py": blind, "b.py": blind})["matches"]
    assert (match["draws"], match["wins"], match["forfeits"]) == (4, [0, 0], [4, 4])


def test_matches_without_the_faulty_bot_are_unchanged(tmp_path):
    sound = {"a.py": PLAIN, "b.py": doing("if view.rng.random() < 0.2: return view.raises[0]")}
    alone = play(tmp_path, sound, rounds=50, out=tmp_path / "alone")
    crowded = play(tmp_path, {"aa.py": doing("os.abort()", setup=SETUP)}, rounds=50)
    assert alone["matches"][0] in crowded["matches"]


@pytest.mark.parametrize("floats", [1, 7, 50])
def test_memory_that_creeps_up_is_a_memory_fault(tmp_path, floats):
    source = doing(f"while True: hoard.append([0.5] * {floats})", setup="hoard = []")
    results = duel(tmp_path, source, rounds=1, decision_timeout="20s", memory_limit="128MiB")
    assert faults(results) == {"bad": {"memory": 1}}
    log = log_of(tmp_path, "bad")
    assert "memory: bad.py, line 11: it needed more than 128MiB (--memory-limit)" in log
    assert "tournament/host" not in log
    assert "panicked" not in log


def test_one_native_call_is_stopped_at_the_memory_limit(tmp_path):
    source = doing("bytearray(2**31)")
    results = duel(tmp_path, source, rounds=1, decision_timeout="20s", memory_limit="128MiB")
    assert faults(results) == {"bad": {"memory": 1}}


@pytest.mark.parametrize(
    "work",
    [
        "burn(0.01)",
        "thread = threading.Thread(target=burn, args=[0.01]); thread.start(); thread.join()",
    ],
    ids=["itself", "in a thread"],
)
def test_overdrawing_the_mean_cpu_is_a_timeout(tmp_path, work):
    source = doing(f"if view.game_number == 0: {work}", setup=SETUP + BURN)
    results = duel(
        tmp_path, source, rounds=60, games_per_table=2, mean_cpu="1ms", decision_timeout="300ms"
    )
    assert faults(results) == {"bad": {"timeout": 1}}
    assert "--mean-cpu" in row(results, "bad")["first_faults"][0]["message"]


def test_more_jobs_than_cores_cause_no_timeouts(tmp_path):
    think = """
def think():
    until = time.process_time() + 0.06
    while time.process_time() < until: pass
"""
    ways = ("think()", "thread = threading.Thread(target=think); thread.start(); thread.join()")
    files = {
        f"bot{number}.py": doing(
            f"if sum(view.sizes) == 2 and view.bid is None: {way}", setup=SETUP + think
        )
        for number, way in enumerate(ways * 3)
    }
    assert not faults(play(tmp_path, files, jobs=15, rounds=2, decision_timeout="150ms"))


def test_a_flood_of_output_is_capped_and_harmless(tmp_path):
    flood = "print('\\x1b[2J' + 'x' * 9000); os.write(2, b'\\xff' * 99_000)"
    results = duel(tmp_path, doing(flood, setup=SETUP), output_limit="1KiB", decision_timeout="5s")
    log = log_of(tmp_path, "bad")
    assert not faults(results)
    assert len(log) < 1200
    assert "\\x1b[2Jxxx" in log
    assert "output cut" in log


def test_the_log_has_the_traceback_the_view_the_answer_and_the_replay(tmp_path):
    source = doing(
        "if view.game_number == 2: helper()\nif view.game_number == 3: return 'Pair Ones'",
        setup="def helper(): raise KeyError('oops')",
    )
    results = duel(tmp_path, source, record=0)
    log, first = log_of(tmp_path, "bad"), row(results, "bad")["first_faults"][0]
    assert first["message"] == "bad.py, line 9: KeyError: 'oops'"
    assert 'File "bad.py", line 11, in act' in log
    assert "Asked: act(View(seat=" in log
    assert "illegal: answered 'Pair Ones'" in log
    assert f"Replay: bscore replay {tmp_path / 'run'} {first['game']}" in log
    with RunFolder.read(tmp_path / "run") as folder:
        assert folder.game(first["game"])["deals"][-1]["forfeits"][0]["kind"] == "error"
        assert len(list(folder.games())) == 2


def test_a_fault_counts_even_if_a_call_would_have_pre_empted_it(tmp_path):
    eager = PLAIN + "def challenge(view): return True"
    files = {"a.py": eager, "b.py": eager, "bad.py": doing("if view.bid: return None")}
    results = play(tmp_path, files, table_size=3)
    assert row(results, "bad")["forfeits"] == faults(results)["bad"]["illegal"] > 0


def test_an_error_in_observe_after_the_end_changes_no_result(tmp_path, deals_by_name):
    source = f"{STEADY}\nact = steady\ndef observe(showdown): assert showdown.winner is None"
    results = duel(tmp_path, source, rounds=20)
    clean = duel(tmp_path / "clean", PLAIN, rounds=20)
    assert faults(results) == {"bad": {"error": 20}}
    assert results["matches"] == clean["matches"]


@pytest.mark.parametrize(
    ("play_code", "cause"),
    [
        ("Play(min(Cards.from_mask(2**52 - 1) - view.hand))", "cards not held"),
        ("Play([])", "no cards"),
        ("Play(list(view.hand)[:5])", "1 to 4 cards, not 5"),
        ("Play(min(view.hand), '9')", "wrong rank: Nines"),
    ],
)
def test_an_illegal_play_in_cheat_says_which(tmp_path, play_code, cause):
    source = "from bscore import Cards\nfrom bscore.cheat import Play\nGAME = 'cheat'\n"
    files = {"bad.py": f"{source}def act(view): return {play_code}"}
    bots = [tmp_path / "bots", "house:honest", "house:counter"]
    results = play(tmp_path, files, bots=bots, game="cheat", max_plays=10)
    assert faults(results) == {"bad": {"illegal": 6}}
    assert cause in row(results, "bad")["first_faults"][0]["message"]


def test_without_fork_or_sandbox_isolation_and_limits_still_hold(tmp_path, monkeypatch, caplog):
    forked = duel(tmp_path / "forked", PLAIN)
    monkeypatch.setattr(pool, "new_launcher", SpawningLauncher)
    monkeypatch.setenv("BSCORE_REQUIRE_SANDBOX", "0")
    files = {
        "spins.py": doing("while True: pass"),
        "dies.py": doing("os._exit(0)", setup=SETUP),
        "hoards.py": doing("hoard = b'x' * 2**27; time.sleep(9)", setup=SETUP),
    }
    for (name, source), kind in zip(files.items(), ("timeout", "crash", "memory"), strict=True):
        limits = {"memory_limit": "64MiB", "decision_timeout": "5s"} if kind == "memory" else {}
        assert faults(duel(tmp_path / name, source, rounds=1, **limits)) == {"bad": {kind: 1}}
    caplog.clear()
    spawned = duel(tmp_path / "spawned", PLAIN)
    assert spawned["matches"] == forked["matches"]
    assert not any(spawned["sandbox"].values())
    assert caplog.text.count("cannot fully confine") == 1
