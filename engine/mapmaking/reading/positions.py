"""A table's positions, and what they are: degrees, metres of a projection, plain numbers or squares."""

import re
from dataclasses import dataclass
from math import cos, radians
from statistics import median
from typing import Any

from linework.engine.core.board.limits import LONGEST_SIDE
from linework.engine.core.board.words import Report, square_of
from linework.engine.mapmaking.city import Frame, Spot
from linework.engine.mapmaking.reading.columns import PAIRS
from linework.engine.mapmaking.reading.numbers import decimal_sign, degrees, number, split_pair
from linework.engine.mapmaking.reading.table import Entry

_KILOMETRES_A_DEGREE = 111.195
_LEAST_METRES = 20_000  # no drawing is this many units wide
_WIDEST_CITY = 3  # degrees


@dataclass(frozen=True)
class Positions:
    """The numbers as the file has them, east first. `assumed` says how they were understood."""

    values: list[Spot]
    frame: Frame
    upward: bool
    assumed: str


@dataclass(frozen=True)
class Projection:
    """From a file's coordinates to the page, where y grows downward. Degrees and metres become kilometres."""

    frame: Frame
    middle: Spot
    upward: bool

    @staticmethod
    def about(values: list[Spot], frame: Frame, upward: bool) -> "Projection":
        return Projection(frame, (values[0][0], median(y for _, y in values)), upward)

    def __call__(self, x: Any, y: Any) -> tuple[Any, Any]:
        """Takes numbers, or arrays of them."""
        if self.frame == "degrees":
            east = (x - self.middle[0] + 180) % 360 - 180  # a map may straddle the date line
            x, y = east * _KILOMETRES_A_DEGREE * cos(radians(self.middle[1])), y * _KILOMETRES_A_DEGREE
        elif self.frame == "metres":
            x, y = x / 1000, y / 1000
        return x, -y if self.upward else y


def read_positions(
    headers: dict[str, str], columns: list[list[Entry]], decimal: str, told: bool, report: Report
) -> Positions:
    """`headers` has the header of each role of the position. A `y` that the user `told` keeps its plain meaning."""
    roles = tuple(headers)
    if roles[0] in PAIRS:
        return _from_pairs(roles[0], headers[roles[0]], columns[0], report)
    if len(roles) == 1:
        return Positions([_square(entry, report) for entry in columns[0]], "squares", False, "squares such as D3")
    if "latitude" in roles:
        return _from_degrees(columns[0], columns[1], "", report)
    sign = decimal_sign([entry for column in columns for entry in column], decimal, report)
    xs, ys = ([number(entry, role, sign, report) for entry in each] for role, each in zip(roles, columns, strict=True))
    return _from_numbers(list(zip(xs, ys, strict=True)), upward=True if "north" in roles else False if told else None)


def _from_numbers(values: list[Spot], upward: bool | None) -> Positions:
    if upward is not False and max(abs(value) for spot in values for value in spot) >= _LEAST_METRES:
        return Positions(values, "metres", True, "metres of a map projection, with north at the top")
    if upward is None and _look_like_degrees(values):
        return Positions(values, "degrees", True, "degrees (x is the longitude), with north at the top")
    return Positions(values, "plain", bool(upward), f"plain numbers, with y growing {'up' if upward else 'down'}ward")


def _look_like_degrees(values: list[Spot]) -> bool:
    """Finely measured, close together, and far from 0."""
    xs, ys = zip(*values, strict=True)
    span = max(max(xs) - min(xs), max(ys) - min(ys))
    fine = span < 0.5 or any(round(value, 3) != value for value in xs)
    within = max(map(abs, xs)) <= 180 and max(map(abs, ys)) <= 90
    return within and fine and 0 < span < _WIDEST_CITY and max(abs(xs[0]), abs(ys[0])) > max(3, 5 * span)


def _from_degrees(east: list[Entry], north: list[Entry], order: str, report: Report) -> Positions:
    xs = [degrees(entry, "longitude", 360, report) for entry in east]
    ys = [degrees(entry, "latitude", 90, report) for entry in north]
    return Positions(list(zip(xs, ys, strict=True)), "degrees", True, f"degrees{order}, with north at the top")


def _from_pairs(role: str, header: str, entries: list[Entry], report: Report) -> Positions:
    halves: tuple[list[Entry], list[Entry]] = [], []
    for entry in entries:
        if not (pair := split_pair(entry.text)):
            report.add(f"'{entry.text}' is not a position.", entry.place, "Write two numbers, such as 48.85, 2.35.")
        for half, text in zip(halves, pair or ("0", "0"), strict=True):
            half.append(Entry(text, entry.row))
    sizes = [max(int(re.findall(r"\d+", entry.text)[0]) for entry in half) for half in halves]
    if max(sizes) > 360:
        xs, ys = ([number(entry, "position", ".", report) for entry in half] for half in halves)
        return _from_numbers(list(zip(xs, ys, strict=True)), upward=None)
    if role == "position":
        first = halves[0][0].text.upper()
        east_first = entries[0].text.startswith("[")  # JSON follows GeoJSON, and people follow the atlas
        east_first = sizes[0] >= 90 if max(sizes) >= 90 else east_first
        east_first = bool(re.search("[EW]", first)) if re.search("[NSEW]", first) else east_first
    else:
        east_first = role == "lonlat"
    first, other = ("longitude", "latlon") if east_first else ("latitude", "lonlat")
    swap = f" (--column {other}='{header}' swaps them)" if role == "position" and max(sizes) < 90 else ""
    return _from_degrees(halves[not east_first], halves[east_first], f", the {first} first{swap}", report)


def _square(entry: Entry, report: Report) -> Spot:
    square = square_of(entry.text)
    if not square or max(square) >= LONGEST_SIDE:
        report.add(f"'{entry.text}' is not a square.", entry.place, "Write a column and a row, such as D3.")
    return square or (0, 0)
