"""Settings from a TOML file, under those given directly."""

import tomllib
from collections.abc import Mapping
from pathlib import Path

from bscore.tournament.model.bots import HOUSE_PREFIX
from bscore.tournament.model.errors import UsageError
from bscore.tournament.settings.reading import Values, build_settings, read_values, refuse_loops
from bscore.tournament.settings.saved_text import decode
from bscore.tournament.settings.settings import SETTINGS, Settings

LONGEST_CONFIG = 1024**2


def gather_settings(given: Mapping[str, object]) -> Settings:
    return build_settings(gather_values(given))


def gather_values(given: Mapping[str, object]) -> Values:
    """The values given, and for the rest those of the file that `config` names."""
    values = read_values(given)
    values = (_read_config(values["config"]) if "config" in values else {}) | values
    refuse_loops(values)
    return values


def _read_config(path: Path) -> Values:
    try:
        with path.open("rb") as file:
            data = file.read(LONGEST_CONFIG + 1)
        if len(data) > LONGEST_CONFIG:
            raise UsageError(f"{path} is over 1 MiB, too long for a config file")
        table = _parse(decode(data))
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    except UsageError:
        raise
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path} is not valid TOML: {error}") from None

    if section := next((key for key, value in table.items() if isinstance(value, dict)), None):
        raise UsageError(f"{path}: settings go at the top level, not under [{section}]")
    values = read_values(table, source=str(path))
    if "config" in values:
        raise UsageError(f"{path}: a config file cannot name another")

    def beside_config(named: Path) -> Path:
        return named if str(named).startswith(HOUSE_PREFIX) else path.parent / named

    for name, value in values.items():
        if (kind := SETTINGS[name].kind).is_path:
            values[name] = (
                tuple(map(beside_config, value)) if kind.repeatable else beside_config(value)
            )
    return values


def _parse(text: str) -> dict[str, object]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        # Published conditions get pasted from web pages, whose spaces may be no-break ones.
        return tomllib.loads(text.replace("\xa0", " "))
