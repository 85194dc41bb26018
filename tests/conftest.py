import logging

import pytest


@pytest.fixture(autouse=True)
def fresh_logger():
    """A command that runs in this process takes bscore's logger over, so hand it back."""
    yield
    log = logging.getLogger("bscore")
    log.handlers, log.propagate = [], True
    log.setLevel(logging.NOTSET)
