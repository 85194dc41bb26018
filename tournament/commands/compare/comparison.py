"""A whole comparison: two bots, perhaps a field, and a verdict."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import asdict

from bscore.tournament.commands.check.forecast import ADVICE
from bscore.tournament.commands.check.rehearsal import Rehearsal
from bscore.tournament.commands.compare.budget import fitted
from bscore.tournament.commands.compare.casting import Cast
from bscore.tournament.commands.compare.duel import Duel
from bscore.tournament.commands.compare.evidence import Evidence, Verdict
from bscore.tournament.commands.compare.keeping import keeping, require_unused
from bscore.tournament.commands.compare.ledger import Ledger
from bscore.tournament.commands.compare.mirror import Pairing, Played
from bscore.tournament.commands.compare.question import Question
from bscore.tournament.commands.compare.result import COMPARISON_FORMAT, Comparison, Findings
from bscore.tournament.commands.compare.sprt import Sprt, elo_of
from bscore.tournament.entrants.sharing import describe_sharing
from bscore.tournament.execution.session import open_session
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.leg import RECORD_ALL
from bscore.tournament.model.seeds import fresh_seed
from bscore.tournament.settings.settings import Settings

log = logging.getLogger("bscore")

#: Against a field, a score moves half as far from 50% as the same lead moves it head to head.
_FIELD_SCALE = 0.5


def compare_bots(
    settings: Settings, question: Question, progress: Callable[[int], None] = lambda _games: None
) -> Comparison:
    """Play until the test ends. Returns what `bscore compare --json` prints."""
    game, rules, out = settings.game, settings.rules(), question.out
    seed = fresh_seed() if settings.seed is None else settings.seed
    cast = Cast(settings, question.against)
    if out:
        require_unused(out)
    with open_session(cast.bots, settings) as session:
        a, b, field = cast.screened(session)
        record = RECORD_ALL if settings.record == "all" else settings.record
        pairing = Pairing(a, b, field, rules, seed, record if out else 0)
        if not (pairs := question.max_games // 2 // pairing.line_ups):
            raise UsageError(f"--max-games must allow two games for each of {len(field)} opponents")
        wanted = Rehearsal.of(settings, len(field) + 1)
        rehearsal = fitted(wanted, pairs)
        source = "The seed is the config file's" if question.secret_seed else f"Seed {seed}"
        log.info("%s, at tables of %s. %s", game.title, rules.seats, source)
        for line in (*describe_sharing(session.entrants), rehearsal.describe()):
            log.info("%s", line)

        ledger, scale = Ledger(pairing), _FIELD_SCALE if field else 1
        with keeping(out, session, pairing, rehearsal, settings) if out else nullcontext() as keep:

            def take(played: Played) -> None:
                ledger.add(played)
                progress(ledger.games)
                if keep:
                    keep(played)

            duel = Duel(session.venue, pairing, rehearsal, pairs)
            verdict, evidence = duel.decide(question.sprt.scaled(scale), take)
        warnings = [*cast.warnings, *_length_warnings(duel, wanted, rehearsal, settings)]

    if evidence.games < duel.fewest_games and rehearsal.chosen:
        warnings.append(f"a verdict at this length needs --max-games {duel.fewest_games} or more")
    for name, fault in sorted(ledger.opponents_faults.items()):
        warnings.append(f"the opponent {name} lost games by faults. The first: {fault}")
    return {
        "format": COMPARISON_FORMAT,
        "game": game.name,
        "rules": game.arguments(rules),
        "rounds": rehearsal.rounds,
        "games_per_table": rehearsal.games_per_table,
        "seed": None if question.secret_seed else str(seed),
        "bots": [a.name, b.name],
        "shared": [list(a.shared), list(b.shared)],
        **_findings(verdict, evidence, question.sprt, scale, (a.name, b.name)),
        "wins": ledger.wins,
        "draws": ledger.draws,
        "against": ledger.opponents(),
        "faults": ledger.faults(),
        "first_faults": ledger.first_faults,
        "warnings": warnings,
        "folder": str(out) if out else None,
    }


def _length_warnings(
    duel: Duel, wanted: Rehearsal, played: Rehearsal, settings: Settings
) -> Iterator[str]:
    if wanted.chosen and played != wanted:
        yield (
            f"--max-games has no room for a contest of {wanted.rounds:,} rounds, so this stands "
            f"for one of {played.rounds:,}"
        )
    if wanted.chosen:
        return
    yield from duel.cost_warnings(settings.limits)
    if played == wanted:
        yield from duel.strength_warnings()
    elif duel.legs_vary:
        yield (
            "a bot's tables affect one another, so a longer contest may end otherwise; "
            f"raise --max-games and {ADVICE}"
        )


def _findings(
    verdict: Verdict, evidence: Evidence, sprt: Sprt, scale: float, names: Sequence[str]
) -> Findings:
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
        "llr": list(evidence.llrs(sprt.scaled(scale))),
    }
