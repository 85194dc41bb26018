"""Bots' names as the names of files, on any system."""

import hashlib
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

_MAX_BYTES = 200  # Of 255, which leaves room for an ending and for a draft's name.
_FORBIDDEN = re.compile(r'[<>:"/\\|?*]|^[. ]|^$')
_DEVICE = re.compile(r"^(?=(con|prn|aux|nul|com\w|lpt\w|conin\$|conout\$) *(\.|$))", re.IGNORECASE)
_TAGGED = re.compile(r"~[0-9a-f]{12}$", re.IGNORECASE)


def file_stems(bots: Iterable[str]) -> dict[str, str]:
    """A distinct name for each bot's file, without its ending.

    That is the bot's own name if every system takes it and none confuses it with another's. If not,
    it is what can be kept of the name, then a hash of the whole.
    """
    folded = {bot: unicodedata.normalize("NFKD", bot).upper().casefold() for bot in bots}
    users = Counter(folded.values())
    stems = {}
    for bot, spelling in folded.items():
        stem = "".join(char if char.isprintable() else "_" for char in bot)
        stem = _DEVICE.sub("_", _FORBIDDEN.sub("_", stem))
        stem = stem.encode()[:_MAX_BYTES].decode(errors="ignore")
        if stem != bot or users[spelling] > 1 or _TAGGED.search(bot):
            stem += tag(bot)
        stems[bot] = os.fsdecode(stem.encode())  # In UTF-8, whatever the locale.
    return stems


def tag(bot: str) -> str:
    """What follows a stem that cannot stand alone."""
    return "~" + hashlib.sha256(bot.encode(errors="surrogatepass")).hexdigest()[:12]
