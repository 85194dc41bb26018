"""What a decision costs, beside OpenSpiel with the same policy."""

import random
import statistics
import time

import pytest

from support.timing import best_of
from support.workloads import (
    LOWEST_CARD,
    LOWEST_RAISE,
    LOWEST_RAISE_BATCH,
    NET,
    NET_BATCH,
    NEVER_CALLS,
    RANDOM,
    RANDOM_BATCH,
    decision_timer,
)

FULL_LEG = 256 * 60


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


@pytest.mark.parametrize(
    ("policy", "choose", "single", "batch", "rounds", "least"),
    [
        (
            "Lowest raise",
            lambda legal: legal[0],
            LOWEST_RAISE,
            LOWEST_RAISE_BATCH,
            FULL_LEG * 2,
            (5, 7),
        ),
        ("Random bots", random.choice, RANDOM, RANDOM_BATCH, FULL_LEG * 16, (2.8, 6)),
    ],
    ids=["lowest", "random"],
)
def test_beside_open_spiel(
    benchmark, figure, tmp_path, policy, choose, single, batch, rounds, least
):
    timers = [decision_timer(tmp_path, bot, rounds=rounds) for bot in (single, batch)]
    timers.append(open_spiel_timer(choose))
    *ours, theirs = benchmark.pedantic(best_of, timers, {"slices": 2}, rounds=1)
    figure(f"{policy}: a decision in OpenSpiel", theirs * 1e9, "ns")
    for hook, cost, bound in zip(("act", "act_batch"), ours, least, strict=True):
        figure(f"... times as fast through `{hook}`", theirs / cost, "×", least=bound)


def test_a_net_in_batches(benchmark, figure, tmp_path):
    timers = [
        decision_timer(tmp_path, NET, rounds=4 * 256, games_per_table=4),
        decision_timer(tmp_path, NET_BATCH, rounds=2 * FULL_LEG),
    ]
    single, batch = benchmark.pedantic(best_of, timers, {"slices": 2}, rounds=1)
    figure("A net of two layers: a decision through `act`", single * 1e9, "ns")
    figure("... times as fast through `act_batch`", single / batch, "×", least=6.5)


@pytest.mark.scale
def test_larger_tables(benchmark, figure, tmp_path):
    cheat = {"game": "cheat", "max_plays": 1000, "rounds": 252 * 30, "games_per_table": 30}
    timers = [
        decision_timer(tmp_path, LOWEST_RAISE, rounds=FULL_LEG),
        decision_timer(tmp_path, LOWEST_RAISE + NEVER_CALLS, 8, rounds=224, games_per_table=1),
        decision_timer(tmp_path, LOWEST_CARD, 4, **cheat),
    ]
    heads_up, eight, four = benchmark.pedantic(best_of, timers, {"slices": 2}, rounds=1)
    figure("A decision at eight seats of BS Poker, over heads-up", eight / heads_up, "×", most=3.3)
    figure("A decision at four seats of Cheat, over heads-up", four / heads_up, "×", most=3.3)
