"""Progress on standard error, shown only in a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeRemainingColumn

from bscore.tournament.report.console import literal


class ProgressBar:
    """A bar of games, with perhaps a note under it and something else above."""

    def __init__(self) -> None:
        # Asked once: a live display replaces the stream, and before rich 15 its stand-in says no.
        self.in_terminal = sys.stderr.isatty()
        self.console = Console(stderr=True)
        self._bar = Progress(
            BarColumn(),
            TextColumn("{task.completed:,} of {task.total:,} games,"),
            TimeRemainingColumn(),
            TextColumn("left"),
        )
        self.above: list[RenderableType] = []
        self._live = Live(
            console=self.console, transient=True, refresh_per_second=4, redirect_stdout=False
        )

    def show(self, played: int, total: int, note: str = "") -> None:
        if not self.in_terminal:
            return
        task = self._bar.task_ids[0] if self._bar.tasks else self._bar.add_task("", total=total)
        self._bar.update(task, completed=min(played, total), total=total)
        notes = [literal(self.console, note, "yellow")] if note else []
        self._live.update(Group(*self.above, self._bar, *notes))
        self._live.start(refresh=True)

    def close(self) -> None:
        self._live.stop()


@contextmanager
def activity() -> Iterator[Callable[[str], None]]:
    """A spinner for work of unknown length. Gives a function to call with how far it has got."""
    spinner = Progress(
        SpinnerColumn("line"),
        TextColumn("{task.description}", markup=False),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
        redirect_stdout=False,
    )

    def show(text: str) -> None:
        if not spinner.tasks and sys.stderr.isatty():
            spinner.start()
        task = spinner.task_ids[0] if spinner.tasks else spinner.add_task(text)
        spinner.update(task, description=text)

    try:
        yield show
    finally:
        if spinner.live.is_started:
            spinner.stop()
