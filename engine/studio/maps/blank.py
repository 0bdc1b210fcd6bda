"""A blank map: the least that plays. What that is comes from the game's `mapmaking`, or else from its own map."""

from itertools import combinations, cycle, pairwise
from typing import Any

from linework.engine.core.board.symbols import NO_SYMBOL, SHAPES
from linework.engine.core.board.text_grids import grid_text
from linework.engine.core.board.words import square_name
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.nodes import plain
from linework.engine.core.source.writing.dumper import Inline, Noted, dump
from linework.engine.errors import UsageError
from linework.engine.mapmaking.hexagons import HexagonRecipe
from linework.engine.mapmaking.mapfile import Heading
from linework.engine.mapmaking.recipe import recipe_of, section
from linework.engine.mapmaking.sheet_sketch import SheetSketch
from linework.engine.mapmaking.sheet_text import sheet_text
from linework.engine.mapmaking.sketch import MARKS, Sketch
from linework.engine.studio.maps.needs import MapNeeds

Entries = dict[str, Any]

_SIDE = 10
_FIRST_STATIONS = ((3, 3), (6, 3), (3, 6), (6, 6), (4, 1), (8, 4), (5, 8), (1, 5))
_LOOP = ((3, 2), (6, 2), (8, 4), (6, 6), (3, 6), (1, 4))
"""Stations of which each is the next one's neighbour on a grid."""
_FIRST_EXITS = 2


def can_start_blank(game: Definition) -> bool:
    if section(game, "hexagon") or section(game, "city"):
        return True
    own, data = MapNeeds(game).own, game.map
    return own is not None and (
        bool(own.sheet) or (own.has_stations and not own.cell_marks[""] and "cells" not in data)
    )


def blank_map(game: Definition, heading: Heading) -> str:
    if not can_start_blank(game):
        raise UsageError("This game does not say what a new map needs. Start from a copy of its own.")
    if section(game, "hexagon"):
        hexagon = HexagonRecipe.of(game)
        return dump(heading.entries("", "") | hexagon.entries(hexagon.gates_in_turn(), {}))
    needs, data = MapNeeds(game), plain(game.map)
    assert needs.own is not None
    if section(game, "city"):
        entries = _city(game)
    elif needs.own.sheet:
        entries = _sheet(needs.own.sheet, needs, data)
    else:
        entries = _loop(needs.own, needs, data)
    sections = {key: Noted(value, gap=True) for key, value in entries.items() if value not in (None, {})}
    return dump(heading.entries("", "") | sections)


def _grid(signs: dict[tuple[int, int], str]) -> str:
    return grid_text([[signs.get((x, y), ".") for x in range(_SIDE)] for y in range(_SIDE)])


def _city(game: Definition) -> Entries:
    recipe = recipe_of(game)
    starts = recipe.starts
    spots = _FIRST_STATIONS[: max(starts.count, len(recipe.symbols), 2)]
    signs = {name: SHAPES[name].ascii if name in SHAPES else name[0].upper() for name in recipe.symbols}
    entries: Entries = {"symbols": Inline(signs), "grid": _grid(dict(zip(spots, cycle(signs.values()))))}
    if recipe.regions.name:
        half, last = _SIDE // 2, _SIDE - 1
        corners = {"North-west": (0, 0), "North-east": (half, 0), "South-west": (0, half), "South-east": (half, half)}
        quarters = {
            name: f"{square_name(x, y)}:{square_name(min(x + half - 1, last), min(y + half - 1, last))}"
            for name, (x, y) in corners.items()
        }
        entries["regions"] = {recipe.regions.name: quarters}
    if starts.kind:
        pieces = zip(list((starts.pieces or {}).items())[: starts.count], spots, strict=False)
        entries["pieces"] = {
            starts.kind: {name: Inline({starts.field: square_name(*at)} | looks) for (name, looks), at in pieces}
        }
    return entries


