"""The author's commands, run in this process, and made-up pairs of games for the SPRT."""

import json
import shlex
from collections import Counter

import numpy as np
from click.testing import CliRunner

from bscore.tournament.cli import main
from bscore.tournament.model.hooks import Scope
from bscore.tournament.stats.sprt import score_of, weigh

#: Those of a contest of 1,000 rounds.
TABLES_PER_LEG = 17

#: Learns in module globals, so that it is the stronger the more tables its process plays.
LEARNER = """
from bscore import CALL

decisions = 0

def act(view):
    global decisions
    decisions += 1
    if view.bid is not None and view.chance(view.bid) < (0.6 if decisions < LESSON else 0.1):
        return CALL
    return view.safest_raise or CALL
"""


def bscore(arguments):
    done = CliRunner().invoke(main, shlex.split(arguments))
    assert done.exception is None or isinstance(done.exception, SystemExit), done.exc_info
    return done


def answer(arguments):
    """What a command prints with --json."""
    return json.loads(bscore(f"{arguments} --json").stdout)


def made_up_batches(rng, elo, *, table_swing=0.0, leg_swing=0.0):
    """Endless batches in which A leads by `elo`. Each table and each leg swings up or down."""
    while True:
        tables = table_swing * rng.choice([-1, 1], (TABLES_PER_LEG, 1))
        chances = score_of(elo) + tables + leg_swing * rng.choice([-1, 1], (2, 1, 1))
        yield [2 * rng.binomial(1, chances.clip(0, 1), (2, TABLES_PER_LEG, 60)).sum(axis=0)]


def scope_of(swings):
    return Scope.LEG if "leg_swing" in swings else Scope.TABLE if swings else Scope.GAME


def made_up_comparisons(sprt, elo, runs, **swings):
    """The share of each verdict, the mean games, and the share of the intervals that held."""
    rng = np.random.default_rng(1)
    ends = [weigh(made_up_batches(rng, elo, **swings), sprt, scope_of(swings)) for _ in range(runs)]
    verdicts = Counter(verdict for verdict, _ in ends)
    intervals = (evidence.interval() for _, evidence in ends)
    return (
        Counter({verdict: count / runs for verdict, count in verdicts.items()}),
        np.mean([evidence.games for _, evidence in ends]),
        np.mean([low <= score_of(elo) <= high for low, high in intervals]),
    )


def verdict_shares(sprt, elo, runs, **swings):
    return made_up_comparisons(sprt, elo, runs, **swings)[0]
