"""Settings from a TOML file, under those given directly."""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path

from bscore.tournament.model.bots import HOUSE_PREFIX
from bscore.tournament.model.errors import UsageError
from bscore.tournament.settings.reading import Values, build_settings, read_values, refuse_loops
from bscore.tournament.settings.settings import SETTINGS, Settings

LONGEST_CONFIG = 1024**2

SANDBOX_VARIABLE = "BSCORE_REQUIRE_SANDBOX"

#: A config file is handed round, so it has no say in what is safe on this machine.
_NOT_FROM_CONFIG = ("require_sandbox", "insecure_cluster")


def gather_settings(given: Mapping[str, object]) -> Settings:
    return build_settings(gather_values(given))


def gather_values(given: Mapping[str, object]) -> Values:
    """The values given, then those of the environment, then those of the `config` file."""
    values = _read_environment() | read_values(given)
    values = (_read_config(values["config"]) if "config" in values else {}) | values
    refuse_loops(values)
    return values


def _read_environment() -> Values:
    choice = os.environ.get(SANDBOX_VARIABLE, "").strip()
    if choice not in ("", "0", "1"):
        raise UsageError(f"{SANDBOX_VARIABLE} must be 0 or 1, not {choice!r}")
    return {"require_sandbox": choice == "1"} if choice else {}


def _read_config(path: Path) -> Values:
    try:
        with path.open("rb") as file:
            data = file.read(LONGEST_CONFIG + 1)
        if len(data) > LONGEST_CONFIG:
            raise UsageError(f"{path} is over 1 MiB, too long for a config file")
        table = tomllib.loads(data.decode("utf-8-sig"))
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    except UsageError:
        raise
    except (ValueError, RecursionError) as error:
        if isinstance(error, UnicodeDecodeError) or b"\0" in data:
            raise UsageError(f"the encoding of {path} is not UTF-8: save it as UTF-8") from None
        # Published conditions get pasted from web pages, and these spaces look like any others.
        hint = ". Retype its no-break spaces" if "\xa0".encode() in data else ""
        raise UsageError(f"{path} is not valid TOML: {error}{hint}") from None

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
    return {name: value for name, value in values.items() if name not in _NOT_FROM_CONFIG}
