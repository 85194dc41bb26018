"""Training the champions, and `bscore exploit` with a net."""

import json
from dataclasses import replace

import numpy as np
import pytest

from bscore.tournament import UsageError, run
from bscore.tournament.model.games import GAMES
from bscore.tournament.training import config_for, prepare_jax, response
from support.contests import cli, row


@pytest.mark.parametrize("game", GAMES)
def test_a_resumed_run_gives_the_same_weights(tmp_path, monkeypatch, game):
    prepare_jax("This test")
    from bscore.tournament.training.league import train

    config = config_for(GAMES[game])
    monkeypatch.setattr(response, "BUDGET", 600)
    monkeypatch.setattr(response, "GAMES", 120)
    teacher = config.teacher and replace(config.teacher, seasons=1, updates_a_season=2)
    every = min(config.seasons_a_response, 1)
    config = replace(
        config, seasons=2, updates_a_season=2, teacher=teacher, seasons_a_response=every
    )

    def interrupt(line):
        if line.startswith(config.file):
            raise KeyboardInterrupt

    whole = dict(np.load(train(config, game, 1, tmp_path / "whole", print)))
    with pytest.raises(KeyboardInterrupt):
        train(config, game, 1, tmp_path / "parts", interrupt)
    halfway, said = dict(np.load(tmp_path / "parts" / config.file)), []
    parts = np.load(train(config, game, 1, tmp_path / "parts", said.append))
    assert f"{config.file}: resuming after season 1." in said
    assert "Losses: policy" in said[-1] and "Entropy" in said[-1]
    assert ("A best response wins" in said[-1]) == (game == "poker")
    assert all(np.array_equal(whole[name], parts[name]) for name in whole)
    assert not np.array_equal(halfway["rest"], parts["rest"])
    with pytest.raises(UsageError, match="another run"):
        train(config, game, 2, tmp_path / "parts", print)
    wider = replace(config, layers={**config.layers, "rest": (1, 1)})
    with pytest.raises(UsageError, match="another version"):
        train(wider, game, 1, tmp_path / "parts", print)
    (checkpoint,) = (tmp_path / "parts").glob("*-of-2-seasons.npz")
    checkpoint.write_bytes(checkpoint.read_bytes()[:1000])
    with pytest.raises(UsageError, match="damaged"):
        train(config, game, 1, tmp_path / "parts", print)


@pytest.mark.parametrize(
    ("bot", "rules"),
    [("honest", {"table_size": 3}), ("dumper", {"table_size": 3, "game": "cheat"})],
)
def test_a_net_beats_a_bot_names_its_leaks_and_is_saved(tmp_path, bot, rules):
    flags = [f"--{name.replace('_', '-')}={value}" for name, value in rules.items()]
    flags += ["--budget=1000", "--games=400", "--games-per-table=4", "--seed=1", "--json"]
    done = cli("exploit", f"house:{bot}", *flags, "--jobs=2", "--save=foe.py", cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    findings = json.loads(done.stdout)
    assert findings["method"] == "net" and findings["win_rate_low"] > 0.5 and findings["leaks"]
    assert cli("exploit", f"house:{bot}", *flags, "--jobs=1", cwd=tmp_path).stdout == done.stdout

    bots = [tmp_path / "foe.py", f"house:{bot}", "house:chaos"]
    results = run(bots, rounds=120, seed=2, out=tmp_path / "run", **rules)
    assert row(results, "foe")["win_rate_low"] > 0.5 and not row(results, "foe")["forfeits"]
