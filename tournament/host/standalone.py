"""A bot's process where there is no template to fork from: a new interpreter, with no sandbox."""

import faulthandler
import socket
import sys

from bscore.tournament.host.messages import PROTECTIONS, Setup
from bscore.tournament.host.session import host_bot


def main(descriptor: str = "") -> None:
    if sys.platform == "win32":
        link = socket.fromshare(sys.stdin.buffer.read())
    else:
        link = socket.socket(fileno=int(descriptor))
        link.set_inheritable(False)
    faulthandler.enable()
    host_bot(link, link.fileno(), _confine)


def _confine(setup: Setup) -> dict[str, bool]:
    # Whether or not a limit holds, the runner also polls the size of the process.
    protections = dict.fromkeys(PROTECTIONS, False)
    if sys.platform == "win32":
        from bscore.tournament.host.job_object import limit_own_memory

        protections["memory"] = limit_own_memory(int(setup["limits"]["memory_limit"]))
    return protections
