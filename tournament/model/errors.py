"""What can stop a tournament. Each message is one line that names the cause."""

from bscore import BscoreError


class UsageError(BscoreError):
    """Settings that make no sense. The command exits with 2."""


class TournamentError(RuntimeError):
    """A tournament that could not be played or read. The command exits with 1."""


class SandboxMissing(TournamentError):
    """A bot was not run, because it cannot be confined and nobody has said what to do then."""


class NoRoom(TournamentError):
    """The temporary folder is full, perhaps only because other legs are using it."""
