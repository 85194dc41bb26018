"""The vector environment agrees, step by step, with the slow reference."""

import copy
import pickle

import numpy as np
import pytest

from bscore import BscoreError, IllegalMoveError, WrongTypeError, cheat, env, poker
from support.reference.cheat import Cheat
from support.reference.ladder import BIDS
from support.reference.poker import Poker
from support.reference.wander import VARIATIONS

RANKS = "23456789TJQKA"


class PokerTable:
    """The reference, and the answers to its present question, in the numbers of the guide."""

    def __init__(self, game):
        self.game = Poker(game.rules.seats, game.rules.out_of_turn, game.turn)
        self.deal(game)

    def deal(self, game):
        self.game.deal([str(hand).split() for hand in game.hands])
        self.answers = {}

    def unasked(self):
        seats = dict.fromkeys([self.game.turn, *self.game.may_call()])
        return [seat for seat in seats if seat not in self.answers]

    def hand(self, seat):
        return self.game.hands[seat]

    def legal(self):
        if self.answers:
            return [204, 205]
        history = self.game.history
        return list(range(BIDS.index(history[-1][1]) + 1, 205) if history else range(204))

    def take(self, action, reveal, game):
        """Returns the rewards for a deal, if one has ended."""
        self.answers[self.unasked()[0]] = action
        if self.unasked():
            return None
        answers, self.answers = self.answers, {}
        if 204 not in answers.values():
            assert reveal is None
            return self.game.bid(BIDS[answers[self.game.turn]])
        live = self.game.live()
        assert answers[reveal.caller] == 204
        assert self.game.call(reveal.caller) == (reveal.held, reveal.loser)
        if not self.game.over():
            self.deal(game)
        shares = [1 / (len(live) - 1) * (seat in live) for seat in range(game.rules.seats)]
        return [-1 if seat == reveal.loser else share for seat, share in enumerate(shares)]

    def result(self):
        return self.game.over(), self.game.winner()


class CheatTable:
    def __init__(self, game):
        saved = game.to_dict()
        hands, rules = [hand.split() for hand in saved["hands"]], saved["rules"]
        del rules["seats"]
        self.game, self.picked, self.answers = Cheat(hands, game.turn, **rules), [], {}

    def unasked(self):
        seats = self.game.may_call() or [self.game.next]
        return [seat for seat in seats if seat not in self.answers]

    def hand(self, seat):
        return [] if self.game.no_look else self.game.hands[seat]

    def step_of(self, rank):
        last = self.game.plays[-1][1] if self.game.plays else "K"
        return (RANKS.index(rank) - RANKS.index(last)) % 13

    def unpicked(self):
        return [card for card in self.game.hands[self.game.next] if card not in self.picked]

    def legal(self):
        if self.game.open:
            return [27, 28]
        cards = self.unpicked() if len(self.picked) < 4 else []
        picks = {13 if self.game.no_look else self.step_of(card[0]) for card in cards}
        return sorted(
            picks | {14 + self.step_of(rank) for rank in self.game.ranks() if self.picked}
        )

    def take(self, action, reveal, game):
        turned_up = None
        if action == 13:
            self.picked.append(self.unpicked()[0])
        elif action < 13:
            self.picked.append(min(c for c in self.unpicked() if self.step_of(c[0]) == action))
        elif action < 27:
            [rank] = (rank for rank in RANKS if self.step_of(rank) == action - 14)
            turned_up, self.picked = self.game.play(self.picked, rank), []
        else:
            self.answers[self.unasked()[0]] = action
            if not self.unasked():
                answers, self.answers = self.answers, {}
                if 27 in answers.values():
                    assert answers[reveal.caller] == 27
                    turned_up = self.game.call(reveal.caller)
                else:
                    self.game.settle()
        assert turned_up == (reveal and (reveal.held, reveal.taker))
        return game_rewards(self, game.rules.seats)

    def result(self):
        return self.game.over, self.game.winner


