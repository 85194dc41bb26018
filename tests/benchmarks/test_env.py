"""The environments' steps a second, beside PettingZoo's Leduc."""

import random
import time

import pytest

from bscore import cheat, env, poker
from support.timing import best_of

TABLES = {
    "poker": poker.Rules(2),
    "poker_of_6": poker.Rules(6),
    "cheat": cheat.Rules(4),
    "cheat_sequential": cheat.Rules(4, sequential=True),
    "cheat_no_look": cheat.Rules(4, no_look=True),
}


def stepping(table, steps):
    """A timer of one random legal step, with its observation and its share of the resets."""
    rng = random.Random(1)

    def measure():
        # Each slice plays the same games, so the best is no luckier than the rest.
        rng.seed(1)
        taken, began = 0, time.process_time()
        table.reset(seed=1)
        while taken < steps:
            for _ in table.agent_iter():
                seen, _, terminated, truncated, _ = table.last()
                if terminated or truncated:
                    table.step(None)
                else:
                    legal = seen["action_mask"].nonzero()[0]
                    table.step(int(legal[rng.randrange(len(legal))]))
                    taken += 1
            table.reset()
        return (time.process_time() - began) / taken

    return measure


@pytest.mark.parametrize("name", TABLES)
def test_steps_beside_leduc(benchmark, figure, name):
    leduc = pytest.importorskip("pettingzoo.classic.rlcard_envs.leduc_holdem", reason="no peers")
    ours = stepping(env.make(TABLES[name]), 2000)
    timers = ours, stepping(leduc.env(), 300), stepping(leduc.raw_env(), 300)
    own, usual, raw = benchmark.pedantic(best_of, timers, {"slices": 15}, rounds=1)
    figure(f"The `{name}` environment", 1 / own, "steps/s")
    figure("... over PettingZoo's Leduc", usual / own, "×", least=10)
    figure("... over Leduc without its wrappers", raw / own, "×")
