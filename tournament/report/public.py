"""Results that are fit to publish: without bots' text and paths, and perhaps without names."""

import csv
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, product
from pathlib import Path
from random import SystemRandom
from typing import NamedTuple, TypeVar

from bscore.tournament.model.errors import TournamentError
from bscore.tournament.model.owners import Owner, Renaming, distinct_name
from bscore.tournament.model.results import (
    Edition,
    MatchRow,
    Ranking,
    RecordedGame,
    Results,
    Standing,
)
from bscore.tournament.report.files import csv_text, inert, write_text
from bscore.tournament.store.names import folder_name

RankingT = TypeVar("RankingT", bound=Ranking)
KEY_FILE = "pseudonyms.csv"
_HEADS = ["bot", "pseudonym", "id"]
_COLOURS = """Amber Azure Bronze Cedar Cobalt Copper Coral Crimson Emerald Golden Granite Indigo
Ivory Lilac Maple Marble Ochre Onyx Russet Saffron Scarlet Silver Slate Teal"""
_ANIMALS = """Badger Bison Condor Crane Dolphin Falcon Ferret Finch Gecko Heron Ibis Jaguar Kestrel
Lemur Lynx Magpie Marten Narwhal Ocelot Osprey Otter Panda Puffin Raven Salmon Stoat Tapir Walrus"""


def for_the_public(results: Results) -> Results:
    """Leave out whatever a bot wrote, every path and id, and the flags, which are suspicions."""
    public = results.copy()
    public["standings"] = list(map(_without_messages, results["standings"]))
    public["baselines"] = list(map(_without_messages, results["baselines"]))
    public["rejected"] = [{"bot": entry["bot"], "reason": ""} for entry in results["rejected"]]
    public["entrants"] = [
        {"bot": entry["bot"], "version": "", "shared": [], "kept_last": ""}
        for entry in results["entrants"]
        if entry["kept_last"] is not None
    ]
    public["passed_over"], public["flags"], public["excluded"], public["owners"] = [], [], [], []
    return public


def names_without_ids(results: Results) -> dict[str, str] | None:
    """Every bot's name, with numbers in place of the ids that tell namesakes apart, if any do."""
    rows = (*results["standings"], *results["baselines"], *results["rejected"], *results["owners"])
    names = {row["bot"]: row["bot"] for row in rows}
    taken = set(names)
    for owner in results["owners"]:
        name, id, _ = owner["bot"].partition(f" ({folder_name(owner['id'])})")
        if id:
            taken.add(hidden := distinct_name(name, name, taken.__contains__))
            names[owner["bot"]] = hidden
    return names if len(taken) > len(names) else None


def _without_messages(row: Standing) -> Standing:
    row = row.copy()
    row["first_faults"] = [
        {"kind": fault["kind"], "message": "", "game": fault["game"]}
        for fault in row["first_faults"]
    ]
    return row


class Disguise:
    """Puts pseudonyms in place of names.

    Whatever was in the order of the names is sorted again, since that would give them away. So
    would a game's id, because a table's number says who sits where, so games are numbered anew.
    """

    def __init__(self, pseudonyms: Mapping[str, str], games: Sequence[RecordedGame]) -> None:
        self._names = pseudonyms
        self._ids = {game["id"]: str(number) for number, game in enumerate(games, 1)}
        self.games = list(map(self._game, games))

    def game_id(self, real: str | None) -> str | None:
        """None unless it is one of the `games`."""
        return self._ids.get(real or "")

    def results(self, results: Results) -> Results:
        """These are public too, since a bot's errors name its files."""
        names, hidden = self._names, for_the_public(results)
        hidden["standings"] = self._standings(hidden["standings"])
        hidden["baselines"] = self._standings(hidden["baselines"])
        hidden["matches"] = sorted(map(self._match, hidden["matches"]), key=lambda m: m["bots"])
        for entries in (hidden["rejected"], hidden["entrants"]):
            for entry in entries:
                entry["bot"] = names[entry["bot"]]
            entries.sort(key=lambda entry: entry["bot"])
        statistics = hidden["statistics"] = hidden["statistics"].copy()
        statistics["cycles"] = [[names[bot] for bot in cycle] for cycle in statistics["cycles"]]
        statistics["unbeaten"] = statistics["unbeaten"] and names[statistics["unbeaten"]]
        statistics["unmeasured"] = sorted(names[bot] for bot in statistics["unmeasured"])
        timing = hidden["timing"] = hidden["timing"].copy()
        speeds = timing["seconds_per_decision"].items()
        timing["seconds_per_decision"] = {names[bot]: seconds for bot, seconds in speeds}
        return hidden

    def history(self, editions: Iterable[Edition]) -> list[Edition]:
        """Without the bots that have since left."""
        return [
            {
                "date": edition["date"],
                "standings": [
                    self._renamed(row) for row in edition["standings"] if row["bot"] in self._names
                ],
            }
            for edition in editions
        ]

    def _standings(self, rows: Sequence[Standing]) -> list[Standing]:
        renamed = sorted(
            map(self._renamed, rows),
            key=lambda row: (not row["games"], -row["win_rate"], -row["rating"], row["bot"]),
        )
        for row, in_its_place in zip(renamed, rows, strict=True):
            row["ahead_of_next"] = in_its_place["ahead_of_next"]
            for fault in row["first_faults"]:
                fault["game"] = self.game_id(fault["game"])
        return renamed

    def _renamed(self, row: RankingT) -> RankingT:
        row = row.copy()
        row["bot"] = self._names[row["bot"]]
        return row

    def _match(self, match: MatchRow) -> MatchRow:
        names = [self._names[bot] for bot in match["bots"]]
        order = sorted(range(len(names)), key=names.__getitem__)
        match = match.copy()
        match["bots"] = [names[seat] for seat in order]
        match["wins"] = [match["wins"][seat] for seat in order]
        match["forfeits"] = [match["forfeits"][seat] for seat in order]
        return match

    def _game(self, game: RecordedGame) -> RecordedGame:
        game = game.copy()
        game["id"], game["seats"] = self._ids[game["id"]], [self._names[b] for b in game["seats"]]
        return game


