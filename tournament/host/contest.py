"""What a bot's process knows of the contest that it plays in."""

from typing import Any

#: The fields of the contest's `Limits`. The host sets them before it loads the bot.
limits: dict[str, Any] = {}
