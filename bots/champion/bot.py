"""Heads-up, plays a solved strategy or a counter that does better. Otherwise reads the bids."""

from pathlib import Path

from bscore import Bid, Call
from bscore._solver import Player, Strategy, Team
from bscore.poker import Showdown, View

# A process meets one line-up, so all its tables share what they learn of it.
TEAM = Team(Strategy(Path(__file__).with_name("strategy.bin").read_bytes()))


class Bot:
    def __init__(self) -> None:
        self.player = Player(TEAM)

    def act(self, view: View) -> Bid | Call:
        return self.player.act(view)

    def challenge(self, view: View) -> bool:
        return self.player.challenge(view)

    def observe(self, showdown: Showdown) -> None:
        self.player.observe(showdown)
