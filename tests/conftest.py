import functools
import logging
import signal

import pytest

from bscore.tournament.commands.tournament import contest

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
def in_tmp_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def empty_folder(tmp_path, in_tmp_path):
    """The test starts in an empty folder, and may leave no run in it."""
    yield
    assert not (tmp_path / "runs").exists()


@pytest.fixture
def deals_by_name(monkeypatch):
    """Bots of the same names get the same deals, whatever their files hold."""
    seed = functools.partial(contest.tournament_seed, by_names_alone=True)
    monkeypatch.setattr(contest, "tournament_seed", seed)
