"""A process's output, kept up to a limit."""

import os
import threading


class Capture:
    """Drains a pipe for as long as anything writes to it, so that no writer ever blocks."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._kept = bytearray()
        self._dropped = False
        reader, self.writer = os.pipe()
        self._thread = threading.Thread(target=self._drain, args=[reader], daemon=True)
        self._thread.start()

    def text(self) -> str:
        """What was kept. Call it once the process has ended and `writer` is closed."""
        self._thread.join(timeout=1)  # An unconfined bot's child may hold the pipe for ever.
        text = self._kept.decode(errors="replace")
        return f"{text}\n[output cut at --output-limit]\n" if self._dropped else text

    def _drain(self, reader: int) -> None:
        with os.fdopen(reader, "rb", buffering=0) as pipe:
            while chunk := pipe.read(65536):
                room = self._limit - len(self._kept)
                self._kept += chunk[:room]
                self._dropped |= len(chunk) > room
