"""Builds a board from a map's description."""

import re
from collections.abc import Callable
from math import dist
from statistics import median

from linework.engine.core.board.borders import lay_borders
from linework.engine.core.board.draft import Draft, Kind
from linework.engine.core.board.drawings import Legend, hexagon_of, read_drawing, read_tiles
from linework.engine.core.board.geometry import UNIT, Spot
from linework.engine.core.board.limits import MOST_BORDERS, MOST_FAMILIES, MOST_SETS
from linework.engine.core.board.links import find_crossings, lay_links, segments_of
from linework.engine.core.board.model import Board, Cell, Link, Point
from linework.engine.core.board.points import POINT_KEYS, grid_points, listed_points
from linework.engine.core.board.regions import is_by_point, read_family
from linework.engine.core.board.selections import kind_of, select
from linework.engine.core.board.symbols import Symbols, read_symbols
from linework.engine.core.board.triangular import Hexagon, find_flanks
from linework.engine.core.board.words import Report, key_word, scalars, whole
from linework.engine.core.errors import did_you_mean
from linework.engine.core.source.nodes import Mapping

_KINDS: tuple[Kind, ...] = ("points", "links", "cells")
_SECTIONS = (
    ("regions", "a family of regions", MOST_FAMILIES),
    ("borders", "a border", MOST_BORDERS),
    ("marks", "a mark", MOST_SETS),
)
_MARK_NAME = re.compile(r"[^\s,;]+")


def build_board(map: Mapping) -> Board:
    """The board of a map that has passed its schema. Raises DefinitionError with every fault found."""
    report = Report()
    symbols = read_symbols(map.entries.get("symbols"), report)
    layout = _layout_key(map, report)
    hexagon = hexagon_of(map, report) if layout in ("hexagon", "drawing") else None
    draft = hexagon.draft(report) if hexagon else _read_points(map, symbols, report)
    _check_set_names(map, draft)
    _read_labels(map.mapping("labels"), draft)
    links_place = map.key_place("links" if "links" in map else layout)
    lay_links(draft, map.entries.get("links"), links_place)
    tiles = _read_drawings(map, hexagon, symbols, draft) if hexagon else {}
    for family, node in map.mapping("regions").entries.items():
        draft.regions[family] = read_family(family, node, draft)
    borders = lay_borders(map.mapping("borders"), draft)
    _read_marks(map.mapping("marks"), map.mapping("borders"), draft)
    _read_marks_on_points(map, draft)
    report.stop_if_faulty()

    on_page = _page_transform(draft)
    names = [site.name for site in draft.sites]
    pieces = map.entries.get("pieces")
    return Board(
        name=map.text("name"),
        lattice=draft.lattice,
        points=tuple(Point(site.name, *on_page(site.spot), site.symbol, site.label) for site in draft.sites),
        links=tuple(Link(*pair) for pair in draft.links),
        crossings=find_crossings(draft, links_place),
        cells=tuple(Cell("-".join(sorted(names[c] for c in corners)), corners) for corners in draft.cells),
        flanks=find_flanks(draft),
        symbols=symbols.of_the_map(),
        regions=draft.regions,
        point_marks=draft.marks["points"],
        link_marks=draft.marks["links"],
        cell_marks=draft.marks["cells"],
        borders={name: tuple(on_page(corner) for corner in corners) for name, corners in borders.items()},
        tiles=tiles,
        placements=hexagon.placements() if hexagon else (),
        pieces=pieces if isinstance(pieces, Mapping) else None,
    )


def _layout_key(document: Mapping, report: Report) -> str:
    """The key that lays out the points. Keys that belong to another kind of board are faults."""
    keys = [key for key in document.entries if key in ("grid", "points", "hexagon", "drawing")]
    if not keys:
        hint = "Draw them under `grid`, list them under `points`, or give the size of a `hexagon`."
        raise report.fatal("The map has no points.", document.place, hint)
    triangular = keys[0] in ("hexagon", "drawing")
    for key in keys[1:]:
        if not triangular or key in ("grid", "points"):
            raise report.fatal(f"A map cannot have both `{keys[0]}` and `{key}`.", document.key_place(key), "Keep one.")
    for key in ("legend", "tiles"):
        if key in document and not triangular:
            report.add(f"`{key}` belongs to a map with `hexagon` or `drawing`.", document.key_place(key))
    if "lattice" in document and keys[0] != "points":
        report.add("`lattice` belongs to a map with a list of `points`.", document.key_place("lattice"))
    return keys[0]


