import functools
import logging
import signal

import pytest

from bscore.tournament.execution.slots import Terms

# A shell's background job ignores Ctrl-C, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def fresh_logger():
    """A command that runs in this process takes bscore's logger over, so hand it back."""
    yield
    log = logging.getLogger("bscore")
    log.handlers, log.propagate = [], True
    log.setLevel(logging.NOTSET)


@pytest.fixture
def deals_by_name(monkeypatch):
    """Bots of the same names get the same deals, whatever their files hold."""
    leg = functools.partialmethod(Terms.leg, by_names_alone=True)
    monkeypatch.setattr(Terms, "leg", leg)
