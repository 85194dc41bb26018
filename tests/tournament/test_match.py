"""`bots.match`."""

import os
import pickle
import random
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from bscore import CALL, BscoreError, IllegalMoveError, bots, cheat, poker
from support.contests import PLAIN, doing, wait_until, write
from support.kinds import KINDS
from support.legs import any_move


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def act(view, limit=0.4):
    if view.bid is not None and view.chance(view.bid) < limit:
        return CALL
    return view.safest_raise or CALL


def act_batch(views, limit=0.4):
    call = (views.chance(views.bid) < limit) | (views.safest_raise < 0)
    return np.where(call, 204, views.safest_raise)


class Bot:
    def __init__(self, limit=0.4):
        self.limit = limit

    def act(self, view):
        return act(view, self.limit)


TUNABLE = """
from bscore import CALL

class Bot:
    def __init__(self, limit=0.4):
        self.limit = limit

    def act(self, view):
        if view.bid is not None and view.chance(view.bid) < self.limit:
            return CALL
        return view.safest_raise or CALL
"""


def wins(bot):
    return bots.match([bot, "house:bluffer"], games=300, seed=1).wins


def test_one_policy_plays_the_same_games_in_every_form(tmp_path):
    write(tmp_path, {"plain.py": PLAIN, "tunable.py": TUNABLE})
    forms = [act_batch, Bot, Bot(), "plain.py", Path("tunable.py"), bots.load("plain.py")]
    assert [wins(bot) for bot in forms] == [wins(act)] * len(forms)

    tuned = [partial(bot, limit=0.05) for bot in (act, act_batch, Bot, bots.load("tunable.py"))]
    expected = wins("tunable.py:limit=0.05")
    assert [wins(bot) for bot in tuned] == [expected] * len(tuned)
    assert expected != wins(act)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["plain.py", "tunable.py"]


def test_the_result_is_by_entry_and_shows_as_a_table():
    result = bots.match([any_move, partial(Bot, limit=0.2), "house:odds"], seed=1)
    assert result.names == ("any_move", "Bot(limit=0.2)", "house:odds")
    assert (result.games, result.draws, sum(result.wins)) == (1002, 0, 1002)
    assert result.wins[0] == min(result.wins)
    for rate, (low, high) in zip(result.win_rates, result.intervals, strict=True):
        assert rate - 0.06 < low <= rate <= high < rate + 0.06
    lines = repr(result).splitlines()
    assert lines[0] == "1,002 games, 0 draws, seed 1"
    assert lines[4].split()[:3] == ["house:odds", f"{result.wins[2]}", f"{result.win_rates[2]:.1%}"]


def test_a_name_is_plain_text_in_a_notebook():
    page = bots.match([lambda view: act(view), act], games=2)._repr_html_()
    assert "<td>&lt;lambda&gt;</td>" in page


def test_every_entry_sits_everywhere_equally_often():
    games = []

    class Noting(Bot):
        def observe(self, showdown):
            if sum(map(len, showdown.hands)) == 4 and all(showdown.hands):
                games.append(showdown.history[0][0] == showdown.seat)

    assert bots.match([Noting, act, act, act], games=240, games_per_table=2).games == 240
    assert (len(games), sum(games)) == (240, 60)


def test_cheat_counts_its_draws():
    entries = ["house:honest", "house:dumper", any_move]
    result = bots.match(entries, cheat.Rules(3, max_plays=3), games=60, seed=1)
    assert 0 < result.draws == 60 - sum(result.wins)


def test_a_seed_fixes_the_global_generators_and_leaves_the_callers_alone():
    def lucky(view):
        return any_move(view, random) if np.random.random() < 0.5 else act(view)

    random.seed(5), np.random.seed(5)
    expected = random.random(), np.random.random()
    random.seed(5), np.random.seed(5)
    first = bots.match([lucky, lucky], games=200)
    assert (random.random(), np.random.random()) == expected
    assert bots.match([lucky, lucky], games=200, seed=first.seed) == first


def test_a_files_globals_last_one_leg_as_in_a_contest(tmp_path, capsys):
    write(tmp_path, {"a.py": PLAIN + "print('loaded')"})
    bots.match(["a.py", act], games=257, games_per_table=1)
    assert capsys.readouterr().out == "loaded\n" * 2


