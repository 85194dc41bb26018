"""The corners of Cheat, and opponents that steer a bot into them."""

from bscore.cheat import Play, View
from bscore.house.cheat import chaos, counter, doubter, dumper, honest, tipster
from bscore.tournament.commands.check.trial import Course, Trial, house, scripted


def _always(_view: View) -> bool:
    return True


def _walk_out(view: View) -> Play | None:
    """Leave an empty seat behind, as any rival with a fault would."""
    return None if view.plays >= len(view.sizes) else honest.act(view)


COURSE = Course(
    sizes=(3, 6),
    ordinary=Trial(
        "in ordinary play", house(counter, tipster, dumper, chaos, doubter), tables=2, games=15
    ),
    dawdlers=(scripted(counter.act, _always),),
    ceilings={"max_plays": 200},
    corners=(
        # Nobody calls, so its hand runs down through ranks that it lacks to a last card.
        Trial("running out of cards", (scripted(honest.act),), tables=6, games=1),
        Trial("when every play is called", (scripted(counter.act, _always),), tables=1, games=1),
        Trial(
            "against open liars",
            (scripted(dumper.act), scripted(chaos.act)),
            tables=6,
            games=1,
            if_silent="it never calls, even open liars: give it a challenge(view) that does",
        ),
        Trial(
            "beside an empty seat",
            (scripted(_walk_out), *house(dumper, tipster, counter, doubter)),
            tables=3,
            games=1,
            has_walkout=True,
        ),
    ),
)
