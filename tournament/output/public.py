"""Results that are fit to publish: without bots' text and paths, and perhaps without names."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from bscore.tournament.model.recording import RecordedGame
from bscore.tournament.model.results import Edition, MatchResult, Rank, Results, Standing

Row = TypeVar("Row", bound=Rank)


def for_the_public(results: Results) -> Results:
    """Leave out whatever a bot wrote, every path, and the flags, which are only suspicions."""
    public = results.copy()
    public["standings"] = list(map(_without_messages, results["standings"]))
    public["baselines"] = list(map(_without_messages, results["baselines"]))
    public["rejected"] = [{"bot": entry["bot"], "reason": ""} for entry in results["rejected"]]
    public["entrants"] = [
        {"bot": entry["bot"], "version": "", "shared": [], "kept_last": ""}
        for entry in results["entrants"]
        if entry["kept_last"] is not None
    ]
    public["passed_over"], public["flags"] = [], []
    return public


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

    def _renamed(self, row: Row) -> Row:
        row = row.copy()
        row["bot"] = self._names[row["bot"]]
        return row

    def _match(self, match: MatchResult) -> MatchResult:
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
