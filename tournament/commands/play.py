"""One game between a person and bots: a leg in which the person is a player in this process."""

import itertools
import random
from collections.abc import Sequence
from dataclasses import replace

from bscore.tournament.engine.session import open_session
from bscore.tournament.entrants.discovery import discover, house_bots
from bscore.tournament.games import SUPPORT
from bscore.tournament.games.human import YOU, AnyHuman, Leaving, Screen
from bscore.tournament.model.bots import Submission
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.hooks import OPTIONAL_HOOKS, LoadedBot
from bscore.tournament.model.leg import AnyBot, LegResult, LegSpec, Seating, leg_seed
from bscore.tournament.model.seeds import derive, derive_number
from bscore.tournament.model.text import counted, listed
from bscore.tournament.report.narration import DRAW, cap_reached
from bscore.tournament.settings import Settings

#: The allowance for mean CPU would run down while the person thinks, if a bot's threads work on.
_ANY_CPU = 1e9
#: The seats of a table for which no bot is named.
HOUSE_TABLE = 4


def play_game(settings: Settings, screen: Screen) -> None:
    settings = replace(settings, limits=replace(settings.limits, mean_cpu=_ANY_CPU))
    seed = settings.seed_or_fresh()
    bots = opponents(settings, seed)
    names = [YOU, *(bot.name for bot in bots)]
    rules = settings.rules(len(names))
    person = SUPPORT[settings.game.name].new_human(screen, names, rules)

    def leave(error: BaseException) -> str:
        """A person who leaves forfeits, so that the game has a result and its faults are told."""
        if not isinstance(error, Leaving):
            raise error
        screen.say("You leave the table.")
        person.out.add(person.seat)
        return "left"

    with open_session(bots, settings) as session:
        entrants = session.require_all()
        _welcome(person, settings.game.title, names[1:])
        players: list[AnyBot] = [LoadedBot(lambda: person, OPTIONAL_HOOKS, leave)]
        players += entrants
        opener = derive_number("opener", seed) % len(names)
        table = Seating(order=tuple(range(len(names))), games=1, opener=opener)
        result = session.executor.play_one(
            LegSpec(rules, players, [table], leg_seed(("play", seed)))
        )
    screen.say()
    _tell_faults(person, result)
    _tell_result(person, result)
    if settings.seed is None:
        screen.say(f"For the same deals again, add --seed {seed}", style="dim")


def _welcome(person: AnyHuman, title: str, bots: Sequence[str]) -> None:
    person.screen.say(f"{title} against {listed(bots)}.", style="bold")
    person.screen.say(person.WELCOME)
    person.screen.say('At any question, "hint" gives the chances, "help" the rules; "quit" leaves.')


def _tell_faults(person: AnyHuman, result: LegResult) -> None:
    for seat, part in enumerate(result.players):
        for fault in part.first_faults if seat != person.seat else ():
            cost = "forfeited" if part.forfeits else "faulted after its game was over"
            reason = f" {cost} ({fault.kind}): {fault.summary}"
            person.screen.say(person.name(seat), reason, style="yellow")


def _tell_result(person: AnyHuman, result: LegResult) -> None:
    say, winner = person.screen.say, result.winners[0][0]
    if result.capped:
        say(cap_reached(person.rules.max_plays))
    if winner >= len(person.names):
        say(DRAW, style="bold")
    elif person.seat in person.out and len(person.names) - len(person.out) > 1:
        say(person.name(winner), " went on to win the game.", style="bold")
    else:
        say(person.does(winner, "win"), " the game.", style="bold")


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
