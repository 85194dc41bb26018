"""A bot's way of playing, from the counts in its profile."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from bscore.tournament.model.results import Losses, Profile, Standing

_Count = Literal[
    "claims",
    "false_claims",
    "caught",
    "chances_to_call",
    "calls",
    "right_calls",
    "calls_out_of_turn",
]


@dataclass(frozen=True)
class Trait:
    """One count as a share of another."""

    title: str
    meaning: str
    count: _Count
    out_of: _Count

    def share(self, profiles: Sequence[Profile]) -> float | None:
        """Over these profiles together; None if they never had the chance."""
        chances = sum(profile[self.out_of] for profile in profiles)
        return sum(profile[self.count] for profile in profiles) / chances if chances else None


_TRAITS = (
    Trait("Bluffs", "claims that were false", "false_claims", "claims"),
    Trait("Caught", "false claims that were turned up", "caught", "false_claims"),
    Trait("Calls", "chances to call that it took first", "calls", "chances_to_call"),
    Trait("Right", "calls that found a lie", "right_calls", "calls"),
    Trait("Pounces", "calls made out of turn", "calls_out_of_turn", "calls"),
)


def traits_of(profiles: Sequence[Profile]) -> list[Trait]:
    """The traits that any of these bots showed."""
    return [trait for trait in _TRAITS if trait.share(profiles)]


def pooled_losses(rows: Iterable[Standing]) -> list[Losses]:
    """The lost deals of several bots, as if they were one."""
    cells: dict[tuple[int, ...], Losses] = {}
    for cell in (cell for row in rows for cell in row["losses"]):
        if (pooled := cells.get(sizes := (*cell["cards"], *cell["rival_cards"]))) is None:
            cells[sizes] = cell.copy()
            continue
        pooled["showdowns"] += cell["showdowns"]
        pooled["wrong_calls"] += cell["wrong_calls"]
        pooled["caught_bluffs"] += cell["caught_bluffs"]
    return [cells[sizes] for sizes in sorted(cells)]


def hand_size(sizes: Sequence[int]) -> str:
    """Such as "3" or "6-10"."""
    return "-".join(map(str, sorted(set(sizes))))
