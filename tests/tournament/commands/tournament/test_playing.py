"""Whole tournaments: their results, what bots are shown, and their recordings."""

import json
import shutil
from collections import Counter
from pathlib import Path

import pytest

from bscore.tournament import run
from bscore.tournament.entrants.discovery import house_bots
from bscore.tournament.model.games import GAMES
from bscore.tournament.store.folder import RunFolder
from support.contests import PLAIN, STEADY, doing, faults, log_of, play, row, untimed
from support.reference.replay import referee

RELEASED_CHAMPION = Path(__file__).parents[3] / "bots" / "released.py"

UNRULY = {
    "global_random.py": """
        import random
        from bscore import CALL
        def act(view):
            return CALL if view.bid and random.random() < 0.4 else random.choice(view.raises[:9])
    """,
    "numpy_random.py": """
        import numpy as np
        from bscore import CALL
        def act(view):
            if view.bid and np.random.random() < 0.4:
                return CALL
            return np.int64(view.raises[np.random.randint(9)])
    """,
    "late_numpy.py": doing("import numpy\nif numpy.random.random() < 0.3: return view.raises[0]"),
    "module_state.py": doing(
        "seen.append(1)\nif len(seen) % 3 == 0: return view.raises[0]", setup="seen = []"
    ),
    "set_order.py": """
        from bscore import CALL
        def act(view):
            options = {(None, str(bid), bid.rank) for bid in view.raises[:5]}
            return CALL if len(view.history) > 2 else options.pop()[1]
    """,
}

FLAKY_POKER = f"""{STEADY}
import os
def act(view):
    if view.rng.random() < 0.001: os._exit(1)
    return None if view.rng.random() < 0.01 else steady(view)
def challenge(view):
    return 1 / (view.rng.random() > 0.01) and view.chance(view.bid) < 0.2
def observe(showdown):
    assert str(showdown.bid) != "Pair Jacks" or showdown.held
"""
FLAKY_CHEAT = """
import os
from bscore.cheat import Play
GAME = "cheat"
def act(view):
    if view.rng.random() < 0.001: os._exit(1)
    count = 5 if view.rng.random() < 0.01 else 1
    return Play(count if view.hand is None else list(view.hand)[:count], view.ranks[-1])
def challenge(view):
    return 1 / (view.rng.random() > 0.005) and view.rng.random() < 0.3
def observe(reveal):
    assert str(reveal.cards) != "7h"
"""


def test_one_seed_gives_one_result_for_any_jobs(tmp_path):
    first, second = (
        play(tmp_path, UNRULY, rounds=300, games_per_table=1, jobs=jobs, out=tmp_path / f"j{jobs}")
        for jobs in (1, 3)
    )
    assert first["legs"]["played"] == 20
    assert not faults(first)
    assert untimed(first) == untimed(second)
    other = play(tmp_path, rounds=300, games_per_table=1, seed=2)
    assert other["matches"] != first["matches"]


def rule_based_house_bots(game):
    return [bot.path for bot in house_bots(GAMES[game]) if bot.name != "champion"]


def test_the_house_bots_play_clean_and_true(tmp_path):
    results = run(house=True, rounds=61, out=tmp_path / "run")
    assert results | {"seed": None} == json.loads((tmp_path / "run/results.json").read_text())
    assert {"bluffer", "chaos", "honest", "odds", "reader"} <= {
        entry["bot"] for entry in results["standings"]
    }
    assert results["standings"][-1]["bot"] == "chaos"
    assert not faults(results)
    assert int(results["seed"]) > 2**64
    assert {(match["games"], sum(match["wins"])) for match in results["matches"]} == {(61, 61)}


@pytest.mark.parametrize(
    ("settings", "wins", "decisions"),
    [
        ({}, [1150, 865, 547, 531, 507, 0], 86_228),
        ({"table_size": 4}, [355, 199, 88, 61, 17, 0], 90_526),
        ({"game": "cheat"}, [287, 179, 175, 77, 2, 0], 162_083),
    ],
)
def test_a_seed_keeps_the_house_bots_results(tmp_path, settings, wins, decisions):
    """The champions' nets round by the processor, so the released champion plays instead.

    Even the order of visits shows here, since it learns across a leg's tables.
    """
    bots = rule_based_house_bots(settings.get("game", "poker"))
    if "game" not in settings:
        bots.append(shutil.copy(RELEASED_CHAMPION, tmp_path / "champion.py"))
    results = run(bots, rounds=240, seed=1, out=tmp_path / "run", **settings)
    assert [entry["wins"] for entry in results["standings"]] == wins
    assert sum(match["decisions"] for match in results["matches"]) == decisions


@pytest.mark.parametrize("variation", [{}, {"sequential": True}, {"no_look": True}])
def test_the_cheat_house_bots_play_every_variation(tmp_path, variation):
    settings = {"game": "cheat", "table_size": 6, "max_plays": 60, **variation}
    bots = rule_based_house_bots("cheat")
    results = run(bots, rounds=1, seed=1, out=tmp_path / "run", **settings)
    assert len(results["standings"]) == 6
    assert not faults(results)


def test_the_card_counter_clearly_beats_the_random_bot(tmp_path):
    bots = ["house:counter", "house:chaos", "house:honest"]
    results = run(bots, game="cheat", rounds=60, games_per_table=2, seed=1, out=tmp_path / "run")
    assert results["settings"]["table_size"] == 3
    assert row(results, "counter")["win_rate_low"] > 3 * row(results, "chaos")["win_rate_high"]


