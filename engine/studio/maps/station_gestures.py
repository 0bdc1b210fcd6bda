"""The gestures for stations: placing, moving, naming and enlarging them, and their regions and marks."""

import re
from itertools import count, filterfalse, groupby, product
from math import dist

from linework.engine.core.board.geometry import UNIT
from linework.engine.core.board.lattices import ROW_HEIGHT
from linework.engine.core.board.limits import LONGEST_SIDE, MOST_COVERED
from linework.engine.core.board.words import as_identifier, fold, free_name, square_name, square_of
from linework.engine.core.source.writing.editor import at
from linework.engine.errors import UsageError
from linework.engine.mapmaking.map_text import squares_of
from linework.engine.mapmaking.point_sets import covers
from linework.engine.mapmaking.sheet_sketch import Square
from linework.engine.mapmaking.sketch import MARKS, SketchPoint, Values, lower_first
from linework.engine.studio.maps.sketching import Sketching, checked

_FEWEST_STATIONS = 2
_PLACEHOLDER = re.compile(r"S\d+|Hub\d*")


class StationGestures(Sketching):
    def _square(self, x: float, y: float) -> Square:
        """The nearest square of the lattice."""
        x, y = self._rounded(x, y)
        if self._text.board.lattice.has_triangles:
            y = round(y * UNIT / ROW_HEIGHT)
            x -= y % 2 / 2
        if not all(0 <= round(value) < LONGEST_SIDE for value in (x, y)):
            raise UsageError("That is off the grid.")
        return round(x), round(y)

    def _stand(self, station: SketchPoint, x: float, y: float) -> None:
        """Puts a station at a free place. On a grid it takes the name of its square."""
        lattice, others = self._text.board.lattice, [*self._sketch.stations.values()]
        if lattice.has_squares:
            column, row = self._square(x, y)
            x, y = (value / UNIT for value in lattice.place((column * UNIT, row * UNIT)))
            station.name = square_name(column, row) if self._sketch.form == "grid" else station.name
        spot = (x, y) if lattice.has_squares else self._rounded(x, y)
        if any(spot == (each.x, each.y) or spot in each.covers for each in others if each is not station):
            raise UsageError("There is a station there already.")
        station.x, station.y = spot

    def _symbol(self, symbol: str) -> str:
        if symbol and symbol not in self._text.symbols.looks:
            raise UsageError(f"The map has no symbol '{symbol}'.")
        return symbol

    def _is_taken(self, name: str) -> bool:
        return fold(name) in self._sketch.numbers

    def place(self, x: float, y: float, symbol: str) -> None:
        self._require_stations()
        name = next(filterfalse(self._is_taken, (f"S{number}" for number in count(1))))
        sketch, station = self._sketch, SketchPoint(name, 0, 0, self._symbol(symbol))
        self._stand(station, x, y)
        number, sketch.next_number = sketch.next_number, sketch.next_number + 1
        sketch.stations[number] = station
        self._settle(number, is_new=True)

    def move(self, station: int, x: float, y: float) -> None:
        """The links that were added or removed by hand are forgotten, unless they carry data."""
        moved, sketch = self._station(station), self._sketch
        if moved.covers:
            (left, top), (right, bottom) = moved.covers[0], moved.covers[-1]
            corner = self._square(x - (right - left) / 2, y - (bottom - top) / 2)
            squares = _rectangle(corner, (corner[0] + right - left, corner[1] + bottom - top))
            if self._on(squares) - {station}:
                raise UsageError("There is a station there already.")
            _cover(moved, squares)
        else:
            self._stand(moved, x, y)
        pairs = {lower_first(station, other) for other in sketch.stations}
        self._unlink("add", pairs - sketch.lanes.keys())
        self._unlink("remove", pairs)
        self._settle(station, is_new=False)

    def _on(self, squares: list[Square]) -> set[int]:
        return {number for number, each in self._sketch.stations.items() if {*squares_of(each)} & {*squares}}

    def enlarge(self, corner: tuple[float, float], opposite: tuple[float, float]) -> None:
        """Makes one station of a rectangle, in place of those on it. One square makes a large station small again."""
        sketch, squares = self._sketch, _rectangle(start := self._square(*corner), self._square(*opposite))
        if sketch.form != "grid" or not self._text.board.lattice.is_square:
            raise UsageError("Only on a square grid can a station be large.")
        if len(squares) > MOST_COVERED:
            raise UsageError(f"A large station covers up to {MOST_COVERED} squares.")
        if not self._on(squares):
            self.place(*start, "")
        number, *others = sorted(
            self._on(squares), key=lambda n: (not sketch.stations[n].covers, n not in self._on([start]), n)
        )
        for other in others:
            self.erase(other)
        station = sketch.stations[number]
        if len(squares) == 1:
            station.covers = ()
            self._stand(station, *start)
            return
        if not station.covers:
            station.name = self._name_for(station.label, number) or free_name("Hub", self._is_taken, joiner="")
        _cover(station, squares)

    def _settle(self, number: int, *, is_new: bool) -> None:
        """A station takes the district and the bank of the place where it lands."""
        sketch, station = self._sketch, self._sketch.stations[number]
        spot, first = (station.x, station.y), self._text.first
        others = {n: each for n, each in sketch.stations.items() if n != number}
        nearest = min(others, key=lambda n: dist(spot, (others[n].x, others[n].y)))
        was_here = next((n for n, each in first.stations.items() if (each.x, each.y) == spot), None)
        for family, groups in sketch.families.items():
            covering = [name for name in groups if covers(at(self._text.data, (*family, name)), spot)]
            if was_here is not None:
                covering = [name for name, numbers in first.families.get(family, {}).items() if was_here in numbers]
            if family == MARKS:
                areas = [name for name in groups if ":" in str(at(self._text.data, (*family, name)))]
                self._join(family, number, [name for name in covering if is_new or name in areas], areas)
            else:
                self._join(family, number, covering[:1] or [n for n in groups if nearest in groups[n]], groups)

    def erase(self, station: int) -> None:
        """A route passes it by, and a piece that joins it to another station goes with it."""
        sketch = self._sketch
        self._station(station)
        if len(sketch.stations) <= _FEWEST_STATIONS:
            raise UsageError("A map needs two stations at the least.")
        del sketch.stations[station]
        for family, groups in sketch.families.items():
            self._join(family, station, (), groups)
        pairs = {lower_first(station, other) for other in sketch.stations}
        for key in sketch.links:
            self._unlink(key, pairs)
        sketch.lanes = {pair: lanes for pair, lanes in sketch.lanes.items() if pair not in pairs}
        sketch.link_marks = {mark: marked - pairs for mark, marked in sketch.link_marks.items()}
        sketch.keep_crossings(lambda one, other: station not in one + other)
        for route in sketch.routes.values():
            route.stops = [stop for stop, _ in groupby(stop for stop in route.stops if stop != station)]
        sketch.routes = {name: route for name, route in sketch.routes.items() if len(route.stops) > 1}
        for (kind, piece), numbers in sketch.stations_of_pieces.items():
            if station in numbers and len(numbers) > 1:
                self._drop_piece(kind, piece)
        sketch.placed = {place: number for place, number in sketch.placed.items() if number != station}

    def _name_for(self, label: str, number: int) -> str:
        """The word that moves would use for a station with this label, unless it is not free."""
        name = as_identifier(label, joiner="")
        is_free = self._sketch.numbers.get(fold(name), number) == number
        return name if is_free and not square_of(name) and fold(name) != "except" else ""

    def name(self, station: int, label: str) -> None:
        """The word that moves use follows the label, unless it is a square or its author has chosen another."""
        named, label = self._station(station), " ".join(label.split())
        has_own_word = self._sketch.form == "list" or named.covers
        is_chosen = named.name != as_identifier(named.label or named.name, joiner="") or square_of(named.name)
        if has_own_word and (_PLACEHOLDER.fullmatch(named.name) or not is_chosen):
            self._rename(station, self._name_for(label, station) or named.name)
        named.label = "" if label == named.name else label

    def _rename(self, station: int, name: str) -> None:
        """A piece that is named after its stations follows them."""
        sketch = self._sketch

        def names() -> dict[tuple[str, str], str]:
            pieces = sketch.stations_of_pieces.items()
            return {piece: "_".join(sketch.stations[number].name for number in numbers) for piece, numbers in pieces}

        before, sketch.stations[station].name = names(), name
        new = {key: to for key, to in names().items() if before[key] == key[1] and to not in sketch.pieces[key[0]]}
        for kind, pieces in sketch.pieces.items():
            sketch.pieces[kind] = {new.get((kind, piece), piece): fields for piece, fields in pieces.items()}
        sketch.placed = {(kind, new.get((kind, old), old), field): n for (kind, old, field), n in sketch.placed.items()}

    def station_values(self, station: int, values: Values) -> None:
        self._station(station).values = checked(values, self._needs.fields(self._sketch, "points"))

    def symbol(self, station: int, symbol: str) -> None:
        self._station(station).symbol = self._symbol(symbol)

    def region(self, station: int, family: str, name: str) -> None:
        """With no name, the station is in none of the family's regions."""
        self._station(station)
        groups = self._sketch.families.get(("regions", family), {})
        self._join(("regions", family), station, [name.strip()] if name.strip() else [], list(groups))

    def rename_region(self, family: str, name: str, to: str) -> None:
        groups = self._sketch.families.get(("regions", family), {})
        if name not in groups or not to.strip() or groups.get(to.strip()):
            raise UsageError("Choose a name that no other district has.")
        self._sketch.families["regions", family] = {
            to.strip() if key == name else key: each for key, each in groups.items()
        }

    def mark(self, station: int, name: str, on: bool) -> None:
        self._station(station)
        self._join(MARKS, station, [name] if on else [], {name} & self._sketch.families[MARKS].keys())


def _rectangle(corner: Square, opposite: Square) -> list[Square]:
    columns, rows = (range(min(ends), max(ends) + 1) for ends in zip(corner, opposite, strict=True))
    return [(x, y) for y, x in product(rows, columns)]


def _cover(station: SketchPoint, squares: list[Square]) -> None:
    station.covers = tuple(squares)
    station.x, station.y = (sum(values) / len(squares) for values in zip(*squares, strict=True))
