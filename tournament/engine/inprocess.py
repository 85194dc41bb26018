"""Plays legs in this process: for `bots.match`, the trainer and `--debug`."""

import bdb
import contextlib
import io
import linecache
import sys
import time
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from types import FrameType, SimpleNamespace
from typing import NoReturn, cast

from bscore.tournament.engine import loading
from bscore.tournament.engine.executor import Executor, Heartbeat, RefereedLeg, do_nothing, total_of
from bscore.tournament.engine.loading import load_file
from bscore.tournament.entrants.remedies import with_remedy
from bscore.tournament.model import native
from bscore.tournament.model.bots import Entrant, Rejection
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.games import Game, Rules, game_of
from bscore.tournament.model.hooks import LoadedBot
from bscore.tournament.model.leg import Fault, LegResult, LegSpec
from bscore.tournament.model.text import plain_lines
from bscore.tournament.report.logs import describe_fault
from bscore.tournament.worker import context, loader
from bscore.tournament.worker.generators import seed_globals
from bscore.tournament.worker.loader import NotABot, explain

#: After every so many seconds, a pause lets another thread that has bots take its turn.
_TICK, _PAUSE = 0.05, 0.0001

_Hook = Callable[[object], object]


class InProcessExecutor(Executor):
    """Plays on the calling thread, with no limits and no confinement.

    An entrant plays here only under `--debug`, so its first fault is shown in full and ends play.
    """

    def width(self) -> int:
        return 1

    def screen(self, bots: Iterable[Entrant], rules: Rules) -> list[Entrant | Rejection]:
        """Load each bot once. A file that is no bot is rejected, but one that raises stops play."""

        def screen(bot: Entrant) -> Entrant | Rejection:
            try:
                _DebuggedBot(bot).load(game_of(rules), seed=0)
            except NotABot as reason:
                return Rejection(bot.name, f"{bot.main}: {reason}")
            return bot

        return list(map(screen, bots))

    def play(
        self, legs: Iterable[LegSpec], *, count: int = 0, heartbeat: Heartbeat = do_nothing
    ) -> Iterator[tuple[LegSpec, LegResult]]:
        for leg in legs:
            yield leg, _debug(leg) if leg.entrants else _play_loaded(leg)
            heartbeat()


def _play_loaded(leg: LegSpec) -> LegResult:
    """A heat of one leg, since loaded bots may share anything between their legs."""
    began, heat = time.monotonic(), native.Heat(_TICK)
    with contextlib.closing(context.Turns(cast(Sequence[LoadedBot], leg.players))) as turns:
        refereed = RefereedLeg(heat, replace(leg, players=turns.players))
        while True:
            refereed.next_entrant()
            turns.take()
            match event := heat.run(False, keeps_gil=True):
                case native.Event.Failed() if event.failure:
                    heat.fail(refereed.number, event.failure)
                case native.Event.Tick():
                    turns.give_up()
                    time.sleep(_PAUSE)
                case native.Event.Spill():
                    refereed.spill()
                case native.Event.Ended():
                    return replace(refereed.finish(), seconds=time.monotonic() - began)


def _debug(leg: LegSpec) -> LegResult:
    """A table at a time if it can, so that what a bot prints follows one game."""
    debugged = {player: _DebuggedBot(bot) for player, bot in leg.entrants.items()}
    players = [
        bot
        if isinstance(bot, LoadedBot)
        else debugged[player].load(game_of(leg.rules), leg.globals_seed(player))
        for player, bot in enumerate(leg.players)
    ]
    # A scripted player may forfeit on purpose, which is no reason to stop.
    until_fault = leg.until_fault or len(debugged) == len(players)
    whole = replace(leg, players=players, record=0, until_fault=until_fault)
    seatings = list(leg.seatings)

    def checked(part: LegSpec) -> LegResult:
        result = _play_loaded(part)
        for player, bot in debugged.items():
            for fault in result.players[player].first_faults:
                bot.stop_at(fault)
        return result

    # A batch hook must meet the batches that it will meet in a contest.
    if any(bot.in_batches for bot in players):
        return checked(whole)
    tables = range(leg.skipped, len(seatings))
    return total_of(checked(replace(whole, seatings=seatings[: n + 1], skipped=n)) for n in tables)


@contextlib.contextmanager
def live_output(*, keep_stdout_clean: bool) -> Iterator[None]:
    """Let prints appear as they happen, even in a pipe."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    with contextlib.redirect_stdout(sys.stderr if keep_stdout_clean else sys.stdout):
        yield


class _DebuggedBot:
    """One bot, whose faults are shown to its author in full."""

    def __init__(self, bot: Entrant) -> None:
        self.bot = bot
        self._origin = bot.origin or bot.folder
        self._last_act: FrameType | None = None

    def load(self, game: Game, seed: int) -> LoadedBot:
        import numpy.random  # noqa: F401 (so that it is there to be seeded)

        seed_globals(seed)
        main, parameters = self.bot.main, self.bot.parameters
        # A folder plays where it lies. A single file plays in its copy, away from its neighbours.
        folder = self._origin if "/" in main else self.bot.folder
        try:
            # So that tracebacks and breakpoints name the author's own file.
            code = {str(folder / main): loader.compile_file(str(self._origin / main))}
            loaded = load_file(folder, main, game, parameters, self._explain, code)
        except NotABot:
            raise
        except BaseException as error:
            self.stop_at(Fault("error", self._explain(error)))

        def new_instance() -> SimpleNamespace:
            instance = loaded.new_instance()
            hooks = {name: getattr(instance, name) for name in loaded.hooks}
            acts = {name: self._traced(hooks[name]) for name in hooks if name.startswith("act")}
            return SimpleNamespace(**hooks | acts)

        return replace(loaded, new_instance=new_instance)

    def stop_at(self, fault: Fault) -> NoReturn:
        if fault.kind == "illegal" and self._last_act:
            file, line = self._last_act.f_code.co_filename, self._last_act.f_lineno
            source = linecache.getline(file, line).strip()
            where = f'  File "{file}", line {line}, in {self._last_act.f_code.co_name}'
            fault = replace(
                fault, message=f"{fault.message}\nReturned from:\n{where}\n    {source}"
            )
        print(plain_lines(describe_fault(fault)), file=sys.stderr)
        raise TournamentError(f"--debug stopped at the first fault, by {self.bot.name}")

    def _traced(self, hook: _Hook) -> _Hook:
        def ask_bot(argument: object) -> object:
            if sys.getprofile() is None:
                sys.setprofile(self._keep_frame)
            return hook(argument)

        return ask_bot

    def _keep_frame(self, frame: FrameType, _event: str, _argument: object) -> None:
        """A finished frame knows the line that returned, which an illegal answer does not."""
        sys.setprofile(None)
        self._last_act = None if frame.f_code.co_filename == __file__ else frame

    def _explain(self, error: BaseException) -> str:
        if isinstance(error, bdb.BdbQuit):
            raise KeyboardInterrupt from None
        report = traceback.TracebackException.from_exception(error)
        ours = (__file__, loading.__file__, context.__file__, loader.__file__, "<frozen importlib")
        report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(ours)]
        text = "".join(report.format()).rstrip()
        if isinstance(error, KeyboardInterrupt):
            print(f"\n{plain_lines(text)}", file=sys.stderr)  # It shows where a bot hangs.
            raise error
        message = with_remedy(self.bot, explain(error, self._origin, self.bot.main))
        summary = message.partition("\n")[0]
        return f"{summary}\n{text}".encode(errors="replace").decode()
