"""Cheat, with each hand a list whose top card is first."""

from support.reference.poker import Illegal

CYCLE = "A23456789TJQK"


class Cheat:
    def __init__(self, hands, opener=0, *, sequential=False, no_look=False, max_plays=1000):
        self.hands = [list(hand) for hand in hands]
        self.sequential, self.no_look, self.max_plays = sequential, no_look, max_plays
        self.live = list(range(len(hands)))
        self.next = opener
        self.pile = []
        self.plays = []  # (seat, rank, cards)
        self.open = False
        self.over = self.capped = False
        self.winner = None

    def after(self, seat):
        return next((other for other in self.live if other > seat), self.live[0])

    def ranks(self):
        if not self.sequential:
            return {CYCLE[len(self.plays) % 13]}
        if not self.plays:
            return set(CYCLE)
        last = CYCLE.index(self.plays[-1][1])
        return {CYCLE[last - 1], CYCLE[(last + 1) % 13]}

    def may_call(self):
        return [seat for seat in self.live if self.open and seat != self.plays[-1][0]]

    def play(self, cards, rank):
        """Returns what `turn_up` does for a play that empties the hand, and otherwise None."""
        hand = self.hands[self.next]
        held = cards == hand[: len(cards)] if self.no_look else set(cards) <= set(hand)
        if self.open or not held or not 1 <= len(cards) <= 4 or rank not in self.ranks():
            raise Illegal
        hand[:] = [card for card in hand if card not in cards]
        self.pile += cards
        self.plays.append((self.next, rank, cards))
        self.next = self.after(self.next)
        self.open = True
        return None if hand else self.turn_up(None)

    def call(self, caller):
        if caller not in self.may_call():
            raise Illegal
        return self.turn_up(caller)

    def turn_up(self, caller):
        """Returns whether the claim held, and who took the pile."""
        seat, rank, cards = self.plays[-1]
        held = all(card[0] == rank for card in cards)
        taker = caller if held else seat if seat in self.live else None
        if taker is not None:
            self.hands[taker] += self.pile
            self.pile = []
        if held and caller is None:
            self.over, self.winner = True, seat
        self.settle()
        return held, taker

    def settle(self):
        self.open = False
        if not self.over and len(self.plays) == self.max_plays:
            fewest = min(len(self.hands[seat]) for seat in self.live)
            leaders = [seat for seat in self.live if len(self.hands[seat]) == fewest]
            self.over = self.capped = True
            self.winner = leaders[0] if len(leaders) == 1 else None

    def forfeit(self, seats):
        for seat in seats:
            self.hands[seat] = []
            self.live.remove(seat)
        if len(self.live) < 2:
            self.over, self.open = True, False
            self.winner = self.live[0] if self.live else None
        elif self.next in seats:
            self.next = self.after(self.next)
