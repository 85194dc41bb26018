"""Plays a leg again, to watch one of its games."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from bscore.tournament.execution.venue import Venue
from bscore.tournament.host.overhearing import MARK
from bscore.tournament.model import native
from bscore.tournament.model.games import Rules
from bscore.tournament.model.leg import NOBODY, Fault, Leg, Performance, Printed

#: The order in which the hooks come between one move and the next.
_HOOK_ORDER = ("challenge", "observe", "act")


@dataclass(frozen=True)
class Rerun:
    """One game, played again. Players are known by their places in the leg's `players`."""

    record: bytes
    winner: int | None
    #: Each player's wins in all the games of that table.
    wins: list[int]
    #: The calls in which a bot printed something, in the order of the game.
    prints: list[Printed]
    faults: list[tuple[int, Fault]]


def rerun(venue: Venue, leg: Leg, table: int, game: int) -> Rerun:
    """Every table plays as it did, since a bot's globals carry from one to another."""
    watched = (table, game)
    result = venue.play(replace(leg, record=0, until_fault=False, spill=None, watched=watched))
    [record] = [record for *where, record in result.recordings if tuple(where) == watched]
    winners = result.winners[table]
    prints = [each for part in result.performances for each in _prints(leg.rules, record, part)]
    prints.sort(key=lambda each: (each.after, _HOOK_ORDER.index(each.hook.removesuffix("_batch"))))
    return Rerun(
        record=record,
        winner=None if winners[game] == NOBODY else winners[game],
        wins=list(map(winners.count, range(len(leg.players)))),
        prints=prints,
        faults=[
            (player, fault)
            for player, part in enumerate(result.performances)
            for fault in part.first_faults
            if fault.game == watched
        ],
    )


def _prints(rules: Rules, record: bytes, part: Performance) -> Iterator[Printed]:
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
