"""`bscore feedback`: a page for each entrant, with nothing that another bot wrote."""

import logging
import os
import zipfile
from collections import ChainMap, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO, NamedTuple

from bscore.tournament.entrants.discovery import house_bots
from bscore.tournament.games import SUPPORT
from bscore.tournament.model.errors import UsageError
from bscore.tournament.model.games import GAMES
from bscore.tournament.model.owners import Owner
from bscore.tournament.model.results import Edition, PastStanding, RecordedGame, Results
from bscore.tournament.model.text import some_of
from bscore.tournament.report import summary
from bscore.tournament.report.advice import fault_to_mend, weakest_position
from bscore.tournament.report.chart import rating_chart
from bscore.tournament.report.files import make_outside_folder, page_kind, write_text
from bscore.tournament.report.logs import (
    Log,
    describe_fault,
    gather_logs,
    log_paths,
    logged_rejection,
)
from bscore.tournament.report.narration import Narrator
from bscore.tournament.report.page import losses_data, render_page, viewer_data
from bscore.tournament.report.public import (
    KEY_FILE,
    Disguise,
    for_the_public,
    names_without_ids,
    pseudonyms_for,
)
from bscore.tournament.report.samples import Defeats
from bscore.tournament.report.summary import HeadToHead, everyone, names, pooled_losses, traits_of
from bscore.tournament.store.disk import write_whole
from bscore.tournament.store.folder import RunFolder
from bscore.tournament.store.names import file_stems, tag

log = logging.getLogger("bscore")
_ZIP_MARK = b"Feedback from bscore"


@dataclass(frozen=True)
class Private:
    """What only a bot's own author may see."""

    #: Why its upload was rejected, if it was, and the traceback and output that go with that.
    rejection: str | None
    details: str
    #: Whether it was intake that refused it.
    was_refused: bool
    log: Log
    games: Sequence[RecordedGame]


class _Rival(NamedTuple):
    bot: str
    rank: int | None
    games: int
    wins: int
    share: float


class FeedbackPages:
    """Works out once what all the pages of a run have in common."""

    def __init__(
        self,
        results: Results,
        narrator: Narrator,
        history: Sequence[Edition],
        pseudonyms: dict[str, str] | None,
    ) -> None:
        """Without `pseudonyms`, the pages have everyone's names."""
        self._narrator, self._pseudonyms = narrator, pseudonyms
        self._dates = [edition["date"] for edition in history]
        self._past: defaultdict[str, dict[int, PastStanding]] = defaultdict(dict)
        for number, edition in enumerate(history):
            for past in edition["standings"]:
                self._past[past["bot"]][number] = past
        self._baselines = summary.names(results["baselines"])
        results = (
            Disguise(pseudonyms, ()).results(results) if pseudonyms else for_the_public(results)
        )
        self._results = results
        self._rows = {row["bot"]: row for row in summary.everyone(results)}
        self._places = {bot: place for place, bot in enumerate(self._rows)}
        self._order = summary.names(results["standings"])
        self._ranked = {bot: place for place, bot in enumerate(self._order)}
        self._head_to_head = HeadToHead(results)
        self._met = defaultdict(set)
        for match in results["matches"]:
            for bot in match["bots"]:
                self._met[bot].update(match["bots"])
        self._close, self._copies = summary.too_close(results), summary.has_copies(results)
        field = results["standings"] if len(results["standings"]) > 1 else results["baselines"]
        profiles = [row["profile"] for row in field]
        everybody = [row["profile"] for row in self._rows.values()]
        self._traits = {trait: trait.share(profiles) for trait in traits_of(everybody)}
        self._field_losses = pooled_losses(field)

    def html(self, bot: str, private: Private) -> str:
        alias, charted = bot, {name: name for name in (bot, *self._baselines)}
        history: list[Edition] = [
            {"date": date, "standings": [self._past[b][n] for b in charted if n in self._past[b]]}
            for n, date in enumerate(self._dates)
        ]
        if self._pseudonyms:
            alias, private = self._pseudonyms[bot], _disguised(private, bot, self._pseudonyms)
            charted |= {name: self._pseudonyms[name] for name in self._baselines}
            history = Disguise(charted, ()).history(history)
        row = self._rows.get(alias)
        losses = row["losses"] if row else []
        weakness = weakest_position(losses, self._field_losses, len(self._order) > 1)
        data = viewer_data(private.games, self._narrator)
        both = {"This bot": losses, "The field": self._field_losses}
        data["losses"] = losses_data(both if losses else {})
        return render_page(
            "feedback.html",
            self._results,
            bot=bot,
            alias=alias,
            row=row,
            close=self._neighbours_too_close(alias) if row else [],
            private=private,
            fault=list(fault_to_mend(row)) if row else [],
            weakness=list(weakness),
            describe_fault=describe_fault,
            opponents=self._opponents(alias) if row else [],
            copies=self._copies,
            traits=self._traits,
            chart=rating_chart(history, list(charted.values()), [bot]) if row else None,
            data=data,
        )

    def _opponents(self, bot: str) -> list[_Rival]:
        rivals, table = sorted(self._met[bot], key=self._places.__getitem__), self._head_to_head
        figures = (of([bot], rivals)[0].tolist() for of in (table.games, table.wins, table.shares))
        return [
            _Rival(rival, self._rows[rival]["rank"], int(games), int(wins), share)
            for rival, games, wins, share in zip(rivals, *figures, strict=True)
            if games
        ]

    def _neighbours_too_close(self, bot: str) -> list[str]:
        order, place = self._order, self._ranked[bot]
        above = [order[place - 1]] if place and order[place - 1] in self._close else []
        return above + ([order[place + 1]] if bot in self._close else [])


