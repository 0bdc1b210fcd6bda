"""A sketch as the page is shown it, with all that its game lets one draw on it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypedDict

from linework.engine.core.board.geometry import UNIT
from linework.engine.core.board.model import Board, Position
from linework.engine.core.board.words import square_of
from linework.engine.mapmaking.map_text import MapText
from linework.engine.mapmaking.sheet_sketch import SheetSketch, end_positions
from linework.engine.mapmaking.sketch import MARKS, Form, Line, Sketch, Values, in_file, lower_first, values_of
from linework.engine.studio.maps.needs import DataField, MapNeeds, MarkLook, colour_of, named_pieces

Json = dict[str, Any]


class SketchStation(TypedDict):
    """`caption` is what is written under it, and `size` is how many columns and rows it covers."""

    id: int
    name: str
    x: float
    y: float
    symbol: str
    label: str
    caption: str
    size: tuple[int, int]
    values: Values


class SketchLink(TypedDict):
    """It is drawn `shift` lanes to the right of its `course`. It `crosses` a border, or does not."""

    ends: tuple[int, int]
    course: Line
    shift: float
    crosses: bool
    values: Values
    marks: list[str]


class SketchBorder(TypedDict):
    lines: list[Line]
    areas: list[Line]


class SketchPrintedRoute(TypedDict):
    name: str
    stops: list[int]
    values: Values
    colour: str


class SketchPiece(TypedDict):
    name: str
    colour: str
    values: Values
    stations: dict[str, int]
    tiles: dict[str, list[str]]


class SketchKind(TypedDict):
    name: str
    fields: list[DataField]
    pieces: list[SketchPiece]


class SheetSquare(TypedDict):
    """A cell, or a place for one. `rim` has the mark, if any, of each of its track ends at the edge of the sheet."""

    column: int
    row: int
    x: float
    y: float
    is_cell: bool
    marks: list[str]
    rim: dict[str, str]


class SheetTile(TypedDict):
    """Each track has its sort and its one or two ends."""

    name: str
    tracks: list[tuple[str, Sequence[str]]]


class SheetView(TypedDict):
    """A cell's `outline` and `ends` are as seen from its middle."""

    squares: list[SheetSquare]
    outline: list[Position]
    ends: dict[str, Position]
    has_middles: bool
    sorts: list[str]
    tiles: list[SheetTile]


class SketchSymbol(TypedDict):
    name: str
    shape: str
    glyph: str


class SketchStart(TypedDict):
    """A piece that stands on the `station` named by its `field`. It is `used` if the map has it already."""

    kind: str
    piece: str
    field: str
    looks: dict[str, str]
    used: bool
    station: int | None


class Brush(TypedDict):
    mark: str
    on: str


@dataclass(frozen=True)
class SketchView:
    """`fields` has the data of points, links and routes. The fields from `cells` to `paint` are for a hexagon."""

    form: Form
    heading: dict[str, str]
    is_square: bool
    size: tuple[int, int]
    stations: list[SketchStation]
    links: list[SketchLink]
    symbols: Sequence[SketchSymbol] = ()
    regions: dict[str, list[tuple[str, list[int]]]] = field(default_factory=dict)
    marks: dict[str, list[int]] = field(default_factory=dict)
    link_marks: Sequence[str] = ()
    borders: dict[str, SketchBorder] = field(default_factory=dict)
    crossings: dict[str, Line] = field(default_factory=dict)
    routes: Sequence[SketchPrintedRoute] | None = None
    fields: dict[str, list[DataField]] = field(default_factory=dict)
    kinds: Sequence[SketchKind] = ()
    words: dict[str, tuple[str, str]] = field(default_factory=dict)
    starts: Sequence[SketchStart] = ()
    brushes: Sequence[Brush] = ()
    looks: dict[str, MarkLook] = field(default_factory=dict)
    sheet: SheetView | None = None
    cells: Sequence[Sequence[int]] = ()
    tiles: Sequence[str] = ()
    slot: Sequence[int] = ()
    paint: Sequence[tuple[str, str, int, str]] = ()


