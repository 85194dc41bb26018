"""What Gymnasium and PettingZoo are told about an observation."""

import numpy as np
from gymnasium import spaces

from bscore import cheat, poker
from bscore._core import _env


def observation_space(rules: poker.Rules | cheat.Rules) -> spaces.Dict:
    features, actions = _env.widths(rules)
    return spaces.Dict(
        observation=spaces.Box(0, 1, (features,), np.float32),
        action_mask=spaces.Box(0, 1, (actions,), np.int8),
    )
