"""Frames: what a replay shows at each step, in terms that fit either game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from bscore import Card, Cards
from bscore.tournament.model.recording import Forfeit, RecordedGame
from bscore.tournament.output.narration.phrases import DRAW
from bscore.tournament.output.text import listed, plain

Kind: TypeAlias = Literal["start", "claim", "call", "verdict", "forfeit", "end"]
Mark: TypeAlias = Literal["counts", "wild", "wrong"]

_FAULTS = {
    "error": "an error",
    "illegal": "an illegal answer",
    "timeout": "a timeout",
    "crash": "a crash",
    "memory": "running out of memory",
}


@dataclass(frozen=True)
class Frame:
    """The table after one event. A frame of the kind "start" opens a new chapter."""

    kind: Kind
    text: str
    heard: str | None  # the text without what only the cards would tell, if that differs
    chapter: str
    moves: int  # the bids and calls of BS Poker, or the plays of Cheat, made so far
    actor: int | None
    hands: tuple[Cards, ...]
    out: frozenset[int]
    said: tuple[str, ...]  # each seat's last words in this chapter
    caption: str  # for the middle of the table
    shown: Mapping[Card, Mark]  # the cards that decide the claim, in the order to lay them out
    claimed: tuple[str, ...]  # the standing claim's groups, a rank for each card and "?" for any
    held: bool | None  # whether it was true, once it is turned up


class Scene:
    """The table as a narrator changes it, and the frames taken of it."""

    def __init__(self, line: RecordedGame) -> None:
        self.names = [plain(name) for name in line["seats"]]
        self.hands: Sequence[Cards] = ()
        self.out: set[int] = set()
        self.caption = ""
        self.shown: Mapping[Card, Mark] = {}
        self.claimed: tuple[str, ...] = ()
        self.held: bool | None = None
        self.moves = 0
        self._chapter = ""
        self._said = [""] * len(self.names)

    def start(self, title: str) -> Frame:
        """Clear the table for a new chapter."""
        self._chapter = title
        self._clear(title)
        return self.frame("start", title)

    def frame(
        self,
        kind: Kind,
        text: str,
        actor: int | None = None,
        says: str = "",
        heard: str | None = None,
    ) -> Frame:
        if actor is not None and says:
            self._said[actor] = says
        return Frame(
            kind=kind,
            text=text,
            heard=heard,
            chapter=self._chapter,
            moves=self.moves,
            actor=actor,
            hands=tuple(self.hands),
            out=frozenset(self.out),
            said=tuple(self._said),
            caption=self.caption,
            shown=self.shown,
            claimed=self.claimed,
            held=self.held,
        )

    def forfeit(self, forfeits: Iterable[Forfeit]) -> Iterable[Frame]:
        for forfeit in forfeits:
            seat, kind = forfeit["seat"], forfeit["kind"]
            self.out.add(seat)
            text = f"{self.names[seat]} forfeits the game for {_FAULTS[kind]}."
            yield self.frame("forfeit", text, seat, f"Forfeit: {kind}")

    def end(self, winner: int | None, preface: str = "") -> Frame:
        self._clear("A draw" if winner is None else f"{self.names[winner]} wins")
        text = DRAW if winner is None else f"{self.caption} the game."
        return self.frame("end", preface + text, winner, "Winner")

    def _clear(self, caption: str) -> None:
        self.caption, self.shown, self.claimed, self.held = caption, {}, (), None
        self._said = [""] * len(self.names)


def spoken(cards: Iterable[Card]) -> str:
    """Such as "Kh, 2c and 2d"."""
    return listed([str(card) for card in cards])
