"""Recorded games as lines for a terminal. `click.echo` drops their styles in a pipe."""

from collections import deque
from collections.abc import Iterator, Sequence

import click
from rich.cells import cell_len

from bscore.tournament.model.leg import Printed
from bscore.tournament.model.recording import RecordedGame, forfeits
from bscore.tournament.output.narration import Frame, narrate
from bscore.tournament.output.text import listed, plain, plain_lines


def one_line(line: RecordedGame) -> str:
    """A game's id, players and result."""
    names = [plain(name) for name in line["seats"]]
    result = "drawn" if line["winner"] is None else f"won by {names[line['winner']]}"
    faults = [f"{names[forfeit['seat']]} ({forfeit['kind']})" for forfeit in forfeits(line)]
    forfeited = f", forfeited by {listed(faults)}" if faults else ""
    return f"{line['id']}  {' v '.join(names)}: {result}{forfeited}"


def in_full(line: RecordedGame, prints: Sequence[Printed] = ()) -> Iterator[str]:
    """A game move by move, with every hand shown at the start of each chapter.

    Each of the `prints`, which are in the order that they were made, goes at its decision.
    """
    frames, waiting = narrate(line), deque(prints)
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
