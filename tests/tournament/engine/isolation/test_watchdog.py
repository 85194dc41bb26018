"""The watchdog's arithmetic, on a clock that the test drives."""

import pytest

from bscore.tournament.engine.isolation.launcher import Usage
from bscore.tournament.engine.isolation.scratch import Progress
from bscore.tournament.engine.isolation.watchdog import Watchdog, judge_resources
from bscore.tournament.model.limits import Limits

LIMITS = Limits(load_timeout=2.0, decision_timeout=1.0, mean_cpu=0.005)
TICK = 0.02


class Process:
    """A made-up process. Each method runs until the watchdog objects, and gives its reason."""

    def __init__(self, **options):
        self.now = self.cpu = 0.0
        self.begun = 0
        self.watchdog = Watchdog(LIMITS, 0.0, clock=lambda: self.now, **options)

    def tick(self, cpu=1.0, idle=0.0, seconds=TICK):
        """`cpu` and `idle` are shares of the time. For the rest it waits for a core."""
        self.now, self.cpu = self.now + seconds, self.cpu + cpu * seconds
        return Usage(alive=True, cpu=self.cpu, idle=idle, memory=0)

    def imports(self, seconds, **shares):
        for _ in range(round(seconds / TICK)):
            if violation := self.watchdog.judge_import(self.tick(**shares)):
                return violation.reason
        return None

    def decides(self, seconds, *, rows=1, warm_up=False, busy=True, **shares):
        self.begun += rows
        progress = Progress(self.begun, rows, warming_up=warm_up)
        for _ in range(round(seconds / TICK)):
            if violation := self.watchdog.judge_play(self.tick(**shares), progress, busy=busy):
                assert violation.kind == "timeout"
                return violation.reason
        return None


@pytest.mark.parametrize("shares", [{}, {"cpu": 0, "idle": 1}], ids=["working", "asleep"])
def test_an_import_and_a_decision_end_just_past_their_limits(shares):
    process = Process()
    assert process.imports(1.98, **shares) is None
    assert process.imports(0.04, **shares) == "loading took more than 2s (--load-timeout)"
    assert Process().decides(1.0, **shares) is None
    assert (
        Process().decides(1.04, **shares) == "one decision took more than 1s (--decision-timeout)"
    )


def test_waiting_for_a_core_costs_nothing():
    process = Process()
    assert process.imports(19, cpu=0.1) is None
    assert process.decides(9, cpu=0.1) is None
    assert "--decision-timeout" in Process().decides(11, cpu=0.1)


def test_a_stall_of_the_runner_counts_as_two_ticks():
    process = Process()
    process.imports(TICK, cpu=0, idle=1)
    assert process.watchdog.judge_import(process.tick(cpu=0, idle=1, seconds=60)) is None
    assert process.watchdog.load_seconds == pytest.approx(3 * TICK)


def test_a_batch_has_the_mean_for_each_further_row():
    assert Process().decides(1.48, rows=101) is None
    assert "a batch of 101 decisions took more than 1.5s" in Process().decides(1.54, rows=101)


@pytest.mark.parametrize(("shares", "last"), [({}, 16), ({"cpu": 0, "idle": 1}, 301)])
def test_the_allowance_runs_out_and_sleep_draws_on_it_at_a_tenth(shares, last):
    """It starts at 1.5 s, and each decision of 0.1 s adds 5 ms to it."""
    process = Process()
    while not (reason := process.decides(0.1, **shares)):
        pass
    assert "more than 5ms a decision on average" in reason
    assert process.begun == pytest.approx(last, abs=1)


def test_a_thread_that_works_between_decisions_draws_on_the_allowance():
    assert Process().decides(60, busy=False, cpu=0, idle=1) is None
    assert "--mean-cpu" in Process().decides(1.6, busy=False)


def test_a_warm_up_has_the_time_that_the_import_left():
    process = Process()
    process.imports(0.5)
    assert process.decides(1.4, warm_up=True) is None
    assert process.watchdog.deciding_cpu(process.cpu) == pytest.approx(0)
    assert not process.watchdog.loaded_too_long
    reason = process.decides(1.1, warm_up=True)
    assert "--load-timeout" in reason and "--decision-timeout" in reason
    assert process.watchdog.loaded_too_long


def test_after_loading_too_long_a_bot_is_excused_no_warm_up():
    assert "--decision-timeout" in Process(excuses_warm_ups=False).decides(1.1, warm_up=True)


@pytest.mark.parametrize(
    ("memory", "threads", "scratch", "flag"),
    [(1, 0, 0, "--memory-limit"), (0, 1, 0, "--thread-limit"), (0, 0, 1, "--scratch-limit")],
)
def test_space_is_allowed_up_to_each_limit(memory, threads, scratch, flag):
    def judged(beyond):
        used = LIMITS.memory_limit + beyond * memory, LIMITS.thread_limit + beyond * threads
        return judge_resources(
            LIMITS, Usage(True, 0, 0, *used), LIMITS.scratch_limit + beyond * scratch
        )

    assert judged(0) is None
    assert judged(1).kind == "memory" and flag in judged(1).reason
