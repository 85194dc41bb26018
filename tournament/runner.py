"""A whole tournament: entrants, schedule, legs, store, standings, output."""

import json
import logging
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from bscore.tournament.contest import Contest
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.entrants.field import screened_field
from bscore.tournament.errors import TournamentError, UsageError
from bscore.tournament.executor import Executor, open_executor, play_all
from bscore.tournament.folder import RunFolder, new_run_path
from bscore.tournament.logs import write_logs
from bscore.tournament.output.files import write_atomically, write_report
from bscore.tournament.settings import Settings
from bscore.tournament.store import Store
from bscore.tournament.stored_leg import pack_games, summarise

log = logging.getLogger("bscore")

#: Told the games played and the games to play.
Progress = Callable[[int, int], None]


def play_tournament(settings: Settings, progress: Progress = lambda *_: None) -> dict[str, Any]:
    out = settings.out or new_run_path()
    with (
        planned_contest(replace(settings, out=out)) as contest,
        open_executor(settings, contest.field.conditions) as executor,
        RunFolder.claim(out) as folder,
    ):
        contest.settle_in(folder.store.fact("contest"), (out / "entrants").resolve())
        for line in (*contest.outline(), f"Seed {contest.seed}"):
            log.info("%s", line)
        try:
            _play_missing_legs(contest, executor, folder.store, progress)
        finally:
            write_logs(folder, [bot.name for bot in contest.field.entrants], contest.field.rejected)
        results = folder.results()
        write_atomically(out / "results.json", results_json(results))
        write_report(out, results, folder.sample_games(results))
        return results


def debug_tournament(settings: Settings) -> dict[str, Any]:
    """Play under `--debug`. Games without limits count for nothing, so they are not kept."""
    with tempfile.TemporaryDirectory(prefix="bscore-debug-") as scratch:
        results = play_tournament(replace(settings, out=Path(scratch), debug=True))
    results["timing"]["folder"] = None
    return results


def results_json(results: dict[str, Any]) -> Iterator[str]:
    """In pieces: holding them all, as `dumps` does, takes ten times the size of the text."""
    yield from json.JSONEncoder(indent=1).iterencode(results)
    yield "\n"


@contextmanager
def planned_contest(settings: Settings) -> Iterator[Contest]:
    """The contest between those of the bots that pass screening."""
    if not settings.bots and not settings.house:
        raise UsageError("no bots: give --bots PATH, or --house")
    try:
        submissions = discover(settings.bots, settings.game, house=settings.house)
        with screened_field(submissions, settings) as field:
            for bot in field.rejected:
                log.warning("rejected %s: %s", bot.name, bot.reason)
            yield Contest(settings, field)
    except OSError as error:
        subject = f"{error.filename}: " if error.filename else ""
        raise TournamentError(f"{subject}{error.strerror or error}") from None


def _play_missing_legs(
    contest: Contest, executor: Executor, store: Store, progress: Progress
) -> None:
    began, played = time.monotonic(), 0
    timing = {"jobs": executor.width(), "folder": str(contest.settings.out)}
    store.set_fact("timing", timing | {"seconds": 0.0})
    store.adopt(contest.describe(), (key for key, _ in contest.keyed_slots()))
    stored = [sum(leg["games"]) for _, leg in store.legs()]
    if stored:
        log.info(
            "%s of %s legs are already played", f"{len(stored):,}", f"{contest.schedule.legs:,}"
        )
    games_to_play = contest.schedule.games - sum(stored)

    def show_progress() -> None:
        progress(played + executor.games_in_play(), games_to_play)

    missing = (
        ((key, position, slot, leg := contest.leg(slot)), leg)
        for position, (key, slot) in enumerate(contest.keyed_slots())
        if not store.has_leg(key)
    )
    # A bot's output is stored only until there is enough for its log.
    room = {bot.name: contest.settings.limits.output_limit for bot in contest.field.entrants}
    for (key, position, slot, leg), result in play_all(executor, missing, show_progress):
        summary = summarise(slot.match.bots, result)
        for bot, part in zip(slot.match.bots, summary["players"], strict=True):
            part["output"] = part["output"] if room[bot] >= 0 else ""
            room[bot] -= len(part["output"])
        store.add_leg(key, position, summary, pack_games(leg, result))
        played += slot.games
    progress(played, games_to_play)
    legs = {"legs_reused": len(stored), "legs_played": contest.schedule.legs - len(stored)}
    store.set_fact("timing", timing | legs | {"seconds": round(time.monotonic() - began, 3)})
