"""BS Poker as numbers. One action is one move."""

from bscore import CALL, LADDER
from bscore._core import _observation
from bscore.env._decision import Answer, Decision
from bscore.poker import View

BIDS = len(LADDER)


class PokerDecision(Decision):
    FEATURES = _observation.POKER_FEATURES
    ACTIONS = BIDS + 2

    view: View

    def _features(self) -> bytearray:
        features: bytearray = _observation.poker(self.view, self.challenge)
        return features

    def _moves(self) -> bytes:
        raises = b"\1" * len(self.view.raises)
        return raises.rjust(BIDS, b"\0") + bytes((self.view.bid is not None, False))

    def _apply(self, action: int) -> Answer:
        return LADDER[action] if action < BIDS else CALL
