"""The keywords after a bot's path, as in `my_bot.py:limit=0.2,depth=3`."""

import ast
import os
import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from bscore.tournament.model.bots import Parameters
from bscore.tournament.model.errors import UsageError

LONGEST = 1000

_KEYWORD = r"(?=\s*[^\W\d]\w*\s*=)"
_OPENERS = ("'", '"', "b'", 'b"', "(", "[", "{")
_BARE_TEXT = re.compile(r"[\w./-]+")


def splits(text: str) -> Iterator[tuple[str, str]]:
    """Each way of reading the text as a bot and its parameters, the shortest bot first."""
    for colon in re.finditer(f":{_KEYWORD}", text):
        yield text[: colon.start()], text[colon.end() :]


def read_parameters(text: str) -> Parameters:
    """In order of name, with each value in one spelling. A value that is no literal is text."""
    if len(text) > LONGEST:
        raise UsageError(f"a bot's parameters may take {LONGEST:,} characters, not {len(text):,}")
    found: dict[str, str] = {}
    pieces = re.split(f",{_KEYWORD}", text)
    while pieces:
        name, _, value = (part.strip() for part in pieces.pop(0).partition("="))
        if name in found:
            raise UsageError(f"the parameter {name} is given twice in {text}")
        # What looks like the next keyword may lie inside this value's quotes.
        for taken in range(len(pieces) + 1 if value.startswith(_OPENERS) else 1):
            if literal := _literal(",".join([value, *pieces[:taken]])):
                found[name] = literal
                del pieces[:taken]
                break
        else:
            found[name] = repr(value)
    return tuple(sorted(found.items()))


def full_name(name: str, parameters: Parameters) -> str:
    """The name of a bot that enters with these parameters. They can be read back from it."""
    spelt = ",".join(f"{keyword}={_shortest(value)}" for keyword, value in parameters)
    return f"{name}:{spelt}" if spelt else name


def bot_path(text: str) -> Path:
    """A `Path` that means what the text does, although paths tidy the slashes in them."""
    path = Path(text)
    for bot, written in splits(text):
        if str(path).endswith(written) or os.path.exists(text):  # noqa: PTH110 (it never raises)
            break
        spelt = ",".join(f"{name}={value}" for name, value in read_parameters(written))
        return Path(f"{bot}:" + spelt.replace("\\\\", r"\x5c").replace("/", r"\x2f"))
    return path


def _literal(text: str) -> str | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            # In brackets, a "#" is an error instead of the start of a comment.
            tree = ast.parse(f"({text})", mode="eval")
        ast.literal_eval(tree)
        return ast.unparse(tree) if text else None
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return None


def _shortest(literal: str) -> str:
    bare = literal.strip("'")
    return bare if _BARE_TEXT.fullmatch(bare) and _literal(bare) is None else literal
