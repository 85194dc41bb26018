"""Sample games as the data that the page's viewer steps through."""

from collections.abc import Iterable, Sequence
from itertools import islice

from bscore import Card
from bscore.tournament.model.recording import RecordedGame
from bscore.tournament.output.narration import narrate
from bscore.tournament.output.text import plain

MAX_GAMES = 24
MAX_FRAMES = 4000  # A game of Cheat can run to thousands, and the page should stay small.


def viewer_data(lines: Iterable[RecordedGame], standings: Sequence[str]) -> dict[str, object]:
    """The leaders' games first. Hands seldom change, so frames give an index into one list."""
    places = {bot: place for place, bot in enumerate(standings)}

    def prominence(line: RecordedGame) -> int:
        return sum(places[bot] for bot in line["seats"])

    hands: dict[str, int] = {}
    games = []
    room = MAX_FRAMES
    for line in sorted(islice(lines, MAX_GAMES), key=prominence):
        story = narrate(line)
        if len(story) > room:
            continue
        room -= len(story)
        frames = [
            {
                "kind": frame.kind,
                "text": frame.text,
                "actor": frame.actor,
                "hands": [hands.setdefault(_spelled(hand), len(hands)) for hand in frame.hands],
                "out": sorted(frame.out),
                "said": frame.said,
                "caption": frame.caption,
                "shown": [(str(card), mark) for card, mark in frame.shown.items()],
            }
            for frame in story
        ]
        games.append({"id": line["id"], "seats": list(map(plain, line["seats"])), "frames": frames})
    return {"games": games, "hands": list(hands)}


def _spelled(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
