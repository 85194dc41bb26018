"""A short run of the trainer against a weak rival."""

from dataclasses import replace
from types import SimpleNamespace

from bscore import CALL, LADDER, bots, poker
from bscore.tournament.model.games import GAMES
from bscore.tournament.model.hooks import LoadedBot
from bscore.tournament.training import config_for, prepare_jax
from bscore.tournament.training.config import Hyperparams, LineUp, Role
from bscore.tournament.training.poker import layers_of


def calls_at_once(view):
    """It loses to any bot that has learnt to bid what is true."""
    return LADDER[0] if view.bid is None else CALL


def win_rate_after_training(advantage_scale):
    prepare_jax("This test")
    from bscore.tournament.training.league import League

    rival = LoadedBot.of(SimpleNamespace(act=calls_at_once))
    line_up = LineUp(poker.Rules(2), [Role.MAIN, rival], 250, 2000, advantage_scale)
    config = replace(
        config_for(GAMES["poker"]),
        layers=layers_of(table=16, rank=16, whole=16),
        line_ups=lambda *_: [line_up],
        seasons=1,
        updates_a_season=40,
        schedule=(Hyperparams(learning_rate=2e-2, entropy_coef=0.0),) * 3,
    )
    league = League.new(config, seed=1)
    league.play_season(config, seed=1, teacher=None)
    return bots.match([config.bot.Bot(league.main), calls_at_once], games=600, seed=1).win_rates[0]
