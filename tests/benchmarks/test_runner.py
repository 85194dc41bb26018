"""What a decision costs, beside OpenSpiel with the same policy."""

import random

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
    open_spiel_timer,
)

FULL_LEG = 256 * 60


@pytest.mark.parametrize(
    ("policy", "choose", "single", "batch", "rounds", "least"),
    [
        (
            "Lowest raise",
            lambda legal: legal[0],
            LOWEST_RAISE,
            LOWEST_RAISE_BATCH,
            FULL_LEG * 2,
            (5, 7.5),
        ),
        ("Random bots", random.choice, RANDOM, RANDOM_BATCH, FULL_LEG * 16, (2.8, 6.4)),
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
    figure("A decision at four seats of Cheat, over heads-up", four / heads_up, "×", most=2.55)
