"""Plays a game of a stored run again, from its bots and its seed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from bscore.tournament.commands.tournament.contest import scheduled
from bscore.tournament.commands.tournament.final import conditions_of
from bscore.tournament.entrants.kept import kept_bot
from bscore.tournament.execution.rerun import rerun
from bscore.tournament.execution.session import open_session
from bscore.tournament.execution.slots import Terms
from bscore.tournament.model.errors import TournamentError, UsageError
from bscore.tournament.model.leg import Fault, Printed
from bscore.tournament.model.recording import RecordedGame
from bscore.tournament.schedule.match import Slot
from bscore.tournament.settings.config import gather_values
from bscore.tournament.settings.reading import build_settings
from bscore.tournament.storage.folder import RunFolder
from bscore.tournament.storage.recordings import leg_id
from bscore.tournament.storage.records import StoredContest, StoredLeg

_GAME_ID = re.compile(r"([0-9a-f]{12})-([0-9]{1,9})-([0-9]{1,9})")


@dataclass(frozen=True)
class Replayed:
    game: RecordedGame
    prints: list[Printed]
    #: Each with its bot's name.
    faults: list[tuple[str, Fault]]
    #: Whether it went as in the run. Without a recording, only its table's wins can be compared.
    same: bool
    was_recorded: bool


def playable_games(folder: RunFolder, bot: str | None) -> Iterator[str]:
    """For each leg, the range of its games' ids."""
    for key, leg in folder.store.legs():
        if bot is None or bot in leg.bots:
            last = f"{len(leg.games) - 1}-{leg.games[-1] - 1}"
            yield f"{leg_id(key)}-0-0 to {leg_id(key)}-{last}  {' v '.join(leg.bots)}"


def play_again(folder: RunFolder, wanted: str, require_sandbox: bool | None = None) -> Replayed:
    contest = folder.tournament()
    key, stored, table, number = _find(folder, wanted)
    here = {"out": folder.path, "jobs": 1, "require_sandbox": require_sandbox}
    settings = build_settings(conditions_of(contest) | gather_values(here))
    slot = _slot_of(contest, folder.store.position(key), wanted)
    bots = [kept_bot(name, folder.shelf / contest.bots[name]) for name in sorted({*stored.bots})]
    with open_session(bots, settings) as session:
        entrants = {bot.name: bot for bot in session.require_all()}
        terms = Terms(contest.game, contest.rules, contest.seed, contest.stage, 0, entrants)
        leg = terms.leg(slot, by_names_alone=stored.build is None)
        again = rerun(session.venue, leg, table, number)
    seats = [stored.bots[player] for player in leg.tables[table].seating]
    game = folder.transcribed(contest, wanted, seats, again.record)
    recorded = next(folder.games_of(key, stored.bots, wanted), None)
    same = game == recorded if recorded else again.wins == stored.wins[table]
    faults = [(stored.bots[player], fault) for player, fault in again.faults]
    return Replayed(game, again.prints, faults, same, recorded is not None)


def _find(folder: RunFolder, wanted: str) -> tuple[str, StoredLeg, int, int]:
    if not (parts := _GAME_ID.fullmatch(wanted)):
        raise UsageError(f"{wanted} is not a game's id: leave out GAME to list them")
    if (found := folder.store.find_leg(parts[1])) is None:
        raise TournamentError(f"{folder.path} has no game {wanted}: leave out GAME to list them")
    (key, leg), table, number = found, int(parts[2]), int(parts[3])
    if table >= len(leg.games):
        raise TournamentError(
            f"there is no game {wanted}: its leg has tables 0 to {len(leg.games) - 1}"
        )
    if number >= leg.games[table]:
        raise TournamentError(
            f"there is no game {wanted}: its table has games 0 to {leg.games[table] - 1}"
        )
    return key, leg, table, number


def _slot_of(contest: StoredContest, position: int | None, wanted: str) -> Slot:
    if position is None:
        raise TournamentError(f"game {wanted} no longer counts: the run has changed since")
    seats = contest.rules["seats"]
    schedule = scheduled(contest.schedule_plan(), contest.bots, contest.baselines, seats)
    return next(islice(schedule, position, None))
