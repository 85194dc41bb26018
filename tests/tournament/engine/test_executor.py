"""What every executor does with legs, and how their results add."""

from dataclasses import replace
from pathlib import Path

import pytest

from bscore import poker
from bscore.tournament.engine.inprocess import InProcessExecutor
from bscore.tournament.engine.session import open_session
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.settings import Settings
from support.contests import doing, write
from support.legs import casual, leg_of

RULES = poker.Rules(3)
DICEY = doing("if view.bid and random.random() < 0.2: return CALL", setup="import random")


@pytest.fixture
def session(tmp_path):
    settings = Settings(jobs=2)
    paths = [write(tmp_path, {"dicey.py": DICEY}), Path("house:odds"), Path("house:chaos")]
    with open_session(discover(paths, settings.game).bots, settings) as session:
        yield session


def counted(result):
    """All that does not depend on the clock or the process."""
    parts = [(p.decisions, p.faults, p.places, p.profile, p.losses) for p in result.players]
    return result.winners, result.capped, parts


def test_the_parts_of_a_leg_add_up_to_the_whole():
    leg, play = leg_of(RULES, [casual()] * 3), InProcessExecutor().play_one
    first, rest = play(replace(leg, seatings=leg.seatings[:5])), play(replace(leg, skipped=5))
    before = repr(counted(first))
    assert counted(first + rest) == counted(play(leg))
    assert sum((first + rest).wins) == (first + rest).games == 48
    assert repr(counted(first)) == before


def test_a_leg_is_the_same_in_processes_and_in_this_one(session):
    leg = leg_of(RULES, session.entrants, tables=1, games_per_table=24)
    house = [bot for bot in session.entrants if bot.is_house]
    leg = replace(leg, players=[*house, house[0]])
    assert counted(session.executor.play_one(leg)) == counted(InProcessExecutor().play_one(leg))


def test_results_come_in_order_and_each_is_as_it_would_be_alone(session):
    legs = [leg_of(RULES, session.entrants, games=games) for games in (480, 6, 12, 18, 24)]
    together = list(session.executor.play_in_order(legs))
    assert [result.games for result in together] == [480, 6, 12, 18, 24]
    assert list(map(counted, together)) == [counted(session.executor.play_one(leg)) for leg in legs]


@pytest.mark.parametrize("in_process", [False, True])
def test_each_task_is_sent_its_own_results(session, in_process):
    def doubling(games, times):
        for _ in range(times):
            games = 2 * (yield leg_of(RULES, [casual()] * 3, games=games)).games
        return games

    executor, finished = InProcessExecutor() if in_process else session.executor, []
    tasks = [doubling(6, 3), doubling(12, 0), doubling(18, 1), *(doubling(6, 2) for _ in range(9))]
    assert executor.play_adaptively(tasks, finished.append) == [48, 12, 36, *[24] * 9]
    assert finished == list(range(1, 13))
