"""What the store holds, in format 1.

The field names here are the format, so they never change. A new field needs a default, which
older runs then take. Any other change needs a new `FORMAT` and a migration.
"""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from bscore.tournament.model.build import native_build
from bscore.tournament.model.games import GAMES, Rules
from bscore.tournament.model.leg import Fault, LegResult, Performance
from bscore.tournament.model.results import Entry, Flag, PassedOver, Rejected

FORMAT = 1


class StoredPlan(Struct):
    """What a schedule is made from, besides the bots and the size of a table."""

    rounds: int | None
    games_per_table: int
    budget: int | None = None
    gauntlet: bool = False


class StoredSources(Struct):
    """The settings that say who enters. A path is relative to the run's folder, where it can be."""

    bots: list[str] = []
    baseline: list[str] | None = None
    shared: list[str] | None = None
    house: bool = False
    keep_last: bool = False
    #: The names of the bots that came through `--from`.
    finalists: list[str] = []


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
    #: How many finals lie between it and the first round.
    stage: int = 0
    plan: StoredPlan | None = None
    sources: StoredSources | None = None

    def schedule_plan(self) -> StoredPlan:
        rounds, per_table = self.settings["rounds"], self.settings["games_per_table"]
        return self.plan or StoredPlan(int(rounds), int(per_table))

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


class StoredLosses(Struct, array_like=True):
    """Stored as a list, so the order of these fields is the format."""

    own: tuple[int, int]
    rival: tuple[int, int]
    showdowns: int
    wrong_calls: int
    caught_bluffs: int


class StoredPlayer(Struct):
    decisions: int
    forfeits: int
    faults: dict[str, int]
    places: list[int]
    profile: dict[str, int]
    first_faults: list[StoredFault]
    output: str
    cpu: float
    losses: list[StoredLosses] = []
    #: The version of each module that it imported, which the organiser fills in before storing it.
    #: None in a leg from before these were kept.
    imports: dict[str, str] | None = None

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
            imports=dict.fromkeys(played.imports, ""),
            losses=[
                StoredLosses(row.own, row.rival, row.showdowns, row.wrong_calls, row.caught_bluffs)
                for row in played.losses
            ],
        )


class StoredLeg(Struct):
    bots: list[str]
    #: For each table: its games, and each bot's wins.
    games: list[int]
    wins: list[list[int]]
    capped: int
    sandbox: dict[str, bool]
    players: list[StoredPlayer]
    #: The build that played it. None is the first release, which dealt by the bots' names alone.
    build: str | None = None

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
            build=native_build(),
        )