def _sheet(own: SheetSketch, needs: MapNeeds, data: Entries) -> Entries:
    """The game's own outline, tiles and pieces, with few exits and only the marked cells that it cannot do without."""
    cells = {mark: sorted(each)[:1] for mark, each in own.cell_marks.items() if mark not in needs.optional("cells")}
    ends = {mark: sorted(each)[:: max(len(each) - 1, 1)][:_FIRST_EXITS] for mark, each in own.end_marks.items()}
    marks = {mark: [square_name(*square) for square in squares] for mark, squares in cells.items()}
    marks |= {mark: [f"{square_name(*square)}_{end}" for square, end in each] for mark, each in ends.items()}
    return {key: data.get(key) for key in ("shape", "ends")} | {
        "sheet": sheet_text(dict.fromkeys(own.cells, "+")),
        "marks": {mark: " ".join(names) for mark, names in marks.items() if names},
        "tiles": {name: Inline(tile) for name, tile in data.get("tiles", {}).items()},
        "pieces": _inline(data.get("pieces", {})),
    }


def _loop(own: Sketch, needs: MapNeeds, data: Entries) -> Entries:
    """A few stations in a loop, with one of each thing that the game's own map has."""
    on_grid = own.form == "grid"
    names = [square_name(*spot) if on_grid else f"S{number}" for number, spot in enumerate(_LOOP, 1)]
    links = [f"{one}-{other}" for one, other in pairwise([*names, names[0]])]
    symbols = cycle(dict.fromkeys(station.symbol for station in own.stations.values()))
    entries: Entries = {"symbols": data.get("symbols")}
    if on_grid:
        entries["grid"] = _grid({spot: next(symbols) or NO_SYMBOL for spot in _LOOP})
    else:
        spots = (
            {"x": x, "y": y} | ({"symbol": each} if each else {}) for (x, y), each in zip(_LOOP, symbols, strict=False)
        )
        entries |= {"lattice": "free", "points": dict(zip(names, map(Inline, spots), strict=True))}
    lanes = [each[0] for each in own.lanes.values()]
    lanes = [lane | {name: each for name, each in lanes[0].items() if type(each) is int} for lane in lanes]
    if lanes:
        entries["links"] = dict(zip(links, map(Inline, cycle(lanes)), strict=False))
    elif "only" in own.links:
        entries["links"] = links if own.links["only"] else []
    entries["routes"] = {
        name: Inline({"path": link} | route.values) for (name, route), link in zip(own.routes.items(), cycle(links))
    }
    entries["data"] = {"points": values} if (values := next(iter(own.stations.values())).values) else None
    entries["regions"] = {
        family[1]: {"North": " ".join(names[:3]), "South": " ".join(names[3:])}
        for family in own.families
        if family[0] == "regions"
    }
    marks = dict(zip(own.families[MARKS], cycle(names))) | dict(zip(own.link_marks, cycle(links)))
    optional = {*needs.optional("points"), *needs.optional("links")}
    entries["marks"] = {mark: each for mark, each in marks.items() if mark not in optional}
    entries["borders"] = {name: {"line": Inline([[0, 3], [9, 3]])} for name in own.borders if name not in optional}
    entries["pieces"] = _inline({kind: _pieces(kind, own, names) for kind in own.pieces})
    return entries


def _pieces(kind: str, own: Sketch, stations: list[str]) -> Entries:
    """A piece on one station gets another. Those that join stations are made anew, for each choice of them."""
    pieces, free = dict[str, Any](), cycle(stations)
    for piece, values in own.pieces[kind].items():
        fields = [field for each, name, field in own.placed if (each, name) == (kind, piece)]
        if len(fields) < 2:
            pieces[piece] = values | {fields[0]: next(free)} if fields else values
        elif chosen := next((each for each in combinations(stations, len(fields)) if "_".join(each) not in pieces), ()):
            numbers = {key: value for key, value in values.items() if isinstance(value, int)}
            pieces["_".join(chosen)] = dict(zip(fields, chosen, strict=True)) | numbers
    return pieces


def _inline(kinds: Entries) -> Entries:
    return {
        kind: {name: Inline(fields) for name, fields in pieces.items() if fields != "remove"}
        for kind, pieces in kinds.items()
        if isinstance(pieces, dict) and any(fields != "remove" for fields in pieces.values())
    }
