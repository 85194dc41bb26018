"""A process can fork while another of its threads fills or imports something for the library."""

import os
import subprocess
import sys

import pytest

PROGRAM = """
import os, signal, sys, threading
import numpy as np
from bscore import batch, poker

hands = np.concatenate([batch.deal(200, size, seed=size) for size in range(8, 40)])
views = [poker.View(hand="Kh", sizes=[1, 1]) for _ in range(3000)]
begun = 0
def fill():
    global begun
    for begun in range(3000):
        {work}

sys.setswitchinterval(1e-6)
thread = threading.Thread(target=fill)
thread.start()
for _ in range(12):
    if not (child := os.fork()):
        signal.alarm(20)
        {work}
        os._exit(0)
    assert os.waitpid(child, 0)[1] == 0, "the child hung"
os._exit(0)
"""

SLOW_IMPORT = """
import os, signal, sys, threading, time
import bscore

view = bscore.poker.View(hand="Kh", sizes=[1, 1])
importing = threading.Event()
def dawdle(frame, event, _):
    if frame.f_globals.get("__name__") == {module!r} and not importing.is_set():
        importing.set()
        time.sleep(0.1)

sys.modules.pop({module!r}, None)
threading.settrace(dawdle)
threading.Thread(target=lambda: {work}).start()
assert importing.wait(60)
if not (child := os.fork()):
    signal.alarm(20)
    {work}
    os._exit(0)
assert os.waitpid(child, 0)[1] == 0, "the child hung"
"""

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="no fork")


@pytest.mark.parametrize(
    "work", ["batch.chance(0, hands[100 * begun :][:100], 1, threads=1)", "views[begun].rng"]
)
def test_the_child_does_not_wait_for_a_thread_that_it_lacks(work):
    done = subprocess.run([sys.executable, "-c", PROGRAM.format(work=work)], capture_output=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("module", "work"),
    [
        ("random", "view.rng"),
        ("bscore._enums", "bscore.Rank"),
        ("bscore._enums", "bscore.LADDER[0].rank"),
        ("bscore._notebook", "view._repr_html_()"),
        ("numpy", "bscore.poker.Views([view]).seat"),
    ],
)
def test_the_child_does_not_wait_for_an_import_on_first_use(module, work):
    program = SLOW_IMPORT.format(module=module, work=work)
    done = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert done.returncode == 0, done.stderr
