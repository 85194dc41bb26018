"""Who enters a tournament: the bots that are found or kept, less those that are excluded."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace

from bscore.tournament.commands.tournament.resuming import with_kept_copies
from bscore.tournament.entrants.discovery import discover, origin_of, with_owners_apart
from bscore.tournament.entrants.snapshot import kept_bot
from bscore.tournament.model.bots import HOUSE_PREFIX, Found, Submission
from bscore.tournament.model.errors import TournamentError, UsageError
from bscore.tournament.model.owners import Owner, Renaming, distinct_name
from bscore.tournament.model.text import did_you_mean
from bscore.tournament.settings import Settings
from bscore.tournament.store.database import stored_contest
from bscore.tournament.store.folder import RunFolder, snapshot_dir_of
from bscore.tournament.store.records import StoredContest

log = logging.getLogger("bscore")


@dataclass(frozen=True)
class Field:
    found: Found
    baselines: list[str]
    finalists: list[str]
    owners: list[Owner]
    excluded: list[str]
    #: What `--exclude` was given, each with the id of the owner that it names, if any.
    exclusions: dict[str, str]
    #: What the run's folder holds already.
    stored: StoredContest | None

    @property
    def renaming(self) -> Renaming:
        return Renaming(self.owners, [bot.name for bot in self.found.bots])


class _Exclusions:
    """A name that once meant an owner goes on meaning that owner."""

    def __init__(self, given: Iterable[str], earlier: Iterable[StoredContest | None]) -> None:
        known: dict[str, str] = {}
        for run in earlier:
            known |= run.sources.exclude if run and run.sources else {}
        self.ids = {name: known.get(name, "") for name in given}
        self._met = set(known)
        self._seen: list[str] = []
        self.bots: list[Submission] = []

    def remove_from(self, bots: list[Submission]) -> list[Submission]:
        self._seen += (names := [bot.name for bot in bots])
        out = set()
        for given, id in self.ids.items():
            name = given.removeprefix(HOUSE_PREFIX)
            for bot in bots:
                own = bot.owner.id if bot.owner else ""
                # Nobody has that name now, so it may be an id or the name before it had one.
                others = (own, bot.owner.earlier_name) if bot.owner and name not in names else ()
                if own == id if id else name in (bot.name, *others):
                    self.ids[given] = own
                    self._met.add(given)
                    out.add(bot.name)
        self.bots += (bot for bot in bots if bot.name in out)
        return [bot for bot in bots if bot.name not in out]

    def check_all_met(self, refused: Iterable[Owner]) -> None:
        absent = {mark for owner in refused for mark in (owner.name, owner.id)}
        for name in self.ids:
            if name not in self._met and name not in absent:
                hint = did_you_mean(name, self._seen)
                raise UsageError(f"--exclude: no entrant has the name or id {name!r}{hint}")


def field_of(settings: Settings) -> Field:
    game, shared, given = settings.game, settings.shared, settings.baseline or ()
    stored = stored_contest(settings.out) if settings.out else None
    first_round = stored_contest(settings.from_) if settings.from_ else None
    exclusions = _Exclusions(settings.exclude, (first_round, stored))
    found = discover((*settings.bots, *given), game, house=settings.house, shared=shared)
    anchors = {(origin_of(b), b.parameters) for b in discover(given, game, shared=shared).bots}
    baselines = [bot.name for bot in found.bots if (origin_of(bot), bot.parameters) in anchors]
    if given and not baselines:
        raise UsageError(f"there are no bots in --baseline {given[0]}")

    names = {bot.name for bot in found.bots}
    newcomers = with_owners_apart(_finalists(settings, exclusions), {*baselines})
    leaders = [bot.name for bot in newcomers]
    if clashes := names.intersection(leaders):
        raise UsageError(f"{min(clashes)} comes through --from, so it cannot be entered again")
    found.bots.extend(newcomers)

    if settings.out and stored and stored.game == game.name:
        if settings.baseline is None:
            baselines = stored.baselines
        if settings.from_ is None and stored.sources:
            leaders = stored.sources.finalists
        kept = [name for name in (*baselines, *leaders) if name in stored.bots]
        found = with_kept_copies(found, kept, settings, stored, snapshot_dir_of(settings.out))

    owners = _owners(found, stored.owners if stored else [])
    bots = [replace(bot, owner=owners.get(bot.name)) for bot in found.bots]
    found = replace(found, bots=exclusions.remove_from(bots))
    exclusions.check_all_met(found.refused)
    baselines = sorted(bot.name for bot in found.bots if bot.name in baselines)
    if not (settings.bots or settings.house or leaders):
        raise UsageError("no bots: give --bots PATH, or --house")
    if settings.gauntlet and not baselines:
        raise UsageError("--gauntlet needs at least one --baseline for the entrants to meet")
    excluded = sorted({bot.name for bot in exclusions.bots})
    return Field(found, baselines, leaders, list(owners.values()), excluded, exclusions.ids, stored)


def _owners(found: Found, earlier: list[Owner]) -> dict[str, Owner]:
    """Under their bots' names. Of two with one id, the one that the run knows by it keeps it."""
    named = {bot.name: bot.owner for bot in found.bots if bot.owner}
    names = {bot.name for bot in found.bots}
    for owner in dict.fromkeys(found.refused):
        names.add(name := distinct_name(owner.name, owner.id, names.__contains__))
        named[name] = owner
    known = {(owner.id, mark) for owner in earlier for mark in (owner.name, owner.members)}
    ids = set[str]()
    for name, owner in sorted(
        named.items(),
        key=lambda item: [(item[1].id, mark) not in known for mark in (item[1].members, item[0])],
    ):
        ids.add(id := distinct_name(owner.id, owner.id, ids.__contains__))
        named[name] = replace(owner, name=name, id=id)
    return dict(sorted(named.items()))


def _finalists(settings: Settings, exclusions: _Exclusions) -> list[Submission]:
    if settings.from_ is None or settings.top is None:
        return []
    if settings.out and settings.out.resolve() == settings.from_.resolve():
        raise UsageError("a final needs a folder of its own: give --out another than --from")
    with RunFolder.read(settings.from_) as folder:
        contest, results = folder.tournament(), folder.final_results()
    if not results["finished"]:
        raise TournamentError(f"{folder.path} is unfinished: resume it before taking its leaders")
    rows, top = {row["bot"]: row for row in results["standings"]}, settings.top
    owners = {owner.name: owner for owner in contest.owners}
    bots = exclusions.remove_from(
        [
            Submission(bot, folder.snapshot_dir / contest.bots[bot], owner=owners.get(bot))
            for bot in rows
        ]
    )
    if top > len(bots):
        log.warning("--top %s takes all %s entrants of %s", top, len(bots), folder.path)
    elif top < len(bots) and not rows[bots[top - 1].name]["ahead_of_next"]:
        log.warning(
            "the cut falls between %s and %s, which the games of %s could not separate: "
            "play more rounds there, or change --top",
            bots[top - 1].name,
            bots[top].name,
            folder.path,
        )
    return [replace(kept_bot(bot.name, bot.path), owner=bot.owner) for bot in bots[:top]]
