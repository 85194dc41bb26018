"""Bots that keep each kind of state, and real tournaments between them whose truth is known."""

import shutil

import numpy as np
from scipy.stats import binomtest

from bscore.tournament import run
from bscore.tournament.stats import analyse
from bscore.tournament.stats.tally import LegSums
from bscore.tournament.store.folder import RunFolder
from support.contests import write

MOVE = """
import random
from bscore import CALL

def move(view, doubt):
    if view.bid is not None and view.chance(view.bid) < doubt:
        return CALL
    return view.safest_raise or CALL
"""

#: Tries three thresholds, and then keeps to the one that has lost least, so early luck lasts.
_BANDIT = """
def new_records():
    return {doubt: [1, 2] for doubt in (0.1, 0.3, 0.5)}

class Bot:
    def __init__(self):
        self.records, self.doubt = RECORDS or new_records(), None

    def act(self, view):
        if self.doubt is None:
            best = min(self.records, key=lambda it: self.records[it][0] / self.records[it][1])
            is_new = sum(deals for _, deals in self.records.values()) < 30
            self.doubt = view.rng.choice(list(self.records)) if is_new else best
        return move(view, self.doubt)

    def observe(self, showdown):
        if self.doubt is not None:
            self.records[self.doubt][0] += showdown.loser == showdown.seat
            self.records[self.doubt][1] += 1
        self.doubt = None
"""

KINDS = {
    "stateless": MOVE + "def act(view): return move(view, random.uniform(0.1, 0.5))",
    "learns at a table": MOVE + _BANDIT + "RECORDS = None",
    "learns in globals": MOVE + _BANDIT + "RECORDS = new_records()",
    "draws a style": MOVE
    + "DOUBT = random.uniform(0.1, 0.5)\nact = lambda view: move(view, DOUBT)",
}


def standings(folder, sources, seed, **settings):
    """By name: as they are printed, and as they would be if no bot's state were allowed for."""
    bots = write(folder / "bots", {f"{n:02}.py": source for n, source in enumerate(sources)})
    results = run(bots, seed=seed, out=(out := folder / "run"), record=0, **settings)
    with RunFolder.read(out) as stored:
        legs = [LegSums.of(leg.bots, leg.games, leg.wins) for _, leg in stored.store.legs()]
    shutil.rmtree(out)
    plain = analyse([row["bot"] for row in results["standings"]], legs).standings
    return [sorted(rows, key=lambda row: row["bot"]) for rows in (results["standings"], plain)]


def intervals(folder, sources, seeds, **settings):
    """Two arrays, as in `standings`, of each run's rates, low ends and high ends for each bot."""
    runs = [standings(folder, sources, seed, **settings) for seed in seeds]
    ends = "win_rate", "win_rate_low", "win_rate_high"
    figures = [[[[row[end] for row in rows] for rows in ways] for ways in runs] for end in ends]
    return np.array(figures).transpose(2, 0, 1, 3)


def coverage(figures, truth):
    _, low, high = figures
    return np.mean((low <= truth) & (truth <= high))


def width(figures):
    _, low, high = figures
    return np.mean(high - low)


def least_share(result):
    """The low end for a match's first bot in this one leg, which takes no repeats to find."""
    return binomtest(result.wins[0], result.games).proportion_ci().low
