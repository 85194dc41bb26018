"""The environments keep PettingZoo's contract and the games' rulings."""

import copy
import hashlib
import pickle
import random
from collections import Counter

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from pettingzoo.test.state_test import test_parallel_env as parallel_state_test
from pettingzoo.test.state_test import test_state_space as state_space_test
from pettingzoo.utils.conversions import turn_based_aec_to_parallel

from bscore import BscoreError, IllegalMoveError, WrongTypeError, cheat, env, poker

VARIATIONS = [
    poker.Rules(2),
    poker.Rules(3),
    poker.Rules(4, out_of_turn=False),
    poker.Rules(8),
    cheat.Rules(3, max_plays=60),
    cheat.Rules(4, sequential=True, max_plays=60),
    cheat.Rules(5, no_look=True, max_plays=60),
    cheat.Rules(6, sequential=True, no_look=True, max_plays=60),
]
POKER_CALL, POKER_PASS = 204, 205
CHEAT_CALL, CHEAT_PASS = 27, 28

every_variation = pytest.mark.parametrize("rules", VARIATIONS, ids=repr)


def started(rules, seed=1, **options):
    table = env.make(rules, **options)
    table.reset(seed=seed)
    return table


def legal(table):
    return np.flatnonzero(table.last()[0]["action_mask"]).tolist()


def play_out(table, choose):
    """Each agent's return, in the order that they left."""
    returns = {}
    for agent in table.agent_iter():
        _, reward, terminated, _, _ = table.last()
        assert terminated or not reward
        if terminated:
            returns[agent] = reward
        table.step(None if terminated else choose(legal(table)))
    return returns


def same(one, other):
    return all(np.array_equal(one[key], other[key]) for key in ("observation", "action_mask"))


@every_variation
@pytest.mark.filterwarnings(
    "ignore:.*(all zeros|not a NumPy array|probably should be|has no options)"
)
def test_pettingzoos_own_tests(rules):
    api_test(env.make(rules), num_cycles=150)
    api_test(env.make(rules, end_together=False), num_cycles=150)
    seed_test(lambda: env.make(rules), num_cycles=150)


@every_variation
def test_the_state_has_every_observation_and_every_card(rules):
    table, rng = env.make(rules), random.Random(1)
    with pytest.raises(BscoreError, match="call reset"):
        table.state()
    # The rest of PettingZoo's state_test takes actions that the mask forbids.
    state_space_test(table)
    parallel_state_test(turn_based_aec_to_parallel(table))
    for agent in table.agent_iter(100):
        seen = [table.observe(each)["observation"] for each in table.possible_agents]
        sizes = np.cumsum([np.size(seen), rules.seats, table.action_space(agent).n])
        observations, asked, _, cards = np.split(table.state(), sizes)
        assert table.state_space.contains(table.state())
        assert np.array_equal(observations, np.ravel(seen))
        if table.terminations[agent]:
            break
        assert [table.possible_agents[seat] for seat in np.flatnonzero(asked)] == [agent]
        hands, view = cards[: 52 * rules.seats].reshape(-1, 52), table.view(agent)
        assert tuple(hands.sum(axis=1)) == view.sizes
        assert not view.hand or [*np.flatnonzero(hands[view.seat])] == [*map(int, view.hand)]
        table.step(rng.choice(legal(table)))
    play_out(table, rng.choice)
    assert table.state_space.contains(table.state())


@pytest.mark.parametrize("no_look", [False, True])
def test_the_state_shows_the_play_that_may_be_called(no_look):
    table, rng = started(cheat.Rules(3, no_look=no_look, max_plays=20)), random.Random(1)
    pile, calls = np.zeros(52), 0
    while not any(table.terminations.values()):
        state = table.state()
        now, played, places = state[-169:-13].reshape(3, 52)
        if CHEAT_PASS in legal(table):
            claim, calls = table.view(table.agent_selection).claim, calls + 1
            assert np.array_equal(played, now - pile)
            assert (played.sum(), state[-13:].argmax()) == (claim.count, int(claim.rank))
            table.step(CHEAT_PASS)
        else:
            pile = now
            assert not played.any()
            assert sorted(np.rint(52 * places[pile > 0])) == list(range(int(pile.sum())))
            table.step(rng.choice(legal(table)))
    assert calls


