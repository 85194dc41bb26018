"""A bot's process where there is no template to fork from: a new interpreter, not confined."""

import socket
import sys

from bscore.tournament.host.session import host_bot


def main(descriptor: str) -> None:
    if sys.platform == "win32":
        link = socket.fromshare(sys.stdin.buffer.read())
    else:
        link = socket.socket(fileno=int(descriptor))
        link.set_inheritable(False)
    # The runner polls the size of the process in place of a limit.
    protections = {"files": False, "network": False, "processes": False, "memory": False}
    host_bot(link, link.fileno(), lambda _setup: protections)
