"""What a comparison is asked, besides the settings of the contest that it stands for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeVar

from bscore.tournament.commands.compare.sprt import Sprt
from bscore.tournament.model.errors import UsageError
from bscore.tournament.settings import units
from bscore.tournament.settings.settings import Settings

MAX_GAMES = 1_000_000

Value = TypeVar("Value")


@dataclass(frozen=True)
class Question:
    """A and B are the settings' two `bots`."""

    sprt: Sprt
    max_games: int
    #: The opponents. Without any, A and B play each other.
    against: tuple[Path, ...]
    #: Where to keep the games. A config file's `out` is the contest's own folder, and never this.
    out: Path | None
    #: Whether the seed is a config file's, which may be an open contest's secret.
    secret_seed: bool

    @classmethod
    def of(
        cls,
        settings: Settings,
        given: Mapping[str, object],
        sprt: Sprt,
        max_games: object,
        against: object,
    ) -> Self:
        """`given` has the settings that came as flags or keywords, and not from a config file."""
        out = None if given.get("out") is None else settings.out
        if given.get("record") is not None and out is None:
            raise UsageError("--record needs --out, the folder in which to keep the games")
        return cls(
            sprt,
            _read("--max-games", units.whole(2, 10**9), max_games),
            _read("--against", units.paths, against),
            out,
            secret_seed=settings.seed is not None and given.get("seed") is None,
        )


def _read(flag: str, read: Callable[[object], Value], value: object) -> Value:
    try:
        return read(value)
    except ValueError as expected:
        raise UsageError(f"{flag} must be {expected}, not {value!r}") from None