def game_rewards(table, seats):
    _, winner = table.result()
    return winner is not None and [
        1 if seat == winner else -1 / (seats - 1) for seat in range(seats)
    ]


def legal_actions(seen, rng):
    """At random, but with calls as likely as raises."""
    weights = rng.random(seen["action_mask"].shape)
    weights[:, 204:205] += 0.6 * (rng.random((len(weights), 1)) < 0.3)
    return (weights * seen["action_mask"]).argmax(axis=1)


@pytest.mark.parametrize("rules", VARIATIONS, ids=repr)
@pytest.mark.parametrize("reward", ["game", "deal"])
def test_every_step_agrees_with_the_reference(rules, reward):
    reference = PokerTable if isinstance(rules, poker.Rules) else CheatTable
    tables, rng = env.make_vector(rules, 2, seed=1, reward=reward), np.random.default_rng(1)
    seen, games = tables.reset(), 0
    shadows = [reference(tables.game(table)) for table in range(2)]
    while games < 3:
        for table, shadow in enumerate(shadows):
            assert seen["seat"][table] == (seat := shadow.unasked()[0])
            assert np.flatnonzero(seen["action_mask"][table]).tolist() == shadow.legal()
            view = tables.view(table)
            assert sorted(map(str, view.hand or ())) == sorted(shadow.hand(seat))
            if not getattr(shadow, "picked", None):
                alone = env.observation(view, challenge=seen["action_mask"][table, -1])
                assert np.array_equal(seen["observation"][table], alone["observation"])
        seen, rewards, done = tables.step(actions := legal_actions(seen, rng))
        for table, shadow in enumerate(shadows):
            for_deal = shadow.take(actions[table], tables.reveals().get(table), tables.game(table))
            expected = for_deal if reward == "deal" else game_rewards(shadow, rules.seats)
            assert np.allclose(rewards[table], expected or 0)
            assert done[table] == shadow.result()[0]
            if done[table]:
                shadows[table], games = reference(tables.game(table)), games + 1


def run(tables, seen, steps=40):
    """Each step's observations, for a policy that looks at nothing but its own row."""
    record = []
    for _ in range(steps):
        mask = seen["action_mask"]
        seen, _, _ = tables.step(np.where(mask[:, 204], 204, mask.argmax(axis=1)))
        record.append(seen["observation"])
    return np.stack(record, axis=1)


def test_a_seed_fixes_each_table_however_many_there_are():
    few, many = (env.make_vector(poker.Rules(3), count, seed=5) for count in (2, 50))
    first = run(few, few.reset())
    assert np.array_equal(first, run(many, many.reset())[:2])
    assert not np.array_equal(first[0], first[1])
    assert not np.array_equal(first, run(few, few.reset()))
    assert np.array_equal(first, run(few, few.reset(seed=5)))


def test_a_copy_goes_on_alike():
    tables = env.make_vector(poker.Rules(3), 4)
    seen = tables.reset()
    assert np.array_equal(run(copy.deepcopy(tables), seen), run(tables, seen))


@pytest.mark.parametrize("reuses", [False, True])
@pytest.mark.parametrize("rules", [poker.Rules(4), *VARIATIONS], ids=repr)
def test_a_pickle_goes_on_alike_from_any_step(rules, reuses):
    tables = env.make_vector(rules, 6, seed=1, reward="deal", copy=not reuses)
    seen, rng = tables.reset(), np.random.default_rng(1)
    plain = copy.copy(tables)
    for _ in range(60):
        tables = pickle.loads(pickle.dumps(tables))
        assert repr(tables.reveals()) == repr(plain.reveals())
        assert tables.game(5).to_dict() == plain.game(5).to_dict()
        actions = (rng.random(seen["action_mask"].shape) + seen["action_mask"]).argmax(axis=1)
        np.testing.assert_equal(step := tables.step(actions), plain.step(actions))
        seen = step[0]


