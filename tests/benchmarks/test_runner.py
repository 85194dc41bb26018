"""What a decision costs, beside OpenSpiel with the same policy."""

import random
import statistics
import time

import pytest

import bscore
from support import workloads
from support.timing import best_of, timer
from support.workloads import decision_timer, in_empty_calls

FULL_LEGS = 4 * 256 * 60


def open_spiel_timer(choose):
    """A timer of one decision in Liar's Dice, through `evaluate_bots`, in one process."""
    pyspiel = pytest.importorskip("pyspiel")
    game = pyspiel.load_game("liars_dice")

    class Bot(pyspiel.Bot):
        def restart_at(self, state):
            pass

        def step(self, state):
            return choose(state.legal_actions())

    def measure():
        bots, states = [Bot(), Bot()], [game.new_initial_state() for _ in range(3000)]
        before = time.process_time()
        for seed, state in enumerate(states):
            pyspiel.evaluate_bots(state, bots, seed)
        seconds = time.process_time() - before
        return seconds / sum(len(state.history()) - 2 for state in states)  # Less the two dice.

    def slice_as_long_as_ours():
        """A short slice would dodge the machine's slow spells, which a tournament cannot."""
        deadline, costs = time.monotonic() + 3, []
        while time.monotonic() < deadline:
            costs.append(measure())
        return statistics.mean(costs)

    return slice_as_long_as_ours


def test_lowest_raise(benchmark, figure, tmp_path):
    ours = decision_timer(tmp_path, workloads.LOWEST_RAISE, rounds=FULL_LEGS // 2)
    theirs = open_spiel_timer(lambda actions: actions[0])
    ours, theirs = in_empty_calls(benchmark, ours, theirs)
    figure("Always-lowest-raise bots, a decision", ours, "E", most=7)
    figure("... OpenSpiel with the same policy", theirs, "E")
    figure("... times faster", theirs / ours, "×", least=8)


def test_random_bots(benchmark, figure, tmp_path):
    ours = decision_timer(tmp_path, workloads.RANDOM, rounds=2 * FULL_LEGS)
    ours, theirs = in_empty_calls(benchmark, ours, open_spiel_timer(random.choice))
    figure("Random bots, a decision", ours, "E")
    figure("... OpenSpiel with the same policy", theirs, "E")
    figure("... times faster", theirs / ours, "×", least=5)


def test_short_deals(benchmark, figure, tmp_path):
    ours = decision_timer(tmp_path, workloads.ONE_BID, rounds=16 * FULL_LEGS)
    figure(
        "Short deals (one bid, one call), a decision",
        *in_empty_calls(benchmark, ours),
        "E",
        most=10,
    )


def test_poker_at_eight_seats(benchmark, figure, tmp_path):
    bot = workloads.LOWEST_RAISE + workloads.NEVER_CALLS
    ours = decision_timer(tmp_path, bot, seats=8, rounds=448, games_per_table=1)
    figure("BS Poker at eight seats, a decision", *in_empty_calls(benchmark, ours), "E", most=10)


def test_cheat_at_four_seats(benchmark, figure, tmp_path):
    def games_of(plays, rounds):
        bot = workloads.LOWEST_CARD
        return decision_timer(tmp_path, bot, 4, game="cheat", max_plays=plays, rounds=rounds)

    timers = games_of(50, 2 * 252 * 180), games_of(1000, 2 * 252 * 60)
    short, long = in_empty_calls(benchmark, *timers)
    figure("Cheat at four seats, a decision", long, "E", most=10)
    figure("... with a cap of 1,000 plays over a cap of 50", long / short, "×", most=1.1)


def test_the_harness_beside_a_bot_that_thinks(benchmark, figure, tmp_path):
    [per_step] = best_of(timer("sum(range(1000))", 200))
    steps = round(1000 * 5e-6 / per_step)
    thinker = workloads.LOWEST_RAISE.replace(
        "    raises =", f"    sum(range({steps}))\n    raises ="
    )
    settings = {"rounds": 512 * 12, "games_per_table": 12}
    whole = decision_timer(tmp_path, thinker, **settings)
    # The same run without the thinking is all harness, but for the bot's own two lines.
    harness = decision_timer(tmp_path, workloads.LOWEST_RAISE, **settings)
    whole, harness = in_empty_calls(benchmark, whole, harness, slices=2)
    figure(
        "The harness's share beside a bot that thinks for 5 µs", 100 * harness / whole, "%", most=10
    )


def test_the_evaluator_beside_poker_evaluators(benchmark, figure):
    eval7, phevaluator = map(pytest.importorskip, ("eval7", "phevaluator"))
    names = ["Kh", "2c", "2d", "7c", "9d", "4s", "Ah"]
    timers = {
        "bscore.best_bid": (bscore.best_bid, [bscore.Cards(names)]),
        "eval7.evaluate": (eval7.evaluate, [[eval7.Card(name) for name in names]]),
        "phevaluator.evaluate_cards": (
            phevaluator.evaluate_cards,
            [int(phevaluator.Card(name)) for name in names],
        ),
    }
    calls = [
        timer("call(*cards)", 2000, call=call, cards=tuple(cards))
        for call, cards in timers.values()
    ]
    for name, cost in zip(timers, in_empty_calls(benchmark, *calls, slices=20), strict=True):
        figure(f"The best hand in seven cards: `{name}`", cost, "E")
