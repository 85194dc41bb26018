"""One entrant's page. It is given nothing that another bot wrote, and no classmate's name."""

from collections import ChainMap
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bscore.tournament.model.results import Edition, RecordedGame, Results
from bscore.tournament.report import summary
from bscore.tournament.report.chart import rating_chart
from bscore.tournament.report.logs import Log, describe_fault
from bscore.tournament.report.narration import Narrator
from bscore.tournament.report.page import losses_data, render_page, viewer_data
from bscore.tournament.report.public import Disguise, for_the_public
from bscore.tournament.report.summary import HeadToHead, pooled_losses, traits_of


@dataclass(frozen=True)
class Private:
    """What only a bot's own author may see."""

    #: Why its upload was rejected, if it was, and the traceback and output that go with that.
    rejection: str | None
    details: str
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
        self._narrator, self._pseudonyms, self._history = narrator, pseudonyms, history
        self._baselines = summary.names(results["baselines"])
        results = (
            Disguise(pseudonyms, ()).results(results) if pseudonyms else for_the_public(results)
        )
        self._results = results
        self._rows = {row["bot"]: row for row in summary.everyone(results)}
        self._head_to_head = HeadToHead(results)
        self._close, self._copies = summary.too_close(results), summary.has_copies(results)
        field = results["standings"] if len(results["standings"]) > 1 else results["baselines"]
        profiles = [row["profile"] for row in field]
        everybody = [row["profile"] for row in self._rows.values()]
        self._traits = {trait: trait.share(profiles) for trait in traits_of(everybody)}
        self._field_losses = pooled_losses(field)

    def html(self, bot: str, private: Private) -> str:
        alias, history = bot, self._history
        charted = {name: name for name in (bot, *self._baselines)}
        if self._pseudonyms:
            alias, private = self._pseudonyms[bot], _disguised(private, bot, self._pseudonyms)
            charted |= {name: self._pseudonyms[name] for name in self._baselines}
            history = Disguise(charted, ()).history(history)
        row = self._rows.get(alias)
        losses = row["losses"] if row else []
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
            describe_fault=describe_fault,
            opponents=self._opponents(alias) if row else [],
            copies=self._copies,
            traits=self._traits,
            chart=rating_chart(history, list(charted.values()), [bot]) if row else None,
            data=data,
        )

    def _opponents(self, bot: str) -> list[_Rival]:
        rivals, table = list(self._rows), self._head_to_head
        figures = (of([bot], rivals)[0].tolist() for of in (table.games, table.wins, table.shares))
        return [
            _Rival(rival, self._rows[rival]["rank"], int(games), int(wins), share)
            for rival, games, wins, share in zip(rivals, *figures, strict=True)
            if games
        ]

    def _neighbours_too_close(self, bot: str) -> list[str]:
        order = summary.names(self._results["standings"])
        place = order.index(bot)
        above = [order[place - 1]] if place and order[place - 1] in self._close else []
        return above + ([order[place + 1]] if bot in self._close else [])


def _disguised(private: Private, bot: str, pseudonyms: dict[str, str]) -> Private:
    disguise = Disguise(ChainMap({bot: bot}, pseudonyms), private.games)
    faults = [each._replace(game=disguise.game_id(each.game)) for each in private.log.faults]
    return replace(private, log=Log(faults, private.log.output), games=disguise.games)
