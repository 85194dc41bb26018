"""Progress on standard error, shown only in a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeRemainingColumn

from bscore.tournament.commands.tournament.playing import ProgressListener
from bscore.tournament.model.results import Results
from bscore.tournament.report.console import literal
from bscore.tournament.report.terminal import standings_so_far


class _Display:
    """A bar, with perhaps a note under it and the standings above."""

    def __init__(self) -> None:
        # Asked once: a live display replaces the stream, and before rich 15 its stand-in says no.
        self.in_terminal = sys.stderr.isatty()
        self._console = Console(stderr=True)
        self._bar = Progress(
            BarColumn(),
            TextColumn("{task.completed:,} of {task.total:,} games,"),
            TimeRemainingColumn(),
            TextColumn("left"),
        )
        self._standings: list[RenderableType] = []
        self.live = Live(
            console=self._console, transient=True, refresh_per_second=4, redirect_stdout=False
        )

    def show_progress(self, played: int, total: int, note: str = "") -> None:
        if not self.in_terminal:
            return
        task = self._bar.task_ids[0] if self._bar.tasks else self._bar.add_task("", total=total)
        self._bar.update(task, completed=min(played, total), total=total)
        notes = [literal(self._console, note, "yellow")] if note else []
        self.live.update(Group(*self._standings, self._bar, *notes))
        self.live.start(refresh=True)

    def show_standings(self, results: Results) -> None:
        self._standings = [standings_so_far(results, self._console), ""]


@contextmanager
def live_contest() -> Iterator[ProgressListener]:
    display = _Display()
    try:
        yield ProgressListener(
            display.show_progress, display.show_standings if display.in_terminal else None
        )
    finally:
        display.live.stop()


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the games played and the games to play."""
    with live_contest() as listener:
        yield lambda played, total: listener.progress(played, total, "")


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
