"""Cheat as numbers.

A play is built a card at a time, so a few dozen actions reach every play there is, but for its
suits. Ranks count up from the last one claimed, so what is learnt of one rank holds for all.
"""

from bscore import Cards, Rank
from bscore._core import _observation
from bscore.cheat import Play, View
from bscore.env._decision import Answer, Decision

RANKS = len(Rank)
LONGEST_PLAY = 4

# Each action below these picks a card of its rank.
PICK_TOP = RANKS
FIRST_CLAIM = PICK_TOP + 1

_RANKS = tuple(Rank)
_NO_CARDS = Cards()
_NOT_ZERO = bytes(byte != ord("0") for byte in range(256))


class CheatDecision(Decision):
    FEATURES = _observation.CHEAT_FEATURES
    ACTIONS = FIRST_CLAIM + RANKS + 2

    view: View

    def __init__(self, view: View, challenge: bool) -> None:
        claim = view.claim
        #: The rank that counts as 0. Kings come before the opening Aces.
        self._base = claim.rank if claim else Rank.KING
        self._picked = _NO_CARDS
        self._picks = 0
        super().__init__(view, challenge)

    def _features(self) -> bytearray:
        features: bytearray = _observation.cheat(
            self.view, self.challenge, self._base, self._picks, self._picked
        )
        return features

    def _moves(self) -> bytes:
        view, base = self.view, int(self._base)
        mask = bytearray(self.ACTIONS)
        if self._picks < min(LONGEST_PLAY, view.sizes[view.seat]):
            if (hand := view.hand) is None:
                mask[PICK_TOP] = True
            else:
                # Each rank is one hex digit of a mask of cards.
                held = (b"%013x" % (hand - self._picked).mask)[::-1].translate(_NOT_ZERO)
                mask[:RANKS] = held[base:] + held[:base]
        for rank in view.ranks if self._picks else ():
            mask[FIRST_CLAIM + (int(rank) - base) % RANKS] = True
        return bytes(mask)

    def _apply(self, action: int) -> Answer | None:
        if action >= FIRST_CLAIM:
            return Play(self._picked or self._picks, self._rank(action - FIRST_CLAIM))
        if (hand := self.view.hand) is not None:
            self._picked |= Cards(min((hand - self._picked).of_rank(self._rank(action))))
        self._picks += 1
        return None

    def _rank(self, steps: int) -> Rank:
        return _RANKS[(int(self._base) + steps) % RANKS]
