"""A whole comparison: two bots, mirrored legs, a verdict."""

import logging
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path

from bscore.tournament.commands.compare.evidence import Batch, Evidence, Verdict, weigh
from bscore.tournament.commands.compare.mirror import mirrored_legs, score_pairs, side
from bscore.tournament.commands.compare.result import COMPARISON_FORMAT, Comparison, Findings
from bscore.tournament.commands.compare.sprt import Sprt, elo_of
from bscore.tournament.entrants.discovery import find_bot
from bscore.tournament.execution.executor import Executor, play_all
from bscore.tournament.execution.session import open_session
from bscore.tournament.model.bots import Submission
from bscore.tournament.model.leg import FAULT_KINDS, Leg, LegResult
from bscore.tournament.model.seeds import fresh_seed
from bscore.tournament.settings.settings import Settings

log = logging.getLogger("bscore")


def compare_bots(
    paths: Sequence[Path],
    settings: Settings,
    sprt: Sprt,
    max_games: int,
    progress: Callable[[int], None] = lambda _games: None,
) -> Comparison:
    """Play until the test ends. Returns what `bscore compare --json` prints."""
    game = settings.game
    rules = settings.rules()
    seed = fresh_seed() if settings.seed is None else settings.seed
    bots = _told_apart([find_bot(path, game) for path in paths], paths)
    faults = _Faults()
    with open_session(bots, settings) as session:
        entrants = session.require_all()
        log.info("%s, at tables of %s. Seed %s", game.title, rules.seats, seed)
        pairs, length = max_games // 2, settings.games_per_table
        legs = mirrored_legs(rules, entrants, seed, pairs=pairs, games_per_table=length)

        def batches() -> Iterator[Batch]:
            games = 0
            for results in play_in_order(session.venue, legs):
                faults.add(results)
                games += sum(result.games for result in results)
                progress(games)
                yield score_pairs(results)

        verdict, evidence = weigh(batches(), sprt)

    names = [bot.name for bot in bots]
    return {
        "format": COMPARISON_FORMAT,
        "game": game.name,
        "rules": game.arguments(rules),
        "seed": str(seed),
        "bots": names,
        **_findings(verdict, evidence, sprt, names),
        "faults": faults.counts(),
        "first_faults": faults.first,
    }


def play_in_order(
    executor: Executor, batches: Iterable[tuple[Leg, Leg]]
) -> Iterator[tuple[LegResult, LegResult]]:
    """Each batch's results in turn, so that where the test stops does not depend on `--jobs`."""
    early: dict[int, LegResult] = {}
    due = 0
    for number, result in play_all(executor, enumerate(leg for legs in batches for leg in legs)):
        early[number] = result
        while due in early and due + 1 in early:
            yield early.pop(due), early.pop(due + 1)
            due += 2


class _Faults:
    """A's and B's."""

    def __init__(self) -> None:
        self._counts = Counter[str](), Counter[str]()
        self.first: list[str | None] = [None, None]

    def add(self, results: Sequence[LegResult]) -> None:
        for leg, result in enumerate(results):
            for player, played in enumerate(result.performances):
                bot = side(player, leg)
                self._counts[bot].update(played.faults)
                if played.first_faults and self.first[bot] is None:
                    self.first[bot] = played.first_faults[0].summary

    def counts(self) -> list[dict[str, int]]:
        return [{kind: counts[kind] for kind in FAULT_KINDS} for counts in self._counts]


def _told_apart(bots: list[Submission], paths: Sequence[Path]) -> list[Submission]:
    """Namesakes go by their paths, and a bot that meets itself by its side too."""
    for names in ([bot.name for bot in bots], list(map(str, paths))):
        if names[0] != names[1]:
            break
    else:
        names = [f"{bot.name} ({letter})" for bot, letter in zip(bots, "AB", strict=True)]
    return [replace(bot, name=name) for bot, name in zip(bots, names, strict=True)]


def _findings(verdict: Verdict, evidence: Evidence, sprt: Sprt, names: Sequence[str]) -> Findings:
    stronger = {Verdict.A: names[0], Verdict.B: names[1]}.get(verdict)
    score, (low, high) = evidence.score, evidence.interval()
    return {
        "verdict": verdict.value if stronger is None else "stronger",
        "stronger": stronger,
        "games": evidence.games,
        "score": score,
        "score_low": low,
        "score_high": high,
        "elo": elo_of(score),
        "elo_low": elo_of(low),
        "elo_high": elo_of(high),
        "pairs": evidence.counts,
        "design_effect": evidence.design_effect(),
        "sprt": asdict(sprt) | {"lower": sprt.lower, "upper": sprt.upper},
        "llr": list(evidence.llrs(sprt)),
    }
