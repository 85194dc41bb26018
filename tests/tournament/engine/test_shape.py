"""`check` and `compare` play under a contest's conditions, or say which length they stand for."""

import pytest

from bscore.tournament.engine.shape import ContestShape, games_at
from bscore.tournament.settings import gather_settings
from support.authors import LEARNER, answer, bscore
from support.contests import PLAIN, STEADY, play, row, write

pytestmark = pytest.mark.usefixtures("empty_folder")


@pytest.mark.parametrize(
    ("seats", "bots", "rounds"), [(2, 3, 7), (2, 2, 600), (3, 5, 100), (4, 4, 30), (4, 6, 200)]
)
def test_the_legs_are_those_of_the_contest(tmp_path, seats, bots, rounds):
    counter = """
import itertools
TABLES = itertools.count(1)
class Bot:
    def __init__(self): print("table", next(TABLES))
    def act(self, view): return steady(view)
"""
    contest = f'bots = "bots"\nrounds = {rounds}\ntable-size = {seats}\ngames-per-table = 2'
    write(tmp_path, {"contest.toml": contest})
    files = {f"{name}.py": PLAIN for name in range(1, bots)} | {"0.py": STEADY + counter}
    results = play(tmp_path, files, config="contest.toml", rounds=None)
    log = (tmp_path / "run/logs/0.log").read_text().splitlines()
    tables = max(int(line.split()[1]) for line in log if line.startswith("table"))

    legs = ContestShape.of(gather_settings({"config": "contest.toml"})).legs()
    match = [next(legs) for _ in range(results["legs"]["planned"] // len(results["matches"]))]
    assert (len(match[0]), sum(map(games_at, match))) == (tables, results["matches"][0]["games"])


@pytest.mark.parametrize(("rounds", "stronger"), [(100, "odds"), (2000, "learner")])
def test_compare_agrees_with_a_contest_of_the_same_length(tmp_path, rounds, stronger):
    write(tmp_path, {"learner.py": LEARNER + "LESSON = 3000"})
    results = play(tmp_path, bots=["learner.py", "house:odds"], rounds=rounds)
    result = answer(f"compare learner.py house:odds --rounds {rounds} --seed 1")
    assert result["stronger"] == results["standings"][0]["bot"] == stronger
    learner = row(results, "learner")
    assert learner["win_rate_low"] - 0.03 < result["score"] < learner["win_rate_high"] + 0.03
    assert (result["rounds"], result["warnings"]) == (rounds, [])


@pytest.mark.parametrize("command", ["check learner.py", "compare learner.py house:odds --seed 1"])
def test_without_a_length_both_say_once_which_they_stand_for(tmp_path, command):
    write(tmp_path, {"learner.py": LEARNER + "LESSON = 9000"})
    usual, given = (
        bscore(f"{command} --table-size 2 {flag}").output for flag in ("", "--rounds 20")
    )
    assert usual.count("This stands for a contest of 1,000 rounds") == usual.count("--rounds") == 1
    assert "Warning" not in usual
    assert "contest of 20 rounds" in given and "--rounds" not in given


@pytest.mark.parametrize(
    ("flags", "rounds", "warning"),
    [
        ("--max-games 1000 --rounds 600", 50, "no room for a contest of 600 rounds"),
        ("--max-games 1000 --rounds 200", 200, "so few games cannot tell"),
    ],
)
def test_a_low_cap_says_what_it_cost(tmp_path, flags, rounds, warning):
    write(tmp_path, {"learner.py": LEARNER + "LESSON = 300"})
    result = answer(f"compare learner.py house:odds --seed 1 {flags}")
    assert (result["rounds"], result["games"] <= 1000) == (rounds, True)
    assert [warning in text for text in result["warnings"]] == [True]
