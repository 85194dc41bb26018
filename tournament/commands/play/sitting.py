"""One game between a person and bots: a leg in which the person is a player in this process."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bscore.tournament.commands.play.person import YOU, Person
from bscore.tournament.commands.play.screen import Leaving, Screen
from bscore.tournament.commands.play.seating import opponents
from bscore.tournament.execution.session import open_session
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.leg import LegResult
from bscore.tournament.model.loaded import OPTIONAL_HOOKS, LoadedBot
from bscore.tournament.model.seeds import derive_number, fresh_seed
from bscore.tournament.output.narration.phrases import DRAW, cap_reached
from bscore.tournament.output.text import listed
from bscore.tournament.schedule.match import Seating
from bscore.tournament.schedule.seeding import seeded_leg
from bscore.tournament.settings.settings import Settings

#: A person at either game.
_Person = Person[Any, Any, Any]

#: The allowance for mean CPU would run down while the person thinks, if a bot's threads work on.
_ANY_CPU = 1e9


def play_game(settings: Settings, screen: Screen) -> None:
    settings = replace(settings, limits=replace(settings.limits, mean_cpu=_ANY_CPU))
    seed = fresh_seed() if settings.seed is None else settings.seed
    bots = opponents(settings, seed)
    names = [YOU, *(bot.name for bot in bots)]
    rules = settings.rules(len(names))
    person: _Person = settings.game.part(__package__).Seat(screen, names, rules)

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
        players: list[Entrant | LoadedBot] = [LoadedBot(lambda: person, OPTIONAL_HOOKS, leave)]
        players += entrants
        opener = derive_number("opener", seed) % len(names)
        table = Seating(order=tuple(range(len(names))), games=1, opener=opener)
        result = session.venue.play(seeded_leg(rules, players, [table], ("play", seed)))
    screen.say()
    _tell_faults(person, result)
    _tell_result(person, result)
    if settings.seed is None:
        screen.say(f"For the same deals again, add --seed {seed}", style="dim")


def _welcome(person: _Person, title: str, bots: Sequence[str]) -> None:
    person.screen.say(f"{title} against {listed(bots)}.", style="bold")
    person.screen.say(person.WELCOME)
    person.screen.say('At any question, "hint" gives the chances, "help" the rules; "quit" leaves.')


def _tell_faults(person: _Person, result: LegResult) -> None:
    for seat, performance in enumerate(result.performances):
        for fault in performance.first_faults if seat != person.seat else ():
            cost = "forfeited" if performance.forfeits else "faulted after its game was over"
            reason = f" {cost} ({fault.kind}): {fault.summary}"
            person.screen.say(person.name(seat), reason, style="yellow")


def _tell_result(person: _Person, result: LegResult) -> None:
    say, winner = person.screen.say, result.winners[0][0]
    if result.capped:
        say(cap_reached(person.rules.max_plays))
    if winner >= len(person.names):
        say(DRAW, style="bold")
    elif person.seat in person.out and len(person.names) - len(person.out) > 1:
        say(person.name(winner), " went on to win the game.", style="bold")
    else:
        say(person.does(winner, "win"), " the game.", style="bold")
