"""Chooses how this system starts a bot's process."""

import sys

from bscore.tournament.execution.isolation.launcher import Launcher


def new_launcher(jobs: int) -> Launcher:
    if sys.platform == "linux":
        from bscore.tournament.execution.isolation.forking import ForkingLauncher

        return ForkingLauncher()
    from bscore.tournament.execution.isolation.spawning import SpawningLauncher

    return SpawningLauncher(jobs)
