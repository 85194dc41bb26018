"""Printing text that strangers wrote."""

from collections.abc import Container, Iterator, Sequence

from rich.console import Console
from rich.text import Text

from bscore.tournament.model.text import plain


def literal(console: Console, text: str, style: str = "") -> Text:
    """`text` with no markup, no escape code and nothing that the console cannot encode."""
    encoded = plain(text).encode(console.encoding, "backslashreplace")
    return Text(encoded.decode(console.encoding), style)


def say(console: Console, text: str = "", style: str = "") -> None:
    """Print one line whole, so that it can be searched for and pasted."""
    console.print(literal(console, text, style), soft_wrap=True)


def columns(rows: Sequence[Sequence[Text]], *, left: Container[int], gap: int) -> Iterator[Text]:
    """Rows padded into columns. Unlike rich's tables, they never cut a figure to fit."""
    widths = [max(cell.cell_len for cell in column) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = []
        for column, (cell, width) in enumerate(zip(row, widths, strict=True)):
            padding = " " * (width - cell.cell_len)
            cells.append(Text.assemble(*((cell, padding) if column in left else (padding, cell))))
        line = Text(" " * gap).join(cells)
        line.rstrip()
        yield line
