"""A bot can write in its own folder, and each leg starts from its files as they were handed in."""

import pytest

from bscore.tournament import check
from bscore.tournament.engine.isolation import pool, scratch, spawning
from support.contests import PLAIN, doing, faults, play, rejections, write

IMPORTS = """
import dbm.dumb, logging, os, pickle, shelve, shutil, sqlite3, tempfile
from pathlib import Path
HERE = Path(__file__).resolve().parent
assert sorted(os.listdir()) == ["bot.py", "data", "notes.txt"] and HERE == Path.cwd()
assert Path("notes.txt").read_text() == "given" and os.listdir("data") == ["table"]
"""
#: Each is the first change that its bot makes.
HABITS = {
    "logs": "logging.FileHandler('bot.log').stream.write('hello')",
    "appends": """
with (HERE / "notes.txt").open("a") as notes: notes.write("!")
assert Path("notes.txt").read_text() == "given!" and Path.cwd() == HERE == HERE.resolve()
""",
    "caches": "os.makedirs(HERE / 'a/b'); (HERE / 'a/b/q').write_bytes(pickle.dumps({}))",
    "replaces": """
with tempfile.NamedTemporaryFile("w", delete=False) as new: new.write("new")
shutil.move(new.name, "notes.txt")
assert (HERE / "notes.txt").read_text() == "new"
""",
    "renames": "os.replace('notes.txt', 'old.txt'); assert not (HERE / 'notes.txt').exists()",
    "clears": "shutil.rmtree('data'); assert not (HERE / 'data').exists()",
    "truncates": "os.truncate('notes.txt', 2); assert Path('notes.txt').read_text() == 'gi'",
    "backs_up": "shutil.copytree('data', 'backup'); shutil.copy2('notes.txt', 'backup')",
    "moves_in": "os.chdir('data'); Path('new').touch(); assert (HERE / 'data/new').exists()",
    "blocks_signals": """
import signal
usual = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
signal.raise_signal(signal.SIGUSR1)  # It would end the process, were it not blocked.
Path("log").write_text("hello")
signal.signal(signal.SIGUSR1, signal.SIG_IGN)
assert signal.SIGUSR1 in signal.pthread_sigmask(signal.SIG_SETMASK, usual)
assert signal.pthread_sigmask(signal.SIG_BLOCK, []) == usual
""",
    "databases": """
with sqlite3.connect("q.db") as base: base.execute("create table q (n)")
with shelve.open("shelf") as shelf: shelf["a"] = 1
""",
}
#: It first writes in the middle of a leg, and plays otherwise if it finds that file.
LEARNER = doing(
    """
    global moves
    if (moves := moves + 1) == 60:
        Path("q.pickle").write_bytes(b"learnt")
    assert Path("q.pickle").exists() == (moves >= 60)
    """,
    setup="from pathlib import Path\nmoves = 0",
)


def folder_bots(sources):
    data = {"notes.txt": "given", "data/table": "1 2 3"}
    return {
        f"{name}/{file}": text
        for name, source in sources.items()
        for file, text in (data | {"bot.py": source}).items()
    }


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture(params=["confined", "as on macOS"])
def settings(request, monkeypatch):
    if request.param == "confined":
        return {}
    monkeypatch.setattr(pool, "new_launcher", spawning.SpawningLauncher)
    return {"require_sandbox": False}


def test_every_way_of_writing_works(tmp_path):
    sources = {name: PLAIN + IMPORTS + habit for name, habit in HABITS.items()}
    results = play(tmp_path, folder_bots(sources), baseline="house:odds", gauntlet=True)
    assert not rejections(results) and not faults(results)


def test_nothing_that_is_written_lasts(tmp_path, settings):
    files = folder_bots({"appends": PLAIN + IMPORTS + HABITS["appends"]})
    files |= {"learner.py": LEARNER, "a.py": PLAIN, "b.py": PLAIN}
    before = contents(write(tmp_path / "bots", files))
    results = play(tmp_path, rounds=20, **settings)
    assert not rejections(results) and not faults(results)
    assert contents(tmp_path / "bots") == before
    stored = {path.name: data for path, data in contents(tmp_path / "run").items()}
    assert stored["notes.txt"] == b"given" and "q.pickle" not in stored


def test_only_what_a_bot_adds_counts_against_the_scratch_limit(tmp_path, settings):
    def adding(files):
        writing = f"for n in range({files}): Path(f'data/{{n}}').write_bytes(bytes(2**19))"
        return f"{PLAIN}{IMPORTS.partition('assert')[0]}{writing}\nimport time; time.sleep(0.05)"

    files = folder_bots({"modest": adding(1), "greedy": adding(3)})
    files |= {"modest/weights": bytes(2**22), "plain.py": PLAIN}
    results = play(tmp_path, files, scratch_limit="1MiB", file_limit="1MiB", **settings)
    [(name, reason)] = rejections(results).items()
    assert name == "greedy" and "--scratch-limit" in reason and not faults(results)


def test_a_bot_that_writes_nothing_there_gets_no_copy(tmp_path, monkeypatch):
    monkeypatch.delattr(scratch.ScratchDir, "copy")
    habits = """
tempfile.TemporaryFile().write(b"x"), open(os.devnull, "w"), os.makedirs("data", exist_ok=True)
try: open(os.__file__, "a")
except PermissionError: pass
"""
    results = play(tmp_path, folder_bots({"reader": PLAIN + IMPORTS + habits}) | {"a.py": PLAIN})
    assert not rejections(results) and not faults(results)


def test_a_bot_that_blocks_its_copy_stops_nobody_else(tmp_path):
    blocker = PLAIN + "open('/proc/self/fd/60/unfinished', 'w'); open('notes', 'w')"
    results = play(tmp_path, {"blocker.py": blocker, "a.py": PLAIN, "b.py": PLAIN})
    assert list(rejections(results)) == ["blocker"] and not faults(results)


def test_check_says_that_nothing_is_kept(tmp_path):
    sources = {name: PLAIN + IMPORTS + HABITS[name] for name in ("logs", "clears")}
    sources["looks_up"] = PLAIN + IMPORTS + "open('notes.txt', 'r+').read()"
    outcome = check(write(tmp_path, folder_bots(sources)), rounds=2, table_size=2)
    clears, logs, looks_up = (bot["warnings"] for bot in outcome["bots"])
    assert outcome["passed"] and not looks_up
    assert logs[0].startswith("it writes bot.log in its own folder, but nothing is kept between")
    assert clears[0].startswith("it changes its own folder, but nothing is kept between")
