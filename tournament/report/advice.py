"""What the author of a bot should do next, in a few sentences."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bscore.tournament.model.results import LossesRow, Standing
from bscore.tournament.model.text import counted

_REMEDIES = {
    "error": "raising an error",
    "illegal": "giving an answer that the rules do not allow",
    "timeout": "taking too long",
    "crash": "ending its process",
    "memory": "using too much memory",
}
#: In standard errors. A bot has dozens of kinds of position, so one will lead by luck.
_BEYOND_LUCK = 3


class _Gap(NamedTuple):
    """In one kind of position, how many more showdowns a bot lost than the others would have."""

    lost: float
    by_wrong_calls: float
    own: LossesRow
    usual_share: float
    is_clear: bool


def fault_to_mend(row: Standing) -> Iterator[str]:
    kind = max(row["faults"], key=row["faults"].__getitem__)
    if row["faults"][kind]:
        games = f"{row['forfeits']:,} of its {counted(row['games'], 'game')}"
        mostly = "mostly " * (row["faults"][kind] < sum(row["faults"].values()))
        yield f"Mend its faults first: it forfeited {games}, {mostly}by {_REMEDIES[kind]}."


def weakest_position(
    losses: Sequence[LossesRow], field: Sequence[LossesRow], is_in_field: bool
) -> Iterator[str]:
    """Where it lost the most showdowns beyond what the rest of the field would have."""
    pooled = {_position(cell): cell for cell in field}
    cells = (cell for cell in losses if _position(cell) in pooled)
    gaps = filter(None, (_gap(cell, pooled[_position(cell)], is_in_field) for cell in cells))
    if (gap := max(gaps, key=lambda gap: gap.lost, default=None)) is None:
        return
    if gap.lost <= 0:
        yield "In no kind of position does it lose more of its showdowns than the field does."
        return
    own = gap.own
    yield (
        f"It loses most beyond the field when it holds {_cards(own['cards'])} and its rival holds "
        f"{_cards(own['rival_cards'])}: there it lost {_lost(own) / own['showdowns']:.0%} of "
        f"{counted(own['showdowns'], 'showdown')}, where the others lost {gap.usual_share:.0%}."
    )
    if not gap.is_clear:
        yield "A gap of that size can be luck."
    elif 2 * gap.by_wrong_calls > gap.lost:
        yield "Most of that gap is from calling true claims, so look at when it calls."
    else:
        yield "Most of that gap is from bluffs that were caught, so look at what it claims."


def _gap(own: LossesRow, pooled: LossesRow, is_in_field: bool) -> _Gap | None:
    count, others = own["showdowns"], pooled["showdowns"] - is_in_field * own["showdowns"]
    if not (count and others):
        return None
    usual = (_lost(pooled) - is_in_field * _lost(own)) / others
    usual_calls = (pooled["wrong_calls"] - is_in_field * own["wrong_calls"]) / others
    both = (_lost(own) + usual * others) / (count + others)
    error = count * math.sqrt(both * (1 - both) * (1 / count + 1 / others))
    lost = _lost(own) - usual * count
    return _Gap(
        lost, own["wrong_calls"] - usual_calls * count, own, usual, lost > _BEYOND_LUCK * error
    )


def _position(cell: LossesRow) -> tuple[int, ...]:
    return *cell["cards"], *cell["rival_cards"]


def _lost(cell: LossesRow) -> int:
    return cell["wrong_calls"] + cell["caught_bluffs"]


def _cards(sizes: Sequence[int]) -> str:
    fewest, most = sizes
    return counted(most, "card") if fewest == most else f"{fewest} to {most} cards"
