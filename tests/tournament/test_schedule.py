from collections import Counter
from itertools import combinations, permutations

import pytest

from bscore.tournament import UsageError
from bscore.tournament.schedule import Gauntlet, Length, RoundRobin


def schedule(bots, seats, rounds, games_per_table=60):
    return RoundRobin([f"bot{number:03}" for number in range(bots)], seats, rounds, games_per_table)


def tables(plan):
    for leg in plan:
        for order, games, opener in leg:
            yield [leg.match.bots[bot] for bot in order], games, opener


def openings(plan):
    return Counter(
        bots[(opener + game) % len(bots)]
        for bots, games, opener in tables(plan)
        for game in range(games)
    )


@pytest.mark.parametrize("games_per_table", [1, 7, 60])
@pytest.mark.parametrize("rounds", [1, 2, 59, 61, 1001, 15_361])
def test_heads_up_is_exact_and_shares_the_opening(rounds, games_per_table):
    plan = schedule(2, 2, rounds, games_per_table)
    opened = openings(plan)
    assert opened.total() == plan.games == rounds
    assert abs(opened["bot000"] - opened["bot001"]) == rounds % 2
    assert all(0 < games <= games_per_table for _, games, _ in tables(plan))
    assert [len(leg) <= 256 for leg in plan] == [True] * plan.legs


@pytest.mark.parametrize(("rounds", "games_per_table"), [(1, 60), (5000, 60), (500, 7)])
@pytest.mark.parametrize("seats", range(3, 9))
def test_each_bot_opens_and_follows_each_other_equally(seats, rounds, games_per_table):
    plan = schedule(seats, seats, rounds, games_per_table)
    follows = Counter()
    for bots, games, _ in tables(plan):
        assert 0 < games <= games_per_table
        follows.update(dict.fromkeys(zip(bots, bots[1:] + bots[:1], strict=True), games))
    assert len(follows) == len(list(permutations(range(seats), 2)))
    assert len(set(follows.values())) == 1
    assert set(openings(plan).values()) == {plan.games // seats}
    assert plan.games >= rounds


@pytest.mark.parametrize(
    ("bots", "seats"), [(5, 3), (6, 4), (10, 4), (12, 6), (17, 3), (30, 4), (31, 5), (20, 8)]
)
def test_every_pair_shares_nearly_the_same_games(bots, seats):
    plan = schedule(bots, seats, 1000)
    shared, played = Counter(), Counter()
    for leg in plan:
        shared.update(dict.fromkeys(combinations(leg.match.bots, 2), leg.games))
        played.update(dict.fromkeys(leg.match.bots, leg.games))
    assert len(shared) == bots * (bots - 1) // 2
    assert plan.shared == (min(shared.values()), max(shared.values()))
    assert 1000 <= min(shared.values()) <= max(shared.values()) <= 1.05 * min(shared.values())
    assert set(played.values()) == {plan.games * seats // bots}
    assert len({leg.match.bots for leg in plan}) == plan.matches <= 2 * bots * (bots - 1)


def test_a_longer_match_begins_with_the_legs_of_a_shorter_one():
    short, long = (list(schedule(5, 5, rounds)) for rounds in (20_000, 50_000))
    assert list(short[0]) == list(long[0])
    assert short[1].games < long[1].games


def budgeted(bots, seats, games, rounds=None):
    return RoundRobin([f"bot{number:03}" for number in range(bots)], seats, rounds, 60, games)


@pytest.mark.parametrize(
    ("bots", "seats", "budget"),
    [
        *((60, 6, games) for games in (400, 2_000, 20_000, 100_000)),
        *((24, 2, games) for games in (50, 300, 10_000)),
        (4, 4, 50),
        (9, 4, 700),
        (10, 3, 100_000),
    ],
)
def test_a_budget_is_kept_and_shared_evenly(bots, seats, budget):
    plan = budgeted(bots, seats, budget)
    shared, played = Counter(), Counter()
    for seated, games, _ in tables(plan):
        shared.update(dict.fromkeys(combinations(sorted(seated), 2), games))
        played.update(dict.fromkeys(seated, games))
    assert 0.6 * budget <= plan.games <= 1.05 * budget
    assert set(played.values()) == {plan.games * seats // bots}
    assert set(openings(plan).values()) == {plan.games // bots}
    assert max(shared.values()) == plan.shared[1] <= 1.1 * plan.shared[0] + 2 * seats
    assert sum(1 for _ in plan) == plan.legs
    reached = {"bot000"}
    for _ in range(bots):
        reached |= {bot for pair in shared if reached & set(pair) for bot in pair}
    assert len(reached) == bots


def test_a_budget_only_caps_the_rounds_that_are_asked_for():
    assert budgeted(4, 2, 10_000, rounds=100).games == 600
    assert budgeted(4, 2, 300, rounds=100).games == 312


def test_a_budget_too_small_to_be_fair_is_refused():
    with pytest.raises(UsageError, match="--games 100 is too few: this field needs 360"):
        budgeted(60, 6, 100)


def test_a_gauntlet_fills_the_seats_with_copies_of_one_baseline():
    plan = Gauntlet(["a", "z"], ["m", "n"], 4, Length(100, 60))
    line_ups = ["".join(match.bots) for match in plan.each_match()]
    assert line_ups == ["ammm", "annn", "mmmz", "nnnz", "mnnn", "mmmn"]
    assert (plan.games, plan.shared) == (6 * 120, (120, 120))
    assert openings(plan)["a"] == 2 * 120 // 4


def test_two_baselines_meet_once_heads_up_and_within_the_budget():
    plan = Gauntlet(["a"], ["m", "n"], 2, Length(None, 60, budget=600))
    assert ["".join(match.bots) for match in plan.each_match()] == ["am", "an", "mn"]
    assert 570 <= plan.games <= 630
