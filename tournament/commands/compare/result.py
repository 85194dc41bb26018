"""What `bscore compare --json` prints. These names are public."""

from typing import TypedDict

from bscore.tournament.model.games import RuleValues

COMPARISON_FORMAT = 1


class Findings(TypedDict):
    verdict: str
    stronger: str | None
    games: int
    score: float
    score_low: float
    score_high: float
    elo: float | None
    elo_low: float | None
    elo_high: float | None
    pairs: list[int]
    design_effect: float
    sprt: dict[str, float]
    llr: list[float]


class Opponent(TypedDict):
    bot: str
    #: The games that A played with it, and that B did too.
    games: int
    #: A's and B's.
    wins: list[int]


class Comparison(Findings):
    format: int
    game: str
    rules: RuleValues
    rounds: int
    games_per_table: int
    #: None if it came from a config file.
    seed: str | None
    bots: list[str]
    shared: list[list[str]]
    wins: list[int]
    draws: int
    against: list[Opponent]
    faults: list[dict[str, int]]
    first_faults: list[str | None]
    warnings: list[str]
    folder: str | None
