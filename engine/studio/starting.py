"""The first text of a blank map, or of a variant that changes nothing yet."""

from typing import Any

from linework.engine.core.board.symbols import SHAPES
from linework.engine.core.board.text_grids import grid_text
from linework.engine.core.board.words import square_name
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.schema import FORMAT
from linework.engine.core.source.writing.dumper import Inline, Noted, dump
from linework.engine.errors import UsageError
from linework.engine.mapmaking.hexagons import HexagonRecipe
from linework.engine.mapmaking.mapfile import Heading
from linework.engine.mapmaking.recipe import recipe_of, section

_SIDE = 10
_FIRST_STATIONS = ((3, 3), (6, 3), (3, 6), (6, 6), (4, 1), (8, 4), (5, 8), (1, 5))


def can_start_blank(game: Definition) -> bool:
    return bool(section(game, "hexagon") or section(game, "city"))


def new_variant(title: str, game: str) -> str:
    return dump({"format": FORMAT, "extends": game, "name": title})


def blank_map(game: Definition, heading: Heading) -> str:
    """The least that plays."""
    if section(game, "hexagon"):
        hexagon = HexagonRecipe.of(game)
        return dump(heading.entries("", "") | hexagon.entries(hexagon.gates_in_turn(), {}))
    if not can_start_blank(game):
        raise UsageError("This game does not say what a new map needs. Start from a copy of its own.")
    recipe, starts = recipe_of(game), recipe_of(game).starts
    spots = _FIRST_STATIONS[: max(starts.count, len(recipe.symbols), 2)]
    signs = {name: SHAPES[name].ascii if name in SHAPES else name[0].upper() for name in recipe.symbols}
    placed = dict(zip(spots, [*signs.values()] * len(spots), strict=False))
    rows = [[placed.get((x, y), ".") for x in range(_SIDE)] for y in range(_SIDE)]
    entries: dict[str, Any] = {"symbols": Inline(signs), "grid": grid_text(rows)}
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
    return dump(heading.entries("", "") | {key: Noted(value, gap=True) for key, value in entries.items()})
