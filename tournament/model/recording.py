"""A recorded game. These names are public: docs/formats.md describes each one."""

from typing import NotRequired, TypedDict

from bscore.tournament.model.games import GAMES, Rules, RuleValues


class Forfeit(TypedDict):
    seat: int
    kind: str


class Step(TypedDict):
    """Any part of a game in which players can leave."""

    forfeits: NotRequired[list[Forfeit]]


class Deal(Step):
    hands: list[str]
    moves: list[tuple[int, str]]
    loser: int | None


class Play(Step, total=False):
    """The entry for players who left between plays has none of these keys."""

    seat: int
    rank: str
    cards: str
    caller: int | None


class Transcript(TypedDict):
    """What the referee wrote down. BS Poker has `deals`, and Cheat has `hands` and `plays`."""

    opener: int
    winner: int | None
    deals: NotRequired[list[Deal]]
    hands: NotRequired[list[str]]
    plays: NotRequired[list[Play]]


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
