"""report.html, and what every page shares: it is one file that makes no request."""

import base64
import hashlib
import io
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files

import jinja2
import numpy as np
from rich.console import Console

from bscore.tournament.model import text
from bscore.tournament.model.games import GAMES
from bscore.tournament.model.results import Edition, LossesRow, RecordedGame, Results, Standing
from bscore.tournament.model.text import plain
from bscore.tournament.model.units import show_duration
from bscore.tournament.report import summary
from bscore.tournament.report.chart import rating_chart
from bscore.tournament.report.narration import Frame, Narrator, narrate
from bscore.tournament.report.summary import HeadToHead, hand_size, traits_of
from bscore.tournament.report.terminal import show_results
from bscore.tournament.settings import LIMITS

MAX_NAMED_HEAT_MAP = 40  # A bigger field is drawn on a canvas.
_NO_GAMES = 255
_CHARTED = 8
_PACKAGE = "bscore.tournament.report"
_SCRIPTS = ("lists.js", "heat_map.js", "losses.js", "table.js", "viewer.js")
_STYLES = ("page.css", "charts.css", "history.css", "viewer.css", "table.css")
MAX_FRAMES = 10_000  # A game of Cheat can run to thousands, and the page should stay small.


def report_html(
    results: Results,
    games: Iterable[RecordedGame],
    narrator: Narrator,
    history: Sequence[Edition] = (),
    *,
    with_seed: bool = False,
) -> str:
    """The page. It holds the seed only if asked to."""
    rows = summary.everyone(results)
    bots, rivals = summary.head_to_head_axes(results)
    percents = HeadToHead(results).shares(bots, rivals) * 100
    data = viewer_data(games, narrator)
    data["losses"] = losses_data({row["bot"]: row["losses"] for row in rows})
    if bots == rivals and len(bots) > MAX_NAMED_HEAT_MAP:
        cells = np.nan_to_num(percents, nan=_NO_GAMES).round().astype(np.uint8)
        data["shares"] = base64.b64encode(cells.tobytes()).decode()
    leaders = summary.names(results["standings"][:_CHARTED])
    return render_page(
        "report.html",
        results,
        rows=rows,
        seed=results["seed"] if with_seed else None,
        axis_end=_axis_end(rows),
        brackets=_brackets(rows, summary.too_close(results)),
        heat={"rows": bots, "columns": rivals},
        percents=None if "shares" in data else percents.tolist(),
        traits=traits_of([row["profile"] for row in rows]),
        chart=rating_chart(history, summary.names(rows), leaders),
        data=data,
    )


def _axis_end(rows: Sequence[Standing]) -> int:
    """The percentage at which the standings' bars end, which splits into four round steps."""
    highest = max((row["win_rate_high"] for row in rows if row["games"]), default=1)
    return next(end for end in (20, 40, 60, 80, 100) if end >= highest * 100)


def _brackets(rows: Sequence[Standing], close: set[str]) -> list[str]:
    """The classes that draw each row's part of the brackets, which pass over baselines."""
    classes, above = [], False
    for row in rows:
        if row["rank"] is None:
            classes.append("baseline close-past" if above else "baseline")
            continue
        below = row["bot"] in close
        classes.append("close-above " * above + "close-below" * below)
        above = below
    return classes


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


def compile_report() -> None:
    """Do beforehand what takes most of the time of a small contest's page."""
    for name in ("report", "base", "viewer", "standings", "head_to_head", "profiles", "losses"):
        template(f"{name}.html")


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
        "longest_word": lambda words: max(map(len, words.split()), default=1),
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


def viewer_data(games: Iterable[RecordedGame], narrator: Narrator) -> dict[str, object]:
    """The games in the order given, but for those that there is no room for."""
    shown = []
    room = MAX_FRAMES
    for game in games:
        frames = narrate(game, narrator)
        if len(frames) <= room:
            room -= len(frames)
            seats = list(map(plain, game["seats"]))
            steps = list(_changes(frames))
            shown.append({"id": game["id"], "game": game["game"], "seats": seats, "steps": steps})
    return {"games": shown}


def losses_data(losses: Mapping[str, Sequence[LossesRow]]) -> list[tuple[str, list[object]]]:
    """Each name that has any showdowns, with its cells as losses.js reads them."""
    return [(plain(name), list(map(_cell, cells))) for name, cells in losses.items() if cells]


def _cell(cell: LossesRow) -> object:
    sizes = hand_size(cell["cards"]), hand_size(cell["rival_cards"])
    return *sizes, cell["showdowns"], cell["wrong_calls"], cell["caught_bluffs"]


def _changes(frames: Iterable[Frame]) -> Iterator[dict[str, object]]:
    """Each frame as what differs from the one before, with a key for each seat's hand and words."""
    before: dict[str, object] = {}
    for frame in frames:
        now: dict[str, object] = {
            "kind": frame.kind,
            "text": frame.text,
            "heard": frame.heard,
            "chapter": frame.chapter,
            "actor": frame.actor,
            "out": sorted(frame.out),
            "caption": frame.caption,
            "claimed": frame.claimed,
            "held": frame.held,
            "shown": [(str(card), mark) for card, mark in frame.shown.items()],
        }
        for seat, (hand, words) in enumerate(zip(frame.hands, frame.said, strict=True)):
            now[f"hand{seat}"], now[f"said{seat}"] = str(hand), words
        yield {key: value for key, value in now.items() if before.get(key, ...) != value}
        before = now


def as_text(results: Results) -> str:
    """What the terminal shows, which leaves out the seed."""
    text = io.StringIO()
    show_results(results, Console(file=text, width=100, color_system=None, force_jupyter=False))
    return text.getvalue().rstrip()


def as_html(results: Results) -> str:
    """The standings as a bare table, which takes the notebook's own styles, and the rest folded."""
    return template("notebook.html").render(
        results=results, rows=summary.everyone(results), text=as_text(results)
    )
