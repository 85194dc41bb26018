"""Each bot's log: its first faults, and what it printed."""

import textwrap
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from bscore.tournament.model.bots import Rejection
from bscore.tournament.model.leg import Fault
from bscore.tournament.model.text import command_line, joined, plain_lines
from bscore.tournament.store.folder import RunFolder
from bscore.tournament.store.names import file_stems
from bscore.tournament.store.records import StoredPlayer, game_id

_FAULTS_LOGGED = 10
_EARLIER_VERSION = "--- An earlier version played in its place"


class LoggedFault(NamedTuple):
    rivals: str
    fault: Fault
    #: The id of a recorded game that it happened in or cost.
    game: str | None


@dataclass
class Log:
    faults: list[LoggedFault] = field(default_factory=list)
    output: str = ""


def gather_logs(
    folder: RunFolder, limit: int, pseudonyms: Mapping[str, str] | None = None
) -> defaultdict[str, Log]:
    """From the stored legs, so that they speak of the present entrants."""
    logs, alias = defaultdict[str, Log](Log), pseudonyms.__getitem__ if pseudonyms else str
    parts: Iterable[tuple[str, str, str, StoredPlayer]] = (
        (joined(sorted(map(alias, {*leg.bots} - {bot}))), key, bot, played)
        for key, leg in folder.store.legs()
        for bot, played in zip(leg.bots, leg.players, strict=True)
        if played.first_faults or played.output
    )
    if pseudonyms:  # The schedule is in the order of the real names, which would give them away.
        parts = sorted(parts, key=lambda part: part[0])
    for rivals, key, bot, played in parts:
        log = logs[bot]
        for fault in played.first_faults[: _FAULTS_LOGGED - len(log.faults)]:
            game = fault.game and game_id(key, *fault.game)
            log.faults.append(LoggedFault(rivals, fault, game))
        if played.output and len(log.output) <= limit:
            log.output += f"--- Output against {rivals}\n{played.output}"
    for log in logs.values():
        if len(log.output) > limit:
            log.output = f"{log.output[:limit]}\n[output cut at --output-limit]"
    return logs


def write_logs(
    folder: RunFolder, bots: Iterable[str], rejected: Iterable[Rejection], limit: int
) -> None:
    """A bot that plays an earlier version is among both `bots` and the `rejected`."""
    parts = defaultdict(list)
    for rejection in rejected:
        parts[rejection.name].append(f"Rejected: {rejection.reason}\n\n{rejection.details}")
    logs = gather_logs(folder, limit)
    for bot in bots:
        if bot in parts:
            parts[bot].append(f"{_EARLIER_VERSION}\n")
        for rivals, fault, game in logs[bot].faults:
            replay = ["bscore", "replay", str(folder.path), game] if game else None
            parts[bot].append(f"Against {rivals}: {describe_fault(fault, replay)}\n")
        parts[bot] += [logs[bot].output] if logs[bot].faults else ["No faults.\n", logs[bot].output]
    (folder.path / "logs").mkdir(exist_ok=True)
    for bot, path in log_paths(folder.path, parts).items():
        path.write_text(plain_lines("\n".join(parts[bot]).rstrip()) + "\n", encoding="utf-8")


def log_paths(run: Path, bots: Iterable[str]) -> dict[str, Path]:
    """`bots` are all that the run names, whether they played or were rejected."""
    return {bot: run / "logs" / f"{stem}.log" for bot, stem in file_stems(bots).items()}


def logged_rejection(log: Path) -> str:
    """The traceback and output of a rejected upload, which only its log keeps."""
    text = log.read_text(encoding="utf-8", errors="replace") if log.is_file() else ""
    return text.partition(_EARLIER_VERSION)[0].partition("\n")[2].strip("\n")


def describe_fault(fault: Fault, replay: list[str] | None = None) -> str:
    """A fault with all that its author needs to see."""
    summary, _, traceback = fault.message.partition("\n")
    facts = {
        "Asked": fault.question,
        "Legal": fault.legal_moves,
        "Replay": replay and command_line(replay),
    }
    lines = [traceback, *(f"{label}: {text}" for label, text in facts.items() if text)]
    return f"{fault.kind}: {summary}\n" + textwrap.indent("\n".join(filter(None, lines)), "  ")
