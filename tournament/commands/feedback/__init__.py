"""`bscore feedback`: a page for each entrant of a run."""

from pathlib import Path

from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.results import Results
from bscore.tournament.output import summary
from bscore.tournament.output.feedback import FeedbackPages, Private
from bscore.tournament.output.files import write_atomically
from bscore.tournament.output.logs import gather_logs, log_paths, logged_rejection
from bscore.tournament.output.names import file_stems
from bscore.tournament.output.samples import Defeats
from bscore.tournament.storage.folder import RunFolder


def write_feedback(folder: RunFolder, results: Results, into: Path) -> list[Path]:
    """Write a page for each entrant, rejected or not. Returns where they went."""
    if into.exists() and (not into.is_dir() or into.samefile(folder.path)):
        raise UsageError(f"--into {into}: give the pages a folder of their own")
    into.mkdir(parents=True, exist_ok=True)

    rows = {row["bot"]: row for row in results["standings"]}
    reasons = {entry["bot"]: entry["reason"] for entry in results["rejected"]}
    reasons |= summary.kept_last(results)
    baselines = summary.names(results["baselines"])
    log_files = log_paths(folder.path, {*rows, *reasons, *baselines})
    logs = gather_logs(folder, int(results["settings"]["output_limit"]))
    pages, defeats = FeedbackPages(results, folder.store.history()), Defeats(folder, results)

    written = []
    for bot, stem in file_stems(sorted({*rows, *reasons} - {*baselines})).items():
        private = Private(
            rejection=reasons.get(bot),
            details=logged_rejection(log_files[bot]) if bot in reasons else "",
            log=logs[bot],
            games=defeats.of(rows[bot]) if bot in rows else (),
        )
        written.append(write_atomically(into / f"{stem}.html", [pages.html(bot, private)]))
    return written
