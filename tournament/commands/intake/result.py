"""What `bscore intake --json` prints. These names are public."""

from typing import Literal, TypedDict

Status = Literal["entered", "refused", "missing"]


class Row(TypedDict):
    #: The name of the bot's folder, and so the name in the standings.
    owner: str
    status: Status
    #: Why it was refused, and anything else that the organiser should know of it.
    reason: str


class Intake(TypedDict):
    submissions: list[Row]
