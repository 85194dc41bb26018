"""A tournament's results. These names are public: docs/formats.md describes each one."""

from typing import Literal, NotRequired, TypedDict

RESULTS_FORMAT = 1

#: A contest's rules and limits, by the names of their settings.
Published = dict[str, int | float | str]


class Rank(TypedDict):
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


class Losses(TypedDict):
    """How a bot fared in the calls that it made or faced, with hands of about one size."""

    #: The fewest and the most cards: in its own hand, and in the other party's.
    cards: list[int]
    rival_cards: list[int]
    showdowns: int
    wrong_calls: int
    caught_bluffs: int


class Standing(Rank):
    forfeits: int
    faults: dict[str, int]
    first_faults: list[FirstFault]
    profile: Profile
    losses: list[Losses]


class Statistics(TypedDict):
    method: str
    model: str
    confidence: float
    cycles: list[list[str]]
    #: A bot that clearly beats every other head to head, and yet is not first.
    unbeaten: str | None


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


class Flag(TypedDict):
    """Something that the organiser should look at. It changes no result."""

    kind: Literal["same-files", "same-moves", "favours"]
    bots: list[str]
    evidence: str


class PastStanding(Rank):
    version: str
    #: Missing in an edition from before it was kept.
    forfeits: NotRequired[int]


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
    #: None wherever it is withheld.
    seed: str | None
    settings: Published
    finished: bool
    legs: LegCounts
    sandbox: dict[str, bool]
    standings: list[Standing]
    baselines: list[Standing]
    statistics: Statistics
    matches: list[MatchResult]
    rejected: list[Rejected]
    passed_over: list[PassedOver]
    entrants: list[Entry]
    flags: list[Flag]
    timing: Timing
