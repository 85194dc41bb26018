"""report.html: one file that needs nothing else."""

import base64
import hashlib
import math
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.resources import files

import jinja2
import numpy as np

from bscore.tournament.model.games import GAMES
from bscore.tournament.model.recording import RecordedGame
from bscore.tournament.model.results import Results
from bscore.tournament.output import summary, text
from bscore.tournament.output.viewer import viewer_data
from bscore.tournament.settings.settings import LIMITS
from bscore.tournament.settings.units import show_duration

_PACKAGE = "bscore.tournament.output"
_SCRIPTS = ("lists.js", "heat_map.js", "viewer.js")
_STYLES = ("page.css", "charts.css", "viewer.css")
MAX_NUMBERED_HEAT_MAP = 16  # A bigger field is drawn on a canvas.
_NO_GAMES = 255


@dataclass(frozen=True)
class Trait:
    """A column of the profiles' chart: one count as a share of another."""

    title: str
    meaning: str
    count: str
    out_of: str


_TRAITS = (
    Trait("Bluffs", "claims that were false", "false_claims", "claims"),
    Trait("Caught", "false claims that were turned up", "caught", "false_claims"),
    Trait("Calls", "chances to call that it took first", "calls", "chances_to_call"),
    Trait("Right", "calls that found a lie", "right_calls", "calls"),
    Trait("Pounces", "calls made out of turn", "calls_out_of_turn", "calls"),
)


def report_html(results: Results, games: Iterable[RecordedGame], *, with_seed: bool) -> str:
    """The page. It holds the seed only if asked to."""
    standings = results["standings"]
    bots = [row["bot"] for row in standings]
    percents = summary.head_to_head(results, bots) * 100
    data = viewer_data(games, bots)
    if len(bots) > MAX_NUMBERED_HEAT_MAP:
        cells = np.nan_to_num(percents, nan=_NO_GAMES).round().astype(np.uint8)
        data["shares"] = base64.b64encode(cells.tobytes()).decode()
    script = _joined(_SCRIPTS)
    return (
        _environment()
        .get_template("report.html")
        .render(
            results=results,
            standings=standings,
            title=GAMES[results["game"]].title,
            seats=results["settings"]["table_size"],
            seed=results["seed"] if with_seed else None,
            summary=summary,
            headline=_headline(results),
            axis_end=_axis_end(results),
            percents=None if "shares" in data else percents.tolist(),
            traits=[t for t in _TRAITS if any(row["profile"].get(t.count) for row in standings)],
            data=data,
            style=_joined(_STYLES),
            script=script,
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )


def _headline(results: Results) -> str:
    """Name a winner only if the data do."""
    standings = results["standings"]
    if not any(row["games"] for row in standings):
        return "No games yet"
    first, second = standings[:2]
    if not first["ahead_of_next"]:
        return f"{first['bot']} and {second['bot']} are too close to call"
    return f"{first['bot']} {'wins' if results['finished'] else 'leads'}"


def _axis_end(results: Results) -> int:
    """The percentage at which the standings' bars end, which splits into four round steps."""
    highest = max((row["win_rate_high"] for row in results["standings"] if row["games"]), default=1)
    return next(end for end in (20, 40, 60, 80, 100) if end >= highest * 100)


def _setting(value: object, name: str) -> str:
    if name in LIMITS:
        return LIMITS[name].kind.show(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:,}" if isinstance(value, int) else str(value)


def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(_PACKAGE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: text.plain(value) if type(value) is str else value,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters |= {
        "counted": text.counted,
        "fault_counts": text.fault_counts,
        "duration": lambda seconds: show_duration(float(f"{seconds:.2g}")).replace("u", "µ"),
        "setting": _setting,
        "number": "{:,}".format,
        "percent": lambda share, digits=1: f"{share:.{digits}%}",
    }
    environment.tests["nan"] = math.isnan
    return environment


def _joined(names: Iterable[str]) -> str:
    folder = files(_PACKAGE) / "templates"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)