def _disguised(private: Private, bot: str, pseudonyms: dict[str, str]) -> Private:
    disguise = Disguise(ChainMap({bot: bot}, pseudonyms), private.games)
    faults = [each._replace(game=disguise.game_id(each.game)) for each in private.log.faults]
    return replace(private, log=Log(faults, private.log.output), games=disguise.games)


def write_feedback(
    folder: RunFolder, results: Results, into: Path, *, with_names: bool = False
) -> dict[str, Path]:
    """Write a page for each entrant, and each owner who was refused. Returns where they went."""
    make_outside_folder(into)
    pseudonyms = names_without_ids(results) if with_names else pseudonyms_of(results, folder)

    rows = set(summary.names(results["standings"]))
    reasons = {entry["bot"]: entry["reason"] for entry in results["rejected"]}
    reasons |= summary.kept_last(results)
    baselines = summary.names(results["baselines"])
    log_files = log_paths(folder.path, {*rows, *reasons, *baselines})
    logs = gather_logs(folder, int(results["settings"]["output_limit"]), pseudonyms)
    narrator = SUPPORT[results["game"]]
    pages = FeedbackPages(results, narrator, folder.store.history(), pseudonyms)
    defeats = Defeats(folder, results, narrator)

    refusals = _refusals(results)
    reasons |= refusals
    written = {}
    for bot, stem in file_stems(sorted({*rows, *reasons} - {*baselines})).items():
        forfeited = filter(None, (logged.game for logged in logs[bot].faults))
        was_loaded = bot in reasons and bot not in refusals
        private = Private(
            rejection=reasons.get(bot),
            details=logged_rejection(log_files[bot]) if was_loaded else "",
            was_refused=bot in refusals,
            log=logs[bot],
            games=defeats.of(bot, forfeited) if bot in rows else (),
        )
        written[bot] = write_text(_place(into, stem, bot), [pages.html(bot, private)])
    return written


def pack_pages(pages: Mapping[str, Path], owners: Sequence[Owner], into: Path) -> None:
    """Zip each page under the names by which its owner's course system takes it back."""
    returned = {owner.name: owner.feedback for owner in owners if owner.feedback}

    def write(file: BinaryIO) -> None:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.comment = _ZIP_MARK
            for bot, page in pages.items():
                for name in returned.get(bot, [page.name]):
                    # A name on disk can have bytes that a zip cannot. The ids in it are what count.
                    archive.write(page, name.encode(errors="replace").decode().replace("?", "_"))

    into.parent.mkdir(parents=True, exist_ok=True)
    write_whole(into, write)
    if by_hand := [bot for bot in pages if bot not in returned]:
        log.warning("no course system takes these pages back, so send them: %s", some_of(by_hand))


def check_zip_is_free(path: Path) -> None:
    """It could be the download."""
    if os.path.lexists(path):
        with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
            if archive.comment == _ZIP_MARK:
                return
        raise UsageError(f"--zip {path} is not a zip of feedback: move it, or give another name")


def _refusals(results: Results) -> dict[str, str]:
    """Why intake refused each upload that the organiser has not made good since."""
    sound = {entry["bot"] for entry in results["entrants"] if entry["kept_last"] is None}
    refused = {owner["bot"]: why for owner in results["owners"] if (why := owner["refused"])}
    return {bot: why for bot, why in refused.items() if bot not in sound}


def _place(into: Path, stem: str, bot: str) -> Path:
    """A bot may be named `index`, so its page gives way to any file that is not such a page."""
    usual = into / f"{stem}.html"
    for path in (usual, into / f"{stem}{tag(bot)}.html"):
        if not os.path.lexists(path) or page_kind(path) == "feedback":
            if path != usual:
                log.warning("%s is not a feedback page, so that of %s is %s", usual, bot, path.name)
            return path
    raise UsageError(f"{path} is not a feedback page: move it, or give another --into")


def pseudonyms_of(results: Results, folder: RunFolder) -> dict[str, str]:
    """A house bot that is a baseline is nobody's entry, so it keeps its name."""
    house = {bot.name for bot in house_bots(GAMES[results["game"]])}
    kept = house.intersection(names(results["baselines"]))
    bots = {*names(everyone(results)), *(entry["bot"] for entry in results["rejected"])}
    owners = folder.contest().owners
    return pseudonyms_for({*bots, *_refusals(results)}, owners, folder.path / KEY_FILE, kept)
