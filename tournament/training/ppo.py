"""The one module that computes gradients: proximal policy optimisation, in JAX."""

import functools
from types import ModuleType

import jax
import jax.numpy as jnp
import numpy as np
import optax

from bscore.tournament.training.course import Course, Pace
from bscore.tournament.training.diary import Floats, Rows, Weights, picked

#: The decisions in one step of the optimiser, and in a part of it that fits the processor's cache.
BATCH, PART = 2048, 256
#: How far one update may change the odds of an action that was taken.
CLIP = 0.2
WORTH_WEIGHT, ODDS_WEIGHT = 1.0, 2.0
WEIGHT_DECAY = 0.03


@functools.cache
def _optimiser(outputs: tuple[str, ...]) -> optax.GradientTransformation:
    """Muon, which learns far more from a decision than Adam does. Adam has the other layers."""

    def hidden_layers(weights: Weights) -> dict[str, object]:
        matrix = optax.contrib.MuonDimensionNumbers()
        return {
            name: None if name in outputs or name.endswith("_bias") else matrix for name in weights
        }

    muon = optax.contrib.muon(
        learning_rate=1.0,  # A pace scales it.
        beta=0.9,
        adam_b2=0.99,
        weight_decay=WEIGHT_DECAY,
        consistent_rms=0.2,
        muon_weight_dimension_numbers=hidden_layers,
    )
    return optax.chain(optax.clip_by_global_norm(1.0), muon)


class Learner:
    """Improves `weights` in place, so the bots that hold them play by each update.

    JAX works on a thread of its own while play goes on, so an update arrives one lesson late.
    """

    def __init__(self, course: Course, weights: Weights) -> None:
        self.weights = weights
        optimiser = _optimiser(tuple(course.outputs))
        self._step = functools.partial(_step, course.bot, optimiser)
        self._latest, self._momentum = jax.device_put(weights), optimiser.init(weights)

    def learn(
        self, lesson: Rows, rng: np.random.Generator, pace: Pace, model: Weights | None = None
    ) -> None:
        """`model` is the net that the pace's pull is towards."""
        count = len(lesson["action"])
        if count < 2:
            return
        lesson = lesson | {"advantage": lesson["advantage"] / (lesson["advantage"].std() + 1e-6)}
        # Every batch has one shape, so that the step is compiled once.
        shape = max(1, round(count / BATCH)), BATCH // PART, PART
        batches = [picked(lesson, batch) for batch in np.resize(rng.permutation(count), shape)]
        model = jax.device_put(model) if pace.pull else None
        self.finish()
        for rows in batches:
            self._latest, self._momentum = self._step(
                self._latest, self._momentum, rows, pace, model
            )

    def finish(self) -> None:
        """Wait for the last lesson to reach the weights."""
        self.weights.update({name: np.array(array) for name, array in self._latest.items()})


@functools.partial(jax.jit, static_argnums=(0, 1))
def _step(
    bot: ModuleType,
    optimiser: optax.GradientTransformation,
    weights: Weights,
    momentum: object,
    rows: Rows,
    pace: Pace,
    model: Weights | None,
) -> tuple[Weights, object]:
    def add(total: Weights, part: Rows) -> tuple[Weights, None]:
        slope = jax.grad(_loss)(weights, bot, part, pace, model)
        return {name: total[name] + slope[name] * (PART / BATCH) for name in total}, None

    slope, _ = jax.lax.scan(add, optax.tree.zeros_like(weights), rows)
    change, momentum = optimiser.update(slope, momentum, weights)
    return {name: weights[name] + pace.step_size * change[name] for name in weights}, momentum


def _loss(
    weights: Weights, bot: ModuleType, rows: Rows, pace: Pace, model: Weights | None
) -> Floats:
    position = bot.Position(*(rows[name].T for name in bot.Position._fields))

    def consult(net: Weights) -> tuple[Floats, Floats, Floats]:
        liking, log_odds, worth = bot.judge(net, position, jnp)
        # The odds learn from the cards alone, so that they stay honest estimates.
        score = bot.scores(liking, jax.lax.stop_gradient(log_odds), jnp)
        return jax.nn.log_softmax(jnp.where(position.legal, score, -1e9).T), log_odds.T, worth

    log_chances, log_odds, worth = consult(weights)
    chances = jnp.exp(log_chances)
    taken = (log_chances * jax.nn.one_hot(rows["action"], log_chances.shape[1])).sum(axis=1)
    ratio, advantage = jnp.exp(taken - rows["log_chance"]), rows["advantage"]
    gain = jnp.minimum(ratio * advantage, ratio.clip(1 - CLIP, 1 + CLIP) * advantage)
    gain -= pace.entropy * (chances * log_chances).sum(axis=1)
    if model is not None:
        gain -= pace.pull * (chances * (log_chances - consult(model)[0])).sum(axis=1)
    wrong_odds = (jax.nn.softplus(log_odds) - rows["truth"] * log_odds) * rows["relevance"]
    wrong_worth = (worth - rows["target"]) ** 2
    loss: Floats = jnp.mean(
        WORTH_WEIGHT * wrong_worth + ODDS_WEIGHT * wrong_odds.sum(axis=1) - gain
    )
    return loss
