"""Results as the value of a notebook's cell."""

import io

from rich.console import Console

from bscore.tournament.model.results import Results
from bscore.tournament.output import summary
from bscore.tournament.output.rendering import template
from bscore.tournament.output.terminal import show_results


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
