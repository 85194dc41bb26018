"""The one module that computes gradients: proximal policy optimisation, in JAX."""

import functools
from types import ModuleType

import jax
import jax.numpy as jnp
import numpy as np
import optax

from bscore.tournament.training.course import Course
from bscore.tournament.training.diary import Floats, Rows, Weights

BATCH = 512
#: How far one update may change the odds of an action that was taken.
CLIP = 0.2
WORTH_WEIGHT, ODDS_WEIGHT = 1.0, 1.0

_OPTIMISER = optax.chain(optax.clip_by_global_norm(1.0), optax.scale_by_adam(b2=0.99))


class Learner:
    """Improves `weights` in place, so the bots that hold them play by each update at once."""

    def __init__(self, course: Course, weights: Weights) -> None:
        self.weights = weights
        self._step = functools.partial(_step, course.bot)
        self._passes = course.passes
        self._momentum = _OPTIMISER.init(weights)

    def learn(
        self, lesson: Rows, rng: np.random.Generator, step_size: float, entropy: float
    ) -> None:
        count = len(lesson["action"])
        if count < 2:
            return
        lesson = lesson | {"advantage": lesson["advantage"] / (lesson["advantage"].std() + 1e-6)}
        # Every batch has one size, so that the step is compiled once.
        order = np.concatenate([rng.permutation(count) for _ in range(self._passes)])
        batches = np.resize(order, (max(1, len(order) // BATCH), BATCH))
        weights = self.weights
        for batch in batches:
            rows = {name: column[batch] for name, column in lesson.items()}
            weights, self._momentum = self._step(weights, self._momentum, rows, step_size, entropy)
        self.weights.update({name: np.array(array) for name, array in weights.items()})


@functools.partial(jax.jit, static_argnums=0)
def _step(
    bot: ModuleType, weights: Weights, momentum: object, rows: Rows, size: float, entropy: float
) -> tuple[Weights, object]:
    direction, momentum = _OPTIMISER.update(jax.grad(_loss)(weights, bot, rows, entropy), momentum)
    return {name: weights[name] - size * direction[name] for name in weights}, momentum


def _loss(weights: Weights, bot: ModuleType, rows: Rows, entropy: float) -> Floats:
    position = bot.Position(*(rows[name].T for name in bot.Position._fields))
    liking, log_odds, worth = bot.judge(weights, position, jnp)
    # The odds learn from the cards alone, so that they stay honest estimates.
    score = bot.scores(liking, jax.lax.stop_gradient(log_odds), jnp)
    log_chances = jax.nn.log_softmax(jnp.where(position.legal, score, -1e9).T)
    taken = (log_chances * jax.nn.one_hot(rows["action"], len(score))).sum(axis=1)

    ratio, advantage = jnp.exp(taken - rows["log_chance"]), rows["advantage"]
    gain = jnp.minimum(ratio * advantage, ratio.clip(1 - CLIP, 1 + CLIP) * advantage)
    randomness = -(jnp.exp(log_chances) * log_chances).sum(axis=1)
    wrong_odds = optax.sigmoid_binary_cross_entropy(log_odds.T, rows["truth"]) * rows["relevance"]
    wrong_worth = (worth - rows["target"]) ** 2
    loss: Floats = jnp.mean(
        WORTH_WEIGHT * wrong_worth
        + ODDS_WEIGHT * wrong_odds.sum(axis=1)
        - gain
        - entropy * randomness
    )
    return loss
