"""What mirroring saves, and how well the sequential test keeps its error rates."""

import pytest

from bscore.tournament import compare
from bscore.tournament.commands.compare.pairs import MirroredLegs, Pairing, play_batches
from bscore.tournament.engine.session import open_session
from bscore.tournament.engine.shape import ContestShape
from bscore.tournament.entrants.discovery import discover
from bscore.tournament.model.hooks import Scope
from bscore.tournament.settings import gather_settings
from bscore.tournament.stats.sprt import Sprt, Verdict, weigh
from support.authors import made_up_comparisons
from support.contests import PLAIN, write
from support.kinds import KINDS

pytestmark = pytest.mark.scale

SEEDS = 12
RUNS, REAL_RUNS = 1000, 100
LEADS = 0, 10, 90, 400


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
        scores = (
            [pairing(seed).score(one)] for [one] in play_batches(session.executor, deal(seed))
        )
        return weigh(scores, sprt, Scope.GAME)[1].games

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
        ("legs that could swing, and do not", {"leg_swing": 0}),
        ("legs that swing by 4 points", {"leg_swing": 0.04}),
    ],
)
def test_error_rates(figure, benchmark, case, swings):
    def all_leads():
        return [made_up_comparisons(Sprt(), elo, RUNS, **swings) for elo in LEADS]

    verdicts, games, held = zip(*benchmark.pedantic(all_leads, rounds=1), strict=True)
    named = (verdicts[0][Verdict.A] + verdicts[0][Verdict.B]) / 2
    figure(f"SPRT, {case}: a given one of two equals is named", 100 * named, "%", most=5)
    figure("... a lead of 10 Elo is missed", 100 * (1 - verdicts[1][Verdict.A]), "%", most=5)
    figure("... the interval holds, at the worst lead", 100 * min(held), "%", least=95)
    for elo, mean in zip(LEADS, games, strict=True):
        figure(f"... a verdict at a lead of {elo} Elo", mean, "games")


@pytest.mark.parametrize("kind", KINDS)
def test_real_bots_that_are_equal(figure, benchmark, tmp_path, kind):
    """B is A with other luck, so that the mirror does not cancel it. Wide bounds keep it short."""
    other = KINDS[kind].replace("import random", "import random\nrandom.seed(random.random())")
    other = other.replace("choice(list(self.records))", "choice(list(self.records)[::-1])")
    write(tmp_path, {"a.py": KINDS[kind], "b.py": other})

    def comparisons():
        pair = tmp_path / "a.py", tmp_path / "b.py"
        return [compare(*pair, seed=seed, elo1=40) for seed in range(REAL_RUNS)]

    results = benchmark.pedantic(comparisons, rounds=1)
    named = sum(bool(result["stronger"]) for result in results) / 2 / REAL_RUNS
    held = sum(result["score_low"] <= 0.5 <= result["score_high"] for result in results)
    figure(f"`compare` of real equals, {kind}: a given one is named", 100 * named, "%", most=5)
    figure("... the interval holds", 100 * held / REAL_RUNS, "%", least=92)
    figure("... a verdict", sum(result["games"] for result in results) / REAL_RUNS, "games")
