"""What all the gestures share: the sketch in hand, and the checks on what the page sends."""

from collections.abc import Collection, Iterable, Mapping
from itertools import pairwise
from math import dist, floor, isfinite, log10

from linework.engine.core.board.geometry import Pair
from linework.engine.core.board.model import Board, Datum
from linework.engine.core.board.words import as_identifier
from linework.engine.errors import UsageError
from linework.engine.mapmaking.map_text import MapText
from linework.engine.mapmaking.sketch import Family, Sketch, SketchPoint, Values, lower_first
from linework.engine.studio.maps.needs import DataField, MapNeeds


class Sketching:
    """`board` is the sketch as it was last built."""

    def __init__(self, text: MapText, sketch: Sketch, board: Board, needs: MapNeeds) -> None:
        self._text, self._sketch, self._board, self._needs = text, sketch, board, needs
        numbers = {station.name: number for number, station in sketch.stations.items()}
        self._built_links: list[Pair] = [
            (numbers[board.points[link.start].name], numbers[board.points[link.end].name])
            for link in (board.links if sketch.has_stations else ())
        ]
        """The two stations of each of the board's links."""

    def _require_stations(self) -> None:
        if not self._sketch.has_stations:
            raise UsageError("This kind of board has no stations to draw.")

    def _station(self, number: int) -> SketchPoint:
        self._require_stations()
        if number not in self._sketch.stations:
            raise UsageError("That station is no longer there.")
        return self._sketch.stations[number]

    def _span(self, stations: Iterable[int]) -> float:
        """How far it is along some stations, as the crow flies."""
        spots = ((each.x, each.y) for each in map(self._station, stations))
        return sum(dist(*step) for step in pairwise(spots))

    def _rounded(self, x: float, y: float) -> tuple[float, float]:
        """To about a hundredth of the way from one station to the next."""
        if not (isfinite(x) and isfinite(y)):
            raise UsageError("That is not on the board.")
        assert self._text.board.written is not None
        digits = 2 - floor(log10(5 * self._text.board.written.step))
        return round(float(x), digits), round(float(y), digits)

    def _join(self, family: Family, number: int, joined: Collection[str], left: Collection[str]) -> None:
        groups = self._sketch.families.setdefault(family, {})
        for name in left:
            groups[name].discard(number)
        for name in joined:
            groups.setdefault(name, set()).add(number)

    def _unlink(self, key: str, pairs: Collection[Pair]) -> bool:
        """Takes some pairs, the lower number first, out of one of the file's lists of links."""
        listed = self._sketch.links.get(key, [])
        kept = [pair for pair in listed if lower_first(*pair) not in pairs]
        if key in self._sketch.links:
            self._sketch.links[key] = kept
        return len(kept) < len(listed)

    def _drop_piece(self, kind: str, piece: str) -> None:
        sketch = self._sketch
        sketch.pieces.get(kind, {}).pop(piece, None)
        sketch.placed = {place: each for place, each in sketch.placed.items() if place[:2] != (kind, piece)}
        sketch.tile_sets = {place: each for place, each in sketch.tile_sets.items() if place[:2] != (kind, piece)}


def checked(values: Mapping[str, Datum], fields: Collection[DataField]) -> Values:
    """The values in the order of their fields, without the empty ones."""
    known, found = {field.name: field for field in fields}, Values()
    if unknown := next((name for name in values if name not in known), None):
        raise UsageError(f"There is no value called '{unknown[:40]}' here.")
    for name, field in known.items():
        value = " ".join(value.split()) if isinstance(value := values.get(name), str) else value
        if value in (None, ""):
            continue
        is_right = type(value) is {"number": int, "switch": bool}.get(field.sort, str)
        if not is_right or (field.sort == "choice" and value not in dict(field.choices)):
            raise UsageError(f"'{str(value)[:40]}' cannot be its {name}.")
        found[name] = value
    return found


def new_name(title: str, taken: Collection[str]) -> str:
    """What the file calls a thing that its author has named in their own words."""
    name = as_identifier(title)
    if not name:
        raise UsageError("Give it a name first.")
    if name.casefold() in {each.casefold() for each in taken}:
        raise UsageError(f"The name '{name}' is taken.")
    return name
