"""Seasons of play among the main net, its exploiter, their past selves and rule-based bots."""

import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Self
from zipfile import BadZipFile

import numpy as np

from bscore._solver import Strategy
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.hooks import LoadedBot
from bscore.tournament.model.leg import LegSpec, Seating, leg_seed
from bscore.tournament.model.seeds import derive_number
from bscore.tournament.store.disk import write_whole
from bscore.tournament.training.config import Collector, Hyperparams, LineUp, Role, TrainConfig
from bscore.tournament.training.ppo import Learner, MeanLosses
from bscore.tournament.training.response import exploit, player_of
from bscore.tournament.training.rollout import LegCollector, RolloutBuffer, Weights, blended, joined

#: The seasons after which an exploiter retires, and another starts as a copy of the main net.
EXPLOITER_SEASONS = 4
#: An exploiter keeps one learning rate, and plays less randomly than the main net.
EXPLOITER_LEARNING_RATE, EXPLOITER_ENTROPY = 2e-3, 0.5
#: More games than a table has time for in a season.
ENDLESS = 1_000_000
#: How many best responses stay in the league.
RESPONSES = 3


@dataclass
class League:
    """All that passes from one season to the next."""

    champion: Weights
    main: Weights
    exploiter: Weights
    past: list[Weights]
    #: The seasons played.
    seasons: int = 0
    responses: list[Strategy] = field(default_factory=list)

    @classmethod
    def new(cls, config: TrainConfig, seed: int) -> Self:
        rng, weights = np.random.default_rng(derive_number("weights", seed)), {}
        for name, (inputs, outputs) in config.layers.items():
            scale = 0.01 if name in config.outputs else inputs**-0.5
            weights[name] = scale * rng.standard_normal((outputs, inputs), np.float32)
            weights[f"{name}_bias"] = np.zeros((outputs, 1), np.float32)
        return cls(dict(weights), dict(weights), dict(weights), [])

    @classmethod
    def load(cls, path: Path) -> Self:
        with path.open("rb") as file, np.load(file) as stored:
            stacks = dict(stored)
        seasons = int(stacks.pop("seasons"))
        names = sorted(name for name in stacks if name.startswith("response "))
        responses = [Strategy(stacks.pop(name).tobytes()) for name in names]
        champion, main, exploiter, *past = (
            dict(zip(stacks, arrays, strict=True)) for arrays in zip(*stacks.values(), strict=True)
        )
        return cls(champion, main, exploiter, past, seasons, responses)

    def save(self, path: Path) -> None:
        nets = self.champion, self.main, self.exploiter, *self.past
        stacks = {name: np.stack([net[name] for net in nets]) for name in self.main}
        for number, response in enumerate(self.responses):
            stacks[f"response {number}"] = np.frombuffer(bytes(response), np.uint8)
        save_weights(stacks | {"seasons": np.array(self.seasons)}, path)

    def add_response(self, config: TrainConfig, seed: int) -> float:
        """Returns the share of games that the new response wins from the champion."""
        champion = LoadedBot.of(config.bot.Bot(self.champion))
        response, win_rate = exploit(champion, derive_number("response", seed, self.seasons))
        self.responses = [*self.responses, response][-RESPONSES:]
        return win_rate

    def play_season(
        self, config: TrainConfig, seed: int, teacher: Weights | None
    ) -> tuple[int, MeanLosses]:
        """Returns the number of decisions learnt from, and the main net's losses."""
        season, decisions = self.seasons, 0
        identity = derive_number("season", seed, season)
        rng, shuffler = Random(identity), np.random.default_rng(identity)
        if season % EXPLOITER_SEASONS == 0:
            self.past += [self.exploiter] * (season > 0)
            self.exploiter = dict(self.main)
        self.past.append(dict(self.champion))
        nets = {Role.MAIN: self.main, Role.EXPLOITER: self.exploiter}
        learners = {role: Learner(config, weights) for role, weights in nets.items()}
        buffers: dict[Role, list[RolloutBuffer]] = {role: [] for role in nets}

        def seat(player: Role | LoadedBot, collector: LegCollector, scale: float) -> LoadedBot:
            if isinstance(player, LoadedBot):
                return player
            if player is Role.PAST:
                recent = self.past[len(self.past) // 2 :]
                return LoadedBot.of(config.bot.Bot(rng.choice(recent)))
            if player is Role.TEACHER:
                return LoadedBot.of(config.bot.Bot(teacher))
            if player is Role.RESPONSE:
                if self.responses:
                    return player_of(rng.choice(self.responses))
                player = Role.MAIN
            buffers[player].append(buffer := RolloutBuffer(config.gae, collector.count, scale))
            return LoadedBot.of(config.actor(nets[player], buffer))

        def start(line_up: LineUp, stack: ExitStack) -> Collector:
            scale = line_up.advantage_scale
            if config.self_play and all(player is Role.MAIN for player in line_up.players):
                buffers[Role.MAIN].append(
                    buffer := RolloutBuffer(config.gae, advantage_scale=scale)
                )
                return config.self_play(line_up, self.main, buffer, rng)
            collector = stack.enter_context(closing(LegCollector(line_up.decisions)))
            players = [seat(player, collector, scale) for player in line_up.players]
            collector.start(_leg(line_up, players, rng))
            return collector

        with ExitStack() as stack:
            line_ups = config.line_ups(rng, season >= config.warm_up * config.seasons)
            collectors = [start(line_up, stack) for line_up in line_ups]
            for update in range(config.updates_a_season):
                for collector in collectors:
                    collector.advance()
                main = config.hyperparams_at(season + update / config.updates_a_season)
                exploiter = Hyperparams(
                    learning_rate=EXPLOITER_LEARNING_RATE,
                    entropy_coef=EXPLOITER_ENTROPY * main.entropy_coef,
                )
                for role, hyperparams in ((Role.MAIN, main), (Role.EXPLOITER, exploiter)):
                    if batches := list(filter(None, map(RolloutBuffer.take_batch, buffers[role]))):
                        batch = joined(batches)
                        learners[role].learn(batch, shuffler, hyperparams, teacher or self.champion)
                        decisions += len(batch["action"])
                self.champion = blended(self.champion, self.main, 1 / config.averaged_updates)
        for learner in learners.values():
            learner.finish()
        self.seasons += 1
        return decisions, learners[Role.MAIN].losses()


def _leg(line_up: LineUp, players: list[LoadedBot], rng: Random) -> LegSpec:
    seats = len(players)
    seatings = [
        Seating(tuple(rng.sample(range(seats), seats)), ENDLESS, rng.randrange(seats))
        for _ in range(line_up.tables)
    ]
    return LegSpec(line_up.rules, players, seatings, leg_seed(rng.getrandbits(128)))


def save_weights(weights: Weights, path: Path) -> None:
    write_whole(path, lambda file: np.savez(file, allow_pickle=False, **weights))


def train(config: TrainConfig, name: str, seed: int, out: Path, say: Callable[[str], None]) -> Path:
    """Play the seasons that are still to be played. Returns the file of the champion's weights."""
    configs = [config.teacher, config] if config.teacher else [config]
    checkpoints = [
        out / f"{name}-{Path(each.file).stem}-seed-{seed}-of-{each.seasons}-seasons.npz"
        for each in configs
    ]
    out.mkdir(parents=True, exist_ok=True)
    ours = {*checkpoints, *(out / each.file for each in configs)} if checkpoints[0].exists() else ()
    if others := sorted(file.name for file in out.glob("*.npz") if file not in ours):
        raise UsageError(f"{out} holds another run's {others[0]}: choose another --out")
    teacher = None
    for each, checkpoint in zip(configs, checkpoints, strict=True):
        teacher = _train_one(each, seed, teacher, checkpoint, say)
    return out / config.file


def _train_one(
    config: TrainConfig,
    seed: int,
    teacher: Weights | None,
    checkpoint: Path,
    say: Callable[[str], None],
) -> Weights:
    weights = checkpoint.with_name(config.file)
    if checkpoint.exists():
        try:
            league = League.load(checkpoint)
        except (BadZipFile, EOFError, KeyError, ValueError):
            raise UsageError(f"{checkpoint} is damaged: choose another --out") from None
        if any(
            league.main.get(name, np.empty(0)).T.shape != size
            for name, size in config.layers.items()
        ):
            raise UsageError(f"{checkpoint} is of another version's net: choose another --out")
        say(f"{config.file}: resuming after season {league.seasons}.")
    else:
        league = League.new(config, seed)
    while league.seasons < config.seasons:
        began = time.process_time()
        decisions, losses = league.play_season(config, seed, teacher)
        news = (
            f"{config.file}: season {league.seasons} of {config.seasons}, {decisions:,} decisions. "
            f"Losses: policy {losses.policy:.4f}, value {losses.value:.4f}, "
            f"odds {losses.odds:.4f}. Entropy {losses.entropy:.3f}."
        )
        if (every := config.seasons_a_response) and (config.seasons - league.seasons) % every == 0:
            news += f" A best response wins {league.add_response(config, seed):.1%}."
        league.save(checkpoint)
        save_weights(league.champion, weights)
        say(f"{news} {time.process_time() - began:.0f} s of CPU.")
    save_weights(league.champion, weights)
    return league.champion
