"""A map as the things that can be changed in it, whether by someone who draws or by tuning.

Each station has a number that stays with it when it moves.
"""

import copy
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal

from linework.engine.core.bits import members
from linework.engine.core.board.geometry import Pair
from linework.engine.core.board.hexagon import Hexagon
from linework.engine.core.board.links import LINK_KEYS
from linework.engine.core.board.model import Board, Datum, Polyline, Position
from linework.engine.core.board.words import fold, square_name
from linework.engine.core.compiler.language.expressions import expression_of
from linework.engine.core.source.writing.editor import at
from linework.engine.mapmaking.sheet_sketch import SheetSketch, Square, sheet_sketch_of

Form = Literal["grid", "list", "hexagon", "sheet", "other"]
Family = tuple[str, ...]
"""Where some named sets of stations stand in the file: the marks, a family of regions, or a border's banks."""
MARKS: Family = ("marks",)
HEADING = ("name", "about", "credits")
PIECE_TEXTS = ("name", "text", "colour", "glyph", "ascii")
Values = dict[str, Datum]
PLAIN: list[Values] = [{}]
"""The lanes of a single link that has no data."""
Line = list[list[float]]
FieldOfPiece = tuple[str, str, str]
"""A kind, one of its pieces, and one of that piece's fields."""


@dataclass
class SketchPoint:
    name: str
    x: float
    y: float
    symbol: str = ""
    label: str = ""
    covers: tuple[Square, ...] = ()
    """The squares of a large station, row by row."""
    values: Values = field(default_factory=dict)


@dataclass
class SketchRoute:
    stops: list[int]
    values: Values = field(default_factory=dict)

    @property
    def links(self) -> set[Pair]:
        return {lower_first(*step) for step in pairwise(self.stops)}


@dataclass
class Sketch:
    """Positions are in the file's own coordinates."""

    form: Form
    heading: dict[str, str]
    stations: dict[int, SketchPoint]
    families: dict[Family, dict[str, set[int]]] = field(default_factory=dict)
    courses: dict[str, Line] = field(default_factory=dict)
    """The borders that are drawn as lines."""
    waters: dict[str, list[Line]] = field(default_factory=dict)
    """The outlines of each border's areas."""
    links: dict[str, list[Pair]] = field(default_factory=dict)
    """What the file says under `add`, `remove` and `only`."""
    lanes: dict[Pair, list[Values]] = field(default_factory=dict)
    """The data of each link between two stations, the lower number first, unless that is `PLAIN`."""
    link_marks: dict[str, set[Pair]] = field(default_factory=dict)
    routes: dict[str, SketchRoute] = field(default_factory=dict)
    crossings: dict[str, dict[int, list[Pair]]] = field(default_factory=dict)
    """The links of each marked crossing, by its family and its position in the file's list."""
    pieces: dict[str, dict[str, dict[str, Any]]] = field(default_factory=dict)
    placed: dict[FieldOfPiece, int] = field(default_factory=dict)
    """The fields of those pieces that name a station."""
    tile_sets: dict[FieldOfPiece, list[str]] = field(default_factory=dict)
    """The fields that list some of a sheet's tiles, such as the faces of a die."""
    sheet: SheetSketch | None = None
    cell_marks: dict[str, dict[str, set[int]]] = field(default_factory=dict)
    """The marked cells of each tile, and under "" those of the board itself."""
    rating: dict[str, int] = field(default_factory=dict)
    """Where the bands of the game's rating start on this map."""
    next_number: int = 0

    @property
    def has_stations(self) -> bool:
        """Whether its stations can be drawn one by one."""
        return self.form in ("grid", "list")

    @property
    def borders(self) -> list[str]:
        banked = (family[1] for family in self.families if family[0] == "borders")
        return list(dict.fromkeys([*banked, *self.courses, *self.waters]))

    @property
    def stations_of_pieces(self) -> dict[tuple[str, str], list[int]]:
        found: dict[tuple[str, str], list[int]] = {}
        for (kind, piece, _), number in self.placed.items():
            found.setdefault((kind, piece), []).append(number)
        return found

    def tiles_of(self, kind: str, piece: str, field: str) -> list[str]:
        return self.tile_sets.get((kind, piece, field)) or self.tile_sets.get((kind, "each", field), [])

    @property
    def numbers(self) -> dict[str, int]:
        """The station that each folded word stands for in the file: its name, its label or one of its squares."""
        stations = self.stations.items()
        return (
            {fold(each.label): number for number, each in stations if each.label}
            | {fold(square_name(*square)): number for number, each in stations for square in each.covers}
            | {fold(each.name): number for number, each in stations}
        )

    @property
    def surfaces(self) -> dict[tuple[str, str], dict[str, set[int]]]:
        """All the marks, by tile (or "" for the board) and by whether they lie on "points" or on "cells"."""
        on_cells = {(tile, "cells"): marks for tile, marks in self.cell_marks.items()}
        return {("", "points"): self.families[MARKS]} | on_cells

    @property
    def paint(self) -> dict[tuple[str, str, int], str]:
        """On a hexagon, the mark that shows on each marked point or cell, by its surface and its number."""
        return {
            (*surface, number): mark
            for surface, marks in self.surfaces.items()
            if self.form == "hexagon"
            for mark, numbers in marks.items()
            for number in sorted(numbers)
        }

    def keep_crossings(self, is_kept: Callable[[Pair, Pair], bool]) -> None:
        """A link stays in its crossing if `is_kept` holds for it and another. A crossing with no links left goes."""
        for family, crossings in self.crossings.items():
            kept = {
                position: [one for one in links if any(one != other and is_kept(one, other) for other in links)]
                for position, links in crossings.items()
            }
            self.crossings[family] = {position: links for position, links in kept.items() if links}


