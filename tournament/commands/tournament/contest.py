"""A tournament with everything decided: who plays and who does not, its schedule and its legs."""

import logging
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict

import bscore
from bscore.tournament.commands.tournament.field import Field, field_of
from bscore.tournament.commands.tournament.history import carry_history_over, last_good_versions
from bscore.tournament.commands.tournament.inputs import Inputs
from bscore.tournament.commands.tournament.resuming import refuse_changes, sources_of, stage_after
from bscore.tournament.engine.executor import do_nothing
from bscore.tournament.engine.session import Session, open_session
from bscore.tournament.entrants.snapshot import describe_sharing
from bscore.tournament.model.bots import Entrant, Rejection
from bscore.tournament.model.errors import TournamentError, UsageError
from bscore.tournament.model.hooks import Scope
from bscore.tournament.model.leg import LegSpec, leg_seed
from bscore.tournament.model.limits import Limits
from bscore.tournament.model.results import Entry, Flag
from bscore.tournament.model.text import some_of
from bscore.tournament.report.terminal import describe_plan
from bscore.tournament.schedule import Gauntlet, Length, RoundRobin, Schedule, TableRange
from bscore.tournament.settings import Settings
from bscore.tournament.store.folder import RunFolder
from bscore.tournament.store.records import LegKeys, StoredContest, StoredPlan

log = logging.getLogger("bscore")

#: Schedulers that can be used without trusting a network. Each form is matched whole, so that Dask
#: cannot find another scheme or host in the address than we did.
_PRIVATE_ADDRESS = re.compile(
    r"(tls|wss)://[^/]+/?"
    r"|((tcp|ws)://)?(localhost|127(\.(25[0-5]|2[0-4]\d|1?\d?\d)){3}|\[::1\])(:\d+)?/?"
    r"|inproc://[\w./-]+",
    re.ASCII,
)


def tournament_seed(
    run_seed: int,
    stage: int,
    players: Sequence[Entrant],
    tables: TableRange,
    *,
    by_names_alone: bool = False,
) -> str:
    """The seed of one leg of a tournament, whose `stage` is the number of finals so far.

    It depends on the bots' files, so a resubmission never meets cards that it knows. The first
    release dealt `by_names_alone`.
    """
    identity: tuple[object, ...] = run_seed, tables.match.bots, tables.start
    if not by_names_alone:
        identity += [bot.identity for bot in players], stage
    return leg_seed(identity)


def scheduled(
    plan: StoredPlan, bots: Collection[str], baselines: list[str], seats: int
) -> Schedule:
    if plan.gauntlet:
        length = Length(plan.rounds, plan.games_per_table, plan.budget)
        entrants = [bot for bot in bots if bot not in baselines]
        return Gauntlet(entrants, baselines, seats, length, baselines_meet=plan.baselines_meet)
    return RoundRobin(list(bots), seats, plan.rounds, plan.games_per_table, plan.budget)


