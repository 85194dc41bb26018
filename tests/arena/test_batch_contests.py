"""Batch bots in processes of their own, and under --debug."""

import pytest

from support.authors import bscore
from support.contests import PLAIN, doing, faults, log_of, play, rejections, row, write

BATCH = """
import numpy as np

def steady(views):
    call = (views.chance(views.bid) < 0.4) | (views.safest_raise < 0)
    return np.where(call, 204, views.safest_raise)
"""
COUNTING = f"""{BATCH}
class Bot:
    def __init__(self):
        print("made")
        self.widest = 0

    def act_batch(self, views):
        if len(views) > self.widest:
            self.widest = len(views)
            print("rows", len(views))
        return steady(views)
"""


def test_one_instance_plays_every_table_as_the_single_hook_would(tmp_path, deals_by_name):
    def match(folder, source):
        files = {"a.py": source, "b.py": PLAIN}
        return play(tmp_path / folder, files, rounds=40, games_per_table=2)["standings"]

    assert match("batch", COUNTING) == match("single", PLAIN)
    log = log_of(tmp_path / "batch", "a")
    assert (log.count("made"), "rows 20" in log) == (1, True)


def test_debug_gives_the_batches_of_a_contest(tmp_path):
    write(tmp_path, {"a.py": COUNTING, "b.py": PLAIN})
    done = bscore(f"tournament --bots {tmp_path} --rounds 40 --games-per-table 2 --debug --seed 1")
    assert (done.exit_code, "rows 20" in done.output) == (0, True)


def test_debug_shows_the_line_that_returned_a_wrong_answer(tmp_path):
    write(tmp_path, {"a.py": "def act_batch(views):\n    return []\n", "b.py": PLAIN})
    done = bscore(f"tournament --bots {tmp_path} --debug")
    assert "not a sequence of 0" in done.stderr
    assert "line 2, in act_batch\n      return []" in done.stderr


@pytest.mark.parametrize(
    ("statement", "kind"), [("__import__('os')._exit(3)", "crash"), ("raise MemoryError", "memory")]
)
def test_a_batch_can_end_its_process(tmp_path, statement, kind):
    source = f"def act_batch(views):\n    {statement}\n"
    results = play(tmp_path, {"a.py": source, "b.py": PLAIN}, rounds=40, games_per_table=2)
    assert (faults(results), row(results, "a")["wins"]) == ({"a": {kind: 2}}, 0)


def test_a_helper_named_like_a_batch_hook_leaves_the_single_hook_in_use(tmp_path):
    source = PLAIN + "\ndef act_batch(states, weights): ...\n"
    assert not faults(play(tmp_path, {"a.py": source, "b.py": PLAIN}))
    assert "this bot has act, so act_batch is unused" in log_of(tmp_path, "a")


def test_a_batch_hook_must_be_a_function(tmp_path):
    files = {"a.py": "async def act_batch(views): ...", "b.py": PLAIN, "c.py": PLAIN}
    assert "act_batch must be an ordinary function" in rejections(play(tmp_path, files))["a"]


def test_a_bot_without_batch_hooks_loads_no_numpy(tmp_path):
    wary = doing("assert 'NumPy'.lower() not in sys.modules", setup="import sys")
    assert not faults(play(tmp_path, {"a.py": wary, "b.py": COUNTING}))