def test_the_state_has_a_bid_that_the_others_cannot_yet_see():
    table = started(poker.Rules(3))
    table.step(0)
    other = copy.copy(table)
    table.step(1)
    other.step(2)
    assert same(table.last()[0], other.last()[0])
    assert not np.array_equal(table.state(), other.state())


def test_by_default_nobody_is_rewarded_or_ended_before_the_rest():
    table, rng = started(poker.Rules(4)), random.Random(1)
    while not any(table.terminations.values()):
        assert not any(table.rewards.values())
        table.step(rng.choice(legal(table)))
    assert all(table.terminations.values())
    assert sorted(table.rewards.values()) == pytest.approx([-1 / 3] * 3 + [1])


@every_variation
def test_a_game_has_one_winner_or_is_drawn_and_its_returns_cancel(rules):
    table, rng = started(rules), random.Random(1)
    won = sorted([1, *[-1 / (rules.seats - 1)] * (rules.seats - 1)])
    results = []
    for _ in range(8):
        results.append(sorted(play_out(table, rng.choice).values()))
        table.reset()
    assert won in results
    assert all(result in (won, [0] * rules.seats) for result in results)


def test_the_last_player_standing_is_the_one_rewarded():
    table = started(poker.Rules(3))

    def always_wrong(actions):  # Whoever opens bids Mansion Aces, and the next player calls.
        return 203 if 0 in actions else actions[-1]

    returns = play_out(table, always_wrong)
    assert list(returns.values())[:1] == [-0.5]
    winner = max(returns, key=returns.get)
    assert table.possible_agents.index(winner) == table._game.winner


def test_a_tie_at_the_cap_is_a_draw():
    table = started(cheat.Rules(4, max_plays=4))
    assert set(play_out(table, max).values()) == {0}


@every_variation
def test_a_bot_sees_and_does_what_an_agent_would(rules):
    table, rng = started(rules), random.Random(2)
    taken = []
    for agent in table.agent_iter(400):
        seen, _, terminated, _, _ = table.last()
        if terminated:
            table.step(None)
            continue
        view, challenge = table.view(agent), bool(seen["action_mask"][-1])
        assert table.observation_space(agent).contains(seen)
        assert same(seen, env.observation(view, *taken, challenge=challenge))
        taken.append(rng.choice(legal(table)))
        table.step(taken[-1])
        if env.move(view, *taken, challenge=challenge) is not None:
            taken = []


def test_nobody_sees_the_others_answers():
    def seen_by_the_last_to_answer(*answers):
        table = started(poker.Rules(4))
        for action in (0, *answers):
            table.step(action)
        return table.agent_selection, table.last()[0]

    agent, after_a_raise = seen_by_the_last_to_answer(50, POKER_PASS)
    other, after_calls = seen_by_the_last_to_answer(POKER_CALL, POKER_CALL)
    assert agent == other and same(after_a_raise, after_calls)


def test_nobody_sees_a_play_being_picked():
    table = started(cheat.Rules())
    other = next(agent for agent in table.agents if agent != table.agent_selection)
    before = table.observe(other)
    table.step(legal(table)[0])
    assert same(before, table.observe(other)) and not before["action_mask"].any()


def test_a_call_out_of_turn_beats_a_raise():
    table = started(poker.Rules(3))
    opener = table.agent_selection
    for action in (202, 203, POKER_CALL):
        table.step(action)
    view = table.view(opener)
    assert view.history == () and len(view.hand) == 2 and sum(view.sizes) == 4


def test_the_draw_among_callers_is_uniform():
    table, places = started(poker.Rules(4)), Counter()
    for _ in range(900):
        table.reset()
        opener = table.view(table.agent_selection).seat
        for action in (203, POKER_CALL, POKER_CALL, POKER_CALL):
            table.step(action)
        # A right caller opens the next deal.
        places[(table.view(table.agent_selection).seat - opener) % 4] += 1
    assert set(places) == {1, 2, 3} and all(250 < count < 350 for count in places.values())


def test_cheat_asks_every_other_player_and_settles_their_answers():
    def pile_after(*answers):
        table = started(cheat.Rules(4))
        player, asked = table.agent_selection, set()
        table.step(legal(table)[0])
        table.step(15)
        for answer in answers:
            asked.add(table.agent_selection)
            assert legal(table) == [CHEAT_CALL, CHEAT_PASS]
            table.step(answer)
        assert asked == set(table.agents) - {player}
        return table.view(player).pile_size

    assert pile_after(CHEAT_PASS, CHEAT_PASS, CHEAT_PASS) == 1
    assert pile_after(CHEAT_PASS, CHEAT_CALL, CHEAT_PASS) == 0


