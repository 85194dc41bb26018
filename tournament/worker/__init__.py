"""The code that runs inside a bot's process."""

from typing import Any

#: The fields of the contest's `Limits`, for `bscore.bots.limits`. Empty in any other process.
limits: dict[str, Any] = {}
