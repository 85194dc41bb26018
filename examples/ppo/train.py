"""Trains a policy against house:reader with MaskablePPO, and saves it for bot.py beside this file.

pip install sb3-contrib
python examples/ppo/train.py
bscore compare examples/ppo house:reader
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import torch
from gymnasium.vector import VectorEnv
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv

from bscore import env, poker

STEPS = 1_500_000


class Adapter(VecEnv):
    """Stable-Baselines3 has a vector interface of its own, and asks for the masks separately."""

    def __init__(self, tables: VectorEnv) -> None:
        self.tables = tables
        features = tables.single_observation_space["observation"]
        super().__init__(tables.num_envs, features, tables.single_action_space)

    def reset(self) -> np.ndarray:
        seen, _ = self.tables.reset()
        return seen["observation"]

    def step_async(self, actions: np.ndarray) -> None:
        self.actions = actions

    def step_wait(self) -> tuple[np.ndarray, np.ndarray, np.ndarray, list[dict[str, Any]]]:
        seen, rewards, done, _, _ = self.tables.step(self.actions)
        # Each deal is an episode to the learner, since one hardly bears on the next.
        return seen["observation"], rewards, done | (rewards != 0), [{} for _ in done]

    def env_method(self, method_name: str, *args: object, **kwargs: object) -> np.ndarray:
        assert method_name == "action_masks"
        return self.tables.action_masks()

    def get_attr(self, attr_name: str, indices: object = None) -> list[None]:
        return [None] * self.num_envs

    def set_attr(self, attr_name: str, value: object, indices: object = None) -> None:
        setattr(self.tables, attr_name, value)

    def env_is_wrapped(self, wrapper_class: type, indices: object = None) -> list[bool]:
        return [False] * self.num_envs

    def close(self) -> None:
        self.tables.close()


def train(steps: int) -> MaskablePPO:
    # Stable-Baselines3 expects a game's last step to show the start of the next.
    tables = env.against(
        ["house:reader"], poker.Rules(2), 512, seed=1, reward="deal", autoreset_mode="SameStep"
    )
    model = MaskablePPO(
        "MlpPolicy",
        Adapter(tables),
        n_steps=16,
        batch_size=1024,
        n_epochs=2,
        learning_rate=lambda left: 2e-3 * left,
        ent_coef=0.01,
        policy_kwargs={"net_arch": {"pi": [128], "vf": [32]}, "activation_fn": torch.nn.ReLU},
        seed=1,
    )
    return model.learn(steps)


def save(model: MaskablePPO, path: Path) -> None:
    """As plain arrays, so that the bot needs neither PyTorch nor the time that it takes to load."""
    layers = model.policy.mlp_extractor.policy_net[0], model.policy.action_net
    np.savez(
        path, *(array.detach().numpy() for one in layers for array in (one.weight.T, one.bias))
    )


if __name__ == "__main__":
    torch.set_num_threads(1)  # A net this small gains nothing from more.
    steps = int(sys.argv[1]) if sys.argv[1:] else STEPS
    save(train(steps), Path(__file__).with_name("weights.npz"))
