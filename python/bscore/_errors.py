"""The library's exceptions."""


class BscoreError(ValueError):
    """A value that bscore cannot accept."""


class ParseError(BscoreError):
    """Text that does not name a card, a rank or a bid."""


class IllegalMoveError(BscoreError):
    """A move that the rules forbid. The game is left as it was."""


class WrongTypeError(BscoreError, TypeError):
    """A value of a type that cannot stand for what is wanted, such as a float for a bid."""
