"""What one bot uses up is charged to that bot, and costs its rivals and the run nothing."""

import json
import os
import shutil
import subprocess
import textwrap

import pytest

from support.contests import BSCORE, PLAIN, cli, doing, faults, play, rejections, row, write

HOARDER = doing(
    """
    with contextlib.suppress(OSError), tempfile.NamedTemporaryFile(delete=False) as file:
        file.write(bytes(4_000_000))
    """,
    setup="import contextlib, tempfile",
)
NOTE_TAKER = doing(
    "with tempfile.TemporaryFile() as note: note.write(b'mine')", setup="import tempfile"
)
SLEEPING_THREADS = """
for _ in range(300):
    threading.Thread(target=time.sleep, args=[999], daemon=True).start()
"""


def on_a_disk_of(size, folder, *arguments):
    """Run bscore with its temporary files on a small file system that nothing else can see."""
    (folder / "disk").mkdir()
    mount = f'mount -t tmpfs -o size={size} none disk && TMPDIR="$PWD/disk" exec "$@"'
    unshared = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, "sh"]
    if subprocess.run([*unshared, "true"], cwd=folder, capture_output=True).returncode:
        pytest.skip("this system does not let a test make a file system")
    command = [*unshared, BSCORE, "tournament", *map(str, arguments)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize("disk", ["64m", "1g"])
def test_a_hoarder_pays_and_its_opponents_can_still_write(tmp_path, disk):
    write(tmp_path / "bots", {"hoarder.py": HOARDER, "a.py": NOTE_TAKER, "b.py": NOTE_TAKER})
    done = on_a_disk_of(disk, tmp_path, "--bots", "bots", "--rounds", 60, "--jobs", 3, "--json")
    results = json.loads(done.stdout)
    assert faults(results) == {"hoarder": {"memory": 6}}
    assert "--scratch-limit" in row(results, "hoarder")["first_faults"][0]["message"]


def test_a_disk_too_small_for_the_limits_stops_the_run_and_blames_nobody(tmp_path):
    write(tmp_path, {"bots/hoarder.py": HOARDER, "bots/writer.py": NOTE_TAKER})
    arguments = "--bots", "bots", "--rounds", 120, "--jobs", 1, "--out", "run", "--json"
    stopped = on_a_disk_of("16m", tmp_path, *arguments)
    assert stopped.returncode == 1
    assert "too full for the bots' scratch files" in stopped.stderr
    resumed = json.loads(cli("tournament", *arguments, cwd=tmp_path).stdout)
    assert set(faults(resumed)) == {"hoarder"}


@pytest.mark.parametrize(
    "keeping",
    [
        "open(tempfile.mkstemp()[0], 'wb').write(bytes(2**15))",
        "kept.append(tempfile.TemporaryFile()); kept[-1].write(bytes(2**15))",
        "for _ in range(9): tempfile.mkdtemp()",
    ],
    ids=["files", "files without names", "empty folders"],
)
def test_everything_in_the_scratch_folder_counts(tmp_path, keeping):
    bot = doing(f"{keeping}\ntime.sleep(0.005)", setup="import tempfile, time\nkept = []")
    limits = {"file_limit": "64KiB", "scratch_limit": "128KiB"}
    results = play(tmp_path, {"bad.py": bot, "good.py": PLAIN}, rounds=4, **limits)
    assert set(faults(results)) == {"bad"}
    assert "more than 128KiB of scratch files" in row(results, "bad")["first_faults"][0]["message"]


def test_a_scratch_folder_of_any_depth_is_removed(tmp_path):
    digger = """
        import os, tempfile
        os.chdir(tempfile.gettempdir())
        for _ in range(1200):
            os.mkdir("d")
            os.chdir("d")
    """
    write(tmp_path, {"bots/digger.py": doing("pass", setup=digger), "bots/plain.py": PLAIN})
    (temporary := tmp_path / "temporary").mkdir()
    environment = os.environ | {"TMPDIR": str(temporary)}
    done = cli("tournament", "--bots", "bots", "--rounds", 2, cwd=tmp_path, env=environment)
    assert done.returncode == 0
    assert not list(temporary.iterdir())


def test_too_many_threads_are_the_fault_of_the_bot_that_starts_them(tmp_path):
    setup = "import threading, time\n"
    files = {
        "at_import.py": doing("pass", setup=setup + SLEEPING_THREADS),
        "in_play.py": doing(SLEEPING_THREADS + "time.sleep(0.1)", setup=setup),
        "plain.py": PLAIN,
    }
    results = play(tmp_path, files, rounds=1)
    assert "more than 64 threads (--thread-limit)" in rejections(results)["at_import"]
    assert faults(results) == {"in_play": {"memory": 1}}


@pytest.mark.skipif(os.geteuid() or not shutil.which("setpriv"), reason="it needs a second user")
def test_a_bot_cannot_take_all_the_threads_that_the_user_may_have(tmp_path):
    greedy = "threading.stack_size(2**18)\nwith contextlib.suppress(RuntimeError):"
    greedy += textwrap.indent(SLEEPING_THREADS, "    ")
    bot = doing(greedy + "time.sleep(0.1)", setup="import contextlib, threading, time")
    write(tmp_path / "bots", {"greedy.py": bot, "a.py": PLAIN, "b.py": PLAIN})
    # Root has no such limit. This user can still reach root's files, and so Python, but
    # that privilege would open its rivals' scratch folders to a bot.
    user = ["setpriv", "--reuid=54321", "--inh-caps=+dac_override", "--ambient-caps=+dac_override"]
    command = [*user, BSCORE, "tournament", "--bots=bots", "--rounds=2", "--jobs=3", "--json"]
    done = subprocess.run(
        ["prlimit", "--nproc=200", *command, "--no-require-sandbox"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert faults(json.loads(done.stdout)) == {"greedy": {"memory": 4}}
