"""Bots that do next to nothing, and timers for the tournaments that they play."""

import itertools
import json
import resource
import statistics
import subprocess
import time
from contextlib import suppress
from typing import NamedTuple

import psutil
import pytest

from bscore.tournament import run
from support import habits
from support.contests import BSCORE, PLAIN, faults, write

LOWEST_RAISE = """
from bscore import CALL
def act(view):
    raises = view.raises
    return raises[0] if raises else CALL
"""
ONE_BID = """
from bscore import CALL, Bid
OPENING = Bid("High Ace")
def act(view):
    return OPENING if view.bid is None else CALL
"""
RANDOM = """
from random import choice
from bscore import CALL, LADDER
LEGAL = {None: LADDER} | {bid: (*LADDER[int(bid) + 1 :], CALL) for bid in LADDER}
def act(view):
    return choice(LEGAL[view.bid])
"""
LOWEST_RAISE_BATCH = """
def act_batch(views):
    return views.bid + 1
"""
RANDOM_BATCH = """
import numpy as np
rng = np.random.default_rng(1)
def act_batch(views):
    bid = views.bid
    choices = 204 - np.maximum(bid, 0)
    return bid + 1 + (rng.random(len(views)) * choices).astype(int)
"""
#: An untrained net of two layers, which takes one observation or a batch of them.
_NET = """
import numpy as np
from bscore import env
rng = np.random.default_rng(1)
FIRST = rng.standard_normal((565, 64), np.float32)
SECOND = rng.standard_normal((64, 206), np.float32)
def policy(seen):
    scores = np.maximum(seen["observation"] @ FIRST, 0) @ SECOND
    return np.where(seen["action_mask"], scores, -np.inf).argmax(axis=-1)
"""
NET = _NET + "def act(view):\n    return env.decide(view, policy)\n"
NET_BATCH = _NET + "def act_batch(views):\n    return env.decide(views, policy)\n"
NEVER_CALLS = "\ndef challenge(view):\n    return False\n"
#: It plays its lowest card, whatever the rank.
LOWEST_CARD = (
    """
from bscore import Cards
from bscore.cheat import Play
GAME = "cheat"
PLAYS = {1 << bit: Play(Cards.from_mask(1 << bit)) for bit in range(52)}
def act(view):
    mask = view.hand.mask
    return PLAYS[mask & -mask]
"""
    + NEVER_CALLS
)

_runs = itertools.count()


def cpu_of_all_processes():
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def timed_run(folder, bots, **settings):
    """A whole tournament's results and CPU seconds, from screening to the report."""
    before = cpu_of_all_processes()
    results = run(bots, seed=1, out=folder / f"run{next(_runs)}", **settings)
    assert not faults(results)
    return results, cpu_of_all_processes() - before


def copies(folder, source, count):
    files = {f"bot{number:03}.py": source for number in range(count)}
    return write(folder / f"bots{next(_runs)}", files)


def decisions(results):
    return sum(match["decisions"] for match in results["matches"])


def decision_timer(folder, source, seats=2, **settings):
    """A timer of the CPU for one decision at a table of copies of a bot."""
    bots = copies(folder, source, seats)

    def measure():
        results, cpu = timed_run(folder, bots, table_size=seats, **settings)
        return cpu / decisions(results)

    return measure


def open_spiel_timer(choose):
    """A timer of one decision in Liar's Dice, through `evaluate_bots`, in one process."""
    pyspiel = pytest.importorskip("pyspiel")
    game = pyspiel.load_game("liars_dice")

    class Bot(pyspiel.Bot):
        def restart_at(self, state):
            pass

        def step(self, state):
            return choose(state.legal_actions())

    def measure():
        bots, states = [Bot(), Bot()], [game.new_initial_state() for _ in range(3000)]
        before = time.process_time()
        for seed, state in enumerate(states):
            pyspiel.evaluate_bots(state, bots, seed)
        seconds = time.process_time() - before
        return seconds / sum(len(state.history()) - 2 for state in states)  # Less the two dice.

    def slice_as_long_as_ours():
        """A short slice would dodge the machine's slow spells, which a tournament cannot."""
        deadline, costs = time.monotonic() + 2, []
        while time.monotonic() < deadline:
            costs.append(measure())
        return statistics.mean(costs)

    return slice_as_long_as_ours


class Watched(NamedTuple):
    results: dict
    seconds: float
    cpu: float
    #: Of any one process.
    megabytes: float
    #: Of all of them together, with each shared page counted once, if that was asked for.
    all_megabytes: float
    descriptors: int


def watch(folder, *arguments, adds_up=False):
    """Run `bscore tournament`, and look at its processes: seldom, if it adds up their memory."""
    began, cpu = time.monotonic(), cpu_of_all_processes()
    memory = total = descriptors = 0
    with (folder / "out.json").open("w+") as output:
        command = [BSCORE, "tournament", "--seed", "1", "--json", *map(str, arguments)]
        runner = subprocess.Popen(command, cwd=folder, stdout=output, stderr=subprocess.DEVNULL)
        watcher_cpu = time.process_time()
        while runner.poll() is None:
            with suppress(psutil.Error, OSError, IndexError, subprocess.TimeoutExpired):
                parent = psutil.Process(runner.pid)
                descriptors = max(descriptors, parent.num_fds())
                sizes = [_sizes(each, adds_up) for each in (parent, *parent.children(True))]
                memory = max(memory, *(resident for resident, _ in sizes))
                total = max(total, sum(share for _, share in sizes))
                runner.wait(3 if adds_up else 0.2)
        seconds = time.monotonic() - began
        cpu = cpu_of_all_processes() - cpu - (time.process_time() - watcher_cpu)
        output.seek(0)
        return Watched(json.load(output), seconds, cpu, memory / 1e6, total / 1e6, descriptors)


def _sizes(process, with_share):
    with suppress(psutil.Error):
        return process.memory_info().rss, with_share and process.memory_full_info().pss
    return 0, 0


def thresholds(folder, count):
    """A class of simple bots, each of which calls below another chance."""
    files = {
        f"bot{n:03}.py": PLAIN.replace("0.4", str(0.1 + 0.4 * n / count)) for n in range(count)
    }
    return write(folder / f"bots{next(_runs)}", files)


def a_class(folder, count):
    """Bots with ordinary habits, of which one in 24 imports SciPy's statistics."""
    ordinary = ["plain", "random at the top", "a class", "a late helper", "globals", "plain"]
    ordinary += ["random in a hook", "numpy", "a class", "pickles", "plain", "random at the top"]
    root = folder / f"bots{next(_runs)}"
    for n in range(count):
        for path, content in habits.files_of(ordinary[n % len(ordinary)], "poker").items():
            if path.endswith("bot.py"):
                content = content.replace("9973", str(9973 + n))
                content += "from scipy import stats\n" * (n % 24 == 12)
            write(root, {f"bot{n:03}/{path.partition('/')[2]}": content})
    return root
