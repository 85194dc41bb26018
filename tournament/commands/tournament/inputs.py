"""Notes all that a finished run was made from, so that running it again need start no bot."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import bscore
from bscore.tournament.commands.tournament.field import Field
from bscore.tournament.commands.tournament.staleness import versions_of
from bscore.tournament.model.bots import Entrant
from bscore.tournament.model.hooks import Scope
from bscore.tournament.model.seeds import derive
from bscore.tournament.settings import Settings
from bscore.tournament.store.records import StoredInputs, StoredScreening, native_build


class Inputs:
    def __init__(self, settings: Settings, field: Field) -> None:
        self._earlier = field.stored and field.stored.inputs
        length = settings.rounds, settings.games, settings.gauntlet, field.baselines
        software = bscore.__version__, native_build(), settings.keep_last
        self._conditions = settings.published(settings.rules()), length, software
        self._digest = ""
        #: The present versions of the modules that bots import, as far as they have been found.
        self.modules: dict[str, str] = {}

    def recall(self, copies: Sequence[Entrant]) -> dict[str, Entrant]:
        """By name, those that passed screening in the last run, unless anything has changed."""
        bots = [(bot.name, bot.digest, bot.identity) for bot in copies]
        self._digest = derive(self._conditions, bots).hex()
        if not self._earlier or self._earlier.digest != self._digest:
            return {}
        self.modules |= versions_of(self._earlier.modules)
        if self.modules != self._earlier.modules:
            return {}
        return {
            bot.name: replace(
                bot,
                packages=found.packages,
                imports=found.imports,
                scope=Scope(found.scope),
                observes=found.observes,
            )
            for bot in copies
            if (found := self._earlier.screened.get(bot.name)) and found.identity == bot.identity
        }

    def stored(self, entrants: Iterable[Entrant]) -> StoredInputs:
        screened = {
            bot.name: StoredScreening(
                bot.identity, bot.packages, bot.imports, int(bot.scope), bot.observes
            )
            for bot in entrants
        }
        return StoredInputs(self._digest, self.modules, screened)
