"""Plays a game of a stored run again, from its bots and its seed."""

import operator
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from bscore.tournament.commands.tournament.contest import scheduled, tournament_seed
from bscore.tournament.commands.tournament.resuming import conditions_of
from bscore.tournament.engine.session import open_session
from bscore.tournament.entrants.snapshot import kept_bot
from bscore.tournament.model import native
from bscore.tournament.model.errors import TournamentError, UsageError
from bscore.tournament.model.games import Rules
from bscore.tournament.model.leg import NOBODY, Fault, LegResult, LegSpec, PlayerResult
from bscore.tournament.model.results import RecordedGame
from bscore.tournament.report.narration import Printed
from bscore.tournament.settings import build_settings, gather_values
from bscore.tournament.store.folder import RunFolder
from bscore.tournament.store.records import Recording, StoredLeg, leg_id, unpack_games
from bscore.tournament.worker.output_filter import MARK

#: The order in which the hooks come between one move and the next.
_HOOK_ORDER = ("challenge", "observe", "act")
_GAME_ID = re.compile(r"([0-9a-f]{12})-([0-9]{1,9})-([0-9]{1,9})")


@dataclass(frozen=True)
class Replayed:
    game: RecordedGame
    prints: list[Printed]
    #: Each with its bot's name.
    faults: list[tuple[str, Fault]]
    #: Whether it went as in the run. None if it was not recorded, and its table's wins allow it.
    same: bool | None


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
    if (position := folder.store.position(key)) is None:
        raise TournamentError(f"game {wanted} no longer counts: the run has changed since")
    rules = contest.game_rules()
    schedule = scheduled(contest.schedule_plan(), contest.bots, contest.baselines, rules.seats)
    tables = next(islice(schedule, position, None))
    bots = [
        kept_bot(name, folder.snapshot_dir / contest.bots[name]) for name in sorted({*stored.bots})
    ]
    with open_session(bots, settings) as session:
        entrants = {bot.name: bot for bot in session.require_all()}
        players = [entrants[name] for name in stored.bots]
        seed = tournament_seed(
            int(contest.seed), contest.stage, players, tables, by_names_alone=stored.build is None
        )
        # Every table plays as it did, since a bot's globals carry from one to another.
        leg = LegSpec(rules, players, tables, seed, watched=(table, number))
        result = session.executor.play_one(leg)
    watched, prints = watched_game(leg, result)
    seats = [stored.bots[player] for player in watched.seating[: rules.seats]]
    game = folder.transcribed(contest, wanted, seats, watched.record)
    recorded = next(folder.games_of(key, stored.bots, wanted), None)
    could_be = all(map(operator.le, result.table_wins[table], stored.wins[table]))
    same = game == recorded if recorded else None if could_be else False
    faults = [
        (bot, fault)
        for bot, part in zip(stored.bots, result.players, strict=True)
        for fault in part.first_faults
        if fault.game == leg.watched
    ]
    return Replayed(game, prints, faults, same)


def watched_game(leg: LegSpec, result: LegResult) -> tuple[Recording, list[Printed]]:
    """Its record, and the calls in which a bot printed something, in the order of the game."""
    [game] = [game for game in unpack_games(result.recordings) if game[:2] == leg.watched]
    prints = [each for part in result.players for each in _prints(leg.rules, game.record, part)]
    prints.sort(key=lambda each: (each.after, _HOOK_ORDER.index(each.hook.removesuffix("_batch"))))
    return game, prints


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


def _prints(rules: Rules, record: bytes, part: PlayerResult) -> Iterator[Printed]:
    # What comes before the first mark was printed as it loaded. A process that died has fewer
    # marks than calls, and so has one whose output was cut.
    texts = part.output.split(MARK)[1:]
    for call, text in zip(part.watched_calls, texts, strict=False):
        if text:
            yield Printed(call.seat, call.hook, _moves_in(rules, record[: call.recorded]), text)


def _moves_in(rules: Rules, beginning: bytes) -> int:
    so_far = native.transcript(rules, beginning + bytes([NOBODY]))
    assert so_far, "the referee asks only between one event and the next"
    moves = sum(len(deal["moves"]) for deal in so_far.get("deals", ()))
    return moves + sum("seat" in play for play in so_far.get("plays", ()))
