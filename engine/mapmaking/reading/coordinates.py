"""Reads positions however they are spelt, and tells whether they are degrees, metres, plain numbers or squares."""

import re
from dataclasses import dataclass
from math import cos, radians
from statistics import median
from typing import Any
from unicodedata import normalize

from linework.engine.core.board.limits import LARGEST_COORDINATE, LONGEST_SIDE
from linework.engine.core.board.words import Report, square_of
from linework.engine.mapmaking.city import Frame, Spot
from linework.engine.mapmaking.notes import CommandNote, advising
from linework.engine.mapmaking.reading.file_contents import TableEntry

PAIRS = ("latlon", "lonlat", "position")  # the roles of a column that holds both coordinates
_KILOMETRES_A_DEGREE = 111.195
_LEAST_METRES = 20_000  # no drawing is this many units wide
_WIDEST_CITY = 3  # degrees
_NUMBER = re.compile(r"[-+]?(?:\d[\d.,]{0,40}|[.,]\d{1,40})(?:[eE][-+]?\d{1,2})?")
_EITHER = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_PART = r"(\d{1,3}(?:[.,]\d{1,20})?)"
_DEGREES = re.compile(rf"([-+NSEW]?){_PART}(?:[°º](?:{_PART}['′’](?:{_PART}(?:[\"″”]|'')?)?)?)?([NSEW]?)")
_SPACED = re.compile(r"(?<![\d.,])(\d{1,3})[ :](\d{1,2})[ :](?=\d)")
_PAIR_SEPARATORS = (r"[;/]", r"(?<=[NS]),? ?(?=[-\d])", r", ", r",", r" ")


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
    headers: dict[str, str], columns: list[list[TableEntry]], decimal: str, told: bool, report: Report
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


def _from_degrees(
    east: list[TableEntry], north: list[TableEntry], order: str, report: Report, how_to_swap: str = ""
) -> Positions:
    xs = [degrees(entry, "longitude", 360, report) for entry in east]
    ys = [degrees(entry, "latitude", 90, report) for entry in north]
    assumed = CommandNote(
        f"degrees{order}{how_to_swap}, with north at the top", f"degrees{order}, with north at the top"
    )
    return Positions(list(zip(xs, ys, strict=True)), "degrees", True, assumed)


def _from_pairs(role: str, header: str, entries: list[TableEntry], report: Report) -> Positions:
    halves: tuple[list[TableEntry], list[TableEntry]] = [], []
    for entry in entries:
        if not (pair := split_pair(entry.text)):
            report.add(f"'{entry.text}' is not a position.", entry.place, "Write two numbers, such as 48.85, 2.35.")
        for half, text in zip(halves, pair or ("0", "0"), strict=True):
            half.append(TableEntry(text, entry.row))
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
    return _from_degrees(halves[not east_first], halves[east_first], f", the {first} first", report, swap)


def _square(entry: TableEntry, report: Report) -> Spot:
    square = square_of(entry.text)
    if not square or max(square) >= LONGEST_SIDE:
        report.add(f"'{entry.text}' is not a square.", entry.place, "Write a column and a row, such as D3.")
    return square or (0, 0)


def split_pair(text: str) -> tuple[str, str] | None:
    """The two halves of a position that is written in one piece."""
    text = text[:100].removeprefix("geo:").strip("[]() ")
    for separator in _PAIR_SEPARATORS:
        halves = [half.strip() for half in re.split(separator, text)]
        if len(halves) == 2 and all(_DEGREES.fullmatch(h) or _NUMBER.fullmatch(h) for h in map(_compact, halves)):
            return halves[0], halves[1]
    return None


def _compact(text: str) -> str:
    return re.sub("[−–]", "-", _SPACED.sub(r"\1°\2'", text.upper()).replace(" ", ""))


def amount(text: str) -> float:
    """A count, such as of passengers, which only ranks stations. What is no number counts as none."""
    text = re.sub(r"[\s'’]|[.,](?=\d{3}(?!\d))", "", text[:40]).replace(",", ".")
    return float(text) if re.fullmatch(r"\d+\.?\d*", text) else 0


def _bare(entry: TableEntry) -> str:
    """Without spaces, apostrophes between thousands, and odd minus signs. Brackets mean a negative number."""
    return re.sub(r"^\((.*)\)$", r"-\1", re.sub("[−–]", "-", re.sub(r"[\s'’]", "", normalize("NFKC", entry.text))))


def decimal_sign(entries: list[TableEntry], default: str, report: Report) -> str:
    """The sign that the numbers show to be the decimal one. 1,234 alone shows nothing."""
    doubtful, plain = [], False
    for entry in entries:
        text = _bare(entry)
        signs = [sign for sign in text if sign in ".,"]
        if not _NUMBER.fullmatch(text):
            continue
        if _EITHER.fullmatch(text):
            doubtful.append(entry)
        elif signs:
            return signs[-1] if signs.count(signs[-1]) == 1 else ".,".replace(signs[-1], "")
        else:
            plain = plain or bool(text.strip("0"))
    if not doubtful:
        return "."
    text = _bare(doubtful[0])
    # If every number is written that way, both readings give the same map.
    if plain and text[-4] != default:
        hint = f"Write it as {text[:-4]}{text[-3:]}, or as {text}0 if the sign is a decimal one."
        raise report.fatal(f"'{text}' can be read in two ways.", doubtful[0].place, hint)
    return text[-4]


def number(entry: TableEntry, role: str, sign: str, report: Report) -> float:
    text = _bare(entry)
    other = ".,".replace(sign, "")
    if re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}(?:[{other}]\d{{3}})+(?:[{sign}]\d*)?", text):
        text = text.replace(other, "")
    text = text.replace(",", ".")
    if not _NUMBER.fullmatch(text) or text.count(".") > 1:
        _not_a_number(entry, role, report)
    elif abs(float(text)) > LARGEST_COORDINATE // 2:
        report.add(f"A coordinate must lie within {LARGEST_COORDINATE // 2:,} of 0.", entry.place)
    else:
        return float(text)
    return 0


def _not_a_number(entry: TableEntry, role: str, report: Report) -> None:
    message = f"The {role} '{entry.text}' is not a number." if entry.text else f"This row has no {role}."
    report.add(message, entry.place, "Give it a number, or remove the row.")


def degrees(entry: TableEntry, role: str, limit: int, report: Report) -> float:
    text = _compact(entry.text)
    if match := _DEGREES.fullmatch(text):
        size = sum(float(part.replace(",", ".")) / 60**power for power, part in enumerate(match.groups("0")[1:4]))
        value = -size if {match[1], match[5]} & {"-", "S", "W"} else size
    else:
        value = number(entry, role, "," if "," in text else ".", report)
    if abs(value) > limit:
        advice = "If these are not degrees, use --column x=HEADER with --column y=HEADER or --column north=HEADER."
        message = f"A {role} lies within {limit} of 0, and this is {entry.text}."
        raise report.fatal(message, entry.place, advising("column", advice))
    return value
