"""The protections that a run reports are the ones that hold here, and they spare ordinary work.

Each processor has system calls of its own for the same work, so a filter can be wrong on one alone.
"""

import os

from support.contests import PLAIN, doing, faults, log_of, rejections
from support.portable import bscore, save

ORDINARY_WORK = """
import concurrent.futures, gzip, mmap, os, pathlib, secrets, select, shutil, sqlite3, tempfile, time
import numpy as np

home = pathlib.Path.home()
assert home.samefile(tempfile.gettempdir())
with tempfile.TemporaryDirectory() as folder:
    draft = pathlib.Path(folder, "draft.gz")
    draft.write_bytes(gzip.compress(secrets.token_bytes(9)))
    shutil.copyfile(draft, home / "copy")
    os.replace(draft, home / "saved")
    assert os.access(home / "saved", os.R_OK) and len(os.listdir(home)) == 3
with sqlite3.connect(home / "notes.sqlite") as notes:
    notes.execute("CREATE TABLE hands (mask)")
np.save(home / "weights.npy", np.linalg.inv(np.eye(99)) @ np.ones(99))
assert np.load(home / "weights.npy", mmap_mode="r").sum() == 99
with concurrent.futures.ThreadPoolExecutor(2) as threads:
    list(threads.map(time.sleep, [0.01, 0.01]))
os.cpu_count(), os.times(), time.process_time()
if os.name == "posix":
    import resource, signal
    resource.getrlimit(resource.RLIMIT_NOFILE)
    select.select([os.dup(os.pipe()[0])], [], [], 0)
    signal.signal(signal.SIGALRM, signal.SIG_IGN)
    signal.alarm(0)
"""
TRESPASS = """
import socket, subprocess, sys

tries = {{
    "files": lambda: open({private!a}).close(),
    "network": lambda: socket.socket().close(),
    "processes": lambda: subprocess.run([sys.executable, "-c", ""]),
}}
for protection, attempt in tries.items():
    try:
        attempt()
    except PermissionError:
        print("held:", protection)
"""


def test_what_is_reported_holds_and_ordinary_work_goes_on(tmp_path):
    trespass = TRESPASS.format(private=str(tmp_path / "private.txt"))
    files = {"worker.py": PLAIN + ORDINARY_WORK, "trespasser.py": doing("pass", setup=trespass)}
    save(tmp_path / "bots", files)
    save(tmp_path, {"private.txt": "the organiser's"})
    results = bscore("tournament", "--bots", "bots", "--rounds", "2", "--out", "run", cwd=tmp_path)
    assert not rejections(results)
    assert not faults(results)
    log = log_of(tmp_path, "trespasser")
    for protection in ("files", "network", "processes"):
        assert (f"held: {protection}" in log) == results["sandbox"][protection]
    if "BSCORE_TEST_SANDBOX" in os.environ:
        assert all(results["sandbox"].values())
