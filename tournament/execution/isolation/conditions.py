"""What a bot's process runs under."""

from collections.abc import Mapping
from dataclasses import dataclass

from bscore.tournament.model.bots import Entrant
from bscore.tournament.settings.limits import Limits

#: What a bot can do without each protection.
_WITHOUT = {
    "files": "read and write your files",
    "network": "use the network",
    "processes": "start, signal or inspect processes",
    "memory": "overrun their memory limit while the runner is held up",
}


@dataclass(frozen=True)
class Conditions:
    limits: Limits
    #: Paths that no bot may read, even where they lie among the installed packages.
    hidden: tuple[str, ...]
    #: None requires it of all but the house bots.
    require_sandbox: bool | None
    #: The legs that this machine plays at once.
    jobs: int
    #: The most processes that one leg has.
    seats: int = 4

    def must_confine(self, bot: Entrant) -> bool:
        return not bot.is_house if self.require_sandbox is None else self.require_sandbox


def describe_missing(protections: Mapping[str, bool]) -> str | None:
    """What bots can do for want of these protections; None if they all hold."""
    gaps = ", ".join(_WITHOUT[name] for name, holds in protections.items() if not holds)
    needed = "that takes Linux 5.13 or later with Landlock, and files that need no root to read"
    return f"this system cannot fully confine bots ({needed}): they can {gaps}" if gaps else None
