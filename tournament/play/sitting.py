"""One game between a person and bots: a leg in which the person is a player in this process."""

from collections.abc import Sequence
from dataclasses import replace

from bscore.tournament.entrants.entrant import Entrant
from bscore.tournament.entrants.field import screened_field
from bscore.tournament.errors import TournamentError
from bscore.tournament.host.loader import OPTIONAL_HOOKS, LoadedBot
from bscore.tournament.leg import LegResult, seeded_leg
from bscore.tournament.output.text import counted, listed
from bscore.tournament.play.cheat import CheatPerson
from bscore.tournament.play.person import YOU, Person
from bscore.tournament.play.poker import PokerPerson
from bscore.tournament.play.screen import Leaving, Screen
from bscore.tournament.play.seating import opponents
from bscore.tournament.schedule import Seating
from bscore.tournament.seeds import derive_number, fresh_seed
from bscore.tournament.settings import Settings
from bscore.tournament.venue import Venue

PEOPLE: dict[str, type[Person]] = {"poker": PokerPerson, "cheat": CheatPerson}

#: The allowance for mean CPU would run down while the person thinks, if a bot's threads work on.
_ANY_CPU = 1e9


def play_game(settings: Settings, screen: Screen) -> None:
    settings = replace(settings, limits=replace(settings.limits, mean_cpu=_ANY_CPU))
    seed = fresh_seed() if settings.seed is None else settings.seed
    bots = opponents(settings, seed)
    names = [YOU, *(bot.name for bot in bots)]
    rules = settings.rules(len(names))
    person = PEOPLE[settings.game.name](screen, names, rules)

    def leave(error: BaseException) -> str:
        """A person who leaves forfeits, so that the game has a result and its faults are told."""
        if not isinstance(error, Leaving):
            raise error
        screen.say("You leave the table.")
        person.out.add(person.seat)
        return "left"

    with screened_field(bots, settings) as field:
        if reasons := [f"{bot.name} cannot play: {bot.reason}" for bot in field.rejected]:
            raise TournamentError("; ".join(reasons))
        _welcome(person, settings.game.title, names[1:])
        players: list[Entrant | LoadedBot] = [LoadedBot(lambda: person, OPTIONAL_HOOKS, leave)]
        players += field.entrants
        opener = derive_number("opener", seed) % len(names)
        table = Seating(order=tuple(range(len(names))), games=1, opener=opener)
        with Venue(field.conditions) as venue:
            result = venue.play(seeded_leg(rules, players, [table], ("play", seed)))
    screen.say()
    _tell_faults(person, result)
    _tell_result(person, result)
    if settings.seed is None:
        screen.say(f"For the same deals again, add --seed {seed}", style="dim")


def _welcome(person: Person, title: str, bots: Sequence[str]) -> None:
    person.screen.say(f"{title} against {listed(bots)}.", style="bold")
    person.screen.say(person.WELCOME)
    person.screen.say('At any question, "hint" gives the chances, "help" the rules; "quit" leaves.')


def _tell_faults(person: Person, result: LegResult) -> None:
    for seat, performance in enumerate(result.performances):
        for fault in performance.first_faults if seat != person.seat else ():
            cost = "forfeited" if performance.forfeits else "faulted after its game was over"
            reason = f" {cost} ({fault.kind}): {fault.message.splitlines()[0]}"
            person.screen.say(person.name(seat), reason, style="yellow")


def _tell_result(person: Person, result: LegResult) -> None:
    say, winner = person.screen.say, result.winners[0][0]
    if result.capped:
        say(f"The cap of {counted(person.rules.max_plays, 'play')} is reached: fewest cards wins.")
    if winner >= len(person.names):
        say("The game is a draw.", style="bold")
    elif person.seat in person.out and len(person.names) - len(person.out) > 1:
        say(person.name(winner), " went on to win the game.", style="bold")
    else:
        say(person.does(winner, "win"), " the game.", style="bold")
