"""A person's seat in BS Poker."""

from collections.abc import Sequence
from itertools import groupby

from rich.text import Text

from bscore import CALL, Bid, Call, Cards, IllegalMoveError, Rank, Rung, best_bid, poker
from bscore.tournament.games.human import CALLS, HumanPlayer, Screen, percent
from bscore.tournament.games.poker.narration import proof
from bscore.tournament.model.text import counted
from bscore.tournament.report.console import columns
from bscore.tournament.report.narration import plural

_HINTED_RAISES = 5

_RULES = (
    "A bid says that its cards are somewhere in all the hands together. Twos are wild. Raise the "
    "bid or call BS: whoever is wrong takes a card, and a loss with six cards puts you out.",
    "Type a rung and a rank (pair kings, trips 9, full house A), or call. A higher rung beats a "
    "lower one, and then a higher rank. The rungs, from the lowest, with the cards that they need:",
)


class Human(HumanPlayer[poker.Rules, poker.View, poker.Showdown]):
    WELCOME = 'Type a bid like "pair kings", or "call". Twos are wild.'

    def __init__(self, screen: Screen, names: Sequence[str], rules: poker.Rules) -> None:
        super().__init__(screen, names, rules)
        self._deals = 0
        #: How many of this deal's bids have been told; None between deals.
        self._told: int | None = None
        self._my_bid: Bid | None = None

    def act(self, view: poker.View) -> Bid | Call:
        self._catch_up(view.hand, view.sizes, view.history)
        if view.bid is None:
            prompt = "Your opening bid>"
        else:
            prompt = f"Beat {view.bid}, or call>" if view.raises else "Nothing beats that: call>"
        answer = self.ask(prompt, lambda line: _read_move(line, view), lambda: self._hint(view))
        self.note_call(answer is CALL)
        self._my_bid = answer if isinstance(answer, Bid) else None
        return answer

    def challenge(self, view: poker.View) -> bool:
        self._catch_up(view.hand, view.sizes, view.history)
        return self.ask_to_call("Call it out of turn?", lambda: self._hint(view, to_bid=False))

    def observe(self, showdown: poker.Showdown) -> None:
        hands, history = showdown.hands, showdown.history
        self._catch_up(hands[self.seat], [len(hand) for hand in hands], history)
        # The referee knows whose turn it was, and what a loss costs.
        again = poker.Game(self.rules, seed=0, opener=history[0][0], hands=hands)
        for _, bid in history:
            again.play(bid)
        self.tell_call(showdown.caller, "" if showdown.caller == again.turn else " out of turn")
        if self._my_bid is not None and (self.seat, self._my_bid) not in history:
            self.screen.say(f"A call beats a raise, so your {self._my_bid} was never bid.")
        again.call(showdown.caller)
        self._show_down(showdown)
        self._tell_cost(showdown.loser, again.sizes[showdown.loser])
        self._told = self._my_bid = None

    def explain(self) -> None:
        for paragraph in _RULES:
            self.screen.say(paragraph, indent=2)
        request = [f"{rung} {'+'.join(map(str, Bid(rung, Rank.ACE).groups))}" for rung in Rung]
        cells = [Text(f"{place:>2}. {text}") for place, text in enumerate(request, 1)] + [Text()]
        for line in columns([cells[row::6] for row in range(6)], left=range(3), gap=3):
            self.screen.say(line, indent=2)

    def _catch_up(
        self, hand: Cards, sizes: Sequence[int], history: Sequence[tuple[int, Bid]]
    ) -> None:
        if self.tell_forfeits(sizes) or self._told is None:
            self._deals += 1
            self._told, self._my_bid = 0, None
            self.note_call(False)
            self.screen.heading(f"Deal {self._deals}")
            self.show_sizes(f"{sum(sizes)} cards in play:", sizes)
            self.screen.show_hand(hand)
        for seat, bid in history[self._told :]:
            self.screen.say(self.does(seat, "bid"), " ", Text(str(bid), "bold"), ".")
        self._told = len(history)

    def _hint(self, view: poker.View, *, to_bid: bool = True) -> None:
        say, others = self.screen.say, counted(view.unknown, "other card")
        say("The chances, from your ", self.screen.cards(view.hand), f" and {others}:", indent=2)
        rows = [(view.bid, "the standing bid")] if view.bid is not None else []
        if to_bid:
            rungs = groupby(view.raises, lambda bid: bid.rung)
            best = [max(reversed(list(bids)), key=view.chance) for _, bids in rungs]
            possible = sorted(filter(view.chance, reversed(best)), key=view.chance, reverse=True)
            safest = view.safest_raise
            notable = sorted(possible[:_HINTED_RAISES])
            rows += [(bid, "your safest bid" if bid is safest else "") for bid in notable]
        table = [
            [Text(str(bid)), Text(percent(view.chance(bid))), Text(note, "dim")]
            for bid, note in rows
        ]
        for line in columns(table, left=(0, 2), gap=2):
            say(line, indent=4)
        if to_bid and not any(map(view.chance, view.raises)):
            say("No higher bid can be true.", indent=2)

    def _show_down(self, showdown: poker.Showdown) -> None:
        screen, bid = self.screen, showdown.bid
        rows = [
            [self.name(seat), screen.cards(hand)]
            for seat, hand in enumerate(showdown.hands)
            if hand
        ]
        for line in columns(rows, left=(0, 1), gap=2):
            screen.say(line, indent=4)
        if showdown.held:
            screen.say(Text(f"{bid} is true", "bold"), ": ", self._proof(bid, showdown.pool), ".")
        elif best := best_bid(showdown.pool):
            verdict = Text(f"{bid} is false", "bold")
            screen.say(verdict, f". The best is {best}: ", self._proof(best, showdown.pool), ".")

    def _proof(self, bid: Bid, pool: Cards) -> Text:
        """Such as "K♦ K♥ with wild 2♣ as a King, and 7♣ 7♦"."""
        screen, groups = self.screen, []
        for naturals, wilds, rank in proof(bid, pool):
            words = [screen.cards(naturals)] if naturals else []
            if wilds:
                role = "any other rank" if rank is None else _ranks(rank, len(wilds))
                words.append(screen.text("wild ", screen.cards(wilds), f" as {role}"))
            groups.append(Text(" with ").join(words))
        return Text(", and ").join(groups)

    def _tell_cost(self, loser: int, size: int) -> None:
        if size:
            self.screen.say(self.does(loser, "take"), f" a card, which makes {size}.")
        else:
            self.out.add(loser)
            self.screen.say(self.name(loser), " are out." if loser == self.seat else " is out.")


def _read_move(line: str, view: poker.View) -> Bid | Call:
    if line.lower() in CALLS:
        if view.bid is None:
            raise IllegalMoveError("there is no bid to call: you open")
        return CALL
    if not line:
        raise IllegalMoveError('type a bid like "pair kings", or call, hint, help or quit')
    bid = Bid(line)
    if bid not in view.raises:
        lowest = f"the lowest raise is {view.raises[0]}" if view.raises else "you must call"
        raise IllegalMoveError(f"{bid} does not beat {view.bid}: {lowest}")
    return bid


def _ranks(rank: Rank, count: int) -> str:
    """Such as "an Ace" or "Sixes"."""
    if count > 1:
        return plural(rank)
    return f"{'an' if rank in (Rank.ACE, Rank.EIGHT) else 'a'} {rank}"