def sketch_view(text: MapText, sketch: Sketch, board: Board, needs: MapNeeds) -> SketchView:
    view = SketchView(sketch.form, sketch.heading, board.lattice.is_square, text.size_of(sketch), [], [])
    if sketch.sheet:
        view = _with_brushes(view, {on: needs.marks(sketch, on) for on in ("points", "cells")}, text, needs)
        return replace(view, sheet=_sheet(sketch.sheet, needs.track_sorts(sketch)), kinds=_kinds(sketch, needs))
    view = replace(view, stations=_stations(sketch, board))
    if sketch.form == "hexagon":
        return _for_hexagon(view, text, sketch, board, needs)
    return _for_stations(view, text, sketch, board, needs)


def _stations(sketch: Sketch, board: Board) -> list[SketchStation]:
    points = {point.name: number for number, point in enumerate(board.points)}
    return [
        SketchStation(
            id=number,
            name=each.name,
            x=each.x,
            y=each.y,
            symbol=each.symbol,
            label=each.label,
            caption=each.label or ("" if square_of(each.name) and sketch.form != "list" else each.name),
            size=(len({x for x, _ in each.covers}) or 1, len({y for _, y in each.covers}) or 1),
            values=values_of(board, "points", points[each.name]),
        )
        for number, each in sketch.stations.items()
    ]


def _links(sketch: Sketch, board: Board) -> list[SketchLink]:
    numbers = {station.name: number for number, station in sketch.stations.items()}
    of_point = [numbers[point.name] for point in board.points]
    crossing = [bits for name, bits in board.link_marks.items() if name in board.borders or name in board.banks]
    return [
        SketchLink(
            ends=ends,
            course=[in_file(board, end) for end in board.segment(number)],
            shift=link.shift,
            crosses=any(bits >> number & 1 for bits in crossing),
            values=values_of(board, "links", number),
            marks=[mark for mark, pairs in sketch.link_marks.items() if ends in pairs],
        )
        for number, link in enumerate(board.links)
        if number % 2 == 0
        for ends in [lower_first(of_point[link.start], of_point[link.end])]
    ]


def _for_stations(view: SketchView, text: MapText, sketch: Sketch, board: Board, needs: MapNeeds) -> SketchView:
    looks, wanted = text.symbols.looks, needs.recipe("city")
    used = {station.symbol for each in (sketch, needs.own or sketch) for station in each.stations.values()}
    offered = [name for name in looks if text.symbols.declared or name in used or name in wanted.get("symbols", ())]
    families = [family for each in (needs.own or sketch, sketch) for family in each.families if family[0] == "regions"]
    regions = dict.fromkeys(filter(None, [wanted.get("regions", {}).get("name"), *(each[1] for each in families)]))
    kinds, starts = _kinds(sketch, needs), wanted.get("starts", {})
    return replace(
        view,
        links=_links(sketch, board),
        symbols=[{"name": name, "shape": looks[name].shape, "glyph": looks[name].glyph} for name in offered],
        regions={
            family: [
                (name, sorted(each)) for name, each in sketch.families.get(("regions", family), {}).items() if each
            ]
            for family in regions
        },
        marks={
            name: sorted(sketch.families[MARKS].get(name, ()))
            for name in (*wanted.get("marks", ()), *needs.marks(sketch, "points"))
        },
        link_marks=needs.marks(sketch, "links"),
        borders={name: _border(name, sketch, board) for name in needs.borders(sketch)},
        crossings={
            family: [in_file(board, each.at) for each in board.marked_crossings.get(family, ())]
            for family in needs.crossing_families(sketch)
        },
        routes=[
            SketchPrintedRoute(name=name, stops=each.stops, values=each.values, colour=colour_of(name, each.values))
            for name, each in sketch.routes.items()
        ]
        if needs.has_routes(sketch)
        else None,
        fields={kind: needs.fields(sketch, kind) for kind in ("points", "links", "routes")},
        kinds=[kind for kind in kinds if kind["name"] != starts.get("kind")],
        starts=_starts(sketch, starts),
        words=needs.words(),
    )


def _border(name: str, sketch: Sketch, board: Board) -> SketchBorder:
    branches = [[in_file(board, spot) for spot in line] for line in board.branches.get(name, ())]
    return {"lines": list(filter(None, [sketch.courses.get(name), *branches])), "areas": sketch.waters.get(name, [])}