class _KeyRow(NamedTuple):
    bot: str
    pseudonym: str
    id: str = ""


def pseudonyms_for(
    bots: Collection[str], owners: Collection[Owner], key: Path, kept: Collection[str]
) -> dict[str, str]:
    """Each bot's pseudonym in the key. One that is not there yet is drawn at random and added.

    An owner keeps its pseudonym under a new name. The `kept` bots go by their own names.
    """
    ids = {inert(bot): "" for bot in bots if bot not in kept}
    ids |= {inert(owner.name): inert(owner.id) for owner in owners}
    written = _read(key, ids) if key.exists() else []
    spelt = [
        replace(o, name=inert(o.name), id=inert(o.id), earlier_name=inert(o.earlier_name))
        for o in owners
    ]
    renaming = Renaming(spelt, [*ids, *kept])
    rows = [
        _KeyRow(bot, row.pseudonym, id)
        for row in written
        for bot, id in [renaming(row.bot, row.id)]
    ]
    _refuse_repeats(key, rows, kept)
    unused = _unused({*(row.pseudonym for row in rows), *bots})
    new = sorted({inert(bot) for bot in bots if bot not in kept} - {row.bot for row in rows})
    rows += (_KeyRow(bot, next(unused), ids[bot]) for bot in new)
    width = len(_HEADS) - (not any(row.id for row in rows))
    if rows != written and write_text(key, csv_text(row[:width] for row in (_HEADS, *rows))) != key:
        raise TournamentError(f"cannot add to {key}: close it, and run this again")
    known = {row.bot: row.pseudonym for row in rows}
    return {bot: bot if bot in kept else known[inert(bot)] for bot in bots}


def _read(key: Path, ids: Mapping[str, str]) -> list[_KeyRow]:
    try:
        with key.open(encoding="utf-8-sig", newline="") as file:
            heads, *rows = [row for row in csv.reader(file) if any(row)] or [[]]
    except (UnicodeDecodeError, csv.Error) as error:
        raise TournamentError(f"cannot read {key}: save it as CSV in UTF-8 ({error})") from None
    is_full = all(2 <= len(row) <= len(heads) and all(row[:2]) for row in rows)
    if heads not in (_HEADS, _HEADS[:2]) or not is_full:
        raise TournamentError(f"{key} must have two full columns, headed {','.join(_HEADS[:2])}")
    # An editor may have changed a name's spaces, composed its accents anew, or dropped zeros.
    names = {_spelling(bot): bot for bot in ids} | {bot: bot for bot in ids}
    numbers = {id.lstrip("0"): id for id in ids.values() if id} | {id: id for id in ids.values()}
    return [
        _KeyRow(names.get(bot) or names.get(_spelling(bot), bot), pseudonym, numbers.get(id, id))
        for bot, pseudonym, id in (_KeyRow(*row) for row in rows)
    ]


def _refuse_repeats(key: Path, rows: list[_KeyRow], kept: Collection[str]) -> None:
    unlisted = {*kept} - {row.bot for row in rows}
    pairs = [*(row[:2] for row in rows), *((bot, bot) for bot in unlisted)]
    for head, column in zip(_HEADS, zip(*pairs, strict=True), strict=False):
        [(commonest, times)] = Counter(column).most_common(1)
        if times > 1:
            raise TournamentError(f"{key} has the {head} {commonest} more than once")


def _spelling(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def _unused(taken: Collection[str]) -> Iterator[str]:
    names = [" ".join(words) for words in product(_COLOURS.split(), _ANIMALS.split())]
    SystemRandom().shuffle(names)
    laps = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in names)
    return (name for name in laps if name not in taken)
