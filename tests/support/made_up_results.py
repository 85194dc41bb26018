"""Results of any size and with any names, without playing."""

import numpy as np

from bscore.tournament.stats import analyse
from bscore.tournament.stats.tally import LegSums
from support.simulated import Field

NO_FAULTS = {"error": 0, "illegal": 0, "timeout": 0, "crash": 0, "memory": 0}
AWKWARD_NAMES = [
    "<b>x",
    "=1+1",
    "[red]",
    "[/]",
    ":smile:",
    'a,"b',
    "</script>{{7*7}}",
    "tab\t\udce9",
]
AWKWARD_MESSAGE = "</script><img src=x onerror=alert(1)> [/bold] \x1b[2J\x1b]0;title\x07\nline two"
SEED = "271828182845904523536028747135266249775"


def results_of(legs, /, *, game="poker", baselines=(), **changes):
    """What results.json would hold after these legs, one for each match."""
    legs = list(legs)
    bots = sorted({bot for leg in legs for bot in leg.bots})
    seats = len(legs[0].bots)
    analysis = analyse(bots, legs, baselines)
    rng = np.random.default_rng(0)
    extras = {"forfeits": 0, "faults": NO_FAULTS, "first_faults": []}
    rows = [
        row | extras | {"profile": _profile(row, seats, rng), "losses": _losses(rng)}
        for row in analysis.standings
    ]
    return {
        "format": 1,
        "version": "0.1.0",
        "game": game,
        "seed": SEED,
        "finished": True,
        "legs": {"played": len(legs), "planned": len(legs)},
        "settings": {"rounds": int(legs[0].games.sum()), "table_size": seats},
        "sandbox": {"files": True, "network": False},
        "statistics": analysis.statistics,
        "standings": [row for row in rows if row["rank"]],
        "matches": [_match(leg) for leg in legs],
        "title": None,
        "baselines": [row for row in rows if not row["rank"]],
        "rejected": [],
        "passed_over": [],
        "excluded": [],
        "stage": 0,
        "owners": [],
        "entrants": [],
        "flags": [],
        "timing": {
            "seconds": 12.5,
            "jobs": 2,
            "seconds_per_decision": {bot: 10 ** rng.uniform(-6.5, -3) for bot in bots},
        },
    } | changes


def field_results(names, *, seats=2, tables=2, **changes):
    """Results in which the bots get weaker down the list."""
    field = Field(tuple(np.linspace(500, 0, len(names))), seats=seats, tables=tables)
    renamed = dict(zip(field.names, names, strict=True))
    legs = (
        LegSums(tuple(map(renamed.get, leg.bots)), leg.games, leg.wins) for leg in field.play(1)
    )
    return results_of(legs, **changes)


def with_fault(results, message, game=None):
    """Charge the last bot with three errors."""
    results["standings"][-1] |= {
        "forfeits": 3,
        "faults": NO_FAULTS | {"error": 3},
        "first_faults": [{"kind": "error", "message": message, "game": game}] * 3,
    }
    return results


def edition_of(results, date, versions=()):
    """The history's entry for these results. A bot that `versions` leaves out is at its first."""
    rows = (*results["standings"], *results["baselines"])
    return {
        "date": date,
        "standings": [row | {"version": dict(versions).get(row["bot"], "1")} for row in rows],
    }


def _losses(rng):
    return [
        {
            "cards": [own, own],
            "rival_cards": [rival, rival],
            "showdowns": 100,
            "wrong_calls": int(rng.integers(40)),
            "caught_bluffs": int(rng.integers(40)),
        }
        for own in (1, 2)
        for rival in (1, 2)
    ]


def _match(leg):
    games = int(leg.games.sum())
    return {
        "bots": list(leg.bots),
        "games": games,
        "wins": leg.wins.sum(axis=0).tolist(),
        "forfeits": [0] * len(leg.bots),
        "draws": games - int(leg.wins.sum()),
        "capped": 0,
        "decisions": 30 * games,
    }


def _profile(row, seats, rng):
    claims = 10 * row["games"]
    false_claims, calls = (int(claims * share) for share in rng.uniform(0.05, 0.7, 2))
    lower_places = rng.multinomial(row["games"] - row["wins"], [1 / (seats - 1)] * (seats - 1))
    return {
        "decisions": 2 * claims,
        "claims": claims,
        "false_claims": false_claims,
        "caught": int(false_claims * rng.uniform(0.2, 0.9)),
        "chances_to_call": claims,
        "calls": calls,
        "right_calls": int(calls * rng.uniform(0.2, 0.9)),
        "calls_out_of_turn": calls // 3 if seats > 2 else 0,
        "places": [row["wins"], *lower_places.tolist()],
    }
