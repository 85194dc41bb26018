"""The data that a page's scripts draw: sample games, and lost deals."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from bscore.tournament.model.recording import RecordedGame
from bscore.tournament.model.results import Losses
from bscore.tournament.output.narration import Frame, narrate
from bscore.tournament.output.profiles import hand_size
from bscore.tournament.output.text import plain

MAX_FRAMES = 10_000  # A game of Cheat can run to thousands, and the page should stay small.


def viewer_data(games: Iterable[RecordedGame]) -> dict[str, object]:
    """The games in the order given, but for those that there is no room for."""
    shown = []
    room = MAX_FRAMES
    for game in games:
        frames = narrate(game)
        if len(frames) <= room:
            room -= len(frames)
            seats = list(map(plain, game["seats"]))
            steps = list(_changes(frames))
            shown.append({"id": game["id"], "game": game["game"], "seats": seats, "steps": steps})
    return {"games": shown}


def losses_data(losses: Mapping[str, Sequence[Losses]]) -> list[tuple[str, list[object]]]:
    """Each name that has any showdowns, with its cells as losses.js reads them."""
    return [(plain(name), list(map(_cell, cells))) for name, cells in losses.items() if cells]


def _cell(cell: Losses) -> object:
    sizes = hand_size(cell["cards"]), hand_size(cell["rival_cards"])
    return *sizes, cell["showdowns"], cell["wrong_calls"], cell["caught_bluffs"]


def _changes(frames: Iterable[Frame]) -> Iterator[dict[str, object]]:
    """Each frame as what differs from the one before, with a key for each seat's hand and words."""
    before: dict[str, object] = {}
    for frame in frames:
        now: dict[str, object] = {
            "kind": frame.kind,
            "text": frame.text,
            "heard": frame.heard,
            "chapter": frame.chapter,
            "actor": frame.actor,
            "out": sorted(frame.out),
            "caption": frame.caption,
            "claimed": frame.claimed,
            "held": frame.held,
            "shown": [(str(card), mark) for card, mark in frame.shown.items()],
        }
        for seat, (hand, words) in enumerate(zip(frame.hands, frame.said, strict=True)):
            now[f"hand{seat}"], now[f"said{seat}"] = str(hand), words
        yield {key: value for key, value in now.items() if before.get(key, ...) != value}
        before = now
