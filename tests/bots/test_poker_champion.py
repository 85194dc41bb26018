"""The BS Poker champion."""

import random
from pathlib import Path

import numpy as np
import pytest

from bscore import CALL, LADDER, Bid, Deck, bots, env
from bscore.house.champion import bot
from bscore.poker import Rules, Showdown, View, Views
from bscore.tournament import run
from bscore.tournament.model.hooks import hooks_of
from support.kinds import least_share

HERE = Path(__file__).parent
STRANGERS = sorted((HERE / "strangers").glob("*.py"))
HOUSE = [f"house:{name}" for name in ("bluffer", "chaos", "honest", "odds", "reader")]

HEIR = """
from bscore.house.champion import bot

class Bot(bot.Bot):
    def act(self, view):
        return super().act(view)
"""


def random_views(seats, count):
    """Any sizes and any bids, most of them absurd."""
    rng, deck = random.Random(1), Deck(seed=1)
    for _ in range(count):
        sizes = [rng.randint(1, 6) for _ in range(seats)]
        bids = sorted(rng.sample(LADDER[: rng.choice([24, 96, 204])], rng.choice([0, 1, 2, 20])))
        history = [((turn - len(bids)) % seats, bid) for turn, bid in enumerate(bids)]
        yield View(hand=deck.deal(sizes)[0], sizes=sizes, history=history, rng=rng)


def play(rivals, games):
    """Short tables, so that there are many and the batches are wide."""
    entries = ["house:champion", *rivals]
    return bots.match(entries, Rules(len(entries)), games=games, seed=2, games_per_table=5)


@pytest.mark.parametrize("seats", [2, 3, 8])
def test_it_has_a_sound_answer_to_every_position(seats):
    views = list(random_views(seats, 3000))
    with np.errstate(all="raise", under="ignore"):
        answers = bot.Bot().act_batch(Views(views))
    for view, answer in zip(views, answers.tolist(), strict=True):
        if answer == len(LADDER):
            assert view.bid is not None, view
            assert view.chance(view.bid) < 1 or not view.likely_raises(1e-6), view
        else:
            assert LADDER[answer] in view.raises and view.chance(answer) > 0, view
            assert view.bid is None or view.chance(view.bid) > 0, view


@pytest.mark.parametrize("sizes", [[1, 1], [6, 6], [6] * 8])
def test_it_calls_the_top_of_the_ladder(sizes):
    hand = Deck(seed=1).deal(sizes)[0]
    view = View(hand=hand, sizes=sizes, history=[(len(sizes) - 1, "Mansion Aces")])
    assert bots.load("house:champion")().act(view) is CALL


def test_out_of_turn_it_calls_what_is_hopeless():
    champion = bots.load("house:champion")()
    for bid, calls in ("Quad Nines", True), ("High Nine", False):
        assert champion.challenge(View(hand="5c", sizes=[1] * 4, history=[(1, bid)])) == calls


def test_its_luck_comes_from_the_view():
    def openings(seed):
        champion, rng = bots.load("house:champion")(), random.Random(seed)
        return [champion.act(View(hand="5c 9d", sizes=[2, 2], rng=rng)) for _ in range(50)]

    assert openings(1) == openings(1) != openings(2)
    assert all(isinstance(bid, Bid) for bid in openings(1))


def test_it_calls_a_rival_that_has_bluffed_more_than_one_that_has_not():
    def calls_after(rivals_hand):
        champion, rng = bot.Bot(), random.Random(1)
        for history in [(1, "Pair Kings")], [(0, "High Five"), (1, "Pair Kings")]:
            for _ in range(30):
                champion.observe(Showdown(hands=["5c 9d", rivals_hand], history=history, caller=0))
        view = View(hand="5c 9d", sizes=[2, 2], history=[(1, "High Ace")], rng=rng)
        for _ in range(bot.Habits.DELAY):
            answers = champion.act_batch(Views([view] * 200, tables=[0] * 200))
        return np.mean(answers == len(LADDER))

    assert calls_after("3c 4d") > calls_after("Kc Kd") + 0.2


