"""A bot's process where there is no template to fork from: a new interpreter, not confined."""

import socket
import sys

from bscore.tournament.host.messages import Link
from bscore.tournament.host.session import host_bot


def main(*descriptors: str) -> None:
    if sys.platform == "win32":
        link = Link(*(socket.fromshare(bytes.fromhex(line)) for line in sys.stdin))
    else:
        link = Link(*(socket.socket(fileno=int(number)) for number in descriptors))
        for end in link:
            end.set_inheritable(False)
    # The runner polls the size of the process in place of a limit.
    protections = {"files": False, "network": False, "processes": False, "memory": False}
    host_bot(link, lambda _setup: protections)
