"""Seasons of play among a pupil, its exploiter, their earlier selves and rule-based styles."""

from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Self

import numpy as np

from bscore.tournament.model.leg import Leg
from bscore.tournament.model.loaded import LoadedBot
from bscore.tournament.model.seeds import derive_number
from bscore.tournament.schedule.match import Seating
from bscore.tournament.schedule.seeding import seeded_leg
from bscore.tournament.training.course import Course, Ground, LineUp, Pace, Role
from bscore.tournament.training.diary import Diary, Weights, blended, joined
from bscore.tournament.training.fixture import Fixture
from bscore.tournament.training.ppo import Learner

#: The seasons after which an exploiter retires, and another starts as a copy of the pupil.
EXPLOITER_SEASONS = 4
#: An exploiter keeps one step size, and plays less randomly than the pupil.
EXPLOITER_STEP_SIZE, EXPLOITER_ENTROPY = 2e-3, 0.5
#: More games than a table has time for in a season.
ENDLESS = 1_000_000


@dataclass
class League:
    """All that passes from one season to the next."""

    champion: Weights
    pupil: Weights
    exploiter: Weights
    veterans: list[Weights]
    #: The seasons played.
    seasons: int = 0

    @classmethod
    def new(cls, course: Course, seed: int) -> Self:
        rng, weights = np.random.default_rng(derive_number("weights", seed)), {}
        for name, (inputs, outputs) in course.layers.items():
            scale = 0.01 if name in course.outputs else inputs**-0.5
            weights[name] = scale * rng.standard_normal((outputs, inputs), np.float32)
            weights[f"{name}_bias"] = np.zeros((outputs, 1), np.float32)
        return cls(dict(weights), dict(weights), dict(weights), [])

    @classmethod
    def load(cls, path: Path) -> Self:
        with path.open("rb") as file, np.load(file) as stored:
            stacks = dict(stored)
        seasons = int(stacks.pop("seasons"))
        champion, pupil, exploiter, *veterans = (
            dict(zip(stacks, arrays, strict=True)) for arrays in zip(*stacks.values(), strict=True)
        )
        return cls(champion, pupil, exploiter, veterans, seasons)

    def save(self, path: Path) -> None:
        nets = self.champion, self.pupil, self.exploiter, *self.veterans
        stacks = {name: np.stack([net[name] for net in nets]) for name in self.pupil}
        save_weights(stacks | {"seasons": np.array(self.seasons)}, path)

    def play_season(self, course: Course, seed: int, teacher: Weights | None) -> int:
        """Returns the number of decisions learnt from."""
        season, decisions = self.seasons, 0
        identity = derive_number("season", seed, season)
        rng, shuffler = Random(identity), np.random.default_rng(identity)
        if season % EXPLOITER_SEASONS == 0:
            self.veterans += [self.exploiter] * (season > 0)
            self.exploiter = dict(self.pupil)
        self.veterans.append(dict(self.champion))
        nets = {Role.PUPIL: self.pupil, Role.EXPLOITER: self.exploiter}
        learners = {role: Learner(course, weights) for role, weights in nets.items()}
        diaries: dict[Role, list[Diary]] = {role: [] for role in nets}

        def seat(player: Role | LoadedBot, fixture: Fixture, stake: float) -> LoadedBot:
            if isinstance(player, LoadedBot):
                return player
            if player is Role.VETERAN:
                recent = self.veterans[len(self.veterans) // 2 :]
                return LoadedBot.of(course.bot.Bot(rng.choice(recent)))
            diaries[player].append(diary := Diary(course.credit, fixture.count, stake))
            return LoadedBot.of(course.pupil(nets[player], diary))

        def ground(line_up: LineUp, stack: ExitStack) -> Ground:
            if course.mirror:
                diaries[Role.PUPIL].append(diary := Diary(course.credit, stake=line_up.stake))
                return course.mirror(line_up, self.pupil, diary, rng)
            fixture = stack.enter_context(closing(Fixture(line_up.decisions)))
            players = [seat(player, fixture, line_up.stake) for player in line_up.players]
            fixture.start(_leg(line_up, players, rng))
            return fixture

        with ExitStack() as stack:
            line_ups = course.line_ups(rng, season >= course.warm_up * course.seasons)
            grounds = [ground(line_up, stack) for line_up in line_ups]
            for update in range(course.updates_a_season):
                for each in grounds:
                    each.advance()
                pace = course.pace(season + update / course.updates_a_season)
                paces = {
                    Role.PUPIL: pace,
                    Role.EXPLOITER: Pace(EXPLOITER_STEP_SIZE, EXPLOITER_ENTROPY * pace.entropy),
                }
                for role, learner in learners.items():
                    if lessons := [lesson for diary in diaries[role] if (lesson := diary.lesson())]:
                        learner.learn(
                            joined(lessons), shuffler, paces[role], teacher or self.champion
                        )
                        decisions += sum(len(lesson["action"]) for lesson in lessons)
                self.champion = blended(self.champion, self.pupil, 1 / course.averaged_updates)
        for learner in learners.values():
            learner.finish()
        self.seasons += 1
        return decisions


def _leg(line_up: LineUp, players: list[LoadedBot], rng: Random) -> Leg:
    seats = len(players)
    seatings = [
        Seating(tuple(rng.sample(range(seats), seats)), ENDLESS, rng.randrange(seats))
        for _ in range(line_up.tables)
    ]
    return seeded_leg(line_up.rules, players, seatings, rng.getrandbits(128))


def save_weights(weights: Weights, path: Path) -> None:
    """A run that is stopped meanwhile leaves the last file whole."""
    unfinished = path.with_suffix(".unfinished")
    with unfinished.open("wb") as file:
        np.savez(file, allow_pickle=False, **weights)
    unfinished.replace(path)
