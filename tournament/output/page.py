"""report.html."""

import base64
from collections.abc import Iterable, Sequence

import numpy as np

from bscore.tournament.model.recording import RecordedGame
from bscore.tournament.model.results import Edition, Results, Standing
from bscore.tournament.output import summary
from bscore.tournament.output.history import rating_chart
from bscore.tournament.output.meetings import Meetings
from bscore.tournament.output.profiles import traits_of
from bscore.tournament.output.rendering import render_page
from bscore.tournament.output.viewer import losses_data, viewer_data

MAX_NAMED_HEAT_MAP = 40  # A bigger field is drawn on a canvas.
_NO_GAMES = 255
_CHARTED = 8


def report_html(
    results: Results,
    games: Iterable[RecordedGame],
    history: Sequence[Edition] = (),
    *,
    with_seed: bool = False,
) -> str:
    """The page. It holds the seed only if asked to."""
    rows = summary.everyone(results)
    bots, rivals = summary.head_to_head_axes(results)
    percents = Meetings(results).shares(bots, rivals) * 100
    data = viewer_data(games)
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
