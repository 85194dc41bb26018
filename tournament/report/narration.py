"""A recorded game told step by step, in frames that fit either game. No bot is run."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol, TypeAlias

import click
from rich.cells import cell_len

from bscore import BscoreError, Card, Cards, Rank
from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.results import Forfeit, RecordedGame, forfeits
from bscore.tournament.model.text import counted, listed, plain, plain_lines

FrameKind: TypeAlias = Literal["start", "claim", "call", "verdict", "forfeit", "end"]
Mark: TypeAlias = Literal["counts", "wild", "wrong"]

_FAULTS = {
    "error": "an error",
    "illegal": "an illegal answer",
    "timeout": "a timeout",
    "crash": "a crash",
    "memory": "running out of memory",
}
DRAW = "The game is a draw."


@dataclass(frozen=True)
class Frame:
    """The table after one event. A frame of the kind "start" opens a new chapter."""

    kind: FrameKind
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


class Printed(NamedTuple):
    """What a bot printed in one call of a hook."""

    seat: int
    hook: str
    #: The moves made before the call: bids and calls in BS Poker, and plays in Cheat.
    after: int
    text: str


class Narrator(Protocol):
    """Tells the games of one kind. The library referees each again."""

    def frames(self, line: RecordedGame) -> Iterator[Frame]:
        """From the first deal to the result."""

    def suspense(self, line: RecordedGame) -> float:
        """How well it would hold a spectator, beside others at its size of table."""


def narrate(game: RecordedGame, narrator: Narrator) -> list[Frame]:
    try:
        return list(narrator.frames(game))
    except BscoreError as error:
        raise TournamentError(f"the record of game {game['id']} is damaged: {error}") from error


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
        kind: FrameKind,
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


def plural(rank: Rank) -> str:
    return f"{rank}{'es' if rank is Rank.SIX else 's'}"


def cap_reached(plays: int) -> str:
    return f"The cap of {counted(plays, 'play')} is reached; the fewest cards wins."


def one_line(line: RecordedGame) -> str:
    """A game's id, players and result."""
    names = [plain(name) for name in line["seats"]]
    result = "drawn" if line["winner"] is None else f"won by {names[line['winner']]}"
    faults = [f"{names[forfeit['seat']]} ({forfeit['kind']})" for forfeit in forfeits(line)]
    forfeited = f", forfeited by {listed(faults)}" if faults else ""
    return f"{line['id']}  {' v '.join(names)}: {result}{forfeited}"


def in_full(
    line: RecordedGame, narrator: Narrator, prints: Sequence[Printed] = ()
) -> Iterator[str]:
    """A game move by move, with every hand shown at the start of each chapter.

    Each of the `prints`, which are in the order that they were made, goes at its decision.
    """
    frames, waiting = narrate(line, narrator), deque(prints)
    names = [plain(name) for name in line["seats"]]
    yield click.style(f"Game {line['id']}: {' v '.join(names)}", bold=True)
    for frame in frames:
        while waiting and _comes_before(waiting[0], frame):
            printed = waiting.popleft()
            for text in plain_lines(printed.text).splitlines():
                yield click.style(f"    {names[printed.seat]} in {printed.hook}> {text}", dim=True)
        if frame.kind in ("start", "end"):
            yield ""
            yield click.style(frame.text, bold=True)
        else:
            yield "  " + click.style(frame.text, bold=frame.kind in ("verdict", "forfeit") or None)
        if frame.kind == "start":
            yield from _hands(frame, names)


def _comes_before(printed: Printed, frame: Frame) -> bool:
    if printed.after != frame.moves:
        return printed.after < frame.moves
    if frame.kind == "end" or (frame.kind == "forfeit" and frame.actor == printed.seat):
        return True
    if printed.hook.startswith("challenge"):
        return frame.kind != "claim"
    return printed.hook == "observe" and frame.kind == "start"


def _hands(frame: Frame, names: list[str]) -> Iterator[str]:
    width = max(map(cell_len, names))
    for seat, (name, hand) in enumerate(zip(names, frame.hands, strict=True)):
        if seat not in frame.out:
            yield f"  | {name}{' ' * (width - cell_len(name))}  {' '.join(map(str, hand))}"
