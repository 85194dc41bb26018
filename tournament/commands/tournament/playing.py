"""Plays the legs that a run lacks, and tells how it is going."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass

from bscore.tournament.commands.tournament.contest import Contest
from bscore.tournament.commands.tournament.estimate import time_takers
from bscore.tournament.commands.tournament.league import dated
from bscore.tournament.commands.tournament.staleness import Imports
from bscore.tournament.execution.ground import Ground
from bscore.tournament.execution.isolation.conditions import describe_missing
from bscore.tournament.model.results import Results, RunTiming
from bscore.tournament.output.files import refresh_page
from bscore.tournament.output.outline import where_the_time_goes
from bscore.tournament.storage.folder import RunFolder
from bscore.tournament.storage.records import StoredLeg

log = logging.getLogger("bscore")

#: Seconds, at the least: between showings of the progress, the standings and the page.
_PROGRESS_EVERY = 0.1
_STANDINGS_EVERY = 2.0
_PAGE_EVERY = 30.0
#: A slow task is done less often, so that it takes at most this share of one core.
_SHARE_OF_THE_TIME = 0.02


@dataclass(frozen=True)
class Audience:
    """Whoever is following a run."""

    #: Told the games played, the games to play, and a line on any bots that take the time.
    progress: Callable[[int, int, str], None] = lambda *_: None
    #: None spares the work.
    standings: Callable[[Results], None] | None = None


class _Chore:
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


class Playing:
    def __init__(
        self, contest: Contest, ground: Ground, folder: RunFolder, audience: Audience
    ) -> None:
        self._contest, self._ground, self._folder = contest, ground, folder
        self._audience = audience
        self._games_played = self._games_to_play = 0
        #: A bot's output is stored only until there is enough for its log.
        self._room = dict.fromkeys(contest.terms.entrants, contest.settings.limits.output_limit)
        self._said: set[str] = set()
        self._imports = Imports(contest.terms.entrants)
        self._chores = [
            _Chore(self._show_progress, _PROGRESS_EVERY, at_once=True),
            _Chore(self._show_standings, _STANDINGS_EVERY),
            _Chore(self._refresh_page, _PAGE_EVERY),
        ]

    def play_missing_legs(self) -> None:
        contest, store, schedule = self._contest, self._folder.store, self._contest.schedule
        began, out = time.monotonic(), str(self._folder.path)
        timing = RunTiming(jobs=self._ground.width(), folder=out, seconds=0.0)
        store.set_timing(timing | {"date": dated(time.time())})
        store.adopt(contest.stored(), (job.key for job in contest.jobs()))
        reused = self._take_stock()
        missing = (job for job in contest.jobs() if not (reused and store.has_leg(job.key)))
        count = schedule.legs - reused
        for job, summary, games in self._ground.play(contest.terms, missing, count, self._beat):
            self._look_over(summary)
            store.add_leg(job.key, job.position, summary, games)
            self._games_played += job.slot.games
        store.commit()
        self._show_progress()
        timing["legs_reused"], timing["legs_played"] = reused, count
        timing["seconds"], timing["date"] = round(time.monotonic() - began, 3), dated(time.time())
        store.set_timing(timing)

    def _take_stock(self) -> int:
        """Says how many legs are stored already, and still count."""
        schedule, reused = self._contest.schedule, 0
        self._games_to_play = schedule.games
        for leg in self._imports.fresh_legs(self._folder.store):
            reused += 1
            self._games_to_play -= sum(leg.games)
        if reused:
            log.info("%s of %s legs are already played", f"{reused:,}", f"{schedule.legs:,}")
        return reused

    def _look_over(self, leg: StoredLeg) -> None:
        self._imports.note(leg)
        for bot, part in zip(leg.bots, leg.players, strict=True):
            part.output = part.output if self._room[bot] >= 0 else ""
            self._room[bot] -= len(part.output)
        # Screening has spoken for this machine, but not for a cluster's.
        if self._contest.settings.cluster and (gaps := describe_missing(leg.sandbox)):
            self._warn_once(gaps, f"on a worker, {gaps}")

    def _beat(self) -> None:
        self._folder.store.commit_if_due()
        for chore in self._chores:
            chore.do_if_due()

    def _show_progress(self) -> None:
        played = self._games_played + self._ground.games_in_play()
        self._audience.progress(played, self._games_to_play, self._slow_bots())

    def _show_standings(self) -> None:
        if self._audience.standings and self._games_played:
            self._audience.standings(self._folder.results())

    def _refresh_page(self) -> None:
        refresh_page(self._folder, self._folder.results())
        # A log file has no progress bar to say it.
        if self._games_played < self._games_to_play / 4 and (slow := self._slow_bots()):
            self._warn_once("slow", slow)

    def _slow_bots(self) -> str:
        return where_the_time_goes(time_takers(self._ground.seconds_by_bot()))

    def _warn_once(self, topic: str, text: str) -> None:
        if topic not in self._said:
            self._said.add(topic)
            log.warning("%s", text)
