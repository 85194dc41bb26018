"""What `bscore check --json` prints. These names are public."""

from typing import TypedDict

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
    table_sizes: list[int]
    games: int
    decisions: int
    repeats: bool | None


class CheckTiming(TypedDict):
    seconds_per_decision: dict[str, float | None]


class Check(TypedDict):
    format: int
    game: str
    passed: bool
    bots: list[CheckedBot]
    timing: CheckTiming
