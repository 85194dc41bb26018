"""What `bots.match` returns."""

import html
from dataclasses import dataclass

from bscore.tournament.output.text import counted, plain

_HEADINGS = ("Bot", "Wins", "Win rate", "95% interval")


@dataclass(frozen=True, repr=False)
class MatchResult:
    """The result of a match. Each sequence is in the order in which the bots were given."""

    names: tuple[str, ...]
    games: int
    wins: list[int]
    #: The 95% interval of each win rate.
    intervals: list[tuple[float, float]]
    #: The seed that plays this match again.
    seed: int

    @property
    def draws(self) -> int:
        return self.games - sum(self.wins)

    @property
    def win_rates(self) -> list[float]:
        """Each bot's share of the games won."""
        return [wins / self.games for wins in self.wins]

    def __repr__(self) -> str:
        rows = [_HEADINGS, *self._rows()]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = [
            "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])])
            for name, *figures in rows
        ]
        return "\n".join([self._caption(), *lines])

    def _repr_html_(self) -> str:
        def row(tag: str, cells: tuple[str, ...]) -> str:
            return f"<tr>{''.join(f'<{tag}>{html.escape(cell)}</{tag}>' for cell in cells)}</tr>"

        body = "".join(row("td", cells) for cells in self._rows())
        return (
            f"<table><caption>{self._caption()}</caption>"
            f"<thead>{row('th', _HEADINGS)}</thead><tbody>{body}</tbody></table>"
        )

    def _caption(self) -> str:
        return f"{counted(self.games, 'game')}, {counted(self.draws, 'draw')}, seed {self.seed}"

    def _rows(self) -> list[tuple[str, ...]]:
        return [
            (plain(name), f"{wins:,}", f"{wins / self.games:.1%}", f"{low:.1%} to {high:.1%}")
            for name, wins, (low, high) in zip(self.names, self.wins, self.intervals, strict=True)
        ]
