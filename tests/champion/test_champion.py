import random
import runpy
from pathlib import Path

import pytest

import bscore
from bscore import CALL, LADDER, Bid, Deck
from bscore.poker import View
from bscore.tournament import run

FOLDER = Path(bscore.__file__).parent / "house" / "champion"
STRANGERS = sorted((Path(__file__).parent / "strangers").glob("*.py"))
HOUSE = [f"house:{name}" for name in ("bluffer", "chaos", "honest", "odds", "reader")]


def new_champion():
    return runpy.run_path(str(FOLDER / "bot.py"))["Bot"]


def standings(tmp_path, bots, **settings):
    results = run(["house:champion", *bots], seed=2, jobs=1, out=tmp_path / "run", **settings)
    assert not results["rejected"]
    assert not any(row["forfeits"] for row in results["standings"])
    return results["standings"]


def random_views(count):
    """Any sizes and any bids, most of them absurd."""
    rng, deck = random.Random(1), Deck(seed=1)
    for _ in range(count):
        sizes = [rng.randint(1, 6) for _ in range(rng.choice([2, 2, 2, 3, 8]))]
        bids = sorted(rng.sample(LADDER[: rng.choice([24, 96, 204])], rng.randint(0, 4)))
        history = [((turn - len(bids)) % len(sizes), bid) for turn, bid in enumerate(bids)]
        yield View(hand=deck.deal(sizes)[0], sizes=sizes, history=history, rng=rng)


def test_it_has_a_sound_answer_to_every_position():
    champion = new_champion()
    for view in random_views(20_000):
        answer = champion().act(view)
        if view.bid is None:
            assert answer in LADDER, view
        elif view.chance(view.bid) == 0:
            assert answer is CALL, view
        elif view.chance(view.bid) == 1 and view.likely_raises(1.0):
            assert answer in view.raises, view
        else:
            assert answer is CALL or answer in view.raises, view


@pytest.mark.parametrize("sizes", [[1, 1], [6, 6], [6] * 8])
def test_it_calls_the_top_of_the_ladder(sizes):
    hand = Deck(seed=1).deal(sizes)[0]
    view = View(hand=hand, sizes=sizes, history=[(len(sizes) - 1, "Mansion Aces")])
    assert new_champion()().act(view) is CALL


def test_out_of_turn_it_calls_only_what_is_hopeless():
    bot = new_champion()()
    for bid, calls in ("Quad Nines", True), ("High Nine", False):
        assert bot.challenge(View(hand="5c", sizes=[1, 1, 1, 1], history=[(1, bid)])) is calls


def test_its_luck_comes_from_the_view():
    def openings(seed):
        champion, rng = new_champion(), random.Random(seed)
        return [champion().act(View(hand="5c 9d", sizes=[2, 2], rng=rng)) for _ in range(50)]

    assert openings(1) == openings(1) != openings(2)
    assert all(isinstance(bid, Bid) for bid in openings(1))


@pytest.mark.parametrize("opponent", HOUSE)
def test_it_wins_two_games_in_three_from_each_house_bot(tmp_path, opponent):
    first, _ = standings(tmp_path, [opponent], rounds=1000)
    assert first["bot"] == "champion" and first["win_rate_low"] > 0.65


@pytest.mark.parametrize("opponent", STRANGERS, ids=lambda path: path.stem)
def test_it_beats_bots_that_it_was_not_trained_on(tmp_path, opponent):
    first, _ = standings(tmp_path, [opponent], rounds=1000)
    assert first["bot"] == "champion" and first["win_rate_low"] > 0.5


@pytest.mark.parametrize("seats", [4, 6])
def test_it_comes_first_at_larger_tables(tmp_path, seats):
    first, second, *_ = standings(tmp_path, HOUSE, rounds=120, table_size=seats)
    assert first["bot"] == "champion" and first["win_rate_low"] > second["win_rate_high"]


def test_the_strategy_fits_in_three_megabytes():
    assert (FOLDER / "strategy.bin").stat().st_size <= 3_000_000
