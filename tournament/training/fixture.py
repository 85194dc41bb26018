"""A leg that plays a little at a time, so that every update learns from every line-up."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor

from bscore.tournament.model import native
from bscore.tournament.model.leg import Leg
from bscore.tournament.model.loaded import LoadedBot


class _Abandoned(BaseException):
    """Raised in a hook, to end a leg where it stands."""


class Fixture:
    """The referee cannot be paused, so it runs on a thread that waits inside a learner's hook.

    Only one thread runs at a time, which keeps training repeatable.
    """

    def __init__(self, decisions: int) -> None:
        self._decisions = decisions
        self._left = 0
        self._go, self._paused = threading.Semaphore(0), threading.Semaphore(0)
        self._thread = ThreadPoolExecutor(1)
        self._playing: Future[None] | None = None
        self._abandoned = False

    def start(self, leg: Leg) -> None:
        self._playing = self._thread.submit(self._play, leg)
        self._playing.add_done_callback(lambda _: self._paused.release())

    def advance(self) -> None:
        """Play on until the learners have made their share of decisions."""
        if self._playing and not self._playing.done():
            self._left += self._decisions
            self._go.release()
            self._paused.acquire()
        if self._playing and self._playing.done():
            self._playing.result()

    def count(self, decisions: int) -> None:
        """For a learner's hook to call."""
        self._left -= decisions
        if self._left <= 0:
            self._paused.release()
            self._wait()

    def close(self) -> None:
        self._abandoned = True
        self._go.release()
        self._thread.shutdown()
        # Its traceback leads back here through native objects, a cycle that is never collected.
        self._playing = None

    def _wait(self) -> None:
        self._go.acquire()
        if self._abandoned:
            raise _Abandoned

    def _play(self, leg: Leg) -> None:
        self._wait()
        players = [native.Player.Local(bot) for bot in leg.players if isinstance(bot, LoadedBot)]
        native.play_leg(leg.rules, leg.tables, players, 0, False, native.Meter())