def _read_points(document: Mapping, symbols: Symbols, report: Report) -> Draft:
    if block := document.scalar("grid"):
        return grid_points(block, symbols, report)
    by_point = []
    for section in (document.mapping("regions"), document.mapping("borders")):
        for name, node in section.entries.items():
            if is_by_point(node.entries.get("banks", node) if isinstance(node, Mapping) else node):
                by_point.append(name)
                if name in POINT_KEYS:
                    report.add(f"Every point has a `{name}` already.", section.key_place(name), "Choose another name.")
    return listed_points(document.entries["points"], document.text("lattice"), by_point, symbols, report)


def _read_drawings(document: Mapping, hexagon: Hexagon, symbols: Symbols, draft: Draft) -> dict[str, dict[str, int]]:
    legend = Legend(document.mapping("legend"), draft.report)
    for letter, name in legend.names.items():
        if name in ("rim", "sides") or name in document.mapping("regions") or name in document.mapping("borders"):
            place = document.mapping("legend").entries[letter].place
            draft.report.add(f"The name '{name}' is taken.", place, "Choose another name for the mark.")
    if drawing := document.scalar("drawing"):
        read_drawing(drawing, hexagon, legend, symbols, draft)
    return read_tiles(document.mapping("tiles"), hexagon, legend, draft)


def _check_set_names(document: Mapping, draft: Draft) -> None:
    """Families, borders and marks share one space of names: a rule reads each as `map.NAME`."""
    taken = dict.fromkeys([*draft.regions, *draft.marks["points"]], "a part of every hexagon")
    for key, what, most in _SECTIONS:
        section = document.mapping(key)
        draft.report.limit_sets(len(section.entries), f"entries under `{key}`", section.place, most)
        for name in section.entries:
            draft.report.check_identifier(key_word(section, name), what)
            if taken.setdefault(name, what) != what:
                draft.report.add(f"'{name}' is already {taken[name]}.", section.key_place(name), "Choose another name.")


def _read_labels(section: Mapping, draft: Draft) -> None:
    by_name = Draft(draft.report, draft.lattice, draft.sites)  # the draft itself indexes the labels once they are set
    labels = [(by_name.point(key_word(section, name)), section.text(name).strip()) for name in section.entries]
    for point, label in labels:
        if point is not None:
            draft.sites[point].label = label


def _read_marks(section: Mapping, borders: Mapping, draft: Draft) -> None:
    """An empty mark has no kind unless it states one, so the board leaves it out."""
    for name, node in section.entries.items():
        if name in borders:  # a fault says so already
            continue
        if isinstance(node, Mapping):
            for kind in _KINDS:
                if kind in node:
                    draft.mark(name, kind, select(node.entries[kind], kind, draft), node.key_place(kind))
        elif guessed := kind_of(node, draft):
            draft.mark(name, guessed, select(node, guessed, draft), node.place)


def _read_marks_on_points(document: Mapping, draft: Draft) -> None:
    """A listed point may name its marks. Each must be declared, so that a slip makes no new mark."""
    declared = document.mapping("marks").entries
    for number, site in enumerate(draft.sites):
        for scalar in scalars(site.fields.entries.get("marks")) if site.fields else ():
            for word in whole(scalar).find(_MARK_NAME):
                if word.text in declared:
                    draft.mark(word.text, "points", 1 << number, word.place)
                else:
                    hint = f"{did_you_mean(word.text, declared)} For a new one, write `{word.text}: []` under `marks`."
                    draft.report.add(f"The map has no mark '{word.text}'.", word.place, hint.strip())


def _page_transform(draft: Draft) -> Callable[[Spot], tuple[float, float]]:
    """Free coordinates are moved to start at 0, and scaled so that a typical point's shortest link is one step."""
    left, top, step = 0, 0, float(UNIT)
    if draft.lattice == "free":
        left, top = (min(site.spot[axis] for site in draft.sites) for axis in (0, 1))
        shortest: dict[Spot, float] = {}
        for segment in segments_of(draft):
            length = dist(*segment)
            for end in segment:
                shortest[end] = min(length, shortest.get(end, length))
        step = (median(shortest.values()) if shortest else 0) or step
    return lambda spot: ((spot[0] - left) / step, (spot[1] - top) / step)
