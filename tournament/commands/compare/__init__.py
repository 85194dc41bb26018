"""Is one bot better than another? Mirrored deals, and a sequential test on the pairs."""

import logging
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Self, TypedDict

from msgspec import structs

import bscore
from bscore.tournament.commands.compare.pairs import (
    OpponentRow,
    Pairing,
    PlayedPair,
    Totals,
    decide,
    fitted,
    legs_within,
    player_names,
)
from bscore.tournament.engine.executor import do_nothing
from bscore.tournament.engine.session import Session, announce, open_session
from bscore.tournament.engine.shape import ContestShape
from bscore.tournament.entrants.discovery import discover, find_bot
from bscore.tournament.entrants.snapshot import describe_sharing
from bscore.tournament.model import units
from bscore.tournament.model.bots import Entrant, Submission
from bscore.tournament.model.errors import TournamentError, UsageError
from bscore.tournament.model.games import RuleValues
from bscore.tournament.model.results import RunTiming
from bscore.tournament.model.seeds import derive
from bscore.tournament.model.units import read_as
from bscore.tournament.report.logs import write_logs
from bscore.tournament.settings import Settings
from bscore.tournament.stats.sprt import Evidence, Sprt, Verdict, elo_of
from bscore.tournament.store.database import STORE_FILE
from bscore.tournament.store.folder import RunFolder
from bscore.tournament.store.records import StoredContest, StoredLeg

COMPARISON_FORMAT = 1
MAX_GAMES = 1_000_000
log = logging.getLogger("bscore")
#: Against a field, a score moves half as far from 50% as the same lead moves it head to head.
_FIELD_SCALE = 0.5


class SprtFigures(TypedDict):
    verdict: str
    stronger: str | None
    games: int
    score: float
    score_low: float
    score_high: float
    elo: float | None
    elo_low: float | None
    elo_high: float | None
    pairs: list[int]
    design_effect: float
    sprt: dict[str, float]
    llr: list[float]


class Comparison(SprtFigures):
    """What `bscore compare --json` prints. These names are public."""

    format: int
    game: str
    rules: RuleValues
    rounds: int
    games_per_table: int
    #: None if it came from a config file.
    seed: str | None
    bots: list[str]
    shared: list[list[str]]
    wins: list[int]
    draws: int
    against: list[OpponentRow]
    faults: list[dict[str, int]]
    first_faults: list[str | None]
    warnings: list[str]
    folder: str | None


@dataclass(frozen=True)
class CompareOptions:
    """What is asked, besides the settings of the contest.

    A and B are the settings' two `bots`.
    """

    sprt: Sprt
    max_games: int
    #: The opponents. Without any, A and B play each other.
    against: tuple[Path, ...]
    #: Where to keep the games. A config file's `out` is the contest's own folder, and never this.
    out: Path | None

    @classmethod
    def of(
        cls,
        settings: Settings,
        given: Mapping[str, object],
        sprt: Sprt,
        max_games: object,
        against: object,
    ) -> Self:
        """`given` has the settings that came as flags or keywords, and not from a config file."""
        out = None if given.get("out") is None else settings.out
        if given.get("record") is not None and out is None:
            raise UsageError("--record needs --out, the folder in which to keep the games")
        return cls(
            sprt,
            read_as("--max-games", units.whole(2, 10**9), max_games),
            read_as("--against", units.paths, against),
            out,
        )


class Participants:
    """Finds A, B and their opponents, and gives each a name of its own."""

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


