"""The parts of the trainer that need no gradients. tests/heavy has the rest."""

import gc
import itertools
import subprocess
import sys
import weakref
from contextlib import closing
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from bscore.house import odds
from bscore.poker import Rules
from bscore.tournament.model.games import GAMES
from bscore.tournament.model.loaded import LoadedBot
from bscore.tournament.schedule.match import Seating
from bscore.tournament.schedule.seeding import seeded_leg
from bscore.tournament.training.course import LineUp, Pace, Role
from bscore.tournament.training.diary import Credit, Diary, Hindsight
from bscore.tournament.training.fixture import Fixture
from bscore.tournament.training.mirror import Mirror
from bscore.tournament.training.poker import COURSE, STEADY


def no_hindsight(rows, evidence):
    nothing = np.zeros((len(evidence), 1), np.float32)
    return Hindsight(nothing > 0, nothing, nothing[:, 0])


def write(diary, episodes, worths):
    """Enter decisions that a net thought to be worth so much."""
    count = len(episodes)
    net = SimpleNamespace(
        judge=lambda *_: (np.zeros((1, count)), np.zeros((1, count)), np.array(worths)),
        scores=lambda liking, _: liking,
        odds_of=lambda score, _: np.exp(score),
        draw=lambda *_: np.zeros(count, np.int64),
    )
    position = SimpleNamespace(_asdict=lambda: {"legal": np.ones((1, count), bool)})
    episodes = np.array(episodes)
    diary.choose(net, {}, position, None, episode=episodes, subject=episodes, lead=np.zeros(count))


@pytest.mark.parametrize("midway", [False, True])
def test_a_reward_is_passed_back_through_its_own_episode_only(midway):
    diary = Diary(Credit(1.0, 0.5, 1.0, midway, no_hindsight), lambda _: None)
    write(diary, [7, 3], [0.0, 0.0])
    write(diary, [7, 3], [0.2, 0.4])
    write(diary, [7], [0.6])
    diary.rewards[7] = 1.0
    lesson = diary.lesson()
    assert lesson["episode"].tolist() == [3] * midway + [7, 7, 7]
    assert lesson["advantage"] == pytest.approx([0.4] * midway + [0.5, 0.6, 0.4])
    assert lesson["target"] == pytest.approx([0.4] * midway + [1, 1, 1])
    diary.rewards[3] = -1.0
    assert diary.lesson()["advantage"] == pytest.approx([-0.3] * (not midway) + [-1.4])


def fixture_of(course, rules, players, decisions):
    fixture = Fixture(decisions)
    diary = Diary(course.credit, fixture.count)
    pupil = LoadedBot.of(course.pupil(course.bot.trained_weights(), diary))
    seatings = [Seating(tuple(range(rules.seats)), 1000, 0)] * 32
    fixture.start(seeded_leg(rules, [pupil, *players], seatings, 1))
    return fixture, diary


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_fixture_plays_its_share_and_the_same_way_each_time(game):
    course, styles = (game.part(f"bscore.tournament.training{to}") for to in ("", ".styles"))

    def lesson():
        rivals = [styles.medley(Random(seat)) for seat in range(2)]
        fixture, diary = fixture_of(course.COURSE, game.rules(3), rivals, 500)
        with closing(fixture):
            fixture.advance()
            fixture.advance()
        return diary.lesson()

    first, second = lesson(), lesson()
    assert 800 < len(first["action"]) <= 1032
    assert all(np.array_equal(first[name], second[name]) for name in first)
    assert first["legal"][np.arange(len(first["action"])), first["action"]].all()
    assert first["relevance"].any() and np.isfinite(first["advantage"]).all()


@pytest.mark.parametrize("warm", [False, True])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_line_up_fills_its_table(game, warm):
    course = game.part("bscore.tournament.training").COURSE
    for seed, each in itertools.product(range(20), filter(None, [course, course.teacher])):
        for line_up in each.line_ups(Random(seed), warm):
            assert len(line_up.players) == line_up.rules.seats and Role.PUPIL in line_up.players


@pytest.mark.parametrize("seats", [2, 5])
def test_a_mirror_gives_each_seat_the_reward_of_its_own_deal(seats):
    diary = Diary(STEADY.credit._replace(worth_trace=1.0))
    line_up = LineUp(Rules(seats), [Role.PUPIL] * seats, 100, 3000)
    Mirror(line_up, STEADY.bot.trained_weights(steady=True), diary, Random(1)).advance()
    rewards, lesson = dict(diary.rewards), diary.lesson()
    assert 2400 < len(lesson["action"]) <= 3100
    calls = (lesson["action"] == STEADY.bot.CALL) & ~lesson["truth"][:, STEADY.bot.CALL]
    assert all(rewards[episode] > 0 for episode in lesson["episode"][calls]) and calls.sum() > 100
    assert sum(rewards.values()) == pytest.approx(0, abs=1e-3)


def test_the_pace_changes_evenly_and_a_shorter_course_has_a_shorter_teacher():
    course = replace(COURSE, seasons=10, warm_up=0.2, paces=(Pace(4, 1), Pace(2, 1, 8), Pace(0, 0)))
    assert [course.pace(1), course.pace(6)] == [(3, 1, 4), (1, 0.5, 4)]
    assert course.lasting(5).teacher.seasons == STEADY.seasons // 2


def test_a_closed_fixture_lets_go_of_its_diary():
    game = GAMES["poker"]
    course = game.part("bscore.tournament.training").COURSE
    fixture, diary = fixture_of(course, game.rules(2), [LoadedBot.of(odds)], 50)
    with closing(fixture):
        fixture.advance()
    kept = weakref.ref(diary)
    del fixture, diary
    gc.collect()
    assert kept() is None


def test_a_players_error_ends_the_training():
    game = GAMES["poker"]
    course = game.part("bscore.tournament.training").COURSE
    broken = LoadedBot.of(SimpleNamespace(act=lambda view: 1 / 0))
    fixture, _ = fixture_of(course, game.rules(2), [broken], 500)
    with closing(fixture), pytest.raises(ZeroDivisionError):
        fixture.advance()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_shipped_weights_have_the_shapes_that_are_trained(game):
    course = game.part("bscore.tournament.training").COURSE
    for each in filter(None, [course, course.teacher]):
        with np.load(course.bot.WEIGHTS.with_name(each.file)) as weights:
            assert {name: weights[name].shape[::-1] for name in each.layers} == each.layers


def test_without_the_extra_it_says_what_to_install(tmp_path):
    hide_jax = "import runpy, sys; sys.modules['jax'] = None; "
    script = hide_jax + "runpy.run_module('bscore.tournament.training', run_name='__main__')"
    command = [sys.executable, "-c", script, "poker", "--out", "run"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1 and 'pip install ".[train]"' in done.stderr
    assert "Traceback" not in done.stderr and not list(tmp_path.iterdir())