def banks_of(border: str) -> Family:
    return "borders", border, "banks"


def lower_first(one: int, other: int) -> Pair:
    """The key of the link between two stations, whichever way it runs."""
    return min(one, other), max(one, other)


def in_file(board: Board, spot: Position) -> list[float]:
    """A position on the page, in the coordinates of the map's file."""
    assert board.written is not None
    corner, step = board.written.corner, board.written.step
    return [round(start + value * step, 9) for start, value in zip(corner, spot, strict=True)]


def values_of(board: Board, kind: str, number: int) -> Values:
    return {name: each[number] for name, each in board.data.get(kind, {}).items() if each[number] is not None}


def sketch_of(data: dict[str, Any], board: Board) -> Sketch:
    stations = {}
    for number, point in enumerate(board.points):
        (x, y), covers = in_file(board, (point.x, point.y)), tuple((int(x), int(y)) for x, y in point.covers)
        values = values_of(board, "points", number)
        stations[number] = SketchPoint(point.name, x, y, point.symbol or "", point.label, covers, values)
    sketch = Sketch(_form(data, board), {key: str(data.get(key, "")) for key in HEADING}, stations)
    sketch.next_number = len(stations)
    sketch.rating = dict(data.get("rating", {}))
    sketch.cell_marks = {tile: _as_sets(marks) for tile, marks in ({"": board.cell_marks} | board.tiles).items()}
    sketch.crossings = {
        family: {position: _pairs(each.links, board) for position, each in enumerate(crossings)}
        for family, crossings in board.marked_crossings.items()
    }
    sketch.sheet = sheet_sketch_of(data, board)
    _read_sets(sketch, data, board)
    _read_links(sketch, data, board)
    _read_pieces(sketch, data)
    return sketch


def _form(data: dict[str, Any], board: Board) -> Form:
    """The way in which stations can be drawn. A board of the form "other" has parts that a drawing would spoil."""
    if isinstance(board.lattice, Hexagon):
        return "hexagon"
    if "points" in data:
        return "other" if board.lattice.has_own_cells or "large" in data else "list"
    return "grid" if "grid" in data else "sheet"


def _pairs(links: int, board: Board) -> list[Pair]:
    """The ends of each link, in one of its directions."""
    return [(board.links[link].start, board.links[link].end) for link in members(links) if link % 2 == 0]


def _as_sets(groups: dict[str, int]) -> dict[str, set[int]]:
    return {name: set(members(bits)) for name, bits in groups.items()}


