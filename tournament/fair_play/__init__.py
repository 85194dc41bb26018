"""Looks for copied entries and for bots that favour a rival. It flags them, and punishes nobody."""

import logging
from collections.abc import Mapping

from bscore.tournament.engine.executor import Executor
from bscore.tournament.fair_play.copies import Copies
from bscore.tournament.fair_play.favours import find_favours
from bscore.tournament.fair_play.meetings import Meetings
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.results import Flag
from bscore.tournament.store.folder import RunFolder

__all__ = ["review"]

log = logging.getLogger("bscore")


def review(
    folder: RunFolder, entrants: Mapping[str, Entrant], executor: Executor
) -> tuple[list[Flag], bool]:
    """The flags of a finished contest, and whether that is all. It stores no game that it plays."""
    meetings = Meetings(folder, entrants, executor)
    flags: list[Flag] = []
    try:
        copies = Copies(meetings)
        flags += copies.same_files()
        flags += copies.same_code()
        flags += copies.same_moves()
        flags += find_favours(meetings, copies.trusted)
    except (TournamentError, OSError) as error:  # The standings are sound all the same.
        log.warning("the review of fair play was cut short, so run this again: %s", error)
        return flags, False
    return flags, True
