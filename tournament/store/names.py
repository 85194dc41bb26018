"""Bots' names as the names of files, on any system.

Users keep both kinds of name, so neither may change: a folder's becomes the bot's name, and is
kept readable, while a log's or a page's must stay distinct.
"""

import hashlib
import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

_FORBIDDEN = re.compile(r'[<>:"/\\|?*]')
#: In bytes, of 255. That leaves room for an ending and for a draft's name.
_LONGEST_FOLDER, _LONGEST_STEM = 120, 200
_DEVICE_FOLDER = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_DEVICE_STEM = re.compile(
    r"^(?=(con|prn|aux|nul|com\w|lpt\w|conin\$|conout\$) *(\.|$))", re.IGNORECASE
)
_TAGGED = re.compile(r"~[0-9a-f]{12}$", re.IGNORECASE)


def folder_name(owner: str) -> str:
    name = _shortened(owner, _LONGEST_FOLDER)
    name = "".join(" " if unicodedata.category(char) == "Cc" else char for char in name)
    name = _FORBIDDEN.sub("-", unicodedata.normalize("NFC", name))
    # A folder whose name starts with a dot or an underscore is never entered.
    name = name.lstrip("._ ").rstrip(". ") or "unnamed"
    return f"({name})" if _DEVICE_FOLDER.fullmatch(name) else name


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
        stem = re.sub("^[. ]|^$", "_", _FORBIDDEN.sub("_", stem))
        stem = _shortened(_DEVICE_STEM.sub("_", stem), _LONGEST_STEM)
        if stem != bot or users[spelling] > 1 or _TAGGED.search(bot):
            stem += tag(bot)
        stems[bot] = os.fsdecode(stem.encode())  # In UTF-8, whatever the locale.
    return stems


def tag(bot: str) -> str:
    """What follows a stem that cannot stand alone."""
    return "~" + hashlib.sha256(bot.encode(errors="surrogatepass")).hexdigest()[:12]


def _shortened(name: str, most_bytes: int) -> str:
    return name.encode(errors="replace")[:most_bytes].decode(errors="ignore")
