"""Legs played in the test's own process."""

from types import SimpleNamespace

from bscore import CALL
from bscore.cheat import Play
from bscore.tournament.engine.executor import RefereedLeg
from bscore.tournament.model import native
from bscore.tournament.model.hooks import LoadedBot
from bscore.tournament.model.leg import RECORD_ALL, LegSpec, leg_seed
from bscore.tournament.schedule import Match


def leg_of(rules, players, *, games=48, games_per_table=2, tables=None, record=RECORD_ALL):
    match = Match(tuple("abcdefgh"[: rules.seats]), games, games_per_table)
    seatings = list(next(match.table_ranges()))[:tables]
    return LegSpec(rules, players, seatings, leg_seed("test"), record)


def bot(**hooks):
    """A bot whose exceptions are faults, as in a contest."""
    loaded = LoadedBot.of(SimpleNamespace(**hooks))
    return LoadedBot(loaded.new_instance, loaded.hooks, explain=repr)


def play_here(rules, bots, *, spill=None, **options):
    """What the referee reports."""
    heat = native.Heat(tick=60)
    leg = RefereedLeg(heat, leg_of(rules, bots, **options))
    while True:
        leg.next_entrant()
        match event := heat.run(False):
            case native.Event.Failed():
                heat.fail(leg.number, event.failure)
            case native.Event.Spill() if spill:
                spill(heat.take_recordings(leg.number))
            case native.Event.Ended():
                return heat.remove(leg.number, rules) | {"seconds": None}


def any_move(view, rng=None):
    """A legal move in either game, by the table's own generator unless another is given."""
    rng = rng or view.rng
    if hasattr(view, "raises"):
        return rng.choice([*view.raises[:30:6], *[CALL] * (view.bid is not None)])
    count = rng.randint(1, min(4, view.sizes[view.seat]))
    cards = count if view.hand is None else rng.sample(list(view.hand), count)
    return Play(cards, rng.choice(view.ranks))


def any_call(view, rng=None):
    return (rng or view.rng).random() < 0.15


def casual():
    return bot(act=any_move, challenge=any_call)
