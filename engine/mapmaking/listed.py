"""A city as a map that lists every station where it really is."""

from collections import Counter
from collections.abc import Sequence
from math import dist, gcd, isqrt
from random import Random

from linework.engine.core.board.lattices import FreeLattice, SquareLattice
from linework.engine.core.board.limits import LONGEST_SIDE, MOST_POINTS
from linework.engine.core.board.regions import BY_POINT
from linework.engine.core.board.symbols import SHAPES
from linework.engine.core.board.words import fold, listing, square_name
from linework.engine.core.source.writing.dumper import Inline, Noted, Rows
from linework.engine.core.translation import counted
from linework.engine.errors import fail
from linework.engine.mapmaking import dealing
from linework.engine.mapmaking.city import COMPASS, City, CityLink, Spot, Station
from linework.engine.mapmaking.mapfile import (
    Document,
    Heading,
    MadeMap,
    finished,
    point_names,
    tidy_number,
    water_entry,
)
from linework.engine.mapmaking.notes import WarningNote
from linework.engine.mapmaking.reading.coordinates import amount
from linework.engine.mapmaking.recipe import CityRecipe

_EXACT = 10**9
_SPARSEST_LATTICE = 8  # squares for each point
_POINTS_A_REGION = 5
_MOST_BANDS = 5
_CLOSEST = 1 / 30  # of the map's width: on A4, stations that are closer than this touch
_COMPASS = {2: [row[::2] for row in COMPASS[::2]], 3: COMPASS}


def listed_map(city: City, recipe: CityRecipe, heading: Heading, seed: int = 0) -> MadeMap:
    """Raises DefinitionError if there are too many stations, or the game cannot play on them."""
    if len(city.stations) > MOST_POINTS:
        hint = "Give --fit to pick those that matter, or choose some with --where COLUMN=VALUE or --area."
        raise fail(f"There are {len(city.stations):,} stations, and a map's limit is {MOST_POINTS:,}.", hint=hint)
    return _Listing(city.copy(), recipe, Random(seed)).made(heading)


