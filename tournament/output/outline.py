"""What a contest will play, in a few lines."""

from collections.abc import Collection, Iterator, Mapping

from bscore.tournament.model.games import Rules, game_of
from bscore.tournament.output.text import counted
from bscore.tournament.schedule.plan import Schedule
from bscore.tournament.settings.declaration import spelt

_MOST_NAMED = 30


def outline(
    rules: Rules,
    bots: Collection[str],
    schedule: Schedule,
    baselines: Collection[str] = (),
    *,
    gauntlet: bool = False,
) -> Iterator[str]:
    """`bots` may include the `baselines`."""
    game = game_of(rules)
    chosen, usual = game.arguments(rules), game.defaults()
    variations = (spelt(name, chosen[name]) for name in usual if chosen[name] != usual[name])
    yield f"{' '.join([game.title, *variations])}, at tables of {rules.seats}"
    yield _named(sorted(bot for bot in bots if bot not in baselines), "bot")
    if baselines:
        yield _named(sorted(baselines), "baseline")
    games, matches = counted(schedule.games, "game"), counted(schedule.matches, "match")
    shared = " to ".join(f"{count:,}" for count in sorted(set(schedule.shared)))
    each = f"entrant plays {shared} against each baseline" if gauntlet else f"pair shares {shared}"
    yield f"{games} in {matches}; each {each}"
    for name, option in game.options.items():
        if option.needs_seats and chosen[name] and rules.seats < option.needs_seats[0]:
            yield "{1} need --table-size {0} or more".format(*option.needs_seats)


def where_the_time_goes(shares: Mapping[str, float]) -> str:
    """Such as "a takes 60% of the time, and b 30%"; nothing for no bots."""
    if not shares:
        return ""
    first, *rest = sorted(shares, key=lambda bot: -shares[bot])
    parts = [f"{first} takes {shares[first]:.0%} of the time"]
    parts += (f"{bot} {shares[bot]:.0%}" for bot in rest)
    return ", and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


def _named(bots: list[str], noun: str) -> str:
    more = f" and {len(bots) - _MOST_NAMED:,} more" if len(bots) > _MOST_NAMED else ""
    return f"{counted(len(bots), noun)}: {', '.join(bots[:_MOST_NAMED])}{more}"
