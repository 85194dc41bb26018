"""Loads each entrant before play, and tries it for its width and the scope of its state.

The trial is a few games against the random house bot. The entrant plays them as the first leg of
its process, and then again there, twice at once. It cannot share a process if they go
otherwise. Its state is looked at in each of those legs, and in a few that have other seeds.
"""

import functools
import time
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from bscore.tournament.engine.executor import RefereedLeg, do_nothing
from bscore.tournament.engine.isolation.health import missing_packages
from bscore.tournament.engine.isolation.pool import ProcessPool, own_core
from bscore.tournament.engine.isolation.shared import RemotePlayer, SharedProcess
from bscore.tournament.engine.loading import load_bot
from bscore.tournament.entrants.remedies import with_remedy
from bscore.tournament.model import native
from bscore.tournament.model.bots import HOUSE_PREFIX, Entrant, Rejection
from bscore.tournament.model.games import GAMES, Rules, game_of
from bscore.tournament.model.hooks import LoadedBot, Scope
from bscore.tournament.model.leg import RECORD_ALL, AnyBot, LegSpec, Seating, leg_seed
from bscore.tournament.model.native import BotFailure, Event
from bscore.tournament.worker.messages import Opened, Width

#: The games at each of the trial's two tables, and a ceiling on any option that makes them long.
_GAMES, _CEILINGS = 2, {"max_plays": 24}
#: A learner may touch its globals late, so it plays a whole table if the trial took so little CPU.
_WHOLE_TABLE, _QUICK = 60, 0.02
#: A bot that takes longer over its trial has little to gain from sharing a process.
_PATIENCE = 2.0
#: A style may be drawn without a seed, so a bot is loaded so many more times, within these seconds.
_LOADS, _TIME_FOR_LOADS = 4, 0.05


class Screened(NamedTuple):
    bot: Entrant | Rejection
    protections: dict[str, bool]


class _TrialLeg(NamedTuple):
    games: list[bytes]
    lines: Counter[str]

    def agreement(self, again: "_TrialLeg") -> tuple[bool, bool]:
        """In its games and its output. A package may well print something only the first time."""
        return again.games == self.games, again.lines <= self.lines


def screen(pool: ProcessPool, bot: Entrant, rules: Rules) -> Screened:
    """The process stays in the pool, if it is fit to play."""
    leg = _trial_leg(bot, rules)
    with own_core():  # As in a heat: libraries count the cores.
        process, player = pool.take(bot), RemotePlayer()
        try:
            slot, opened = process.open(player, leg, 0, do_nothing, screening=True)
        except BotFailure as failure:
            pool.machine.health.examine(bot, failure.message)
            reason, _, traceback = with_remedy(bot, failure.message).partition("\n")
            details = "\n".join(filter(None, [traceback, player.used.output]))
            return Screened(Rejection(bot.name, reason, details), process.protections)
        else:
            imports = process.imports()
            scope = _Trial(pool, leg).run(process, player, slot, opened)
        finally:
            pool.give_back(process)
    process.traits.seconds = 0.0
    claimed = opened.get("packages", [])
    packages = sorted({*claimed} - {*missing_packages(claimed)})
    bot = replace(
        bot,
        packages=(*packages,),
        imports=(*sorted(imports),),
        scope=scope,
        observes="observe" in opened["hooks"],
    )
    return Screened(bot, process.protections)


