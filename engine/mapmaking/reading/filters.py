"""Choosing part of a city: rows by their values, and stations by their modes and where they lie."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from math import dist

from linework.engine.core.board.words import fold, listing
from linework.engine.errors import UsageError, did_you_mean
from linework.engine.mapmaking.city import NamedShape, Spot, Station
from linework.engine.mapmaking.notes import advising
from linework.engine.mapmaking.reading.columns import column_of, has_column
from linework.engine.mapmaking.reading.coordinates import Projection
from linework.engine.mapmaking.reading.file_contents import DataTable, DrawnShape, items
from linework.engine.mapmaking.reading.known_words import mode_of, plain_word
from linework.engine.mapmaking.reading.station_links import StationFinder

_NUMBER = r"\s*([-+]?\d+(?:\.\d+)?)\s*"
_BOX = re.compile(",".join([_NUMBER] * 4))
_CIRCLE = re.compile(rf"(.+):{_NUMBER}(km|mi|m|)")
_KILOMETRES = {"": 1, "km": 1, "mi": 1.609344, "m": 0.001}


@dataclass(frozen=True)
class Condition:
    """A row meets it if its entry, or an item in it, is one of the `wanted` (if any) and none of the `barred`."""

    column: str
    wanted: tuple[str, ...] = ()
    barred: tuple[str, ...] = ()

    def __str__(self) -> str:
        parts = ((" or ".join(self.wanted), "="), (" or ".join(self.barred), "!="))
        return " and ".join(f"{self.column}{sign}{values}" for values, sign in parts if values) or self.column

    def holds(self, text: str) -> bool:
        texts = [fold(each).removesuffix(".0") for each in (text, *items(text))]

        def among(values: tuple[str, ...]) -> bool:
            return any(fnmatchcase(each, fold(value).replace("[", "[[]")) for each in texts for value in values)

        return (not self.wanted or among(self.wanted)) and not among(self.barred)


def parse_conditions(settings: Sequence[str]) -> list[Condition]:
    conditions: dict[str, Condition] = {}
    for setting in settings:
        column, equals, value = (part.strip() for part in setting.partition("="))
        if not equals or not column.rstrip("!"):
            raise UsageError(f"Write --where COLUMN=VALUE or COLUMN!=VALUE, not '{setting}'.")
        was = conditions.get(plain_word(column), Condition(column.rstrip("! ")))
        barred = column.endswith("!")
        now = replace(was, barred=(*was.barred, value)) if barred else replace(was, wanted=(*was.wanted, value))
        conditions[plain_word(column)] = now
    return list(conditions.values())


def check_conditions(conditions: list[Condition], tables: Sequence[DataTable], shapes: Sequence[DrawnShape]) -> None:
    known = [*(header for table in tables for header in table.headers), *(k for s in shapes for k in s.fields)]
    for condition in conditions:
        if plain_word(condition.column) not in map(plain_word, set(known)):
            raise UsageError(f"No file has a column '{condition.column}'. {did_you_mean(condition.column, known)}")


def rows_where(table: DataTable, conditions: list[Condition], notes: list[str]) -> DataTable:
    for condition in (condition for condition in conditions if has_column(condition.column, table)):
        column = column_of(condition.column, table)
        verdicts = {text: condition.holds(text) for text in set(table.column(column))}
        rows = [row for row in table.rows if verdicts[row.texts[column]]]
        if not rows:
            usual = Counter(item for text in table.column(column) for item in items(text)).most_common()
            values = listing((value for value, _ in usual), most=12)
            raise UsageError(f"No row of {table.name} has {condition}. That column holds: {values or 'nothing'}.")
        notes.append(f"Kept the {len(rows):,} of {len(table.rows):,} rows of {table.name} that have {condition}.")
        table = replace(table, rows=rows)
    return table


def shapes_where(shapes: list[DrawnShape], conditions: list[Condition], notes: list[str]) -> list[DrawnShape]:
    """A shape that has no such field stays, so that choosing stations does not lose the river."""
    for condition in conditions:
        column = plain_word(condition.column)
        kept = [
            shape
            for shape in shapes
            if all(condition.holds(text) for key, text in shape.fields.items() if text and plain_word(key) == column)
        ]
        if len(kept) < len(shapes):
            notes.append(f"Kept the {len(kept):,} of {len(shapes):,} lines and outlines that have {condition}.")
        shapes = kept
    return shapes


def stations_of_modes(stations: list[Station], wanted: Sequence[str], notes: list[str]) -> list[Station]:
    """Those where one of these modes calls, without the lines of any other. With no modes, all of them."""
    modes = [mode_of(word) or word.strip().lower() for each in wanted for word in each.split(",")]
    if not modes:
        return stations
    found = sorted({mode for station in stations for mode in station.modes})
    for mode in (mode for mode in modes if mode not in found):
        missing = f"No stop has the mode '{mode}'."
        if found:
            raise UsageError(f"{missing} The files have: {listing(found, 12)}.")
        raise UsageError(advising("column", "If a column has the modes, give --column mode=HEADER.", after=missing))
    kept = [station for station in stations if station.modes.keys() & modes]
    for station in kept:
        others = {line for mode in station.modes.keys() - modes for line in station.modes[mode]}
        station.modes = {mode: lines for mode, lines in station.modes.items() if mode in modes}
        station.lines = station.lines - others.difference(*station.modes.values())
    notes.append(f"Kept the {len(kept):,} of {len(stations):,} stations that have the mode {' or '.join(modes)}.")
    return kept


def area_test(
    area: str, stations: StationFinder, districts: Sequence[NamedShape], projection: Projection
) -> Callable[[Spot], bool]:
    """For a box, a circle round a station or a position, or a district's name."""

    def on_the_page(first: str, second: str) -> Spot:
        return projection(*map(float, (second, first) if projection.frame == "degrees" else (first, second)))

    if box := _BOX.fullmatch(area):
        xs, ys = (sorted(axis) for axis in zip(on_the_page(box[1], box[2]), on_the_page(box[3], box[4]), strict=True))
        return lambda spot: xs[0] <= spot[0] <= xs[1] and ys[0] <= spot[1] <= ys[1]
    if circle := _CIRCLE.fullmatch(area):
        position, station = re.fullmatch(f"{_NUMBER},{_NUMBER}", circle[1]), stations.get(circle[1].strip())
        middle = station.spot if station else on_the_page(position[1], position[2]) if position else None
        if not middle:
            raise UsageError(f"There is no station '{circle[1]}'. {stations.hint(circle[1])}".strip())
        return lambda spot: dist(spot, middle) <= float(circle[2]) * _KILOMETRES[circle[3]]
    for district in districts:
        if plain_word(district.name) == plain_word(area):
            from shapely import intersects_xy

            return lambda spot: bool(intersects_xy(district.geometry, *spot))
    hint = did_you_mean(area, (district.name for district in districts))
    raise UsageError(f"Write --area as STATION:5km, SOUTH,WEST,NORTH,EAST or a district's name, not '{area}'. {hint}")
