"""PPO learns: a short run from nothing, through the trainer's own league, actors and referee."""

from dataclasses import replace
from types import SimpleNamespace

from bscore import CALL, LADDER, bots, poker
from bscore.tournament.model.games import GAMES
from bscore.tournament.model.hooks import LoadedBot
from bscore.tournament.training import config_for, prepare_jax
from bscore.tournament.training.config import Hyperparams, LineUp, Role


def calls_at_once(view):
    """It loses to any bot that has learnt to bid what is true."""
    return LADDER[0] if view.bid is None else CALL


def win_rate_after_training(advantage_scale):
    prepare_jax("This test")
    from bscore.tournament.training.league import League

    rival = LoadedBot.of(SimpleNamespace(act=calls_at_once))
    line_up = LineUp(poker.Rules(2), [Role.MAIN, rival], 250, 2000, advantage_scale)
    steady = Hyperparams(learning_rate=1e-2, entropy_coef=0.0)
    config = replace(
        config_for(GAMES["poker"]),
        line_ups=lambda *_: [line_up],
        seasons=1,
        updates_a_season=20,
        averaged_updates=1,
        schedule=(steady,) * 3,
    )
    league = League.new(config, seed=1)
    league.play_season(config, seed=1, teacher=None)
    return bots.match([config.bot.Bot(league.main), calls_at_once], games=600, seed=1).win_rates[0]


def test_a_net_learns_to_win_and_with_its_rewards_reversed_to_lose():
    """The odds of bids alone would beat this rival, so it is the second that tests the policy."""
    assert win_rate_after_training(advantage_scale=1) > 0.9
    assert win_rate_after_training(advantage_scale=-1) < 0.1
