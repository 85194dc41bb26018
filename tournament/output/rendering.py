"""What the pages share: their templates, and being one file that makes no request."""

import base64
import hashlib
import math
from functools import cache
from importlib.resources import files

import jinja2

from bscore.tournament.model.games import GAMES
from bscore.tournament.model.results import Results
from bscore.tournament.output import summary, text
from bscore.tournament.settings.settings import LIMITS
from bscore.tournament.settings.units import show_duration

_PACKAGE = "bscore.tournament.output"
_SCRIPTS = ("lists.js", "heat_map.js", "losses.js", "table.js", "viewer.js")
_STYLES = ("page.css", "charts.css", "history.css", "viewer.css", "table.css")


def render_page(name: str, results: Results, **context: object) -> str:
    """A template that extends base.html."""
    script = _joined(_SCRIPTS)
    return template(name).render(
        results=results,
        game=GAMES[results["game"]].title,
        seats=results["settings"]["table_size"],
        date=results["timing"].get("date"),
        style=_joined(_STYLES),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        **context,
    )


def template(name: str) -> jinja2.Template:
    return _environment().get_template(name)


@cache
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
    environment.globals["summary"] = summary
    environment.filters |= {
        "counted": text.counted,
        "listed": text.listed,
        "fault_counts": text.fault_counts,
        # Escaped here, because `finalize` would spell out the line breaks of a bare string.
        "lines": lambda lines: environment.filters["escape"](text.plain_lines(lines)),
        "duration": lambda seconds: show_duration(float(f"{seconds:.2g}")).replace("u", "µ"),
        "setting": _setting,
        "number": "{:,}".format,
        "percent": lambda share, digits=1: f"{share:.{digits}%}",
        "rating": lambda rating: str(round(rating)).replace("-", "−"),
    }
    environment.tests["nan"] = math.isnan
    return environment


def _setting(value: object, name: str) -> str:
    if name in LIMITS:
        return LIMITS[name].kind.show(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:,}" if isinstance(value, int) else str(value)


@cache
def _joined(names: tuple[str, ...]) -> str:
    folder = files(_PACKAGE) / "templates"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)
