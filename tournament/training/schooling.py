"""A whole run of training, kept in a folder from which it can be resumed."""

import time
from collections.abc import Callable
from pathlib import Path
from zipfile import BadZipFile

from bscore.tournament.model.errors import UsageError
from bscore.tournament.training.course import Course
from bscore.tournament.training.diary import Weights
from bscore.tournament.training.league import League, save_weights


def train(course: Course, name: str, seed: int, out: Path, say: Callable[[str], None]) -> Path:
    """Play the seasons that are still to be played. Returns the file of the champion's weights."""
    courses = [course.teacher, course] if course.teacher else [course]
    checkpoints = [
        out / f"{name}-{Path(each.file).stem}-seed-{seed}-of-{each.seasons}-seasons.npz"
        for each in courses
    ]
    out.mkdir(parents=True, exist_ok=True)
    ours = {*checkpoints, *(out / each.file for each in courses)} if checkpoints[0].exists() else ()
    if others := sorted(file.name for file in out.glob("*.npz") if file not in ours):
        raise UsageError(f"{out} holds another run's {others[0]}: choose another --out")
    teacher = None
    for each, checkpoint in zip(courses, checkpoints, strict=True):
        teacher = _take(each, seed, teacher, checkpoint, say)
    return out / course.file


def _take(
    course: Course, seed: int, teacher: Weights | None, checkpoint: Path, say: Callable[[str], None]
) -> Weights:
    weights = checkpoint.with_name(course.file)
    if checkpoint.exists():
        try:
            league = League.load(checkpoint)
        except (BadZipFile, EOFError, KeyError, ValueError):
            raise UsageError(f"{checkpoint} is damaged: choose another --out") from None
        say(f"{course.file}: resuming after season {league.seasons}.")
    else:
        league = League.new(course, seed)
    while league.seasons < course.seasons:
        began = time.process_time()
        decisions = league.play_season(course, seed, teacher)
        league.save(checkpoint)
        save_weights(league.champion, weights)
        seconds = time.process_time() - began
        say(
            f"{course.file}: season {league.seasons} of {course.seasons}, {decisions:,} decisions "
            f"in {seconds:.0f} s of CPU."
        )
    save_weights(league.champion, weights)
    return league.champion