def test_a_table_that_always_lies_and_calls_ends_by_the_cap(tmp_path):
    liar = """
        from bscore.cheat import Play
        GAME = "cheat"
        def act(view):
            return Play(next(card for card in view.hand if card.rank not in view.ranks))
        def challenge(view):
            return True
    """
    for seats, draws in ((3, 6), (4, 24)):
        files = {f"liar{seat}.py": liar for seat in range(seats)}
        results = play(tmp_path / str(seats), files, game="cheat", rounds=1, record="all")
        # Every card comes back, so the hands stay as dealt and the fewest cards are shared.
        [match] = results["matches"]
        assert match["games"] == match["capped"] == match["draws"] == draws
        with RunFolder.read(tmp_path / str(seats) / "run") as folder:
            assert {len(game["plays"]) for game in folder.games()} == {1000}


@pytest.mark.parametrize(
    ("flaky", "others", "settings"),
    [
        (FLAKY_POKER, ["bluffer"], {"table_size": 2, "rounds": 20}),
        (FLAKY_POKER, ["bluffer", "reader"], {"table_size": 4}),
        (FLAKY_POKER, ["odds"], {"table_size": 3, "out_of_turn": False}),
        (FLAKY_CHEAT, ["counter", "tipster"], {"game": "cheat"}),
        (FLAKY_CHEAT, ["doubter"], {"game": "cheat", "sequential": True, "max_plays": 50}),
        (FLAKY_CHEAT, ["chaos"], {"game": "cheat", "no_look": True, "max_plays": 50}),
    ],
    ids=["heads-up", "four", "in-turn", "cheat", "sequential", "no-look"],
)
def test_exported_games_give_the_results_when_refereed_again(tmp_path, flaky, others, settings):
    bots = [tmp_path / "bots", *(f"house:{name}" for name in others)]
    settings = {"rounds": 48, "games_per_table": 12, "record": "all", "bots": bots} | settings
    results = play(tmp_path, {"flaky.py": flaky, "flaky2.py": flaky}, **settings)
    counted = {entry["bot"]: Counter() for entry in results["standings"]}
    with RunFolder.read(tmp_path / "run") as folder:
        for line in folder.games():
            winner, counts = referee(line)
            assert winner == line["winner"]
            for seat, bot in enumerate(line["seats"]):
                counted[bot].update(counts[seat], games=1, wins=seat == winner)
        assert folder.game(line["id"]) == line
    assert set(faults(results)) == {"flaky", "flaky2"}
    for entry in results["standings"]:
        profile = dict(entry["profile"])
        places, _ = profile.pop("places"), profile.pop("decisions")
        reported = profile | {name: entry[name] for name in ("games", "wins", "forfeits")}
        assert Counter(reported) == counted[entry["bot"]]
        assert (places[0], sum(places)) == (entry["wins"], entry["games"])


def test_an_instance_lives_for_one_table_and_sees_its_games_in_order(tmp_path):
    learner = f"""{STEADY}
class Bot:
    def __init__(self):
        self.ended, self.rng, self.seat = 0, None, None
    def act(self, view):
        assert view.game_number == self.ended
        assert self.rng in (None, view.rng) and self.seat in (None, view.seat)
        self.rng, self.seat = view.rng, view.seat
        return steady(view)
    def observe(self, showdown):
        assert self.seat in (None, showdown.seat)
        self.ended += showdown.winner is not None
        if self.ended == 7:
            print("table done")
"""
    results = play(tmp_path, {"learner.py": learner, "a.py": PLAIN}, rounds=21, games_per_table=7)
    assert not faults(results)
    assert log_of(tmp_path, "learner").count("table done") == 3


def test_a_player_who_is_out_sees_no_more_of_the_game(tmp_path):
    loser = """
        from bscore import CALL
        def act(view):
            return view.raises[-1] if view.raises else CALL
        def observe(showdown):
            assert showdown.hands[showdown.seat]
    """
    results = play(tmp_path, {"loser.py": loser, "a.py": PLAIN, "b.py": PLAIN}, table_size=3)
    assert row(results, "loser")["profile"]["places"] == [0, 0, 6]
    assert not faults(results)


def test_a_call_beats_a_raise_and_callers_are_drawn_evenly(tmp_path):
    eager = "def act(view): return view.raises[0]\ndef challenge(view): return True"
    files = {f"{name}.py": eager for name in "abcd"}
    play(tmp_path, files, table_size=4, rounds=240, record="all")
    callers = Counter()
    with RunFolder.read(tmp_path / "run") as folder:
        for deal in (deal for game in folder.games() for deal in game["deals"]):
            if all(deal["hands"]):
                (bidder, _), (caller, _) = deal["moves"]
                callers[(caller - bidder) % 4] += 1
    assert set(callers) == {2, 3}
    assert 0.47 < callers[2] / callers.total() < 0.53


def test_a_cheat_bot_is_shown_a_history_that_adds_up(tmp_path):
    auditor = """
        from bscore import Cards
        from bscore.cheat import Claim, Play, Reveal
        GAME = "cheat"
        def act(view):
            claims = [event for event in view.history if isinstance(event, Claim)]
            assert len(claims) == view.plays and claims[-1:] == [view.claim] * bool(claims)
            assert sum(view.sizes) + view.pile_size == 52
            picked_up = [Cards()] * 3
            for event in view.history:
                if isinstance(event, Reveal):
                    picked_up = [cards - event.cards for cards in picked_up]
                    picked_up[event.taker] |= event.cards
            assert view.picked_up == tuple(picked_up)
            return Play(view.hand.of_rank(view.ranks[0]) or min(view.hand))
    """
    bots = [tmp_path / "bots", "house:chaos", "house:doubter"]
    results = play(tmp_path, {"auditor.py": auditor}, bots=bots, game="cheat", max_plays=60)
    assert row(results, "auditor")["profile"]["claims"] > 50
    assert not faults(results)