class _Trial:
    """Narrows a bot, unless it shows that it needs no narrowing, and finds its scope."""

    def __init__(self, pool: ProcessPool, leg: LegSpec) -> None:
        self._pool, self._leg = pool, leg
        self._deadline = time.monotonic() + _PATIENCE
        self._scope = Scope.GAME

    def run(self, process: SharedProcess, player: RemotePlayer, slot: int, opened: Opened) -> Scope:
        traits = process.traits
        try:
            self._look(process, slot)
            [first] = self._play(process, [(player, slot, opened)])
            if process.entrant.is_house:
                return self._scope
            if traits.width is Width.FRESH or not self._plays_alike(process, first):
                traits.width = Width.FRESH
                return Scope.LEG  # It has left something where no look can find it.
            if self._scope is not Scope.LEG:
                may_learn = self._scope is Scope.TABLE or "observe" in opened["hooks"]
                is_quick = player.used.cpu < _QUICK
                self._try_other_seeds(process, _WHOLE_TABLE if may_learn and is_quick else 1)
        except BotFailure:
            traits.width = Width.FRESH
        return self._scope

    def _try_other_seeds(self, process: SharedProcess, games: int) -> None:
        """Against a better rival, since some bots learn only from their losses."""
        bot, *rivals = self._leg.players
        self._leg = replace(
            self._leg,
            players=[bot, *[_house_bot("honest", game_of(self._leg.rules).name)] * len(rivals)],
            seatings=[next(iter(self._leg.seatings))._replace(games=games)],
            seed=leg_seed("another trial"),
        )
        until = time.monotonic() + _TIME_FOR_LOADS
        self._play(process, [self._open(process)])
        for _ in range(_LOADS):
            if time.monotonic() < until:
                _, slot, _ = self._open(process)
                self._look(process, slot)
                process.close(slot, do_nothing)

    def _look(self, process: SharedProcess, slot: int) -> None:
        began = time.monotonic()
        self._scope = process.look(slot)
        self._deadline += time.monotonic() - began

    def _plays_alike(self, process: SharedProcess, first: _TrialLeg) -> bool:
        opened = [self._open(process)]
        opened += [self._open(process)] if process.has_room else []
        agreements = [first.agreement(again) for again in self._play(process, opened)]
        if all(map(all, agreements)):
            return True
        # Where a fresh process differs too, the bot has no one way of playing to be kept to.
        fresh = self._pool.take(process.entrant)
        self._deadline += process.traits.packages_seconds
        try:
            [afresh] = self._play(fresh, [self._open(fresh)])
        finally:
            fresh.stop()
            self._pool.give_back(fresh)
        return all(
            shared or not alone
            for agreement in agreements
            for shared, alone in zip(agreement, first.agreement(afresh), strict=True)
        )

    def _open(self, process: SharedProcess) -> tuple[RemotePlayer, int, Opened]:
        player, on_tick = RemotePlayer(), functools.partial(self._keep_time, process)
        return player, *process.open(player, self._leg, 0, on_tick, screening=True)

    def _play(
        self, process: SharedProcess, opened: list[tuple[RemotePlayer, int, Opened]]
    ) -> list[_TrialLeg]:
        heat = native.Heat(self._pool.machine.tick)
        legs = [RefereedLeg(heat, self._leg) for _ in opened]
        for leg, (_, slot, report) in zip(legs, opened, strict=True):
            leg.start(process.worker, "", slot, report["hooks"])
            leg.next_entrant()
        ended = 0
        while ended < len(legs):
            match event := heat.run(False):
                case Event.Tick():
                    process.check(awaited=process.worker.pending > 0)
                    self._keep_time(process)
                case Event.Failed():
                    raise process.fail(event.failure)
                case Event.Ended():
                    ended += 1
        for _, slot, _ in opened:
            self._look(process, slot)
            if not process.close(slot, functools.partial(self._keep_time, process)):
                raise process.fail(None)
        return [
            _TrialLeg(list(leg.finish().recordings), Counter(player.used.output.splitlines()))
            for leg, (player, _, _) in zip(legs, opened, strict=True)
        ]

    def _keep_time(self, process: SharedProcess) -> None:
        if time.monotonic() > self._deadline:
            raise process.fail(BotFailure("timeout", "its trial took too long"))


def _trial_leg(bot: Entrant, rules: Rules) -> LegSpec:
    game, seats = game_of(rules), rules.seats
    options = game.arguments(rules)
    options |= {
        name: min(options[name], most) for name, most in _CEILINGS.items() if name in options
    }
    orders = [tuple((seat + table) % seats for seat in range(seats)) for table in range(2)]
    seatings = [Seating(order, _GAMES, opener=0) for order in orders]
    players: list[AnyBot] = [bot, *[_house_bot("chaos", game.name)] * (seats - 1)]
    return LegSpec(game.rules(**options), players, seatings, leg_seed("trial"), RECORD_ALL)


@functools.cache
def _house_bot(name: str, game: str) -> LoadedBot:
    return load_bot(f"{HOUSE_PREFIX}{name}", GAMES[game])
