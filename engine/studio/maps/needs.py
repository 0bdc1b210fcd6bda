"""What a game lets one draw on a map. It is read from the game's rules and its own map, so any game has tools."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypedDict

from linework.engine.core.board.build import build_board
from linework.engine.core.board.icons import icon_outlines
from linework.engine.core.board.model import Datum
from linework.engine.core.compiler.outline import Outline, Rule
from linework.engine.core.game.game import Game
from linework.engine.core.game.scene import Layer
from linework.engine.core.source.definition import Definition
from linework.engine.core.source.nodes import plain
from linework.engine.errors import LineworkError
from linework.engine.mapmaking.recipe import section
from linework.engine.mapmaking.sketch import Sketch, Values, sketch_of
from linework.engine.pictures.palette import contrasting, hex_of, inks, parse_colour

Sort = Literal["number", "switch", "word", "colour", "choice", "station", "tiles"]
_SORTS: dict[type, Sort] = {int: "number", bool: "switch", str: "word"}
_DECLARED: dict[str, Sort] = {"one points": "station", "set tiles": "tiles"}
_LOOKS: dict[str, Sort] = {"name": "word", "colour": "colour", "glyph": "word", "copies": "number"}


@dataclass(frozen=True)
class DataField:
    """A value of a link, a station, a route or a piece. A `choice` is one of the pieces of a `kind`.

    `choices` are the words to offer, each with its colour if it has one.
    """

    name: str
    sort: Sort
    usual: Datum = None
    kind: str = ""
    choices: Sequence[tuple[str, str]] = ()


class MarkLook(TypedDict):
    """How the game draws a mark or a track. `ink` reads on the `colour`, and `icon` is a path from -1 to 1."""

    colour: str
    ink: str
    glyph: str
    icon: str
    turned: str


def colour_of(name: str, fields: Any = None) -> str:
    """The colour that a piece gives itself, or else the one that it is named after, if any."""
    colour = parse_colour(str(fields.get("colour", "")) if isinstance(fields, dict) else "") or parse_colour(name)
    return hex_of(colour) if colour else ""


def named_pieces(sketch: Sketch, kind: str) -> dict[str, dict[str, Any]]:
    pieces = sketch.pieces.get(kind, {})
    return {name: each or {} for name, each in pieces.items() if name != "each" and isinstance(each, dict | None)}


class MapNeeds:
    """Without a game, a map needs more of what it has already."""

    def __init__(self, game: Definition | None) -> None:
        self._game = game
        self.own = sketch_of(plain(game.map), build_board(game.map)) if game else None
        """The game's own map."""

    def _rules(self, *path: str) -> list[Rule]:
        return Outline(self._game).rules.at(path).named if self._game else []

    def _with_own(self, sketch: Sketch) -> list[Sketch]:
        return [sketch, self.own] if self.own else [sketch]

    def recipe(self, name: str) -> dict[str, Any]:
        return (section(self._game, name) if self._game else None) or {}

    def words(self) -> dict[str, tuple[str, str]]:
        """What the game calls one of its points or links, and several, if it says."""
        phrases = {rule.name: (rule["one"].text, rule["words"].text) for rule in self._rules("phrases")}
        return {
            kind: (one.removeprefix("the "), many.removeprefix("the "))
            for kind in ("points", "links")
            for one, many in [phrases.get(kind, ("", ""))]
            if one.startswith("the ") and many.startswith("the ")
        }

    def optional(self, kind: str) -> list[str]:
        """The marks of points, links or cells that the game can do without."""
        return [rule.name for rule in self._rules("board", "optional") if _declared(rule) == f"set {kind}"]

    def marks(self, sketch: Sketch, on: Literal["points", "links", "cells"]) -> list[str]:
        """The marks that the game knows, and then any others that the map has."""
        sketches = self._with_own(sketch)[::-1]
        borders = {self.recipe("city").get("border"), *(name for each in sketches for name in each.borders)}
        marks = (each.link_marks if on == "links" else each.surfaces["", on] for each in sketches)
        names = dict.fromkeys([*(name for each in marks for name in each), *self.optional(on)])
        return [name for name in names if name not in borders]

    def borders(self, sketch: Sketch) -> list[str]:
        found = (name for each in self._with_own(sketch) for name in each.borders)
        return list(dict.fromkeys(filter(None, [self.recipe("city").get("border"), *found])))

    def crossing_families(self, sketch: Sketch) -> list[str]:
        return list(dict.fromkeys(family for each in self._with_own(sketch) for family in each.crossings))

    def track_sorts(self, sketch: Sketch) -> list[str]:
        tiles = (tile for each in self._with_own(sketch) if each.sheet for tile in each.sheet.tiles.values())
        return list(dict.fromkeys(sort for tile in tiles for sort in tile))

    def has_routes(self, sketch: Sketch) -> bool:
        return any(each.routes for each in self._with_own(sketch)) or bool(self._rules("board", "data", "routes"))

    def fields(self, sketch: Sketch, kind: Literal["points", "links", "routes"]) -> list[DataField]:
        """The data that the points, links or routes carry, or that the game declares for them."""
        found: dict[str, list[Datum]] = {}
        for values in (values for each in self._with_own(sketch) for values in _all_values(each, kind)):
            for name, value in values.items():
                found.setdefault(name, []).append(value)
        fields = {
            name: DataField(name, _SORTS[type(values[0])], choices=_words(values)) for name, values in found.items()
        }
        for rule in self._rules("board", "data", kind):
            if field := self._field(rule, sketch):
                fields[rule.name] = field
            fields.setdefault(rule.name, DataField(rule.name, "word"))
        return list(fields.values())

    def kinds(self, sketch: Sketch) -> list[str]:
        """The kinds of piece of which the map, and not the game, names some."""
        return [
            kind
            for kind in dict.fromkeys(kind for each in self._with_own(sketch) for kind in each.pieces)
            for of_the_game in [{rule.name for rule in self._rules("pieces", kind)}]
            if any(named_pieces(each, kind).keys() - of_the_game for each in self._with_own(sketch))
        ]

    def piece_fields(self, sketch: Sketch, kind: str) -> list[DataField]:
        """Only the fields that hold a plain value are offered. A formula is changed in the file."""
        fields = {}
        for rule in self._rules("pieces", kind, "each"):
            if rule.name not in _LOOKS and (field := self._field(rule, sketch)):
                fields[rule.name] = field
        for each in self._with_own(sketch):
            sorts: dict[Any, Sort] = dict.fromkeys(each.placed, "station")
            sorts |= dict.fromkeys(each.tile_sets, "tiles")
            for piece, values in named_pieces(each, kind).items():
                for name, value in values.items():
                    is_plain = isinstance(value, int)
                    if sort := sorts.get((kind, piece, name)) or _LOOKS.get(name) or (is_plain and _SORTS[type(value)]):
                        fields.setdefault(name, DataField(name, sort, 1 if name == "copies" else None))
        return list(fields.values())

    def _field(self, declaration: Rule, sketch: Sketch) -> DataField | None:
        name, value, declared = declaration.name, declaration.value, _declared(declaration)
        if isinstance(value, int):
            return DataField(name, _SORTS[type(value)], value)
        if declared in _DECLARED:
            return DataField(name, _DECLARED[declared])
        if not declared.startswith("one "):
            return None
        kind = declared.removeprefix("one ")
        of_the_game = {each.name: plain(each.node) for each in self._rules("pieces", kind) if each.node}
        pieces = named_pieces(sketch, kind) or {name: each for name, each in of_the_game.items() if name != "each"}
        return DataField(name, "choice", None, kind, [(name, colour_of(name, each)) for name, each in pieces.items()])

    @cached_property
    def looks(self) -> dict[str, MarkLook]:
        """By mark or track, from the layers that name it or are named after it."""
        try:
            found = inks(Game(self._game).start(0, manual=True).scene()) if self._game else []
        except LineworkError:
            return {}
        layers = [(ink.layer, ink.colour) for ink in found if ink.colour]
        by_name = {layer.name: _look(layer, colour) for layer, colour in layers}
        return by_name | {layer.mark: _look(layer, colour) for layer, colour in layers if layer.mark}


def _look(layer: Layer, colour: tuple[int, int, int]) -> MarkLook:
    outlines = icon_outlines(layer.icon) if layer.icon else ()
    icon = "".join(f"M{' '.join(f'{x:.2f},{y:.2f}' for x, y in outline)}Z" for outline in outlines)
    ink = hex_of(contrasting(colour))
    return MarkLook(colour=hex_of(colour), ink=ink, glyph=layer.glyph, icon=icon, turned=layer.turned)


def _declared(rule: Rule) -> str:
    """Such as "one points" for `one of points`. It is empty for any other formula."""
    return rule.expression.word if rule.is_formula and rule.expression.form == "empty" else ""


def _all_values(sketch: Sketch, kind: str) -> Iterable[Values]:
    if kind == "links":
        return (lane for lanes in sketch.lanes.values() for lane in lanes)
    return (each.values for each in (sketch.stations.values() if kind == "points" else sketch.routes.values()))


def _words(values: list[Datum]) -> list[tuple[str, str]]:
    return [(value, colour_of(value)) for value in dict.fromkeys(values) if isinstance(value, str)]
