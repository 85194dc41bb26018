"""Prints what one seed gives in both games, `check` and `compare`. Every platform must agree.

Run it from `tests/` as `python -m platforms.outcomes`.
"""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np

from support.contests import doing
from support.portable import bscore, save

BOTS = {
    "dice.py": doing("if random.random() < 0.2: return view.raises[0]", setup="import random"),
    "zoë.py": doing("if view.rng.random() < 0.3: return view.raises[0]"),
    "net/bot.py": """
        from bscore import CALL
        from layers import doubts

        def act(view):
            if view.bid is not None and (not view.raises or doubts(view)):
                return CALL
            return view.safest_raise
    """,
    "net/layers.py": """
        import numpy as np

        WEIGHTS = np.load("weights.npy")

        def doubts(view):
            return WEIGHTS @ [1, int(100 * view.chance(view.bid)), view.unknown] > 0
    """,
    "learner.py": """
        from bscore import CALL

        class Bot:
            threshold = 0.5

            def act(self, view):
                if view.bid is not None and view.chance(view.bid) < self.threshold:
                    return CALL
                return view.safest_raise or CALL

            def observe(self, showdown):
                self.threshold = 0.25 + self.threshold / 3
    """,
}


def tournament(*arguments, cwd):
    results = bscore("tournament", *arguments, cwd=cwd)
    assert not results["rejected"], results["rejected"]
    assert not any(row["forfeits"] for row in results["standings"]), results["standings"]
    return {key: results[key] for key in ("standings", "matches")}


def outcomes(folder):
    save(folder / "bots", BOTS)
    # A bot's bytes decide its deals, and NumPy 1 has narrower integers on Windows.
    np.save(folder / "bots/net/weights.npy", np.array([45, -1, -1], np.int64))
    # Not the champions, whose nets round differently on each processor. The fields are
    # small, because an emulator takes seconds to start each bot in each match.
    poker = ("--bots=bots/net", "--bots=house:bluffer", "--bots=house:reader")
    cheat = [f"--bots=house:{name}" for name in ("chaos", "counter", "doubter", "tipster")]
    checked = bscore("check", "bots/learner.py", "--table-size=2", "--rounds=60", cwd=folder)
    rivals = ("bots/dice.py", "house:chaos", "--rounds=100", "--elo1=100")
    return {
        "poker": tournament(*poker, "--rounds", "40", cwd=folder),
        "poker at four": tournament(
            "--bots", "bots", "--table-size", "4", "--rounds", "30", cwd=folder
        ),
        "cheat": tournament("--game", "cheat", *cheat, "--rounds", "4", cwd=folder),
        "check": [checked["passed"], checked["bots"][0]["games"], checked["bots"][0]["decisions"]],
        "compare": bscore("compare", *rivals, cwd=folder),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(prefix="an author's ") as scratch:
        text = json.dumps(outcomes(Path(scratch)))
    # Each system's `exp` and `log` may differ in the last bit.
    rounded = json.loads(text, parse_float=lambda number: round(float(number), 8))
    sys.stdout.buffer.write(json.dumps(rounded, indent=1).encode() + b"\n")
