"""A counter-strategy from `bscore exploit`. At larger tables it plays as the champion does."""

import binascii
import zlib

from bscore._solver import Player, Strategy, Team

OPPONENT = "odds"


class Bot:
    def __init__(self):
        self.player = Player(TEAM)

    def act(self, view):
        return self.player.act(view)

    def challenge(self, view):
        return self.player.challenge(view)

    def observe(self, showdown):
        self.player.observe(showdown)


PACKED = """
eJxLKk7OL0pVKC4pSixJTa/kYmTkZGBg2LpfrP11WwNXN8MgAgCLYAq+
"""

TEAM = Team(Strategy(zlib.decompress(binascii.a2b_base64(PACKED))))
