"""The results that add up from the legs in a store."""

from collections import Counter

from bscore.tournament.model.leg import Losses, PlayerResult
from bscore.tournament.model.results import (
    RESULTS_FORMAT,
    FirstFault,
    LossesRow,
    MatchRow,
    Ranking,
    Results,
    Standing,
)
from bscore.tournament.stats import analyse
from bscore.tournament.stats.tally import LegSums
from bscore.tournament.store.database import (
    Store,
)
from bscore.tournament.store.records import StoredContest, StoredLeg, game_id

_FIRST_FAULTS = 3


def assemble_results(contest: StoredContest, store: Store) -> Results:
    totals = {bot: PlayerResult(places=[0] * contest.rules["seats"]) for bot in contest.bots}
    faults: dict[str, list[FirstFault]] = {bot: [] for bot in contest.bots}
    matches: list[MatchRow] = []
    sandbox: dict[str, bool] = {}
    legs = 0
    for key, leg in store.legs():
        legs += 1
        if not matches or matches[-1]["bots"] != leg.bots:
            matches.append(_new_match(leg.bots))
        _add_to_match(matches[-1], leg)
        sandbox = {name: held and sandbox.get(name, True) for name, held in leg.sandbox.items()}
        for bot, played in zip(leg.bots, leg.players, strict=True):
            totals[bot] += played.restored()
            for fault in played.first_faults[: _FIRST_FAULTS - len(faults[bot])]:
                game = fault.game and game_id(key, *fault.game)
                faults[bot].append({"kind": fault.kind, "message": fault.summary, "game": game})

    sums = (LegSums.of(leg.bots, leg.games, leg.wins, leg.repeats) for _, leg in store.legs())
    analysis = analyse(list(totals), sums, contest.baselines, contest.varying)
    rows = [_standing(row, totals[row["bot"]], faults[row["bot"]]) for row in analysis.standings]
    speeds = {bot: total.cpu / max(1, total.decisions) for bot, total in totals.items()}
    return {
        "format": RESULTS_FORMAT,
        "version": contest.version,
        "title": contest.title,
        "game": contest.game,
        "stage": contest.stage,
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
        "excluded": contest.excluded,
        "entrants": contest.entries,
        "owners": [owner.row() for owner in contest.owners],
        "flags": contest.flags,
        "timing": {**store.timing(), "seconds_per_decision": speeds},
    }


def _standing(ranking: Ranking, total: PlayerResult, faults: list[FirstFault]) -> Standing:
    counts = Counter(total.profile)
    return {
        **ranking,
        "forfeits": total.forfeits,
        "faults": total.faults,
        "first_faults": faults,
        "profile": {
            "decisions": total.decisions,
            "claims": counts["claims"],
            "false_claims": counts["false_claims"],
            "caught": counts["caught"],
            "chances_to_call": counts["chances_to_call"],
            "calls": counts["calls"],
            "right_calls": counts["right_calls"],
            "calls_out_of_turn": counts["calls_out_of_turn"],
            "places": total.places,
        },
        "losses": list(map(losses_row, total.losses)),
    }


def losses_row(losses: Losses) -> LossesRow:
    return {
        "cards": list(losses.own),
        "rival_cards": list(losses.rival),
        "showdowns": losses.showdowns,
        "wrong_calls": losses.wrong_calls,
        "caught_bluffs": losses.caught_bluffs,
    }


def _new_match(bots: list[str]) -> MatchRow:
    each = [0] * len(bots)
    return MatchRow(bots=bots, games=0, wins=each, forfeits=each, draws=0, decisions=0, capped=0)


def _add_to_match(match: MatchRow, leg: StoredLeg) -> None:
    match["games"] += sum(leg.games)
    match["wins"] = _added(match["wins"], *leg.wins)
    match["forfeits"] = _added(match["forfeits"], [bot.forfeits for bot in leg.players])
    match["draws"] = match["games"] - sum(match["wins"])
    match["decisions"] += sum(bot.decisions for bot in leg.players)
    match["capped"] += leg.capped


def _added(*rows: list[int]) -> list[int]:
    return [sum(column) for column in zip(*rows, strict=True)]
