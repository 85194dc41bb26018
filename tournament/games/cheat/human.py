"""A person's seat in Cheat."""

import re
from collections.abc import Sequence
from math import comb

from rich.text import Text

from bscore import BscoreError, Cards, Deck, IllegalMoveError, ParseError, Rank, cheat
from bscore.tournament.games.cheat.narration import LAST_PLAY, so_many, truth
from bscore.tournament.games.human import CALLS, HumanPlayer, Screen, percent, symbol
from bscore.tournament.model.text import counted
from bscore.tournament.report.narration import plural

_DECK = Cards(Deck(seed=0).shuffled())
_SUITS = 4

_RULES = (
    "Put down 1 to 4 cards and claim that they are all of the rank that is due. Anyone may call "
    "BS: a liar takes the pile, and so does a wrong caller. A last play is always turned up. The "
    "first to run out of cards wins."
)


class Human(HumanPlayer[cheat.Rules, cheat.View, cheat.Reveal]):
    WELCOME = "Be the first to run out of cards. Whoever is wrong about a call takes the pile."

    def __init__(self, screen: Screen, names: Sequence[str], rules: cheat.Rules) -> None:
        super().__init__(screen, names, rules)
        self._piles = 0
        #: The cards in the pile, of the plays that have been told.
        self._pile = 0
        self._shown_hand: Cards | None = None

    def act(self, view: cheat.View) -> cheat.Play:
        self._catch_up(view)
        self.show_sizes("Cards left:", view.sizes)
        self._show_hand(view)
        due = _choice(view.ranks)
        prompt = f"{'How many cards' if view.hand is None else 'Cards'} to play as {due}>"
        cards = self.ask(prompt, lambda line: _read_cards(line, view), lambda: self._plan(view))
        rank = view.ranks[0] if len(view.ranks) == 1 else self._ask_rank(view, cards)
        play = cheat.Play(cards, rank)
        self._tell_claim(cheat.Claim(self.seat, rank, play.count), play.cards)
        return play

    def challenge(self, view: cheat.View) -> bool:
        self._catch_up(view)
        claim = view.claim
        assert claim is not None
        if view.hand != self._shown_hand:
            self._show_hand(view)
        self._tell_claim(claim, left=view.sizes[claim.seat])
        held = "" if view.hand is None else f"You hold {_of(view.hand, claim.rank)}. "
        return self.ask_to_call(f"{held}Call BS?", lambda: self._weigh(view, claim))

    def observe(self, reveal: cheat.Reveal) -> None:
        screen, claim = self.screen, reveal.claim
        if reveal.caller is not None:
            self.tell_call(reveal.caller)
        else:
            if claim.seat != self.seat:
                self._open_pile()
                self._tell_claim(claim, left=0)
            screen.say(LAST_PLAY)
        verdict = Text(truth(reveal.held).capitalize(), "bold")
        screen.say(verdict, ": ", screen.cards(reveal.cards), ".", *self._cost(reveal))

    def explain(self) -> None:
        self.screen.say(_RULES, indent=2)
        if self.rules.sequential:
            order = "The opener claims any rank, and each play after it one above or below."
        else:
            order = "The rank goes up by one with each play, from Aces to Kings and round again."
        if self.rules.no_look:
            typing = "You cannot see your cards: type how many to play from the top."
        else:
            typing = "Type cards (Qh Qs 7d), or just their ranks (Q Q 7)."
        self.screen.say(f"{order} {typing}", indent=2)

    def _catch_up(self, view: cheat.View) -> None:
        self.tell_forfeits(view.sizes)
        self._open_pile()

    def _open_pile(self) -> None:
        if not self._pile:
            self._piles += 1
            self.screen.heading(f"Pile {self._piles}")

    def _show_hand(self, view: cheat.View) -> None:
        if view.hand is not None:
            # Aces first, as the ranks are played.
            self.screen.show_hand(sorted(view.hand, key=lambda card: card.rank is not Rank.ACE))
        self._shown_hand = view.hand

    def _tell_claim(
        self, claim: cheat.Claim, cards: Cards | None = None, left: int | None = None
    ) -> None:
        screen = self.screen
        self._pile += claim.count
        if cards and self._shown_hand:
            self._shown_hand -= cards
        really = (screen.cards(cards), " as ") if cards else ()
        said = Text(so_many(claim.count, claim.rank), "bold")
        state = f"pile {self._pile}" if left is None else f"{left} left, pile {self._pile}"
        screen.say(self.does(claim.seat, "play"), " ", *really, said, Text(f" ({state})", "dim"))

    def _cost(self, reveal: cheat.Reveal) -> tuple[str | Text, ...]:
        if reveal.taker is None:
            return ()
        taken, self._pile = self._pile, 0
        return " ", self.does(reveal.taker, "take"), f" {counted(taken, 'card')}."

    def _ask_rank(self, view: cheat.View, cards: Cards | int) -> Rank:
        true = [
            rank for rank in view.ranks if isinstance(cards, Cards) and cards.of_rank(rank) == cards
        ]

        def read(line: str) -> Rank:
            if not line and true:
                return true[0]
            if line and (rank := Rank(line)) in view.ranks:
                return rank
            raise IllegalMoveError(f"name the rank to claim: {_choice(view.ranks)}")

        default = f" [{plural(true[0])}]" if true else ""
        prompt = f"Claim {'which rank' if len(view.ranks) > 2 else _choice(view.ranks)}?{default}"
        return self.ask(prompt, read, lambda: self._plan(view))

    def _plan(self, view: cheat.View) -> None:
        """The hint for a play."""
        say, hand = self.screen.say, view.hand
        if hand is None:
            counts = range(1, min(_SUITS, view.sizes[view.seat]) + 1)
            odds = (f"{counted(n, 'card')} {percent(_blind_chance(n))}" for n in counts)
            say(f"The chance that a blind play is true: {', '.join(odds)}.", indent=2)
            return
        true = Cards(card for card in hand if card.rank in view.ranks)
        honest = ("You can play ", self.screen.cards(true), " truthfully.")
        say(*(honest if true else [f"You hold no {_choice(view.ranks)}: you must lie."]), indent=2)
        if later := view.upcoming_ranks[1:]:
            say(f"Your later turns need {' '.join(map(symbol, later))}.", indent=2)
            if spare := [rank for rank in later if hand.count(rank)]:
                cards = self.screen.cards(hand.of_rank(spare[-1]))
                say("You need ", cards, " last, so that is the cheapest lie.", indent=2)

    def _weigh(self, view: cheat.View, claim: cheat.Claim) -> None:
        """The hint for a call."""
        say = self.screen.say
        if view.hand is None or view.my_pile_cards is None:
            odds = percent(_blind_chance(claim.count))
            say(
                f"A blind play of {counted(claim.count, 'card')} is true {odds} of the time.",
                indent=2,
            )
            return
        mine = view.hand | view.my_pile_cards
        known = f"You hold {_of(view.hand, claim.rank)}"
        say(f"{known}, and put {view.my_pile_cards.count(claim.rank)} in the pile.", indent=2)
        chance = _chance_held(claim, mine, view.sizes[claim.seat] + claim.count)
        if not chance:
            say("So it must be a lie.", indent=2)
            return
        share = f"{so_many(claim.count, claim.rank)} or more {percent(chance)} of the time."
        say("A random hand the size of ", self.name(claim.seat), f"'s has {share}", indent=2)
        for seat, (picked_up, given) in enumerate(zip(view.picked_up, view.given, strict=True)):
            if seat != self.seat and (seen := ((picked_up | given) - mine).of_rank(claim.rank)):
                cards = self.screen.cards(seen)
                say(self.name(seat), " picked up ", cards, ", and may have kept them.", indent=2)


