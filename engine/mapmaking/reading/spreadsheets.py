"""Reads tables as spreadsheets save them: as xlsx or with any usual separator, with titles, blank rows and padding."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Callable
from io import BytesIO
from itertools import islice
from typing import Any

from linework.engine.errors import DefinitionError, Place, Source, fail
from linework.engine.files.text import cleaned, printable
from linework.engine.mapmaking.reading.coordinates import split_pair
from linework.engine.mapmaking.reading.features import WRITTEN_GEOMETRY
from linework.engine.mapmaking.reading.file_contents import FILE_BYTES, MOST_COLUMNS, DataRow, DataTable, check_size
from linework.engine.mapmaking.reading.files import File, unreadable

_SEPARATORS = "\t;|,"  # in order of preference: a comma may also be a decimal sign
_TOP_ROWS = 40
_NUMBER = re.compile(r"[-+−]?[\d.,]*\d|[-+−NSEW]?\d[\d.,]*[°º :][\d.,°º'′’\"″” :]*[NSEW]?")
_SQUARE = re.compile(r"[A-Za-z]{1,2}\d{1,3}")
_SPARQL_TERM = re.compile(r"<([^<> ]*)>|(.*?)(?:@[a-z]{2,3}(?:-\w+)*|\^\^<[^<>]*>)?")


def read_delimited(source: Source, is_header: Callable[[str], bool], separator: str = "") -> DataTable:
    """`is_header` knows the headers to expect, which tells their row from a title above it."""
    csv.field_size_limit(FILE_BYTES)  # one entry may hold a district's whole outline
    stated = re.match(r'"?sep=(.)"?\n', source.text)
    separator = stated[1] if stated else separator or _separator(source.text, is_header)
    rows = _rows(source, separator)[bool(stated) :]
    if not rows:
        raise fail(f"{source.name} is empty.", hint="It needs a row of headers, and a row for each station.")
    at = _header_row(rows, is_header)
    headers = [] if at is None else rows[at].texts
    body = [row for row in rows[0 if at is None else at + 1 :] if row.texts != headers]
    body = [row for row in body if not (row.texts[0].startswith("#") and _filled(row) < 3 <= len(headers))]
    if not body:
        raise fail(f"{source.name} has no rows below its headers.", rows[-1].place)
    width = len(headers) or max(len(row.texts) for row in body)
    check_size(len(body), width, body[0].place)
    for row in body:
        if any(row.texts[width:]):
            hint = f"Put quotes round any entry that holds a '{separator}'."
            raise fail(f"This row has more entries than the {width} headers.", row.place, hint)
        row.texts[:] = (row.texts + [""] * (width - len(row.texts)))[:width]
    if headers and all(header.startswith("?") for header in headers):
        for row in body:
            row.texts[:] = map(_sparql_value, row.texts)
        headers = [header[1:] for header in headers]
    kept = [c for c in range(width) if (headers and headers[c]) or any(row.texts[c] for row in body)]
    return DataTable(
        source.name,
        [(headers and headers[column]) or f"column {column + 1}" for column in kept],
        body if len(kept) == width else [DataRow([row.texts[column] for column in kept], row.place) for row in body],
        decimal="." if separator == "," and not any("," in text for row in body for text in row.texts) else "",
    )


def _sparql_value(term: str) -> str:
    """SPARQL's tab-separated results put brackets round an address, and a language or a type after a text."""
    match = _SPARQL_TERM.fullmatch(term)
    return match[1] or match[2] or "" if match else term


def _filled(row: DataRow) -> int:
    return sum(map(bool, row.texts))


def _separator(text: str, is_header: Callable[[str], bool]) -> str:
    """The one that yields the most known headers, or else the most rows of one width."""
    top = [line[:5000] for line in islice(filter(str.strip, io.StringIO(text)), _TOP_ROWS)]

    def merit(separator: str) -> tuple[int, int]:
        rows = [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in top]
        known = max((sum(map(is_header, row[:MOST_COLUMNS])) for row in rows[:12] if len(row) > 1), default=0)
        return known if known > 1 else 0, max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)

    best = max(_SEPARATORS, key=merit)
    return best if merit(best)[1] else " "


