"""Notes the versions of what each leg's bots imported, and finds the legs that are out of date."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import PurePosixPath

from bscore.tournament.execution.isolation.versions import can_change, versions_of
from bscore.tournament.host.imports import SOLVER
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.build import native_build
from bscore.tournament.output.text import counted, some_of
from bscore.tournament.storage.records import StoredLeg
from bscore.tournament.storage.store import Store

log = logging.getLogger("bscore")


class Imports:
    def __init__(self, entrants: Mapping[str, Entrant]) -> None:
        self._entrants = entrants
        self._versions = {SOLVER: native_build()}
        self._outside = cache(self._outside_modules)
        # Before any leg, so that no leg is taken to have met a change that came after it.
        self._present(name for bot in entrants for name in self._outside(bot, ()))

    def note(self, leg: StoredLeg) -> None:
        """Fill in the versions, for a leg that has just been played or is from before them."""
        for bot, player in zip(leg.bots, leg.players, strict=True):
            player.imports = self._present(self._outside(bot, (*(player.imports or ()),)))
            if SOLVER in player.imports:
                player.imports[SOLVER] = leg.build or ""

    def fresh_legs(self, store: Store) -> Iterator[StoredLeg]:
        """The stored legs that still count. The others are set aside, and the reason is given."""
        stale: defaultdict[str, set[str]] = defaultdict(set)
        users: defaultdict[str, set[str]] = defaultdict(set)
        for key, leg in store.legs():
            if any(player.imports is None for player in leg.players):
                self.note(leg)
                store.amend(key, leg)
            changes = list(self._changes(leg))
            for bot, module in changes:
                stale[module].add(key)
                users[module].add(bot)
            if changes:
                store.set_aside(key)
            else:
                yield leg
        store.commit()
        for module, keys in sorted(stale.items()):
            log.warning(
                "%s has changed, so %s of %s will be played again",
                "bscore's native solver" if module == SOLVER else f"the module {module}",
                counted(len(keys), "stored leg"),
                some_of(sorted(users[module])),
            )

    def _changes(self, leg: StoredLeg) -> Iterator[tuple[str, str]]:
        for bot, player in zip(leg.bots, leg.players, strict=True):
            if player.imports and (present := self._present(player.imports)) != player.imports:
                yield from ((bot, name) for name, _ in present.items() - player.imports.items())

    def _present(self, modules: Iterable[str]) -> dict[str, str]:
        names = list(modules)
        self._versions |= versions_of({*names} - self._versions.keys())
        return {name: self._versions[name] for name in names}

    def _outside_modules(self, name: str, in_play: tuple[str, ...]) -> list[str]:
        """What a bot imported that is not its own, and so is not in its digest."""
        bot = self._entrants[name]
        home = bot.folder / PurePosixPath(bot.main).parent
        own = {path.stem for path in home.iterdir() if path.suffix == ".py" or path.is_dir()}
        modules = {*bot.imports, *in_play} - own | {*bot.packages}
        return sorted(module for module in modules if module == SOLVER or can_change(module))
