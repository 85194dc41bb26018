"""Words and numbers as every kind of output writes them."""

import difflib
import shlex
import subprocess
import sys
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence

_JOINERS = "\u200c\u200d"  # Persian spelling and emoji need them.


def plain(text: str) -> str:
    r"""One line that cannot steer a terminal: what is not printable is spelled out, as `\x1b`.

    Square brackets stay as they are, so give the result to rich as `Text`, never as markup.
    """
    if text.isprintable():
        return text
    return "".join(char if _harmless(char) else ascii(char)[1:-1] for char in text)


def plain_lines(text: str) -> str:
    """The same for text of several lines."""
    return "\n".join(plain(line.expandtabs()) for line in text.splitlines())


def counted(number: int, noun: str) -> str:
    """Such as "1 game" or "1,200 games"."""
    ending = "" if number == 1 else "es" if noun.endswith("ch") else "s"
    return f"{number:,} {noun}{ending}"


def joined(words: Sequence[str]) -> str:
    """Such as "a, b, c", or "Ito, Al; Lee, Zoë" where they have commas of their own."""
    return ("; " if any(", " in word for word in words) else ", ").join(words)


def listed(words: Sequence[str]) -> str:
    """Such as "a, b and c", or "Ito, Al; and Lee, Zoë"."""
    if words[1:] and any(", " in word for word in words):
        return joined([*words[:-1], f"and {words[-1]}"])
    return " and ".join(filter(None, (joined(words[:-1]), *words[-1:])))


def some_of(
    words: Sequence[str],
    shown: int = 5,
    *,
    spare: int = 1,
    whole: Callable[[Sequence[str]], str] = listed,
) -> str:
    """The first few "and 12 more", or the `whole` list if it has at most `spare` beyond those."""
    if len(words) <= shown + spare:
        return whole(words)
    return listed([*words[:shown], f"{len(words) - shown:,} more"])


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """The end of a message about a name that is not known; nothing if none is near."""
    nearest = difflib.get_close_matches(typed, known, n=1)
    return f"; did you mean {nearest[0]!r}?" if nearest else ""


def fault_counts(faults: Mapping[str, int]) -> str:
    """Such as "error 12, timeout 1"."""
    return ", ".join(f"{kind} {count:,}" for kind, count in faults.items() if count)


def cannot_tell(bots: Sequence[str], remedy: str) -> str:
    return (
        f"The games cannot tell how much the results of {some_of(bots)} vary from one leg to "
        f"another, so the intervals allow for the worst. {remedy}"
    )


def command_line(words: Sequence[str]) -> str:
    """A command to paste, quoted for this system's shells."""
    if sys.platform != "win32":
        return shlex.join(words)
    return " ".join(map(_quoted_for_windows, words))


def _quoted_for_windows(word: str) -> str:
    """`list2cmdline` quotes only for spaces, but cmd and PowerShell act on these signs too."""
    if not set(word) & set("&|<>^(),;'{}@#"):
        return subprocess.list2cmdline([word])
    return '"' + subprocess.list2cmdline([f" {word}"]).removeprefix('" ')


def _harmless(char: str) -> bool:
    return char.isprintable() or char in _JOINERS or unicodedata.category(char) == "Zs"