@pytest.mark.parametrize("kind", ["learns in globals", "draws a style"])
def test_each_trial_of_a_loaded_bot_starts_afresh_from_the_code_that_was_loaded(tmp_path, kind):
    write(tmp_path, {"learner.py": KINDS[kind]})
    expected, loaded = wins("learner.py"), bots.load("learner.py")
    write(tmp_path, {"learner.py": "1 / 0"})
    assert [wins(partial(loaded)) for _ in range(3)] == [expected] * 3


def test_two_seats_of_one_loaded_bot_share_no_globals(tmp_path):
    loaded = bots.load(write(tmp_path, {"bot.py": KINDS["learns in globals"]}))
    results = [bots.match([bot, bot], games=120, seed=1) for bot in (loaded, loaded, tmp_path)]
    assert results[0].wins == results[1].wins == results[2].wins


def test_a_long_match_repeats_only_its_first_leg(tmp_path):
    entries = [write(tmp_path, {"bot.py": KINDS["draws a style"]}), act, act, act]
    result = bots.match(entries, games=600, games_per_table=1, seed=1)
    assert result.unmeasured == () and len(result.intervals) == 4


def test_a_loaded_bot_without_state_keeps_the_data_that_it_read(tmp_path):
    source = PLAIN.replace("0.4", "DOUBT") + "DOUBT = float(open('doubt.txt').read())"
    loaded = bots.load(write(tmp_path / "team", {"bot.py": source, "doubt.txt": "0.4"}))
    write(tmp_path / "team", {"doubt.txt": "0.9"})
    assert wins(loaded) == wins(loaded) == wins(act)


def test_the_intervals_of_a_bot_with_state_take_repeats_once_they_are_read(tmp_path, capsys):
    write(tmp_path, {"a.py": KINDS["draws a style"] + "\nprint('loaded')"})
    results = [bots.match(["a.py", "a.py"], games=480, seed=seed) for seed in range(10)]
    assert capsys.readouterr().out.count("loaded") == 10 * 2
    assert sum(abs(result.win_rates[0] - 0.5) > 0.06 for result in results) > 4
    assert sum(low < 0.5 < high for (low, high), _ in (r.intervals for r in results)) >= 9
    assert capsys.readouterr().out.count("loaded") == 10 * 2 * 5
    assert pickle.loads(pickle.dumps(results[0])).intervals == results[0].intervals


def test_an_object_that_learns_plays_only_the_games_that_were_asked_for():
    class Counting(Bot):
        games = 0

        def observe(self, showdown):
            self.games += showdown.winner is not None

    result = bots.match([learner := Counting(), act], games=100, seed=1)
    assert "cannot tell how much the results of Counting vary" in repr(result)
    (low, high), _ = result.intervals
    assert (learner.games, high - low > 0.8) == (100, True)


def test_each_file_has_its_own_helpers_and_the_caller_keeps_its_own(tmp_path, monkeypatch):
    check = "import utils\nassert utils.NAME == open('name.txt').read() == NAME"
    for name in ("old", "new"):
        source = doing(check, setup=f"NAME = {name!r}")
        files = {"mine.py": source, "utils.py": f"NAME = {name!r}", "name.txt": name}
        write(tmp_path / name, files)
    write(tmp_path, {"utils.py": "NAME = 'caller'"})
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "utils", raising=False)
    utils = __import__("utils")

    def caller(view):
        assert (sys.modules["utils"], Path.cwd()) == (utils, tmp_path)
        return act(view)

    path = list(sys.path)
    assert bots.match(["old/mine.py", "new/mine.py", caller], games=6).games == 6
    assert (sys.modules.pop("utils"), sys.path, "mine" in sys.modules) == (utils, path, False)


@pytest.mark.parametrize("source", [doing("1 / 0"), PLAIN + "1 / 0"])
def test_a_bots_exception_is_raised_with_its_traceback(tmp_path, source):
    write(tmp_path, {"team/bot.py": source})
    with pytest.raises(ZeroDivisionError) as raised:
        bots.match(["team", act])
    assert traceback.extract_tb(raised.tb)[-1].line == "1 / 0"
    assert Path.cwd() == tmp_path


def test_an_illegal_move_is_raised_with_its_view():
    with pytest.raises(IllegalMoveError, match=r"(?s)<lambda>: .*Asked: act\(View.*Legal: any bid"):
        bots.match([lambda view: CALL, act])


