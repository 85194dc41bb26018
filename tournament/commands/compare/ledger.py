"""What a comparison counts besides its evidence: faults, draws, and wins by opponent."""

from collections import Counter, defaultdict

from bscore.tournament.commands.compare.mirror import Pairing, Played, names
from bscore.tournament.commands.compare.result import Opponent
from bscore.tournament.model.leg import FAULT_KINDS


class Ledger:
    """Each list holds A's figure and then B's."""

    def __init__(self, pairing: Pairing) -> None:
        self._pairing = pairing
        self._faults = Counter[str](), Counter[str]()
        self._games_with = Counter[str]()
        self._wins_with: defaultdict[str, list[int]] = defaultdict(lambda: [0, 0])
        self.games = self.draws = 0
        self.wins = [0, 0]
        self.first_faults: list[str | None] = [None, None]
        #: The first fault of each opponent that had one.
        self.opponents_faults: dict[str, str] = {}

    def add(self, played: Played) -> None:
        opponents = set(names(played.legs.first)[1:] if self._pairing.field else ())
        self._games_with.update(dict.fromkeys(opponents, played.results[0].games))
        for leg, result in enumerate(played.results):
            winners = Counter(b"".join(result.winners))
            self.games += result.games
            self.draws += result.games - sum(winners[n] for n in range(len(result.performances)))
            for player, part in enumerate(result.performances):
                fault = part.first_faults[0].summary if part.first_faults else None
                if (side := self._pairing.side(player, leg)) is None:
                    if fault:
                        self.opponents_faults.setdefault(names(played.legs[leg])[player], fault)
                    continue
                self._faults[side].update(part.faults)
                self.first_faults[side] = self.first_faults[side] or fault
                self.wins[side] += winners[player]
                for opponent in opponents:
                    self._wins_with[opponent][side] += winners[player]

    def faults(self) -> list[dict[str, int]]:
        return [{kind: counts[kind] for kind in FAULT_KINDS} for counts in self._faults]

    def opponents(self) -> list[Opponent]:
        return [
            {"bot": name, "games": games, "wins": self._wins_with[name]}
            for name, games in sorted(self._games_with.items())
        ]
