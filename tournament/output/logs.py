"""Each bot's log: its first faults, and what it printed."""

import shlex
import textwrap
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from bscore.tournament.model.bots import Rejection
from bscore.tournament.model.leg import Fault
from bscore.tournament.output.text import plain
from bscore.tournament.storage.folder import RunFolder
from bscore.tournament.storage.recordings import game_id

_FAULTS_LOGGED = 10


def write_logs(
    folder: RunFolder, bots: Iterable[str], rejected: Iterable[Rejection], limit: int
) -> None:
    """Write them afresh from the stored legs, so that they speak of the present entrants."""
    faults: defaultdict[str, list[str]] = defaultdict(list)
    output: defaultdict[str, str] = defaultdict(str)
    for key, leg in folder.store.legs():
        for bot, played in zip(leg.bots, leg.players, strict=True):
            rivals = ", ".join(rival for rival in leg.bots if rival != bot)
            for stored in played.first_faults[: _FAULTS_LOGGED - len(faults[bot])]:
                fault = stored.restored()
                replay = fault.game and [
                    "bscore",
                    "replay",
                    str(folder.path),
                    game_id(key, *fault.game),
                ]
                faults[bot].append(f"Against {rivals}: {describe_fault(fault, replay)}\n")
            if played.output and len(output[bot]) <= limit:
                output[bot] += f"--- Output against {rivals}\n{played.output}"

    logs = folder.path / "logs"
    logs.mkdir(exist_ok=True)
    for bot in bots:
        printed = output[bot]
        if len(printed) > limit:
            printed = f"{printed[:limit]}\n[output cut at --output-limit]"
        _write(logs, bot, "\n".join([*(faults[bot] or ["No faults.\n"]), printed]))
    for rejection in rejected:
        _write(logs, rejection.name, f"Rejected: {rejection.reason}\n\n{rejection.details}")


def describe_fault(fault: Fault, replay: list[str] | None = None) -> str:
    """A fault with all that its author needs to see."""
    summary, _, traceback = fault.message.partition("\n")
    facts = {
        "Asked": fault.question,
        "Legal": fault.legal_moves,
        "Replay": replay and shlex.join(replay),
    }
    lines = [traceback, *(f"{label}: {text}" for label, text in facts.items() if text)]
    return f"{fault.kind}: {summary}\n" + textwrap.indent("\n".join(filter(None, lines)), "  ")


def _write(logs: Path, bot: str, text: str) -> None:
    name = bot.encode()[:240].decode(errors="ignore")
    lines = (plain(line.expandtabs()) + "\n" for line in text.rstrip().splitlines())
    (logs / f"{name}.log").write_text("".join(lines), encoding="utf-8")
