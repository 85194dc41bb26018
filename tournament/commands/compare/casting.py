"""Finds A, B and their opponents, and gives each a name of its own."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from bscore.tournament.entrants.discovery import discover, find_bot
from bscore.tournament.execution.session import Session
from bscore.tournament.model.bots import Entrant, Submission
from bscore.tournament.model.errors import TournamentError, UsageError
from bscore.tournament.settings.settings import Settings


class Cast:
    def __init__(self, settings: Settings, against: Sequence[Path]) -> None:
        self._pair = _told_apart(
            [find_bot(path, settings.game) for path in settings.bots], settings
        )
        found = discover(against, settings.game, shared=settings.shared)
        self.warnings = [f"passed over {it['path']}: {it['reason']}" for it in found.passed_over]
        self.warnings += found.warnings
        self._field = []
        for bot in found.bots:
            if any(_is_same(bot, compared) for compared in self._pair):
                self.warnings.append(f"{bot.name} is being compared, so it is not an opponent")
            elif bot.name in (compared.name for compared in self._pair):
                self._field.append(replace(bot, name=f"{bot.name} (opponent)"))
            else:
                self._field.append(bot)
        if against and not self._field:
            raise UsageError(f"--against: no opponents in {', '.join(map(str, against))}")

    @property
    def bots(self) -> list[Submission]:
        return [*self._pair, *self._field]

    def screened(self, session: Session) -> tuple[Entrant, Entrant, list[Entrant]]:
        """A, B and the opponents that can play."""
        entrants = {entrant.name: entrant for entrant in session.entrants}
        reasons = {bot.name: f"{bot.name} cannot play: {bot.reason}" for bot in session.rejected}
        field = [entrants[bot.name] for bot in self._field if bot.name in entrants]
        needed = self._pair if field else self.bots
        if missing := [reasons[bot.name] for bot in needed if bot.name in reasons]:
            raise TournamentError("; ".join(missing))
        self.warnings += reasons.values()
        a, b = (entrants[bot.name] for bot in self._pair)
        return a, b, field


def _is_same(one: Submission, other: Submission) -> bool:
    same_files = (one.archive or one.path).samefile(other.archive or other.path)
    return same_files and one.parameters == other.parameters


def _told_apart(bots: list[Submission], settings: Settings) -> list[Submission]:
    """Namesakes go by their paths, and a bot that meets itself by its side too."""
    for names in ([bot.name for bot in bots], list(map(str, settings.bots))):
        if names[0] != names[1]:
            break
    else:
        names = [f"{bot.name} ({letter})" for bot, letter in zip(bots, "AB", strict=True)]
    return [replace(bot, name=name) for bot, name in zip(bots, names, strict=True)]
