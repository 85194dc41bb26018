"""Playing a leg again to watch one game."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from bscore import cheat, poker
from bscore.tournament.commands.tournament.rerun import watched_game
from bscore.tournament.engine.session import open_session
from bscore.tournament.entrants.discovery import find_bot
from bscore.tournament.model import native
from bscore.tournament.model.games import game_of
from bscore.tournament.settings import Settings
from bscore.tournament.store.records import unpack_games
from support.contests import PLAIN, doing, write
from support.legs import leg_of

#: It draws from one generator at all tables, and prints more than --output-limit in the leg.
TALKER = """
import logging, os, random
from bscore import CALL
print("loading")
logging.basicConfig(format="%(message)s")

def act(view):
    move = random.choice([*view.raises[:40:8], *[CALL] * (view.bid is not None)])
    print(move, end=" " * 100)
    return move

def challenge(view):
    logging.warning(view.bid)

def observe(showdown):
    os.write(1, b"%d" % showdown.loser)
"""


@contextmanager
def staged(folder, rules, *sources):
    game = game_of(rules)
    write(folder, {f"bot{number}.py": source for number, source in enumerate(sources)})
    bots = [find_bot(folder / f"bot{number}.py", game) for number in range(len(sources))]
    with open_session(bots, Settings(game=game, jobs=1)) as session:
        yield session.executor, leg_of(rules, session.require_all(), games=36, games_per_table=6)


def rerun(executor, leg, table, game):
    """The result of the leg with that game watched, the game's record, and what was printed."""
    leg = replace(leg, record=0, watched=(table, game))
    result = executor.play_one(leg)
    watched, prints = watched_game(leg, result)
    return result, watched, prints


def test_each_print_is_placed_at_its_decision(tmp_path):
    rules = poker.Rules(3)
    with staged(tmp_path, rules, TALKER, TALKER, TALKER) as (executor, leg):
        first = executor.play_one(leg)
        again, game, prints = rerun(executor, leg, 4, 5)
    assert "output cut" in first.players[0].output
    assert game[:2] == (4, 5) and game in unpack_games(first.recordings)
    assert again.winners[4] == first.winners[4]

    deals = native.transcript(rules, game.record)["deals"]
    moves = [move for deal in deals for move in deal["moves"]]
    losers = [deal["loser"] for deal in deals for _ in deal["moves"]]
    heard = {
        hook: [each for each in prints if each.hook == hook]
        for hook in ("act", "challenge", "observe")
    }
    assert [(each.after, (each.seat, each.text.strip())) for each in heard["act"]] == [
        (place, tuple(move)) for place, move in enumerate(moves)
    ]
    assert all(heard.values())
    assert all(each.text == f"{moves[each.after - 1][1]}\n" for each in heard["challenge"])
    assert all(each.text == str(losers[each.after - 1]) for each in heard["observe"])


def test_cheat_counts_plays_and_a_batch_prints_whole(tmp_path):
    source = """
        GAME = "cheat"
        def act_batch(views):
            print(*views.plays[views.table == 1], len(views) > 0)
            return views.hand & -views.hand
    """
    with staged(tmp_path, cheat.Rules(3, max_plays=9), source, source, source) as (executor, leg):
        *_, prints = rerun(executor, leg, 1, 2)
    assert [(each.hook, each.after, each.text) for each in prints] == [
        ("act_batch", plays, f"{plays} True\n") for plays in range(9)
    ]


def test_a_late_fault_is_described(tmp_path):
    with staged(tmp_path, poker.Rules(2), doing("print('oh')\n1 / 0"), PLAIN) as (executor, leg):
        again, _, prints = rerun(executor, leg, 5, 5)
        with pytest.raises(ValueError, match="no such game"):
            rerun(executor, leg, 5, 6)
    [fault] = [fault for fault in again.players[0].first_faults if fault.game == (5, 5)]
    assert not again.players[1].first_faults
    assert (again.winners[5][5], [each.text for each in prints]) == (1, ["oh\n"])
    assert "ZeroDivisionError" in fault.message


def test_play_stops_when_the_game_has_ended(tmp_path):
    with staged(tmp_path, poker.Rules(2), PLAIN, PLAIN) as (executor, leg):
        first, (again, _, _) = executor.play_one(leg), rerun(executor, leg, 2, 0)
    assert again.winners[2] == first.winners[2][:1] and again.games < first.games / 3
