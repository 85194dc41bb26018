"""A final: the leaders of another run, exactly as they played there."""

import logging
from pathlib import Path

from bscore.tournament.entrants.kept import kept_bot
from bscore.tournament.model.bots import Submission
from bscore.tournament.model.errors import TournamentError, UsageError
from bscore.tournament.settings.reading import Values, read_values
from bscore.tournament.settings.settings import LIMITS, VARIATIONS, Settings
from bscore.tournament.storage.folder import RunFolder
from bscore.tournament.storage.records import StoredContest

log = logging.getLogger("bscore")

_CONDITIONS = ("table_size", "games_per_table", *VARIATIONS, *LIMITS)


def inherited_values(first_round: Path, given: Values) -> Values:
    """A final has the game, the rules and the limits of its first round, unless others are set."""
    with RunFolder.read(first_round) as folder:
        first = folder.tournament()
    if "game" in given and given["game"].name != first.game:
        raise UsageError(f"the bots of {folder.path} play --game {first.game}")
    return conditions_of(first)


def conditions_of(contest: StoredContest) -> Values:
    """The game, the rules and the limits that it was played under."""
    conditions = {name: contest.settings.get(name) for name in _CONDITIONS}
    return read_values(conditions | {"game": contest.game})


def stage(first_round: Path | None) -> int:
    if first_round is None:
        return 0
    with RunFolder.read(first_round) as folder:
        return folder.tournament().stage + 1


def finalists(settings: Settings) -> list[Submission]:
    if settings.from_ is None or settings.top is None:
        return []
    if settings.out and settings.out.resolve() == settings.from_.resolve():
        raise UsageError("a final needs a folder of its own: give --out another than --from")
    with RunFolder.read(settings.from_) as folder:
        digests, results = folder.tournament().bots, folder.results()
    if not results["finished"]:
        raise TournamentError(f"{folder.path} is unfinished: resume it before taking its leaders")
    rows, top = results["standings"], settings.top
    if top > len(rows):
        log.warning("--top %s takes all %s entrants of %s", top, len(rows), folder.path)
    elif top < len(rows) and not rows[top - 1]["ahead_of_next"]:
        log.warning(
            "the cut falls between %s and %s, which the games of %s could not separate: "
            "play more rounds there, or change --top",
            rows[top - 1]["bot"],
            rows[top]["bot"],
            folder.path,
        )
    return [kept_bot(row["bot"], folder.shelf / digests[row["bot"]]) for row in rows[:top]]
