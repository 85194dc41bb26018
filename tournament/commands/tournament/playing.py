"""Plays the legs that a run lacks, and tells how it is going."""

import logging
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from bscore.tournament.commands.tournament.contest import Contest
from bscore.tournament.commands.tournament.estimate import time_takers
from bscore.tournament.commands.tournament.history import dated
from bscore.tournament.commands.tournament.repeats import Repeats
from bscore.tournament.commands.tournament.staleness import ImportVersions
from bscore.tournament.engine.executor import Executor, do_nothing
from bscore.tournament.engine.isolation.launcher import describe_missing
from bscore.tournament.games import SUPPORT
from bscore.tournament.model.leg import LegSpec
from bscore.tournament.model.results import Results, RunTiming
from bscore.tournament.model.text import counted
from bscore.tournament.report.files import refresh_page
from bscore.tournament.report.terminal import where_the_time_goes
from bscore.tournament.schedule import TableRange
from bscore.tournament.store.folder import RunFolder
from bscore.tournament.store.records import StoredLeg

log = logging.getLogger("bscore")

#: Seconds, at the least: between showings of the progress, the standings and the page.
_PROGRESS_EVERY = 0.1
_STANDINGS_EVERY = 2.0
_PAGE_EVERY = 30.0
#: A slow task is done less often, so that it takes at most this share of one core.
_SHARE_OF_THE_TIME = 0.02


@dataclass(frozen=True)
class ProgressListener:
    """Whoever is following a run."""

    #: Told the games played, the games to play, and a line on any bots that take the time.
    progress: Callable[[int, int, str], None] = do_nothing
    #: None spares the work.
    standings: Callable[[Results], None] | None = None


class _Periodic:
    """Something to do now and then."""

    def __init__(self, work: Callable[[], None], every: float, *, at_once: bool = False) -> None:
        self._work, self._every = work, every
        self._due = time.monotonic() + (0 if at_once else every)

    def do_if_due(self) -> None:
        if time.monotonic() >= self._due:
            began = time.thread_time()
            self._work()
            pause = max(self._every, (time.thread_time() - began) / _SHARE_OF_THE_TIME)
            self._due = time.monotonic() + pause


def run_missing_legs(
    contest: Contest, executor: Executor, folder: RunFolder, listener: ProgressListener
) -> None:
    store, schedule, began = folder.store, contest.schedule, time.monotonic()
    versions = ImportVersions(contest.entrants, contest.inputs.modules)
    reporter = _Reporter(contest, executor, folder, listener)
    timing = RunTiming(jobs=executor.width(), folder=str(folder.path), seconds=0.0)
    store.set_timing(timing | {"date": dated(time.time())})
    store.adopt(contest.stored(), map(contest.key, schedule))
    reused = 0
    for stored in versions.fresh_legs(store):
        reused += 1
        reporter.games_to_play -= sum(stored.games)
    if reused:
        log.info("%s of %s legs are already played", f"{reused:,}", f"{schedule.legs:,}")

    in_play: dict[LegSpec, tuple[str, int, TableRange]] = {}

    def missing() -> Iterator[LegSpec]:
        for position, tables in enumerate(schedule):
            key = contest.key(tables)
            if not (reused and store.has_leg(key)):
                in_play[leg := contest.leg(tables)] = key, position, tables
                yield leg

    # A bot's output is stored only until there is enough for its log.
    room = dict.fromkeys(contest.entrants, contest.settings.limits.output_limit)
    if count := schedule.legs - reused:
        contest.session.prepare_to_play()
    for leg, result in executor.play(missing(), count=count, heartbeat=reporter.beat):
        key, position, tables = in_play.pop(leg)
        summary = StoredLeg.of(tables.match.bots, result)
        versions.note(summary)
        for bot, part in zip(summary.bots, summary.players, strict=True):
            part.output = part.output if room[bot] >= 0 else ""
            room[bot] -= len(part.output)
        # Screening has warned of this machine's gaps, but not of a cluster's.
        if contest.settings.cluster and (gaps := describe_missing(result.protections)):
            reporter.warn_once(gaps, f"on a worker, {gaps}")
        store.add_leg(key, position, summary, result.recordings)
        reporter.games_played += tables.games
    store.commit()
    _play_repeats(Repeats(contest, store), executor, reporter)
    reporter.show_progress()
    timing["legs_reused"], timing["legs_played"] = reused, count
    timing["seconds"], timing["date"] = round(time.monotonic() - began, 3), dated(time.time())
    store.set_timing(timing)


def _play_repeats(repeats: Repeats, executor: Executor, reporter: "_Reporter") -> None:
    if count := len(repeats.missing):
        log.info("Playing %s for the intervals", counted(count, "uncounted leg"))
    reporter.games_to_play += sum(table.games for leg in repeats.missing for table in leg.seatings)
    for leg, result in executor.play(repeats.missing, count=count, heartbeat=reporter.beat):
        repeats.add(leg, result)
        reporter.games_played += result.games
    repeats.save()


class _Reporter:
    """What is done now and then while legs are played."""

    def __init__(
        self, contest: Contest, executor: Executor, folder: RunFolder, listener: ProgressListener
    ) -> None:
        self._executor, self._folder, self._listener = executor, folder, listener
        self._narrator = SUPPORT[contest.settings.game.name]
        self.games_played, self.games_to_play = 0, contest.schedule.games
        self._said: set[str] = set()
        self._tasks = [
            _Periodic(self.show_progress, _PROGRESS_EVERY, at_once=True),
            _Periodic(self._show_standings, _STANDINGS_EVERY),
            _Periodic(self._refresh_page, _PAGE_EVERY),
        ]

    def beat(self) -> None:
        self._folder.store.commit_if_due()
        for task in self._tasks:
            task.do_if_due()

    def show_progress(self) -> None:
        played = self.games_played + self._executor.games_in_play()
        self._listener.progress(played, self.games_to_play, self._slow_bots())

    def warn_once(self, topic: str, text: str) -> None:
        if topic not in self._said:
            self._said.add(topic)
            log.warning("%s", text)

    def _show_standings(self) -> None:
        if self._listener.standings and self.games_played:
            self._listener.standings(self._folder.results())

    def _refresh_page(self) -> None:
        refresh_page(self._folder, self._folder.results(), self._narrator)
        # A log file has no progress bar to say it.
        if self.games_played < self.games_to_play / 4 and (slow := self._slow_bots()):
            self.warn_once("slow", slow)

    def _slow_bots(self) -> str:
        return where_the_time_goes(time_takers(self._executor.seconds_by_bot()))
