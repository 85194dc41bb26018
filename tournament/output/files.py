"""The files that a run leaves for people to read."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from bscore.tournament.errors import TournamentError
from bscore.tournament.output.page import report_html
from bscore.tournament.output.spreadsheet import standings_csv
from bscore.tournament.output.summary import Results


def write_report(
    folder: Path, results: Results, games: Iterable[dict[str, Any]], *, with_seed: bool = False
) -> None:
    """Write standings.csv and report.html, whose viewer shows the first of `games`."""
    write_atomically(folder / "standings.csv", [standings_csv(results)])
    write_atomically(folder / "report.html", [report_html(results, games, with_seed=with_seed)])


def write_atomically(path: Path, pieces: Iterable[str]) -> None:
    """A reader sees the old file or the new one, never a part."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("w", encoding="utf-8", newline="") as file:
            file.writelines(pieces)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise TournamentError(f"cannot write {path}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            draft.unlink()