def compare_bots(
    settings: Settings,
    options: CompareOptions,
    progress: Callable[[int], None] = do_nothing,
) -> Comparison:
    """Play until the test ends. Returns what `bscore compare --json` prints."""
    game, rules, out = settings.game, settings.rules(), options.out
    seed = settings.seed_or_fresh()
    participants = Participants(settings, options.against)
    if out:
        require_unused(out)
    with open_session(participants.bots, settings) as session:
        a, b, field = participants.screened(session)
        pairing = Pairing(a, b, field, rules, seed, settings.games_to_record if out else 0)
        if not (pairs := options.max_games // 2 // pairing.line_ups):
            raise UsageError(f"--max-games must allow two games for each of {len(field)} opponents")
        wanted = ContestShape.of(settings, len(field) + 1)
        shape = fitted(wanted, pairs)
        shown_seed = announce(settings, seed)
        for line in (*describe_sharing(session.entrants), shape.describe()):
            log.info("%s", line)

        totals, scale = Totals(pairing), _FIELD_SCALE if field else 1
        with save_games(out, session, pairing, shape, settings) if out else nullcontext() as keep:

            def take(played: PlayedPair) -> None:
                totals.add(played)
                progress(totals.games)
                if keep:
                    keep(played)

            legs, sprt = legs_within(shape, pairs), options.sprt.scaled(scale)
            verdict, evidence = decide(session.executor, pairing, legs, sprt, take)
    warnings = participants.warnings
    if shape.chosen and shape != wanted:
        warnings.append(
            f"--max-games has no room for a contest of {wanted.rounds:,} rounds, so this stands "
            f"for one of {shape.rounds:,}"
        )
    if not evidence.is_enough:
        warnings.append(
            "so few games cannot tell how much a bot that keeps state varies, and the interval "
            "allows for the worst: raise --max-games"
        )
    for name, part in sorted(totals.opponents.items()):
        if fault := part.first_fault:
            warnings.append(f"the opponent {name} lost games by faults. The first: {fault}")
    return {
        "format": COMPARISON_FORMAT,
        "game": game.name,
        "rules": game.arguments(rules),
        "rounds": shape.rounds,
        "games_per_table": shape.games_per_table,
        "seed": shown_seed,
        "bots": [a.name, b.name],
        "shared": [list(a.shared), list(b.shared)],
        **_sprt_figures(verdict, evidence, options.sprt, scale, (a.name, b.name)),
        "wins": totals.wins,
        "draws": totals.draws,
        "against": totals.by_opponent(),
        "faults": [side.faults for side in totals.sides],
        "first_faults": [side.first_fault for side in totals.sides],
        "warnings": warnings,
        "folder": str(out) if out else None,
    }


def _sprt_figures(
    verdict: Verdict, evidence: Evidence, sprt: Sprt, scale: float, names: Sequence[str]
) -> SprtFigures:
    stronger = {Verdict.A: names[0], Verdict.B: names[1]}.get(verdict)
    score, (low, high) = evidence.score, evidence.interval()
    return {
        "verdict": verdict.value if stronger is None else "stronger",
        "stronger": stronger,
        "games": evidence.games,
        "score": score,
        "score_low": low,
        "score_high": high,
        "elo": elo_of(score, scale),
        "elo_low": elo_of(low, scale),
        "elo_high": elo_of(high, scale),
        "pairs": evidence.counts,
        "design_effect": evidence.design_effect(),
        "sprt": asdict(sprt) | {"lower": sprt.lower, "upper": sprt.upper},
        "llr": list(evidence.llrs()),
    }


def require_unused(out: Path) -> None:
    if (out / STORE_FILE).exists():
        raise TournamentError(f"{out} already holds a run: give --out a new or empty folder")


@contextmanager
def save_games(
    out: Path, session: Session, pairing: Pairing, shape: ContestShape, settings: Settings
) -> Iterator[Callable[[PlayedPair], None]]:
    """For `--out`. Gives the function that stores a pair of legs, however play then ends."""
    contest = _described(session, pairing, shape, settings)
    began, legs = time.monotonic(), 0
    with RunFolder.claim(out) as folder:
        folder.store.set_contest(contest)

        def keep(played: PlayedPair) -> None:
            nonlocal legs
            for leg, result in zip(*played, strict=True):
                key = derive(leg.deal_seed(0).hex(), legs).hex()[:32]
                summary = StoredLeg.of(player_names(leg), result)
                folder.store.add_leg(key, legs, summary, result.recordings)
                legs += 1

        try:
            yield keep
        finally:
            seconds = round(time.monotonic() - began, 3)
            folder.store.set_contest(structs.replace(contest, legs=legs))
            folder.store.set_timing(RunTiming(jobs=settings.jobs, folder=str(out), seconds=seconds))
            write_logs(folder, contest.bots, session.rejected, settings.limits.output_limit)


def _described(
    session: Session, pairing: Pairing, shape: ContestShape, settings: Settings
) -> StoredContest:
    shortened = replace(settings, games_per_table=shape.games_per_table)
    return StoredContest(
        version=bscore.__version__,
        game=settings.game.name,
        seed=str(pairing.seed),
        rules=settings.game.arguments(pairing.rules),
        settings=shortened.published(pairing.rules, rounds=shape.rounds),
        bots={entrant.name: entrant.digest for entrant in session.entrants},
        rejected=[{"bot": bot.name, "reason": bot.reason} for bot in session.rejected],
        legs=0,
        comparison=True,
    )