def _rows(source: Source, separator: str) -> list[DataRow]:
    """The rows that hold anything."""
    lines = source.text.split("\n")
    reader = csv.reader(io.StringIO(source.text), delimiter=separator, skipinitialspace=True)
    rows: list[DataRow] = []
    line = 1
    try:
        for texts in reader:
            place = Place(source, line, 1)
            while len(texts) > MOST_COLUMNS and not texts[-1].strip():
                texts.pop()
            check_size(len(rows) - _TOP_ROWS, len(texts), place)
            if reader.line_num > line and "\n".join(lines[line - 1 : reader.line_num]).count('"') % 2:
                raise fail("A quote opens in this row and never closes.", place, 'Add the closing ".')
            if any(texts := list(map(_tidy, texts))):
                rows.append(DataRow(texts, place))
            line = reader.line_num + 1
    except csv.Error as error:
        raise fail(f"This row cannot be read: {error}.", Place(source, line, 1), "Look for a stray quote.") from None
    return rows


def _tidy(text: str) -> str:
    """A spreadsheet keeps an entry as text by writing it as ="007"."""
    text = " ".join(text.split())
    return text[2:-1].strip() if text.startswith('="') and text.endswith('"') else text


def _header_row(rows: list[DataRow], is_header: Callable[[str], bool]) -> int | None:
    """Of the rows above the data, the one with the most known headers; or else the widest; or none.

    The data starts at the first row that has numbers or positions where most rows do, whatever its words are.
    """
    top = rows[:_TOP_ROWS]
    values = [
        frozenset((column, kind) for column, text in enumerate(row.texts) if (kind := _kind_of_value(text)))
        for row in top
    ]
    counts = Counter(value for row in values for value in row)
    most = max(counts.values(), default=0)
    usual = {value for value, count in counts.items() if 2 * count > most and (most > 1 or len(top) < 3)}

    def is_data(at: int) -> bool:
        headed = sum(is_header(text) for column, _ in usual - values[at] for text in top[at].texts[column : column + 1])
        return 3 * len(values[at] & usual) > 2 * len(usual) and headed < 2  # headers may be numbers, such as years

    data = next(filter(is_data, range(len(top))), len(top))
    known = [sum(map(is_header, set(row.texts))) for row in top[:data]]
    if max(known, default=0) > 1:
        return known.index(max(known))
    above = [at for at in range(data if data < len(top) else 1) if _filled(top[at]) > 1 or any(known[at : at + 1])]
    return max(reversed(above), key=lambda at: _filled(top[at]), default=None)


def _kind_of_value(text: str) -> str:
    """It is empty for words."""
    text = text[:200]
    if _NUMBER.fullmatch(text):
        return "number"
    if WRITTEN_GEOMETRY.match(text) or split_pair(text):
        return "position"
    return "square" if _SQUARE.fullmatch(text) else ""


def read_sheets(file: File, notes: list[str]) -> list[Source]:
    """Each visible sheet of a workbook that holds anything, as text with a line a row and tabs between entries."""
    from openpyxl import load_workbook

    data, sheets = file.read(), []
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and other things that are not read
            book = load_workbook(BytesIO(data), read_only=True, data_only=True)
            for sheet in book.worksheets:
                name = file.name if len(book.worksheets) == 1 else f"{file.name} ({printable(sheet.title)})"
                if sheet.sheet_state != "visible":
                    notes.append(f"{name} is a hidden sheet, and is left out.")
                    continue
                sheet.reset_dimensions()  # some programs state them wrongly
                lines: list[str] = []
                filled, place = 0, Place(Source(name, ""), 1, 1)
                for row in sheet.iter_rows():
                    lines.append("\t".join(map(_as_text, row)).rstrip("\t"))
                    filled += bool(lines[-1])
                    check_size(filled, lines[-1].count("\t"), place)
                sheets += [Source(name, cleaned("\n".join(lines), name))] if filled else []
    except DefinitionError:
        raise
    except Exception:  # a damaged workbook can raise nearly anything
        raise unreadable(file, "a damaged workbook, or another kind of document", "Save it as xlsx or CSV.") from None
    return sheets


def _as_text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, int) and re.fullmatch("00+", cell.number_format or ""):
        return str(value).zfill(len(cell.number_format))  # an id that the sheet shows as 007
    if isinstance(value, float):
        return f"{value:.10f}"  # never three decimals, which could be taken for thousands
    text = "" if value is None else " ".join(str(value).split())
    return '"{}"'.format(text.replace('"', '""')) if '"' in text else text
