"""A tournament's results. These names are public: docs/formats.md describes each one."""

from typing import NotRequired, TypedDict

RESULTS_FORMAT = 1

#: A contest's rules and limits, by the names of their settings.
Published = dict[str, int | float | str]


class Rank(TypedDict):
    """What the statistics say of one bot."""

    bot: str
    rank: int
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


class Standing(Rank):
    forfeits: int
    faults: dict[str, int]
    first_faults: list[FirstFault]
    profile: Profile


class Statistics(TypedDict):
    method: str
    model: str
    confidence: float
    cycles: list[list[str]]


class MatchResult(TypedDict):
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


class LegCounts(TypedDict):
    played: int
    planned: int


class RunTiming(TypedDict):
    jobs: int
    folder: str | None
    legs_reused: NotRequired[int]
    legs_played: NotRequired[int]
    seconds: float


class Timing(RunTiming):
    seconds_per_decision: dict[str, float]


class Results(TypedDict):
    """What `results.json` holds."""

    format: int
    version: str
    game: str
    seed: str
    settings: Published
    finished: bool
    legs: LegCounts
    sandbox: dict[str, bool]
    standings: list[Standing]
    statistics: Statistics
    matches: list[MatchResult]
    rejected: list[Rejected]
    timing: Timing
