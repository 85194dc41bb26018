"""Entries with the same files or the same code, and entries that make the same moves."""

import hashlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple, TypeVar

from bscore.tournament.engine.loading import load_submission
from bscore.tournament.entrants.discovery import EARLIER_HOUSE_BOTS, house_bots
from bscore.tournament.entrants.files import File, list_folder
from bscore.tournament.fair_play.code import Code
from bscore.tournament.fair_play.meetings import Meetings
from bscore.tournament.games import SUPPORT
from bscore.tournament.games.support import Scenario
from bscore.tournament.model.bots import HOUSE_PREFIX, Entrant, Submission
from bscore.tournament.model.games import game_of
from bscore.tournament.model.leg import LegResult, LegSpec
from bscore.tournament.model.results import Flag
from bscore.tournament.model.text import counted
from bscore.tournament.store.records import unpack_games

Item = TypeVar("Item")

#: An entrant, or a house bot whether or not it was entered.
_Bot = Entrant | Submission
_Files = dict[_Bot, list[File]]

#: The games that a bot must have played, or else the scenarios would be much of the contest's work.
_FEWEST_GAMES = 30
_STARTER = "the starter"


class _Moves(NamedTuple):
    """A bot's games in one scenario."""

    digest: bytes
    games: int
    decisions: int


class Copies:
    def __init__(self, meetings: Meetings) -> None:
        self._meetings, self._game = meetings, game_of(meetings.rules)
        house, entrants = house_bots(self._game), meetings.entrants
        #: The bots that the organiser vouches for: the baselines and the house bots.
        self.trusted = meetings.baselines | set(map(_name, house))
        self.trusted |= {bot.name for bot in entrants if bot.digest in EARLIER_HOUSE_BOTS}
        support = SUPPORT[self._game.name]
        self._starters = [Submission(_STARTER, p) for p in (support.STARTER, support.BATCH_STARTER)]
        everyone: list[_Bot] = [*self._starters, *house, *entrants]
        self._files = files = {bot: _files(bot) for bot in everyone}
        #: The names that share each set of files and parameters, under the one that plays for them.
        self._names: dict[_Bot, list[str]] = {}
        for first, *others in _with_same_files([*house, *entrants], files):
            self._names[first] = names = [_name(bot) for bot in (first, *others)]
            if first in house and first.name in names:  # It was entered, so it goes by that name.
                self.trusted.add(first.name)
                names.remove(_name(first))
        self._with_same_code = list(_with_same_code([*self._starters, *self._names], files))
        #: Everyone was given that code, so those who have it did not get it from each other.
        self._like_the_starter = {
            bot
            for first, *others in self._with_same_code
            if first in self._starters
            for bot in others
            if isinstance(bot, Entrant)
        }

    def same_files(self) -> Iterator[Flag]:
        unchanged = {_contents(self._files[starter]) for starter in self._starters}
        for bot, names in self._names.items():
            if self._are_suspect(names) and _contents(self._files[bot]) not in unchanged:
                evidence = "Their files are the same, byte for byte, apart from the files' names."
                yield {"kind": "same-files", "bots": sorted(names), "evidence": evidence}

    def same_code(self) -> Iterator[Flag]:
        evidence = "Their code is the same but for names, numbers, comments and layout."
        for group in self._with_same_code:
            names = sorted(name for bot in group for name in self._names.get(bot, ()))
            if group[0] in self._starters:
                own = (
                    name for bot in self._like_the_starter & {*group} for name in self._names[bot]
                )
                for name in sorted({*own} - self.trusted):
                    yield {"kind": "same-code", "bots": [name, _STARTER], "evidence": evidence}
            # One file that was entered with several parameters is no copy of itself.
            elif self._are_suspect(names) and len({*map(_version, group)}) > 1:
                yield {"kind": "same-code", "bots": names, "evidence": evidence}

    def same_moves(self) -> Iterator[Flag]:
        """A short scenario tells most bots apart. Only those that it does not play the next."""
        if self._meetings.games.max() < _FEWEST_GAMES:
            return
        groups = [[bot for bot in self._names if _name(bot) not in self._meetings.broken]]
        for scenario in SUPPORT[self._game.name].likeness(self._meetings.rules.seats):
            bots = [bot for group in filter(self._hides_copies, groups) for bot in group]
            legs = [self._leg(scenario, bot) for bot in bots]
            played = map(_moves, self._meetings.executor.play_in_order(legs))
            moves = {bot: made for bot, made in zip(bots, played, strict=True) if made}
            groups = _grouped(moves, moves.__getitem__)
        for group in filter(self._hides_copies, groups):
            _, games, decisions = moves[group[0]]
            yield {
                "kind": "same-moves",
                "bots": sorted(name for bot in group for name in self._names[bot]),
                "evidence": f"Their files or parameters differ, but in {counted(games, 'game')} on "
                f"the same deals they made the same move at all {decisions:,} decisions.",
            }

    def _are_suspect(self, names: list[str]) -> bool:
        return len(names) > 1 and not self.trusted.issuperset(names)

    def _hides_copies(self, group: list[_Bot]) -> bool:
        own = (bot for bot in group if bot not in self._like_the_starter)
        return len(group) > 1 and any({*self._names[bot]} - self.trusted for bot in own)

    def _leg(self, scenario: Scenario, bot: _Bot) -> LegSpec:
        """A house bot is bscore's own code, and a process would cost more than its games."""
        player = bot if isinstance(bot, Entrant) else load_submission(bot, self._game, {})
        leg = scenario.leg(player, self._meetings.rules, self._meetings.seed)
        return replace(leg, until_fault=False)