def _read_sets(sketch: Sketch, data: dict[str, Any], board: Board) -> None:
    sketch.families[MARKS] = _as_sets(board.point_marks)
    if board.lattice.has_own_cells:
        del sketch.families[MARKS]["rim"]
    for family, regions in board.regions.items():
        sketch.families["regions", family] = _as_sets(regions)

    def corners(line: Polyline) -> Line:
        return [in_file(board, spot) for spot in line]

    sketch.courses = {name: corners(line) for name, line in board.borders.items() if line}
    sketch.waters = {name: [corners(area[:-1]) for area in areas] for name, areas in board.waters.items() if areas}
    for border, banks in board.banks.items():
        written = at(data, banks_of(border))
        if isinstance(written, dict) and "painted" not in written:
            names = list(written)
        else:
            entries = [entry if isinstance(entry, dict) else {} for entry in listed_entries(data)]
            names = [str(entries[members(bank)[0]].get(border, "")) if entries and bank else "" for bank in banks]
        named = zip(names, banks, strict=False)
        sketch.families[banks_of(border)] = {
            name or f"bank {n}": set(members(bank)) for n, (name, bank) in enumerate(named, 1)
        }


def listed_entries(data: dict[str, Any]) -> list[Any]:
    points = data.get("points", [])
    return list(points.values() if isinstance(points, dict) else points)


def listed_links(data: dict[str, Any], key: str) -> Any:
    """What the file has under `add`, `remove` or `only`, or None. Links that stand under `links` itself are `only`."""
    links = data.get("links")
    if not isinstance(links, dict):
        return links if key == "only" else None
    direct = {paths: value for paths, value in links.items() if paths not in LINK_KEYS}
    return direct if direct and key == "only" else links.get(key)


def terms_in(written: Any) -> list[str]:
    """The paths in a text, in a list of texts, or in the keys of a group."""
    text = " ".join(map(str, written)) if isinstance(written, list | dict) else str(written or "")
    return re.findall(r"[^\s,;]+", re.sub(r" ?[-–—] ?", "-", text))


def steps_in(written: Any, numbers: Mapping[str, int]) -> list[Pair]:
    paths = ([numbers.get(fold(name)) for name in term.split("/")[0].split("-")] for term in terms_in(written))
    return [(a, b) for path in paths for a, b in pairwise(path) if a is not None and b is not None]


def _read_links(sketch: Sketch, data: dict[str, Any], board: Board) -> None:
    numbers, lanes = sketch.numbers, dict[Pair, list[Values]]()
    for key in ("add", "remove", "only"):
        if (written := listed_links(data, key)) is not None:
            sketch.links[key] = steps_in(written, numbers)
    for number in range(0, len(board.links), 2):
        link = board.links[number]
        lanes.setdefault(lower_first(link.start, link.end), []).append(values_of(board, "links", number))
    sketch.lanes = {pair: each for pair, each in lanes.items() if each != PLAIN}
    sketch.link_marks = {
        mark: {lower_first(*pair) for pair in _pairs(bits, board)}
        for mark, bits in board.link_marks.items()
        if mark in data.get("marks", ())
    }
    sketch.routes = {
        route.name: SketchRoute(list(route.stops), values_of(board, "routes", number))
        for number, route in enumerate(board.routes)
    }


def _read_pieces(sketch: Sketch, data: dict[str, Any]) -> None:
    numbers, labels = sketch.numbers, {fold(each.label) for each in sketch.stations.values()}
    labels -= {fold(each.name) for each in sketch.stations.values()}
    for kind, pieces in data.get("pieces", {}).items():
        sketch.pieces[kind] = copy.deepcopy(pieces) if isinstance(pieces, dict) else {}
        for piece, fields in sketch.pieces[kind].items():
            for key, value in fields.items() if isinstance(fields, dict) else ():
                if key in PIECE_TEXTS or not isinstance(value, str):
                    continue
                if fold(value) in numbers and fold(value) not in labels:
                    sketch.placed[kind, piece, key] = numbers[fold(value)]
                elif sketch.sheet and (tiles := _tiles_in(value, sketch.sheet)):
                    sketch.tile_sets[kind, piece, key] = tiles


def _tiles_in(formula: str, sheet: SheetSketch) -> list[str]:
    """The tiles that a formula lists. There are none if it works them out in any other way."""
    tree = expression_of(formula, "formula")
    if (tree.form, tree.word) == ("name", "tiles"):
        return list(sheet.tiles)
    items = tree.parts if (tree.form, tree.word) == ("call", "set") else (tree,)
    is_list = all(item.form in ("name", "attribute") and item.word in sheet.tiles for item in items)
    return [item.word for item in items] if is_list else []
