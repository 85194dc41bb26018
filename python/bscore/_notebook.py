"""Cards, bids and views as HTML, for a notebook. Nothing shown here is text that a user wrote."""

from collections.abc import Iterable
from functools import singledispatch

from bscore import Bid, Card, Cards, cheat, poker

_SUITS = {"c": "&clubs;", "d": "&diams;", "h": "&hearts;", "s": "&spades;"}

# A face has its own colours, so that it reads the same in a light theme and in a dark one.
_FACE = (
    "display:inline-block;margin:1px;padding:1px 5px;border:1px solid #999;border-radius:4px;"
    "background:#fff;font-family:sans-serif;font-weight:600;color:"
)
_LEFT = "text-align:left"

#: Cheat's history can run to thousands of events.
_EVENTS_SHOWN = 6


@singledispatch
def html(value: object) -> str:
    return str(value)


@html.register
def _card(card: Card) -> str:
    return _face(card.rank.value + _SUITS[card.suit], "#c00" if card.suit in "dh" else "#111")


@html.register
def _cards(cards: Cards) -> str:
    return "".join(map(html, cards)) or "<i>no cards</i>"


@html.register
def _bid(bid: Bid) -> str:
    """Its name, then the cards that it claims, with a question mark for any other rank."""
    groups = zip((bid.rank.value, "?"), bid.groups, strict=False)
    return f"<b>{bid}</b> " + "".join(_face(rank, "#111") * count for rank, count in groups)


@html.register
def _poker_view(view: poker.View) -> str:
    seats = [
        [_seat(view, seat), size or "out", view.hand if seat == view.seat else ""]
        for seat, size in enumerate(view.sizes)
    ]
    bids = [[_seat(view, seat), bid, f"{view.chance(bid):.1%}"] for seat, bid in view.history]
    return _table(["Seat", "Cards", "Hand"], seats) + (
        _table(["Bidder", "Bid", "Chance"], bids) if bids else "<p>Nobody has bid yet.</p>"
    )


@html.register
def _cheat_view(view: cheat.View) -> str:
    seen = [picked | given for picked, given in zip(view.picked_up, view.given, strict=True)]
    seen[view.seat] = view.hand or Cards()
    places = [
        *(
            [_seat(view, seat), size or "out", seen[seat] or ""]
            for seat, size in enumerate(view.sizes)
        ),
        ["Pile", view.pile_size, view.my_pile_cards or ""],
    ]
    events = "".join(f"<div>{_event(event)}</div>" for event in view.history[-_EVENTS_SHOWN:])
    ranks = " or ".join(map(str, view.ranks))
    due = "The last play can still be called." if view.open else f"The rank due is {ranks}."
    return f"{_table(['Seat', 'Cards', 'Last seen there'], places)}{events}<p>{due}</p>"


def _event(event: cheat.Claim | cheat.Reveal) -> str:
    if isinstance(event, cheat.Claim):
        return f"Seat {event.seat} claims {_face(event.rank.value, '#111') * event.count}"
    called = "It is turned up" if event.caller is None else f"Seat {event.caller} calls"
    taken = "" if event.taker is None else f", and seat {event.taker} takes the pile"
    return f"{called}: {html(event.cards)} is {'true' if event.held else 'a lie'}{taken}"


def _seat(view: poker.View | cheat.View, seat: int) -> str:
    return f"{seat} (me)" if seat == view.seat else str(seat)


def _face(text: str, colour: str) -> str:
    return f'<span style="{_FACE}{colour}">{text.replace("T", "10")}</span>'


def _table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    def row(tag: str, cells: Iterable[object]) -> str:
        return (
            "<tr>" + "".join(f'<{tag} style="{_LEFT}">{html(c)}</{tag}>' for c in cells) + "</tr>"
        )

    return f"<table>{row('th', headings)}{''.join(row('td', cells) for cells in rows)}</table>"
