"""What a contest will play, in a few lines."""

from collections.abc import Collection, Iterator

from bscore.tournament.model.games import Rules, game_of
from bscore.tournament.output.text import counted
from bscore.tournament.schedule.plan import Schedule
from bscore.tournament.settings.declaration import spelt


def outline(rules: Rules, bots: Collection[str], schedule: Schedule) -> Iterator[str]:
    game = game_of(rules)
    chosen, usual = game.arguments(rules), game.defaults()
    variations = (spelt(name, chosen[name]) for name in usual if chosen[name] != usual[name])
    yield f"{' '.join([game.title, *variations])}, at tables of {rules.seats}"
    yield f"{len(bots):,} bots: {', '.join(bots)}"
    games, matches = counted(schedule.games, "game"), counted(schedule.matches, "match")
    shared = " to ".join(f"{count:,}" for count in sorted(set(schedule.shared)))
    yield f"{games} in {matches}; each pair shares {shared}"
    for name, option in game.options.items():
        if option.needs_seats and chosen[name] and rules.seats < option.needs_seats[0]:
            yield "{1} need --table-size {0} or more".format(*option.needs_seats)
