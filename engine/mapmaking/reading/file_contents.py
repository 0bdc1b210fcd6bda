"""What one of a city's files holds once it is read, which is tables and shapes, and how much it may hold."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, NamedTuple, Self

from linework.engine.errors import Place, fail
from linework.engine.files.limits import MEGABYTE
from linework.engine.files.text import printable
from linework.engine.mapmaking.reading.known_words import plain_word
from linework.engine.mapmaking.reading.projections import StatedProjection

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

# The largest public feeds have about 60,000 stops and 15 million stop times.
FILE_BYTES = 64 * MEGABYTE
TIMETABLE_BYTES = 3_000 * MEGABYTE  # one file of a GTFS feed, which is read a row at a time
MOST_FILES = 2_000
MOST_ROWS = 200_000
MOST_COLUMNS = 2_000  # an export from OpenStreetMap has one for each tag
MOST_ENTRIES = 10_000_000
MOST_CORNERS = 10_000_000

Fields = dict[str, str]

_LIST_ITEM = re.compile(r"[^,;|]+")


class Several(str):
    """An entry that is known to be a list, so that an item may hold a comma, and [7] is not taken for a count.

    The lists in one row that come from the same records match item for item, as its lines and their modes do.
    """

    __slots__ = ("parts",)
    parts: tuple[str, ...]

    def __new__(cls, parts: Iterable[str], text: str = "") -> Self:
        listed = tuple(item for part in parts for item in (part.parts if isinstance(part, Several) else (part,)))
        entry = super().__new__(cls, text or "; ".join(dict.fromkeys(filter(None, listed))))
        entry.parts = listed
        return entry


def items(text: str) -> list[str]:
    """The parts of an entry that lists several things."""
    if isinstance(text, Several):
        return list(dict.fromkeys(filter(None, text.parts)))
    if text.startswith("[") and text.endswith("]"):  # as a program prints a list
        return [item for part in _LIST_ITEM.findall(text[1:-1]) if (item := part.strip(" '\""))]
    return [item for part in _LIST_ITEM.findall(text) if (item := part.strip())]


def field_text(value: object) -> str:
    """A value from a database as an entry of a table."""
    if value is None or isinstance(value, bytes):
        return ""
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() else repr(value)
    return printable(" ".join(str(value).split()))


def file_title(name: str) -> str:
    """Old Town, for maps/old_town.geo.json."""
    return re.sub(r"[-_ ]+", " ", PurePosixPath(name.replace("\\", "/")).name.partition(".")[0]).title()


class TableEntry(NamedTuple):
    text: str
    row: Place

    @property
    def place(self) -> Place:
        """Worked out only when a fault needs it."""
        column = self.row.line_text.find(self.text, self.row.column - 1) if self.text else -1
        return self.row if column < 0 else replace(self.row, column=column + 1, length=len(self.text))


class DataRow(NamedTuple):
    texts: list[str]
    place: Place

    def entry(self, column: int) -> TableEntry:
        return TableEntry(self.texts[column], self.place)


@dataclass(frozen=True)
class DataTable:
    """Every row has a text for each header. `decimal` is the decimal sign, if the kind of file settles it."""

    name: str
    headers: list[str]
    rows: list[DataRow]
    decimal: str = ""

    def column(self, column: int) -> list[str]:
        return [row.texts[column] for row in self.rows]


@dataclass(frozen=True)
class DrawnShape:
    """A line or an outline, in degrees if its file states a projection, and otherwise as the file has it."""

    geometry: "BaseGeometry"
    fields: Fields
    file: str


@dataclass
class Contents:
    """`projection` is the one that the file states, from which its positions have been turned into degrees."""

    tables: list[DataTable] = field(default_factory=list)
    shapes: list[DrawnShape] = field(default_factory=list)
    credit: str = ""
    projection: StatedProjection | None = None


def table_of(records: list[tuple[Fields, Place]]) -> DataTable:
    """Keys that differ only in capitals or punctuation are one column, in which the first that is filled counts."""
    keys = dict.fromkeys(key for fields, _ in records for key in fields)
    spellings: dict[str, str] = {}
    headers = {key: spellings.setdefault(plain_word(key), key) for key in keys}
    place = records[0][1]
    check_size(len(records), len(spellings), place)
    rows = []
    for fields, at in records:
        by_header = {headers[key]: text for key, text in reversed(fields.items()) if text}
        rows.append(DataRow([by_header.get(header, "") for header in spellings.values()], at))
    return DataTable(place.source.name, list(spellings.values()), rows, decimal=".")


class CornerCount:
    """Limits the shapes of a file that refers to its lines by number, and so could use a long one again and again."""

    def __init__(self, place: Place) -> None:
        self._place, self._count = place, 0

    def add(self, corners: int) -> None:
        self._count += corners
        if self._count > MOST_CORNERS:
            raise fail(f"A file's shapes may have at most {MOST_CORNERS:,} corners.", self._place, "Export less of it.")


def check_size(rows: int, columns: int, place: Place) -> None:
    if rows > MOST_ROWS or columns > MOST_COLUMNS or rows * columns > MOST_ENTRIES:
        limits = f"{MOST_ROWS:,} rows, {MOST_COLUMNS:,} columns and {MOST_ENTRIES:,} entries"
        raise fail(f"A table may have at most {limits}.", place, "Export less of it.")
