"""The `bscore` command."""

import atexit
import contextlib
import gc
import importlib
import io
import logging
import os
import signal
import sys
from pathlib import Path
from typing import TextIO

import click

import bscore
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.text import plain

#: Each is the function of its name, in the module of its name. `--help` has its summary and an
#: example from here, because importing them all would take five times as long.
COMMANDS = {
    "tournament": ("Play a round-robin and print the standings.", "--bots bots/ --rounds 100000"),
    "intake": ("Turn a class's download into a folder of bots.", "submissions.zip --into bots"),
    "new": ("Write a small working bot to start from.", "my_bot.py"),
    "check": ("Test bots for faults before they enter a tournament.", "my_bot.py"),
    "compare": ("Find out which of two bots is stronger.", "my_bot.py house:odds"),
    "play": ("Play a game yourself, against bots.", "my_bot.py house:odds"),
    "exploit": ("Learn to beat a bot, and name its leaks.", "my_bot.py --save nemesis.py"),
    "replay": ("Narrate a recorded game, or list them.", "runs/final --bot mine --lost"),
    "export": ("Print a run's recorded games as JSON Lines.", "runs/final > games.jsonl"),
    "report": (
        "Write a run's report.html and CSV files again, or public ones.",
        'runs/final --title "The final" --public',
    ),
    "feedback": ("Write a page for each entrant's author.", "runs/final --into feedback/"),
    "grades": ("Fill in one column of a gradebook.", "run --roster class.csv --into graded.csv"),
    "odds": ("Show the chance of every BS Poker bid, given your HAND.", '"Kh 2c" --unknown 5'),
}
INTERRUPTED = 130
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


class _LazyGroup(click.Group):
    """Imports only the command that is run, and ends each failure with one line and its code."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = importlib.import_module(f"{__name__}.{cmd_name}")
        command: click.Command = getattr(module, cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rows: list[tuple[str, str]] = []
        for name, (summary, example) in COMMANDS.items():
            rows += (name, summary), ("", f"  $ bscore {name} {example}")
        with formatter.section("Commands"):
            formatter.write_dl(rows)

    def invoke(self, ctx: click.Context) -> None:
        # Each of NumPy's threads would spin for a tenth of a second as it is imported.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        atexit.register(gc.freeze)  # The last collection would take a tenth of a short command.
        # Nearly all that a command makes is either kept or freed at once, so looking is a waste.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        try:
            super().invoke(ctx)
            sys.stdout.flush()
        except KeyboardInterrupt:
            ctx.exit(INTERRUPTED)
        except BrokenPipeError:
            _flush_or_drop_output()  # The reader has seen enough.
        except (bscore.BscoreError, TournamentError, OSError) as error:
            _flush_or_drop_output()
            click.echo(f"Error: {plain(str(error))}", err=True)
            ctx.exit(2 if isinstance(error, bscore.BscoreError) else 1)
        except UnicodeEncodeError as error:  # A file's name from a roster, a zip or a config.
            raise click.ClickException(
                f"{plain(error.object)} cannot be spelt in {error.encoding}, which is this "
                "system's encoding: set PYTHONUTF8=1"
            ) from None


def _flush_or_drop_output() -> None:
    """Python would complain again of output that it cannot write as it flushes at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        _drop(sys.stdout)


def _drop(stream: TextIO) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _stand_in_for_closed_streams() -> None:
    """Or the first file that is opened would take a closed stream's number, and what is printed."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        prefix = "Warning: " if record.levelno >= logging.WARNING else ""
        try:
            print(prefix + plain(record.getMessage()), file=sys.stderr)
        except OSError:  # Nobody is reading, which is no reason to stop a run.
            _drop(sys.stderr)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(bscore.__version__, prog_name="bscore")
def main() -> None:
    """Play BS Poker and BS (Cheat) between Python bots.

    To write a bot, start with new, then check and compare. Wherever a bot's path is taken,
    house:NAME names one that ships with bscore, such as house:chaos, which plays at random.
    """
    _stand_in_for_closed_streams()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    for name in ("SIGTERM", "SIGHUP"):
        # Unwind as for Ctrl-C, so that no temporary folder is left, unless nohup ignores it.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            with contextlib.suppress(ValueError):  # Only the main thread may.
                signal.signal(number, lambda number, _frame: sys.exit(128 + number))
    log = logging.getLogger("bscore")
    log.handlers, log.propagate = [_Notices()], False
    log.setLevel(logging.INFO)
