"""The author's commands, run in this process, and made-up pairs of games for the SPRT."""

import json
import shlex
from collections import Counter

import numpy as np
from click.testing import CliRunner

from bscore.tournament.cli import main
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
    """Endless batches in which A leads by `elo`. Each table and leg swings up or down."""
    while True:
        tables = table_swing * rng.choice([-1, 1], (TABLES_PER_LEG, 1))
        chance = score_of(elo) + tables + leg_swing * rng.choice([-1, 1])
        yield 2 * rng.binomial(2, chance, (TABLES_PER_LEG, 60))


def verdict_shares(sprt, elo, runs, **swings):
    rng = np.random.default_rng(1)
    vary = "leg_swing" in swings
    plan = {"fewest": 8 if vary else 3, "legs_vary": vary}
    ends = (weigh(made_up_batches(rng, elo, **swings), sprt, **plan)[0] for _ in range(runs))
    return Counter({end: count / runs for end, count in Counter(ends).items()})