def _kinds(sketch: Sketch, needs: MapNeeds) -> list[SketchKind]:
    kinds = []
    for kind in needs.kinds(sketch):
        fields, pieces = needs.piece_fields(sketch, kind), []
        for name, values in named_pieces(sketch, kind).items():
            plain = (each.name for each in fields if each.sort not in ("station", "tiles"))
            pieces.append(
                SketchPiece(
                    name=name,
                    colour=colour_of(name, values),
                    values={key: values[key] for key in plain if isinstance(values.get(key), int | str)},
                    stations={place[2]: n for place, n in sketch.placed.items() if place[:2] == (kind, name)},
                    tiles={
                        each.name: sketch.tiles_of(kind, name, each.name) for each in fields if each.sort == "tiles"
                    },
                )
            )
        kinds.append(SketchKind(name=kind, fields=fields, pieces=pieces))
    return kinds


def _starts(sketch: Sketch, wanted: Json) -> list[SketchStart]:
    """The pieces that the game starts on a station: the map's own, and then those that it might add."""
    kind, field = wanted.get("kind", ""), wanted.get("field", "")
    own, spare = named_pieces(sketch, kind), wanted.get("pieces", {})
    return [
        SketchStart(
            kind=kind,
            piece=piece,
            field=field,
            looks=own.get(piece) or spare.get(piece) or {},
            used=piece in own,
            station=sketch.placed.get((kind, piece, field)),
        )
        for piece in own | spare
    ]


def _with_brushes(view: SketchView, marks: dict[str, list[str]], text: MapText, needs: MapNeeds) -> SketchView:
    """A mark that the game does not draw is shown by its letter in the drawing."""
    legend = needs.recipe("hexagon").get("legend", {}) | text.data.get("legend", {})
    signs = {mark: str(sign) for sign, mark in legend.items()}
    brushes = {mark: on for on, names in marks.items() for mark in names}
    plain = {mark: MarkLook(colour="", ink="", glyph=signs.get(mark, mark[0]), icon="", turned="") for mark in brushes}
    return replace(view, brushes=[{"mark": mark, "on": on} for mark, on in brushes.items()], looks=plain | needs.looks)


def _for_hexagon(view: SketchView, text: MapText, sketch: Sketch, board: Board, needs: MapNeeds) -> SketchView:
    wanted, on_tiles = needs.recipe("hexagon"), (mark for marks in board.tiles.values() for mark in marks)
    marks = {
        "points": [*wanted.get("gates", ()), *needs.marks(sketch, "points")],
        "cells": [*wanted.get("cells", ()), *needs.marks(sketch, "cells"), *on_tiles],
    }
    return replace(
        _with_brushes(view, marks, text, needs),
        cells=[cell.corners for cell in board.cells],
        tiles=list(board.tiles),
        slot=sorted(board.placements[0][0]) if board.placements else [],
        paint=[(*place, mark) for place, mark in sketch.paint.items()],
    )


def _sheet(sheet: SheetSketch, sorts: list[str]) -> SheetView:
    """There is a spare column and a spare row, to grow into."""
    width, height = (max(values) + 2 for values in zip(*sheet.cells, strict=True))
    marked, ends = {end: mark for mark, ends in sheet.end_marks.items() for end in ends}, end_positions(sheet.shape)
    squares = [
        SheetSquare(
            column=square[0],
            row=square[1],
            x=sheet.middle(square)[0],
            y=sheet.middle(square)[1],
            is_cell=square in sheet.cells,
            marks=[mark for mark, squares in sheet.cell_marks.items() if square in squares],
            rim={end: marked.get((square, end), "") for end in ends if sheet.is_on_rim((square, end))},
        )
        for square in ((column, row) for row in range(height) for column in range(width))
    ]
    return SheetView(
        squares=squares,
        outline=[(x / UNIT, y / UNIT) for x, y in sheet.shape.corners],
        ends=ends,
        has_middles=sheet.shape.ends_a_side == 1,
        sorts=sorts,
        tiles=[
            SheetTile(name=name, tracks=sorted((sort, track) for sort, tracks in tile.items() for track in tracks))
            for name, tile in sheet.tiles.items()
        ],
    )
