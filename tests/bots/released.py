"""The first release's champion: the solver's tables heads-up, and rules at larger tables."""

from bscore._solver import Player, Team, shipped

TEAM = Team(shipped())


class Bot:
    def __init__(self):
        self.player = Player(TEAM)

    def act(self, view):
        return self.player.act(view)

    def challenge(self, view):
        return self.player.challenge(view)

    def observe(self, showdown):
        self.player.observe(showdown)
