"""The parts of the trainer that need no gradients. test_ppo.py and tests/heavy have the rest."""

import gc
import itertools
import subprocess
import sys
import weakref
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from bscore.house import odds
from bscore.poker import Rules
from bscore.tournament.model.games import GAMES
from bscore.tournament.model.hooks import LoadedBot
from bscore.tournament.model.leg import LegSpec, Seating, leg_seed
from bscore.tournament.training import cheat, config_for, poker
from bscore.tournament.training.config import Hyperparams, LineUp, Role
from bscore.tournament.training.poker import CONFIG, SOUND, SelfPlayCollector
from bscore.tournament.training.rollout import AuxTargets, GaeConfig, LegCollector, RolloutBuffer


def no_aux_targets(rows, evidence):
    nothing = np.zeros((len(evidence), 1), np.float32)
    return AuxTargets(nothing > 0, nothing, nothing[:, 0], nothing[:, 0])


def write(buffer, episodes, values):
    """Enter decisions that a net thought to be worth so much."""
    count = len(episodes)
    net = SimpleNamespace(
        judge=lambda *_: (np.zeros((1, count)), np.zeros((1, count)), np.array(values)),
        scores=lambda logits, _: logits,
        odds_of=lambda score, _: np.exp(score),
        draw=lambda *_: np.zeros(count, np.int64),
    )
    position = SimpleNamespace(_asdict=lambda: {"legal": np.ones((count, 1), bool)})
    episodes = np.array(episodes)
    buffer.choose(net, {}, position, None, episode=episodes, subject=episodes, lead=np.zeros(count))


@pytest.mark.parametrize("bootstrap", [False, True])
def test_a_reward_is_passed_back_through_its_own_episode_only(bootstrap):
    buffer = RolloutBuffer(GaeConfig(1.0, 0.5, 1.0, bootstrap, no_aux_targets), lambda _: None)
    write(buffer, [7, 3], [0.0, 0.0])
    write(buffer, [7, 3], [0.2, 0.4])
    write(buffer, [7], [0.6])
    buffer.rewards[7] = 1.0
    batch = buffer.take_batch()
    assert batch["episode"].tolist() == [3] * bootstrap + [7, 7, 7]
    assert batch["advantage"] == pytest.approx([0.4] * bootstrap + [0.5, 0.6, 0.4])
    assert batch["target"] == pytest.approx([0.4] * bootstrap + [1, 1, 1])
    buffer.rewards[3] = -1.0
    assert buffer.take_batch()["advantage"] == pytest.approx([-0.3] * (not bootstrap) + [-1.4])


def collector_of(config, rules, players, decisions):
    collector = LegCollector(decisions)
    buffer = RolloutBuffer(config.gae, collector.count)
    main = LoadedBot.of(config.actor(config.bot.trained_weights(), buffer))
    seatings = [Seating(tuple(range(rules.seats)), 1000, 0)] * 32
    collector.start(LegSpec(rules, [main, *players], seatings, leg_seed(1)))
    return collector, buffer


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_collector_plays_its_share_and_the_same_way_each_time(game):
    mixture = {"poker": poker.mixture, "cheat": cheat.mixture}[game.name]

    def batch():
        rivals = [mixture(Random(seat)) for seat in range(2)]
        collector, buffer = collector_of(config_for(game), game.rules(3), rivals, 500)
        with closing(collector):
            collector.advance()
            collector.advance()
        return buffer.take_batch()

    first, second = batch(), batch()
    assert 800 < len(first["action"]) <= 1032
    assert all(np.array_equal(first[name], second[name]) for name in first)
    assert first["legal"][np.arange(len(first["action"])), first["action"]].all()
    assert first["relevance"].any() and np.isfinite(first["advantage"]).all()


@pytest.mark.parametrize("warm", [False, True])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_line_up_fills_its_table(game, warm):
    config = config_for(game)
    for seed, each in itertools.product(range(20), filter(None, [config, config.teacher])):
        for line_up in each.line_ups(Random(seed), warm):
            assert len(line_up.players) == line_up.rules.seats and Role.MAIN in line_up.players


@pytest.mark.parametrize("seats", [2, 5])
def test_self_play_gives_each_seat_the_reward_of_its_own_deal(seats):
    buffer = RolloutBuffer(SOUND.gae._replace(value_lambda=1.0))
    line_up = LineUp(Rules(seats), [Role.MAIN] * seats, 100, 3000)
    SelfPlayCollector(line_up, SOUND.bot.trained_weights("sound"), buffer, Random(1)).advance()
    rewards, batch = dict(buffer.rewards), buffer.take_batch()
    assert 2400 < len(batch["action"]) <= 3100
    calls = (batch["action"] == SOUND.bot.CALL) & ~batch["truth"][:, SOUND.bot.CALL]
    assert all(rewards[episode] > 0 for episode in batch["episode"][calls]) and calls.sum() > 100
    assert sum(rewards.values()) == pytest.approx(0, abs=1e-3)


def test_hyperparameters_change_evenly_and_a_shorter_run_has_a_shorter_teacher():
    config = replace(
        CONFIG,
        seasons=10,
        warm_up=0.2,
        schedule=(
            Hyperparams(learning_rate=4, entropy_coef=1),
            Hyperparams(learning_rate=2, entropy_coef=1, kl_coef=8),
            Hyperparams(learning_rate=0, entropy_coef=0),
        ),
    )
    assert [config.hyperparams_at(1), config.hyperparams_at(6)] == [(3, 1, 4, 0), (1, 0.5, 4, 0)]
    assert config.lasting(5).teacher.seasons == SOUND.seasons * 5 // 10


def test_a_closed_collector_lets_go_of_its_buffer():
    game = GAMES["poker"]
    config = config_for(game)
    collector, buffer = collector_of(config, game.rules(2), [LoadedBot.of(odds)], 50)
    with closing(collector):
        collector.advance()
    kept = weakref.ref(buffer)
    del collector, buffer
    gc.collect()
    assert kept() is None


def test_a_players_error_ends_the_training():
    game = GAMES["poker"]
    config = config_for(game)
    broken = LoadedBot.of(SimpleNamespace(act=lambda view: 1 / 0))
    collector, _ = collector_of(config, game.rules(2), [broken], 500)
    with closing(collector), pytest.raises(ZeroDivisionError):
        collector.advance()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_shipped_weights_have_the_shapes_that_are_trained(game):
    config = config_for(game)
    for each in filter(None, [config, config.teacher]):
        with np.load(Path(config.bot.__file__).with_name(each.file)) as weights:
            assert {name: weights[name].shape[::-1] for name in each.layers} == each.layers


def test_without_the_extra_it_says_what_to_install(tmp_path):
    hide_jax = "import runpy, sys; sys.modules['jax'] = None; "
    script = hide_jax + "runpy.run_module('bscore.tournament.training', run_name='__main__')"
    command = [sys.executable, "-c", script, "poker", "--out", "run"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1 and 'pip install ".[train]"' in done.stderr
    assert "Traceback" not in done.stderr and not list(tmp_path.iterdir())