@pytest.mark.parametrize(
    ("keen_wins", "steady_wins", "least", "most"),
    [(0.7, 0.8, 0, 0.01), (0.45, 0.52, 0.9, 1), (0.52, 0.45, 0, 0.1)],
)
def test_the_better_net_gets_the_deals_unless_the_keen_one_wins_plenty(
    keen_wins, steady_wins, least, most
):
    reserve, rng, steady = bot.Reserve(), random.Random(1), []
    lost, won = (
        Showdown(hands=["5c 9d", rivals], history=[(1, "Pair Kings")], caller=0)
        for rivals in ("Kc Kd", "3c 4d")
    )
    for _ in range(10_000):
        steady.append(bool(reserve.tables))
        reserve.note(
            won if rng.random() < (steady_wins if steady[-1] else keen_wins) else lost, rng
        )
    assert least <= np.mean(steady) <= most


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_a_gain_has_one_scale_at_every_table(seats):
    hands = Deck(seed=1).deal([1] * seats)
    deal = {"hands": hands, "history": [(1, "Quad Kings")], "caller": 0}
    gains = [bot.gain(Showdown(**deal, seat=seat)) for seat in range(seats)]
    assert (np.mean(gains), np.var(gains)) == pytest.approx((0, 1))


def test_each_table_is_answered_by_the_net_that_has_its_deal():
    def answers(champion, tables):
        views = random_views(2, 200)
        return champion.act_batch(Views(list(views), tables=tables)).tolist()

    champion, tables = bot.Bot(), range(200)
    champion.reserve.tables = set(tables)
    steady = answers(bot.Bot(bot.trained_weights(steady=True)), tables)
    assert answers(champion, tables) == steady != answers(bot.Bot(), tables)


def test_the_steady_net_learns_which_bids_to_call():
    def calls_after(rivals_hand):
        steady, history, rng = bot.Understudy(), [(1, "Pair Kings")], random.Random(1)
        views = Views(
            [View(hand="5c 9d", sizes=[2, 2], history=history, rng=rng)] * 400, tables=[0] * 400
        )
        steady.act_batch(views)
        steady.study(Showdown(hands=["5c 9d", rivals_hand], history=history, caller=0))
        return np.mean(steady.act_batch(views) == len(LADDER))

    assert calls_after("3c 4d") > 0.9 and calls_after("Kc Kd") < 0.3


def test_a_bid_is_put_down_to_whoever_made_it():
    """At three seats my own bid is three bids back in turn, and two back out of turn."""
    bids = ["High Five", "High Nine", "High Ace"]

    def mine(count, *, challenge):
        history = [(turn % 3, bid) for turn, bid in enumerate(bids[:count])]
        views = Views([View(hand="Kh", sizes=[1, 1, 1], history=history)])
        seen = env.observation(views, challenge=challenge)["observation"]
        return np.flatnonzero(bot.read(seen, views.table, bot.Habits()).ranks[8]).tolist()

    assert mine(3, challenge=False) == mine(2, challenge=True) == [int(Bid("High Five"))]


def test_it_remembers_the_bidding_in_order():
    history = np.zeros((3, len(LADDER)), np.float32)
    history[1, [7]] = history[2, [1, 2, 3, 5, 8, 13, 21]] = 1
    counts, earlier = bot.recall(history)
    assert counts.tolist() == [0, 1, 7]
    assert earlier.T.tolist() == [[-1] * 6, [7, -1, -1, -1, -1, 7], [21, 13, 8, 5, 3, 1]]


@pytest.mark.parametrize("rival", HOUSE)
def test_it_wins_two_games_in_three_from_each_house_bot(rival):
    assert least_share(play([rival], 400)) > 0.65


@pytest.mark.parametrize("rival", [HERE / "released.py", *STRANGERS], ids=lambda path: path.stem)
def test_it_beats_stronger_bots(rival):
    assert least_share(play([rival], 200 if rival.stem == "sampler" else 1000)) > 0.5


@pytest.mark.parametrize("seats", [4, 6])
def test_it_wins_more_than_an_even_share_at_larger_tables(seats):
    assert least_share(play([HERE / "released.py"] * (seats - 1), 240)) > 1.3 / seats


def test_a_bot_can_build_on_its_single_hooks(tmp_path):
    (tmp_path / "heir.py").write_text(HEIR)
    entries = [tmp_path / "heir.py", "house:chaos", "house:odds"]
    results = run(entries, table_size=3, rounds=18, seed=1, jobs=1, out=tmp_path / "run")
    first = results["standings"][0]
    assert (first["bot"], first["forfeits"]) == ("heir", 0)


def test_the_runner_asks_it_in_batches_unless_a_subclass_has_its_own_act():
    class Heir(bot.Bot):
        def act(self, view):
            return super().act(view)

    assert set(hooks_of(bot.Bot)) == {"act_batch", "challenge_batch", "observe"}
    assert set(hooks_of(Heir)) == {"act", "challenge", "observe"}


def test_its_weights_fit_in_three_megabytes():
    assert sum(file.stat().st_size for file in bot.WEIGHTS.parent.glob("*.npz")) <= 3_000_000
