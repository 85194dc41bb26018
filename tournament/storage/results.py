"""From the stored legs to what `results.json` holds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from bscore.tournament.model.leg import FAULT_KINDS
from bscore.tournament.model.results import (
    RESULTS_FORMAT,
    FirstFault,
    Losses,
    MatchResult,
    Rank,
    Results,
    Standing,
)
from bscore.tournament.model.sums import LegSums
from bscore.tournament.stats import analyse
from bscore.tournament.storage.recordings import game_id
from bscore.tournament.storage.records import StoredContest, StoredLeg, StoredPlayer
from bscore.tournament.storage.store import Store

_FIRST_FAULTS = 3


@dataclass
class _Totals:
    """One bot's sums over the legs."""

    places: list[int]
    counts: Counter[str] = field(default_factory=Counter)
    first_faults: list[FirstFault] = field(default_factory=list)
    cpu: float = 0.0
    losses: dict[tuple[int, ...], Losses] = field(default_factory=dict)

    def add(self, key: str, played: StoredPlayer) -> None:
        self.counts.update(played.profile | played.faults)
        self.counts.update(decisions=played.decisions, forfeits=played.forfeits)
        self.places = _added(self.places, played.places)
        self.cpu += played.cpu
        for row in played.losses:
            if (sums := self.losses.get(row.own + row.rival)) is None:
                sums = self.losses[row.own + row.rival] = Losses(
                    cards=list(row.own),
                    rival_cards=list(row.rival),
                    showdowns=0,
                    wrong_calls=0,
                    caught_bluffs=0,
                )
            sums["showdowns"] += row.showdowns
            sums["wrong_calls"] += row.wrong_calls
            sums["caught_bluffs"] += row.caught_bluffs
        for fault in played.first_faults[: _FIRST_FAULTS - len(self.first_faults)]:
            game, message = fault.game and game_id(key, *fault.game), fault.restored().summary
            self.first_faults.append({"kind": fault.kind, "message": message, "game": game})

    def standing(self, rank: Rank) -> Standing:
        counts = self.counts
        return {
            **rank,
            "forfeits": counts["forfeits"],
            "faults": {kind: counts[kind] for kind in FAULT_KINDS},
            "first_faults": self.first_faults,
            "profile": {
                "decisions": counts["decisions"],
                "claims": counts["claims"],
                "false_claims": counts["false_claims"],
                "caught": counts["caught"],
                "chances_to_call": counts["chances_to_call"],
                "calls": counts["calls"],
                "right_calls": counts["right_calls"],
                "calls_out_of_turn": counts["calls_out_of_turn"],
                "places": self.places,
            },
            "losses": [self.losses[sizes] for sizes in sorted(self.losses)],
        }


def assemble_results(contest: StoredContest, store: Store) -> Results:
    totals = {bot: _Totals(places=[0] * contest.rules["seats"]) for bot in contest.bots}
    matches: list[MatchResult] = []
    sandbox: dict[str, bool] = {}
    legs = 0
    for key, leg in store.legs():
        legs += 1
        if not matches or matches[-1]["bots"] != leg.bots:
            matches.append(_new_match(leg.bots))
        _add_to_match(matches[-1], leg)
        sandbox = {name: held and sandbox.get(name, True) for name, held in leg.sandbox.items()}
        for bot, played in zip(leg.bots, leg.players, strict=True):
            totals[bot].add(key, played)

    analysis = analyse(list(totals), lambda: _sums(store), contest.baselines)
    rows = [totals[rank["bot"]].standing(rank) for rank in analysis.standings]
    speeds = {bot: sums.cpu / max(1, sums.counts["decisions"]) for bot, sums in totals.items()}
    return {
        "format": RESULTS_FORMAT,
        "version": contest.version,
        "title": contest.title,
        "game": contest.game,
        "seed": contest.seed,
        "settings": contest.settings,
        "finished": legs == contest.legs,
        "legs": {"played": legs, "planned": contest.legs},
        "sandbox": sandbox,
        "standings": [row for row in rows if row["bot"] not in contest.baselines],
        "baselines": [row for row in rows if row["bot"] in contest.baselines],
        "statistics": analysis.statistics,
        "matches": matches,
        "rejected": contest.rejected,
        "passed_over": contest.passed_over,
        "entrants": contest.entries,
        "flags": contest.flags,
        "timing": {**store.timing(), "seconds_per_decision": speeds},
    }


def _new_match(bots: list[str]) -> MatchResult:
    each = [0] * len(bots)
    return MatchResult(bots=bots, games=0, wins=each, forfeits=each, draws=0, decisions=0, capped=0)


def _add_to_match(match: MatchResult, leg: StoredLeg) -> None:
    match["games"] += sum(leg.games)
    match["wins"] = _added(match["wins"], *leg.wins)
    match["forfeits"] = _added(match["forfeits"], [bot.forfeits for bot in leg.players])
    match["draws"] = match["games"] - sum(match["wins"])
    match["decisions"] += sum(bot.decisions for bot in leg.players)
    match["capped"] += leg.capped


def _added(*rows: list[int]) -> list[int]:
    return [sum(column) for column in zip(*rows, strict=True)]


def _sums(store: Store) -> Iterator[LegSums]:
    for _, leg in store.legs():
        yield LegSums(tuple(leg.bots), np.array(leg.games, np.int64), np.array(leg.wins, np.int64))
