"""Reads and parses a stranger's Python, within limits."""

import ast
import warnings
from pathlib import Path

#: Parsing can take 500 times a file's size in memory, outside any bot's limits. So a longer file
#: is only searched as text, and so is whatever one submission has beyond twice as much.
LONGEST_PARSED = 128 * 1024
#: Of a file that may be only data, no more is read at once.
LONGEST_SEARCHED = 2 * 1024**2


class ParseBudget:
    """How much more of one submission may be parsed."""

    def __init__(self) -> None:
        self._room = 2 * LONGEST_PARSED

    def spend_on(self, source: bytes) -> bool:
        """Whether there was room for it."""
        if fits := len(source) <= min(self._room, LONGEST_PARSED):
            self._room -= len(source)
        return fits


def parse(source: bytes) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def searchable(path: Path) -> bytes | None:
    try:
        return None if path.stat().st_size > LONGEST_SEARCHED else path.read_bytes()
    except OSError:
        return None
