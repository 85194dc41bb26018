"""Which of a run's recorded games are worth seeing."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice, zip_longest

from bscore.tournament.model.results import RecordedGame, Results, Standing, forfeits
from bscore.tournament.report.narration import Narrator
from bscore.tournament.report.summary import everyone, names
from bscore.tournament.store.folder import RunFolder

_LEADERS = 8
_GAMES = 12
_FAULTS = 12
#: How many of a leg's games to choose among, since `--record all` keeps thousands.
_CANDIDATES = 12
_DEFEATS = 3
#: In the first game that is shown. Two good bots of Cheat may never call each other.
_ENOUGH_CALLS = 3

Lineup = tuple[str, ...]


def sample_games(folder: RunFolder, results: Results, narrator: Narrator) -> list[RecordedGame]:
    """A close game of each leader, more from the top tables, and some that a fault decided.

    The page may lack room for the last, so those that bring in a leader come first. A final's are
    shown before its result, so their order says nothing of who won.
    """
    leaders, is_final = names(results["standings"][:_LEADERS]), results["stage"] > 0
    lineups = _top_tables(results, leaders)
    if is_final:
        leaders, lineups = sorted(leaders), sorted(lineups)
    keys = _first_legs(folder, lineups)
    pools = {lineup: _best_first(_candidates(folder, keys, lineup), narrator) for lineup in lineups}
    games: list[RecordedGame] = []
    for bot in leaders:
        if not any(bot in game["seats"] for game in games):
            own = [game for lineup in lineups if bot in lineup for game in pools[lineup]]
            won = [game for game in own if _winner(game) == bot and not forfeits(game)]
            games += (own if is_final else won or own)[:1]
    # Each table's best game, then each one's second best, and so on.
    in_turn = filter(None, chain.from_iterable(zip_longest(*pools.values())))
    faults = (game for row in everyone(results) for game in islice(_forfeited(row), 1))
    chosen = _distinct([*games, *in_turn])
    if chosen and _calls(chosen[0]) < _ENOUGH_CALLS:
        spare = _games_of_the_keenest_caller(folder, results, narrator)
        chosen.insert(0, max(chosen + spare, key=lambda game: min(_calls(game), _ENOUGH_CALLS)))
    chosen = _distinct(chosen)[:_GAMES]
    return _distinct([*chosen, *map(folder.game, islice(faults, _FAULTS))])


class Defeats:
    """Games that each entrant lost, for its own eyes."""

    def __init__(self, folder: RunFolder, results: Results, narrator: Narrator) -> None:
        self._folder, self._narrator = folder, narrator
        # A bot learns most from where it lost most, unless another's faults are in the way.
        lost: defaultdict[str, list[tuple[bool, float, Lineup]]] = defaultdict(list)
        for match in results["matches"]:
            lineup, faults = tuple(match["bots"]), sum(match["forfeits"])
            for bot, wins, own in zip(lineup, match["wins"], match["forfeits"], strict=True):
                if wins + match["draws"] < match["games"]:
                    lost[bot].append((faults > own, wins / match["games"], lineup))
        self._lineups = {
            bot: [lineup for *_, lineup in sorted(matches)[: 2 * _DEFEATS]]
            for bot, matches in lost.items()
        }
        self._keys = _first_legs(folder, {one for some in self._lineups.values() for one in some})

    def of(self, bot: str, forfeited: Iterable[str]) -> list[RecordedGame]:
        """A close defeat at each of its hardest tables, then some that it `forfeited`, by id.

        None shows another bot's fault.
        """
        games: list[RecordedGame] = []
        spare: list[RecordedGame] = []
        for lineup in self._lineups.get(bot, ()):
            candidates = _candidates(self._folder, self._keys, lineup)
            defeats = (game for game in candidates if _winner(game) not in (bot, None))
            pool = _best_first(
                (game for game in defeats if _no_fault_but(bot, game)), self._narrator
            )
            games += pool[:1]
            spare += pool[1:]
            if len(games) == _DEFEATS:
                break
        first = map(self._folder.game, islice(forfeited, _DEFEATS))
        own = (game for game in first if _no_fault_but(bot, game))
        return _distinct([*[*games, *spare][:_DEFEATS], *own])


def _top_tables(results: Results, leaders: Iterable[str]) -> list[Lineup]:
    """Each leader's best company, then the best of the rest. Baselines come after entrants."""
    rows = (*results["standings"], *results["baselines"])
    places = {bot: place for place, bot in enumerate(names(rows))}
    lineups = sorted(
        (tuple(match["bots"]) for match in results["matches"]),
        key=lambda lineup: sum(places[bot] for bot in lineup),
    )
    homes = (next((lineup for lineup in lineups if bot in lineup), ()) for bot in leaders)
    return list(dict.fromkeys(filter(None, [*homes, *lineups[:_GAMES]])))[:_GAMES]


def _games_of_the_keenest_caller(
    folder: RunFolder, results: Results, narrator: Narrator
) -> list[RecordedGame]:
    keenest = max(everyone(results), key=lambda row: row["profile"]["calls"])["bot"]
    lineups = [lineup for lineup in _top_tables(results, [keenest]) if keenest in lineup]
    keys = _first_legs(folder, lineups)
    return _best_first((g for each in lineups for g in _candidates(folder, keys, each)), narrator)


def _calls(game: RecordedGame) -> int:
    if "deals" in game:
        return sum(deal["loser"] is not None for deal in game["deals"])
    return sum(play.get("caller") is not None for play in game["plays"])


def _first_legs(folder: RunFolder, lineups: Collection[Lineup]) -> dict[Lineup, str]:
    """The key of each line-up's first leg, from one pass that ends when it has them all."""
    wanted, keys = set(lineups), {}
    for key, leg in folder.store.legs():
        if (lineup := tuple(leg.bots)) in wanted:
            wanted.remove(lineup)
            keys[lineup] = key
        if not wanted:
            break
    return keys


def _candidates(
    folder: RunFolder, keys: dict[Lineup, str], lineup: Lineup
) -> Iterator[RecordedGame]:
    games = folder.games_of(keys[lineup], list(lineup)) if lineup in keys else ()
    return islice(games, _CANDIDATES)


def _best_first(games: Iterable[RecordedGame], narrator: Narrator) -> list[RecordedGame]:
    return sorted(games, key=lambda game: (bool(forfeits(game)), -narrator.suspense(game)))


def _winner(game: RecordedGame) -> str | None:
    return None if game["winner"] is None else game["seats"][game["winner"]]


def _no_fault_but(bot: str, game: RecordedGame) -> bool:
    return all(game["seats"][forfeit["seat"]] == bot for forfeit in forfeits(game))


def _forfeited(row: Standing) -> Iterator[str]:
    return filter(None, (fault["game"] for fault in row["first_faults"]))


def _distinct(games: Iterable[RecordedGame]) -> list[RecordedGame]:
    return list({game["id"]: game for game in games}.values())
