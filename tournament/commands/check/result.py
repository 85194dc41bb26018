"""What `bscore check --json` prints. These names are public."""

from typing import TypedDict

from bscore.tournament.model.results import PassedOver

CHECK_FORMAT = 1


class CheckFault(TypedDict):
    kind: str
    message: str
    traceback: str
    asked: str | None
    legal_moves: str | None
    trial: str
    table_size: int
    output: str


class CheckedBot(TypedDict):
    bot: str
    passed: bool
    rejected: str | None
    faults: list[CheckFault]
    warnings: list[str]
    shared: list[str]
    table_sizes: list[int]
    games: int
    decisions: int
    repeats: bool | None


class CheckTiming(TypedDict):
    seconds_per_decision: dict[str, float | None]
    load_seconds: dict[str, float]
    peak_memory: dict[str, int]


class Check(TypedDict):
    format: int
    game: str
    rounds: int
    strict: bool
    passed: bool
    bots: list[CheckedBot]
    passed_over: list[PassedOver]
    warnings: list[str]
    timing: CheckTiming
