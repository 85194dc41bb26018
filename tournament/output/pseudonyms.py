"""Pseudonyms, and the organiser's key to them."""

import csv
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import count, product
from pathlib import Path
from random import SystemRandom

from bscore.tournament.model.errors import TournamentError
from bscore.tournament.output.files import write_atomically
from bscore.tournament.output.spreadsheet import csv_lines, inert

KEY_FILE = "pseudonyms.csv"

_HEADS = ["bot", "pseudonym"]
_COLOURS = """Amber Azure Bronze Cedar Cobalt Copper Coral Crimson Emerald Golden Granite Indigo
Ivory Lilac Maple Marble Ochre Onyx Russet Saffron Scarlet Silver Slate Teal"""
_ANIMALS = """Badger Bison Condor Crane Dolphin Falcon Ferret Finch Gecko Heron Ibis Jaguar Kestrel
Lemur Lynx Magpie Marten Narwhal Ocelot Osprey Otter Panda Puffin Raven Salmon Stoat Tapir Walrus"""


def pseudonyms_for(bots: Collection[str], key: Path, kept: Collection[str]) -> dict[str, str]:
    """Each bot's pseudonym in the key. One that is not there yet is drawn at random and added.

    The `kept` bots go by their own names.
    """
    known = _read(key, {inert(bot) for bot in bots}, kept) if key.exists() else {}
    if new := sorted({inert(bot) for bot in bots if bot not in kept} - known.keys()):
        known |= zip(new, _unused({*known.values(), *bots}), strict=False)
        if write_atomically(key, csv_lines([_HEADS, *known.items()])) != key:
            raise TournamentError(f"cannot add to {key}: close it, and run this again")
    return {bot: bot if bot in kept else known[inert(bot)] for bot in bots}


def _read(key: Path, bots: Collection[str], kept: Collection[str]) -> dict[str, str]:
    try:
        with key.open(encoding="utf-8-sig", newline="") as file:
            rows = [row for row in csv.reader(file) if any(row)]
    except (UnicodeDecodeError, csv.Error) as error:
        raise TournamentError(f"cannot read {key}: save it as CSV in UTF-8 ({error})") from None
    if rows[:1] != [_HEADS] or not all(len(row) == len(_HEADS) and all(row) for row in rows):
        raise TournamentError(f"{key} must have two full columns, headed {','.join(_HEADS)}")
    # An editor may have changed a name's spaces or composed its accents anew.
    by_spelling = {_spelling(bot): bot for bot in bots}
    for row in rows[1:]:
        row[0] = row[0] if row[0] in bots else by_spelling.get(_spelling(row[0]), row[0])
    pairs = [*rows[1:], *([bot, bot] for bot in kept if bot not in (row[0] for row in rows))]
    for head, column in zip(_HEADS, zip(*pairs, strict=True), strict=False):
        [(commonest, times)] = Counter(column).most_common(1)
        if times > 1:
            raise TournamentError(f"{key} has the {head} {commonest} more than once")
    return {row[0]: row[1] for row in rows[1:]}


def _spelling(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def _unused(taken: Collection[str]) -> Iterator[str]:
    names = [" ".join(words) for words in product(_COLOURS.split(), _ANIMALS.split())]
    SystemRandom().shuffle(names)
    laps = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in names)
    return (name for name in laps if name not in taken)
