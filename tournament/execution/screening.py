"""Loads each bot once in a confined process, to find those that cannot play."""

import logging
from dataclasses import replace

from bscore.tournament.entrants.sharing import with_remedy
from bscore.tournament.execution.isolation.conditions import describe_missing
from bscore.tournament.execution.isolation.cores import own_core
from bscore.tournament.execution.isolation.health import missing_packages
from bscore.tournament.execution.venue import Venue
from bscore.tournament.model.bots import Entrant, Rejection
from bscore.tournament.model.errors import BotFailure
from bscore.tournament.model.games import Rules

log = logging.getLogger("bscore")


def screen_all(
    bots: list[Entrant | Rejection], venue: Venue, rules: Rules
) -> list[Entrant | Rejection]:
    protections: dict[str, bool] = {}

    def screen(bot: Entrant | Rejection) -> Entrant | Rejection:
        if isinstance(bot, Rejection):
            return bot
        process = venue.process(replace(bot, preload=(), packages=()), rules, seed=0, rehearse=True)
        try:
            with own_core(), process:  # As in a leg: libraries count the cores.
                process.start()
        except BotFailure as failure:
            reason, _, traceback = with_remedy(bot, failure.message).partition("\n")
            return Rejection(bot.name, reason, "\n".join(filter(None, [traceback, process.output])))
        finally:
            protections.update({} if bot.is_house else process.protections)
        preload, packages = process.findings.preload, process.findings.packages
        invented = missing_packages(packages)
        packages = tuple(name for name in packages if name not in invented)
        return replace(bot, preload=preload, packages=packages, imports=(*sorted(process.imports),))

    screened = list(venue.each(screen, bots))
    if missing := describe_missing(protections):
        log.warning("%s", missing)
    return screened
