"""Builds a board from a map's description."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import chain

from linework.engine.core.board.borders import lay_borders
from linework.engine.core.board.cells import find_flanks, lay_cells
from linework.engine.core.board.crossings import read_crossings
from linework.engine.core.board.data import read_data
from linework.engine.core.board.draft import ELEMENT_KINDS, BoardDraft
from linework.engine.core.board.geometry import UNIT, Spot
from linework.engine.core.board.hexagon import Hexagon, hexagon_of, read_drawing, read_tiles
from linework.engine.core.board.limits import MOST_BORDERS, MOST_CROSSING_FAMILIES, MOST_FAMILIES, MOST_SETS
from linework.engine.core.board.links import find_crossings, finished_route, lay_links, read_routes, segments_of
from linework.engine.core.board.model import Board, Cell, Crossing, Link, MapFileNotes, Point, Position
from linework.engine.core.board.points import POINT_KEYS, cover_squares, grid_points, listed_points, stagger
from linework.engine.core.board.regions import is_by_point, read_family
from linework.engine.core.board.selections import kind_of_set, select
from linework.engine.core.board.symbols import Symbols, read_symbols
from linework.engine.core.board.text_grids import Legend
from linework.engine.core.board.tile_sheets import read_sheet
from linework.engine.core.board.words import Report, as_word, key_word, scalars
from linework.engine.core.source.nodes import Mapping
from linework.engine.errors import did_you_mean

OnPage = Callable[[Spot], Position]

_SECTIONS = (
    ("regions", "a family of regions", MOST_FAMILIES),
    ("borders", "a border", MOST_BORDERS),
    ("marks", "a mark", MOST_SETS),
    ("crossings", "a family of crossings", MOST_CROSSING_FAMILIES),
)
_BELONGS_TO = {
    "legend": ("hexagon", "drawing", "sheet"),
    "tiles": ("hexagon", "drawing", "sheet"),
    "shape": ("sheet",),
    "ends": ("sheet",),
    "lattice": ("grid", "points"),
    "large": ("grid", "points"),
    "cells": ("grid", "points"),
    "links": ("grid", "points", "hexagon", "drawing"),
    "crossings": ("grid", "points", "hexagon", "drawing"),
    "routes": ("grid", "points", "hexagon", "drawing"),
}
_MARK_NAME = re.compile(r"[^\s,;]+")


@lru_cache(4)  # a game is compiled once for each number of players and each choice of options
def build_board(map: Mapping) -> Board:
    """The board of a map that has passed its schema. Raises DefinitionError with every fault found."""
    report = Report()
    symbols = read_symbols(map.entries.get("symbols"), report)
    layout = _layout_key(map, report)
    hexagon = hexagon_of(map, report) if layout in ("hexagon", "drawing") else None
    links_place = map.key_place("links" if "links" in map else layout)
    if layout == "sheet":
        draft, layouts = read_sheet(map, report)
    else:
        draft, layouts = hexagon.draft(report) if hexagon else _read_points(map, symbols, report), ()
    _check_set_names(map, draft)
    _read_labels(map.mapping("labels"), draft)
    paths = read_routes(map.mapping("routes"), draft)
    if layout != "sheet":
        lay_links(draft, map.entries.get("links"), links_place, chain(*paths.values()))
    routes = tuple(finished_route(name, path, draft) for name, path in paths.items())
    crossings = None
    if "cells" in map:
        crossings = find_crossings(draft, links_place)
        lay_cells(map.entries["cells"], crossings, draft)
    tiles = _read_drawings(map, hexagon, symbols, draft) if hexagon else {each.tile: {} for each in layouts}
    for family, node in map.mapping("regions").entries.items():
        draft.regions[family] = read_family(family, node, draft)
    borders = lay_borders(map.mapping("borders"), draft)
    _read_marks(map.mapping("marks"), map.mapping("borders"), draft)
    _read_marks_on_points(map, draft)
    marked_crossings = read_crossings(map.mapping("crossings"), draft)
    data, places = read_data(map, draft)
    report.stop_if_faulty()

    (left, top), step = draft.lattice.scale([site.spot for site in draft.sites], segments_of(draft))

    def on_page(spot: Spot) -> Position:
        return (spot[0] - left) / step, (spot[1] - top) / step

    def line_on_page(corners: list[Spot]) -> tuple[Position, ...]:
        return tuple(on_page(corner) for corner in corners)

    pieces = map.entries.get("pieces")
    return Board(
        name=map.text("name"),
        lattice=draft.lattice,
        points=_points(draft, on_page),
        links=_links(draft, on_page),
        crossings=crossings or find_crossings(draft, links_place),
        cells=_cells(draft, on_page),
        flanks=find_flanks(draft),
        symbols=symbols.of_the_map(),
        regions=draft.regions,
        point_marks=draft.marks["points"],
        link_marks=draft.marks["links"],
        cell_marks=draft.marks["cells"],
        marked_crossings={
            family: tuple(Crossing(on_page(spot), links) for spot, links in found.items())
            for family, found in marked_crossings.items()
        },
        borders={name: line_on_page(border.line) for name, border in borders.items()},
        branches={name: tuple(line_on_page(line) for line in border.branches) for name, border in borders.items()},
        waters={name: tuple(line_on_page(area) for area in border.areas) for name, border in borders.items()},
        banks=draft.banks,
        extents={
            family: {
                name: tuple((on_page(a), on_page(b), kept) for a, b, kept in each) for name, each in regions.items()
            }
            for family, regions in draft.extents.items()
        },
        tiles=tiles,
        placements=hexagon.placements() if hexagon else (),
        pieces=pieces if isinstance(pieces, Mapping) else None,
        routes=routes,
        layouts=layouts,
        data=data,
        written=MapFileNotes(places, tuple(report.warnings), (left / UNIT, top / UNIT), step / UNIT),
    )


def _points(draft: BoardDraft, on_page: OnPage) -> tuple[Point, ...]:
    drawn = not draft.lattice.has_tracks
    return tuple(
        Point(site.name, *on_page(site.spot), site.symbol, site.label, tuple(map(on_page, site.covers)), drawn)
        for site in draft.sites
    )


def _links(draft: BoardDraft, on_page: OnPage) -> tuple[Link, ...]:
    links = []
    for number, join in enumerate(draft.joins):
        (start, end), lanes = join.pair, draft.links[join.pair]
        together = [link for link in lanes if draft.joins[link // 2].segment == join.segment]
        lane, shift = lanes.index(2 * number) + 1, together.index(2 * number) - (len(together) - 1) / 2
        course = tuple(map(on_page, join.segment)) if draft.sites[start].covers or draft.sites[end].covers else ()
        links += [Link(start, end, lane, shift, course), Link(end, start, lane, -shift or 0, course[::-1])]
    return tuple(links)


def _cells(draft: BoardDraft, on_page: OnPage) -> tuple[Cell, ...]:
    return tuple(
        Cell(a.name, tuple(sorted({*a.ring})), tuple(map(on_page, a.outline)), a.middle, a.sides, a.tracks)
        for a in draft.areas
    )


def _layout_key(document: Mapping, report: Report) -> str:
    """The key that lays out the points. Keys that belong to another kind of board are faults."""
    keys = [key for key in document.entries if key in ("grid", "points", "hexagon", "drawing", "sheet")]
    if not keys:
        hint = "Draw them under `grid`, list them under `points`, or give the size of a `hexagon`."
        raise report.fatal("The map has no points.", document.place, hint)
    for key in keys[1:]:
        if {keys[0], key} != {"hexagon", "drawing"}:
            raise report.fatal(f"A map cannot have both `{keys[0]}` and `{key}`.", document.key_place(key), "Keep one.")
    for key, layouts in _BELONGS_TO.items():
        if key in document and keys[0] not in layouts:
            report.add(
                f"`{key}` belongs to a map with {' or '.join(map('`{}`'.format, layouts))}.", document.key_place(key)
            )
    if keys[0] == "grid" and document.text("lattice") == "free":
        report.add("`lattice: free` belongs to a map with a list of `points`.", document.key_place("lattice"))
    if keys[0] == "sheet":
        report.stop_if_faulty()
    return keys[0]


def _read_points(document: Mapping, symbols: Symbols, report: Report) -> BoardDraft:
    if block := document.scalar("grid"):
        draft = grid_points(block, symbols, report)
    else:
        names = _values_on_points(document, report)
        draft = listed_points(document.entries["points"], document.text("lattice"), names, symbols, report)
    if document.text("lattice") == "triangular":
        draft = stagger(draft)
    return cover_squares(document.mapping("large"), draft) if "large" in document else draft


def _values_on_points(document: Mapping, report: Report) -> list[str]:
    """The families, borders and data that a listed point may name."""
    data = document.mapping("data").mapping("points")
    places = {name: data.key_place(name) for name in data.entries}
    for section in (document.mapping("regions"), document.mapping("borders")):
        for name, node in section.entries.items():
            if is_by_point(node.entries.get("banks", node) if isinstance(node, Mapping) else node):
                places[name] = section.key_place(name)
    for name in (name for name in places if name in POINT_KEYS):
        report.add(f"Every point has a `{name}` already.", places[name], "Choose another name.")
    return list(places)


def _read_drawings(
    document: Mapping, hexagon: Hexagon, symbols: Symbols, draft: BoardDraft
) -> dict[str, dict[str, int]]:
    legend = Legend(document.mapping("legend"), draft.report)
    for letter, name in legend.names.items():
        if name in ("rim", "sides") or any(
            name in document.mapping(key) for key in ("regions", "borders", "crossings")
        ):
            place = document.mapping("legend").entries[letter].place
            draft.report.add(f"The name '{name}' is taken.", place, "Choose another name for the mark.")
    if drawing := document.scalar("drawing"):
        read_drawing(drawing, hexagon, legend, symbols, draft)
    return read_tiles(document.mapping("tiles"), hexagon, legend, draft)


def _check_set_names(document: Mapping, draft: BoardDraft) -> None:
    """Checks that families, borders and marks all have different names, since a rule reads each as `map.NAME`."""
    taken = dict.fromkeys(
        [*draft.regions, *draft.marks["points"]],
        "a part of every hexagon" if "sides" in draft.regions else "a part of this board",
    )
    for key, what, most in _SECTIONS:
        section = document.mapping(key)
        draft.report.limit_sets(len(section.entries), f"entries under `{key}`", section.place, most)
        for name in section.entries:
            draft.report.check_identifier(key_word(section, name), what)
            if taken.setdefault(name, what) != what:
                draft.report.add(f"'{name}' is already {taken[name]}.", section.key_place(name), "Choose another name.")


def _read_labels(section: Mapping, draft: BoardDraft) -> None:
    # A draft indexes the labels at its first look-up, so a spare one finds the points that are to be labelled.
    by_name = BoardDraft(draft.report, draft.lattice, draft.sites)
    labels = [(by_name.point(key_word(section, name)), section.text(name).strip()) for name in section.entries]
    for point, label in labels:
        if point is not None:
            draft.sites[point].label = label


def _read_marks(section: Mapping, borders: Mapping, draft: BoardDraft) -> None:
    """Reads the `marks` section. An empty mark is left out unless it says whether it is of points, links or cells."""
    for name, node in section.entries.items():
        if name in borders:  # a fault says so already
            continue
        if isinstance(node, Mapping):
            for kind in ELEMENT_KINDS:
                if kind in node:
                    draft.mark(name, kind, select(node.entries[kind], kind, draft), node.key_place(kind))
        elif guessed := kind_of_set(node, draft):
            draft.mark(name, guessed, select(node, guessed, draft), node.place)


def _read_marks_on_points(document: Mapping, draft: BoardDraft) -> None:
    """Reads the marks that listed points name. Each must be declared, so that a misspelling makes no new mark."""
    declared = document.mapping("marks").entries
    for number, site in enumerate(draft.sites):
        for scalar in scalars(site.fields.entries.get("marks")) if site.fields else ():
            for word in as_word(scalar).find(_MARK_NAME):
                if word.text in declared:
                    draft.mark(word.text, "points", 1 << number, word.place)
                else:
                    hint = f"{did_you_mean(word.text, declared)} For a new one, write `{word.text}: []` under `marks`."
                    draft.report.add(f"The map has no mark '{word.text}'.", word.place, hint.strip())
