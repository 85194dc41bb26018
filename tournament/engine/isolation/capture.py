"""A process's output, sorted by leg and kept up to a limit."""

import contextlib
import os
import re
import sys
import threading
import time
from dataclasses import dataclass

from bscore.tournament.worker.messages import SLOT_MARK

_CHUNK = 65536

#: A process that prints this much between two visits could soon fill its pipe.
_CHATTY = 2048
#: The seconds between a thread's reads, and how many of them may find nothing before it ends.
_PAUSE, _QUIET_PAUSES = 0.001, 100

_TAIL = 16384
_LONGEST_LAST_WORDS = 300

#: How Python's own report of a crash begins.
_CRASH_REPORTS = ("Fatal Python error: ", "Windows fatal exception: ")

#: A line of such a report that is bscore's own, and of no use to a bot's author.
_WORKER_FRAME = re.compile(
    r'^  File "(.*\btournament.worker.\w+\.py|<string>)", line \d+ in .*\n', re.MULTILINE
)


@dataclass
class _LegOutput:
    limit: int
    kept: bytes = b""
    is_cut: bool = False


class Capture:
    """Drains a pipe. Most bots print little or nothing, so only a chatty one gets a thread."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._by_slot: dict[int, _LegOutput] = {}
        #: The slot that is printing, as the runner or the latest mark says, if that is known.
        self._slot: int | None = None
        #: The start of a mark, at the end of what has been read.
        self._half_mark = self._tail = b""
        self._has_thread = self._is_closed = False
        #: The bytes that it has printed, and whether any came when their slot was unknown.
        self.size, self.has_strays = 0, False
        self._reader, self.writer = os.pipe()
        if sys.platform != "win32":
            os.set_blocking(self._reader, False)

    def open(self, slot: int, limit: int) -> None:
        self._by_slot[slot] = _LegOutput(limit)

    def expect(self, slot: int | None) -> None:
        """What it prints from now on is this slot's. If that is not open, it is dropped."""
        self.visit()
        self._slot = slot

    def visit(self) -> None:
        """Take what has been printed. Call it often enough that the process seldom has to wait."""
        if self._take() >= _CHATTY and not self._has_thread:
            with contextlib.suppress(RuntimeError):  # With no thread to be had, visits must do.
                self._has_thread = True
                threading.Thread(target=self._drain, daemon=True).start()

    def take_text(self, slot: int) -> str:
        """What a slot printed until the last visit. It is no longer open."""
        output = self._by_slot.pop(slot)
        text = _WORKER_FRAME.sub("", output.kept.decode(errors="replace"))
        return f"{text}\n[output cut at --output-limit]\n" if output.is_cut else text

    def close(self) -> None:
        """Call it once the process has ended and `writer` is closed."""
        self._take()
        with self._lock:
            self._is_closed = True
            os.close(self._reader)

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
        with self._lock:
            if self._is_closed or not (chunk := _read_at_once(self._reader)):
                return 0
            whole = self._half_mark + chunk
            half = next((n for n in (2, 1) if whole.endswith(SLOT_MARK[:n])), 0)
            half = half if len(chunk) == _CHUNK else 0  # A mark is written all at once.
            whole, self._half_mark = whole[: len(whole) - half], whole[len(whole) - half :]
            first, *marked = whole.split(SLOT_MARK)
            self._keep(first)
            for part in filter(None, marked):
                self._slot = part[0]
                self._keep(part[1:])
            return len(chunk)

    def _keep(self, text: bytes) -> None:
        if text:
            self.size += len(text)
            self._tail = (self._tail + text)[-_TAIL:]
            if self._slot is None:
                self.has_strays = True
            elif output := self._by_slot.get(self._slot):
                room = output.limit - len(output.kept)
                output.kept += text[:room]
                output.is_cut |= len(text) > room

    def _drain(self) -> None:
        """Until the process has been quiet for a while. Then visits do again."""
        quiet = 0
        while quiet < _QUIET_PAUSES:
            size = self._take()
            quiet = 0 if size else quiet + 1
            if size < _CHATTY:
                time.sleep(_PAUSE)
        self._has_thread = False


if sys.platform == "win32":
    import _winapi
    import msvcrt

    def _read_at_once(pipe: int) -> bytes:
        try:
            waiting, *_ = _winapi.PeekNamedPipe(msvcrt.get_osfhandle(pipe))
        except BrokenPipeError:
            return b""
        return os.read(pipe, _CHUNK) if waiting else b""

else:

    def _read_at_once(pipe: int) -> bytes:
        try:
            return os.read(pipe, _CHUNK)
        except BlockingIOError:
            return b""
