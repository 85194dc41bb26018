"""`bscore feedback`: a page for each entrant of a run."""

import logging
import os
from pathlib import Path

from bscore.tournament.entrants.discovery import house_bots
from bscore.tournament.games import SUPPORT
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import GAMES
from bscore.tournament.model.results import Results
from bscore.tournament.report import summary
from bscore.tournament.report.feedback import FeedbackPages, Private
from bscore.tournament.report.files import make_outside_folder, page_kind, write_text
from bscore.tournament.report.logs import gather_logs, log_paths, logged_rejection
from bscore.tournament.report.public import KEY_FILE, pseudonyms_for
from bscore.tournament.report.samples import Defeats
from bscore.tournament.report.summary import everyone, names
from bscore.tournament.store.folder import RunFolder
from bscore.tournament.store.names import file_stems, tag

log = logging.getLogger("bscore")


def write_feedback(
    folder: RunFolder, results: Results, into: Path, *, with_names: bool = False
) -> list[Path]:
    """Write a page for each entrant, rejected or not. Returns where they went."""
    make_outside_folder(into)
    pseudonyms = None if with_names else pseudonyms_of(results, folder.path)

    rows = set(summary.names(results["standings"]))
    reasons = {entry["bot"]: entry["reason"] for entry in results["rejected"]}
    reasons |= summary.kept_last(results)
    baselines = summary.names(results["baselines"])
    log_files = log_paths(folder.path, {*rows, *reasons, *baselines})
    logs = gather_logs(folder, int(results["settings"]["output_limit"]), pseudonyms)
    narrator = SUPPORT[results["game"]]
    pages = FeedbackPages(results, narrator, folder.store.history(), pseudonyms)
    defeats = Defeats(folder, results, narrator)

    written = []
    for bot, stem in file_stems(sorted({*rows, *reasons} - {*baselines})).items():
        forfeited = filter(None, (logged.game for logged in logs[bot].faults))
        private = Private(
            rejection=reasons.get(bot),
            details=logged_rejection(log_files[bot]) if bot in reasons else "",
            log=logs[bot],
            games=defeats.of(bot, forfeited) if bot in rows else (),
        )
        written.append(write_text(_place(into, stem, bot), [pages.html(bot, private)]))
    return written


def _place(into: Path, stem: str, bot: str) -> Path:
    """A bot may be named `index`, so its page gives way to any file that is not such a page."""
    usual = into / f"{stem}.html"
    for path in (usual, into / f"{stem}{tag(bot)}.html"):
        if not os.path.lexists(path) or page_kind(path) == "feedback":
            if path != usual:
                log.warning("%s is not a feedback page, so that of %s is %s", usual, bot, path.name)
            return path
    raise UsageError(f"{path} is not a feedback page: move it, or give another --into")


def pseudonyms_of(results: Results, run: Path) -> dict[str, str]:
    """A house bot that is a baseline is nobody's entry, so it keeps its name."""
    house = {bot.name for bot in house_bots(GAMES[results["game"]])}
    kept = house.intersection(names(results["baselines"]))
    bots = {*names(everyone(results)), *(entry["bot"] for entry in results["rejected"])}
    return pseudonyms_for(bots, run / KEY_FILE, kept)
