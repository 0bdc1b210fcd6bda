"""Numbers however they are spelt, and from them each point's place on the page."""

import re
from decimal import Decimal
from math import cos, gcd, radians
from unicodedata import normalize

from linework.engine.core.board.limits import LARGEST_COORDINATE, LONGEST_SIDE
from linework.engine.core.board.links import lattice_links
from linework.engine.core.board.words import Report, square_of
from linework.engine.mapmaking.tables.model import Entry

Position = tuple[Decimal, Decimal]

_KILOMETRES_A_DEGREE = 111.195
_SPARSEST_LATTICE = 8  # squares for each point
_NUMBER = re.compile(r"[-+]?(?:\d[\d.,]{0,40}|[.,]\d{1,40})(?:[eE][-+]?\d{1,2})?")
_EITHER = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_PART = r"(\d{1,3}(?:[.,]\d{1,20})?)"
_DEGREES = re.compile(rf"([-+NSEW]?){_PART}(?:[°º](?:{_PART}['′’](?:{_PART}(?:[\"″”]|''))?)?)?([NSEW]?)")


def read_positions(
    roles: tuple[str, ...], columns: list[list[Entry]], decimal: str, report: Report
) -> tuple[list[Position], bool]:
    """Positions with y growing downward and both starting at 0, and whether they make a square lattice."""
    if len(columns) == 1:
        squares = [_square(entry, report) for entry in columns[0]]
        report.stop_if_faulty()
        return [(Decimal(x), Decimal(y)) for x, y in squares], True
    if "latitude" in roles:
        positions = _from_the_globe(columns, report)
    else:
        sign = _decimal_sign([entry for column in columns for entry in column], decimal, report)
        xs, ys = (
            [_number(entry, role, sign, report) for entry in column]
            for role, column in zip(roles, columns, strict=True)
        )
        positions = [(x, -y if "north" in roles else y) for x, y in zip(xs, ys, strict=True)]
    report.stop_if_faulty()
    left, top = (min(position[axis] for position in positions) for axis in (0, 1))
    positions = [(round(x - left, 9), round(y - top, 9)) for x, y in positions]
    lattice = None if "latitude" in roles else _as_lattice(positions)
    return lattice or positions, lattice is not None


def _square(entry: Entry, report: Report) -> tuple[int, int]:
    square = square_of(entry.text)
    if not square or max(square) >= LONGEST_SIDE:
        report.add(f"'{entry.text}' is not a square.", entry.place, "Write a column and a row, such as D3.")
    return square or (0, 0)


def _bare(entry: Entry) -> str:
    """Without spaces, apostrophes between thousands, and odd minus signs. Brackets mean a negative number."""
    return re.sub(r"^\((.*)\)$", r"-\1", re.sub("[−–]", "-", re.sub(r"[\s'’]", "", normalize("NFKC", entry.text))))


def _decimal_sign(entries: list[Entry], default: str, report: Report) -> str:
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


def _number(entry: Entry, role: str, sign: str, report: Report) -> Decimal:
    text = _bare(entry)
    other = ".,".replace(sign, "")
    if re.fullmatch(rf"[-+]?[1-9]\d{{0,2}}(?:[{other}]\d{{3}})+(?:[{sign}]\d*)?", text):
        text = text.replace(other, "")
    text = text.replace(",", ".")
    if not _NUMBER.fullmatch(text) or text.count(".") > 1:
        _not_a_number(entry, role, report)
    elif abs(Decimal(text)) > LARGEST_COORDINATE // 2:
        report.add(f"A coordinate must lie within {LARGEST_COORDINATE // 2:,} of 0.", entry.place)
    else:
        return Decimal(text)
    return Decimal(0)


def _not_a_number(entry: Entry, role: str, report: Report) -> None:
    message = f"The {role} '{entry.text}' is not a number." if entry.text else f"This row has no {role}."
    report.add(message, entry.place, "Give it a number, or remove the row.")


def _degrees(entry: Entry, role: str, limit: int, report: Report) -> float:
    text = re.sub("[−–]", "-", entry.text.upper().replace(" ", ""))
    if match := _DEGREES.fullmatch(text):
        size = sum(float(part.replace(",", ".")) / 60**power for power, part in enumerate(match.groups("0")[1:4]))
        value = -size if {match[1], match[5]} & {"-", "S", "W"} else size
    else:
        value = float(_number(entry, role, "," if "," in text else ".", report))
    if abs(value) > limit:
        hint = "If these are not degrees, use --column x=HEADER with --column y=HEADER or --column north=HEADER."
        raise report.fatal(f"A {role} lies within {limit} of 0, and this is {entry.text}.", entry.place, hint)
    return value


def _from_the_globe(columns: list[list[Entry]], report: Report) -> list[Position]:
    """In kilometres, true to scale at the middle latitude, with north at the top."""
    east = [_degrees(entry, "longitude", 360, report) for entry in columns[0]]
    north = [_degrees(entry, "latitude", 90, report) for entry in columns[1]]
    east = [(degrees - east[0] + 180) % 360 - 180 for degrees in east]  # a map may straddle the date line
    west, top = min(east), max(north)
    across = _KILOMETRES_A_DEGREE * cos(radians((min(north) + top) / 2))
    return [
        (Decimal(f"{(x - west) * across:.3f}"), Decimal(f"{(top - y) * _KILOMETRES_A_DEGREE:.3f}"))
        for x, y in zip(east, north, strict=True)
    ]


def _as_lattice(positions: list[Position]) -> list[Position] | None:
    """The positions in steps of a lattice, if they fill one densely enough for its links to join them all."""
    exact = [(int(x.scaleb(9)), int(y.scaleb(9))) for x, y in positions]
    step = gcd(*(value for spot in exact for value in spot)) or 1
    spots = [(x // step, y // step) for x, y in exact]
    width, height = (max(spot[axis] for spot in spots) + 1 for axis in (0, 1))
    if max(width, height) > LONGEST_SIDE or width * height > _SPARSEST_LATTICE * len(spots):
        return None
    groups = {number: {number} for number in range(len(spots))}
    for one, other in lattice_links(spots):
        small, large = sorted((groups[one], groups[other]), key=len)
        if small is not large:
            large |= small
            groups |= dict.fromkeys(small, large)
    return [(Decimal(x), Decimal(y)) for x, y in spots] if len(groups[0]) == len(spots) else None