def _read_cards(line: str, view: cheat.View) -> Cards | int:
    if line.lower() in CALLS:
        raise IllegalMoveError("there is nothing to call: it is your turn to play")
    if view.hand is None:
        if not re.fullmatch(r"[0-9]{1,3}", line):
            raise ParseError("type the number of cards to play, or hint, help or quit")
        return _checked(int(line), view)
    if not line:
        raise ParseError("type cards (Qh Qs 7d) or their ranks (Q Q 7), or hint, help or quit")
    return _checked(_named_cards(line, view.hand), view)


def _named_cards(line: str, hand: Cards) -> Cards:
    """A rank without a suit stands for any card of it that is not named already."""
    cards: list[str] = []
    ranks: list[Rank] = []
    for word in line.replace(",", " ").split():
        if re.fullmatch(r"(10|[2-9tjqka])+", word, re.IGNORECASE):
            ranks += map(Rank, re.findall(r"10|.", word))
            continue
        try:
            ranks.append(Rank(word))
        except BscoreError:
            cards.append(word)
    chosen = Cards(" ".join(cards))
    for rank in ranks:
        if not (free := hand.of_rank(rank) - chosen):
            raise IllegalMoveError(f"you hold {'only ' * bool(hand.count(rank))}{_of(hand, rank)}")
        chosen |= Cards(min(free))
    return chosen


def _checked(cards: Cards | int, view: cheat.View) -> Cards | int:
    """Have a referee try the play at a table of its own, where any rank may be claimed."""
    hand = view.hand or Cards(list(_DECK)[: view.sizes[view.seat]])
    rules = cheat.Rules(3, sequential=True, no_look=view.hand is None)
    cheat.Game(rules, hands=[hand, _DECK - hand, ""]).play(cheat.Play(cards, Rank.ACE))
    return cards


def _chance_held(claim: cheat.Claim, mine: Cards, size: int) -> float:
    """That so many random cards, none of them mine, could have made the claim true."""
    unseen, wanted = len(_DECK - mine), _SUITS - mine.count(claim.rank)
    counts = range(claim.count, min(wanted, size) + 1)
    hands = sum(comb(wanted, n) * comb(unseen - wanted, size - n) for n in counts)
    return hands / comb(unseen, size)


def _blind_chance(count: int) -> float:
    return comb(_SUITS, count) / comb(len(_DECK), count)


def _choice(ranks: Sequence[Rank]) -> str:
    return "any rank" if len(ranks) > 2 else " or ".join(map(plural, ranks))


def _of(cards: Cards, rank: Rank) -> str:
    return so_many(cards.count(rank), rank)