class _Listing:
    def __init__(self, city: City, recipe: CityRecipe, chance: Random) -> None:
        self.city, self.stations, self.notes, self.recipe, self.chance = city, city.stations, city.notes, recipe, chance
        self._family, self._border = recipe.regions.name or "districts", recipe.border or "river"
        self.digits = 3 if city.frame in ("degrees", "metres") else 9
        real = [station.spot for station in self.stations]
        self.corner, self.step = (0, 0) if city.frame == "squares" else tuple(map(min, zip(*real, strict=True))), 1.0
        exact = [(round(x * _EXACT), round(y * _EXACT)) for x, y in map(self._on_page, real)]
        step = _EXACT if city.frame == "squares" else _lattice_step(exact) if city.frame != "degrees" else 0
        self.square, self.step = bool(step), (step or _EXACT) / _EXACT
        self.spots = list(map(self._on_page, real))
        squares = [square_name(round(x), round(y)) for x, y in self.spots] if self.square else []
        names = point_names([station.name for station in self.stations], squares)
        self.names = dict(zip(self.stations, names, strict=True))
        numbers = {station: number for number, station in enumerate(self.stations)}
        given = [(numbers[link.ends[0]], numbers[link.ends[1]]) for link in city.links]
        links = given or (SquareLattice() if step else FreeLattice()).neighbours(exact)
        self.neighbours = dealing.neighbours_of(len(exact), links)

    def _on_page(self, spot: Spot) -> Spot:
        x, y = (tidy_number(round((spot[axis] - self.corner[axis]) / self.step, self.digits)) for axis in (0, 1))
        return x, y

    def made(self, heading: Heading) -> MadeMap:
        self._tally()
        self._symbols()
        self._regions()
        river = self._river()
        if self.recipe.starts.count and not any(station.starts for station in self.stations):
            dealing.deal_starts(self.stations, self.spots, self.neighbours, self.recipe.starts.count, self.chance)
            self.notes.append(f"The files give no {self.recipe.starts.field}s, so they are spread round the middle.")
        starts = dealing.name_starts(self.stations, self.recipe.starts)
        self.notes.append(f"The map has {counted(len(self.stations), 'station')}.")
        self._warn()
        document = heading.entries("", self.city.credit) | self._sets(river)
        document |= self._points(with_banks=river == BY_POINT) | self._links()
        return finished(
            document, {piece: self.names[at] for piece, at in starts.items()}, self.recipe, self.notes, self.stations
        )

    def _tally(self) -> None:
        """How often each symbol, region and bank occurs, the rarest first, so that a misspelt one stands out."""
        for field in ("symbol", "region", "bank"):
            tally = Counter(filter(None, (getattr(station, field) for station in self.stations)))
            if tally and not (field == "region" and self.city.districts):
                counts = (f"{name} ({tally[name]})" for name in sorted(tally, key=tally.__getitem__))
                self.notes.append(f"{field.capitalize()}s: {listing(counts, most=12)}.")

    def _symbols(self) -> None:
        bare = [station.title for station in self.stations if not station.symbol]
        if self.recipe.symbols and len(bare) == len(self.stations):
            dealing.deal_symbols(self.stations, range(len(bare)), self.recipe.symbols, self.neighbours, self.chance)
            self.notes.append("The files give no symbols, so they are dealt out evenly.")
        elif self.recipe.symbols and bare:
            self.notes.append(f"Stations with no symbol: {listing(bare)}.")

    def _regions(self) -> None:
        family = self.recipe.regions.name
        if self.city.districts:
            from linework.engine.mapmaking.geography import nearest_outline, spots_of

            numbers, gaps = nearest_outline(spots_of(self.stations), self.city.districts)
            for station, number in zip(self.stations, numbers, strict=True):
                station.region = self.city.districts[number].name
            if outside := [station.title for station, gap in zip(self.stations, gaps, strict=True) if gap]:
                self.notes.append(f"Outside every outline, so put in the nearest: {listing(outside)}.")
        elif family and not any(station.region for station in self.stations):
            _divide(self.stations)
            self.notes.append(f"The files give no {family}, so the map is cut into parts of equal numbers of stations.")
        elif family and (outside := [station.title for station in self.stations if not station.region]):
            self.notes.append(f"Stations outside all {family}: {listing(outside)}.")

    def _river(self) -> object:
        """The river's entry under the map's `borders`, or an empty text if it has none."""
        if waters := self.city.waters:
            names = listing(water.name for water in waters)
            lines, areas = ([list(map(self._on_page, each)) for each in shapes] for shapes in self._water())
            if entry := water_entry(
                [each for each in lines if len(set(each)) > 1], [each for each in areas if len(set(each)) > 2]
            ):
                return Noted(entry, beside=names)
            self.notes.append(f"{names} does not run among the stations, and is left out.")
        if len({station.bank for station in self.stations} - {""}) > 1:
            for station in (station for station in self.stations if not station.bank):
                raise fail(f"{station.title} has no bank.", station.place, "Put it on one side or the other.")
        return BY_POINT if any(station.bank for station in self.stations) else ""

    def _water(self) -> tuple[list[list[Spot]], list[list[Spot]]]:
        from linework.engine.mapmaking.geography import drawn_water, spots_of

        return drawn_water(self.city.waters, spots_of(self.stations))

    def _warn(self) -> None:
        closest = _CLOSEST * max(max(axis) - min(axis) for axis in zip(*self.spots, strict=True))
        crowded = [
            station.title
            for station, spot in zip(self.stations, self.spots, strict=True)
            if any(0 < dist(spot, other) < closest for other in self.spots)
        ]
        if crowded and not self.square:
            overlap = f"{counted(len(crowded), 'station')} will overlap on a printed sheet: {listing(crowded, 5)}."
            self.notes.append(WarningNote(f"Warning: {overlap} Give --fit to spread them out."))
        if alone := [station.title for station, near in zip(self.stations, self.neighbours, strict=True) if not near]:
            self.notes.append(WarningNote(f"Warning: no link leads to {listing(alone)}."))

    def _sets(self, river: object) -> Document:
        entries: Document = {}
        if symbols := {station.symbol for station in self.stations} - {""}:
            entries["symbols"] = [*(shape for shape in SHAPES if shape in symbols), *sorted(symbols - SHAPES.keys())]
        if any(station.region for station in self.stations):
            entries["regions"] = Inline({self._family: BY_POINT})
        if river:
            entries["borders"] = {self._border: river}
        if marks := [*self.recipe.marks, *(mark for station in self.stations for mark in station.marks)]:
            about = "list points here, or name the mark on a point below"
            entries["marks"] = Noted({mark: [] for mark in marks}, beside=about)
        about = "links run along rows, columns and diagonals" if self.square else "links join near neighbours"
        entries["lattice"] = Noted("square" if self.square else "free", beside=about, gap=True)
        return entries

    def _points(self, with_banks: bool) -> Document:
        points = {}
        for station, (x, y) in zip(self.stations, self.spots, strict=True):
            name = self.names[station]
            label = station.label or ("" if fold(name) == fold(station.name) else station.name)
            fields: Document = {
                "symbol": station.symbol,
                self._family: station.region,
                self._border: with_banks and station.bank,
            }
            fields |= {"label": label, "marks": list(dict.fromkeys(station.marks))}
            points[name] = Inline({"x": x, "y": y} | {key: value for key, value in fields.items() if value})
        return {"points": Noted(points, beside="y grows downward")}

    def _links(self) -> Document:
        lengths = _whole_lengths(self.city.links, self.notes)
        paths: dict[frozenset[Station], str] = {}
        data: dict[str, list[Document]] = {}
        for link in self.city.links:
            path = paths.setdefault(frozenset(link.ends), "-".join(self.names[end] for end in link.ends))
            values = {"length": lengths.get(link.length), "colour": link.colour}
            data.setdefault(path, []).append({key: value for key, value in values.items() if value})
        with_data = {path: Inline(each if len(each) > 1 else each[0]) for path, each in data.items()}
        links = with_data if any(map(any, data.values())) else Rows(list(data))
        return {"links": Noted(links, beside="all of them, as the files list them", gap=True)} if data else {}


