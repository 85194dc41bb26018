"""A person's seat in either game. It has a bot's hooks, and sees only what a bot would."""

import contextlib
import importlib
import io
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, ClassVar, Generic, TypeVar

from rich.console import Console
from rich.text import Text

from bscore import BscoreError, Card, Rank
from bscore.tournament.model.errors import UsageError
from bscore.tournament.report.console import literal

Answer = TypeVar("Answer")
RulesT = TypeVar("RulesT")
ViewT = TypeVar("ViewT")
RevealT = TypeVar("RevealT")

YOU = "You"

#: The ways to call, besides "yes" to that very question.
CALLS = {"call", "c", "bs", "bs!"}

LONGEST_ANSWER = 1000

_SUITS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
_HINT = {"hint", "h", "?"}
_QUIT = {"quit", "exit"}


class Leaving(Exception):
    """The person has asked to stop, or their input has ended."""


class Screen:
    def __init__(self, console: Console) -> None:
        self.console = console
        self._fancy = console.encoding.startswith("utf")
        self._typed = sys.stdin is not None and sys.stdin.isatty()
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if self._typed:
            with contextlib.suppress(ImportError):
                importlib.import_module("readline")  # It gives `input` its arrow keys.

    def text(self, *parts: str | Text, style: str = "") -> Text:
        """Strings are taken literally, whoever wrote them."""
        pieces = (literal(self.console, part) if isinstance(part, str) else part for part in parts)
        return Text.assemble(*pieces, style=style)

    def say(self, *parts: str | Text, style: str = "", indent: int = 0) -> None:
        """Print a line, wrapped under its own start."""
        for line in self.text(*parts, style=style).wrap(
            self.console, max(1, self.console.width - indent)
        ):
            line.rstrip()
            self.console.print(Text(" " * indent) + line, soft_wrap=True)

    def heading(self, title: str) -> None:
        self.say()
        start = self.text(f" {title} ", style="bold")
        dash = "─" if self._fancy else "-"
        rest = min(self.console.width, 80) - start.cell_len - 3
        self.say(self.text(dash * 2, style="dim"), start, self.text(dash * rest, style="dim"))

    def card(self, card: Card) -> Text:
        suit = _SUITS[card.suit] if self._fancy else card.suit
        return Text(symbol(card.rank) + suit, "bold red" if card.suit in "dh" else "bold")

    def cards(self, cards: Iterable[Card]) -> Text:
        return Text(" ").join(map(self.card, cards))

    def show_hand(self, cards: Iterable[Card]) -> None:
        ranks = groupby(cards, lambda card: card.rank)
        self.show_list("Your hand:", (self.cards(same) for _, same in ranks))

    def show_list(self, label: str, items: Iterable[Text]) -> None:
        """Print items after a label, on as many lines as it takes to keep each whole."""
        line = Text(label)
        for item in items:
            if line.cell_len + 2 + item.cell_len > self.console.width:
                self.say(line)
                line = Text(" " * len(label))
            line = line + "  " + item
        self.say(line)

    def ask(
        self,
        prompt: str,
        read: Callable[[str], Answer],
        *,
        hint: Callable[[], None],
        explain: Callable[[], None],
    ) -> Answer:
        """Ask until `read` accepts the line. It refuses one by raising `BscoreError`."""
        while True:
            line = " ".join(self._line(prompt).replace("\ufeff", "").split())
            if line.lower() in _QUIT:
                raise Leaving
            if line.lower() in _HINT:
                hint()
            elif line.lower() == "help":
                explain()
            else:
                try:
                    return read(line)
                except BscoreError as refusal:
                    reason = str(refusal)
                    self.say(f"{reason[:1].upper()}{reason[1:]}.", style="yellow", indent=2)

    def _line(self, prompt: str) -> str:
        prompt = self.text(prompt, " ").plain
        if self._typed:
            try:
                return input(prompt)
            except EOFError:
                self.say()
                raise Leaving from None
        self.console.print(Text(prompt), end="", soft_wrap=True)
        line = sys.stdin.readline(LONGEST_ANSWER + 1) if sys.stdin else ""
        if len(line) > LONGEST_ANSWER:
            self.say()
            raise UsageError(f"a line of input is longer than {LONGEST_ANSWER:,} characters")
        # No terminal has echoed it.
        self.console.print(self.text(line.replace("\ufeff", "").strip()), soft_wrap=True)
        if not line:
            raise Leaving
        return line


def percent(chance: float) -> str:
    """Rounding never makes anything look certain or impossible."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"


def symbol(rank: Rank) -> str:
    return "10" if rank is Rank.TEN else rank.value


class HumanPlayer(ABC, Generic[RulesT, ViewT, RevealT]):
    #: The lines that open a game.
    WELCOME: ClassVar[str]

    def __init__(self, screen: Screen, names: Sequence[str], rules: RulesT) -> None:
        self.screen = screen
        self.names = names
        self.rules = rules
        self.seat = names.index(YOU)
        #: The seats that are known to be out.
        self.out: set[int] = set()
        self._called = False

    @abstractmethod
    def act(self, view: ViewT) -> object: ...

    @abstractmethod
    def challenge(self, view: ViewT) -> bool: ...

    @abstractmethod
    def observe(self, reveal: RevealT) -> None: ...

    @abstractmethod
    def explain(self) -> None:
        """Print the rules and what to type."""

    def name(self, seat: int) -> Text:
        return self.screen.text(self.names[seat], style="green" if seat == self.seat else "cyan")

    def does(self, seat: int, verb: str) -> Text:
        """Such as "You call" or "odds calls"."""
        return self.screen.text(self.name(seat), " ", verb, "" if seat == self.seat else "s")

    def show_sizes(self, label: str, sizes: Sequence[int]) -> None:
        held = ((self.name(seat), f" {size}") for seat, size in enumerate(sizes) if size)
        self.screen.show_list(label, (self.screen.text(*words) for words in held))

    def ask(self, prompt: str, read: Callable[[str], Answer], hint: Callable[[], None]) -> Answer:
        return self.screen.ask(prompt, read, hint=hint, explain=self.explain)

    def ask_to_call(self, question: str, hint: Callable[[], None]) -> bool:
        return self.note_call(self.ask(f"{question} [y/N]", _yes_or_no, hint))

    def note_call(self, called: bool) -> bool:
        self._called = called
        return called

    def tell_call(self, caller: int, how: str = "") -> None:
        beaten = ", just ahead of you" if self._called and caller != self.seat else ""
        self.screen.say(self.does(caller, "call"), f" BS{how}{beaten}!")
        self._called = False

    def tell_forfeits(self, sizes: Sequence[int]) -> bool:
        """Announce the seats that have left without losing, and say whether there are any."""
        gone = [seat for seat, size in enumerate(sizes) if not size and seat not in self.out]
        for seat in gone:
            news = " has faulted and forfeits this game. The reason follows at the end."
            self.screen.say(self.name(seat), news, style="yellow")
        self.out.update(gone)
        return bool(gone)


def _yes_or_no(line: str) -> bool:
    if line.lower() in {"y", "yes", *CALLS}:
        return True
    if line.lower() in {"", "n", "no", "pass"}:
        return False
    raise BscoreError("it is not your turn yet: type y to call, or press Enter to let it stand")


#: A person at either game.
AnyHuman = HumanPlayer[Any, Any, Any]
