"""A whole tournament: entrants, schedule, legs, store, standings, output."""

import importlib.util
import logging
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path

from bscore.tournament.commands.tournament.contest import Contest, table_size
from bscore.tournament.commands.tournament.resuming import continuing
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.execution.executor import Executor, play_all
from bscore.tournament.execution.session import Session, open_session
from bscore.tournament.model.errors import TournamentError, UsageError
from bscore.tournament.model.results import Results, RunTiming
from bscore.tournament.output.files import write_report, write_results
from bscore.tournament.output.logs import write_logs
from bscore.tournament.output.outline import outline
from bscore.tournament.settings.settings import Settings
from bscore.tournament.storage.folder import RunFolder, new_run_path
from bscore.tournament.storage.recordings import pack_games
from bscore.tournament.storage.records import StoredLeg
from bscore.tournament.storage.store import Store

log = logging.getLogger("bscore")

#: Told the games played and the games to play.
Progress = Callable[[int, int], None]


def play_tournament(settings: Settings, progress: Progress = lambda *_: None) -> Results:
    out = settings.out or new_run_path()
    settings = replace(settings, out=out)
    with (
        screened(settings) as session,
        _executor(session, settings) as executor,
        RunFolder.claim(out) as folder,
    ):
        settings = continuing(settings, folder.store.contest())
        table_size(settings, session.entrants)
        session.move_to(folder.shelf)
        contest = Contest(settings, session.entrants, session.rejected)
        for line in outline(contest.rules, contest.entrants, contest.schedule):
            log.info("%s", line)
        log.info("Seed %s", contest.seed)
        try:
            _play_missing_legs(contest, executor, folder.store, progress)
        finally:
            write_logs(folder, contest.entrants, contest.rejected, settings.limits.output_limit)
        results = folder.results()
        write_results(out, results)
        write_report(out, results, folder.sample_games(results))
        return results


def debug_tournament(settings: Settings) -> Results:
    """Play under `--debug`. Games without limits count for nothing, so they are not kept."""
    with tempfile.TemporaryDirectory(prefix="bscore-debug-") as scratch:
        results = play_tournament(replace(settings, out=Path(scratch), debug=True))
    results["timing"]["folder"] = None
    return results


@contextmanager
def screened(settings: Settings) -> Iterator[Session]:
    """A session for the tournament's bots, of which enough have passed screening to play."""
    if not settings.bots and not settings.house:
        raise UsageError("no bots: give --bots PATH, or --house")
    try:
        found = discover(settings.bots, settings.game, house=settings.house)
        for entry in found.passed_over:
            log.warning("passed over %s: %s", entry["path"], entry["reason"])
        with open_session(found.bots, settings) as session:
            for bot in session.rejected:
                log.warning("rejected %s: %s", bot.name, bot.reason)
            table_size(settings, session.entrants)
            yield session
    except OSError as error:
        subject = f"{error.filename}: " if error.filename else ""
        raise TournamentError(f"{subject}{error.strerror or error}") from None


def _executor(session: Session, settings: Settings) -> AbstractContextManager[Executor]:
    if not settings.cluster or settings.debug:
        return nullcontext(session.venue)
    if importlib.util.find_spec("distributed") is None:
        raise TournamentError(
            "--cluster needs Dask: install bscore with its extra, bscore[cluster]"
        )
    from bscore.tournament.execution.cluster.client import open_cluster

    return open_cluster(settings.cluster, session.venue.conditions)


def _play_missing_legs(
    contest: Contest, executor: Executor, store: Store, progress: Progress
) -> None:
    began, played, schedule = time.monotonic(), 0, contest.schedule
    timing = RunTiming(jobs=executor.width(), folder=str(contest.settings.out), seconds=0.0)
    store.set_timing(timing)
    store.adopt(contest.stored(), (key for key, _ in contest.keyed_slots()))
    stored = [sum(leg.games) for _, leg in store.legs()]
    if stored:
        log.info("%s of %s legs are already played", f"{len(stored):,}", f"{schedule.legs:,}")
    games_to_play = schedule.games - sum(stored)

    def show_progress() -> None:
        store.commit_if_due()
        progress(played + executor.games_in_play(), games_to_play)

    missing = (
        ((key, position, slot, leg := contest.leg(slot)), leg)
        for position, (key, slot) in enumerate(contest.keyed_slots())
        if not store.has_leg(key)
    )
    # A bot's output is stored only until there is enough for its log.
    room = dict.fromkeys(contest.entrants, contest.settings.limits.output_limit)
    for (key, position, slot, leg), result in play_all(executor, missing, show_progress):
        summary = StoredLeg.of(slot.match.bots, result)
        for bot, part in zip(summary.bots, summary.players, strict=True):
            part.output = part.output if room[bot] >= 0 else ""
            room[bot] -= len(part.output)
        store.add_leg(key, position, summary, [pack_games(leg, result.recordings)])
        played += slot.games
    progress(played, games_to_play)
    timing["legs_reused"], timing["legs_played"] = len(stored), schedule.legs - len(stored)
    timing["seconds"] = round(time.monotonic() - began, 3)
    store.set_timing(timing)
