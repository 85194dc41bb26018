"""Keeps only what a bot prints in one game, with a mark before each call of a hook.

It switches file descriptors, so it also catches loggers, C libraries and a crash's last words.
"""

import contextlib
import os
import sys

MARK = "\0\x1e"

_STREAMS = (1, 2)


class OutputFilter:
    def __init__(self) -> None:
        self._kept = os.dup(_STREAMS[0])
        self._dropped = os.open(os.devnull, os.O_WRONLY)

    def unmute(self) -> None:
        _send_to(self._kept)
        os.write(self._kept, MARK.encode())

    def mute(self) -> None:
        _send_to(self._dropped)


def _send_to(descriptor: int) -> None:
    for stream in (sys.stdout, sys.stderr):
        # They are unbuffered, unless the bot has put something else in their place.
        with contextlib.suppress(Exception):
            stream.flush()
    for number in _STREAMS:
        os.dup2(descriptor, number)
