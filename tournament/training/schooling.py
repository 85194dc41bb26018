"""A whole run of training, kept in a folder from which it can be resumed."""

import time
from collections.abc import Callable
from pathlib import Path
from zipfile import BadZipFile

from bscore.tournament.model.errors import UsageError
from bscore.tournament.training.course import Course
from bscore.tournament.training.league import League, save_weights


def train(course: Course, name: str, seed: int, out: Path, say: Callable[[str], None]) -> Path:
    """Play the seasons that are still to be played. Returns the file of the champion's weights."""
    plan = f"{name}-seed-{seed}-of-{course.seasons}-seasons"
    weights, checkpoint = out / "weights.npz", out / f"{plan}.npz"
    out.mkdir(parents=True, exist_ok=True)
    if checkpoint.exists():
        try:
            league = League.load(checkpoint)
        except (BadZipFile, EOFError, KeyError, ValueError):
            raise UsageError(f"{checkpoint} is damaged: choose another --out") from None
        say(f"Resuming after season {league.seasons}.")
    elif others := sorted(file.name for file in out.glob("*.npz")):
        raise UsageError(f"{out} holds another run's {others[0]}: choose another --out")
    else:
        league = League.new(course, seed)
    while league.seasons < course.seasons:
        began = time.process_time()
        decisions = league.play_season(course, seed)
        league.save(checkpoint)
        save_weights(league.champion, weights)
        seconds = time.process_time() - began
        say(
            f"Season {league.seasons} of {course.seasons}: {decisions:,} decisions in "
            f"{seconds:.0f} s of CPU."
        )
    save_weights(league.champion, weights)
    return weights
