"""The games' names, rules and options. What else differs by game is in the package `games`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bscore import cheat, poker

Rules = poker.Rules | cheat.Rules
#: The keywords that build a game's `Rules`.
RuleValues = dict[str, bool | int]


@dataclass(frozen=True)
class Option:
    """A variation of a game's rules. `Rules` holds its default, and decides what is allowed."""

    help: str
    #: If it does nothing at small tables: the size that it needs, and what it then allows.
    needs_seats: tuple[int, str] | None = None


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    rules: Callable[..., Rules]
    #: The keywords that `rules` takes besides the number of seats.
    options: Mapping[str, Option]
    #: The default table size, then those to fall back on in a small field.
    table_sizes: tuple[int, ...]
    #: The subfolder of the house bots.
    house: str

    def arguments(self, rules: Rules) -> RuleValues:
        """The keywords that build these rules again."""
        return {name: getattr(rules, name) for name in ("seats", *self.options)}

    def defaults(self) -> RuleValues:
        """The default of each option."""
        return {name: getattr(self.rules(), name) for name in self.options}


GAMES = {
    game.name: game
    for game in (
        Game(
            name="poker",
            title="BS Poker",
            rules=poker.Rules,
            options={"out_of_turn": Option("allow calls out of turn.", (3, "Calls out of turn"))},
            table_sizes=(2,),
            house="",
        ),
        Game(
            name="cheat",
            title="BS (Cheat)",
            rules=cheat.Rules,
            options={
                "sequential": Option("each play is one rank above or below the last."),
                "no_look": Option("hands are stacks that their owners cannot see."),
                "max_plays": Option("end a game after N plays."),
            },
            table_sizes=(4, 3),
            house="cheat",
        ),
    )
}

#: The game of a bot that sets no `GAME`, and of a command without `--game`.
DEFAULT_GAME = GAMES["poker"]


def game_of(rules: Rules) -> Game:
    return next(game for game in GAMES.values() if game.rules is type(rules))
