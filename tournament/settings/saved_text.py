"""Text files as editors really save them."""

import codecs
import contextlib
import io
import tokenize


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16 with or without a mark, a Python coding line, or else Windows-1252."""
    text = _decode(data).removeprefix("\ufeff").rstrip("\x1a")  # DOS ends a file with Ctrl-Z.
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if data[:4].count(0) == 2:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    with contextlib.suppress(SyntaxError, ValueError, LookupError):
        encoding, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
        return data.decode(encoding)
    return data.decode("cp1252", "replace")
