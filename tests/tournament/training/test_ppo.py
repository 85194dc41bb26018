"""PPO learns: short runs from nothing, through the trainer's own league, actors and referee."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

from support.learning import win_rate_after_training


def test_a_net_learns_to_win_and_with_its_rewards_reversed_to_lose():
    """The odds of bids alone would beat this rival, so it is the second that tests the policy."""
    # Other tests fork, which is unsafe in a process where JAX has started its threads.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        rewarded, punished = process.map(win_rate_after_training, [1, -1])
    assert rewarded > 0.9
    assert punished < 0.1
