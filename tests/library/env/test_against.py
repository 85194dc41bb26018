"""One learner among bots: Gymnasium's contract, and what the bots are asked and told."""

import copy
import functools
import pickle
from collections import Counter

import gymnasium
import numpy as np
import pytest

from bscore import CALL, BscoreError, IllegalMoveError, bots, cheat, env, poker
from support.contests import doing, write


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


RULES = [
    poker.Rules(2),
    poker.Rules(4),
    cheat.Rules(3, max_plays=12),
    cheat.Rules(4, sequential=True, no_look=True, max_plays=12),
]


@pytest.mark.parametrize("mode", ["NextStep", gymnasium.vector.AutoresetMode.SAME_STEP])
@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_gymnasiums_contract(rules, mode):
    tables = env.against(["house:chaos"] * (rules.seats - 1), rules, 5, seed=1, autoreset_mode=mode)
    tables = gymnasium.wrappers.vector.RecordEpisodeStatistics(tables)
    (seen, _), returns = tables.reset(), []
    lengths, resting = np.zeros(5), np.zeros(5, bool)
    for _ in range(80):
        assert tables.observation_space.contains(seen) and seen["action_mask"].any(axis=1).all()
        assert np.array_equal(tables.unwrapped.action_masks(), seen["action_mask"])
        assert np.array_equal(seen["observation"].any(axis=1), ~resting)
        seen, rewards, ended, truncated, info = tables.step(np.where(resting, -7, at_random(seen)))
        assert not truncated.any() and not rewards[~ended].any() and not ended[resting].any()
        lengths += ~resting
        if ended.any():
            returns += info["episode"]["r"][ended].tolist()
            assert np.array_equal(info["episode"]["l"][ended], lengths[ended])
        if mode == "NextStep":
            resting = ended
        elif ended.any():
            assert all(map(tables.single_observation_space.contains, info["final_obs"][ended]))
        lengths[ended] = 0
    loss = round(-1 / (rules.seats - 1), 3)
    assert loss in (found := set(np.round(returns, 3))) and found <= {1, 0, loss}


def test_gymnasiums_wrappers_of_observations_and_rewards():
    wrappers, tables = gymnasium.wrappers.vector, env.against([caller], poker.Rules(), 3, seed=1)
    wrapped = wrappers.NormalizeObservation(wrappers.FlattenObservation(tables))
    wrapped = wrappers.DictInfoToList(wrappers.NormalizeReward(wrapped))
    wrapped.reset()
    steps = [wrapped.step(tables.action_masks().argmax(axis=1)) for _ in range(30)]
    assert {seen.shape for seen, *_ in steps} == {(3, 565 + 206)}
    assert any(ended.any() for _, _, ended, _, _ in steps)


def test_a_deal_is_rewarded_as_it_ends():
    def absurd(seen):  # Bid Mansion Aces, which the bot calls.
        return np.full(4, 203)

    def tables(**keywords):
        return env.against([caller], poker.Rules(), 4, **keywords)

    rewards, ended = play(tables(reward="deal", autoreset_mode="SameStep"), 12, absurd)
    assert (rewards == -1).all() and np.flatnonzero(ended.all(axis=1)).tolist() == [5, 11]
    rewards, ended = play(tables(), 14, absurd)
    assert np.array_equal(rewards, -ended) and np.flatnonzero(ended[:, 0]).tolist() == [5, 12]


LEARNER = """
import enum, functools, random
import tally

GAME = {game!r}
STYLES, LUCK, SHARED = [lambda: 0], random.Random(1), {{"unchanged": []}}
Mood = enum.Enum("Mood", "CALM")

@functools.cache
def one():
    return 1

def counted(function):
    count = 0
    @functools.wraps(function)
    def wrapper():
        nonlocal count
        return (count := count + 1) + function()
    return wrapper

@counted
def ticks():
    return one()

def tocks(seen=[]):
    seen.append(Mood.CALM)
    return len(seen)

class Bot:
    made = 0

    def __init__(self):
        Bot.made += 1
        self.seen, self.notes, self.shared = Bot.made, tally.Notes(), SHARED["unchanged"]

    def act(self, view):
        from bscore import env
        assert self.shared is SHARED["unchanged"]
        self.seen += ticks() + 2 * tocks()
        def policy(seen):
            legal = seen["action_mask"].nonzero()[0]
            return legal[(self.seen + tally.ALL[0] + LUCK.randrange(3)) * -1 % len(legal)]
        return env.decide(view, policy)

    def challenge(self, view):
        return view.rng.random() < 0.2

    def observe(self, event):
        self.seen += 1
        tally.ALL[0] += 1
"""


@pytest.mark.parametrize("rules", RULES, ids=repr)
def test_a_pickle_goes_on_as_the_tables_would(tmp_path, monkeypatch, rules):
    game = "poker" if isinstance(rules, poker.Rules) else "cheat"
    files = {"own/bot.py": LEARNER.format(game=game), "own/tally.py": "ALL = [0]\nclass Notes: ..."}
    monkeypatch.chdir(write(tmp_path, files))
    rivals = ["own", bots.load("house:chaos", game=game), "house:chaos"][: rules.seats - 1]
    tables = env.against(rivals, rules, 3, seed=1, reward="deal", games_per_table=2)
    unused = pickle.loads(pickle.dumps(tables))
    monkeypatch.chdir("/")
    assert np.array_equal(play(unused, 5), play(tables, 5))
    for _ in range(6):
        twin = pickle.loads(pickle.dumps(tables))
        for _ in range(9):
            actions = at_random({"action_mask": twin.action_masks()})
            np.testing.assert_equal(twin.step(actions)[:4], tables.step(actions)[:4])


@pytest.mark.parametrize("rules", [poker.Rules(2), cheat.Rules(3, max_plays=8)], ids=repr)
def test_the_champions_can_be_pickled(rules):
    tables = env.against(["house:champion"] * (rules.seats - 1), rules, 2, seed=1)
    play(tables, 6)
    twin = pickle.loads(pickle.dumps(tables))
    for _ in range(12):
        actions = twin.action_masks().argmax(axis=1)
        np.testing.assert_equal(twin.step(actions)[:4], tables.step(actions)[:4])


class Counting:
    def __init__(self):
        self.asked = 0

    def act(self, view):
        self.asked += 1
        return caller(view)


def test_a_copy_has_bots_of_its_own():
    bot = Counting()
    tables = env.against([bot, Counting, caller], poker.Rules(4), 2, seed=1)
    play(tables, 5)
    asked = bot.asked
    twin_bot, twin = pickle.loads(pickle.dumps((bot, tables)))
    for copied in (twin, copy.copy(tables)):
        play(copied, 5)
    assert twin_bot.asked > bot.asked == asked > 0


def test_state_that_cannot_be_pickled_is_not_dropped_in_silence(tmp_path):
    setup = "from collections import defaultdict\nQ = defaultdict(lambda: 0)"
    write(tmp_path, {"q.py": doing("Q[view.bid] += 1", setup=setup)})
    play(tables := env.against([tmp_path / "q.py"], poker.Rules(), 2), 3)
    with pytest.raises(pickle.PicklingError, match="lambda"):
        pickle.dumps(tables)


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
    with pytest.raises(BscoreError, match="'NextStep' or 'SameStep', not 'Disabled'"):
        env.against([caller], poker.Rules(), 1, autoreset_mode="Disabled")
    with pytest.warns(UserWarning, match="'opener': 1} is ignored"):
        env.against([caller], poker.Rules(), 1).reset(options={"opener": 1})
