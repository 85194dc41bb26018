"""The searchers in examples/ play every variation without a fault, and play well."""

import functools
from pathlib import Path

import pytest

from bscore import bots, cheat, poker

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize(
    "rules",
    [
        poker.Rules(2),
        poker.Rules(3, out_of_turn=False),
        cheat.Rules(3),
        cheat.Rules(3, sequential=True, max_plays=100),
    ],
    ids=repr,
)
def test_a_searcher_beats_chaos(rules):
    path = "searcher.py" if isinstance(rules, poker.Rules) else "cheat/searcher.py"
    searcher = functools.partial(bots.load(EXAMPLES / path), worlds=4)
    result = bots.match([searcher, *["house:chaos"] * (rules.seats - 1)], rules, games=6, seed=1)
    assert result.win_rates[0] > 1 / rules.seats


def test_cheats_searcher_can_play_blind():
    rules = cheat.Rules(3, sequential=True, no_look=True, max_plays=20)
    assert bots.match([EXAMPLES / "cheat/searcher.py"] * 3, rules, games=6, seed=1).games == 6
