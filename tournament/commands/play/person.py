"""A person's seat in either game. It has a bot's hooks, and sees only what a bot would."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, TypeVar

from rich.text import Text

from bscore import BscoreError
from bscore.tournament.commands.play.screen import Screen

Answer = TypeVar("Answer")
Rules = TypeVar("Rules")
View = TypeVar("View")
Reveal = TypeVar("Reveal")

YOU = "You"

#: The ways to call, besides "yes" to that very question.
CALLS = {"call", "c", "bs", "bs!"}


class Person(ABC, Generic[Rules, View, Reveal]):
    #: The lines that open a game.
    WELCOME: ClassVar[str]

    def __init__(self, screen: Screen, names: Sequence[str], rules: Rules) -> None:
        self.screen = screen
        self.names = names
        self.rules = rules
        self.seat = names.index(YOU)
        #: The seats that are known to be out.
        self.out: set[int] = set()
        self._called = False

    @abstractmethod
    def act(self, view: View) -> object: ...

    @abstractmethod
    def challenge(self, view: View) -> bool: ...

    @abstractmethod
    def observe(self, reveal: Reveal) -> None: ...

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
