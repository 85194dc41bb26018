"""All that the harness knows about each game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from bscore import cheat, poker

Rules = poker.Rules | cheat.Rules


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    rules: Callable[..., Rules]
    #: The settings that `rules` takes besides the number of seats.
    options: tuple[str, ...]
    #: The default table size, then those to fall back on in a small field.
    table_sizes: tuple[int, ...]
    #: The subfolder of the house bots.
    house: str
    #: For an option that does nothing at small tables: the size it needs, and what it allows.
    needs_seats: dict[str, tuple[int, str]] = field(default_factory=dict)

    def arguments(self, rules: Rules) -> dict[str, Any]:
        """The keywords that build these rules again."""
        return {name: getattr(rules, name) for name in ("seats", *self.options)}


GAMES = {
    game.name: game
    for game in (
        Game(
            name="poker",
            title="BS Poker",
            rules=poker.Rules,
            options=("out_of_turn",),
            table_sizes=(2,),
            house="",
            needs_seats={"out_of_turn": (3, "Calls out of turn")},
        ),
        Game(
            name="cheat",
            title="BS (Cheat)",
            rules=cheat.Rules,
            options=("sequential", "no_look", "max_plays"),
            table_sizes=(4, 3),
            house="cheat",
        ),
    )
}

#: The game of a bot that sets no `GAME`, and of a command without `--game`.
DEFAULT_GAME = GAMES["poker"]


def game_of(rules: Rules) -> Game:
    return next(game for game in GAMES.values() if game.rules is type(rules))
