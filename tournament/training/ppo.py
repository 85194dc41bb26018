"""The one module that computes gradients: proximal policy optimisation, in JAX."""

import functools
from types import ModuleType
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from bscore.tournament.training.config import Hyperparams, TrainConfig
from bscore.tournament.training.rollout import Float32s, Rows, Weights, picked

#: The decisions in one step of the optimiser, and in a part of it that fits the processor's cache.
MINIBATCH, PART = 2048, 128
#: How far one update may change the odds of an action that was taken.
CLIP = 0.2
VALUE_COEF, AUX_COEF = 1.0, 2.0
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
        learning_rate=1.0,  # `Hyperparams` scale it.
        beta=0.9,
        adam_b2=0.99,
        weight_decay=WEIGHT_DECAY,
        consistent_rms=0.2,
        muon_weight_dimension_numbers=hidden_layers,
    )
    return optax.chain(optax.clip_by_global_norm(1.0), muon)


class MeanLosses(NamedTuple):
    """Means over the decisions that were learnt from."""

    policy: float
    value: float
    #: Of the net's odds on bids or claims.
    odds: float
    entropy: float


class Learner:
    """Improves `weights` in place, so the bots that hold them play by each update.

    JAX works on a thread of its own while play goes on, so an update arrives one batch late.
    """

    def __init__(self, config: TrainConfig, weights: Weights) -> None:
        self.weights = weights
        optimiser = _optimiser(tuple(config.outputs))
        self._step = functools.partial(_step, config.bot, optimiser)
        self._latest, self._opt_state = jax.device_put(weights), optimiser.init(weights)
        self._losses: list[Float32s] = []

    def learn(
        self,
        batch: Rows,
        rng: np.random.Generator,
        hyperparams: Hyperparams,
        reference: Weights | None = None,
    ) -> None:
        """`reference` is the net that the KL penalty measures from."""
        count = len(batch["action"])
        if count < 2:
            return
        batch = batch | {"advantage": batch["advantage"] / (batch["advantage"].std() + 1e-6)}
        # Every minibatch has one shape, so that the step is compiled once.
        shape = max(1, round(count / MINIBATCH)), MINIBATCH // PART, PART
        minibatches = [picked(batch, rows) for rows in np.resize(rng.permutation(count), shape)]
        reference = jax.device_put(reference) if hyperparams.kl_coef else None
        self.finish()
        for rows in minibatches:
            self._latest, self._opt_state, losses = self._step(
                self._latest, self._opt_state, rows, hyperparams, reference
            )
            self._losses.append(losses)

    def finish(self) -> None:
        """Wait for the last batch to reach the weights."""
        self.weights.update({name: np.array(array) for name, array in self._latest.items()})

    def losses(self) -> MeanLosses:
        """Of all that it has learnt from."""
        return MeanLosses(*np.mean(jax.device_get(self._losses), axis=0).tolist())


@functools.partial(jax.jit, static_argnums=(0, 1))
def _step(
    bot: ModuleType,
    optimiser: optax.GradientTransformation,
    weights: Weights,
    opt_state: object,
    rows: Rows,
    hyperparams: Hyperparams,
    reference: Weights | None,
) -> tuple[Weights, object, Float32s]:
    def add(total: Weights, part: Rows) -> tuple[Weights, Float32s]:
        grad, losses = jax.grad(_loss, has_aux=True)(weights, bot, part, hyperparams, reference)
        return {name: total[name] + grad[name] * (PART / MINIBATCH) for name in total}, losses

    grad, losses = jax.lax.scan(add, optax.tree.zeros_like(weights), rows)
    updates, opt_state = optimiser.update(grad, opt_state, weights)
    rate = hyperparams.learning_rate
    weights = {name: weights[name] + rate * updates[name] for name in weights}
    return weights, opt_state, losses.mean(axis=0)


def _loss(
    weights: Weights,
    bot: ModuleType,
    rows: Rows,
    hyperparams: Hyperparams,
    reference: Weights | None,
) -> tuple[Float32s, Float32s]:
    """The loss to descend, and the parts of it that `MeanLosses` names."""
    position = bot.Position(*(rows[name] for name in bot.Position._fields))

    def evaluate(net: Weights) -> tuple[Float32s, Float32s, Float32s]:
        logits, log_odds, value = bot.judge(net, position, jnp)
        # The odds learn from the cards alone, so that they stay honest estimates.
        score = bot.scores(logits, jax.lax.stop_gradient(log_odds), jnp)
        return jax.nn.log_softmax(jnp.where(position.legal, score.T, -1e9)), log_odds.T, value

    log_chances, log_odds, value = evaluate(weights)
    chances = jnp.exp(log_chances)
    taken = (log_chances * jax.nn.one_hot(rows["action"], log_chances.shape[1])).sum(axis=1)
    ratio, advantage = jnp.exp(taken - rows["log_chance"]), rows["advantage"]
    gain = jnp.minimum(ratio * advantage, ratio.clip(1 - CLIP, 1 + CLIP) * advantage)
    entropy = -(chances * log_chances).sum(axis=1)
    odds_loss = ((jax.nn.softplus(log_odds) - rows["truth"] * log_odds) * rows["relevance"]).sum(1)
    value_loss = (value - rows["target"]) ** 2
    loss = VALUE_COEF * value_loss + AUX_COEF * odds_loss - gain
    barrier = jnp.where(position.legal, log_chances, 0).sum(axis=1) / position.legal.sum(axis=1)
    loss -= rows["mixing"] * (
        hyperparams.entropy_coef * entropy + hyperparams.barrier_coef * barrier
    )
    if reference is not None:
        divergence = (chances * (log_chances - evaluate(reference)[0])).sum(axis=1)
        loss += hyperparams.kl_coef * rows["mixing"] * divergence
    return loss.mean(), jnp.stack([-gain, value_loss, odds_loss, entropy]).mean(axis=1)
