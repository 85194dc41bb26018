"""A table in a CSV or an Excel file, which can be saved again with only some cells changed."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from decimal import Decimal
from itertools import islice
from pathlib import Path

from bscore.tournament.model.errors import UsageError

LONGEST_SHEET = 16 * 1024**2

#: New values, by row and column.
Changes = Mapping[tuple[int, int], str | Decimal]
#: How many of a row's cells are known headings.
Recogniser = Callable[[Sequence[str]], int]

_DELIMITERS = ",;\t|"
_MOST_TITLE_ROWS = 20
_MOST_CELLS = 2_000_000
_BOM = "\ufeff"
_DECIMAL = re.compile(r"\s*\d+([.,])\d{1,2}\s*")


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() == ".xlsx"


def read_sheet(path: Path, known: Recogniser) -> "TextSheet | Workbook":
    try:
        with path.open("rb") as file:
            data = file.read(LONGEST_SHEET + 1)
    except OSError as error:
        raise UsageError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > LONGEST_SHEET:
        raise UsageError(f"{path} is over 16 MiB, too long for a roster")
    return (Workbook if is_workbook(path) else TextSheet)(path, data, known)


def _no_headings(path: Path) -> UsageError:
    return UsageError(
        f'{path} has no row of headings: give its columns names such as "name", '
        '"display name", "id" or "email"'
    )


def _heading_row(rows: Iterable[list[str]], known: Recogniser) -> tuple[int, int]:
    """How many headings the likeliest row has, and its index."""
    counts = [known(row) for row in islice(rows, _MOST_TITLE_ROWS)]
    return max(counts, default=0), counts.index(max(counts)) if counts else 0


class TextSheet:
    def __init__(self, path: Path, data: bytes, known: Recogniser) -> None:
        # What Blackboard calls .xls is text in UTF-16. A byte order mark stays in the text.
        self._encoding = "utf-16-le" if path.suffix.lower() == ".xls" else "utf-8"
        try:
            text = data.decode(self._encoding)
        except UnicodeDecodeError:
            wanted = "UTF-8 text" if self._encoding == "utf-8" else "as Blackboard writes it"
            raise UsageError(f'{path} is not {wanted}: save it as "CSV UTF-8"') from None
        self._mark, text = _BOM * text.startswith(_BOM), text.removeprefix(_BOM)

        def headings(delimiter: str) -> tuple[int, int]:
            start = io.StringIO(text[: csv.field_size_limit()], newline="")
            return _heading_row(csv.reader(start, delimiter=delimiter), known)

        self._delimiter = max(_DELIMITERS, key=lambda delimiter: headings(delimiter)[0])
        count, top = headings(self._delimiter)
        if not count:
            raise _no_headings(path)
        #: The index of the row of headings.
        self.top = top
        self.rows: list[list[str]] = []
        #: Each row as it was written.
        self._written: list[str] = []
        lines, done = io.StringIO(text, newline="").readlines(), 0
        reader = csv.reader(lines, delimiter=self._delimiter, strict=True)
        try:
            for row in reader:
                if len(self.rows) > top and "".join(row[len(self.rows[top]) :]).strip():
                    raise csv.Error("it has more cells than there are headings")
                self.rows.append(row)
                self._written.append("".join(lines[done : (done := reader.line_num)]))
        except csv.Error as error:
            raise UsageError(f"{path}, line {reader.line_num}: {error}") from None

    def changed(self, changes: Changes) -> bytes:
        """Every other byte stays as it was."""
        delimiter, written = self._delimiter, self._written.copy()
        cell = re.compile(rf'[{delimiter}]("(?:[^"]|"")*"|[^{delimiter}]*)')
        point = self._decimal_point({column for _, column in changes})
        for (row, column), value in changes.items():
            cells = cell.findall(delimiter + (line := written[row].rstrip("\r\n")))
            cells += [""] * (column + 1 - len(cells))
            text = value if isinstance(value, str) else str(value).replace(".", point)
            # Blackboard wants every cell in quotes, as it wrote them.
            is_quoted = all(each.startswith('"') for each in cells if each)
            if is_quoted or re.search(f'["{delimiter}]', text):
                text = '"{}"'.format(text.replace('"', '""'))
            cells[column] = text
            written[row] = delimiter.join(cells) + written[row][len(line) :]
        return (self._mark + "".join(written)).encode(self._encoding)

    def _decimal_point(self, columns: set[int]) -> str:
        """As these columns have it, or else the maximum beside them, or else the whole file."""
        for reach in (1, 2):
            cells = (cell for row in self.rows for n in columns for cell in row[n : n + reach])
            if points := _points_in(cells):
                return "," if points == {","} else "."
        anywhere = _points_in(cell for row in self.rows for cell in row)
        return "," if self._delimiter == ";" and "." not in anywhere else "."


def _points_in(cells: Iterable[str]) -> set[str]:
    return {found[1] for found in map(_DECIMAL.fullmatch, cells) if found}


class Workbook:
    """Its first worksheet."""

    def __init__(self, path: Path, data: bytes, known: Recogniser) -> None:
        self._data = data
        self.rows: list[list[str]] = []
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as parts:
                if sum(part.file_size for part in parts.infolist()) > 4 * LONGEST_SHEET:
                    raise ValueError("it unpacks to over 64 MiB")
            self.rows = list(self._read())
        except Exception as error:  # openpyxl raises whatever a damaged part leads to.
            raise UsageError(f"cannot read {path} as an Excel workbook: {error}") from None
        count, self.top = _heading_row(self.rows, known)
        if not count:
            raise _no_headings(path)

    def _read(self) -> Iterator[list[str]]:
        import openpyxl

        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(self._data), read_only=True, data_only=True)
            with closing(book):
                sheet, cells = book.worksheets[0], 0
                sheet.reset_dimensions()  # Some programs write a wrong size.
                for row in sheet.iter_rows(values_only=True):
                    if (cells := cells + 1 + len(row)) > _MOST_CELLS:
                        raise ValueError(f"it has more than {_MOST_CELLS:,} cells")
                    yield ["" if value is None else str(value) for value in row]

    def changed(self, changes: Changes) -> bytes:
        import openpyxl
        from openpyxl.cell import MergedCell

        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(self._data), rich_text=True)
        for (row, column), value in changes.items():
            if isinstance(cell := book.worksheets[0].cell(row + 1, column + 1), MergedCell):
                raise UsageError(f"the cell {cell.coordinate} is merged with another: unmerge it")
            cell.value = None if value == "" else value
            if cell.data_type == "f":  # A heading is text, even if it starts like a formula.
                cell.data_type = "s"
        book.save(saved := io.BytesIO())
        return saved.getvalue()