def test_without_copy_each_step_fills_the_same_arrays_whatever_was_done_to_them():
    fresh, reusing = (env.make_vector(poker.Rules(), 5, seed=1, copy=c) for c in (True, False))
    seen, first = fresh.reset(), reusing.reset()
    for _ in range(30):
        actions = seen["action_mask"].argmax(axis=1)
        for array in first.values():
            array.fill(7)
        np.testing.assert_equal(step := reusing.step(actions), expected := fresh.step(actions))
        assert all(step[0][key] is first[key] and expected[0][key] is not seen[key] for key in seen)
        seen = expected[0]


def test_openers_and_lots_are_even():
    tables = env.make_vector(poker.Rules(4), 3000, seed=1)
    openers = tables.reset()["seat"]
    for action in (203, 204, 204, 204):
        tables.step(np.full(3000, action))
    places = [(shown.caller - shown.bidder) % 4 for shown in tables.reveals().values()]
    assert np.allclose(np.bincount(openers), 750, atol=80)
    assert np.allclose(np.bincount(places), [0, 1000, 1000, 1000], atol=90)


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([0, 0, 204], IllegalMoveError, "action 204 is not in the action mask of table 2"),
        ([0, -1, 0], IllegalMoveError, "action -1 is not in the action mask of table 1"),
        ([0, 0], BscoreError, r"the shape \(3,\), not \(2,\)"),
        ([0, [0], 0], BscoreError, "not an array"),
        ([0.0, 1.0, 2.0], WrongTypeError, "must be integers, not float64"),
        (None, WrongTypeError, "must be integers"),
    ],
)
def test_bad_actions_move_no_table(actions, error, message):
    tables = env.make_vector(poker.Rules(2), 3)
    tables.reset()
    with pytest.raises(error, match=message):
        tables.step(actions)
    assert not any(tables.view(table).history for table in range(3))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: env.make_vector("poker", 1), r"a poker\.Rules or a cheat\.Rules, not str"),
        (lambda: env.make_vector(poker.Rules(), 0), "must be from 1 to 1,000,000"),
        (lambda: env.make_vector(poker.Rules(), 10**12), "must be from 1 to 1,000,000"),
        (lambda: env.make_vector(poker.Rules(), 1, reward="win"), "'game' or 'deal', not 'win'"),
        (lambda: env.make_vector(poker.Rules(), 1, seed=-1), "not a seed"),
        (lambda: env.make_vector(cheat.Rules(), 2).view(2), "numbered 0 to 1, not 2"),
        (lambda: env.make_vector(cheat.Rules(), 2).view(0, 5), "a table of 4 has no seat 5"),
    ],
)
def test_misuse_is_named(call, message):
    with pytest.raises(BscoreError, match=message):
        call()


@pytest.mark.parametrize("rules", [poker.Rules(3), cheat.Rules(3, sequential=True)], ids=repr)
@pytest.mark.parametrize("challenge", [False, True])
def test_a_batch_of_views_is_decided_as_its_views_are(rules, challenge):
    tables, rng = env.make_vector(rules, 20, seed=1), np.random.default_rng(1)
    seen = tables.reset()
    for _ in range(9):
        seen, _, _ = tables.step(legal_actions(seen, rng))
    views = [tables.game(table).view() for table in range(20)]
    weights = rng.normal(size=(seen["observation"].shape[1], seen["action_mask"].shape[1]))

    def policy(seen):
        return np.where(seen["action_mask"], seen["observation"] @ weights, -np.inf).argmax(-1)

    singly = [env.decide(view, policy, challenge=challenge) for view in views]
    library = poker if isinstance(rules, poker.Rules) else cheat
    for batch in (views, library.Views(views)):
        rows = env.observation(batch, challenge=challenge)
        for row, view in enumerate(views):
            alone = env.observation(view, challenge=challenge)
            assert all(np.array_equal(rows[key][row], alone[key]) for key in alone)
        answers = env.decide(batch, policy, challenge=challenge)
        if library is poker and not challenge:
            answers = map(env.move, views, answers)
        assert list(answers) == singly
