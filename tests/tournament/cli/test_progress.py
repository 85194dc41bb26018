"""The progress display keeps up after rich has put its own stream in place of standard error."""

import io
import sys
from contextlib import closing

import pytest
from rich.file_proxy import FileProxy

from bscore.tournament.cli.progress import ProgressBar


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize("stream", [Terminal, io.StringIO])
def test_the_bar_moves_on_in_a_terminal_and_nowhere_else(stream, monkeypatch):
    monkeypatch.setattr(FileProxy, "isatty", lambda self: False)  # As before rich 15.
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", stderr := stream())
    with closing(ProgressBar()) as bar:
        bar.show(1, 9)
        bar.show(2, 9)
    assert ("2 of 9 games" in stderr.getvalue()) == stderr.isatty()
