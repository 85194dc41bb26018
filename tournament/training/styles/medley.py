"""One player of a leg that is a different bot at each table."""

from collections.abc import Callable, Sequence
from random import Random
from types import SimpleNamespace

from bscore.tournament.model.loaded import OPTIONAL_HOOKS, LoadedBot


def medley_of(makers: Sequence[Callable[[], object]], rng: Random) -> LoadedBot:
    def new_player() -> SimpleNamespace:
        player = rng.choice(makers)()
        hooks = {name: getattr(player, name, _decline) for name in ("act", *OPTIONAL_HOOKS)}
        return SimpleNamespace(**hooks)

    return LoadedBot(new_player, OPTIONAL_HOOKS)


def _decline(_: object) -> bool:
    return False
