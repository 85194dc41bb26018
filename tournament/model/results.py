"""A tournament's results and its recorded games. docs/formats.md describes these public names."""

from typing import Literal, NotRequired, TypedDict

from bscore.tournament.model.games import GAMES, Rules, RuleValues

RESULTS_FORMAT = 1

#: A contest's rules and limits, by the names of their settings.
Published = dict[str, int | float | str]


class Ranking(TypedDict):
    """What the statistics say of one bot."""

    bot: str
    #: None for a baseline.
    rank: int | None
    games: int
    wins: int
    win_rate: float
    win_rate_low: float
    win_rate_high: float
    rating: float
    rating_low: float
    rating_high: float
    ahead_of_next: bool


class FirstFault(TypedDict):
    kind: str
    message: str
    game: str | None


class Profile(TypedDict):
    decisions: int
    claims: int
    false_claims: int
    caught: int
    chances_to_call: int
    calls: int
    right_calls: int
    calls_out_of_turn: int
    places: list[int]


class LossesRow(TypedDict):
    """How a bot fared in the calls that it made or faced, with hands of about one size."""

    #: The fewest and the most cards: in its own hand, and in the other party's.
    cards: list[int]
    rival_cards: list[int]
    showdowns: int
    wrong_calls: int
    caught_bluffs: int


class Standing(Ranking):
    forfeits: int
    faults: dict[str, int]
    first_faults: list[FirstFault]
    profile: Profile
    losses: list[LossesRow]


class Statistics(TypedDict):
    method: str
    model: str
    confidence: float
    cycles: list[list[str]]
    #: A bot that clearly beats every other head to head, and yet is not first.
    unbeaten: str | None
    #: The bots whose legs vary by an amount that the games cannot tell.
    unmeasured: list[str]


class MatchRow(TypedDict):
    bots: list[str]
    games: int
    wins: list[int]
    forfeits: list[int]
    draws: int
    decisions: int
    capped: int


class Rejected(TypedDict):
    bot: str
    reason: str


class PassedOver(TypedDict):
    path: str
    #: With the remedy.
    reason: str


class Entry(TypedDict):
    """The version of a bot that played."""

    bot: str
    #: The hash of its files, which names its folder under `entrants/`.
    version: str
    shared: list[str]
    #: Why its latest upload was rejected, if this is an earlier one that --keep-last kept.
    kept_last: str | None


class MemberRow(TypedDict):
    name: str
    #: These two are empty where neither the download nor the roster has them.
    id: str
    email: str


class OwnerRow(TypedDict):
    """Who sent a bot that came through intake."""

    bot: str
    id: str
    members: list[MemberRow]
    late: bool
    #: Why intake refused its latest upload, if it did.
    refused: str | None


class Flag(TypedDict):
    """Something that the organiser should look at. It changes no result."""

    kind: Literal["same-files", "same-code", "same-moves", "favours"]
    bots: list[str]
    evidence: str


class PastStanding(Ranking):
    version: str
    #: Missing in an edition from before it was kept.
    forfeits: NotRequired[int]
    #: Its owner's, if it has one.
    id: NotRequired[str]


class Edition(TypedDict):
    """The standings of one finished run in a league's folder, baselines included."""

    #: In ISO 8601, with the offset from UTC.
    date: str
    standings: list[PastStanding]


class LegCounts(TypedDict):
    played: int
    planned: int


class RunTiming(TypedDict):
    jobs: int
    folder: str | None
    legs_reused: NotRequired[int]
    legs_played: NotRequired[int]
    seconds: float
    #: When the last leg was played, in ISO 8601. Runs of format 1 have none.
    date: NotRequired[str]


class Timing(RunTiming):
    seconds_per_decision: dict[str, float]


class Results(TypedDict):
    """What `results.json` holds."""

    format: int
    version: str
    title: str | None
    game: str
    #: How many finals lie between it and the first round.
    stage: int
    #: None wherever it is withheld.
    seed: str | None
    settings: Published
    finished: bool
    legs: LegCounts
    sandbox: dict[str, bool]
    standings: list[Standing]
    baselines: list[Standing]
    statistics: Statistics
    matches: list[MatchRow]
    rejected: list[Rejected]
    passed_over: list[PassedOver]
    excluded: list[str]
    entrants: list[Entry]
    owners: list[OwnerRow]
    flags: list[Flag]
    timing: Timing


class Forfeit(TypedDict):
    seat: int
    kind: str


class Step(TypedDict):
    """Any part of a game in which players can leave."""

    forfeits: NotRequired[list[Forfeit]]


class RecordedDeal(Step):
    hands: list[str]
    moves: list[tuple[int, str]]
    loser: int | None


class RecordedPlay(Step, total=False):
    """The entry for players who left between plays has none of these keys."""

    seat: int
    rank: str
    cards: str
    caller: int | None


class Transcript(TypedDict):
    """What the referee wrote down. BS Poker has `deals`, and Cheat has `hands` and `plays`."""

    opener: int
    winner: int | None
    deals: NotRequired[list[RecordedDeal]]
    hands: NotRequired[list[str]]
    plays: NotRequired[list[RecordedPlay]]


class RecordedGame(Transcript):
    """One line of `bscore export`."""

    format: int
    id: str
    game: str
    rules: RuleValues
    seats: list[str]


def rules_of(game: RecordedGame) -> Rules:
    return GAMES[game["game"]].rules(**game["rules"])


def forfeits(game: Transcript) -> list[Forfeit]:
    """The forfeits of a game, in the order in which they happened."""
    steps: list[Step] = [*game.get("deals", ()), *game.get("plays", ())]
    return [forfeit for step in steps for forfeit in step.get("forfeits", ())]
