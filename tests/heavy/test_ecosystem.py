"""Real trainers and tuners work with the library, and what they make plays in a tournament.

TorchRL and Tianshou are not in the lock file, where Tianshou would hold other packages back.
Install them to run their tests.
"""

import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import psutil
import pytest

import bscore.tournament
from bscore import cheat, env, poker

EXAMPLES = Path(__file__).parents[2] / "examples"

tables_that_players_leave = pytest.mark.parametrize(
    "rules", [poker.Rules(4), cheat.Rules(3, max_plays=30)], ids=repr
)


def test_maskable_ppo_learns_to_beat_reader(tmp_path, record_property):
    folder = shutil.copytree(EXAMPLES / "ppo", tmp_path / "ppo")
    before = psutil.Process().cpu_times().children_user
    subprocess.run([sys.executable, folder / "train.py"], check=True)
    record_property("cpu_seconds", psutil.Process().cpu_times().children_user - before)
    (folder / "train.py").unlink()
    results = bscore.tournament.run([folder, "house:reader"], rounds=2000, seed=1)
    best = results["standings"][0]
    assert (best["bot"], best["forfeits"]) == ("ppo", 0) and best["win_rate_low"] > 0.6


def test_optuna_finds_parameters_that_hold_on_new_deals():
    script = EXAMPLES / "tuning/tune.py"
    tuned = subprocess.check_output([sys.executable, script], text=True).strip()
    field = ["house:odds", "house:bluffer", "house:reader"]
    found = bscore.tournament.compare(
        f"{script.parent}:{tuned}", script.parent, against=field, seed=2
    )
    assert found["stronger"] == found["bots"][0]


@tables_that_players_leave
def test_torchrl_plays_whole_games(rules):
    pytest.importorskip("torchrl")
    from torchrl.envs import PettingZooWrapper

    table = PettingZooWrapper(env.make(rules), use_mask=True, seed=1)
    winners = 0
    for _ in range(3):
        steps = table.rollout(5000)
        assert steps["next", "done"][-1]
        returns = [float(steps["next", agent, "reward"].sum()) for agent in table.group_map]
        assert sum(returns) == pytest.approx(0, abs=1e-6)
        winners += returns.count(1)
    assert winners


@tables_that_players_leave
def test_tianshou_rewards_the_winner(rules):
    pytest.importorskip("tianshou")
    from tianshou.algorithm.multiagent.marl import MultiAgentOffPolicyAlgorithm
    from tianshou.algorithm.random import MARLRandomDiscreteMaskedOffPolicyAlgorithm as Random
    from tianshou.data import Collector, CollectStats
    from tianshou.env import DummyVectorEnv, PettingZooEnv

    def new_table():
        return PettingZooEnv(env.make(rules))

    table, tables = new_table(), DummyVectorEnv([new_table] * 2)
    players = [Random(action_space=table.action_space) for _ in table.agents]
    collector = Collector[CollectStats](
        MultiAgentOffPolicyAlgorithm(algorithms=players, env=table), tables
    )
    collector.reset(gym_reset_kwargs={"seed": 1})
    returns = collector.collect(n_episode=6).returns
    assert returns.shape == (6, rules.seats) and np.allclose(returns.sum(axis=1), 0)
    won = (returns == 1).sum(axis=1)
    assert won.all() if isinstance(rules, poker.Rules) else won.any()
