"""Bots that use real numerical libraries load under the default limits, and print nothing."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import bscore
from support.contests import PLAIN, doing, write

TORCH = doing(
    "with torch.no_grad(): net(torch.rand(64, 64))",
    setup="""
        import os, torch
        from torch import nn
        net = nn.Sequential(nn.Linear(64, 256), nn.ReLU(), nn.Linear(256, 2))
        print(torch.rand(1).item(), os.getpid())
    """,
)

BOTS = {
    "torch": TORCH,
    "jax": doing(
        "score(jnp.ones(8)).item()",
        setup="""
            import jax
            import jax.numpy as jnp
            score = jax.jit(lambda row: jnp.tanh(row @ jnp.ones((8, 8))).sum())
        """,
    ),
    "onnxruntime": doing(
        "session.run(None, {'x': np.ones(4, np.float32)})",
        setup="""
            import numpy as np
            import onnxruntime
            session = onnxruntime.InferenceSession("net.onnx")
        """,
    ),
    "sklearn": doing(
        "forest.predict([[0.5, 0.5]])",
        setup="import joblib\nforest = joblib.load('forest.joblib')",
    ),
    "numba": doing(
        "total(100)",
        setup="""
            import numba

            @numba.njit(cache=True)
            def total(count):
                return sum([number**2 for number in range(count)])
        """,
    ),
}

#: Plays three legs, and prints what the test looks at.
CONTEST = """
import json, sys
from pathlib import Path
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.engine.session import open_session
from bscore.tournament.model.leg import LegSpec, leg_seed
from bscore.tournament.schedule import RoundRobin
from bscore.tournament.settings import Settings

settings = Settings(jobs=1)
with open_session(discover([Path(sys.argv[1])], settings.game).bots, settings) as session:
    bots = session.require_all()
    [tables] = RoundRobin([bot.name for bot in bots], 2, 4, 2)
    legs = [LegSpec(settings.rules(), bots, tables, leg_seed(seed)) for seed in (1, 2, 1)]
    parts = [session.executor.play_one(leg).players[0] for leg in legs]
faults = [list(map(str, part.first_faults)) for part in parts]
print(json.dumps([(own, part.output) for own, part in zip(faults, parts)]))
"""


def three_legs(folder, python=sys.executable, **environment):
    write(folder, {"plain.py": PLAIN})
    command = [python, "-c", CONTEST, folder]
    ran = subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)
    assert (ran.returncode, ran.stderr) == (0, "")
    faults, outputs = zip(*json.loads(ran.stdout), strict=True)
    assert faults == ([], [], [])
    return outputs


def save_models(folder):
    import joblib
    import onnx
    import onnx.parser
    from sklearn.ensemble import RandomForestClassifier

    forest = RandomForestClassifier(3, random_state=0).fit([[0, 0], [1, 1]], [0, 1])
    joblib.dump(forest, folder / "forest.joblib")
    net = '<ir_version: 8, opset_import: ["" : 17]> net (float[4] x) => (float[4] y) {y = Relu(x)}'
    onnx.save(onnx.parser.parse_model(net), folder / "net.onnx")


@pytest.mark.parametrize("library", [name for name in BOTS if name != "torch"])
def test_a_library_loads_and_plays_in_silence(tmp_path, library):
    write(tmp_path, {"heavy/bot.py": BOTS[library]})
    save_models(tmp_path / "heavy")
    assert three_legs(tmp_path) == ("", "", "")


NUMBA = doing(
    "if not DRAWN: DRAWN.append(print(*draw()))",
    setup="""
        import random, numba, numpy
        DRAWN, draw = [], numba.njit(lambda: (random.random(), numpy.random.random()))
    """,
)


def test_both_of_numbas_generators_are_seeded_for_each_leg(tmp_path):
    first, other, again = map(str.split, three_legs(write(tmp_path, {"heavy.py": NUMBA})))
    assert first == again and len({*first, *other}) == 4


def test_they_are_in_a_match_too_from_the_first_import(tmp_path):
    write(tmp_path, {"heavy.py": NUMBA})
    match = "bots.match(['heavy.py', 'house:odds'], games=2, seed=seed)"
    command = [sys.executable, "-c", f"from bscore import bots\nfor seed in 1, 2, 1: {match}"]
    first, other, again = subprocess.check_output(command, cwd=tmp_path).splitlines()
    assert first == again != other


def check_torch(outputs):
    draws, processes = zip(*map(str.split, outputs), strict=True)
    assert draws[0] == draws[2] != draws[1]
    assert processes[0] == processes[1] != processes[2], "only a repeated deal needs another import"


def test_torch_is_imported_once_and_seeded_for_each_leg(tmp_path):
    check_torch(three_legs(write(tmp_path, {"heavy.py": TORCH})))


def test_conda_forges_torch_is_too(tmp_path, pytestconfig):
    if not (micromamba := shutil.which("micromamba")):
        pytest.skip("micromamba is not installed")
    prefix = pytestconfig.cache.mkdir("conda-torch") / "env"
    if not prefix.exists():
        python = "python={}.{}".format(*sys.version_info)
        packages = [python, "pytorch-cpu", "numpy", "msgspec", "psutil", "click", "rich", "jinja2"]
        create = [micromamba, "create", "-qy", "-p", prefix, "-c", "conda-forge", *packages]
        subprocess.run(create, check=True)
    # Only bscore is lent, so that no other build of PyTorch can be found.
    lent = tmp_path / "lent"
    package = Path(bscore.__file__).parent
    shutil.copytree(package, lent / "bscore")
    write(lent, {"bscore-0.dist-info/METADATA": f"Name: bscore\nVersion: {bscore.__version__}\n"})
    field = write(tmp_path / "field", {"heavy.py": TORCH})
    check_torch(three_legs(field, prefix / "bin/python", PYTHONPATH=str(lent)))
