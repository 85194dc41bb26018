"""A process's output, kept up to a limit."""

import contextlib
import os
import re
import sys
import threading

_CHUNK = 65536

#: A process that prints this much between two visits could soon fill its pipe.
_CHATTY = 8192

_TAIL = 16384
_LONGEST_LAST_WORDS = 300

#: How Python's own report of a crash begins.
_CRASH_REPORTS = ("Fatal Python error: ", "Windows fatal exception: ")

#: A line of such a report that is bscore's own, and of no use to a bot's author.
_WORKER_FRAME = re.compile(
    r'^  File "(.*\btournament.worker.\w+\.py|<string>)", line \d+ in .*\n', re.MULTILINE
)


class Capture:
    """Drains a pipe. Most bots print little or nothing, so only a chatty one gets a thread."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._kept = bytearray()
        self._tail = b""
        self._dropped = False
        self._thread: threading.Thread | None = None
        self._reader, self.writer = os.pipe()
        if sys.platform == "win32":  # A pipe there cannot be read without waiting.
            self._start_thread()
        else:
            os.set_blocking(self._reader, False)

    def visit(self) -> None:
        """Take what has been printed. Call it often enough that the process seldom has to wait."""
        if not self._thread and self._take() >= _CHATTY:
            with contextlib.suppress(RuntimeError):  # With no thread to be had, visits must do.
                self._start_thread()

    def close(self) -> None:
        """Call it once the process has ended and `writer` is closed."""
        if self._thread:
            self._thread.join(timeout=1)  # An unconfined bot's child may hold the pipe for ever.
        else:
            self._take()
            os.close(self._reader)

    def text(self) -> str:
        text = _WORKER_FRAME.sub("", self._kept.decode(errors="replace"))
        return f"{text}\n[output cut at --output-limit]\n" if self._dropped else text

    def last_words(self) -> str:
        """The last line that it printed before it died, even if that was past the limit."""
        text = self._tail.decode(errors="replace")
        for report in _CRASH_REPORTS:
            text = text.partition(report)[0]
        lines = [line for line in text.splitlines() if line.strip()]
        return lines[-1].strip()[:_LONGEST_LAST_WORDS] if lines else ""

    def innermost_frame(self, folder: str) -> str | None:
        """The first file under `folder`, and its line, in a stack that Python has just printed."""
        stack = self._tail.decode(errors="replace").rpartition("Stack (most recent call first)")[2]
        frame = re.search(f'File "{re.escape(folder)}(.*)", (line [0-9]+) in ', stack)
        return ", ".join(frame.groups()) if frame else None

    def _take(self) -> int:
        try:
            chunk = os.read(self._reader, _CHUNK)
        except BlockingIOError:
            return 0
        room = self._limit - len(self._kept)
        self._kept += chunk[:room]
        self._dropped |= len(chunk) > room
        self._tail = (self._tail + chunk)[-_TAIL:]
        return len(chunk)

    def _start_thread(self) -> None:
        thread = threading.Thread(target=self._drain, daemon=True)
        thread.start()
        self._thread = thread

    def _drain(self) -> None:
        if sys.platform != "win32":
            os.set_blocking(self._reader, True)
        while self._take():
            pass
        os.close(self._reader)
