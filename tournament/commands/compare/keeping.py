"""`--out`: a comparison's games, in a folder that `replay` and `export` open."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from msgspec.structs import replace

import bscore
from bscore.tournament.commands.check.rehearsal import Rehearsal
from bscore.tournament.commands.compare.mirror import Pairing, Played, names
from bscore.tournament.execution.session import Session
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.results import RunTiming
from bscore.tournament.model.seeds import derive
from bscore.tournament.output.logs import write_logs
from bscore.tournament.settings.settings import Settings
from bscore.tournament.storage.folder import RunFolder
from bscore.tournament.storage.recordings import pack_games
from bscore.tournament.storage.records import StoredContest, StoredLeg
from bscore.tournament.storage.store import STORE_FILE


def require_unused(out: Path) -> None:
    if (out / STORE_FILE).exists():
        raise TournamentError(f"{out} already holds a run: give --out a new or empty folder")


@contextmanager
def keeping(
    out: Path, session: Session, pairing: Pairing, rehearsal: Rehearsal, settings: Settings
) -> Iterator[Callable[[Played], None]]:
    """Gives the function that stores a mirror. The folder is whole however play ends."""
    contest = _described(session, pairing, rehearsal, settings)
    began, legs = time.monotonic(), 0
    with RunFolder.claim(out) as folder:
        folder.store.set_contest(contest)

        def keep(played: Played) -> None:
            nonlocal legs
            for leg, result in zip(*played, strict=True):
                key = derive(leg.tables[0].deal_seed.hex(), legs).hex()[:32]
                summary = StoredLeg.of(names(leg), result)
                folder.store.add_leg(key, legs, summary, [pack_games(leg, result.recordings)])
                legs += 1

        try:
            yield keep
        finally:
            seconds = round(time.monotonic() - began, 3)
            folder.store.set_contest(replace(contest, legs=legs))
            folder.store.set_timing(RunTiming(jobs=settings.jobs, folder=str(out), seconds=seconds))
            write_logs(folder, contest.bots, session.rejected, settings.limits.output_limit)


def _described(
    session: Session, pairing: Pairing, rehearsal: Rehearsal, settings: Settings
) -> StoredContest:
    rules = settings.game.arguments(pairing.rules)
    options = {name: rules[name] for name in settings.game.options}
    return StoredContest(
        version=bscore.__version__,
        game=settings.game.name,
        seed=str(pairing.seed),
        rules=rules,
        settings={
            "rounds": rehearsal.rounds,
            "table_size": rehearsal.seats,
            "games_per_table": rehearsal.games_per_table,
            **options,
            **asdict(settings.limits),
            "record": settings.record,
        },
        bots={entrant.name: entrant.digest for entrant in session.entrants},
        rejected=[{"bot": bot.name, "reason": bot.reason} for bot in session.rejected],
        legs=0,
        comparison=True,
    )
