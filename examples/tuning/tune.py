"""Tunes bot.py against a field with Optuna, and prints the best parameters.

pip install optuna
python examples/tuning/tune.py
"""

import functools
import statistics
from pathlib import Path

import optuna

from bscore import bots

FIELD = ["house:odds", "house:bluffer", "house:reader"]
# Unlike an import, this starts each trial with the bot's globals as new.
Bot = bots.load(Path(__file__).parent)


def win_rate(trial: optuna.Trial) -> float:
    numbers = {name: trial.suggest_float(name, 0, 1) for name in ("doubt", "nerve", "bluff")}
    bot = functools.partial(Bot, **numbers)
    # Every trial gets the same deals, so that luck favours none of them.
    matches = [bots.match([bot, rival], games=240, seed=1) for rival in FIELD]
    return statistics.mean(match.win_rates[0] for match in matches)


if __name__ == "__main__":
    study = optuna.create_study(direction="maximize", sampler=optuna.samplers.TPESampler(seed=1))
    study.optimize(win_rate, n_trials=60)
    print(",".join(f"{name}={x:.2f}" for name, x in study.best_params.items()))