def test_a_seed_fixes_later_games_however_the_first_went():
    def second_hand(seed, choose):
        table = started(cheat.Rules(max_plays=20), seed)
        play_out(table, choose)
        table.reset()
        return table.view("player_0").hand

    assert second_hand(1, min) == second_hand(np.int64(1), max) != second_hand(2, max)


@pytest.mark.parametrize(
    ("action", "error"),
    [(n, IllegalMoveError) for n in (POKER_CALL, POKER_PASS, 206, -1, 10**30)]
    + [(value, WrongTypeError) for value in (None, 1.0, True, np.True_, "pair kings")],
)
def test_a_bad_action_changes_nothing(action, error):
    table = started(poker.Rules(3))
    agent, before = table.agent_selection, table.last()[0]
    with pytest.raises(error, match="action"):
        table.step(action)
    assert table.agent_selection == agent and same(before, table.last()[0])


def test_misuse_is_named():
    with pytest.raises(WrongTypeError, match=r"poker\.Rules or a cheat\.Rules, not str"):
        env.make("poker")
    with pytest.raises(BscoreError, match="render_mode"):
        env.make(poker.Rules(), render_mode="human")
    table = env.make(poker.Rules())
    for too_early in (lambda: table.step(0), lambda: table.observe("player_0"), table.last):
        with pytest.raises(BscoreError, match=r"call reset\(\)"):
            too_early()
    table.reset()
    with pytest.raises(BscoreError, match="not one of player_0, player_1"):
        table.observe("player_2")


def test_a_new_environment_can_be_sent_to_a_worker_and_rendered():
    table = pickle.loads(pickle.dumps(env.make(poker.Rules(3), render_mode="ansi")))
    table.reset(seed=1)
    assert str(table.view(table.agent_selection).hand) in table.render()


@pytest.mark.parametrize(
    ("rules", "digest"),
    [
        (poker.Rules(4), "b4c3828874d9cf55"),
        (cheat.Rules(4, sequential=True, max_plays=60), "7e0502d4ce71344c"),
    ],
    ids=repr,
)
def test_a_seed_plays_the_games_that_it_did_in_the_first_release(rules, digest):
    table, rng, seen = started(rules, end_together=False), random.Random(1), hashlib.sha256()

    def choose(actions):
        seen.update(table.agent_selection.encode() + table.last()[0]["observation"].tobytes())
        return rng.choice(actions)

    for _ in range(3):
        seen.update(repr(play_out(table, choose)).encode())
        table.reset()
    assert seen.hexdigest()[:16] == digest


@pytest.mark.parametrize("rules", VARIATIONS[3:6], ids=repr)
@pytest.mark.parametrize("steps", [1, 6])
def test_a_copy_made_between_any_two_actions_goes_on_alike(rules, steps):
    table, rng = started(rules), random.Random(steps)
    for _ in range(steps):
        table.step(rng.choice(legal(table)))

    def future(table):
        seen = table.agent_selection, table.last()[0]["observation"].tolist()
        returns = play_out(table, random.Random(1).choice)
        table.reset()
        return seen, returns, table.view("player_0").hand

    copies = copy.copy(table), copy.deepcopy(table), pickle.loads(pickle.dumps(table))
    assert list(map(future, copies)) == [future(table)] * 3


def test_ending_together_suits_the_parallel_form():
    table = turn_based_aec_to_parallel(env.make(poker.Rules(4)))
    (seen, infos), rng, outlasted = table.reset(seed=1), random.Random(1), False
    while table.agents:
        assert table.agents == table.possible_agents
        [agent] = (agent for agent in seen if seen[agent]["action_mask"].any())
        assert infos[agent].get("active_agent", agent) == agent  # PettingZoo's reset leaves it out.
        outlasted |= 0 in table.aec_env.view(agent).sizes
        action = rng.choice(np.flatnonzero(seen[agent]["action_mask"]))
        seen, rewards, terminations, _, infos = table.step({agent: action})
    assert outlasted and all(terminations.values())
    assert sorted(rewards.values()) == [-1 / 3, -1 / 3, -1 / 3, 1]


def test_options_are_not_ignored_in_silence():
    with pytest.warns(UserWarning, match="'opener': 1} is ignored"):
        env.make(poker.Rules()).reset(options={"opener": 1})
