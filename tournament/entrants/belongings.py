"""Which of its neighbours a single-file bot uses.

It has those that it could reach by name and that the `Gate` lets through. Leaving out the rest
keeps a bot in a busy folder cheap to copy, and keeps its stored results when an unrelated file
beside it changes.
"""

import fnmatch
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cache, cached_property
from pathlib import Path

from bscore.tournament.entrants.access import Access, Gate
from bscore.tournament.entrants.files import is_hidden
from bscore.tournament.entrants.layouts import Label, read_label
from bscore.tournament.entrants.mentions import Mentions, mentions_of
from bscore.tournament.entrants.suspects import Form, form_of

_GAPS = re.compile(r"\[[^]]*\]|[*?]")


class Claim(IntEnum):
    """How sure it is that a bot uses a neighbour."""

    #: A listing or a wide pattern would find it.
    SWEPT = 0
    #: A string names it without its suffix, or spells the greater part of its name.
    LIKELY = 1
    #: It is imported, or named in full.
    CERTAIN = 2


class Neighbourhood:
    """What one folder holds for the single-file bots in it."""

    def __init__(self, folder: Path, gate: Gate) -> None:
        self.gate = gate
        self._folder = folder
        self._names = sorted(path.name for path in folder.iterdir() if not is_hidden(path.name))
        self._all_names = "".join(f"{name}/" for name in self._names)
        self._by_stem: defaultdict[str, list[str]] = defaultdict(list)
        for name in self._names:
            self._by_stem[name.partition(".")[0]].append(name)
        self._mentions = cache(mentions_of)
        self._matches = cache(self._matching)

    @cached_property
    def labels(self) -> dict[str, Label]:
        """The names that a download gave to its owners' files and folders."""
        read = ((name, (self._folder / name).is_dir()) for name in self._names)
        labels = {
            name: label for name, is_dir in read if (label := read_label(name, is_folder=is_dir))
        }
        # Data can be named like a Canvas upload, as `net_64_2_weights.npy` is.
        forms = {form_of(name) for name, label in labels.items() if label.system == "Canvas"}
        if forms <= {Form.DATA}:
            return {name: label for name, label in labels.items() if label.system != "Canvas"}
        return labels

    def claims(self, bots: Iterable[Path]) -> dict[Path, Claim]:
        """The files and folders that these bots mention, and whatever those mention in turn."""
        unread = list(bots)
        senders = {self.labels[bot.name].sender for bot in unread if bot.name in self.labels}
        claims: dict[Path, Claim] = {}
        swept: set[str] = set()
        words: set[str] = set()
        imports_by_name = False
        while unread:
            mentions = self._mentions(unread.pop())
            words |= mentions.words
            imports_by_name |= mentions.imports_by_name
            meant = list(self._meant(mentions, mentions.patterns - swept))
            swept |= mentions.patterns
            if imports_by_name:
                meant += ((name, Claim.LIKELY) for name in self._modules(words))
                words.clear()
            for name, claim in meant:
                path = self._folder / name
                if name in self.labels and self.labels[name].sender not in senders:
                    continue
                if self.gate.access(path) >= (Access.BY_NAME if claim else Access.OPEN):
                    unread += () if path in claims else self.gate.contents(path)
                    claims[path] = max(claim, claims.get(path, claim))
        return claims

    def _meant(self, mentions: Mentions, patterns: Iterable[str]) -> Iterator[tuple[str, Claim]]:
        for mention in mentions.names:
            for name in self._by_stem.get(mention.partition(".")[0], ()):
                if "." not in mention:
                    yield name, Claim.LIKELY
                elif name == mention:
                    yield name, Claim.CERTAIN
        yield from ((name, Claim.CERTAIN) for name in self._modules(mentions.modules))
        for pattern in patterns:
            yield from self._matches(pattern)

    def _modules(self, modules: Iterable[str]) -> Iterator[str]:
        for module in modules:
            for name in self._by_stem.get(module, ()):
                if name.endswith((".py", ".so", ".pyd")) or (self._folder / name).is_dir():
                    yield name

    def _matching(self, pattern: str) -> list[tuple[str, Claim]]:
        pieces = _GAPS.split(pattern)
        spelt = len("".join(pieces).partition(".")[0])
        return [
            (name, Claim.LIKELY if 2 * spelt > len(name.partition(".")[0]) else Claim.SWEPT)
            for name in self._holding(min(pieces, key=self._all_names.count))
            if fnmatch.fnmatchcase(name, pattern)
        ]

    def _holding(self, piece: str) -> Iterator[str]:
        """The names with this piece in them. Trying each name for each bot would be quadratic."""
        text, end = self._all_names, 0
        while 0 <= (found := text.find(piece, end)) < len(text):
            end = text.index("/", found) + 1
            yield text[text.rfind("/", 0, found) + 1 : end - 1]