def _whole_lengths(links: Sequence[CityLink], notes: list[str]) -> dict[str, int]:
    values = {link.length: amount(link.length) for link in links if link.length}
    if inexact := [text for text, value in values.items() if value != max(1, round(value))]:
        notes.append(f"A link's length is a whole number from 1, so these are rounded: {listing(inexact)}.")
    return {text: max(1, round(value)) for text, value in values.items()}


def _lattice_step(exact: list[tuple[int, int]]) -> int:
    """The step of a lattice that the spots fill densely enough for its links to join them all, or else 0."""
    step = gcd(*(value for spot in exact for value in spot)) or _EXACT
    width, height = (max(spot[axis] for spot in exact) // step + 1 for axis in (0, 1))
    if max(width, height) > LONGEST_SIDE or width * height > _SPARSEST_LATTICE * len(exact):
        return 0
    neighbours = dealing.neighbours_of(len(exact), SquareLattice().neighbours(exact))
    return step if len(dealing.reach(neighbours)) == len(exact) else 0


def _divide(stations: Sequence[Station]) -> None:
    bands = max(1, min(_MOST_BANDS, isqrt(len(stations) // _POINTS_A_REGION)))
    for row, band in enumerate(_shares(sorted(stations, key=lambda station: station.spot[::-1]), bands)):
        for column, part in enumerate(_shares(sorted(band, key=lambda station: station.spot), bands)):
            for station in part:
                numbered = f"Part {row * bands + column + 1}"
                station.region = _COMPASS[bands][row][column] if bands in _COMPASS else numbered


def _shares(stations: list[Station], parts: int) -> list[list[Station]]:
    return [stations[len(stations) * part // parts : len(stations) * (part + 1) // parts] for part in range(parts)]