def test_each_bot_keeps_to_its_own_folder_and_helpers_at_every_visit(tmp_path):
    source = doing(
        """
        global moves
        import helper
        if (moves := moves + 1) == 5:
            os.chdir("inner")
        assert helper.NAME == NAME and open("name").read() == NAME + " inside" * (moves >= 5)
        """,
        setup="import os\nmoves, NAME = 0, open('name').read()",
    )
    for name in "ab":
        files = {"helper.py": f"NAME = {name!r}", "name": name, "inner/name": f"{name} inside"}
        write(tmp_path / name, files | {"bot.py": source})

    def caller(view):
        assert Path.cwd() == tmp_path and "helper" not in sys.modules
        return act(view)

    chdir = os.chdir
    assert bots.match(["a", "a", caller, "b"], games=24).games == 24
    assert (Path.cwd(), os.chdir) == (tmp_path, chdir)


def test_the_callers_bot_may_wait_for_a_thread_that_calls_a_loaded_one(tmp_path):
    loaded = bots.load(write(tmp_path / "team", {"bot.py": PLAIN}))()
    with ThreadPoolExecutor(1) as pool:

        def asking(view):
            return pool.submit(loaded.act, view).result(timeout=20)

        assert bots.match([asking, "team"], games=4).games == 4


def test_a_long_match_lets_another_thread_play(tmp_path):
    waits = doing(
        "if os.path.exists('done'): raise StopIteration", setup="import os; open('on', 'w')"
    )
    write(tmp_path, {"long/bot.py": waits, "short/bot.py": PLAIN})
    with ThreadPoolExecutor(1) as pool:
        long = pool.submit(bots.match, [tmp_path / "long"] * 2, games=10**9, games_per_table=10**9)
        wait_until((tmp_path / "long/on").exists)
        assert bots.match([tmp_path / "short"] * 2, games=2).games == 2
        (tmp_path / "long/done").touch()
        assert long.exception()


def test_a_late_helper_is_the_bots_own_even_if_the_caller_has_one_by_then(tmp_path, monkeypatch):
    files = {"bot.py": doing("import late\nassert late.IS_ITS_OWN"), "late.py": "IS_ITS_OWN = True"}
    loaded = bots.load(write(tmp_path / "team", files))
    monkeypatch.setitem(sys.modules, "late", os)
    assert bots.match([loaded, act], games=2).games == 2 and sys.modules["late"] is os


def test_a_file_that_is_edited_between_matches_plays_as_it_now_is(tmp_path):
    write(tmp_path, {"bot.py": doing("pass")})
    bots.match(["bot.py", act], games=2)
    write(tmp_path, {"bot.py": doing("1//0")})
    with pytest.raises(ZeroDivisionError):
        bots.match(["bot.py", act], games=2)


def test_ctrl_c_stops_a_long_match(tmp_path):
    source = doing(
        "if view.game_number == 1: signal.raise_signal(signal.SIGINT)", setup="import signal"
    )
    write(tmp_path, {"team/bot.py": source})
    main = sys.modules["__main__"]
    with pytest.raises(KeyboardInterrupt):
        bots.match(["team", act], games=10**9)
    assert (Path.cwd(), sys.modules["__main__"]) == (tmp_path, main)


@pytest.mark.parametrize(
    ("arguments", "options", "reason"),
    [
        (["house:odds"], {}, "a list of bots"),
        ([[act]], {}, "2 to 8"),
        ([[act, act], poker.Rules(3)], {}, "3 seats, for 2 bots"),
        ([[act, act], 2], {}, "a poker.Rules or a cheat.Rules"),
        ([[act, 7]], {}, "int is not a bot"),
        ([[act, dict]], {}, "dict is not a bot"),
        ([[act, os]], {}, "os: not a bot"),
        ([[act, "nowhere.py"]], {}, "no such file"),
        ([[act, act, bots.load("house:odds")], cheat.Rules(3)], {}, "it plays BS Poker"),
        ([[act, act]], {"games": 0}, "games must be a whole number from 1"),
        ([[act, act]], {"seed": -1}, "seed must be"),
    ],
)
def test_a_wrong_argument_is_named(arguments, options, reason):
    with pytest.raises(BscoreError, match=reason):
        bots.match(*arguments, **options)
