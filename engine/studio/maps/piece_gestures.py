"""The gestures for a map's own pieces, such as its tickets, cards and dice."""

from collections.abc import Mapping
from typing import Any

from linework.engine.core.board.words import free_name
from linework.engine.core.source.writing.editor import ABSENT
from linework.engine.errors import UsageError
from linework.engine.mapmaking.plain_edits import updated
from linework.engine.mapmaking.sketch import Values
from linework.engine.studio.maps.needs import colour_of, named_pieces
from linework.engine.studio.maps.sketching import Sketching, checked, new_name


class PieceGestures(Sketching):
    def _piece(self, kind: str, piece: str) -> dict[str, Any]:
        if piece not in (pieces := named_pieces(self._sketch, kind)):
            raise UsageError("That piece is no longer there.")
        return pieces[piece]

    def _require_field(self, kind: str, field: str, sort: str) -> None:
        if not any((each.name, each.sort) == (field, sort) for each in self._needs.piece_fields(self._sketch, kind)):
            raise UsageError(f"Those pieces have no '{field[:40]}' to choose so.")

    def start(self, station: int, kind: str, piece: str, field: str, looks: dict[str, Any]) -> None:
        self._station(station)
        self._sketch.pieces.setdefault(kind, {}).setdefault(piece, looks)
        self._sketch.placed[kind, piece, field] = station

    def add_piece(self, kind: str, name: str = "", stations: Mapping[str, int] = {}) -> None:
        """Without a name, it is named after its stations.

        It takes the numbers and the tiles of the last piece, or of the one whose stations are about as far apart.
        """
        sketch, fields = self._sketch, self._needs.piece_fields(self._sketch, kind)
        for key in stations:
            self._require_field(kind, key, "station")
        if len({*stations.values()}) < len(stations):
            raise UsageError("Choose different stations.")
        pieces, taken = named_pieces(sketch, kind), {"each", *sketch.pieces.get(kind, {})}
        stem = "_".join(self._station(number).name for number in stations.values())
        name = new_name(name or free_name(stem, lambda each: each in taken), taken)
        span, placed = self._span(stations.values()), sketch.stations_of_pieces
        like = min(reversed(pieces), key=lambda each: abs(self._span(placed.get((kind, each), ())) - span), default="")
        values: dict[str, Any] = {}
        for field in fields:
            if field.sort == "number" and field.name in pieces.get(like, ()):
                values[field.name] = pieces[like][field.name]
            elif field.sort == "colour" and not colour_of(name):
                values[field.name] = "#808080"
            elif field.name == "glyph":
                used = {each.get("glyph") for each in pieces.values()}
                values[field.name] = next((sign for sign in name if sign.isalnum() and sign not in used), name[0])
            elif field.sort == "tiles" and (tiles := sketch.tiles_of(kind, like, field.name)):
                sketch.tile_sets[kind, name, field.name] = list(tiles)
        sketch.pieces.setdefault(kind, {})[name] = values
        sketch.placed |= {(kind, name, field): number for field, number in stations.items()}

    def piece_values(self, kind: str, piece: str, values: Values) -> None:
        """Changes only the fields that are given. An empty one is taken out."""
        fields = [
            each for each in self._needs.piece_fields(self._sketch, kind) if each.sort not in ("station", "tiles")
        ]
        changes = dict.fromkeys(values, ABSENT) | checked(values, fields)
        self._sketch.pieces[kind][piece] = updated(self._piece(kind, piece), changes)

    def piece_tile(self, kind: str, piece: str, field: str, tile: str, on: bool) -> None:
        """Puts one of a sheet's tiles on a piece, such as a die, or takes it off."""
        self._piece(kind, piece)
        self._require_field(kind, field, "tiles")
        sketch = self._sketch
        if not sketch.sheet or tile not in sketch.sheet.tiles:
            raise UsageError("That tile is no longer there.")
        chosen = {*sketch.tiles_of(kind, piece, field), tile} - (set() if on else {tile})
        if not chosen:
            raise UsageError("It needs one tile at the least.")
        first = self._text.first.tile_sets.get((kind, piece, field), [])
        sketch.tile_sets[kind, piece, field] = [
            each for each in dict.fromkeys([*first, *sketch.sheet.tiles]) if each in chosen
        ]
        if not first and chosen == {*sketch.tile_sets.get((kind, "each", field), ())}:
            del sketch.tile_sets[kind, piece, field]

    def drop_piece(self, kind: str, piece: str) -> None:
        """The links that name the piece, as a route names its colour, no longer do."""
        naming = [field.name for field in self._needs.fields(self._sketch, "links") if field.kind == kind]
        for lanes in self._sketch.lanes.values():
            lanes[:] = [
                {key: each for key, each in lane.items() if key not in naming or each != piece} for lane in lanes
            ]
        self._drop_piece(kind, piece)
