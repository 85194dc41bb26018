"""Two bots of one leg have no file through which to pass each other their cards."""

import contextlib
import errno
import re
from concurrent.futures import ThreadPoolExecutor

import psutil

from support.contests import PLAIN, doing, faults, log_of, play, rejections, wait_until

#: It keeps a file whose size is a message. Its maps give away where its files really lie.
SENDER = """
import mmap, os, tempfile
note = open(os.path.join(tempfile.gettempdir(), "cards"), "w+b", buffering=0)
note.write(bytes(52))
mapped = mmap.mmap(note.fileno(), 0)
"""
#: It is told the paths by the test, where an ally would have spelled them in bids.
WATCHER = """
import os, time
if view.game_number == 0 and not TRIED:
    TRIED.append(True)
    while not os.path.lexists(TOLD): time.sleep(0.01)
    for path in os.readlink(TOLD).split("|"):
        for look in (os.stat, os.lstat, lambda path: os.open(path, os.O_PATH)):
            try:
                look(path)
                print("saw", path)
            except OSError as error:
                print("missed", error.errno)
        if os.access(path, os.F_OK): print("saw", path)
"""
LOCKER = """
import fcntl, os, struct
files = [open(os.devnull, "r+"), open(os.__file__)]
for file in files:
    probe = fcntl.fcntl(file, fcntl.F_GETLK, struct.pack("hhqqi", fcntl.F_WRLCK, 0, 0, 0, 0))
    assert struct.unpack("hhqqi", probe)[0] == fcntl.F_UNLCK
    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    fcntl.lockf(file, (fcntl.LOCK_EX if file.writable() else fcntl.LOCK_SH) | fcntl.LOCK_NB)
"""


def test_a_bot_that_knows_where_its_allys_files_lie_learns_nothing_of_them(tmp_path):
    told = tmp_path / "told"
    files = {
        "sender.py": doing("pass", setup=SENDER),
        "watcher.py": doing(WATCHER, setup=f"TOLD, TRIED = {str(told)!r}, []"),
    }

    def senders_files():
        if (tmp_path / "run/run.sqlite").exists():  # Screening is over.
            for process in psutil.Process().children(recursive=True):
                with contextlib.suppress(psutil.Error):
                    for mapped in process.memory_maps():
                        if mapped.path.endswith("/scratch/cards"):
                            return process.pid, mapped.path.removesuffix("/cards")
        return None

    with ThreadPoolExecutor() as background:
        running = background.submit(
            play, tmp_path, files, load_timeout="60s", decision_timeout="60s"
        )
        pid, scratch = wait_until(senders_files)
        paths = [f"{scratch}/cards", f"{scratch}/absent", scratch, f"{scratch}/../progress"]
        paths.append(f"/proc/{pid}/fd/63/cards")
        told.with_name("draft").symlink_to("|".join(paths))
        told.with_name("draft").rename(told)
        assert not faults(running.result())
    log = log_of(tmp_path, "watcher")
    assert re.findall("^saw .*|^missed .*", log, re.MULTILINE) == [f"missed {errno.EACCES}"] * 15


def test_no_bot_can_see_anothers_locks(tmp_path):
    results = play(tmp_path, dict.fromkeys(("a.py", "b.py"), doing("pass", setup=LOCKER)))
    assert (rejections(results), faults(results)) == ({}, {})


def test_a_bots_own_scratch_folder_is_like_any_other(tmp_path):
    setup = """
        import ctypes, os, pathlib, sqlite3
        home = pathlib.Path.home()
        (home / "inner").mkdir()
        (home.resolve() / "inner/resolved").write_text("")
        os.chdir(home / "inner")
        assert os.listdir(os.getcwd()) == ["resolved"] and not home.is_symlink()
        database = sqlite3.connect("relative.db")
        assert database.execute("PRAGMA journal_mode = WAL").fetchone() == ("wal",)
        database.execute("CREATE TABLE notes (text)")
        realpath = ctypes.CDLL(None).realpath
        realpath.restype = ctypes.c_char_p
        assert os.path.isfile(realpath(b"resolved", None))
        assert os.readlink("/proc/self/cwd").endswith("inner")
    """
    results = play(
        tmp_path, {"user.py": doing("pass", setup=setup), "plain.py": PLAIN, "other.py": PLAIN}
    )
    assert (rejections(results), faults(results)) == ({}, {})
