"""Benchmarks as ratios within one run, because machines drift between runs."""

import timeit

SLICES = 40


def empty_call(number=20_000):
    """A timer of E, the cost of calling an empty Python function."""

    def empty():
        pass

    return timer("empty()", number, empty=empty)


def timer(statement, number, **names):
    """A function that runs `statement` `number` times and returns the seconds for one."""
    loop = timeit.Timer(statement, globals=names)
    return lambda: loop.timeit(number) / number


def best_of(*timers, slices=SLICES):
    """Each timer's best time, over short slices that take turns."""
    rounds = [[measure() for measure in timers] for _ in range(slices)]
    return [min(times) for times in zip(*rounds, strict=True)]
