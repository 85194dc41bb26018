"""The runner's side of what is said before play."""

import contextlib
import json
import marshal
import socket
import time
from typing import NamedTuple

from bscore.tournament.host import messages
from bscore.tournament.model.errors import BotFailure
from bscore.tournament.model.loaded import HOOKS

_CHUNK = 65536

#: A version of `marshal`. Interning the keys would touch pages that a fork must then copy.
_WITHOUT_INTERNING = 2


class Findings(NamedTuple):
    """What a process says of the bot that it has loaded."""

    hooks: list[str]
    preload: tuple[str, ...] = ()
    packages: tuple[str, ...] = ()
    #: Never decoded here: it only goes back to the same bot.
    groundwork: bytes = b""


class Greeting:
    def __init__(self, link: socket.socket, tick: float) -> None:
        self._link, self._tick = link, tick
        self._inbox = b""

    def send(self, setup: messages.Setup, timeout: float) -> None:
        data = marshal.dumps(setup, _WITHOUT_INTERNING)  # type: ignore[arg-type]
        self._link.settimeout(timeout)
        with contextlib.suppress(ConnectionError):  # Its death is noticed soon enough.
            self._link.sendall(len(data).to_bytes(messages.LENGTH) + data)
        self._link.settimeout(self._tick)

    def read_line(self) -> bytes | None:
        """The next line, if it comes within a tick."""
        if b"\n" not in self._inbox:
            chunk = b""
            try:
                chunk = self._link.recv(_CHUNK)
            except TimeoutError:
                return None
            except ConnectionError:
                pass
            self._inbox += chunk
            if not chunk:
                time.sleep(self._tick / 10)  # It is dying, or will run out of time.
        if b"\n" not in self._inbox and len(self._inbox) < messages.LONGEST_LINE:
            return None
        line, _, self._inbox = self._inbox.partition(b"\n")
        return line


def read_protections(line: bytes) -> dict[str, bool]:
    return dict(zip(messages.PROTECTIONS, map(bool, line), strict=True))


def read_findings(line: bytes, main: str) -> Findings:
    """Decode a `Loaded`, which the bot may have written itself. Raises its failure to load."""
    try:
        loaded: messages.Loaded = json.loads(line)
        if "failure" in loaded:
            kind = "memory" if loaded.get("out_of_memory") else "crash"
            raise BotFailure(kind, str(loaded["failure"]).encode(errors="replace").decode())
        hooks = [name for name in HOOKS if name in loaded["hooks"]]
        preload, packages = (
            _modules(loaded.get("preload", [])),
            _modules(loaded.get("packages", [])),
        )
        return Findings(hooks, preload, packages, bytes.fromhex(loaded.get("groundwork", "")))
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        raise BotFailure("crash", f"{main}: it wrote to the referee's channel") from None


def _modules(names: list[str]) -> tuple[str, ...]:
    """Those that are the names of modules, and not of programs."""

    def is_module(name: str) -> bool:
        return all(part.isidentifier() and part != "__main__" for part in name.split("."))

    return tuple(filter(is_module, names))
