"""A whole tournament, from the bots' paths to the files in the run's folder."""

import importlib.util
import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace

from msgspec import structs

from bscore.tournament.commands.tournament.contest import Contest, open_contest
from bscore.tournament.commands.tournament.history import record_edition
from bscore.tournament.commands.tournament.playing import ProgressListener, run_missing_legs
from bscore.tournament.engine.executor import Executor
from bscore.tournament.engine.local import LocalExecutor
from bscore.tournament.engine.session import Session
from bscore.tournament.fair_play import review
from bscore.tournament.games import SUPPORT
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.results import Results
from bscore.tournament.report.files import json_text, publish, write_text
from bscore.tournament.report.logs import write_logs
from bscore.tournament.report.page import compile_report
from bscore.tournament.settings import Settings
from bscore.tournament.store.database import RESULTS_FILE, STORE_FILE
from bscore.tournament.store.disk import temporary_folder
from bscore.tournament.store.folder import RunFolder, new_run_path

log = logging.getLogger("bscore")


def play_tournament(settings: Settings, listener: ProgressListener | None = None) -> Results:
    out, listener = settings.out or new_run_path(), listener or ProgressListener()
    with (
        open_contest(replace(settings, out=out), meanwhile=compile_report) as contest,
        _executor_for(contest.session) as executor,
        RunFolder.claim(out) as folder,
    ):
        contest.move_into(folder)
        for line in contest.described():
            log.info("%s", line)
        if not settings.debug:
            log.info("Seed kept in %s", out / STORE_FILE)
        try:
            run_missing_legs(contest, executor, folder, listener)
        finally:
            write_logs(
                folder, contest.entrants, contest.session.rejected, settings.limits.output_limit
            )
        is_reviewed = not settings.debug and _review(contest, folder, listener)
        results = folder.results()
        # A bot that was not confined may have read anything, so its inputs are not known.
        if is_reviewed and all(results["sandbox"].values()):
            inputs = contest.inputs.stored(contest.entrants.values())
            folder.store.set_contest(structs.replace(folder.contest(), inputs=inputs))
        record_edition(folder, results, results["timing"]["date"])
        if write_text(file := out / RESULTS_FILE, json_text(as_shown(results, settings))) == file:
            folder.seal_results()
        publish(folder, results, SUPPORT[settings.game.name])
        return results


def debug_tournament(settings: Settings) -> Results:
    """Play under `--debug`. Games without limits count for nothing, so they are not kept."""
    with temporary_folder() as scratch:
        here = replace(settings, out=scratch, debug=True, keep_last=False)
        results = play_tournament(here)
    results["timing"]["folder"] = None
    return results


def as_shown(results: Results, settings: Settings) -> Results:
    """What may be written or printed as JSON."""
    return results if settings.with_seed else {**results, "seed": None}


def _review(contest: Contest, folder: RunFolder, listener: ProgressListener) -> bool:
    """Store the flags of fair play. Says whether the review came to its end."""
    flags, is_complete = contest.earlier_flags(), True
    if flags is None:
        listener.progress(contest.schedule.games, contest.schedule.games, "Reviewing fair play")
        flags, is_complete = review(folder, contest.entrants, contest.session.executor)
    folder.store.set_contest(structs.replace(folder.contest(), flags=flags))
    return is_complete


@contextmanager
def _executor_for(session: Session) -> Iterator[Executor]:
    """Only the contest's own legs go to a cluster."""
    if not (session.settings.cluster and isinstance(session.executor, LocalExecutor)):
        yield session.executor
        return
    if importlib.util.find_spec("distributed") is None:
        raise TournamentError(
            '--cluster needs Dask: in a clone of bscore, run pip install ".[cluster]"'
        )
    from bscore.tournament.engine.cluster import DaskExecutor

    with closing(DaskExecutor(session.settings.cluster, session.executor)) as cluster:
        cluster.check()
        yield cluster