def _moves(result: LegResult) -> _Moves | None:
    """None for a bot that fails too often to show how it plays."""
    played = result.players[0]
    if 2 * played.forfeits > result.games:
        return None
    digest = hashlib.blake2b(b"".join(game.record for game in unpack_games(result.recordings)))
    return _Moves(digest.digest(), result.games, played.decisions)


def _name(bot: _Bot) -> str:
    return bot.name if isinstance(bot, Entrant) else HOUSE_PREFIX + bot.name


def _version(bot: _Bot) -> Hashable:
    return bot.digest if isinstance(bot, Entrant) else bot.path


def _with_same_files(bots: list[_Bot], files: _Files) -> Iterator[list[_Bot]]:
    """Weights can be large, so files are read only where their sizes agree."""

    def sizes(bot: _Bot) -> Hashable:
        return bot.parameters, *sorted(file.size for file in files[bot])

    for group in _grouped(bots, sizes):
        yield from _grouped(group, lambda bot: _contents(files[bot])) if group[1:] else [group]


def _with_same_code(bots: list[_Bot], files: _Files) -> Iterator[list[_Bot]]:
    """Groups of two or more, each in the order given."""
    codes = {bot: _code(bot, files[bot]) for bot in bots}
    for alike in _grouped(bots, lambda bot: codes[bot].keywords()):
        texts = _grouped(alike, lambda bot: codes[bot].numberless()) if alike[1:] else []
        if len(texts) > 1:
            merged = _grouped(texts, lambda text: codes[text[0]].skeleton())
            texts = [[bot for text in some for bot in text] for some in merged]
        yield from (group for group in texts if len(group) > 1)


def _contents(files: list[File]) -> Hashable:
    return tuple(sorted(hashlib.blake2b(file.read()).digest() for file in files))


def _code(bot: _Bot, files: list[File]) -> Code:
    if isinstance(bot, Entrant):
        return Code(bot.main, (file for file in files if file.name not in bot.shared))
    return Code(bot.inner if bot.path.is_dir() else bot.path.name, files)


def _files(bot: _Bot) -> list[File]:
    path = bot.folder if isinstance(bot, Entrant) else bot.path
    files = list_folder(path) if path.is_dir() else [File.at(path)]
    return [file for file in files if not file.skipped]


def _grouped(items: Iterable[Item], key: Callable[[Item], Hashable]) -> list[list[Item]]:
    groups: defaultdict[Hashable, list[Item]] = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())
