"""`--debug`: bots play in this process, with no limits, and their authors' own files are shown."""

import bdb
import contextlib
import io
import linecache
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from types import FrameType, SimpleNamespace
from typing import NoReturn

from bscore.tournament.entrants.sharing import with_remedy
from bscore.tournament.execution.guests import whereabouts
from bscore.tournament.execution.surroundings import Surroundings
from bscore.tournament.execution.venue import Item, Outcome, Venue
from bscore.tournament.host import loader
from bscore.tournament.host.explain import explain
from bscore.tournament.host.loader import NotABot
from bscore.tournament.host.seeding import seed_globals
from bscore.tournament.model.bots import Entrant, Rejection, Submission
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.games import Game, game_of
from bscore.tournament.model.leg import Fault, Leg, LegResult, Losses, Performance
from bscore.tournament.model.loaded import LoadedBot
from bscore.tournament.output.logs import describe_fault
from bscore.tournament.output.text import plain_lines

_Hook = Callable[[object], object]


@dataclass(frozen=True, kw_only=True)
class Original(Entrant):
    """A folder plays where it lies. A single file plays in its copy, away from its neighbours."""

    #: The folder that holds its file or its own folder.
    origin: Path

    @property
    def folder(self) -> Path:
        return self.origin if "/" in self.main else super().folder


def screen_in_process(
    bot: Submission, copy: Entrant | Rejection, game: Game
) -> Entrant | Rejection:
    """Load a bot once. A file that is no bot is rejected, but one that raises stops the run."""
    if isinstance(copy, Rejection):
        return copy
    original = Original(**vars(copy), origin=whereabouts(bot)[0])
    try:
        _Guest(original).load(game, seed=0)
    except NotABot as reason:
        return Rejection(bot.name, f"{copy.main}: {reason}")
    return original


class DebugVenue(Venue):
    """Plays on the calling thread, a table at a time if it can, and raises at the first fault."""

    def width(self) -> int:
        return 1

    def each(self, work: Callable[[Item], Outcome], items: Iterable[Item]) -> Iterator[Outcome]:
        return map(work, items)

    def submit(self, leg: Leg) -> Future[LegResult]:
        future: Future[LegResult] = Future()
        future.set_result(self.play(leg))
        return future

    def play(self, leg: Leg) -> LegResult:
        players = list(leg.players)
        guests: dict[int, _Guest] = {}
        for number, bot in enumerate(leg.players):
            if isinstance(bot, Entrant):
                guests[number] = _Guest(bot)
                seed = leg.player_seeds[number]
                players[number] = guests[number].load(game_of(leg.rules), seed)
        # A scripted player may forfeit on purpose, which is no reason to stop.
        until_fault = leg.until_fault or len(guests) == len(players)
        here = replace(leg, players=players, record=0, until_fault=until_fault)
        results = []
        # A batch hook must meet the batches that it will meet in a contest.
        at_once = any(isinstance(bot, LoadedBot) and bot.in_batches for bot in players)
        for tables in [leg.tables] if at_once else [[table] for table in leg.tables]:
            results.append(super().play(replace(here, tables=tables)))
            for number, guest in guests.items():
                for fault in results[-1].performances[number].first_faults:
                    guest.stop_at(fault)
        return _joined(results)


@contextlib.contextmanager
def live_output(*, keep_stdout_clean: bool) -> Iterator[None]:
    """Let prints appear as they happen, even in a pipe."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    with contextlib.redirect_stdout(sys.stderr if keep_stdout_clean else sys.stdout):
        yield


class _Guest:
    """One bot, whose faults are shown to its author in full."""

    def __init__(self, bot: Entrant) -> None:
        self.bot = bot
        self._origin = bot.origin if isinstance(bot, Original) else bot.folder
        self._last_act: FrameType | None = None

    def load(self, game: Game, seed: int) -> LoadedBot:
        import numpy.random  # noqa: F401 (so that it is there to be seeded)

        seed_globals(seed)
        folder, main = self.bot.folder, self.bot.main
        surroundings = Surroundings(folder, main)
        with surroundings:
            try:
                # Tracebacks and breakpoints then name the file that its author edits.
                code = loader.compile_file(str(self._origin / main))
                groundwork = loader.Groundwork([], {str(folder / main): code})
                module = loader.import_bot(str(folder), main, groundwork)
            except BaseException as error:
                self.stop_at(Fault("error", self._explain(error), None, None, None))
            loaded = loader.find_hooks(module, game, self._explain, self.bot.parameters)

        def new_player() -> SimpleNamespace:
            player = loaded.new_player()
            hooks = {name: getattr(player, name) for name in loaded.hooks}
            acts = {name: self._traced(hooks[name]) for name in hooks if name.startswith("act")}
            return SimpleNamespace(**hooks | acts)

        return replace(loaded, new_player=new_player, surroundings=surroundings)

    def stop_at(self, fault: Fault) -> NoReturn:
        if fault.kind == "illegal" and self._last_act:
            file, line = self._last_act.f_code.co_filename, self._last_act.f_lineno
            source = linecache.getline(file, line).strip()
            where = f'  File "{file}", line {line}, in {self._last_act.f_code.co_name}'
            fault = fault._replace(
                message=f"{fault.message}\nReturned from:\n{where}\n    {source}"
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
        ours = (__file__, loader.__file__, "<frozen importlib")
        report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(ours)]
        text = "".join(report.format()).rstrip()
        if isinstance(error, KeyboardInterrupt):
            print(f"\n{plain_lines(text)}", file=sys.stderr)  # It shows where a bot hangs.
            raise error
        summary = explain(error, self._origin, self.bot.main).partition("\n")[0]
        return f"{with_remedy(self.bot, summary)}\n{text}".encode(errors="replace").decode()


def _joined(parts: Sequence[LegResult]) -> LegResult:
    by_player = zip(*(part.performances for part in parts), strict=True)
    return replace(
        parts[0],
        winners=[table for part in parts for table in part.winners],
        capped=sum(part.capped for part in parts),
        performances=list(map(_total, by_player)),
        recordings=[],
        seconds=sum(part.seconds for part in parts),
    )


def _total(parts: Sequence[Performance]) -> Performance:
    faults, profile = Counter[str](), Counter[str]()
    for part in parts:
        faults.update(part.faults)
        profile.update(part.profile)
    return replace(
        parts[0],
        decisions=sum(part.decisions for part in parts),
        forfeits=sum(part.forfeits for part in parts),
        faults=dict(faults),
        places=[sum(counts) for counts in zip(*(part.places for part in parts), strict=True)],
        profile=dict(profile),
        losses=_summed(row for part in parts for row in part.losses),
    )


def _summed(rows: Iterable[Losses]) -> list[Losses]:
    return [
        Losses(*sizes, *map(sum, zip(*(row[2:] for row in alike), strict=True)))
        for sizes, alike in groupby(sorted(rows), key=lambda row: (row.own, row.rival))
    ]
