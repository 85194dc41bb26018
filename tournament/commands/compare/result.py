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


class Comparison(Findings):
    format: int
    game: str
    rules: RuleValues
    seed: str
    bots: list[str]
    faults: list[dict[str, int]]
    first_faults: list[str | None]
