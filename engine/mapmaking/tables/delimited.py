"""Tables as spreadsheets save them: any usual separator, with titles, blank rows and padding."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable
from itertools import islice

from linework.engine.core.board.limits import MOST_POINTS
from linework.engine.core.errors import Place, Source, fail
from linework.engine.core.source.limits import VALUES
from linework.engine.mapmaking.tables.model import Entry, Table

MOST_COLUMNS = 200
_SEPARATORS = "\t;|,"  # in order of preference: a comma may also be a decimal sign
_TOP_ROWS = 40
_NUMBER_OR_SQUARE = re.compile(r"[-+−]?[\d.,]*\d|[A-Za-z]{1,2}\d{1,3}")


def read_delimited(source: Source, is_header: Callable[[str], bool]) -> Table:
    """`is_header` knows the headers to expect, which tells their row from a title above it."""
    stated = re.match(r'"?sep=(.)"?\n', source.text)
    separator = stated[1] if stated else _separator(source.text, is_header)
    rows = _rows(source, separator)[bool(stated) :]
    if not rows:
        raise fail(f"{source.name} is empty.", hint="It needs a row of headers, and a row for each point.")
    at = _header_row(rows, is_header)
    headers = [] if at is None else [entry.text for entry in rows[at]]
    body = [row for row in rows[0 if at is None else at + 1 :] if [entry.text for entry in row] != headers]
    body = [row for row in body if not (row[0].text.startswith("#") and len(_filled(row)) < 3 <= len(headers))]
    if not body:
        raise fail(f"{source.name} has no rows below its headers.", rows[-1][0].place)
    width = len(headers) or max(map(len, body))
    for row in body:
        if extra := _filled(row[width:]):
            hint = f"Put quotes round any entry that holds a '{separator}'."
            raise fail(f"This row has more entries than the {width} headers.", extra[0].place, hint)
        row[:] = (row + [Entry("", row[0].place)] * width)[:width]
    kept = [c for c in range(width) if (headers and headers[c]) or any(row[c].text for row in body)]
    return Table(
        [(headers and headers[column]) or f"column {column + 1}" for column in kept],
        [[row[column] for column in kept] for row in body],
        rows[at or 0][0].place,
        decimal="." if separator == "," and not any("," in entry.text for row in body for entry in row) else "",
    )


def _filled(row: list[Entry]) -> list[Entry]:
    return [entry for entry in row if entry.text]


def _separator(text: str, is_header: Callable[[str], bool]) -> str:
    """The one that yields the most known headers, or else the most rows of one width."""
    top = [line[:5000] for line in islice(filter(str.strip, io.StringIO(text)), _TOP_ROWS)]

    def merit(separator: str) -> tuple[int, int]:
        rows = [next(csv.reader([line], delimiter=separator, skipinitialspace=True)) for line in top]
        known = max((sum(map(is_header, row[:MOST_COLUMNS])) for row in rows[:12] if len(row) > 1), default=0)
        return known if known > 1 else 0, max(Counter(len(row) for row in rows if len(row) > 1).values(), default=0)

    best = max(_SEPARATORS, key=merit)
    return best if merit(best)[1] else " "


def _rows(source: Source, separator: str) -> list[list[Entry]]:
    """The rows that hold anything."""
    lines = source.text.split("\n")
    reader = csv.reader(io.StringIO(source.text), delimiter=separator, skipinitialspace=True)
    rows: list[list[Entry]] = []
    line, entries = 1, 0
    try:
        for texts in reader:
            while texts and not texts[-1].strip() and len(texts) > MOST_COLUMNS:
                texts.pop()
            if len(texts) > MOST_COLUMNS:
                raise fail(f"A table may have at most {MOST_COLUMNS} columns.", Place(source, line, 1))
            if reader.line_num > line and "\n".join(lines[line - 1 : reader.line_num]).count('"') % 2:
                raise fail("A quote opens in this row and never closes.", Place(source, line, 1), 'Add the closing ".')
            if any(text.strip() for text in texts):
                rows.append(_entries(texts, source, line, lines[line - 1]))
                entries += len(texts)
            if entries > VALUES:
                raise fail(f"A table may have at most {VALUES:,} entries.", Place(source, line, 1), "Remove columns.")
            if len(rows) > MOST_POINTS + _TOP_ROWS:
                raise fail(f"A map may have at most {MOST_POINTS:,} points.", Place(source, line, 1), "Remove rows.")
            line = reader.line_num + 1
    except csv.Error as error:
        raise fail(f"This row cannot be read: {error}.", Place(source, line, 1), "Look for a stray quote.") from None
    return rows


def _entries(texts: list[str], source: Source, line: int, line_text: str) -> list[Entry]:
    entries, column = [], 0
    for text in texts:
        column = max(column, line_text.find(text.strip(), column))
        place = Place(source, line, min(column, len(line_text)) + 1, max(1, len(text.strip())))
        # A spreadsheet keeps an entry as text by writing it as ="007".
        entries.append(Entry(" ".join(re.sub(r'^="(.*)"$', r"\1", text.strip()).split()), place))
        column += len(text.strip()) + 1
    return entries


def _header_row(rows: list[list[Entry]], is_header: Callable[[str], bool]) -> int | None:
    """The row with the most known headers; or else the widest one above the data; or none."""
    top = rows[:_TOP_ROWS]
    known = [sum(is_header(text) for text in {entry.text for entry in row}) for row in top]
    numbers = [sum(bool(_NUMBER_OR_SQUARE.fullmatch(entry.text)) for entry in row) for row in top]
    best = max(range(len(top)), key=lambda at: (not numbers[at] > 1, known[at]))
    if known[best] > 1 and numbers[best] < 2:
        return best
    usual = max(filter(None, numbers), key=lambda count: (numbers.count(count), count), default=0)
    data = next(at for at, count in enumerate(numbers) if count >= usual)
    above = [at for at in range(data if usual else 1) if len(_filled(top[at])) > 1]
    return max(reversed(above), key=lambda at: len(_filled(top[at])), default=None)
