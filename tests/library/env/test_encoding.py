"""Observations and actions are what docs/training.md says, in a bot's process too."""

import itertools
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import bscore.tournament
from bscore import CALL, LADDER, Bid, Cards, IllegalMoveError, Rank, cheat, env, poker
from bscore.cheat import Claim, Play, Reveal

GUIDE = Path(__file__).parents[3] / "docs" / "training.md"


def documented(game, features):
    """The features that are not zero, under the guide's names, by their index in each part."""
    table = GUIDE.read_text(encoding="utf-8").split(f"### {game} observation")[1].split("##")[0]
    parts, end = {}, 0
    for first, last, name in re.findall(r"^\| (\d+)–?(\d*) \| (\w+) \|", table, re.MULTILINE):
        assert int(first) == end
        end = int(last or first) + 1
        parts[name] = {n: float(x) for n, x in enumerate(features[int(first) : end]) if x}
    assert end == len(features)
    return parts


def assert_parts(found, expected):
    assert found.keys() == expected.keys()
    for name, values in expected.items():
        assert found[name] == pytest.approx(values), name


def test_pokers_layout():
    bids = [(2, "high five"), (3, "pair kings"), (0, "pair aces"), (2, "triple threes")]
    view = poker.View(seat=3, hand="Kh Kd 2c", sizes=[6, 0, 1, 3], history=bids)
    seen = env.observation(view, challenge=True)
    assert_parts(
        documented("BS Poker", seen["observation"]),
        {
            "challenge": {0: 1},
            "out_of_turn": {0: 1},
            "hand": {0: 1 / 4, 11: 2 / 4},
            "sizes": {0: 3 / 6, 1: 1, 3: 1 / 6},
            "bidder": {3: 1},
            "rung": {2: 1},
            "rank": {0: 1},
            "named": {10: 1, 12 + 11: 1, 36: 1, 36 + 2: 1},
            "history": {int(Bid(bid)): 1 for _, bid in bids},
            "chance": {0: view.chance("triple threes")},
            "chances": {n: chance for n, chance in enumerate(view.chances()) if chance},
        },
    )
    assert np.flatnonzero(seen["action_mask"]).tolist() == [204, 205]


def test_cheats_layout():
    old = Claim(0, "9", 1)
    view = cheat.View(
        seat=1,
        hand="Qc Qs Ah 3d",
        sizes=[20, 4, 21],
        history=[
            *(old, Reveal(claim=old, cards="9c", caller=2, taker=2)),
            *(Claim(1, "T", 2), Claim(2, "J", 4), Claim(0, "T", 1)),
        ],
        pile_size=7,
        my_pile_cards="Th 5c",
        picked_up=["", "", "9c"],
        given=["4d", "", "9c 9d"],
        rules=cheat.Rules(3, sequential=True, max_plays=10),
    )
    seen = env.observation(view, 2)  # A Queen is two steps up from the last claim.
    assert_parts(
        documented("Cheat", seen["observation"]),
        {
            "challenge": {},
            "sequential": {0: 1},
            "no_look": {},
            "plays": {0: 4 / 10},
            "pile_size": {0: 7 / 52},
            "picks": {0: 1 / 4},
            "picked": {2: 1 / 4},
            "hand": {2: 1 / 4, 4: 1 / 4, 6: 1 / 4},
            "my_pile_cards": {0: 1 / 4, 8: 1 / 4},
            "sizes": {0: 4 / 52, 1: 21 / 52, 2: 20 / 52},
            "claimant": {2: 1},
            "count": {0: 1},
            "claimed": {0: 3 / 8, 1: 4 / 8},
            "staked": {0: 2 / 52, 1: 4 / 52, 2: 1 / 52},
            "seen": {13 + 12: 2 / 4, 26 + 7: 1 / 4},
        },
    )
    assert np.flatnonzero(seen["action_mask"]).tolist() == [2, 4, 6, 15, 26]
    assert env.move(view, 2) is None
    assert env.move(view, 2, 6, 26) == Play("Qc 3d", "9")


def reachable(view, *actions):
    if (answer := env.move(view, *actions)) is not None:
        return {answer}
    mask = env.observation(view, *actions)["action_mask"]
    return set().union(*(reachable(view, *actions, action) for action in np.flatnonzero(mask)))


@pytest.mark.parametrize("bid", [None, "high three", "mansion kings", "mansion aces"])
def test_pokers_actions_are_its_legal_moves(bid):
    view = poker.View(hand="Kh", sizes=[1, 1], history=[(1, bid)] if bid else [])
    assert reachable(view) == {*view.raises, *([CALL] if bid else [])}
    assert all(env.move(view, int(higher)) is LADDER[higher] for higher in view.raises)


@pytest.mark.parametrize("sequential", [False, True])
@pytest.mark.parametrize("no_look", [False, True])
@pytest.mark.parametrize("hand", ["Ac Ad 2c 7h Kd", "3c 9d"])
def test_cheats_actions_reach_every_legal_play_but_for_suits(sequential, no_look, hand):
    def new_game():
        rules = cheat.Rules(3, sequential=sequential, no_look=no_look)
        return cheat.Game(rules, hands=[hand, "4c 4d", "5c 5d"])

    def is_legal(play):
        try:
            new_game().play(play)
        except IllegalMoveError:
            return False
        return True

    def suitless(plays):
        return {(p.rank, p.count, tuple(card.rank for card in p.cards or ())) for p in plays}

    subsets = [cards for n in range(6) for cards in itertools.combinations(Cards(hand), n)]
    candidates = [Play(cards, rank) for cards in (*subsets, *range(6)) for rank in Rank]
    found = reachable(new_game().view())
    assert all(map(is_legal, found))
    assert suitless(found) == suitless(filter(is_legal, candidates))


def test_a_challenge_is_answered_with_a_bool_and_ends_the_decision():
    view = cheat.View(hand="Ac", sizes=[1, 9, 9], history=[Claim(2, "Q", 1)], pile_size=1)
    assert env.move(view, 27, challenge=True) is True
    assert env.decide(view, lambda seen: 28, challenge=True) is False
    with pytest.raises(IllegalMoveError, match="action 27 is not in the action mask"):
        env.move(view, 28, 27, challenge=True)


def test_only_make_needs_the_extra():
    program = """
import sys
sys.modules["pettingzoo"] = sys.modules["gymnasium"] = None
from bscore import env, poker
print(env.decide(poker.View(hand="Kh", sizes=[1, 1]), lambda seen: 34))
env.make(poker.Rules())
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout == "Triple Kings\n"
    assert done.stderr.endswith("needs PettingZoo: pip install pettingzoo\n")


POLICY_BOT = """
import sys
import numpy as np
from bscore import env

GAME = {game!r}

def policy(seen):
    assert "pettingzoo" not in sys.modules and "gymnasium" not in sys.modules
    return np.random.choice(np.flatnonzero(seen["action_mask"]))

def act(view):
    return env.decide(view, policy)

def challenge(view):
    return env.decide(view, policy, challenge=True)
"""


@pytest.mark.parametrize("game", ["poker", "cheat"])
def test_a_policy_plays_in_a_tournament(tmp_path, game):
    (tmp_path / "policy.py").write_text(POLICY_BOT.format(game=game))
    bots = [tmp_path / "policy.py", "house:honest", "house:chaos"]
    results = bscore.tournament.run(
        bots, game=game, table_size=3, rounds=6, seed=1, jobs=1, out=tmp_path / "run"
    )
    (standing,) = (bot for bot in results["standings"] if bot["bot"] == "policy")
    assert standing["games"] == 6 and not any(standing["faults"].values())