class Contest:
    def __init__(self, session: Session, field: Field, inputs: Inputs) -> None:
        self.settings = settings = session.settings
        self.session, self._field, self.inputs = session, field, inputs
        self.baselines = baselines = field.baselines
        self.entrants = {bot.name: bot for bot in session.entrants}
        self._digests = {name: bot.digest for name, bot in self.entrants.items()}
        #: The first of each name. Under --keep-last, an earlier version of that bot may be playing.
        self._rejections: dict[str, Rejection] = {}
        for bot in session.rejected:
            self._rejections.setdefault(bot.name, bot)
        self._rejected = [bot for bot in self._rejections.values() if bot.name not in self.entrants]
        #: The bots that keep state across tables.
        self.stateful = [name for name, bot in self.entrants.items() if bot.scope is Scope.LEG]
        self.rules = settings.rules(self._table_size())
        rounds = settings.rounds if settings.games else settings.contest_rounds
        self._plan = StoredPlan(rounds, settings.games_per_table, settings.games, settings.gauntlet)
        self._plan.baselines_meet = settings.gauntlet and _lets_baselines_meet(field.stored)
        self.schedule = scheduled(self._plan, self.entrants, baselines, self.rules.seats)
        if baselines and not self.schedule.shared[0]:
            raise UsageError(
                f"--games {settings.games:,} is too few for every bot to meet the baselines: "
                "raise it, or add --gauntlet"
            )
        self._keys = LegKeys(asdict(settings.limits), asdict(Limits()), settings.record)
        self._seed, self._stage = settings.seed_or_fresh(), 0

    def move_into(self, folder: RunFolder) -> None:
        """Keep the bots' copies in a run's folder. If it holds a contest, take over its seed."""
        if stored := folder.store.contest() and folder.tournament():
            refuse_changes(self.settings, stored)
            self._seed, self._stage = int(stored.seed), stored.stage
        else:
            self._stage = stage_after(self.settings.from_)
        carry_history_over(folder, self._field.renaming)
        self.session.keep_copies(folder.snapshot_dir)

    def earlier_flags(self) -> list[Flag] | None:
        """Those of the last run's review, if nothing has changed since."""
        stored = self._field.stored if self.session.is_recalled else None
        return stored.flags if stored and stored.bots == self._digests else None

    def leg(self, tables: TableRange) -> LegSpec:
        players = self._players(tables)
        seed = tournament_seed(self._seed, self._stage, players, tables)
        return LegSpec(self.rules, players, tables, seed, self.settings.games_to_record)

    def key(self, tables: TableRange) -> str:
        """Under which a run with the same rules and seed stores that leg."""
        return self._keys.key(self._players(tables), tables.start, len(tables), tables.games)

    def described(self) -> Iterator[str]:
        gauntlet = self.settings.gauntlet
        yield from describe_plan(
            self.rules, self.entrants, self.schedule, self.baselines, gauntlet=gauntlet
        )
        if self._field.excluded:
            yield f"Excluded: {some_of(self._field.excluded, 30)}"
        yield from describe_sharing(self.session.entrants)

    def stored(self) -> StoredContest:
        settings, shared = self.settings, self.schedule.shared[0]
        length = {"games": settings.games, "gauntlet": settings.gauntlet}
        return StoredContest(
            version=bscore.__version__,
            title=settings.title,
            game=settings.game.name,
            seed=str(self._seed),
            stage=self._stage,
            rules=settings.game.arguments(self.rules),
            settings=settings.published(
                self.rules,
                rounds=min(self._plan.rounds or shared, shared),
                **{name: value for name, value in length.items() if value},
            ),
            plan=self._plan,
            sources=sources_of(settings, self._field.finalists, self._field.exclusions),
            legs=self.schedule.legs,
            bots=self._digests,
            baselines=self.baselines,
            entries=list(map(self._entry, self.session.entrants)),
            rejected=[{"bot": bot.name, "reason": bot.reason} for bot in self._rejected],
            passed_over=self._field.found.passed_over,
            owners=self._field.owners,
            excluded=self._field.excluded,
            varying=self.stateful,
        )

    def _players(self, tables: TableRange) -> list[Entrant]:
        return [self.entrants[name] for name in tables.match.bots]

    def _entry(self, bot: Entrant) -> Entry:
        why = self._rejections[bot.name].reason if bot.name in self._rejections else None
        return {
            "bot": bot.name,
            "version": bot.digest,
            "shared": list(bot.shared),
            "kept_last": why,
        }

    def _table_size(self) -> int:
        """The size that is set, or else the first usual size that the field fills."""
        settings, bots = self.settings, list(self.entrants)
        sizes = settings.game.table_sizes if settings.table_size is None else (settings.table_size,)
        # With no run, no log is written, so the error itself says what became of a bot.
        why = "".join(f". {bot.name} cannot play: {bot.reason}" for bot in self._rejected[:1])
        if settings.gauntlet and len(bots) > len(self.baselines):
            return sizes[0]
        if settings.gauntlet:
            raise TournamentError(f"--gauntlet needs an entrant besides the baselines{why}")
        if len(bots) < sizes[-1]:
            found = f"only {bots[0] if len(bots) == 1 else len(bots)}" if bots else "none"
            raise TournamentError(
                f"too few bots: a table needs {sizes[-1]}, and {found} can play "
                f"(--house adds some){why}"
            )
        return next(size for size in sizes if size <= len(bots))


@contextmanager
def open_contest(
    settings: Settings, meanwhile: Callable[[], None] = do_nothing
) -> Iterator[Contest]:
    """Find the bots, screen them and plan their matches. Nothing is stored yet."""
    _check_usage(settings)
    try:
        field = field_of(settings)
        found = field.found
        for warning in found.warnings:
            log.warning("%s", warning)
        for entry in found.passed_over:
            log.warning("passed over %s: %s", entry["path"], entry["reason"])
        bots, inputs = sorted(found.bots, key=lambda bot: bot.name), Inputs(settings, field)
        with open_session(bots, settings, recall=inputs.recall, meanwhile=meanwhile) as session:
            for bot in session.rejected:
                if bot.name in field.baselines:
                    raise TournamentError(f"the baseline {bot.name} cannot play: {bot.reason}")
                log.warning("rejected %s: %s", bot.name, bot.reason)
            if settings.keep_last and settings.out and session.rejected:
                session.admit(last_good_versions(settings.out, session.rejected, field.renaming))
            yield Contest(session, field, inputs)
    except OSError as error:
        subject = f"{error.filename}: " if error.filename else ""
        raise TournamentError(f"{subject}{error.strerror or error}") from None


def _lets_baselines_meet(stored: StoredContest | None) -> bool:
    """A stored gauntlet keeps its schedule, so that one that was finished stays so."""
    plan = stored.schedule_plan() if stored else None
    return not (plan and plan.gauntlet) or plan.baselines_meet


def _check_usage(settings: Settings) -> None:
    if (settings.from_ is None) != (settings.top is None):
        raise UsageError("--from DIR and --top N go together: give both")
    if settings.cluster and not (
        settings.insecure_cluster or _PRIVATE_ADDRESS.fullmatch(settings.cluster)
    ):
        raise UsageError(
            f"the scheduler at {settings.cluster} is neither on loopback nor under TLS, so anyone "
            "on its network could read the deals and run code on this machine. Give a tls:// "
            "address, or --insecure-cluster if you trust that network"
        )
