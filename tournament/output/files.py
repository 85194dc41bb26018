"""The files that a run leaves for people to read."""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.recording import RecordedGame
from bscore.tournament.model.results import Results
from bscore.tournament.output.page import report_html
from bscore.tournament.output.spreadsheet import standings_csv


def json_text(document: object) -> Iterator[str]:
    """In pieces: holding them all, as `dumps` does, takes ten times the size of the text."""
    yield from json.JSONEncoder(indent=1).iterencode(document)
    yield "\n"


def write_results(folder: Path, results: Results) -> None:
    write_atomically(folder / "results.json", json_text(results))


def write_report(
    folder: Path, results: Results, games: Iterable[RecordedGame], *, with_seed: bool = False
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
