"""The BS Poker champion."""

import random
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from bscore import CALL, LADDER, Bid, Deck, bots
from bscore.house.champion import bot
from bscore.poker import Rules, Showdown, View, Views
from bscore.tournament import run
from support.kinds import least_share

HERE = Path(__file__).parent
STRANGERS = sorted((HERE / "strangers").glob("*.py"))
HOUSE = [f"house:{name}" for name in ("bluffer", "chaos", "honest", "odds", "reader")]

HEIR = """
from bscore import bots

class Bot(bots.load("house:champion")):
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


@pytest.mark.parametrize("net", ["sound", "keen"])
@pytest.mark.parametrize("seats", [2, 3, 8])
def test_it_has_a_sensible_answer_to_every_position(seats, net):
    views = list(random_views(seats, 3000))
    with np.errstate(all="raise", under="ignore"):
        answers = bot.Bot(bot.trained_weights(net)).act_batch(Views(views))
    for view, answer in zip(views, answers.tolist(), strict=True):
        if answer == len(LADDER):
            assert view.bid is not None, view
            assert view.chance(view.bid) < 1 or not view.likely_raises(1e-6), view
        else:
            assert LADDER[answer] in view.raises, view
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
        champion, rng = bot.Bot(bot.trained_weights("keen")), random.Random(1)
        for history in [(1, "Pair Kings")], [(0, "High Five"), (1, "Pair Kings")]:
            for _ in range(30):
                champion.observe(Showdown(hands=["5c 9d", rivals_hand], history=history, caller=0))
        view = View(hand="5c 9d", sizes=[2, 2], history=[(1, "High Ace")], rng=rng)
        answers = champion.act_batch(Views([view] * 200, tables=[0] * 200))
        return np.mean(answers == len(LADDER))

    assert calls_after("3c 4d") > calls_after("Kc Kd") + 0.2


def test_it_is_sound_until_it_has_seen_cards_and_grows_careful_as_it_falls_behind():
    def answers(champion):
        return champion.act_batch(Views(list(random_views(2, 200)))).tolist()

    def alone(net):
        (other := bot.Bot(bot.trained_weights(net))).habits = champion.habits
        return answers(other)

    champion, deal = bot.Bot(), {"history": [(1, "Pair Kings")], "caller": 0}
    assert answers(champion) == alone("sound") != alone("keen")
    champion.observe(Showdown(hands=["5c", "3c"], **deal))
    assert answers(champion) == alone("keen")
    for _ in range(6):
        champion.observe(Showdown(hands=["3d 4d 5d 6d 7d 8d", "Kc Kd"], **deal))
    assert answers(champion) == alone("sound")


def simulate(chance_of_losing, tables, games, seats=2):
    """The champion's share of games and its last style, by its chance of losing each deal."""
    rng, lead, results = random.Random(1), bot.Lead(), []
    cards = [[1] * seats for _ in range(tables)]
    while len(results) < tables * games:
        style = lead.style(seats)
        for table, sizes in enumerate(cards):
            rivals = [seat for seat in range(1, seats) if sizes[seat]]
            loses = rng.random() < chance_of_losing(style, sizes[0], sizes[rivals[0]], len(rivals))
            loser, hands = 0 if loses else rng.choice(rivals), [range(size) for size in sizes]
            sizes[loser] = (sizes[loser] + 1) % 7
            left = [seat for seat in range(seats) if sizes[seat]]
            deal = {"hands": hands, "loser": loser, "winner": None if left[1:] else left[0]}
            lead.note(SimpleNamespace(seat=0, table=table, **deal), seats)
            if left == [0] or not sizes[0]:
                results.append(left == [0])
                sizes[:] = [1] * seats
    return np.mean(results), style


def punishing(style, rivals):
    """Against the sound net it can only break even."""
    return (1 if style == bot.SOUND else 1.5) / (rivals + 1)


@pytest.mark.parametrize(("tables", "games", "seats"), [(16, 250, 2), (256, 16, 2), (16, 250, 4)])
@pytest.mark.parametrize(
    "plan",
    [
        lambda style, mine, theirs, rivals: punishing(style, rivals),
        # It throws deals to draw the champion into risks: those that matter least, or any.
        lambda style, mine, theirs, rivals: punishing(style, rivals) * (abs(mine - theirs) < 4),
        lambda style, mine, theirs, rivals: style != bot.SOUND,
    ],
)
def test_a_rival_that_punishes_every_risk_gains_next_to_nothing(plan, tables, games, seats):
    assert simulate(plan, tables, games, seats)[0] > 1 / seats - 0.02


def test_in_a_short_contest_its_risks_cost_no_more_than_the_stake():
    assert simulate(lambda style, *_: style != bot.SOUND, tables=2, games=50)[0] >= 0.47


@pytest.mark.parametrize(("keen_loses", "style"), [(0.3, bot.KEEN), (0.5, bot.SHARP)])
def test_the_keen_net_plays_on_only_if_it_wins_plenty(keen_loses, style):
    def chance_of_losing(now, *_):
        return keen_loses if now == bot.KEEN else 0.485

    assert simulate(chance_of_losing, 16, 250)[1] == style


@pytest.mark.parametrize("rival", HOUSE)
def test_it_wins_two_games_in_three_from_each_house_bot(rival):
    assert least_share(play([rival], 400)) > 0.65


@pytest.mark.parametrize("rival", [HERE / "released.py", *STRANGERS], ids=lambda path: path.stem)
def test_it_beats_stronger_bots(rival):
    assert least_share(play([rival], 200 if rival.stem == "sampler" else 1000)) > 0.5


@pytest.mark.parametrize("seats", [4, 6])
def test_it_wins_more_than_an_even_share_at_larger_tables(seats):
    assert least_share(play([HERE / "released.py"] * (seats - 1), 240)) > 1.3 / seats


def test_the_search_that_knows_its_source_still_plays():
    searcher = bots.load(HERE / "searcher.py")()
    assert searcher.act(View(hand="Ac", sizes=[1, 1], history=[(1, "Pair Nines")])) is CALL
    opening = searcher.act(View(hand="Ac 2d", sizes=[2, 1, 1]))
    assert opening in LADDER[:36]


def test_a_bot_can_build_on_its_single_hooks(tmp_path):
    (tmp_path / "heir.py").write_text(HEIR)
    entries = [tmp_path / "heir.py", "house:chaos", "house:odds"]
    results = run(entries, table_size=3, rounds=18, seed=1, jobs=1, out=tmp_path / "run")
    first = results["standings"][0]
    assert (first["bot"], first["forfeits"]) == ("heir", 0)


def test_its_weights_fit_in_three_megabytes():
    assert sum(file.stat().st_size for file in Path(bot.__file__).parent.glob("*.npz")) <= 3_000_000
