"""A bot that passes `check --rounds N` breaks no limit in a contest of N rounds."""

import random

import pytest

from support.authors import answer
from support.contests import BURN, STEADY, faults, play, write

pytestmark = pytest.mark.usefixtures("empty_folder")

CONTEST = """
rounds = 120
games-per-table = 3
table-size = 2
load-timeout = "400ms"
decision-timeout = "100ms"
mean-cpu = "200us"
memory-limit = "96MiB"
"""
COSTLY = """
kept = []
class Bot:
    def __init__(self):
        burn({instance_seconds})
        self.table = b"x" * {instance_bytes}
    def act(self, view):
        burn({decision_seconds})
        kept.append(b"x" * {decision_bytes})
        return steady(view)
"""
#: Well within each limit, and well beyond it, over 40 tables and about 2,000 decisions.
COSTS = {
    "instance_seconds": (0.001, 0.04),
    "instance_bytes": (200_000, 5_000_000),
    "decision_seconds": (0.00002, 0.002),
    "decision_bytes": (500, 200_000),
}


def test_check_passes_just_the_bots_that_the_contest_does_not_fault(tmp_path):
    rng, files = random.Random(1), {"contest.toml": CONTEST}
    for number, excess in enumerate([*COSTS, None, None]):
        costs = {
            name: type(high)(rng.uniform(0.8, 1.2) * (high if name == excess else low))
            for name, (low, high) in COSTS.items()
        }
        files[f"bots/{excess or number}.py"] = STEADY + BURN + COSTLY.format(**costs)
    write(tmp_path, files)
    checked = answer("check bots --config contest.toml")["bots"]
    results = play(
        tmp_path, config="contest.toml", rounds=None, baseline="house:odds", gauntlet=True
    )
    assert (
        {bot["bot"] for bot in checked if not bot["passed"]} == set(faults(results)) == set(COSTS)
    )


def test_without_a_length_check_holds_a_bot_to_the_usual_one(tmp_path):
    """Its 17 instances fit, and the 256 of a long contest do not."""
    costs = dict.fromkeys(COSTS, 0) | {"instance_bytes": 1_000_000}
    write(tmp_path, {"bulky.py": STEADY + BURN + COSTLY.format(**costs)})
    command = "check bulky.py --table-size 2 --memory-limit 128MiB"
    assert answer(command)["bots"] == answer(f"{command} --rounds 1000")["bots"]
    assert answer(command)["passed"]
    assert not answer(f"{command} --rounds 16000")["passed"]
