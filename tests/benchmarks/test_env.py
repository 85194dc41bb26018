"""The environments' steps a second, beside the Leduc poker of PettingZoo and of pgx."""

import random
import time

import numpy as np
import pytest

from bscore import cheat, env, poker
from support.timing import best_of

TABLES = {
    "poker": poker.Rules(2),
    "poker_of_6": poker.Rules(6),
    "cheat": cheat.Rules(4),
    "cheat_sequential": cheat.Rules(4, sequential=True),
    "cheat_no_look": cheat.Rules(4, no_look=True),
}


def stepping(table, steps):
    """A timer of one random legal step, with its observation and its share of the resets."""
    rng = random.Random(1)

    def measure():
        # Each slice plays the same games, so the best is no luckier than the rest.
        rng.seed(1)
        taken, began = 0, time.process_time()
        table.reset(seed=1)
        while taken < steps:
            for _ in table.agent_iter():
                seen, _, terminated, truncated, _ = table.last()
                if terminated or truncated:
                    table.step(None)
                else:
                    legal = seen["action_mask"].nonzero()[0]
                    table.step(int(legal[rng.randrange(len(legal))]))
                    taken += 1
            table.reset()
        return (time.process_time() - began) / taken

    return measure


@pytest.mark.parametrize("name", TABLES)
def test_steps_beside_leduc(benchmark, figure, name):
    leduc = pytest.importorskip("pettingzoo.classic.rlcard_envs.leduc_holdem", reason="no peers")
    ours = stepping(env.make(TABLES[name]), 2000)
    timers = ours, stepping(leduc.env(), 300), stepping(leduc.raw_env(), 300)
    own, usual, raw = benchmark.pedantic(best_of, timers, {"slices": 5}, rounds=1)
    figure(f"The `{name}` environment", 1 / own, "steps/s")
    figure(
        "... over PettingZoo's Leduc",
        usual / own,
        "×",
        least=16.5 if name.startswith("poker") else 22,
    )
    figure("... over Leduc without its wrappers", raw / own, "×")


GAMES, STEPS = 1024, 40


def random_actions(mask, rng):
    return (rng.random(mask.shape, np.float32) + mask).argmax(axis=1)


def stepping_together(reset, step):
    """A timer of one game's step among many. The random legal actions are chosen beforehand."""
    rng, state, script = np.random.default_rng(1), reset(), []
    for _ in range(STEPS):
        script.append(random_actions(state[0], rng))
        state = step(state, script[-1])

    def measure():
        state, began = reset(), time.process_time()
        for actions in script:
            state = step(state, actions)
        return (time.process_time() - began) / (STEPS * GAMES)

    return measure


def our_vector(rules):
    tables = env.make_vector(rules, GAMES, copy=False)
    return stepping_together(
        lambda: [tables.reset(seed=1)["action_mask"]],
        lambda _, actions: [tables.step(actions)[0]["action_mask"]],
    )


def pgx_leduc():
    """Compiled, with finished games started again and observations written, as ours are."""
    pgx = pytest.importorskip("pgx", reason="no peers")
    import jax
    from pgx.experimental import auto_reset

    leduc, first = pgx.make("leduc_holdem"), jax.random.PRNGKey(1)
    start = jax.jit(jax.vmap(leduc.init))(jax.random.split(first, GAMES))

    @jax.jit
    def step(state, actions):
        _, games, key = state
        key, lots = jax.random.split(key)
        advance = jax.vmap(auto_reset(leduc.step, leduc.init))
        games = advance(games, actions, jax.random.split(lots, GAMES))
        return games.legal_action_mask, games, key

    return stepping_together(
        lambda: (start.legal_action_mask, start, first),
        lambda state, actions: jax.block_until_ready(step(state, actions)),
    )


def test_vector_steps_beside_pgx(benchmark, figure):
    timers = pgx_leduc(), our_vector(TABLES["poker"]), our_vector(TABLES["cheat"])
    leduc, *ours = benchmark.pedantic(best_of, timers, {"slices": 10}, rounds=1)
    figure("pgx's Leduc, 1,024 games", 1 / leduc, "steps/s")
    for name, own in zip(("BS Poker heads-up", "Cheat at four seats"), ours, strict=True):
        figure(f"`make_vector`, {name}", 1 / own, "steps/s")
        figure("... over pgx's Leduc", leduc / own, "×", least=5)


def test_steps_against_a_bot(benchmark, figure):
    tables = env.against(["house:reader"], TABLES["poker"], GAMES, autoreset_mode="SameStep")
    ours = stepping_together(
        lambda: [tables.reset(seed=1)[0]["action_mask"]],
        lambda _, actions: [tables.step(actions)[0]["action_mask"]],
    )
    timers = ours, stepping(env.make(TABLES["poker"]), 2000)
    own, single = benchmark.pedantic(best_of, timers, {"slices": 2}, rounds=1)
    figure("`against` house:reader", 1 / own, "steps/s")
    figure("... a step over one of the `poker` environment", own / single, "×", most=0.7)
