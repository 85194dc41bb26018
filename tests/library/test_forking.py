"""A process can fork while another of its threads fills one of the library's tables."""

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


@pytest.mark.skipif(not hasattr(os, "fork"), reason="no fork")
@pytest.mark.parametrize(
    "work", ["batch.chance(0, hands[100 * begun :][:100], 1, threads=1)", "views[begun].rng"]
)
def test_the_child_does_not_wait_for_a_thread_that_it_lacks(work):
    done = subprocess.run([sys.executable, "-c", PROGRAM.format(work=work)], capture_output=True)
    assert done.returncode == 0, done.stderr
