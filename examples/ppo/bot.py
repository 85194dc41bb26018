"""Plays the policy that train.py saved, for every waiting table at once."""

import numpy as np

from bscore import env
from bscore.poker import Views

HIDDEN, HIDDEN_BIAS, OUT, OUT_BIAS = np.load("weights.npz").values()


def policy(seen: dict[str, np.ndarray]) -> np.ndarray:
    scores = np.maximum(seen["observation"] @ HIDDEN + HIDDEN_BIAS, 0) @ OUT + OUT_BIAS
    return np.where(seen["action_mask"], scores, -np.inf).argmax(axis=1)


def act_batch(views: Views) -> np.ndarray:
    return env.decide(views, policy)
