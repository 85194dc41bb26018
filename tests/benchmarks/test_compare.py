"""What mirroring saves, and how well the sequential test keeps its error rates."""

import pytest

from bscore.tournament.commands.compare.pairs import MirroredLegs, Pairing, play_batches
from bscore.tournament.engine.session import open_session
from bscore.tournament.engine.shape import ContestShape
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.settings import gather_settings
from bscore.tournament.stats.sprt import Sprt, Verdict, weigh
from support.authors import verdict_shares
from support.contests import PLAIN, write

pytestmark = pytest.mark.scale

SEEDS = 12
RUNS = 1000


@pytest.mark.parametrize(("threshold", "elo1"), [("0.31", 3), ("0.35", 1)])
def test_mirroring_saves_games(figure, benchmark, tmp_path, threshold, elo1):
    write(tmp_path, {"a.py": PLAIN.replace("0.4", "0.3"), "b.py": PLAIN.replace("0.4", threshold)})
    settings = gather_settings({"bots": tmp_path})
    # Narrow bounds, so that the evidence ends each test, and not the least number of batches.
    sprt = Sprt(elo1=elo1)

    def pairing(seed):
        return Pairing(*session.entrants, [], settings.rules(2), seed)

    def legs(seed):
        return pairing(seed).batches(ContestShape.of(settings).legs())

    def unrelated_legs(seed):
        both = zip(legs(seed), legs(-seed), strict=True)
        return ([MirroredLegs(one.first, other.second)] for [one], [other] in both)

    def games(deal, seed):
        scores = (pairing(seed).score(one) for [one] in play_batches(session.executor, deal(seed)))
        return weigh(scores, sprt, fewest=3, legs_vary=False)[1].games

    def mean_games(deal):
        return sum(games(deal, seed + 1) for seed in range(SEEDS)) / SEEDS

    with open_session(discover(settings.bots, settings.game).bots, settings) as session:
        mirrored = benchmark.pedantic(mean_games, [legs], rounds=1)
        independent = mean_games(unrelated_legs)
    figure(f"`compare`, thresholds 0.30 and {threshold}: mirrored deals", mirrored, "games")
    figure("The same with independent deals", independent, "games")
    figure("Mirrored over independent", mirrored / independent, "×", most=0.5)


@pytest.mark.parametrize(
    ("case", "swings"),
    [
        ("independent pairs", {}),
        ("tables that swing by 10 points", {"table_swing": 0.1}),
        ("legs that swing by 4 points", {"leg_swing": 0.04}),
    ],
)
def test_error_rates(figure, benchmark, case, swings):
    sprt = Sprt()
    equal = benchmark.pedantic(verdict_shares, [sprt, sprt.elo0, RUNS], swings, rounds=1)
    ahead = verdict_shares(sprt, sprt.elo1, RUNS, **swings)
    named = (equal[Verdict.A] + equal[Verdict.B]) / 2
    figure(f"SPRT, {case}: a given one of two equals is named", 100 * named, "%", most=5)
    figure(f"SPRT, {case}: a lead of 10 Elo is missed", 100 * (1 - ahead[Verdict.A]), "%", most=5)
