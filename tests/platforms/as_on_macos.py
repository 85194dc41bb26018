"""As `sitecustomize`, makes Linux start bots in the way that macOS does."""

import sys

if not sys.flags.safe_path:  # A bot's own process has this flag, and starts no others.
    from bscore.tournament.engine.isolation import pool, spawning

    pool.new_launcher = spawning.SpawningLauncher
