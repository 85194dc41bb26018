"""Who sits down with the person."""

import itertools
import random
from dataclasses import replace

from bscore.tournament.commands.play.person import YOU
from bscore.tournament.entrants.discovery import discover, house_bots
from bscore.tournament.model.bots import Submission
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.seeds import derive
from bscore.tournament.output.text import counted
from bscore.tournament.settings.settings import Settings

#: The seats of a table for which no bot is named.
HOUSE_TABLE = 4


def opponents(settings: Settings, seed: int) -> list[Submission]:
    """The bots named, in their order, then house bots for any empty seats. No two share a name."""
    bots = []
    for path in settings.bots:
        if not (found := discover([path], settings.game).bots):
            raise UsageError(f"there are no bots in {path}")
        bots += found
    seats = _seats(settings, len(bots))
    house = house_bots(settings.game)
    random.Random(derive("house", seed)).shuffle(house)
    house.sort(key=lambda spare: any(spare.name == bot.name for bot in bots))
    bots += itertools.islice(itertools.cycle(house), seats - 1 - len(bots))
    return _named_apart(bots)


def _seats(settings: Settings, bots: int) -> int:
    least = min(settings.game.table_sizes)
    seats = settings.table_size or (max(bots + 1, least) if bots else HOUSE_TABLE)
    if seats <= bots:
        raise UsageError(f"a table of {seats} has no room for you and {counted(bots, 'bot')}")
    try:
        settings.rules(seats)
    except UsageError as refusal:
        raise UsageError(f"you and {counted(bots, 'bot')} are too many. {refusal}") from None
    return seats


def _named_apart(bots: list[Submission]) -> list[Submission]:
    taken, renamed = {YOU.lower()}, []
    for bot in bots:
        spellings = itertools.chain([bot.name], (f"{bot.name}#{n}" for n in itertools.count(2)))
        name = next(name for name in spellings if name.lower() not in taken)
        taken.add(name.lower())
        renamed.append(replace(bot, name=name))
    return renamed
