"""A progress bar on standard error, shown only in a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeRemainingColumn


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the games played and the games to play."""
    bar = Progress(
        BarColumn(),
        TextColumn("{task.completed:,} of {task.total:,} games,"),
        TimeRemainingColumn(),
        TextColumn("left"),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=4,
        redirect_stdout=False,
        disable=not sys.stderr.isatty(),
    )

    def show(played: int, total: int) -> None:
        if not bar.tasks:
            bar.add_task("", total=total)
            bar.start()
        bar.update(bar.task_ids[0], completed=min(played, total), total=total)

    try:
        yield show
    finally:
        if not bar.disable:
            bar.stop()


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
