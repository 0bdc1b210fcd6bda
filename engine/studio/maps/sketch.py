"""A map as the things that someone draws. Stations have numbers that stay with them when they move."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal

from linework.engine.core.bits import members
from linework.engine.core.board.model import Board
from linework.engine.core.board.words import fold
from linework.engine.studio.maps.sets import words_of
from linework.engine.studio.overlay import at

Form = Literal["grid", "list", "hexagon", "other"]
Family = tuple[str, ...]
"""Where some named sets of stations stand in the file: the marks, a family of regions, or a border's banks."""
Pair = tuple[int, int]
MARKS: Family = ("marks",)
HEADING = ("name", "about", "credits")


@dataclass
class Station:
    name: str
    x: float
    y: float
    symbol: str = ""
    label: str = ""


@dataclass
class Sketch:
    form: Form
    heading: dict[str, str]
    stations: dict[int, Station]
    families: dict[Family, dict[str, set[int]]] = field(default_factory=dict)
    courses: dict[str, list[list[float]]] = field(default_factory=dict)
    """The borders that are drawn as lines."""
    links: dict[str, list[Pair]] = field(default_factory=dict)
    """What the file says under `add`, `remove` and `only`."""
    pieces: dict[str, dict[str, dict[str, Any]]] = field(default_factory=dict)
    placed: dict[tuple[str, str, str], int] = field(default_factory=dict)
    """The fields of those pieces that name a station, by kind, piece and field."""
    paint: dict[tuple[str, str, int], str] = field(default_factory=dict)
    """On a hexagon, each mark by tile (or "" for the board), "points" or "cells", and number."""
    next_number: int = 0


def banks_of(border: str) -> Family:
    return "borders", border, "banks"


def sketch_of(data: dict[str, Any], board: Board) -> Sketch:
    stations = {
        number: Station(point.name, point.x, point.y, point.symbol or "", point.label)
        for number, point in enumerate(board.points)
    }
    sketch = Sketch(_form(data, board), {key: str(data.get(key, "")) for key in HEADING}, stations)
    sketch.next_number = len(stations)
    if sketch.form == "hexagon":
        _read_paint(sketch, board)
    elif sketch.form != "other":
        _read_sets(sketch, data, board)
        _read_links_and_pieces(sketch, data)
    return sketch


def _form(data: dict[str, Any], board: Board) -> Form:
    """Boards with routes, data, large stations or cells of their own are shown, and edited as text."""
    if board.routes or board.data or any(point.covers for point in board.points) or board.lattice == "sheet":
        return "other"
    if "hexagon" in data or "drawing" in data:
        return "hexagon"
    return "other" if board.lattice == "triangular" else "grid" if "grid" in data else "list"


def _read_paint(sketch: Sketch, board: Board) -> None:
    surfaces = [("", "points", board.point_marks), ("", "cells", board.cell_marks)]
    for tile, on, marks in (*surfaces, *((tile, "cells", marks) for tile, marks in board.tiles.items())):
        for mark, bits in marks.items():
            sketch.paint |= {(tile, on, number): mark for number in members(bits) if mark != "rim"}


def _read_sets(sketch: Sketch, data: dict[str, Any], board: Board) -> None:
    sketch.families[MARKS] = {mark: set(members(bits)) for mark, bits in board.point_marks.items()}
    for family, regions in board.regions.items():
        sketch.families["regions", family] = {name: set(members(bits)) for name, bits in regions.items()}
    sketch.courses = {name: [list(spot) for spot in line] for name, line in board.borders.items()}
    for border, banks in board.banks.items():
        written = at(data, banks_of(border))
        if isinstance(written, dict) and "painted" not in written:
            names = list(written)
        else:
            entries = [entry for entry in listed_entries(data) if isinstance(entry, dict)]
            names = [str(entries[members(bank)[0]].get(border, "")) if entries and bank else "" for bank in banks]
        named = zip(names, banks, strict=False)
        sketch.families[banks_of(border)] = {
            name or f"bank {n}": set(members(bank)) for n, (name, bank) in enumerate(named, 1)
        }


def listed_entries(data: dict[str, Any]) -> list[Any]:
    points = data.get("points", [])
    return list(points.values() if isinstance(points, dict) else points)


def _read_links_and_pieces(sketch: Sketch, data: dict[str, Any]) -> None:
    numbers = {fold(station.name): number for number, station in sketch.stations.items()}
    links = data.get("links", {})
    for key in ("add", "remove", "only"):
        written = links.get(key) if isinstance(links, dict) else links if key == "only" else None
        if written is not None:
            paths = ([numbers.get(fold(name)) for name in path.split("-")] for path in words_of(written, split=True))
            sketch.links[key] = [(a, b) for path in paths for a, b in pairwise(path) if a is not None and b is not None]
    for kind, pieces in data.get("pieces", {}).items():
        sketch.pieces[kind] = dict(pieces)
        for piece, fields in pieces.items():
            for key, value in fields.items() if isinstance(fields, dict) else ():
                if key not in ("name", "text", "colour", "glyph", "ascii") and fold(str(value)) in numbers:
                    sketch.placed[kind, piece, key] = numbers[fold(str(value))]
