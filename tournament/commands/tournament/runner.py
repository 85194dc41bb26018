"""A whole tournament: entrants, schedule, legs, store, standings, output."""

import importlib.util
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from msgspec import structs

from bscore.tournament.commands.fair_play import review
from bscore.tournament.commands.tournament import final, league
from bscore.tournament.commands.tournament.contest import Contest
from bscore.tournament.commands.tournament.field import screened_field
from bscore.tournament.commands.tournament.playing import Audience, Playing
from bscore.tournament.commands.tournament.resuming import continuing
from bscore.tournament.entrants.sharing import describe_sharing
from bscore.tournament.execution.ground import Ground, HomeGround
from bscore.tournament.execution.venue import Venue
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.results import Results
from bscore.tournament.output.files import publish, write_results
from bscore.tournament.output.logs import write_logs
from bscore.tournament.output.outline import outline
from bscore.tournament.settings.settings import Settings
from bscore.tournament.storage.folder import RunFolder, new_run_path
from bscore.tournament.storage.store import STORE_FILE
from bscore.tournament.storage.temporary import temporary_folder

log = logging.getLogger("bscore")


def play_tournament(settings: Settings, audience: Audience | None = None) -> Results:
    out = settings.out or new_run_path()
    settings = replace(settings, out=out)
    with screened_field(settings) as field, _ground(settings, field.session.venue) as ground:
        if not (out / STORE_FILE).exists():
            Contest(settings, field, stage=0)  # A plan that is refused leaves no folder behind.
        with RunFolder.claim(out) as folder:
            stored = folder.store.contest() and folder.tournament()
            settings = continuing(settings, stored)
            league.begin_history(folder)
            field.session.move_to(folder.shelf)
            stage = stored.stage if stored else final.stage(settings.from_)
            contest = Contest(settings, field, stage)
            for line in described(contest):
                log.info("%s", line)
            if not settings.debug:
                log.info("Seed kept in %s", out / STORE_FILE)
            return _play(contest, ground, folder, audience or Audience())


def debug_tournament(settings: Settings) -> Results:
    """Play under `--debug`. Games without limits count for nothing, so they are not kept."""
    with temporary_folder() as scratch:
        here = replace(settings, out=scratch, debug=True, cluster=None, keep_last=False)
        results = play_tournament(here)
    results["timing"]["folder"] = None
    return results


def as_shown(results: Results, settings: Settings) -> Results:
    """What may be written or printed as JSON."""
    return results if settings.with_seed else {**results, "seed": None}


def described(contest: Contest) -> Iterator[str]:
    entrants = contest.terms.entrants
    baselines, gauntlet = contest.field.baselines, contest.settings.gauntlet
    yield from outline(contest.rules, entrants, contest.schedule, baselines, gauntlet=gauntlet)
    yield from describe_sharing(list(entrants.values()))


def _play(contest: Contest, ground: Ground, folder: RunFolder, audience: Audience) -> Results:
    try:
        Playing(contest, ground, folder, audience).play_missing_legs()
    finally:
        limit = contest.settings.limits.output_limit
        write_logs(folder, contest.terms.entrants, contest.field.session.rejected, limit)
    if not contest.settings.debug:
        games = contest.schedule.games
        audience.progress(games, games, "Reviewing fair play")
        flags = review(folder, contest.terms.entrants, contest.field.session.venue)
        folder.store.set_contest(structs.replace(folder.contest(), flags=flags))
    results = folder.results()
    league.record_edition(folder, results, results["timing"]["date"])
    write_results(folder.path, as_shown(results, contest.settings))
    publish(folder, results)
    return results


@contextmanager
def _ground(settings: Settings, venue: Venue) -> Iterator[Ground]:
    if not settings.cluster:
        yield HomeGround(venue)
        return
    if importlib.util.find_spec("distributed") is None:
        raise TournamentError(
            '--cluster needs Dask: in a clone of bscore, run pip install ".[cluster]"'
        )
    from bscore.tournament.execution.cluster.client import open_cluster
    from bscore.tournament.execution.cluster.ground import ClusterGround

    with open_cluster(settings.cluster, venue.conditions) as cluster:
        yield ClusterGround(cluster, venue)
