"""From the stored legs to what `results.json` holds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from bscore.tournament.leg import FAULT_KINDS
from bscore.tournament.stats import analyse
from bscore.tournament.store import Store
from bscore.tournament.stored_leg import game_id
from bscore.tournament.sums import LegSums

RESULTS_FORMAT = 1

_FIRST_FAULTS = 3
_PROFILE = (
    "decisions",
    "claims",
    "false_claims",
    "caught",
    "chances_to_call",
    "calls",
    "right_calls",
    "calls_out_of_turn",
)


@dataclass
class _Totals:
    """One bot's sums over the legs."""

    places: list[int]
    counts: Counter[str] = field(default_factory=Counter)
    first_faults: list[dict[str, Any]] = field(default_factory=list)
    cpu: float = 0.0

    def add(self, key: str, played: dict[str, Any]) -> None:
        self.counts.update(played["profile"] | played["faults"])
        self.counts.update(decisions=played["decisions"], forfeits=played["forfeits"])
        self.places = _added(self.places, played["places"])
        self.cpu += played["cpu"]
        for fault in played["first_faults"][: _FIRST_FAULTS - len(self.first_faults)]:
            self.first_faults.append(
                {
                    "kind": fault["kind"],
                    "message": fault["message"].partition("\n")[0],
                    "game": fault["game"] and game_id(key, *fault["game"]),
                }
            )

    def columns(self) -> dict[str, Any]:
        return {
            "forfeits": self.counts["forfeits"],
            "faults": {kind: self.counts[kind] for kind in FAULT_KINDS},
            "first_faults": self.first_faults,
            "profile": {name: self.counts[name] for name in _PROFILE} | {"places": self.places},
        }


def assemble_results(store: Store) -> dict[str, Any]:
    contest = store.fact("contest")
    totals = {bot: _Totals(places=[0] * contest["rules"]["seats"]) for bot in contest["bots"]}
    matches: list[dict[str, Any]] = []
    sandbox: dict[str, bool] = {}
    legs = 0
    for key, leg in store.legs():
        legs += 1
        if not matches or matches[-1]["bots"] != leg["bots"]:
            matches.append(_new_match(leg["bots"]))
        _add_to_match(matches[-1], leg)
        sandbox = {name: held and sandbox.get(name, True) for name, held in leg["sandbox"].items()}
        for bot, played in zip(leg["bots"], leg["players"], strict=True):
            totals[bot].add(key, played)

    analysis = analyse(list(totals), lambda: _sums(store))
    speeds = {bot: sums.cpu / max(1, sums.counts["decisions"]) for bot, sums in totals.items()}
    return {
        "format": RESULTS_FORMAT,
        **{name: contest[name] for name in ("version", "game", "seed", "settings")},
        "finished": legs == contest["legs"],
        "legs": {"played": legs, "planned": contest["legs"]},
        "sandbox": sandbox,
        "standings": [row | totals[row["bot"]].columns() for row in analysis.standings],
        "statistics": analysis.statistics,
        "matches": matches,
        "rejected": contest["rejected"],
        "timing": store.fact("timing") | {"seconds_per_decision": speeds},
    }


def _new_match(bots: list[str]) -> dict[str, Any]:
    each = [0] * len(bots)
    counts = dict.fromkeys(("draws", "decisions", "capped"), 0)
    return {"bots": bots, "games": 0, "wins": each, "forfeits": each, **counts}


def _add_to_match(match: dict[str, Any], leg: dict[str, Any]) -> None:
    match["games"] += sum(leg["games"])
    match["wins"] = _added(match["wins"], *leg["wins"])
    match["forfeits"] = _added(match["forfeits"], [bot["forfeits"] for bot in leg["players"]])
    match["draws"] = match["games"] - sum(match["wins"])
    match["decisions"] += sum(bot["decisions"] for bot in leg["players"])
    match["capped"] += leg["capped"]


def _added(*rows: list[int]) -> list[int]:
    return [sum(column) for column in zip(*rows, strict=True)]


def _sums(store: Store) -> Iterator[LegSums]:
    for _, leg in store.legs():
        games, wins = (np.array(leg[name], dtype=np.int64) for name in ("games", "wins"))
        yield LegSums(tuple(leg["bots"]), games, wins)
