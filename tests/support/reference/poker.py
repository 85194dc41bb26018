"""BS Poker. It is told each deal's hands, and checks that they are what the rules call for."""

from support.reference.ladder import BIDS, DECK, exists


class Illegal(Exception):
    pass


class Poker:
    def __init__(self, seats, out_of_turn=True, opener=0):
        self.out_of_turn = out_of_turn
        self.sizes = [1] * seats
        self.turn = opener
        self.history = []
        self.hands = None

    def live(self):
        return [seat for seat, size in enumerate(self.sizes) if size]

    def over(self):
        return len(self.live()) < 2

    def winner(self):
        return self.live()[0] if len(self.live()) == 1 else None

    def after(self, seat):
        return next((other for other in self.live() if other > seat), self.live()[0])

    def deal(self, hands):
        assert [len(hand) for hand in hands] == self.sizes
        self.hands, self.history = hands, []
        assert len(set(self.pool()) & set(DECK)) == sum(self.sizes)

    def pool(self):
        return [card for hand in self.hands for card in hand]

    def may_call(self):
        if not self.history:
            return []
        if not self.out_of_turn:
            return [self.turn]
        return [seat for seat in self.live() if seat != self.history[-1][0]]

    def bid(self, bid):
        if self.history and BIDS.index(bid) <= BIDS.index(self.history[-1][1]):
            raise Illegal
        self.history.append((self.turn, bid))
        self.turn = self.after(self.turn)

    def call(self, caller):
        """Returns whether the bid held, and the loser."""
        if caller not in self.may_call():
            raise Illegal
        bidder, bid = self.history[-1]
        held = exists(bid, self.pool())
        loser, self.turn = (caller, bidder) if held else (bidder, caller)
        self.sizes[loser] = 0 if self.sizes[loser] == 6 else self.sizes[loser] + 1
        return held, loser

    def forfeit(self, seats):
        for seat in seats:
            self.sizes[seat] = 0
        if self.live():
            self.turn = self.after(min(seats))
