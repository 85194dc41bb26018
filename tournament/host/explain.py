"""A bot's exception, in the terms of its author's own files."""

import os
import re
import traceback
from pathlib import Path

_FRAMES_SHOWN = 12
_LONGEST_SUMMARY = 300
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")


def explain(error: BaseException, folder: Path, main: str) -> str:
    """One line with the file, the line and the reason, then the traceback of the bot's frames."""
    prefix = f"{folder}{os.sep}"
    own = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename.startswith(prefix)
    ]
    if isinstance(error, SyntaxError) and _text(error.filename).startswith(prefix):
        place = f"{_text(error.filename)}, line {_text(error.lineno)}"
        reason = _text(error.msg)
    else:
        place = f"{own[-1].filename}, line {own[-1].lineno}" if own else main
        reason = _text(error)
    summary = f"{place}: {type(error).__name__}{': ' if reason else ''}{reason}"
    summary = " ".join(summary.replace(prefix, "").splitlines())[:_LONGEST_SUMMARY]
    lines = [
        *(["Traceback (most recent call last):\n"] if own else []),
        *traceback.format_list(own[-_FRAMES_SHOWN:]),
        *_last_lines(error),
    ]
    # Paths and addresses differ from run to run, and results must not.
    text = _ADDRESS.sub("", f"{summary}\n{''.join(lines)[:4000]}".replace(prefix, ""))
    return text.rstrip().encode("utf-8", "replace").decode()


def _last_lines(error: BaseException) -> list[str]:
    try:
        return traceback.format_exception_only(error)
    except BaseException:  # A bot can give an exception any attributes.
        return [f"{type(error).__name__}: {_text(error)}"]


def _text(value: object) -> str:
    try:
        return str(value)[: 10 * _LONGEST_SUMMARY]
    except BaseException:
        return ""
