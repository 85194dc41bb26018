"""One learner among bots: Gymnasium's contract, and what the bots are asked and told."""

import functools
from collections import Counter

import gymnasium
import numpy as np
import pytest

from bscore import CALL, BscoreError, IllegalMoveError, bots, cheat, env, poker
from support.contests import write


def lowest(seen):
    return seen["action_mask"].argmax(axis=1)


def play(tables, steps, policy=lowest, seed=None):
    """The rewards and the endings, with a row for each step."""
    seen, _ = tables.reset(seed=seed)
    record = []
    for _ in range(steps):
        seen, rewards, ended, _, _ = tables.step(policy(seen))
        record.append((rewards, ended))
    return np.array(record).swapaxes(0, 1)


def caller(view):
    return CALL if view.bid is not None else view.raises[0]


def at_random(seen, rng=np.random.default_rng(1)):  # noqa: B008
    return (rng.random(seen["action_mask"].shape) * seen["action_mask"]).argmax(axis=1)


@pytest.mark.parametrize(
    "rules",
    [
        poker.Rules(2),
        poker.Rules(4),
        cheat.Rules(3, max_plays=12),
        cheat.Rules(4, sequential=True, no_look=True, max_plays=12),
    ],
    ids=repr,
)
def test_gymnasiums_contract(rules):
    tables = env.against(["house:chaos"] * (rules.seats - 1), rules, 5, seed=1)
    tables = gymnasium.wrappers.vector.RecordEpisodeStatistics(tables)
    (seen, _), returns = tables.reset(), []
    for _ in range(60):
        assert tables.observation_space.contains(seen) and seen["action_mask"].any(axis=1).all()
        seen, rewards, ended, truncated, info = tables.step(at_random(seen))
        assert not truncated.any() and not rewards[~ended].any()
        if ended.any():
            returns += info["episode"]["r"][ended].tolist()
            assert all(map(tables.single_observation_space.contains, info["final_obs"][ended]))
    loss = round(-1 / (rules.seats - 1), 3)
    assert loss in (found := set(np.round(returns, 3))) and found <= {1, 0, loss}


def test_a_deal_is_rewarded_as_it_ends():
    def absurd(seen):  # Bid Mansion Aces, which the bot calls.
        return np.full(4, 203)

    rewards, ended = play(env.against([caller], poker.Rules(), 4, reward="deal"), 12, absurd)
    assert (rewards == -1).all() and np.flatnonzero(ended.all(axis=1)).tolist() == [5, 11]
    rewards, _ = play(env.against([caller], poker.Rules(), 4), 12, absurd)
    assert np.array_equal(rewards, -ended)


def test_a_seed_fixes_the_games():
    def rewards(seed, again=None):
        tables = env.against(["house:chaos"] * 2, poker.Rules(3), 4, seed=seed, reward="deal")
        return play(tables, 30, seed=again)[0].tolist()

    assert rewards(1) == rewards(1) == rewards(2, again=1) != rewards(2)


def test_each_table_has_its_own_instance_which_sees_what_a_contest_would_show_it():
    made = []

    class Watcher:
        def __init__(self):
            self.games, self.seats, self.size = [], set(), 1
            made.append(self)

        def act(self, view):
            if view.game_number not in self.games:
                self.games.append(view.game_number)
            self.seats.add(view.seat)
            assert sum(view.sizes) == self.size + 1
            return caller(view)

        def observe(self, showdown):
            self.seats.add(showdown.seat)
            self.size = 1 if showdown.winner is not None else self.size + 1

    play(env.against([Watcher], poker.Rules(), 6, seed=1, games_per_table=2), 40)
    assert len(made) > 6 and all(watcher.games == [0, 1] for watcher in made[:6])
    assert {frozenset(watcher.seats) for watcher in made} == {frozenset([0]), frozenset([1])}


BATCH_BOT = """
import numpy as np
from bscore import env

GAME = {game!r}

def policy(seen):
    total = seen["observation"].sum(-1, keepdims=True)
    weights = np.sin(np.arange(seen["action_mask"].shape[-1]) * total)
    return np.where(seen["action_mask"], weights, -2).argmax(-1)

def act{hook}(views):
    return env.decide(views, policy)

def challenge{hook}(views):
    return env.decide(views, policy, challenge=True)
"""


@pytest.mark.parametrize("rules", [poker.Rules(3), cheat.Rules(3, max_plays=8)], ids=repr)
def test_a_batch_bot_plays_as_its_single_form_does(tmp_path, rules):
    game = "poker" if isinstance(rules, poker.Rules) else "cheat"
    files = {f"bot{hook}.py": BATCH_BOT.format(game=game, hook=hook) for hook in ("", "_batch")}
    write(tmp_path, files)
    single, batch = (
        play(env.against([tmp_path / name] * 2, rules, 4, seed=1, reward="deal"), 40)
        for name in files
    )
    assert single.any() and np.array_equal(single, batch)


def test_a_batch_bot_knows_as_many_tables_as_in_a_contest():
    seen = Counter()

    class Numbered:
        def __init__(self, bid):
            self.bid = bid

        def act_batch(self, views):
            seen.update((id(self), table) for table in views.table)
            return np.where(views.bid < 0, self.bid, 204)

    play(env.against([functools.partial(Numbered, 7)], poker.Rules(), 300), 2)
    assert len(seen) == 300 and max(table for _, table in seen) == 255


AGEING = """
import numpy as np

GAMES = [0]

class Bot:
    games = 0

    def act_batch(self, views):
        return np.where(views.bid < 0, 7, 204)

    def observe(self, showdown):
        self.games += showdown.winner is not None
        GAMES[0] += showdown.winner is not None
        print(self.games, GAMES[0])
"""


@pytest.mark.parametrize("form", [str, bots.load])
def test_a_batch_bot_and_its_globals_last_as_long_as_a_leg(tmp_path, capsys, form):
    bot = form(write(tmp_path, {"bot.py": AGEING}))
    tables = env.against([bot], poker.Rules(), 4, seed=1, games_per_table=3)
    _, ended = play(tables, 400, at_random)
    ages = np.array(capsys.readouterr().out.split(), int).reshape(-1, 2)
    assert ended.sum() > 100 and ages.max(axis=0).tolist() == [4 * 3, 4 * 3]


def test_a_bots_fault_is_raised_and_calls_for_a_reset():
    for bot, error, message in (
        (lambda view: 1 / 0, ZeroDivisionError, "division"),
        (lambda view: "high three", IllegalMoveError, "<lambda>: High Three does not beat.* View"),
    ):
        tables = env.against([bot], poker.Rules(), 8)
        with pytest.raises(error, match=message):
            play(tables, 3)
        with pytest.raises(IllegalMoveError, match=r"call reset\(\)"):
            tables.step([0] * 8)


def test_a_bad_action_moves_no_table():
    tables = env.against([caller], poker.Rules(), 3)
    tables.reset()
    before = [repr(tables.view(table)) for table in range(3)]
    with pytest.raises(IllegalMoveError, match="action 999 is not in the action mask of table 2"):
        tables.step([203, 203, 999])
    assert [repr(tables.view(table)) for table in range(3)] == before
    tables.step([203] * 3)


def test_misuse_is_named():
    with pytest.raises(BscoreError, match="give 2, not 1"):
        env.against([caller], poker.Rules(3), 1)
    with pytest.raises(BscoreError, match="a list of bots, not str"):
        env.against("house:odds", poker.Rules(), 1)
    with pytest.warns(UserWarning, match="'opener': 1} is ignored"):
        env.against([caller], poker.Rules(), 1).reset(options={"opener": 1})
