"""From values as people give them to `Settings`."""

import difflib
import errno
import keyword
import reprlib
from collections.abc import Mapping
from typing import Any

from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import DEFAULT_GAME, GAMES, Game
from bscore.tournament.settings.declaration import flag
from bscore.tournament.settings.limits import Limits
from bscore.tournament.settings.settings import LIMITS, SETTINGS, Settings

#: Settings that have been read, by name. Each has the type that its reader gives.
Values = dict[str, Any]


def read_values(given: Mapping[str, object], source: str | None = None) -> Values:
    """Read each setting that is not None. Errors speak of flags, or of keys in `source`."""
    values = {}
    for key, value in given.items():
        name = key.strip().lower().replace("-", "_")
        name += "_" * keyword.iskeyword(name)
        if name == "no_out_of_turn" and isinstance(value, bool):
            name, value = "out_of_turn", not value
        if name not in SETTINGS:
            raise UsageError(_unknown(key, name, source))
        if value is None:
            continue
        if name in values:
            raise UsageError(f"{source or 'the settings'}: {key} is set twice")
        try:
            values[name] = SETTINGS[name].kind.read(value)
        except ValueError as expected:
            subject = f"{source}: {key}" if source else flag(name)
            raise UsageError(f"{subject} must be {expected}, not {reprlib.repr(value)}") from None
    return values


def build_settings(values: Values) -> Settings:
    rest = dict(values)
    game: Game = rest.get("game", DEFAULT_GAME)
    limits = Limits(**{name: rest.pop(name) for name in LIMITS if name in rest})
    options = {name: rest.pop(name) for name in game.options if name in rest}
    for other in GAMES.values():
        for name, default in other.defaults().items():
            if (value := rest.pop(name, default)) != default:
                typed = flag(f"no_{name}" if value is False else name)
                raise UsageError(
                    f"{typed} is a rule of {other.title}: it needs --game {other.name}"
                )
    settings = Settings(limits=limits, options=options, **rest)
    settings.rules()
    return settings


def refuse_loops(values: Values) -> None:
    for name, value in values.items():
        if (kind := SETTINGS[name].kind).is_path:
            for path in value if kind.repeatable else [value]:
                try:
                    path.stat()
                except OSError as error:
                    if error.errno == errno.ELOOP:
                        raise UsageError(f"{flag(name)} {path}: its links go in a loop") from None


def _unknown(key: str, name: str, source: str | None) -> str:
    nearest = difflib.get_close_matches(name, [*SETTINGS, "no_out_of_turn"], n=1, cutoff=0.5)
    nearest = [known.rstrip("_") for known in nearest]
    typed = [known if "_" in key or not source else known.replace("_", "-") for known in nearest]
    hint = f"; did you mean {typed[0]!r}?" if typed else ""
    return f"{source + ': ' if source else ''}unknown setting {reprlib.repr(key)}{hint}"
