"""What the store holds, in format 1.

The field names here are the format, so they never change. A new field needs a default, which
older runs then take. Any other change needs a new `FORMAT` and a migration.
"""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from bscore.tournament.model.games import GAMES, Rules
from bscore.tournament.model.leg import Fault, LegResult, Performance
from bscore.tournament.model.results import Entry, Flag, PassedOver, Rejected

FORMAT = 1


class StoredContest(Struct):
    #: Of bscore.
    version: str
    game: str
    seed: str
    rules: dict[str, bool | int]
    settings: dict[str, bool | int | float | str]
    #: Each entrant's digest, which names its folder under `entrants/`.
    bots: dict[str, str]
    rejected: list[Rejected]
    #: The number that the schedule plans.
    legs: int
    title: str | None = None
    baselines: list[str] = []
    passed_over: list[PassedOver] = []
    entries: list[Entry] = []
    flags: list[Flag] = []
    #: Whether `bscore compare` played it, so that no tournament can go on from it.
    comparison: bool = False

    def game_rules(self) -> Rules:
        """A rule that is newer than the run takes its default."""
        return GAMES[self.game].rules(**self.rules)


class StoredFault(Struct):
    kind: str
    message: str
    game: tuple[int, int] | None
    question: str | None
    legal_moves: str | None

    @classmethod
    def of(cls, fault: Fault) -> Self:
        return cls(fault.kind, fault.message, fault.game, fault.question, fault.legal_moves)

    def restored(self) -> Fault:
        return Fault(self.kind, self.message, self.game, self.question, self.legal_moves)


class StoredPlayer(Struct):
    decisions: int
    forfeits: int
    faults: dict[str, int]
    places: list[int]
    profile: dict[str, int]
    first_faults: list[StoredFault]
    output: str
    cpu: float

    @classmethod
    def of(cls, played: Performance) -> Self:
        return cls(
            decisions=played.decisions,
            forfeits=played.forfeits,
            faults=played.faults,
            places=played.places,
            profile=played.profile,
            first_faults=list(map(StoredFault.of, played.first_faults)),
            output=played.output,
            cpu=played.cpu,
        )


class StoredLeg(Struct):
    bots: list[str]
    #: For each table: its games, and each bot's wins.
    games: list[int]
    wins: list[list[int]]
    capped: int
    sandbox: dict[str, bool]
    players: list[StoredPlayer]

    @classmethod
    def of(cls, bots: Sequence[str], result: LegResult) -> Self:
        players = range(len(bots))
        return cls(
            bots=list(bots),
            games=list(map(len, result.winners)),
            wins=[[winners.count(player) for player in players] for winners in result.winners],
            capped=result.capped,
            sandbox=result.protections,
            players=list(map(StoredPlayer.of, result.performances)),
        )
